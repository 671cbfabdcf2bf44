#include "failover/kex-contacts.h"

#include "core/kex-limits.h"
#include "net/kex-address.h"
#include "net/kex-identity.h"
#include "net/kex-protocol.h"

#define MAX_CONTACTS (2 * KEX_MAX_KEEPERS)
#define MAX_IP_BYTES 64

typedef struct
{
  char *key;
  GStrv addresses;
} Contact;

struct KexContacts
{
  char *own_key;
  GPtrArray *contacts; /* the longest unheard of first */
};

static void
contact_free (gpointer data)
{
  Contact *contact = data;

  g_free (contact->key);
  g_strfreev (contact->addresses);
  g_free (contact);
}

KexContacts *
kex_contacts_new (const char *own_key)
{
  KexContacts *self = g_new0 (KexContacts, 1);

  self->own_key = g_strdup (own_key);
  self->contacts = g_ptr_array_new_with_free_func (contact_free);
  return self;
}

void
kex_contacts_free (KexContacts *self)
{
  g_ptr_array_unref (self->contacts);
  g_free (self->own_key);
  g_free (self);
}

static Contact *
find (KexContacts *self, const char *key)
{
  for (guint i = 0; i < self->contacts->len; i++)
    if (g_str_equal (kex_contacts_get_key (self, i), key))
      return self->contacts->pdata[i];
  return NULL;
}

static void
add_new_addresses (GPtrArray *all, const char *const *addresses)
{
  for (guint i = 0; addresses != NULL && addresses[i] != NULL; i++)
    if (all->len < KEX_MAX_HOST_ADDRESSES
        && !g_ptr_array_find_with_equal_func (all, addresses[i], g_str_equal, NULL))
      g_ptr_array_add (all, g_strdup (addresses[i]));
}

void
kex_contacts_add (KexContacts *self, const char *key, const char *const *addresses)
{
  GPtrArray *all;
  Contact *contact;

  if (!kex_key_is_valid (key) || g_str_equal (key, self->own_key))
    return;

  all = g_ptr_array_new ();
  add_new_addresses (all, addresses);
  add_new_addresses (all, kex_contacts_get_addresses (self, key));
  g_ptr_array_add (all, NULL);

  contact = g_new0 (Contact, 1);
  contact->key = g_strdup (key);
  contact->addresses = (GStrv) g_ptr_array_free (all, FALSE);
  kex_contacts_remove (self, contact->key);
  if (self->contacts->len >= MAX_CONTACTS)
    g_ptr_array_remove_index (self->contacts, 0);
  g_ptr_array_add (self->contacts, contact);
}

void
kex_contacts_add_keeper (KexContacts *self, JsonObject *keeper, const char *seen_at)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) addresses = NULL;
  JsonArray *hosts = kex_message_get_array (keeper, "addresses");
  const guint port = kex_read_count (keeper, "port");

  /* Half the room at most, so that an address which is known to work is not pushed out. */
  for (guint i = 0; port > 0 && port <= G_MAXUINT16 && i < KEX_MAX_HOST_ADDRESSES / 2; i++)
    {
      const char *host = seen_at != NULL && i == 0
                             ? seen_at
                             : kex_array_get_string (hosts, i - (seen_at != NULL), "");

      if (strlen (host) < MAX_IP_BYTES && g_hostname_is_ip_address (host))
        {
          g_autofree char *address = kex_address_format (host, (guint16) port);

          g_strv_builder_add (builder, address);
        }
    }
  addresses = g_strv_builder_end (builder);
  kex_contacts_add (self, kex_message_get_string (keeper, "key", NULL),
                    (const char *const *) addresses);
}

void
kex_contacts_remove (KexContacts *self, const char *key)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_remove (self->contacts, find (self, key));
}

guint
kex_contacts_get_count (KexContacts *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->contacts->len;
}

const char *
kex_contacts_get_key (KexContacts *self, guint index)
{
  const Contact *contact = self->contacts->pdata[index];

  return contact->key;
}

const char *const *
kex_contacts_get_addresses (KexContacts *self, const char *key)
{
  const Contact *contact = find (self, key);

  return contact != NULL ? (const char *const *) contact->addresses : NULL;
}

JsonArray *
kex_contacts_to_json (KexContacts *self)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < self->contacts->len; i++)
    {
      const Contact *contact = self->contacts->pdata[i];
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "key", contact->key);
      kex_write_strings (object, "addresses", contact->addresses);
      json_array_add_object_element (array, object);
    }
  return array;
}

void
kex_contacts_add_from_json (KexContacts *self, JsonArray *array)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < kex_array_get_length (array); i++)
    {
      JsonObject *object = kex_array_get_object (array, i);
      const char *addresses[KEX_MAX_HOST_ADDRESSES + 1] = { NULL };

      for (guint j = 0; j < KEX_MAX_HOST_ADDRESSES; j++)
        addresses[j] = kex_array_get_string (kex_message_get_array (object, "addresses"), j, NULL);
      kex_contacts_add (self, kex_message_get_string (object, "key", NULL), addresses);
    }
}
