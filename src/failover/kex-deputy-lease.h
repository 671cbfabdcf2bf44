#pragma once

#include <glib.h>

/* The deputy's side of a lease: while it runs, the host confirms nothing that this computer lacks.
 * It is counted from the asking here and from the granting there, so it ends here first. All zero
 * is no lease. */
typedef struct
{
  gint64 asked_at;
  gboolean awaiting_answer;
  gint64 ends_at;
} KexDeputyLease;

/* Whether it is time to ask the host for a lease, or to renew it. */
gboolean kex_deputy_lease_ask (KexDeputyLease *self, gint64 now);
void kex_deputy_lease_note_answer (KexDeputyLease *self, gboolean granted);
/* Also voids the answer that is still to come. */
void kex_deputy_lease_give_up (KexDeputyLease *self);
gboolean kex_deputy_lease_is_running (const KexDeputyLease *self, gint64 now);
