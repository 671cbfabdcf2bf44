#include "bots/kex-search.h"

#include <time.h>

/* A depth begun later than this share of a level's own time would rarely change its mind. */
#define LAST_START_PERCENT 60

typedef struct
{
  KexSearchThread thread;
  KexSearchFunc func;
  gpointer user_data;
  GThread *handle;
} Helper;

/* Threads searching in this process, helpers included. */
static guint busy_threads;

/* Not GLib's clock, which tests stop. */
static gint64
read_clock_us (const KexSearch *self)
{
  struct timespec now;

  clock_gettime (self->question->budget.cpu_time ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC_RAW,
                 &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static gboolean
has_used_time (const KexSearch *self, guint percent)
{
  return self->bounds.ms > 0
         && read_clock_us (self) - self->started_us >= (gint64) self->bounds.ms * 10 * percent;
}

gboolean
kex_budget_has_limit (const KexBudget *budget)
{
  return budget->infinite || budget->depth > 0 || budget->nodes > 0 || budget->movetime_ms > 0;
}

void
kex_search_init (KexSearch *self, const KexQuestion *question, const KexBounds *level_bounds)
{
  const KexBudget *budget = &question->budget;

  *self = (KexSearch){ .question = question, .bounds = *level_bounds };
  if (kex_budget_has_limit (budget))
    self->bounds = (KexBounds){ budget->depth, budget->nodes, budget->movetime_ms, FALSE };
  self->started_us = read_clock_us (self);
}

static guint
claim_threads (const KexSearch *self)
{
  const guint asked = self->question->budget.threads;
  const guint cores = g_get_num_processors ();
  guint busy, count;

  do
    {
      busy = g_atomic_int_get (&busy_threads);
      count = self->bounds.all_cores && busy < cores ? cores - busy : 1;
      count = MIN (asked > 0 ? asked : count, KEX_SEARCH_MAX_THREADS);
    }
  while (!g_atomic_int_compare_and_exchange (&busy_threads, busy, busy + count));
  return count;
}

static gpointer
run_helper (gpointer data)
{
  Helper *helper = data;
  KexSearchThread thread = helper->thread; /* on this stack, to share no cache line */

  helper->func (&thread, helper->user_data);
  return NULL;
}

void
kex_search_run (KexSearch *self, KexSearchFunc func, gpointer user_data)
{
  const guint count = claim_threads (self);
  Helper helpers[KEX_SEARCH_MAX_THREADS];
  KexSearchThread thread = { .search = self };

  /* Helpers inherit this thread's priority. One that cannot be started is done without. */
  for (guint i = 1; i < count; i++)
    {
      helpers[i] = (Helper){ { .search = self, .index = i }, func, user_data, NULL };
      helpers[i].handle = g_thread_try_new ("kex-helper", run_helper, &helpers[i], NULL);
    }

  func (&thread, user_data);

  g_atomic_int_set (&self->stopped, TRUE);
  for (guint i = 1; i < count; i++)
    g_clear_pointer (&helpers[i].handle, g_thread_join);
  g_atomic_int_add (&busy_threads, -(int) count);
}

static guint64
share_nodes (KexSearchThread *thread)
{
  const guint64 fresh = thread->nodes - thread->reported;

  thread->reported = thread->nodes;
  return __atomic_add_fetch (&thread->search->nodes, fresh, __ATOMIC_RELAXED);
}

static gboolean
is_spent (const KexSearchThread *thread)
{
  const KexSearch *self = thread->search;

  return g_cancellable_is_cancelled (self->question->cancellable)
         || (self->bounds.nodes > 0 && thread->nodes >= self->bounds.nodes)
         || has_used_time (self, 100);
}

gboolean
kex_search_poll (KexSearchThread *thread)
{
  KexSearch *self = thread->search;

  if (thread->stopped)
    return TRUE;

  share_nodes (thread);
  if (thread->index == 0 && is_spent (thread))
    g_atomic_int_set (&self->stopped, TRUE);
  thread->stopped = g_atomic_int_get (&self->stopped);

  thread->next_poll = thread->stopped ? 0 : thread->nodes + KEX_SEARCH_POLL_NODES;
  if (thread->index == 0 && self->bounds.nodes > 0)
    thread->next_poll = MIN (thread->next_poll, self->bounds.nodes);
  return thread->stopped;
}

gboolean
kex_search_may_deepen (KexSearchThread *thread, guint depth)
{
  const KexSearch *self = thread->search;

  if (kex_search_poll (thread) || (self->bounds.depth > 0 && depth > self->bounds.depth))
    return FALSE;

  return thread->index > 0 || kex_budget_has_limit (&self->question->budget)
         || !has_used_time (self, LAST_START_PERCENT);
}

void
kex_search_report (KexSearchThread *thread, KexThought *thought)
{
  const KexQuestion *question = thread->search->question;

  thought->nodes = share_nodes (thread);
  if (thread->index == 0 && question->progress != NULL)
    question->progress (thought, question->user_data);
}
