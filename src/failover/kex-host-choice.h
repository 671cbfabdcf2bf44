#pragma once

#include "failover/kex-keeper.h"
#include "failover/kex-report.h"

/* Going by the other computers' reports: which host to follow, and where Continue Here is best
 * pressed. docs/protocol.md, "Whom to follow", has the rules. All zero has heard of nobody. */
typedef struct
{
  gint64 saw_usurper_at; /* first sight of a lone host that nobody elected */
  KexReport best;
  gint64 heard_best_at;
} KexHostChoice;

/* How this computer stands. A time of 0 is never. */
typedef struct
{
  KexKeeper *keeper;
  KexReport report;
  gboolean joining;
  gint64 lost_at;
  gint64 voted_at;
  gint64 now;
} KexOwnState;

void kex_host_choice_note (KexHostChoice *self, const KexOwnState *own, const KexReport *other);
/* Whether to become the guest of `host` now. */
gboolean kex_host_choice_accepts (KexHostChoice *self, const KexOwnState *own,
                                  const KexReport *host);
/* The key of this computer, or of one that it is in touch with. */
const char *kex_host_choice_suggest (const KexHostChoice *self, const KexOwnState *own);
