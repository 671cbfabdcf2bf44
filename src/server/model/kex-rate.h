#pragma once

#include <glib.h>

/* A token bucket, kept as the moment at which it is full again. Zeroed, it is full. */
typedef struct
{
  gint64 full_at;
} KexRate;

static inline gboolean
kex_rate_allows (const KexRate *self, guint burst, GTimeSpan interval)
{
  return self->full_at - g_get_monotonic_time () <= (burst - 1) * interval;
}

static inline void
kex_rate_charge (KexRate *self, GTimeSpan interval)
{
  const gint64 now = g_get_monotonic_time ();

  self->full_at = MAX (self->full_at, now) + interval;
}

static inline gboolean
kex_rate_take (KexRate *self, guint burst, guint per_second)
{
  const GTimeSpan interval = G_TIME_SPAN_SECOND / per_second;

  if (!kex_rate_allows (self, burst, interval))
    return FALSE;

  kex_rate_charge (self, interval);
  return TRUE;
}
