#pragma once

#include <gio/gio.h>

/* Which browsers a host serves. */
typedef enum
{
  KEX_BROWSERS_NONE,
  KEX_BROWSERS_LOCAL, /* from this computer's own networks, or through a trusted proxy */
  KEX_BROWSERS_ANY,
} KexBrowserAccess;

/* Whether `address` is on loopback, or in the subnet of one of this computer's interfaces. */
gboolean kex_is_on_own_network (GInetAddress *address);
