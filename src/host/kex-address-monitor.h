#pragma once

#include <glib-object.h>

/* Emits "changed" when this computer may have gained or lost an address. GNetworkMonitor watches
 * routes instead, and waits for NetworkManager or the portal when it starts. */
#define KEX_TYPE_ADDRESS_MONITOR (kex_address_monitor_get_type ())
G_DECLARE_FINAL_TYPE (KexAddressMonitor, kex_address_monitor, KEX, ADDRESS_MONITOR, GObject)

KexAddressMonitor *kex_address_monitor_get_default (void);
