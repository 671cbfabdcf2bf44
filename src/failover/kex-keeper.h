#pragma once

#include "failover/kex-contacts.h"
#include "failover/kex-replica.h"

typedef enum
{
  KEX_PARTY_KIND_LOCAL,
  KEX_PARTY_KIND_PLAYERS, /* hosted by whichever player's computer has it now */
  KEX_PARTY_KIND_DEDICATED,
} KexPartyKind;

/* What this computer knows of its party that must outlast a crash: its replica, its contacts and
 * its vote. It makes the batches for the journal, and leaves the writing to others. */
typedef struct KexKeeper KexKeeper;

/* Of a local party that has no id yet. `key` is this computer's. */
KexKeeper *kex_keeper_new (const char *key);
void kex_keeper_free (KexKeeper *self);

/* Takes what the journal holds. */
gboolean kex_keeper_restore (KexKeeper *self, JsonObject *saved, GError **error);
/* A batch with all but the replica. */
JsonObject *kex_keeper_dup_notes (KexKeeper *self);
/* The batch for a change that the replica has taken, or with NULL for all there is. It learns its
 * contacts from the replica. */
JsonObject *kex_keeper_dup_batch (KexKeeper *self, JsonObject *change);

const char *kex_keeper_get_key (KexKeeper *self);
KexReplica *kex_keeper_get_replica (KexKeeper *self);
KexContacts *kex_keeper_get_contacts (KexKeeper *self);
/* NULL until it is set. */
const char *kex_keeper_get_party_id (KexKeeper *self);
void kex_keeper_set_party_id (KexKeeper *self, const char *party_id);
KexPartyKind kex_keeper_get_kind (KexKeeper *self);
void kex_keeper_set_kind (KexKeeper *self, KexPartyKind kind);
/* The epoch of its host, or the later one that it has voted for. */
guint kex_keeper_get_voted_epoch (KexKeeper *self);
void kex_keeper_set_voted_epoch (KexKeeper *self, guint epoch);
/* It has told the host that it is going for good, and has not been back. */
gboolean kex_keeper_get_departed (KexKeeper *self);
void kex_keeper_set_departed (KexKeeper *self, gboolean departed);

/* A saved party is hosted provisionally while that may yet prove a mistake: the replica and the
 * vote of this moment are set aside, and stay what is on disk. */
void kex_keeper_begin_provisional (KexKeeper *self);
/* Goes on from the present state, or back to the one set aside. Does nothing unless provisional. */
void kex_keeper_end_provisional (KexKeeper *self, gboolean roll_back);
gboolean kex_keeper_is_provisional (KexKeeper *self);
/* Of the replica, or of the one set aside. */
KexProgress kex_keeper_get_progress (KexKeeper *self);
