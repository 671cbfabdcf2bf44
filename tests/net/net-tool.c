/* Runs the network layer on a test host, and prints what happens as lines of JSON:
 *
 *   net-tool browse              the state and the whole list, after every change
 *   net-tool connect ADDRESS...  the outcome, and then why the connection ended
 *   net-tool addresses           this computer's own */

#include "net/discovery/kex-nearby-list.h"
#include "net/kex-address.h"
#include "net/kex-connector.h"

#include <locale.h>
#include <stdlib.h>

static gboolean done;

static void
print (JsonObject *event)
{
  g_autoptr (GBytes) line = kex_message_encode (event);

  g_print ("%.*s", (int) g_bytes_get_size (line), (const char *) g_bytes_get_data (line, NULL));
}

static void
print_text (const char *type, const char *text)
{
  g_autoptr (JsonObject) event = kex_message_new (type);

  json_object_set_string_member (event, "text", text);
  print (event);
}

static JsonObject *
describe (KexNearbyParty *nearby)
{
  const KexAnnouncement *announcement = kex_nearby_party_get_announcement (nearby);
  g_autofree char *addresses = g_strjoinv (" ", (GStrv) kex_nearby_party_get_addresses (nearby));
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", announcement->name);
  json_object_set_string_member (object, "key", announcement->key);
  json_object_set_string_member (object, "party", announcement->party_id);
  json_object_set_int_member (object, "players", announcement->players);
  json_object_set_int_member (object, "free", announcement->free_seats);
  json_object_set_boolean_member (object, "password", announcement->needs_password);
  json_object_set_string_member (object, "addresses", addresses);
  return object;
}

static void
print_list (KexNearbyList *discovery)
{
  const char *trouble = kex_nearby_list_get_problem (discovery);
  g_autoptr (JsonObject) event = kex_message_new ("list");
  JsonArray *hosts = json_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (discovery)); i++)
    {
      g_autoptr (KexNearbyParty) nearby = g_list_model_get_item (G_LIST_MODEL (discovery), i);

      json_array_add_object_element (hosts, describe (nearby));
    }
  json_object_set_array_member (event, "hosts", hosts);
  json_object_set_string_member (event, "trouble", trouble != NULL ? trouble : "");
  print (event);
}

static void
on_items_changed (KexNearbyList *discovery, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (KexNearbyParty) nearby = g_list_model_get_item (G_LIST_MODEL (discovery), i);

      g_signal_connect_swapped (nearby, "changed", G_CALLBACK (print_list), discovery);
    }
  print_list (discovery);
}

static void
on_closed (KexChannel *channel, const GError *error)
{
  print_text ("closed", error->message);
  g_object_unref (channel);
  done = TRUE;
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  KexChannel *channel = kex_connect_finish (result, &error);

  if (channel == NULL)
    {
      print_text ("failed", error->message);
      done = TRUE;
      return;
    }
  print_text ("connected", kex_channel_get_peer_key (channel));
  g_signal_connect (channel, "closed", G_CALLBACK (on_closed), NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (KexIdentity) identity = kex_identity_new (NULL);
  g_autoptr (KexNearbyList) discovery = NULL;

  setlocale (LC_ALL, "");
  if (g_strcmp0 (argv[1], "browse") == 0)
    {
      discovery = kex_nearby_list_new (NULL);
      g_signal_connect (discovery, "notify::problem", G_CALLBACK (print_list), NULL);
      g_signal_connect (discovery, "items-changed", G_CALLBACK (on_items_changed), NULL);
    }
  else if (g_strcmp0 (argv[1], "connect") == 0)
    kex_connect_async (identity, (const char *const *) argv + 2, NULL, NULL, on_connected, NULL);
  else
    {
      g_auto (GStrv) addresses = kex_address_list_own ();
      g_autofree char *text = g_strjoinv (" ", addresses);

      print_text ("addresses", text);
      done = TRUE;
    }

  while (!done)
    g_main_context_iteration (NULL, TRUE);
  return EXIT_SUCCESS;
}
