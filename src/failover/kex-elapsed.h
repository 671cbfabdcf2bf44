#pragma once

#include <glib.h>

/* Whether `span` has passed since `time`. A time of 0 is never, which is long enough ago. */
static inline gboolean
kex_has_elapsed (GTimeSpan span, gint64 time, gint64 now)
{
  return time == 0 || now - time >= span;
}
