#include "net/kex-invitation.h"

#include "net/kex-party-code.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* Marks the password's line, whatever the host's language calls it. */
#define KEY_SIGN "🔑"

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

char *
kex_invitation_new_password (void)
{
  g_autofree char *a = kex_party_code_new ();
  g_autofree char *b = kex_party_code_new ();
  g_autofree char *capitals = g_strdup_printf ("%.4s-%.4s-%.4s-%.4s", a, a + 4, b, b + 4);

  return g_ascii_strdown (capitals, -1);
}

char *
kex_invitation_format (const char *party_name, const char *const *links, const char *password)
{
  g_autofree char *greeting = NULL;
  g_autofree char *lines = NULL;

  g_return_val_if_fail (party_name != NULL && links != NULL && password != NULL, NULL);

  /* Translators: %s is the name of a party. Links and a password follow. */
  greeting =
      g_strdup_printf (_ ("Join “%s”! Paste this message into Kex, or open its link."), party_name);
  lines = g_strjoinv ("\n", (GStrv) links);
  return g_strdup_printf ("%s\n%s\n" KEY_SIGN " %s: %s", greeting, lines, _ ("Password"), password);
}

char *
kex_invitation_dup_password (const char *text)
{
  const char *found;

  g_return_val_if_fail (text != NULL, NULL);

  /* From the link on, since the party's name may have the sign too. */
  found = strstr (text, "kex://");
  found = found != NULL ? strstr (found, KEY_SIGN) : NULL;
  found = found != NULL ? strstr (found, ": ") : NULL;
  return found != NULL ? g_strndup (found + 2, strcspn (found + 2, "\r\n")) : NULL;
}
