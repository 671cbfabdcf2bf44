#include "server/model/kex-succession.h"

#include "net/kex-address.h"

typedef struct
{
  const GPtrArray *keepers;
  JsonObject *party;
} Party;

/* The host counts too: its player may want to come back. */
static guint
count_cut_off (const GPtrArray *keepers, const KexModelKeeper *candidate)
{
  guint count = 0;

  for (guint i = 0; i < keepers->len; i++)
    count += !kex_reach_can_dial (&((const KexModelKeeper *) keepers->pdata[i])->reach,
                                  &candidate->reach);
  return count;
}

/* Those with the party's features come first, since the first release claims the party in the order
 * of the list, and knows nothing of features. Among equals, so do those whom more can reach. */
static int
compare_claims (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const KexModelKeeper *x = *(const KexModelKeeper *const *) a,
                       *y = *(const KexModelKeeper *const *) b;
  const Party *party = user_data;
  const int by_features =
      kex_features_cover (y->entry, party->party) - kex_features_cover (x->entry, party->party);

  return by_features != 0
             ? by_features
             : (int) count_cut_off (party->keepers, x) - (int) count_cut_off (party->keepers, y);
}

JsonArray *
kex_succession_list (const GPtrArray *keepers, JsonObject *party)
{
  g_return_val_if_fail (keepers != NULL && party != NULL, NULL);

  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < keepers->len; i++)
    if (!((const KexModelKeeper *) keepers->pdata[i])->unlisted)
      g_ptr_array_add (sorted, keepers->pdata[i]);
  g_ptr_array_sort_with_data (sorted, compare_claims, &(Party){ keepers, party });
  for (guint i = 0; i < sorted->len; i++)
    json_array_add_object_element (
        list, json_object_ref (((const KexModelKeeper *) sorted->pdata[i])->entry));
  return list;
}

static gboolean
would_take_over (JsonObject *entry, JsonObject *party)
{
  return kex_message_get_bool (entry, "willing", FALSE)
         && !g_str_equal (kex_message_get_string (entry, "key", ""),
                          kex_message_get_string (party, "host", ""));
}

const KexModelKeeper *
kex_succession_choose (const GPtrArray *keepers, JsonObject *party)
{
  g_return_val_if_fail (keepers != NULL && party != NULL, NULL);

  JsonArray *list = kex_message_get_array (party, "keepers");
  const char *deputy = kex_message_get_string (party, "deputy", NULL);
  const KexModelKeeper *best = NULL;
  guint fewest = (keepers->len + 1) / 2;

  for (guint i = 0; i < kex_array_get_length (list); i++)
    {
      JsonObject *entry = kex_array_get_object (list, i);
      const KexModelKeeper *keeper =
          kex_model_keeper_find (keepers, kex_message_get_string (entry, "key", ""));

      /* A deputy that missed the handover would take over beside any other successor. */
      if (would_take_over (entry, party) && keeper->strike_at == 0
          && (deputy == NULL || g_str_equal (deputy, keeper->key))
          && count_cut_off (keepers, keeper) < fewest)
        {
          best = keeper;
          fewest = count_cut_off (keepers, keeper);
        }
    }
  return best;
}

static void
add_addresses (JsonArray *hosts, JsonObject *entry)
{
  JsonArray *addresses = kex_message_get_array (entry, "addresses");
  const guint16 port = (guint16) kex_read_count (entry, "port");

  for (guint i = 0; port != 0 && i < kex_array_get_length (addresses); i++)
    {
      const char *address = kex_array_get_string (addresses, i, "");
      g_autofree char *host = kex_address_format (address, port);

      /* A link-local address needs an interface, which a browser cannot name. */
      if (!g_str_has_prefix (address, "fe80:"))
        json_array_add_string_element (hosts, host);
    }
}

JsonObject *
kex_succession_dup_hosts (JsonObject *party)
{
  JsonArray *list = kex_message_get_array (party, "keepers");
  JsonObject *message = kex_message_new ("hosts");
  JsonArray *hosts = json_array_new ();

  for (guint i = 0; i < kex_array_get_length (list); i++)
    {
      JsonObject *entry = kex_array_get_object (list, i);

      if (would_take_over (entry, party) && (kex_read_features (entry) & KEX_FEATURE_BROWSERS))
        add_addresses (hosts, entry);
    }
  json_object_set_array_member (message, "hosts", hosts);
  return message;
}
