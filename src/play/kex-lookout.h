#pragma once

#include "net/kex-channel.h"
#include "net/kex-identity.h"
#include "play/kex-contacts.h"
#include "play/kex-nearby-list.h"

/* Keeps a connection to each of a party's other computers that can be reached. Disposing of it
 * hangs up on all of them.
 *
 * Signals: "reached" (KexChannel), "message" (KexChannel, JsonObject) */
#define KEX_TYPE_LOOKOUT (kex_lookout_get_type ())
G_DECLARE_FINAL_TYPE (KexLookout, kex_lookout, KEX, LOOKOUT, GObject)

/* `nearby` may be NULL. */
KexLookout *kex_lookout_new (KexIdentity *identity, KexNearbyList *nearby);

/* Dials those contacts, but for the one with the key `except` (optional), that are not connected
 * and have not failed a moment ago. Call it again and again. */
void kex_lookout_dial (KexLookout *self, KexContacts *contacts, const char *except);
void kex_lookout_broadcast (KexLookout *self, JsonObject *message);
/* The lookout lets go of the channel without closing it. */
KexChannel *kex_lookout_take (KexLookout *self, KexChannel *channel);
