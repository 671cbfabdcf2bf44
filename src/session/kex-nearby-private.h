#pragma once

#include "session/kex-nearby-list.h"

typedef KexNearbyParty KexNearby;
#define kex_nearby_party_get_found(party) (party)
#define kex_nearby_party_get_name(party) (kex_nearby_party_get_announcement (party)->name)
#define kex_nearby_get_addresses kex_nearby_party_get_addresses
#define kex_nearby_get_announcement kex_nearby_party_get_announcement
