#include "net/kex-reach.h"

#include "net/kex-browser-access.h"

static gboolean
is_ipv4 (GInetAddress *address)
{
  return g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4;
}

static gboolean
is_private (GInetAddress *address)
{
  const gboolean is_unique_local =
      !is_ipv4 (address) && (g_inet_address_to_bytes (address)[0] & 0xfe) == 0xfc;

  return is_unique_local || g_inet_address_get_is_site_local (address)
         || g_inet_address_get_is_link_local (address);
}

static gboolean
is_translated (const char *seen, JsonArray *own)
{
  for (guint i = 0; i < kex_array_get_length (own); i++)
    if (g_str_equal (kex_array_get_string (own, i, ""), seen))
      return FALSE;
  return kex_array_get_length (own) > 0;
}

KexReach
kex_reach_judge (const char *seen, JsonArray *own)
{
  g_autoptr (GInetAddress) address = seen != NULL ? g_inet_address_new_from_string (seen) : NULL;
  KexReach reach = { 0 };

  if (address == NULL || g_inet_address_get_is_loopback (address))
    return reach;

  g_strlcpy (reach.address, seen, sizeof reach.address);
  reach.outside = !is_private (address) && !kex_is_on_own_network (address);
  /* IPv6 has no NAT to show the router, whose firewall is there all the same. */
  reach.hidden = is_ipv4 (address) ? is_translated (seen, own) : reach.outside;
  return reach;
}

gboolean
kex_reach_can_dial (const KexReach *from, const KexReach *to)
{
  g_return_val_if_fail (from != NULL && to != NULL, FALSE);

  if (to->hidden)
    return g_str_equal (from->address, to->address);
  return to->outside || !from->outside;
}
