#pragma once

#include "net/discovery/kex-announcement.h"

#include <glib-object.h>

/* A party announced on this network. Its host's key never changes; for all else there is
 *
 *   void changed (KexNearbyParty *, gpointer) */
#define KEX_TYPE_NEARBY_PARTY (kex_nearby_party_get_type ())
G_DECLARE_FINAL_TYPE (KexNearbyParty, kex_nearby_party, KEX, NEARBY_PARTY, GObject)

/* Well-formed, with a name that is safe to show, but only a stranger's claim. */
const KexAnnouncement *kex_nearby_party_get_announcement (KexNearbyParty *self);
/* It speaks this version of the protocol. */
gboolean kex_nearby_party_is_compatible (KexNearbyParty *self);
/* For kex_connect_async(), the best first. */
const char *const *kex_nearby_party_get_addresses (KexNearbyParty *self);

/* For the list. Both copy their arguments. */
KexNearbyParty *kex_nearby_party_new (const KexAnnouncement *announcement,
                                      const char *const *addresses);
void kex_nearby_party_update (KexNearbyParty *self, const KexAnnouncement *announcement,
                              const char *const *addresses);
