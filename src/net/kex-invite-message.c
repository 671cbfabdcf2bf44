#include "net/kex-invite-message.h"

#include "core/kex-limits.h"
#include "core/kex-link.h"
#include "net/kex-party-code.h"

#include <glib/gi18n.h>

/* Marks the password's line, whatever the host's language calls it. */
#define KEY_SIGN "🔑"

char *
kex_invite_message_new_password (void)
{
  g_autofree char *a = kex_party_code_new ();
  g_autofree char *b = kex_party_code_new ();
  g_autofree char *capitals = g_strdup_printf ("%.4s-%.4s-%.4s-%.4s", a, a + 4, b, b + 4);

  return g_ascii_strdown (capitals, -1);
}

static void
add_browser_link (GString *message, const char *invite_link, const char *code)
{
  g_autoptr (KexAddress) address = kex_address_parse (invite_link, NULL);
  g_autofree char *link = kex_party_code_format_link (code, address->host, address->port);

  g_string_append_printf (message, _ ("Without Kex, in a browser: %s"), link);
  g_string_append_c (message, '\n');
}

char *
kex_invite_message_format (const char *party_name, const char *const *links, const char *code,
                           const char *password)
{
  GString *message;

  g_return_val_if_fail (party_name != NULL && links != NULL && *links != NULL, NULL);
  g_return_val_if_fail (password != NULL, NULL);

  message = g_string_new (NULL);
  /* Translators: %s is the name of a party. Links and a password follow. */
  g_string_printf (message, _ ("Join “%s”! Paste this message into Kex, or open its link."),
                   party_name);
  g_string_append_c (message, '\n');
  for (const char *const *link = links; *link != NULL; link++)
    g_string_append_printf (message, "%s\n", *link);
  if (code != NULL)
    add_browser_link (message, *links, code);
  g_string_append_printf (message, KEY_SIGN " %s: %s", _ ("Password"), password);
  return g_string_free (message, FALSE);
}

GStrv
kex_invite_message_dup_addresses (const char *text, const KexAddress *first)
{
  GPtrArray *addresses;
  const char *link = text;

  g_return_val_if_fail (text != NULL && first != NULL, NULL);

  addresses = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_ptr_array_add (addresses, kex_address_format (first->host, first->port));
  for (guint i = 0; i < KEX_MAX_HOST_ADDRESSES && (link = strstr (link, KEX_LINK_SCHEME)) != NULL;
       i++, link++)
    {
      g_autoptr (KexAddress) next = first->key != NULL ? kex_address_parse (link, NULL) : NULL;
      g_autofree char *address = next != NULL ? kex_address_format (next->host, next->port) : NULL;

      if (next != NULL && g_strcmp0 (next->key, first->key) == 0
          && !g_ptr_array_find_with_equal_func (addresses, address, g_str_equal, NULL))
        g_ptr_array_add (addresses, g_steal_pointer (&address));
    }
  return (GStrv) g_ptr_array_free (addresses, FALSE);
}

char *
kex_invite_message_dup_password (const char *text)
{
  const char *found;

  g_return_val_if_fail (text != NULL, NULL);

  /* From the link on, since the party's name may have the sign too. */
  found = strstr (text, KEX_LINK_SCHEME);
  found = found != NULL ? strstr (found, KEY_SIGN) : NULL;
  found = found != NULL ? strstr (found, ": ") : NULL;
  return found != NULL ? g_strndup (found + 2, strcspn (found + 2, "\r\n")) : NULL;
}
