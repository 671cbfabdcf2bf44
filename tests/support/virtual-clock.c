#include "support/virtual-clock.h"

#include "support/wait.h"

#include <stdatomic.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static _Atomic gint64 now_ms = 1000000;
static gint next_timeout_ms;

/* Takes the place of the C library's function, for GLib too. */
int
clock_gettime (clockid_t clock_id, struct timespec *tp)
{
  const gint64 now = now_ms;

  if (clock_id != CLOCK_MONOTONIC && clock_id != CLOCK_BOOTTIME)
    return (int) syscall (SYS_clock_gettime, clock_id, tp);

  *tp = (struct timespec){ .tv_sec = now / 1000, .tv_nsec = now % 1000 * 1000000 };
  return 0;
}

static gint
note_timeout (GPollFD *fds, guint n_fds, gint timeout)
{
  next_timeout_ms = timeout;
  return g_poll (fds, n_fds, 0);
}

/* Returns how long the main loop would now sleep, -1 for ever. */
static gint
run_until_idle (void)
{
  GMainContext *context = g_main_context_get_thread_default ();
  GPollFunc usual_poll = g_main_context_get_poll_func (context);

  g_main_context_set_poll_func (context, note_timeout);
  while (g_main_context_iteration (context, TRUE))
    continue;
  g_main_context_set_poll_func (context, usual_poll);
  return next_timeout_ms;
}

void
virtual_clock_advance (guint milliseconds)
{
  const gint64 end = now_ms + milliseconds;

  while (now_ms < end)
    {
      const gint sleep_ms = run_until_idle ();

      now_ms = sleep_ms < 0 ? end : MIN (end, now_ms + MAX (sleep_ms, 1));
    }
  run_pending ();
}
