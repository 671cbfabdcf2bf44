#pragma once

#include "net/kex-nearby.h"

#include <gio/gio.h>

/* A GListModel of KexNearby: the live hosts on the local network, this computer's own included,
 * each key once. It starts by itself whenever Avahi does.
 *
 *   void state-changed (KexBrowser *, gpointer)
 *
 * A change to a listed host emits its own `changed`, and no `items-changed`. */
#define KEX_TYPE_BROWSER (kex_browser_get_type ())
G_DECLARE_FINAL_TYPE (KexBrowser, kex_browser, KEX, BROWSER, GObject)

KexBrowser *kex_browser_new (void);
KexDiscoveryState kex_browser_get_state (KexBrowser *self);
