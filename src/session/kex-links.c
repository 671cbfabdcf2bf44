#include "session/kex-links.h"

#include "net/kex-address.h"
#include "net/kex-browser-access.h"
#include "net/kex-party-code.h"

static gboolean
is_hosting (KexNode *node)
{
  return kex_host_get_server (kex_node_get_host (node)) != NULL;
}

static void
add_new (GPtrArray *all, const char *address)
{
  if (address != NULL && !g_ptr_array_find_with_equal_func (all, address, g_str_equal, NULL))
    g_ptr_array_add (all, g_strdup (address));
}

/* The address that led here is likelier to work for a friend than the host's own word. A name stays
 * right when the host moves, and a number does not. */
GStrv
kex_links_dup_addresses (KexNode *node, const char *typed)
{
  g_autoptr (KexAddress) parsed = typed != NULL ? kex_address_parse (typed, NULL) : NULL;
  const char *const *known = NULL;
  GPtrArray *all;

  g_return_val_if_fail (KEX_IS_NODE (node), NULL);

  if (is_hosting (node))
    return g_strdupv ((GStrv) kex_host_get_addresses (kex_node_get_host (node)));

  all = g_ptr_array_new ();
  if (parsed != NULL && !g_hostname_is_ip_address (parsed->host))
    add_new (all, typed);
  add_new (all, kex_node_get_host_address (node));
  if (kex_node_get_host_key (node) != NULL)
    known = kex_contacts_get_addresses (kex_keeper_get_contacts (kex_node_get_keeper (node)),
                                        kex_node_get_host_key (node));
  for (guint i = 0; known != NULL && known[i] != NULL; i++)
    add_new (all, known[i]);
  g_ptr_array_add (all, NULL);
  return (GStrv) g_ptr_array_free (all, FALSE);
}

/* A guest knows only its own network. A link-local address means nothing on another computer. */
static KexAddress *
dup_address_to_share (KexNode *node, const char *typed)
{
  g_auto (GStrv) addresses = kex_links_dup_addresses (node, typed);

  for (guint i = 0; addresses[i] != NULL; i++)
    if (!g_str_has_prefix (addresses[i], "[fe80:"))
      return kex_address_parse (addresses[i], NULL);
  return NULL;
}

/* Takes `link`, which may be NULL. */
static GStrv
list_one (char *link)
{
  return g_memdup2 ((char *[]){ link, NULL }, 2 * sizeof link);
}

GStrv
kex_links_dup_invitations (KexNode *node, const char *typed)
{
  g_autoptr (KexAddress) address = NULL;

  g_return_val_if_fail (KEX_IS_NODE (node), NULL);

  if (is_hosting (node))
    return g_strdupv ((GStrv) kex_host_get_invite_links (kex_node_get_host (node)));

  if (kex_node_get_host_key (node) != NULL)
    address = dup_address_to_share (node, typed);
  return list_one (address != NULL ? kex_address_format_link (address->host, address->port,
                                                              kex_node_get_host_key (node))
                                   : NULL);
}

/* Only a link-local address, with its interface, is no GInetAddress. */
static gboolean
is_host_near (KexNode *node)
{
  const char *text = kex_node_get_host_address (node);
  g_autoptr (KexAddress) parsed = text != NULL ? kex_address_parse (text, NULL) : NULL;
  g_autoptr (GInetAddress) address =
      parsed != NULL ? g_inet_address_new_from_string (parsed->host) : NULL;

  return parsed != NULL && (address == NULL || kex_is_on_own_network (address));
}

GStrv
kex_links_dup_for_browsers (KexNode *node, const char *typed, KexParty *party)
{
  g_autoptr (KexAddress) address = NULL;
  const char *code;

  g_return_val_if_fail (KEX_IS_NODE (node), NULL);

  if (is_hosting (node))
    return g_strdupv ((GStrv) kex_host_get_browser_links (kex_node_get_host (node)));

  code = kex_party_get_code (party);
  if (code != NULL && kex_party_get_public_url (party) != NULL)
    return list_one (g_strconcat (kex_party_get_public_url (party), "#", code, NULL));
  /* A distant host would turn away the phones around this computer. */
  if (code != NULL && is_host_near (node))
    address = dup_address_to_share (node, typed);
  return list_one (address != NULL ? kex_party_code_format_link (code, address->host, address->port)
                                   : NULL);
}
