#pragma once

#include "net/kex-channel.h"
#include "net/kex-identity.h"

/* Where other computers reach this one: as their host, or to find out who is. Disposing of it hangs
 * up on those that were not let in.
 *
 * Signal "message" (KexChannel, JsonObject), until that channel is let in. One that says nothing
 * for KEX_HANDSHAKE_SECONDS is sent away. */
#define KEX_TYPE_DOOR (kex_door_get_type ())
G_DECLARE_FINAL_TYPE (KexDoor, kex_door, KEX, DOOR, GObject)

/* On the default port, or the next free one. */
KexDoor *kex_door_new (KexIdentity *identity, GError **error);
guint16 kex_door_get_port (KexDoor *self);

/* The channel's messages are someone else's business from now on. Take a reference. */
void kex_door_let_in (KexDoor *self, KexChannel *channel);
/* Of KexChannel: those that were let in and have not closed. */
GPtrArray *kex_door_dup_guests (KexDoor *self);
