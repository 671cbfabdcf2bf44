#pragma once

#include <glib.h>

/* Runs the main loop until `condition` holds, and fails the test if it never does. */
#define wait_until(condition)                                                                      \
  for (const gint64 wait_started_ = wait_start (); !(condition);)                                  \
  wait_step (wait_started_, G_STRLOC ": " #condition)

gint64 wait_start (void);
void wait_step (gint64 started, const char *what);

/* Dispatches everything that is ready, without sleeping. */
void run_pending (void);
