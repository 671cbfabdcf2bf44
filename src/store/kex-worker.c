#include "store/kex-worker.h"

struct KexWorker
{
  GThreadPool *pool;
  GMutex mutex;
  GCond idle;
  guint pending;
};

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
} Job;

static gboolean
do_nothing (gpointer data)
{
  return G_SOURCE_REMOVE;
}

static void
release_at_home (GTask *task)
{
  g_autoptr (GMainContext) context = g_main_context_ref (g_task_get_context (task));
  GSource *source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, do_nothing, task, g_object_unref);
  g_source_attach (source, context);
  g_source_unref (source);
}

static void
run_job (gpointer data, gpointer user_data)
{
  g_autofree Job *job = data;
  KexWorker *self = user_data;
  GTask *task = job->task;

  if (!g_task_return_error_if_cancelled (task))
    job->func (task, g_task_get_source_object (task), g_task_get_task_data (task),
               g_task_get_cancellable (task));
  release_at_home (task);

  g_mutex_lock (&self->mutex);
  if (--self->pending == 0)
    g_cond_broadcast (&self->idle);
  g_mutex_unlock (&self->mutex);
}

KexWorker *
kex_worker_new (void)
{
  KexWorker *self = g_new0 (KexWorker, 1);

  g_mutex_init (&self->mutex);
  g_cond_init (&self->idle);
  self->pool = g_thread_pool_new (run_job, self, 1, FALSE, NULL);
  return self;
}

void
kex_worker_free (KexWorker *self)
{
  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_cond_clear (&self->idle);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

void
kex_worker_run (KexWorker *self, GTask *task, GTaskThreadFunc func)
{
  Job *job = g_new (Job, 1);

  g_return_if_fail (self != NULL && G_IS_TASK (task));

  *job = (Job){ g_object_ref (task), func };
  g_mutex_lock (&self->mutex);
  self->pending++;
  g_mutex_unlock (&self->mutex);
  g_thread_pool_push (self->pool, job, NULL);
}

void
kex_worker_wait (KexWorker *self)
{
  g_return_if_fail (self != NULL);

  g_mutex_lock (&self->mutex);
  while (self->pending > 0)
    g_cond_wait (&self->idle, &self->mutex);
  g_mutex_unlock (&self->mutex);
}
