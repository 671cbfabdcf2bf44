#include "store/kex-journal.h"

#include "store/kex-journal-file.h"
#include "store/kex-worker.h"

struct _KexJournal
{
  GObject parent_instance;

  GFile *folder;

  /* Batches that pile up while the worker is busy are merged here, and written as one. */
  GMutex mutex;
  GHashTable *incoming;
  gboolean incoming_replaces;

  /* The worker's. */
  KexJournalFile *file;
  char *damage; /* until a load has told of it */
};

G_DEFINE_FINAL_TYPE (KexJournal, kex_journal, G_TYPE_OBJECT)

/* With one worker, a folder that one journal lets go of is free by the time another wants it. */
static KexWorker *
get_worker (void)
{
  static KexWorker *worker;

  if (g_once_init_enter (&worker))
    g_once_init_leave (&worker, kex_worker_new ());
  return worker;
}

static void
run (KexJournal *self, GTaskThreadFunc func, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  kex_worker_run (get_worker (), task, func);
}

static gboolean
ensure_open (KexJournal *self, GError **error)
{
  if (self->file == NULL)
    {
      g_clear_pointer (&self->damage, g_free);
      self->file = kex_journal_file_open (self->folder, &self->damage, error);
    }
  return self->file != NULL;
}

static JsonObject *
load (KexJournal *self, char **damage, GError **error)
{
  g_autofree char *message = NULL;
  JsonObject *documents = NULL;

  if (ensure_open (self, error))
    {
      message = g_steal_pointer (&self->damage);
      documents = kex_journal_file_dup_documents (self->file);
    }
  if (damage != NULL)
    *damage = g_steal_pointer (&message);
  return documents;
}

JsonObject *
kex_journal_load (KexJournal *self, char **damage, GError **error)
{
  g_return_val_if_fail (KEX_IS_JOURNAL (self), NULL);

  kex_journal_flush_all ();
  return load (self, damage, error);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  char *damage = NULL;
  JsonObject *documents = load (source, &damage, &error);

  g_task_set_task_data (task, damage, g_free);
  if (documents != NULL)
    g_task_return_pointer (task, documents, (GDestroyNotify) json_object_unref);
  else
    g_task_return_error (task, error);
}

void
kex_journal_load_async (KexJournal *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (KEX_IS_JOURNAL (self));

  run (self, load_in_thread, callback, user_data);
}

JsonObject *
kex_journal_load_finish (KexJournal *self, GAsyncResult *result, char **damage, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  if (damage != NULL)
    *damage = g_strdup (g_task_get_task_data (G_TASK (result)));
  return g_task_propagate_pointer (G_TASK (result), error);
}

static gboolean
write_incoming (KexJournal *self, GError **error)
{
  g_autoptr (GHashTable) changes = kex_journal_table_new ();
  gboolean replace;

  if (!ensure_open (self, error))
    return FALSE;

  g_mutex_lock (&self->mutex);
  kex_journal_table_move (changes, self->incoming);
  replace = self->incoming_replaces;
  self->incoming_replaces = FALSE;
  g_mutex_unlock (&self->mutex);

  return kex_journal_file_write (self->file, changes, replace, error);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_incoming (source, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
enqueue (KexJournal *self, JsonObject *documents, gboolean replace)
{
  g_autoptr (GHashTable) changes = kex_journal_table_new ();

  kex_journal_table_add_object (changes, documents);

  g_mutex_lock (&self->mutex);
  if (replace)
    g_hash_table_remove_all (self->incoming);
  self->incoming_replaces |= replace;
  kex_journal_table_move (self->incoming, changes);
  g_mutex_unlock (&self->mutex);
}

void
kex_journal_write_async (KexJournal *self, JsonObject *batch, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (KEX_IS_JOURNAL (self));

  enqueue (self, batch, FALSE);
  run (self, write_in_thread, callback, user_data);
}

void
kex_journal_replace_async (KexJournal *self, JsonObject *state, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (KEX_IS_JOURNAL (self));

  enqueue (self, state, TRUE);
  run (self, write_in_thread, callback, user_data);
}

static void
sync_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  KexJournal *self = source;
  GError *error = NULL;

  if (write_incoming (self, &error) && kex_journal_file_sync (self->file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
kex_journal_sync_async (KexJournal *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (KEX_IS_JOURNAL (self));

  run (self, sync_in_thread, callback, user_data);
}

gboolean
kex_journal_write_finish (KexJournal *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
release_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  KexJournal *self = source;

  /* A last chance for batches that failed. */
  if (self->file != NULL)
    write_incoming (self, NULL);
  g_clear_pointer (&self->file, kex_journal_file_close);
  g_task_return_boolean (task, TRUE);
}

void
kex_journal_release (KexJournal *self)
{
  g_return_if_fail (KEX_IS_JOURNAL (self));

  run (self, release_in_thread, NULL, NULL);
}

void
kex_journal_close (KexJournal *self)
{
  kex_journal_release (self);
  kex_journal_flush_all ();
}

static void
discard_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  KexJournal *self = source;

  if (ensure_open (self, NULL))
    {
      kex_journal_file_delete (self->file);
      g_file_delete (self->folder, NULL, NULL);
    }
  g_clear_pointer (&self->file, kex_journal_file_close);
  g_task_return_boolean (task, TRUE);
}

void
kex_journal_discard (KexJournal *self)
{
  g_return_if_fail (KEX_IS_JOURNAL (self));

  run (self, discard_in_thread, NULL, NULL);
}

void
kex_journal_flush_all (void)
{
  kex_worker_wait (get_worker ());
}

KexJournal *
kex_journal_new (const char *folder)
{
  KexJournal *self = g_object_new (KEX_TYPE_JOURNAL, NULL);

  g_return_val_if_fail (folder != NULL, NULL);

  self->folder = g_file_new_for_path (folder);
  return self;
}

static void
kex_journal_finalize (GObject *object)
{
  KexJournal *self = KEX_JOURNAL (object);

  g_clear_pointer (&self->file, kex_journal_file_close);
  g_free (self->damage);
  g_hash_table_unref (self->incoming);
  g_mutex_clear (&self->mutex);
  g_object_unref (self->folder);

  G_OBJECT_CLASS (kex_journal_parent_class)->finalize (object);
}

static void
kex_journal_class_init (KexJournalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_journal_finalize;
}

static void
kex_journal_init (KexJournal *self)
{
  g_mutex_init (&self->mutex);
  self->incoming = kex_journal_table_new ();
}
