#include "library/kex-library-private.h"

#include <glib/gi18n.h>

struct _KexAutosave
{
  GObject parent_instance;

  KexLibrary *library;
  char *party_key;
  KexJournal *journal;
};

G_DEFINE_FINAL_TYPE (KexAutosave, kex_autosave, G_TYPE_OBJECT)

KexAutosave *
kex_autosave_new (KexLibrary *library, const char *party_id)
{
  g_return_val_if_fail (KEX_IS_LIBRARY (library) && party_id != NULL, NULL);

  g_autofree char *party_key = kex_archive_dup_party_key (party_id);
  KexAutosave *self = kex_library_find_party (library, party_key);

  if (self != NULL)
    return g_object_ref (self);

  self = g_object_new (KEX_TYPE_AUTOSAVE, NULL);
  self->library = g_object_ref (library);
  self->journal = kex_library_new_journal (library, party_key);
  self->party_key = g_steal_pointer (&party_key);
  kex_library_open_party (library, self->party_key, self);
  return self;
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;

  if (!kex_journal_write_finish (KEX_JOURNAL (source), result, &error))
    kex_library_report_unsaved (g_task_get_task_data (task), error);
  g_task_return_boolean (task, error == NULL);
}

/* It holds the library, so that it does not keep the party open. */
static GTask *
new_write_task (KexAutosave *self, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_object_ref (self->library), g_object_unref);
  return task;
}

void
kex_autosave_write_state (KexAutosave *self, JsonObject *batch, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_return_if_fail (KEX_IS_AUTOSAVE (self) && batch != NULL);

  kex_journal_write_async (self->journal, batch, on_written,
                           new_write_task (self, callback, user_data));
}

void
kex_autosave_replace_state (KexAutosave *self, JsonObject *state, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_return_if_fail (KEX_IS_AUTOSAVE (self) && state != NULL);

  kex_journal_replace_async (self->journal, state, on_written,
                             new_write_task (self, callback, user_data));
}

void
kex_autosave_sync (KexAutosave *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (KEX_IS_AUTOSAVE (self));

  kex_journal_sync_async (self->journal, on_written, new_write_task (self, callback, user_data));
}

gboolean
kex_autosave_write_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

void
kex_autosave_save_match (KexAutosave *self, const char *match_id, const KexRecord *record)
{
  g_return_if_fail (KEX_IS_AUTOSAVE (self) && match_id != NULL && record != NULL);

  const KexMatch *match = kex_record_get_match (record);
  const KexResult result = kex_match_get_result (match);
  g_autofree char *id = kex_archive_dup_match_id (self->party_key, match_id);
  g_autoptr (GDateTime) date = kex_record_dup_date (record);
  KexRecord *copy = kex_record_copy (record);
  KexLevel level;

  if (date == NULL)
    {
      date = g_date_time_new_now_local ();
      kex_record_set_date (copy, date);
    }
  kex_library_save (self->library, id, copy);

  if (result.outcome == KEX_OUTCOME_SOLVED && !kex_record_get_bot (record, 1, &level))
    kex_library_add_score (self->library, kex_match_get_setup (match), result.score);
}

void
kex_autosave_drop_match (KexAutosave *self, const char *match_id)
{
  g_return_if_fail (KEX_IS_AUTOSAVE (self) && match_id != NULL);

  g_autofree char *id = kex_archive_dup_match_id (self->party_key, match_id);

  kex_library_drop_unfinished (self->library, id);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autofree char *damage = NULL;
  GError *error = NULL;
  g_autoptr (JsonObject) state =
      kex_journal_load_finish (KEX_JOURNAL (source), result, &damage, &error);

  kex_library_report (g_task_get_source_object (task), damage);
  if (state == NULL)
    g_task_return_error (task, error);
  else if (json_object_get_size (state) == 0)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                             _ ("Only the moves of this game are left, not its party"));
  else
    g_task_return_pointer (task, g_steal_pointer (&state), (GDestroyNotify) json_object_unref);
}

void
kex_autosave_load_state_async (KexLibrary *library, KexSavedMatch *match, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data)
{
  g_autofree char *party_key = NULL;
  g_autoptr (KexJournal) journal = NULL;
  KexAutosave *open;

  g_return_if_fail (kex_saved_match_get_section (match) == KEX_ARCHIVE_UNFINISHED);

  party_key = kex_archive_dup_party_key_of (kex_saved_match_get_summary (match)->id);
  open = kex_library_find_party (library, party_key);
  journal =
      open != NULL ? g_object_ref (open->journal) : kex_library_new_journal (library, party_key);
  kex_journal_load_async (journal, on_loaded,
                          g_task_new (library, cancellable, callback, user_data));
  if (open == NULL)
    kex_journal_release (journal);
}

JsonObject *
kex_autosave_load_state_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
kex_autosave_finalize (GObject *object)
{
  KexAutosave *self = KEX_AUTOSAVE (object);

  kex_journal_release (self->journal);
  kex_library_close_party (self->library, self->party_key);
  g_object_unref (self->journal);
  g_free (self->party_key);
  g_object_unref (self->library);

  G_OBJECT_CLASS (kex_autosave_parent_class)->finalize (object);
}

static void
kex_autosave_class_init (KexAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_autosave_finalize;
}

static void
kex_autosave_init (KexAutosave *self)
{
}
