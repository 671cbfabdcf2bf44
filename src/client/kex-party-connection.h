#pragma once

#include "client/kex-party.h"
#include "net/kex-channel.h"

/* The side of a party that faces the network, for whoever makes its connections.
 *
 * Further signals, before any list has them: "player-added" (KexPlayer), "table-added" (KexTable)
 */

/* `key` is this computer's, and `name` its owner's. */
KexParty *kex_party_new (const char *key, const char *name);

/* A `hello` that names this computer's people. */
JsonObject *kex_party_new_hello (KexParty *self);
/* Renames the owner, whether connected or not. */
void kex_party_set_own_name (KexParty *self, const char *name);
/* For a host that names its party after joining it. */
void kex_party_set_name (KexParty *self, const char *name);

/* From now on requests go to `channel`. Hand kex_party_receive() everything from its `welcome` on.
 */
void kex_party_attach (KexParty *self, KexChannel *channel);
void kex_party_detach (KexParty *self);
/* Any message will do, however hostile. */
void kex_party_receive (KexParty *self, JsonObject *message);

/* Of the tables that this computer is at, makes this the one it came to last. */
void kex_party_come_to_table (KexParty *self, KexTable *table);
/* Like kex_party_open_table(), going on from `match`, and without shuffling. */
void kex_party_open_table_from (KexParty *self, const KexPlan *plan, const KexMatch *match);
