#pragma once

#include "client/kex-party.h"
#include "failover/kex-keeper.h"
#include "host/kex-host.h"
#include "library/kex-profile.h"
#include "net/discovery/kex-nearby-list.h"
#include "session/kex-session-state.h"

/* This computer's part in a party: the connection to the host that feeds the KexParty, and the
 * server whenever the host is here. Disposing of it drops both without a word.
 *
 * Signals:
 *   "state" (guint state, GError)   ACTIVE, NEEDS_PASSWORD, ENDED, or RECONNECTING for any wait
 *   "welcomed" ()                   by a host, whose key kex_node_get_host_key() now gives
 *   "not-found" ()                  a saved party is nowhere, and is still being looked for
 *   "changed" ()                    a getter has a new answer
 *   "warning" (GError) */
#define KEX_TYPE_NODE (kex_node_get_type ())
G_DECLARE_FINAL_TYPE (KexNode, kex_node, KEX, NODE, GObject)

/* `nearby` may be NULL. */
KexNode *kex_node_new (KexProfile *profile, KexNearbyList *nearby, KexParty *party);

/* Ways to begin */
void kex_node_host_new_party (KexNode *self);
/* Says hello on `channel`, which was dialled at one of `addresses`. */
void kex_node_join (KexNode *self, KexChannel *channel, const char *const *addresses);
/* `saved` is what the journal holds. */
void kex_node_restore (KexNode *self, JsonObject *saved);

/* On the default port, or the next free one. */
gboolean kex_node_listen (KexNode *self, GError **error);
/* Makes a local party, which listens by now, one that other players can join. */
void kex_node_open (KexNode *self, const char *party_name);
/* For the next connection. If the party is known, that is looked for at once. */
void kex_node_set_password (KexNode *self, const char *password);
void kex_node_continue_here (KexNode *self);
/* Says `bye`, or hands the party over. Returns the channels on which that is on its way. */
GPtrArray *kex_node_say_goodbye (KexNode *self);

KexHost *kex_node_get_host (KexNode *self);
KexKeeper *kex_node_get_keeper (KexNode *self);
/* Of the last host that answered, or NULL. */
const char *kex_node_get_host_key (KexNode *self);
/* The IP address and port of the present connection to another computer, or NULL. */
const char *kex_node_get_host_address (KexNode *self);
/* As kex_failover_get_suggested_host(). */
const char *kex_node_get_suggested_host (KexNode *self);
