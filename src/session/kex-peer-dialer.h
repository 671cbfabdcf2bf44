#pragma once

#include "failover/kex-contacts.h"
#include "net/discovery/kex-nearby-list.h"
#include "net/kex-channel.h"
#include "net/kex-identity.h"

/* Keeps a connection to each of a party's other computers that can be reached. Disposing of it
 * hangs up on all of them.
 *
 * Signals: "reached" (KexChannel), "message" (KexChannel, JsonObject) */
#define KEX_TYPE_PEER_DIALER (kex_peer_dialer_get_type ())
G_DECLARE_FINAL_TYPE (KexPeerDialer, kex_peer_dialer, KEX, PEER_DIALER, GObject)

/* `nearby` may be NULL. */
KexPeerDialer *kex_peer_dialer_new (KexIdentity *identity, KexNearbyList *nearby);

/* Dials those contacts, but for the one with the key `except` (optional), that are not connected
 * and have not failed a moment ago. Call it again and again. */
void kex_peer_dialer_dial (KexPeerDialer *self, KexContacts *contacts, const char *except);
void kex_peer_dialer_hang_up (KexPeerDialer *self);
void kex_peer_dialer_broadcast (KexPeerDialer *self, JsonObject *message);
/* The connection to that contact, or NULL. */
KexChannel *kex_peer_dialer_find (KexPeerDialer *self, const char *key);
/* The same, but the caller now has the only reference. */
KexChannel *kex_peer_dialer_take (KexPeerDialer *self, const char *key);
