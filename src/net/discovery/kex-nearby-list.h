#pragma once

#include "net/discovery/kex-nearby-party.h"

#include <gio/gio.h>

/* A GListModel of KexNearbyParty: the live hosts on the local network, each key once. It starts by
 * itself whenever Avahi does. A change to a listed party emits its own `changed`, and no
 * `items-changed`. Read-only property "problem". */
#define KEX_TYPE_NEARBY_LIST (kex_nearby_list_get_type ())
G_DECLARE_FINAL_TYPE (KexNearbyList, kex_nearby_list, KEX, NEARBY_LIST, GObject)

/* The party that `own_key` hosts is left out; it may be NULL. */
KexNearbyList *kex_nearby_list_new (const char *own_key);

/* A translated sentence for a banner, on why nothing can be listed; NULL while discovery works. */
const char *kex_nearby_list_get_problem (KexNearbyList *self);
/* The party whose host announces this key, or NULL. `self` may be NULL. */
KexNearbyParty *kex_nearby_list_find (KexNearbyList *self, const char *key);
