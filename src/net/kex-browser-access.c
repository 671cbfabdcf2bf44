#include "net/kex-browser-access.h"

#include <gio/gnetworking.h>
#include <ifaddrs.h>

static const guint8 *
get_bytes (const struct sockaddr *address, int family)
{
  return family == AF_INET ? (const guint8 *) &((const struct sockaddr_in *) address)->sin_addr
                           : (const guint8 *) &((const struct sockaddr_in6 *) address)->sin6_addr;
}

static gboolean
is_in_subnet (GInetAddress *address, const struct ifaddrs *entry)
{
  const int family = (int) g_inet_address_get_family (address);
  const guint8 *bytes = g_inet_address_to_bytes (address);
  guint8 difference = 0;

  if (entry->ifa_addr == NULL || entry->ifa_netmask == NULL || entry->ifa_addr->sa_family != family)
    return FALSE;

  for (gsize i = 0; i < g_inet_address_get_native_size (address); i++)
    difference |= (bytes[i] ^ get_bytes (entry->ifa_addr, family)[i])
                  & get_bytes (entry->ifa_netmask, family)[i];
  return difference == 0;
}

gboolean
kex_is_on_own_network (GInetAddress *address)
{
  struct ifaddrs *entries;
  gboolean found = FALSE;

  g_return_val_if_fail (G_IS_INET_ADDRESS (address), FALSE);

  if (g_inet_address_get_is_loopback (address))
    return TRUE;
  if (getifaddrs (&entries) != 0)
    return FALSE;
  for (const struct ifaddrs *entry = entries; entry != NULL && !found; entry = entry->ifa_next)
    found = is_in_subnet (address, entry);
  freeifaddrs (entries);
  return found;
}
