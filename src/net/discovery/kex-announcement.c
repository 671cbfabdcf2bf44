#include "net/discovery/kex-announcement.h"

#include <glib/gi18n.h>

const char *
kex_discovery_state_explain (KexDiscoveryState state)
{
  if (state == KEX_DISCOVERY_NO_BUS)
    return _ ("Games on this network cannot be found or announced, because the system bus is not "
              "running. Joining by address still works.");
  if (state == KEX_DISCOVERY_NO_DAEMON)
    return _ ("Games on this network cannot be found or announced, because Avahi is not running. "
              "Joining by address still works.");
  if (state == KEX_DISCOVERY_NOT_LISTED)
    return _ ("Friends will not see this party listed, because Avahi’s settings or a firewall keep "
              "it from being announced. "
              "Joining by address still works.");
  return NULL;
}
