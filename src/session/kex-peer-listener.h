#pragma once

#include "net/kex-channel.h"
#include "net/kex-identity.h"

/* Where other computers reach this one: as their host, or to find out who is. Disposing of it hangs
 * up on those that were not let in.
 *
 * Signal "message" (KexChannel, JsonObject), until that channel is let in. One that says nothing
 * for KEX_HANDSHAKE_SECONDS is sent away. */
#define KEX_TYPE_PEER_LISTENER (kex_peer_listener_get_type ())
G_DECLARE_FINAL_TYPE (KexPeerListener, kex_peer_listener, KEX, PEER_LISTENER, GObject)

/* On the default port, or the next free one. */
KexPeerListener *kex_peer_listener_new (KexIdentity *identity, GError **error);
guint16 kex_peer_listener_get_port (KexPeerListener *self);

/* The channel's messages are someone else's business from now on. Take a reference. */
void kex_peer_listener_let_in (KexPeerListener *self, KexChannel *channel);
/* Of KexChannel: those that were let in and have not closed. */
GPtrArray *kex_peer_listener_dup_guests (KexPeerListener *self);
