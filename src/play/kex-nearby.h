#pragma once

#include "play/kex-nearby-party.h"
#include "play/kex-profile.h"

/* The parties on this network, but for this computer's own: a live GListModel of KexNearbyParty.
 * Read-only property "problem". */
#define KEX_TYPE_NEARBY (kex_nearby_get_type ())
G_DECLARE_FINAL_TYPE (KexNearby, kex_nearby, KEX, NEARBY, GObject)

KexNearby *kex_nearby_new (KexProfile *profile);

/* A translated sentence for a banner, on why nothing can be listed; NULL while discovery works. */
const char *kex_nearby_get_problem (KexNearby *self);
