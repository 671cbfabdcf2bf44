#pragma once

#include "bots/kex-bot.h"

/* What every game's search needs: when to stop, and threads to search on. */

/* The longest that any level thinks of its own accord, leaving room to answer within 2 s. */
#define KEX_SEARCH_MAX_MS 1800
#define KEX_SEARCH_MAX_THREADS 64
#define KEX_SEARCH_POLL_NODES 256

/* Zero means no bound. */
typedef struct
{
  guint depth;
  guint64 nodes; /* of the main thread */
  guint ms;
  gboolean all_cores;
} KexBounds;

typedef struct
{
  const KexQuestion *question;
  KexBounds bounds; /* the budget's if it has a limit, else the level's */
  gint64 started_us;
  gboolean stopped; /* atomic */
  guint64 nodes;    /* atomic; of all threads, as far as they have reported */
} KexSearch;

/* One thread's share of a search. Copy it into the thread's own state if that is quicker. */
typedef struct
{
  KexSearch *search;
  guint index; /* 0 for the calling thread, whose answer counts */
  guint64 nodes;
  guint64 reported;
  guint64 next_poll;
  gboolean stopped;
} KexSearchThread;

typedef void (*KexSearchFunc) (KexSearchThread *thread, gpointer user_data);

gboolean kex_budget_has_limit (const KexBudget *budget);

/* Starts the clock. `level_bounds` apply unless the question's budget has a limit. */
void kex_search_init (KexSearch *self, const KexQuestion *question, const KexBounds *level_bounds);
/* Calls `func` on this thread, and on helpers if the budget asks for threads, or if `all_cores` is
 * set and cores are idle. The helpers are stopped and joined when this thread's call returns. */
void kex_search_run (KexSearch *self, KexSearchFunc func, gpointer user_data);

/* Whether to begin that depth: it is within the bounds, and there is time to get something from it.
 */
gboolean kex_search_may_deepen (KexSearchThread *thread, guint depth);
/* Fills in the thought's nodes and, on the main thread, passes it to the question's `progress`. */
void kex_search_report (KexSearchThread *thread, KexThought *thought);
/* Looks at the clock, the node bound and the cancellable now; TRUE if the search must stop. */
gboolean kex_search_poll (KexSearchThread *thread);

/* Counts a node; TRUE, from then on, if the search must stop. */
static inline gboolean
kex_search_visit (KexSearchThread *thread)
{
  return G_UNLIKELY (++thread->nodes >= thread->next_poll) && kex_search_poll (thread);
}
