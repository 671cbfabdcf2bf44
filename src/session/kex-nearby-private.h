#pragma once

#include "net/discovery/kex-nearby.h"
#include "session/kex-nearby-list.h"

KexNearbyParty *kex_nearby_party_new (KexNearby *found);
KexNearby *kex_nearby_party_get_found (KexNearbyParty *self);

/* The host that announces itself with this key, or NULL. `self` may be NULL. */
KexNearby *kex_nearby_list_find (KexNearbyList *self, const char *key);
