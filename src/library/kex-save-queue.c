#include "library/kex-save-queue.h"

struct KexSaveQueue
{
  GObject *owner;
  GFile *folder;
  KexWorker *worker;
  KexSaveDone done;
  GHashTable *saves; /* match id → its latest save, while under way or failed */
};

/* One state of one match. Shared by the queue and the task. */
typedef struct
{
  KexSaveQueue *queue;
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

static void
save_supersede (gpointer data)
{
  Save *save = data;

  g_cancellable_cancel (save->superseded);
  save_unref (save);
}

KexSaveQueue *
kex_save_queue_new (GObject *owner, GFile *folder, KexWorker *worker, KexSaveDone done)
{
  const KexSaveQueue queue = { owner, folder, worker, done,
                               g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                                      save_supersede) };

  return g_memdup2 (&queue, sizeof queue);
}

void
kex_save_queue_free (KexSaveQueue *self)
{
  g_hash_table_unref (self->saves);
  g_free (self);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;
  KexSummary *summary =
      kex_archive_put (save->queue->folder, save->match_id, save->record, &save->moved, &error);

  g_atomic_int_set (&save->failed, summary == NULL);
  if (summary != NULL)
    g_task_return_pointer (task, summary, (GDestroyNotify) kex_summary_free);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Save *save = g_task_get_task_data (G_TASK (result));
  KexSaveQueue *self = save->queue;
  g_autoptr (GError) error = NULL;
  KexSummary *summary = g_task_propagate_pointer (G_TASK (result), &error);

  if (error == NULL && g_hash_table_lookup (self->saves, save->match_id) == save)
    g_hash_table_remove (self->saves, save->match_id);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->done (source, summary, save->moved, error);
  if (error == NULL)
    kex_save_queue_retry (self);
}

static void
start (KexSaveQueue *self, Save *save)
{
  g_autoptr (GTask) task = g_task_new (self->owner, save->superseded, on_saved, NULL);

  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_rc_box_acquire (save), save_unref);
  kex_worker_run (self->worker, task, save_in_thread);
}

void
kex_save_queue_add (KexSaveQueue *self, const char *match_id, KexRecord *record)
{
  Save *save = g_rc_box_new (Save);

  *save = (Save){ self, g_strdup (match_id), record, g_cancellable_new () };
  g_hash_table_replace (self->saves, save->match_id, save);
  start (self, save);
}

void
kex_save_queue_retry (KexSaveQueue *self)
{
  GHashTableIter iter;
  gpointer save;

  g_hash_table_iter_init (&iter, self->saves);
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
kex_save_queue_forget_unfinished (KexSaveQueue *self, const char *id_prefix)
{
  g_hash_table_foreach_remove (self->saves, is_unfinished_under, (gpointer) id_prefix);
}

gboolean
kex_save_queue_is_empty (const KexSaveQueue *self)
{
  return g_hash_table_size (self->saves) == 0;
}
