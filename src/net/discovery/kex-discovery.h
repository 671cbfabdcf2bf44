#pragma once

#include "net/discovery/kex-nearby.h"

#include <gio/gio.h>

/* A GListModel of KexNearby: the live hosts on the local network, this computer's own included,
 * each key once. It starts by itself whenever Avahi does.
 *
 *   void state-changed (KexDiscovery *, gpointer)
 *
 * A change to a listed host emits its own `changed`, and no `items-changed`. */
#define KEX_TYPE_DISCOVERY (kex_discovery_get_type ())
G_DECLARE_FINAL_TYPE (KexDiscovery, kex_discovery, KEX, DISCOVERY, GObject)

KexDiscovery *kex_discovery_new (void);
KexDiscoveryState kex_discovery_get_state (KexDiscovery *self);
