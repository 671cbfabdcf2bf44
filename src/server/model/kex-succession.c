#include "server/model/kex-succession.h"

GPtrArray *
kex_succession_list (JsonObject *party)
{
  JsonArray *keepers = kex_message_get_array (party, "keepers");
  const char *host = kex_message_get_string (party, "host", "");
  GPtrArray *list = g_ptr_array_new ();
  int able = 0;

  for (guint i = 0; i < kex_array_get_length (keepers); i++)
    {
      JsonObject *keeper = kex_array_get_object (keepers, i);

      if (kex_message_get_bool (keeper, "willing", FALSE)
          && !g_str_equal (kex_message_get_string (keeper, "key", ""), host))
        g_ptr_array_insert (list, kex_features_cover (keeper, party) ? able++ : -1, keeper);
    }
  return list;
}

static void
add_addresses (JsonArray *hosts, JsonObject *keeper)
{
  JsonArray *addresses = kex_message_get_array (keeper, "addresses");
  const guint port = kex_read_count (keeper, "port");

  for (guint i = 0; port != 0 && i < kex_array_get_length (addresses); i++)
    {
      const char *address = kex_array_get_string (addresses, i, "");
      g_autofree char *host = strchr (address, ':') != NULL
                                  ? g_strdup_printf ("[%s]:%u", address, port)
                                  : g_strdup_printf ("%s:%u", address, port);

      /* A link-local address needs an interface, which a browser cannot name. */
      if (!g_str_has_prefix (address, "fe80:"))
        json_array_add_string_element (hosts, host);
    }
}

JsonObject *
kex_succession_dup_hosts (JsonObject *party)
{
  g_autoptr (GPtrArray) successors = kex_succession_list (party);
  JsonObject *message = kex_message_new ("hosts");
  JsonArray *hosts = json_array_new ();

  for (guint i = 0; i < successors->len; i++)
    if (kex_read_features (successors->pdata[i]) & KEX_FEATURE_BROWSERS)
      add_addresses (hosts, successors->pdata[i]);
  json_object_set_array_member (message, "hosts", hosts);
  return message;
}
