#pragma once

#include "library/kex-profile.h"
#include "net/discovery/kex-nearby-list.h"

#define kex_nearby_list_new(profile) kex_nearby_list_new (kex_profile_get_key (profile))
