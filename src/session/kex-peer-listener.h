#pragma once

#include "host/kex-host.h"

/* Hears out the computers that call on a host's port, which may be guests, or peers that want to
 * know who hosts. Disposing of it hangs up on those that were not admitted.
 *
 * Signals:
 *   "message" (KexChannel, JsonObject)   until that channel is admitted. One that says nothing for
 *                                        KEX_HANDSHAKE_SECONDS is sent away
 *   "gone" (const char *key)             kex_peer_listener_find() no longer finds it */
#define KEX_TYPE_PEER_LISTENER (kex_peer_listener_get_type ())
G_DECLARE_FINAL_TYPE (KexPeerListener, kex_peer_listener, KEX, PEER_LISTENER, GObject)

KexPeerListener *kex_peer_listener_new (KexHost *host);

/* The channel on which that computer was last heard, or NULL. */
KexChannel *kex_peer_listener_find (KexPeerListener *self, const char *key);
/* Passes the channel and its latest message to the host. */
void kex_peer_listener_admit (KexPeerListener *self, KexChannel *channel, JsonObject *message);
