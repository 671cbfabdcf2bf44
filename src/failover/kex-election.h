#pragma once

#include "failover/kex-keeper.h"
#include "failover/kex-report.h"

/* A candidate's side of an election: who has lost the host and can reach this computer, when to
 * claim the party, and who has voted. docs/protocol.md, "The host is lost", has the rule. */
typedef struct KexElection KexElection;

/* Borrows `keeper`. */
KexElection *kex_election_new (KexKeeper *keeper, guint32 seed);
void kex_election_free (KexElection *self);

/* Takes a `seek` from one of the party's computers. Unless steady, it backs this one for a while.
 */
void kex_election_note_seek (KexElection *self, const KexReport *seeker, gint64 now);
void kex_election_forget (KexElection *self, const char *key);
/* Of KexReport, which stay the election's. */
GPtrArray *kex_election_dup_backers (KexElection *self, gint64 now);

/* Whether a majority has backed this computer for long enough. Ask at every tick without a host. */
gboolean kex_election_is_due (KexElection *self, gint64 now);
/* Whether a keeper with the party's features is listed, and should go before this one. */
gboolean kex_election_has_fitter_than (KexElection *self, const char *key);
/* Drops the votes and starts the wait anew. `voted_at` is when this computer last voted, for itself
 * or another; 0 if it has had a host since. */
void kex_election_reset (KexElection *self, gint64 voted_at);

/* Takes a voter's `keep` or `vote` for the keeper's voted epoch. A replica that is newer and obeys
 * the rules replaces the keeper's. Returns whether that happened. */
gboolean kex_election_receive (KexElection *self, const char *key, JsonObject *message);
/* Whether this computer and its voters are a majority of the replica's keepers. */
gboolean kex_election_is_won (KexElection *self);
