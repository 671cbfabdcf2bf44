#pragma once

#include "failover/kex-command.h"
#include "failover/kex-keeper.h"
#include "failover/kex-report.h"

/* One computer's part in an election: who has lost the host and can reach it, when to claim the
 * party, whom to vote for, and who has voted. docs/protocol.md, "The host is lost", has the rules.
 * `lost_at` is since when this computer has had no steady host. */
typedef struct KexElection KexElection;

/* Borrows `keeper`, and the queue of KexCommand that it adds to. */
KexElection *kex_election_new (KexKeeper *keeper, GQueue *commands, guint32 seed);
void kex_election_free (KexElection *self);

/* Takes a `seek` from one of the party's computers, which backs this one unless it is steady. */
void kex_election_note_seek (KexElection *self, const KexReport *seeker, gint64 now);
void kex_election_forget (KexElection *self, const char *key);
void kex_election_tell_backers (KexElection *self, JsonObject *message, gint64 now);

/* Whether it is this computer's turn to claim the party. Ask at every tick without a host. */
gboolean kex_election_is_due (KexElection *self, gint64 lost_at, gint64 now);
/* One that neither this computer nor any backer has voted for. */
guint kex_election_choose_epoch (KexElection *self, gint64 now);
gboolean kex_election_may_vote_for (KexElection *self, const char *candidate, gint64 lost_at,
                                    gint64 now);

/* Each is for the keeper's voted epoch, and goes by way of KEX_COMMAND_SAVE_VOTE. */
void kex_election_send_claim (KexElection *self);
void kex_election_send_vote (KexElection *self, const char *candidate, JsonObject *claim);
/* When this computer last voted, for itself or another; 0 if it has had a host since. */
gint64 kex_election_get_voted_at (KexElection *self);
void kex_election_set_voted_at (KexElection *self, gint64 voted_at);
/* Drops the votes, and starts the wait anew. */
void kex_election_reset (KexElection *self);

/* Takes a voter's `keep` or `vote` for the keeper's voted epoch. A replica that is newer and obeys
 * the rules replaces the keeper's. */
void kex_election_receive (KexElection *self, const char *key, JsonObject *message);
/* Whether this computer and its voters are a majority of the replica's keepers. */
gboolean kex_election_is_won (KexElection *self);
