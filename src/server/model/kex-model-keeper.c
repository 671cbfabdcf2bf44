#include "server/model/kex-model-keeper.h"

#define MAX_ADDRESSES 8
#define MAX_ADDRESS_BYTES 64
#define MAX_FEATURES 32
#define MAX_FEATURE_BYTES 32

KexModelKeeper *
kex_model_keeper_new (const char *key)
{
  KexModelKeeper *self = g_new0 (KexModelKeeper, 1);

  self->key = g_strdup (key);
  kex_model_keeper_read_offer (self, NULL, NULL);
  return self;
}

void
kex_model_keeper_free (KexModelKeeper *self)
{
  json_object_unref (self->entry);
  g_free (self->key);
  g_free (self);
}

KexModelKeeper *
kex_model_keeper_find (const GPtrArray *keepers, const char *key)
{
  g_return_val_if_fail (keepers != NULL && key != NULL, NULL);

  for (guint i = 0; i < keepers->len; i++)
    if (g_str_equal (((const KexModelKeeper *) keepers->pdata[i])->key, key))
      return keepers->pdata[i];
  return NULL;
}

/* Only numeric addresses are passed on, so that no guest can have the others look up a name. */
static void
add_address (GPtrArray *addresses, const char *address)
{
  if (address != NULL && g_hostname_is_ip_address (address) && strlen (address) < MAX_ADDRESS_BYTES
      && addresses->len < MAX_ADDRESSES
      && !g_ptr_array_find_with_equal_func (addresses, address, g_str_equal, NULL))
    g_ptr_array_add (addresses, (gpointer) address);
}

/* As words, since a newer Kex has some that this one does not know. */
static JsonArray *
list_features (JsonObject *offer)
{
  JsonArray *words = kex_message_get_array (offer, "features");
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < MIN (kex_array_get_length (words), MAX_FEATURES); i++)
    {
      const char *word = kex_array_get_string (words, i, NULL);

      if (word != NULL && strlen (word) < MAX_FEATURE_BYTES)
        json_array_add_string_element (list, word);
    }
  return list;
}

void
kex_model_keeper_read_offer (KexModelKeeper *self, JsonObject *offer, const char *seen_at)
{
  g_return_if_fail (self != NULL);

  g_autoptr (JsonObject) former = self->entry;
  g_autoptr (GPtrArray) addresses = g_ptr_array_new_null_terminated (MAX_ADDRESSES, NULL, TRUE);
  JsonArray *own = kex_message_get_array (offer, "addresses");
  const gboolean names_features = kex_message_get_array (offer, "features") != NULL;
  const guint port = kex_read_count (offer, "port");

  add_address (addresses, seen_at);
  for (guint i = 0; i < kex_array_get_length (own); i++)
    add_address (addresses, kex_array_get_string (own, i, NULL));

  self->reach = kex_reach_judge (seen_at, own);
  self->entry = json_object_new ();
  json_object_set_string_member (self->entry, "key", self->key);
  json_object_set_boolean_member (self->entry, "willing",
                                  kex_message_get_bool (offer, "willing", FALSE));
  json_object_set_int_member (self->entry, "port", port <= G_MAXUINT16 ? port : 0);
  kex_write_strings (self->entry, "addresses", (GStrv) addresses->pdata);
  json_object_set_array_member (self->entry, "features",
                                list_features (names_features ? offer : former));
}
