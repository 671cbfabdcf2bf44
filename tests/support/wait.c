#include "support/wait.h"

#define PATIENCE_US (60 * G_TIME_SPAN_SECOND)
#define POLL_MS 10

/* Sleeps are bounded so that a condition which another thread makes true is seen. */
static gint
bounded_poll (GPollFD *fds, guint n_fds, gint timeout)
{
  return g_poll (fds, n_fds, timeout < 0 ? POLL_MS : MIN (timeout, POLL_MS));
}

/* Real time, since a test may have stopped the monotonic clock. */
gint64
wait_start (void)
{
  return g_get_real_time ();
}

void
wait_step (gint64 started, const char *what)
{
  GMainContext *context = g_main_context_get_thread_default ();
  GPollFunc usual_poll = g_main_context_get_poll_func (context);

  if (g_get_real_time () - started > PATIENCE_US)
    g_error ("Gave up waiting at %s", what);

  g_main_context_set_poll_func (context, bounded_poll);
  g_main_context_iteration (context, TRUE);
  g_main_context_set_poll_func (context, usual_poll);
}

void
run_pending (void)
{
  while (g_main_context_iteration (g_main_context_get_thread_default (), FALSE))
    continue;
}
