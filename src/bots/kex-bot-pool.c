#include "bots/kex-search.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

/* Questions wait in one line per owner, and the lines take turns. Long questions may fill only half
 * of the threads, so a quick one never waits for one; and an owner's may fill only half of those.
 * Threads end when there is nothing to do. They are not GThreadPool's, which would hand them on to
 * other work with their priority still lowered. */

#define NICENESS 5
#define MIN_LONG_THREADS 2
#define QUICK_MS 100
#define QUICK_NODES 100000

typedef struct
{
  char *name;
  GQueue waiting; /* Job */
  guint running;
  guint running_long;
} Owner;

typedef struct
{
  GTask *task;
  KexMatch *match;
  KexBudget budget;
  KexThought thought;
  gboolean is_long;
  Owner *owner; /* while waiting or running */
  GSource *on_cancel;
} Job;

static struct
{
  GMutex mutex;
  GQueue owners; /* the one served longest ago first */
  guint threads;
  guint running_long;
} pool;

static guint
get_max_long (void)
{
  const guint cores = g_get_num_processors ();

  return MAX (cores, MIN_LONG_THREADS);
}

static gboolean
is_long (const KexBudget *budget)
{
  if ((budget->movetime_ms > 0 && budget->movetime_ms <= QUICK_MS)
      || (budget->nodes > 0 && budget->nodes <= QUICK_NODES))
    return FALSE;
  return budget->level == KEX_LEVEL_EXTREME || kex_budget_has_limit (budget);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->on_cancel, g_source_unref);
  kex_match_free (job->match);
  g_free (job);
}

/* The following run with the mutex held. */

static Owner *
ensure_owner (const char *name)
{
  Owner *owner;

  for (GList *link = pool.owners.head; link != NULL; link = link->next)
    if (g_str_equal (((Owner *) link->data)->name, name))
      return link->data;

  owner = g_new0 (Owner, 1);
  owner->name = g_strdup (name);
  g_queue_push_tail (&pool.owners, owner);
  return owner;
}

static void
release_owner (Job *job)
{
  Owner *owner = g_steal_pointer (&job->owner);

  if (owner->running > 0 || !g_queue_is_empty (&owner->waiting))
    return;

  g_queue_remove (&pool.owners, owner);
  g_free (owner->name);
  g_free (owner);
}

static GList *
find_startable (const Owner *owner)
{
  const guint max_long = get_max_long ();
  const gboolean long_fits = pool.running_long < max_long && owner->running_long < max_long / 2;
  GList *link = owner->waiting.head;

  while (link != NULL && ((Job *) link->data)->is_long && !long_fits)
    link = link->next;
  return link;
}

static Job *
start_next (void)
{
  for (GList *line = pool.owners.head; line != NULL; line = line->next)
    {
      Owner *owner = line->data;
      GList *link = find_startable (owner);
      Job *job;

      if (link == NULL)
        continue;

      job = link->data;
      g_queue_delete_link (&owner->waiting, link);
      g_queue_unlink (&pool.owners, line);
      g_queue_push_tail_link (&pool.owners, line);
      owner->running++;
      owner->running_long += job->is_long;
      pool.running_long += job->is_long;
      return job;
    }
  return NULL;
}

static void
stop_running (Job *job)
{
  job->owner->running--;
  job->owner->running_long -= job->is_long;
  pool.running_long -= job->is_long;
  release_owner (job);
}

/* The rest take the mutex themselves. */

static gboolean
deliver (gpointer data)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);

  if (job->on_cancel != NULL)
    g_source_destroy (job->on_cancel);
  g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

/* Hands this thread's reference to the asking thread, so that the task is freed there. */
static void
deliver_later (GTask *task)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, deliver, task, NULL);
  g_source_attach (source, g_task_get_context (task));
}

/* On Linux both belong to the thread. A batch thread never preempts another when it wakes. */
static void
lower_priority (void)
{
  const id_t thread = (id_t) gettid ();

  sched_setscheduler (0, SCHED_BATCH, &(struct sched_param){ 0 });
  setpriority (PRIO_PROCESS, thread, getpriority (PRIO_PROCESS, thread) + NICENESS);
}

static gpointer
work (gpointer data)
{
  lower_priority ();

  for (Job *job = data; job != NULL;)
    {
      const KexQuestion question = { job->match, job->budget, g_task_get_cancellable (job->task) };
      GTask *task = job->task;

      job->thought = kex_bot_think (&question);

      g_mutex_lock (&pool.mutex);
      stop_running (job);
      job = start_next ();
      pool.threads -= job == NULL;
      g_mutex_unlock (&pool.mutex);
      deliver_later (task);
    }
  return NULL;
}

/* A job that is running notices by itself. */
static gboolean
drop_if_waiting (GCancellable *cancellable, gpointer data)
{
  Job *job = data;
  gboolean was_waiting;

  g_mutex_lock (&pool.mutex);
  was_waiting = job->owner != NULL && g_queue_remove (&job->owner->waiting, job);
  if (was_waiting)
    release_owner (job);
  g_mutex_unlock (&pool.mutex);

  return was_waiting ? deliver (job->task) : G_SOURCE_REMOVE;
}

static void
enqueue (Job *job, const char *owner)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool.mutex);
  Job *next;

  job->owner = ensure_owner (owner);
  g_queue_push_tail (&job->owner->waiting, job);
  while (pool.threads < 2 * get_max_long () && (next = start_next ()) != NULL)
    {
      pool.threads++;
      g_thread_unref (g_thread_new ("kex-bot", work, next));
    }
}

void
kex_bot_think_async (const KexMatch *match, const KexBudget *budget, const char *owner,
                     GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  Job *job;

  g_return_if_fail (!kex_match_is_over (match));
  g_return_if_fail (owner != NULL);

  job = g_new0 (Job, 1);
  job->task = g_task_new (NULL, cancellable, callback, user_data);
  job->match = kex_match_copy (match);
  job->budget = *budget;
  job->is_long = is_long (budget);
  g_task_set_source_tag (job->task, kex_bot_think_async);
  g_task_set_task_data (job->task, job, job_free);

  if (cancellable != NULL)
    {
      job->on_cancel = g_cancellable_source_new (cancellable);
      g_source_set_callback (job->on_cancel, G_SOURCE_FUNC (drop_if_waiting), job, NULL);
      g_source_attach (job->on_cancel, g_task_get_context (job->task));
    }
  enqueue (job, owner);
}

gboolean
kex_bot_think_finish (GAsyncResult *result, KexThought *thought, GError **error)
{
  const Job *job;

  g_return_val_if_fail (g_async_result_is_tagged (result, kex_bot_think_async), FALSE);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  job = g_task_get_task_data (G_TASK (result));
  *thought = job->thought;
  return TRUE;
}
