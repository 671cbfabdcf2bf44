#include "net/discovery/kex-txt.h"

#include "core/kex-limits.h"
#include "core/kex-text.h"
#include "net/kex-identity.h"
#include "net/kex-message.h"

/* A TXT string holds 255 bytes, its key included. */
#define MAX_NAME_BYTES 240
#define MAX_ID_BYTES 64
#define ID_CHARS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-"

AvahiStringList *
kex_txt_encode (const KexAnnouncement *announcement)
{
  g_autofree char *name = kex_text_dup_cut (announcement->name, MAX_NAME_BYTES);
  AvahiStringList *txt = avahi_string_list_add_printf (NULL, "v=%d", KEX_PROTOCOL_VERSION);

  txt = avahi_string_list_add_printf (txt, "id=%.*s", MAX_ID_BYTES, announcement->party_id);
  txt = avahi_string_list_add_printf (txt, "epoch=%u", announcement->epoch);
  txt = avahi_string_list_add_pair (txt, "key", announcement->key);
  txt = avahi_string_list_add_printf (txt, "players=%u", announcement->players);
  txt = avahi_string_list_add_printf (txt, "free=%u", announcement->free_seats);
  txt = avahi_string_list_add_pair (txt, "password", announcement->needs_password ? "1" : "0");
  return avahi_string_list_add_pair (txt, "name", name);
}

/* Empty if there is none. */
static char *
dup_value (AvahiStringList *txt, const char *key)
{
  const gsize length = strlen (key);

  for (; txt != NULL; txt = avahi_string_list_get_next (txt))
    {
      const char *text = (const char *) avahi_string_list_get_text (txt);
      const gsize size = avahi_string_list_get_size (txt);

      if (size > length && text[length] == '=' && g_ascii_strncasecmp (text, key, length) == 0)
        return g_strndup (text + length + 1, size - length - 1);
    }
  return g_strdup ("");
}

/* 0 for anything but a number up to `max`. */
static guint
get_number (AvahiStringList *txt, const char *key, guint max)
{
  g_autofree char *text = dup_value (txt, key);
  guint64 number;

  return g_ascii_string_to_unsigned (text, 10, 0, max, &number, NULL) ? (guint) number : 0;
}

KexAnnouncement *
kex_txt_decode (AvahiStringList *txt, const char *service_name, guint16 port)
{
  g_autofree char *key = dup_value (txt, "key");
  g_autofree char *id = dup_value (txt, "id");
  g_autofree char *full_name = dup_value (txt, "name");
  g_autofree char *name =
      kex_text_dup_clean (*full_name != '\0' ? full_name : service_name, KEX_MAX_PARTY_NAME_CHARS);
  const KexAnnouncement announcement = {
    .name = name,
    .party_id = id,
    .key = key,
    .epoch = get_number (txt, "epoch", G_MAXINT32),
    .players = get_number (txt, "players", KEX_MAX_PLAYERS),
    .free_seats = get_number (txt, "free", KEX_MAX_TABLES * KEX_MAX_SEATS),
    .protocol = get_number (txt, "v", G_MAXINT32),
    .port = port,
    .needs_password = get_number (txt, "password", 1) == 1,
  };

  if (!kex_key_is_valid (key) || announcement.protocol == 0 || port == 0 || *name == '\0'
      || strlen (id) > MAX_ID_BYTES || id[strspn (id, ID_CHARS)] != '\0')
    return NULL;
  return kex_announcement_copy (&announcement);
}
