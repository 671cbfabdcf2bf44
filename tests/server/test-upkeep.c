/* What a server needs to be left running, and to be opened to the internet. */

#include "core/kex-limits.h"
#include "visitor.h"

#define DAY_SECONDS (24 * 3600)

static KexServer *
new_dedicated (JsonObject *documents)
{
  KexServerConfig config = config_for ('a');

  config.dedicated = TRUE;
  return documents != NULL ? kex_server_new_from_documents (&config, documents, 0, NULL)
                           : kex_server_new (&config);
}

/* Starts the server again as if so many days had passed, and lets it run for over an hour. */
static void
restart_later (JsonObject *documents, guint days, gboolean with_visit)
{
  JsonObject *table = kex_message_get_object (documents, "table-1");
  g_autoptr (KexServer) server = NULL;

  g_assert_cmpint (int_of (table, "abandoned"), >, 0);
  json_object_set_int_member (table, "abandoned",
                              int_of (table, "abandoned") - (gint64) days * DAY_SECONDS);
  server = new_dedicated (documents);
  keep_documents (server, documents);
  if (with_visit)
    visitor_free (visitor_join (server, 'b', "Bob"));
  virtual_clock_advance (3700 * 1000);
}

static void
test_abandoned_match (void)
{
  g_autoptr (JsonObject) documents = json_object_new ();
  KexServer *server = new_dedicated (NULL);
  Visitor *bob, *cy;

  keep_documents (server, documents);
  bob = visitor_join (server, 'b', "Bob");
  cy = visitor_join (server, 'c', "Cy");
  start_match ("'game':'kex'", bob, cy, NULL);
  visitor_free (bob);
  virtual_clock_advance (2 * KEX_ABSENCE_SECONDS * 1000);
  g_assert_cmpint (int_of (kex_message_get_object (documents, "table-1"), "abandoned"), ==, -1);
  visitor_free (cy);
  virtual_clock_advance (2 * KEX_ABSENCE_SECONDS * 1000);
  g_object_unref (server);

  restart_later (documents, KEX_ABANDONED_DAYS - 1, TRUE);
  restart_later (documents, KEX_ABANDONED_DAYS - 1, FALSE);
  g_assert_true (json_object_has_member (documents, "table-1"));
  restart_later (documents, 1, FALSE);
  g_assert_false (json_object_has_member (documents, "table-1"));
  g_assert_false (json_object_has_member (documents, "player-1"));
}

static void
test_moderator_secret (void)
{
  g_autoptr (KexServer) server = new_dedicated (NULL);
  g_autoptr (Visitor) bob = visitor_join (server, 'b', "Bob");
  g_autoptr (Visitor) eve = visitor_join (server, 'e', "Eve");
  g_autoptr (Visitor) phone =
      visitor_join_as_browser (server, 'f', "Fay", kex_server_get_code (server));

  g_assert_cmpstr (ask (eve, "{'type':'moderate'}"), ==, "not-allowed");
  kex_server_set_moderator_secret (server, "k7rw-3xha");
  g_assert_cmpstr (ask (eve, "{'type':'moderate','secret':'k7rw'}"), ==, "not-allowed");
  g_assert_cmpstr (ask (phone, "{'type':'moderate','secret':'k7rw-3xha'}"), ==, "not-allowed");
  assert_ok (ask (bob, "{'type':'moderate','secret':' K7RW 3xha'}"));
  g_assert_true (flag_of (player_named (eve, "Bob"), "moderator"));
  g_assert_cmpstr (ask (eve, "{'type':'moderate','secret':'k7rw-3xha'}"), ==, "not-allowed");
  assert_ok (ask (bob, "{'type':'remove','player':%d}", (int) id_of (bob, "Eve")));
}

static void
test_password_for_newcomers (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (KexVerifier) verifier = kex_verifier_new ("secret");
  g_autofree char *code = g_strdup (kex_server_get_code (server));
  g_autoptr (Visitor) bob = NULL;
  g_autoptr (Visitor) eve = NULL;

  visitor_free (visitor_join (server, 'b', "Bob"));
  run_pending ();
  kex_server_set_verifier_for_newcomers (server, verifier);
  bob = visitor_join (server, 'b', "Bob");
  eve = visitor_join (server, 'e', "Eve");
  g_assert_nonnull (last (bob, "ready"));
  g_assert_nonnull (last (eve, "challenge"));
  g_assert_cmpstr (kex_server_get_code (server), ==, code);
}

static void
test_news_waits_for_a_ride (void)
{
  g_autoptr (KexServer) server = new_dedicated (NULL);
  g_autoptr (Visitor) ada = visitor_join (server, 'b', "Ada");
  g_autoptr (Visitor) bob = visitor_join (server, 'c', "Bob");
  g_autoptr (Visitor) busy = visitor_join (server, 'd', "Busy");
  g_autoptr (Visitor) idle = visitor_join (server, 'e', "Idle");

  start_match ("'game':'kex','variant':'3x3'", ada, bob, NULL);
  virtual_clock_advance (1000);
  assert_ok (ask (bob, "{'type':'resign','table':1,'seat':2}"));
  virtual_clock_advance (100);
  g_assert_cmpstr (text_of (last (busy, "table"), "state"), ==, "playing");

  ask (busy, "{'type':'fetch','table':2}");
  g_assert_cmpstr (text_of (last (busy, "table"), "state"), ==, "over");
  g_assert_cmpint (int_of (player_named (busy, "Ada"), "wins"), ==, 1);
  g_assert_cmpstr (text_of (last (idle, "table"), "state"), ==, "playing");

  virtual_clock_advance (150);
  g_assert_cmpstr (text_of (last (idle, "table"), "state"), ==, "over");
  g_assert_cmpint (int_of (player_named (idle, "Ada"), "wins"), ==, 1);
  g_assert_cmpint (int_of (player_named (idle, "Bob"), "played"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/upkeep/abandoned-match", test_abandoned_match);
  g_test_add_func ("/upkeep/moderator-secret", test_moderator_secret);
  g_test_add_func ("/upkeep/password-for-newcomers", test_password_for_newcomers);
  g_test_add_func ("/upkeep/news-waits-for-a-ride", test_news_waits_for_a_ride);
  return g_test_run ();
}
