#include "library/kex-library-private.h"

/* One state of one match, on its way to the disk. Shared by the library and the task. */
typedef struct
{
  char *match_id;
  KexRecord *record;
  GCancellable *superseded;
  gboolean moved;
  int failed; /* atomic */
} Save;

static void
save_clear (gpointer data)
{
  Save *save = data;

  g_free (save->match_id);
  kex_record_free (save->record);
  g_object_unref (save->superseded);
}

static void
save_unref (gpointer data)
{
  g_rc_box_release_full (data, save_clear);
}

/* Of several states that wait for a slow disk, only the last is written. */
static void
save_supersede (gpointer data)
{
  Save *save = data;

  g_cancellable_cancel (save->superseded);
  save_unref (save);
}

GHashTable *
kex_library_new_unsaved_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, save_supersede);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  KexLibrary *self = source;
  Save *save = data;
  GError *error = NULL;
  KexSummary *summary =
      kex_archive_put (self->folder, save->match_id, save->record, &save->moved, &error);

  g_atomic_int_set (&save->failed, summary == NULL);
  if (summary != NULL)
    g_task_return_pointer (task, summary, (GDestroyNotify) kex_summary_free);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  KexLibrary *self = KEX_LIBRARY (source);
  Save *save = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (KexSummary) summary = g_task_propagate_pointer (G_TASK (result), &error);

  if (summary == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        kex_library_report_unsaved (self, error);
      return;
    }

  if (g_hash_table_lookup (self->unsaved, save->match_id) == save)
    g_hash_table_remove (self->unsaved, save->match_id);
  if (summary->result.outcome != KEX_OUTCOME_NONE)
    kex_library_update_history (self, save->match_id, g_steal_pointer (&summary));
  else if (save->moved)
    kex_library_update_history (self, save->match_id, NULL);
  kex_library_retry_saves (self);
}

static void
start (KexLibrary *self, Save *save)
{
  g_autoptr (GTask) task = g_task_new (self, save->superseded, on_saved, NULL);

  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_rc_box_acquire (save), save_unref);
  kex_worker_run (self->worker, task, save_in_thread);
}

void
kex_library_save (KexLibrary *self, const char *match_id, KexRecord *record)
{
  Save *save = g_rc_box_new (Save);

  *save = (Save){ g_strdup (match_id), record, g_cancellable_new () };
  g_hash_table_replace (self->unsaved, save->match_id, save);
  start (self, save);
}

void
kex_library_retry_saves (KexLibrary *self)
{
  GHashTableIter iter;
  gpointer save;

  g_hash_table_iter_init (&iter, self->unsaved);
  while (g_hash_table_iter_next (&iter, NULL, &save))
    if (g_atomic_int_compare_and_exchange (&((Save *) save)->failed, TRUE, FALSE))
      start (self, save);
}

static gboolean
is_unfinished_under (gpointer match_id, gpointer data, gpointer prefix)
{
  const Save *save = data;

  return g_str_has_prefix (match_id, prefix)
         && !kex_match_is_over (kex_record_get_match (save->record));
}

void
kex_library_forget_unfinished_saves (KexLibrary *self, const char *id_prefix)
{
  g_hash_table_foreach_remove (self->unsaved, is_unfinished_under, (gpointer) id_prefix);
}
