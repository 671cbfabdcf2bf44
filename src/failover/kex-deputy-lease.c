#include "failover/kex-deputy-lease.h"

#include "net/kex-protocol.h"

#define RENEWAL_TIME G_TIME_SPAN_SECOND

/* For clocks that run at slightly different speeds. */
#define MARGIN (100 * G_TIME_SPAN_MILLISECOND)

gboolean
kex_deputy_lease_ask (KexDeputyLease *self, gint64 now)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->awaiting_answer || now - self->asked_at < RENEWAL_TIME)
    return FALSE;

  self->asked_at = now;
  self->awaiting_answer = TRUE;
  return TRUE;
}

void
kex_deputy_lease_note_answer (KexDeputyLease *self, gboolean granted)
{
  g_return_if_fail (self != NULL);

  if (self->awaiting_answer && self->asked_at != 0 && granted)
    self->ends_at = self->asked_at + (KEX_LEASE_SECONDS * G_TIME_SPAN_SECOND) - MARGIN;
  self->awaiting_answer = FALSE;
}

void
kex_deputy_lease_give_up (KexDeputyLease *self)
{
  g_return_if_fail (self != NULL);

  self->asked_at = self->ends_at = 0;
}

gboolean
kex_deputy_lease_is_running (const KexDeputyLease *self, gint64 now)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return now < self->ends_at;
}
