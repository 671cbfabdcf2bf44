#include "net/kex-address.h"

#include "core/kex-link.h"
#include "core/kex-text.h"
#include "net/kex-identity.h"
#include "net/kex-message.h"

#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#define MAX_TYPED_CHARS 400
#define MAX_HOST_BYTES 253
#define NAME_CHARS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_."

static gboolean
refuse (GError **error, const char *sentence)
{
  g_set_error_literal (error, KEX_NET_ERROR, KEX_NET_ERROR_BAD_ADDRESS, sentence);
  return FALSE;
}

static gboolean
consists_of (const char *text, const char *characters)
{
  return *text != '\0' && text[strspn (text, characters)] == '\0';
}

/* Sheds what pasting brings along: quotes, brackets, wide forms and stray spaces. A space between
 * two words stays, since "10.0.0.1 23" must not quietly become another address. */
static char *
dup_tidy (const char *text)
{
  g_autofree char *clean = kex_text_dup_clean (text, MAX_TYPED_CHARS);
  g_autofree char *normal = g_utf8_normalize (clean, -1, G_NORMALIZE_NFKC);
  GString *tidy = g_string_new (NULL);
  gboolean in_key = FALSE;

  for (const char *p = normal; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);
      const gboolean parts_words = c == ' ' && !in_key && tidy->len > 0
                                   && !g_ascii_ispunct (tidy->str[tidy->len - 1])
                                   && g_unichar_isalnum (g_utf8_get_char (p + 1));

      in_key |= c == '#';
      if (parts_words || g_utf8_strchr (" <>()\"'`“”„‘’«»", -1, c) == NULL)
        g_string_append_unichar (tidy, c);
    }
  while (tidy->len > 0 && strchr (".,;!", tidy->str[tidy->len - 1]) != NULL)
    g_string_truncate (tidy, tidy->len - 1);
  return g_string_free (tidy, FALSE);
}

/* Ends `text` at the first `separator`, and returns what followed it, if there was one. */
static char *
split_off (char *text, char separator)
{
  char *found = strchr (text, separator);

  if (found == NULL)
    return NULL;
  *found = '\0';
  return found + 1;
}

static gboolean
is_ipv6 (const char *host)
{
  g_autofree char *bare = g_strdup (host);
  const char *interface = split_off (bare, '%');

  return strchr (bare, ':') != NULL && g_hostname_is_ip_address (bare)
         && (interface == NULL || consists_of (interface, NAME_CHARS));
}

static gboolean
is_name_or_ipv4 (const char *host)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);
  g_autofree char *ascii = g_hostname_to_ascii (host);

  if (consists_of (host, G_CSET_DIGITS "."))
    return address != NULL;
  return ascii != NULL && consists_of (ascii, NAME_CHARS) && strlen (ascii) <= MAX_HOST_BYTES
         && ascii[0] != '.' && strstr (ascii, "..") == NULL;
}

static gboolean
read_key (KexAddress *self, const char *text, GError **error)
{
  if (text == NULL)
    return TRUE;
  self->key = g_ascii_strdown (text, -1);
  return kex_key_is_valid (self->key)
         || refuse (error, _ ("This invite link is incomplete. Copy the whole of it again."));
}

static gboolean
read_port (KexAddress *self, const char *text, GError **error)
{
  guint64 port = KEX_DEFAULT_PORT;

  if (text != NULL && *text != '\0'
      && !g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT16, &port, NULL))
    return refuse (error, _ ("The port after the colon must be a number from 1 to 65535."));
  self->port = (guint16) port;
  return TRUE;
}

static gboolean
read_host_and_port (KexAddress *self, char *host, GError **error)
{
  g_autofree char *name = NULL;
  const char *port = NULL;
  gboolean valid;

  if (*host == '[')
    {
      const char *rest = split_off (++host, ']');

      valid = rest != NULL && (*rest == '\0' || *rest == ':') && is_ipv6 (host);
      port = valid && *rest == ':' ? rest + 1 : NULL;
    }
  else if (strchr (host, ':') != strrchr (host, ':'))
    valid = is_ipv6 (host);
  else
    {
      port = split_off (host, ':');
      host = name = g_uri_unescape_string (host, NULL);
      valid = name != NULL && g_utf8_validate (name, -1, NULL) && is_name_or_ipv4 (name);
    }

  if (!valid)
    return refuse (error, _ ("This is not a computer’s name, an IP address or an invite link."));
  self->host = strchr (host, '%') != NULL ? g_strdup (host) : g_ascii_strdown (host, -1);
  return read_port (self, port, error);
}

KexAddress *
kex_address_parse (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autoptr (KexAddress) self = g_new0 (KexAddress, 1);
  g_autofree char *link = kex_link_find (text);
  g_autofree char *tidy = dup_tidy (link != NULL ? link : text);
  char *host = tidy;
  const char *key = split_off (tidy, '#');

  if (g_ascii_strncasecmp (host, KEX_LINK_SCHEME, strlen (KEX_LINK_SCHEME)) == 0)
    host += strlen (KEX_LINK_SCHEME);
  if (g_str_has_suffix (host, "/"))
    host[strlen (host) - 1] = '\0';

  if (*host == '\0')
    refuse (error, _ ("Enter a computer’s name, an IP address or an invite link."));
  else if (strstr (host, "://") != NULL)
    refuse (error, _ ("An invite link begins with “kex://”."));
  else if (read_host_and_port (self, host, error) && read_key (self, key, error))
    return g_steal_pointer (&self);
  return NULL;
}

void
kex_address_free (KexAddress *self)
{
  g_free (self->host);
  g_free (self->key);
  g_free (self);
}

char *
kex_address_format (const char *host, guint16 port)
{
  g_return_val_if_fail (host != NULL, NULL);

  return strchr (host, ':') != NULL ? g_strdup_printf ("[%s]:%u", host, port)
                                    : g_strdup_printf ("%s:%u", host, port);
}

char *
kex_address_format_link (const char *host, guint16 port, const char *key)
{
  g_return_val_if_fail (host != NULL, NULL);

  g_autofree char *address = kex_address_format (host, port);

  return g_strconcat (KEX_LINK_SCHEME, address, "#", key, NULL);
}

static gboolean
is_within (GInetAddress *address, const char *range)
{
  g_autoptr (GInetAddressMask) mask = g_inet_address_mask_new_from_string (range, NULL);

  return g_inet_address_mask_matches (mask, address);
}

gboolean
kex_address_is_public (const char *text)
{
  /* 100.64.0.0/10 and 192.0.0.0/24 are what providers put behind their own NAT. */
  static const char *const reserved[] = { "0.0.0.0/8",    "10.0.0.0/8",     "100.64.0.0/10",
                                          "127.0.0.0/8",  "169.254.0.0/16", "172.16.0.0/12",
                                          "192.0.0.0/24", "192.168.0.0/16", "224.0.0.0/3" };
  g_autoptr (GInetAddress) address = NULL;

  g_return_val_if_fail (text != NULL, FALSE);

  address = g_inet_address_new_from_string (text);
  if (address == NULL)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (reserved); i++)
    if (is_within (address, reserved[i]))
      return FALSE;
  return is_within (address, "0.0.0.0/0") || is_within (address, "2000::/3");
}

/* NULL for an address that no other computer could use as it stands. */
static char *
dup_reachable (const struct ifaddrs *entry)
{
  const int family = entry->ifa_addr != NULL ? entry->ifa_addr->sa_family : AF_UNSPEC;
  g_autoptr (GSocketAddress) native = NULL;
  GInetAddress *address;

  if ((family != AF_INET && family != AF_INET6) || (entry->ifa_flags & IFF_RUNNING) == 0)
    return NULL;

  native = g_socket_address_new_from_native (entry->ifa_addr, family == AF_INET
                                                                  ? sizeof (struct sockaddr_in)
                                                                  : sizeof (struct sockaddr_in6));
  address = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (native));
  if (g_inet_address_get_is_loopback (address)
      || (family == AF_INET6 && g_inet_address_get_is_link_local (address)))
    return NULL;
  return g_inet_address_to_string (address);
}

static gboolean
is_container_bridge (const struct ifaddrs *entry)
{
  static const char *const names[] = { "docker", "virbr",  "br-",   "lxc",
                                       "lxd",    "podman", "vmnet", "vboxnet" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_has_prefix (entry->ifa_name, names[i]))
      return TRUE;
  return FALSE;
}

/* Tunnels and the bridges of containers come last, and IPv4, being easier to type, first. */
static guint
rank_interface (const struct ifaddrs *entry)
{
  const gboolean is_virtual =
      (entry->ifa_flags & IFF_POINTOPOINT) != 0 || is_container_bridge (entry);

  return (is_virtual ? 2 : 0) + (entry->ifa_addr->sa_family == AF_INET6 ? 1 : 0);
}

static GStrv
list_own (gboolean one_per_network)
{
  GPtrArray *addresses = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  struct ifaddrs *entries;

  if (getifaddrs (&entries) == 0)
    {
      for (guint rank = 0; rank < 4; rank++)
        for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next)
          {
            g_autofree char *address = dup_reachable (entry);

            if (address == NULL || rank_interface (entry) != rank)
              continue;
            if ((g_hash_table_add (seen, entry->ifa_name) && !is_container_bridge (entry))
                || !one_per_network || addresses->len == 0)
              g_ptr_array_add (addresses, g_steal_pointer (&address));
          }
      freeifaddrs (entries);
    }

  if (addresses->len == 0)
    g_ptr_array_add (addresses, g_strdup ("127.0.0.1"));
  g_ptr_array_add (addresses, NULL);
  return (GStrv) g_ptr_array_free (addresses, FALSE);
}

GStrv
kex_address_list_own (void)
{
  return list_own (FALSE);
}

GStrv
kex_address_list_networks (void)
{
  return list_own (TRUE);
}
