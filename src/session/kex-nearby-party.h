#pragma once

#include <gio/gio.h>

/* A party announced on this network. Read-only properties, notified when they change: "name",
 * "players", "free-seats", "needs-password", "compatible". */
#define KEX_TYPE_NEARBY_PARTY (kex_nearby_party_get_type ())
G_DECLARE_FINAL_TYPE (KexNearbyParty, kex_nearby_party, KEX, NEARBY_PARTY, GObject)

const char *kex_nearby_party_get_name (KexNearbyParty *self);
guint kex_nearby_party_get_players (KexNearbyParty *self);
guint kex_nearby_party_get_free_seats (KexNearbyParty *self);
gboolean kex_nearby_party_get_needs_password (KexNearbyParty *self);
/* It speaks this version of the protocol. */
gboolean kex_nearby_party_get_compatible (KexNearbyParty *self);
