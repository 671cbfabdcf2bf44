#include "library/progress/kex-progress-log.h"

#include "net/kex-message.h"
#include "store/kex-journal.h"

#define FORMAT 1
#define N_COPIES 2

struct _KexProgressLog
{
  GObject parent_instance;

  KexJournal *journals[N_COPIES];
  JsonObject *stored[N_COPIES]; /* while loading: what each journal has */
  guint n_loaded;
  JsonObject *entries;
  gboolean failing; /* a full disk is told of once */
};

G_DEFINE_FINAL_TYPE (KexProgressLog, kex_progress_log, G_TYPE_OBJECT)

static guint loaded_signal;
static guint failed_signal;

static void
on_written (GObject *journal, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KexProgressLog) self = user_data;
  g_autoptr (GError) error = NULL;

  if (kex_journal_write_finish (KEX_JOURNAL (journal), result, &error) || self->failing)
    return;

  self->failing = TRUE;
  g_signal_emit (self, failed_signal, 0, error->message);
}

static void
write_batch (KexProgressLog *self, KexJournal *journal, JsonObject *batch)
{
  kex_journal_write_async (journal, batch, NULL, NULL);
  kex_journal_sync_async (journal, on_written, g_object_ref (self));
}

/* Copies the members that `except` (optional) lacks. */
static void
copy_members (JsonObject *from, JsonObject *to, JsonObject *except)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  json_object_iter_init (&iter, from);
  while (json_object_iter_next (&iter, &name, &node))
    if (except == NULL || !json_object_has_member (except, name))
      json_object_set_member (to, name, json_node_ref (node));
}

static void
mend_copies (KexProgressLog *self)
{
  for (guint i = 0; i < N_COPIES; i++)
    {
      g_autoptr (JsonObject) stored = g_steal_pointer (&self->stored[i]);
      g_autoptr (JsonObject) missing = json_object_new ();

      copy_members (self->entries, missing, stored);
      if (stored != NULL && json_object_get_size (missing) > 0)
        write_batch (self, self->journals[i], missing);
    }
}

/* Journals answer in the order in which they were asked. */
static void
on_loaded (GObject *journal, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KexProgressLog) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *damage = NULL;
  JsonObject *stored = kex_journal_load_finish (KEX_JOURNAL (journal), result, &damage, &error);

  self->stored[self->n_loaded++] = stored;
  if (stored != NULL)
    copy_members (stored, self->entries, NULL);
  if (error != NULL || damage != NULL)
    g_signal_emit (self, failed_signal, 0, error != NULL ? error->message : damage);
  if (self->n_loaded < N_COPIES)
    return;

  mend_copies (self);
  g_signal_emit (self, loaded_signal, 0);
}

KexProgressLog *
kex_progress_log_new (const char *folder)
{
  static const char *const names[N_COPIES] = { "progress", "progress-copy" };
  KexProgressLog *self;

  g_return_val_if_fail (folder != NULL, NULL);

  self = g_object_new (KEX_TYPE_PROGRESS_LOG, NULL);
  for (guint i = 0; i < N_COPIES; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      self->journals[i] = kex_journal_new (path);
      kex_journal_load_async (self->journals[i], on_loaded, g_object_ref (self));
    }
  return self;
}

gboolean
kex_progress_log_is_loaded (KexProgressLog *self)
{
  g_return_val_if_fail (KEX_IS_PROGRESS_LOG (self), FALSE);

  return self->n_loaded == N_COPIES;
}

gboolean
kex_progress_log_has (KexProgressLog *self, const char *name)
{
  g_return_val_if_fail (KEX_IS_PROGRESS_LOG (self) && name != NULL, FALSE);

  return json_object_has_member (self->entries, name);
}

/* What is added before the journals are read is written when they are mended. */
static void
store (KexProgressLog *self, const char *name, JsonObject *entry)
{
  g_autoptr (JsonObject) batch = json_object_new ();

  if (entry != NULL)
    json_object_set_object_member (batch, name, json_object_ref (entry));
  else
    json_object_set_null_member (batch, name);
  for (guint i = 0; kex_progress_log_is_loaded (self) && i < N_COPIES; i++)
    write_batch (self, self->journals[i], batch);
}

gboolean
kex_progress_log_add (KexProgressLog *self, const char *name, JsonObject *entry)
{
  g_return_val_if_fail (KEX_IS_PROGRESS_LOG (self) && name != NULL && entry != NULL, FALSE);

  if (kex_progress_log_has (self, name))
    return FALSE;

  json_object_set_int_member (entry, "format", FORMAT);
  json_object_set_string_member (entry, "name", name);
  json_object_set_int_member (entry, "time", g_get_real_time ());
  json_object_set_object_member (self->entries, name, json_object_ref (entry));
  store (self, name, entry);
  return TRUE;
}

void
kex_progress_log_remove (KexProgressLog *self, const char *name)
{
  if (!kex_progress_log_has (self, name))
    return;

  json_object_remove_member (self->entries, name);
  store (self, name, NULL);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  const gint64 x = kex_message_get_int (*(JsonObject *const *) a, "time", 0);
  const gint64 y = kex_message_get_int (*(JsonObject *const *) b, "time", 0);

  return (x > y) - (x < y);
}

GPtrArray *
kex_progress_log_list (KexProgressLog *self)
{
  GPtrArray *entries;
  JsonObjectIter iter;
  const char *name;

  g_return_val_if_fail (KEX_IS_PROGRESS_LOG (self), NULL);

  entries = g_ptr_array_new ();
  json_object_iter_init (&iter, self->entries);
  while (json_object_iter_next (&iter, &name, NULL))
    {
      JsonObject *entry = kex_message_get_object (self->entries, name);

      if (kex_message_get_int (entry, "format", 0) == FORMAT)
        g_ptr_array_add (entries, entry);
    }
  g_ptr_array_sort (entries, compare_times);
  return entries;
}

static void
kex_progress_log_finalize (GObject *object)
{
  KexProgressLog *self = KEX_PROGRESS_LOG (object);

  for (guint i = 0; i < N_COPIES; i++)
    {
      kex_journal_release (self->journals[i]);
      g_object_unref (self->journals[i]);
    }
  json_object_unref (self->entries);

  G_OBJECT_CLASS (kex_progress_log_parent_class)->finalize (object);
}

static void
kex_progress_log_class_init (KexProgressLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_progress_log_finalize;

  loaded_signal = g_signal_new ("loaded", KEX_TYPE_PROGRESS_LOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", KEX_TYPE_PROGRESS_LOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
kex_progress_log_init (KexProgressLog *self)
{
  self->entries = json_object_new ();
}
