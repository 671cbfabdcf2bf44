#pragma once

#include "session/kex-replica.h"

/* A candidate's side of an election: who has lost the host and can reach this computer, and who of
 * them has voted for it. docs/protocol.md, "Changing host", has the rule. */
typedef struct KexElection KexElection;

KexElection *kex_election_new (const char *own_key);
void kex_election_free (KexElection *self);

/* Whether this computer has told the host that it is going for good, and has not been back. */
void kex_election_set_departed (KexElection *self, gboolean departed);
gboolean kex_election_get_departed (KexElection *self);

/* Takes a `seek` from one of the party's computers. */
void kex_election_note_seek (KexElection *self, KexChannel *channel, JsonObject *seek);
/* Whether this computer and those that have just sought are a majority of the copy's keepers. */
gboolean kex_election_has_backing (KexElection *self, KexReplica *copy);
/* The highest epoch that any of them has promised. */
guint kex_election_get_highest_epoch (KexElection *self);
void kex_election_broadcast (KexElection *self, JsonObject *message);

/* Asks for votes. */
void kex_election_claim (KexElection *self, guint epoch, KexReplica *copy);
void kex_election_abandon (KexElection *self);
/* The epoch being claimed; 0 if there is none, or the claim has lapsed. */
guint kex_election_get_claim (KexElection *self);

/* Takes a voter's `keep` or `vote`. A copy that is newer and obeys the rules replaces `copy`.
 * Returns whether that happened. */
gboolean kex_election_receive (KexElection *self, KexChannel *channel, JsonObject *message,
                               KexReplica *copy);
/* Whether this computer and its voters are a majority of the copy's keepers. */
gboolean kex_election_is_won (KexElection *self, KexReplica *copy);
