#pragma once

#include "net/kex-message.h"

/* Where a guest is, as far as the host can tell from its address. Zeroed, it is on the host's own
 * network. */
typedef struct
{
  char address[48]; /* that its connection comes from */
  gboolean outside; /* it comes from the internet */
  gboolean hidden;  /* a router stands between it and the host, and lets no caller in */
} KexReach;

/* `seen` is NULL for the host's own computer. `own` has the addresses that the guest says it has,
 * and may be NULL. */
KexReach kex_reach_judge (const char *seen, JsonArray *own);
gboolean kex_reach_can_dial (const KexReach *from, const KexReach *to);
