#pragma once

#include "library/kex-profile.h"
#include "session/kex-nearby-party.h"

/* The parties on this network, but for this computer's own: a live GListModel of KexNearbyParty.
 * Read-only property "problem". */
#define KEX_TYPE_NEARBY_LIST (kex_nearby_list_get_type ())
G_DECLARE_FINAL_TYPE (KexNearbyList, kex_nearby_list, KEX, NEARBY_LIST, GObject)

KexNearbyList *kex_nearby_list_new (KexProfile *profile);

/* A translated sentence for a banner, on why nothing can be listed; NULL while discovery works. */
const char *kex_nearby_list_get_problem (KexNearbyList *self);
