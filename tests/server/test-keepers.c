#include "server/visitor.h"

static void
test_moves_wait_for_a_keeper (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (Visitor) cy = visitor_join_as_keeper (server, 'c', "Cy");

  start_match ("'game':'kex'", ada, bob, NULL);
  bob->acknowledges = cy->acknowledges = FALSE;
  g_assert_null (play (ada, "a1"));
  g_assert_cmpuint (count (ada, "action") + count (bob, "action"), ==, 0);

  say (cy, "{'type':'kept','serial':%d}", (int) cy->serial + 1);
  g_assert_cmpuint (count (ada, "action"), ==, 0);
  say (cy, "{'type':'kept','serial':%d}", (int) cy->serial);
  g_assert_cmpuint (count (ada, "action") + count (bob, "action"), ==, 2);

  g_assert_null (play (bob, "b2"));
  virtual_clock_advance (KEX_HANDSHAKE_SECONDS * 1000 + 1);
  g_assert_true (bob->closed && cy->closed);
  g_assert_true (kex_server_get_stalled (server));
}

static void
test_stall (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (Visitor) cy = visitor_join_as_keeper (server, 'c', "Cy");

  start_match ("'game':'kex'", ada, bob, cy, NULL);
  visitor_hang_up (bob);
  g_assert_false (kex_server_get_stalled (server));
  visitor_hang_up (cy);
  g_assert_true (flag_of (last (ada, "stalled"), "stalled"));

  virtual_clock_advance (3 * KEX_ABSENCE_SECONDS * 1000);
  g_assert_cmpstr (play (ada, "a1"), ==, "stalled");

  kex_server_drop_absent_keepers (server);
  assert_ok (play (ada, "a1"));
  g_assert_false (flag_of (last (ada, "stalled"), "stalled"));
}

/* Until Ada holds Bob's copy, she could elect a third computer by a list that has all three. */
static void
test_elected_host_needs_a_majority (void)
{
  const KexServerConfig config = config_for ('b');
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (KexServer) elected = kex_server_new_from_documents (&config, bob->copy, 0, NULL);
  g_autoptr (Visitor) bob_again = visitor_join_as_keeper (elected, 'b', "Bob");
  g_autoptr (Visitor) ada_again = NULL;

  g_assert_true (kex_server_get_stalled (elected));
  g_assert_null (last (bob_again, "ready"));
  ada_again = visitor_join_as_keeper (elected, 'a', "Ada");
  g_assert_nonnull (last (bob_again, "ready"));
  visitor_hang_up (ada_again);
  g_assert_false (kex_server_get_stalled (elected));
}

/* Bob never hears that Cy was struck off, so the two of them could still elect a host. */
static void
test_former_list_binds (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (Visitor) cy = visitor_join_as_keeper (server, 'c', "Cy");

  start_match ("'game':'kex'", ada, bob, NULL);
  visitor_hang_up (cy);
  bob->acknowledges = FALSE;
  virtual_clock_advance (6000);
  g_assert_null (play (ada, "a1"));

  say (bob, "{'type':'kept','serial':%d}", (int) bob->serial);
  g_assert_cmpuint (count (ada, "action"), ==, 1);
  assert_ok (play (bob, "b2"));
}

static gboolean
asks_for_lease (Visitor *visitor)
{
  say (visitor, "{'type':'lease'}");
  return flag_of (last (visitor, "lease"), "granted");
}

static JsonObject *
get_party (Visitor *keeper)
{
  return kex_message_get_object (keeper->copy, "party");
}

static guint
count_listed (Visitor *keeper)
{
  return kex_array_get_length (kex_message_get_array (get_party (keeper), "keepers"));
}

static void
test_lease (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (Visitor) eve = visitor_join (server, 'e', "Eve");
  g_autoptr (Visitor) cy = NULL;

  start_match ("'game':'kex'", ada, eve, NULL);
  g_assert_false (asks_for_lease (eve));
  g_assert_true (asks_for_lease (bob));
  g_assert_cmpstr (text_of (get_party (bob), "deputy"), ==, key_of ('b'));

  /* It ends once the deputy knows of a third keeper. */
  cy = visitor_join_as_keeper (server, 'c', "Cy");
  g_assert_false (asks_for_lease (bob));
  g_assert_null (text_of (get_party (cy), "deputy"));
  say (cy, "{'type':'bye'}");
  g_assert_true (asks_for_lease (bob));

  /* Else it binds to its end, whoever comes or goes. */
  visitor_hang_up (bob);
  visitor_free (cy);
  cy = visitor_join_as_keeper (server, 'c', "Cy");
  g_assert_null (play (ada, "a1"));
  virtual_clock_advance (KEX_LEASE_SECONDS * 1000 - 1);
  g_assert_cmpuint (count (eve, "action"), ==, 0);
  virtual_clock_advance (1000);
  g_assert_cmpuint (count (eve, "action"), ==, 1);
  g_assert_null (text_of (get_party (cy), "deputy"));
}

/* With both listed, Ada, Di and Ed would be a majority, while Bob and Cy are one of the old list.
 */
static void
test_newcomers_are_listed_one_at_a_time (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (Visitor) cy = visitor_join_as_keeper (server, 'c', "Cy");
  g_autoptr (Visitor) di = NULL;
  g_autoptr (Visitor) ed = NULL;

  bob->acknowledges = cy->acknowledges = FALSE;
  di = visitor_join_as_keeper (server, 'd', "Di");
  ed = visitor_join_as_keeper (server, 'e', "Ed");
  g_assert_cmpuint (count_listed (ed), ==, 4);

  say (bob, "{'type':'kept','serial':%d}", (int) bob->serial);
  g_assert_cmpuint (count_listed (ed), ==, 5);
}

static void
test_absent_are_struck_one_at_a_time (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (Visitor) cy = visitor_join_as_keeper (server, 'c', "Cy");
  g_autoptr (Visitor) di = visitor_join_as_keeper (server, 'd', "Di");

  bob->acknowledges = FALSE;
  visitor_hang_up (cy);
  visitor_hang_up (di);
  virtual_clock_advance (4000);
  g_assert_cmpuint (count_listed (bob), ==, 4);
  virtual_clock_advance (4000);
  g_assert_cmpuint (count_listed (bob), ==, 3);

  say (bob, "{'type':'kept','serial':%d}", (int) bob->serial);
  virtual_clock_advance (1000);
  g_assert_cmpuint (count_listed (bob), ==, 2);
}

static void
test_hand_over (void)
{
  const KexServerConfig config = { .key = key_of ('b'), .appointed = TRUE };
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (Visitor) eve = visitor_join (server, 'e', "Eve");
  g_autoptr (KexServer) heir = NULL;
  g_autoptr (Visitor) ada_again = NULL;
  g_autoptr (Visitor) bob_again = NULL;
  g_autoptr (Visitor) eve_again = NULL;
  g_autoptr (GBytes) copy = NULL;

  start_match ("'game':'kex'", ada, bob, NULL);
  assert_ok (play (ada, "a1"));
  assert_ok (ask (ada, "{'type':'chat','scope':'table','table':1,'text':'whisper'}"));
  assert_ok (ask (ada, "{'type':'chat','scope':'private','to':3,'text':'whisper'}"));
  assert_ok (ask (ada, "{'type':'remove','player':3,'ban':true}"));
  g_assert_null (last (eve, "keep"));
  g_assert_true (kex_server_stop (server, TRUE));
  run_pending ();
  g_assert_cmpstr (bye_reason (bob), ==, "handover");
  g_assert_cmpstr (text_of (last (bob, "bye"), "successor"), ==, key_of ('b'));

  copy = kex_message_encode (bob->copy);
  g_assert_null (g_strstr_len (g_bytes_get_data (copy, NULL), g_bytes_get_size (copy), "whisper"));
  g_assert_null (
      g_strstr_len (g_bytes_get_data (copy, NULL), g_bytes_get_size (copy), "localhost"));

  heir = kex_server_new_from_documents (&config, bob->copy, 0, NULL);
  g_assert_null (kex_server_get_damage (heir));
  g_assert_cmpuint (kex_server_get_epoch (heir), ==, 2);
  g_assert_cmpstr (kex_server_get_name (heir), ==, "Party");
  bob_again = visitor_join_as_keeper (heir, 'b', "Bob");
  ada_again = visitor_join_as_keeper (heir, 'a', "Ada");
  eve_again = visitor_join (heir, 'e', "Eve");
  g_assert_cmpstr (bye_reason (eve_again), ==, "banned");
  g_assert_cmpuint (count_chat (ada_again, "kind", "hosting"), ==, 1);
  assert_ok (play (bob_again, "h8"));
  assert_ok (play (ada_again, "a1"));
  g_assert_cmpstr (fetch_log (ada_again), ==, "a1 h8 a1");
}

/* Bob's list has only Bob, so he could elect himself until he holds the one with Ada back on it. */
static void
test_returning_host_needs_the_old_list (void)
{
  const KexServerConfig config = config_for ('a');
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (KexServer) again = NULL;
  g_autoptr (Visitor) ada_again = NULL;
  g_autoptr (Visitor) bob_again = NULL;

  start_match ("'game':'kex'", ada, bob, NULL);
  g_assert_true (kex_server_stop (server, TRUE));
  run_pending ();

  again = kex_server_new_from_documents (&config, bob->copy, 0, NULL);
  ada_again = visitor_join_as_keeper (again, 'a', "Ada");
  g_assert_true (kex_server_get_stalled (again));
  bob_again = visitor_join_as_keeper (again, 'b', "Bob");
  assert_ok (play (ada_again, "a1"));
  assert_ok (play (bob_again, "h8"));
}

static void
test_damaged_documents (void)
{
  const KexServerConfig config = config_for ('a');
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (KexServer) restored = NULL;
  g_autoptr (Visitor) again = NULL;
  g_autoptr (GError) error = NULL;

  start_match ("'game':'kex'", ada, NULL);
  assert_ok (ask (ada, "{'type':'open','game':'kex','seats':[{'kind':'player'}]}"));
  json_object_set_string_member (kex_message_get_object (ada->copy, "table-2"), "log", "a1 q9");

  restored = kex_server_new_from_documents (&config, ada->copy, 0, NULL);
  g_assert_nonnull (strstr (kex_server_get_damage (restored), "“table-2” was left out: Action 2"));
  again = visitor_join (restored, 'a', "Ada");
  assert_ok (play (again, "a1"));

  json_object_set_int_member (kex_message_get_object (ada->copy, "party"), "format", 2);
  g_assert_null (kex_server_new_from_documents (&config, ada->copy, 0, &error));
  g_assert_nonnull (strstr (error->message, "newer version"));
}

static void
on_changed (KexServer *server, JsonObject *documents, guint64 serial, guint64 *latest)
{
  *latest = serial;
}

static void
test_dedicated (void)
{
  const KexServerConfig config = { .key = key_of ('a'),
                                   .dedicated = TRUE,
                                   .wait_for_storage = TRUE };
  guint64 latest = 0; /* outlives the server, whose end is a change too */
  g_autoptr (KexServer) server = kex_server_new (&config);
  g_autoptr (Visitor) bob = NULL;
  g_autoptr (Visitor) cy = NULL;

  g_signal_connect (server, "changed", G_CALLBACK (on_changed), &latest);
  bob = visitor_join_as_keeper (server, 'b', "Bob");
  cy = visitor_join (server, 'c', "Cy");
  g_assert_null (ask (bob, "{'type':'open','game':'kex','seats':[{'kind':'player'}]}"));
  kex_server_confirm_stored (server, latest - 1);
  run_pending ();
  g_assert_nonnull (last (cy, "ready"));
  g_assert_null (last (bob, "table"));

  kex_server_confirm_stored (server, latest);
  run_pending ();
  g_assert_nonnull (last (bob, "table"));
  g_assert_null (last (cy, "table"));
  virtual_clock_advance (251);
  g_assert_nonnull (last (cy, "table"));

  g_assert_false (kex_server_stop (server, TRUE));
  run_pending ();
  g_assert_cmpstr (bye_reason (bob), ==, "restarting");
  g_assert_null (last (bob, "keep"));
}

static void
test_storage_fails (void)
{
  const KexServerConfig config = { .key = key_of ('a'),
                                   .dedicated = TRUE,
                                   .wait_for_storage = TRUE };
  guint64 latest = 0; /* outlives the server, whose end is a change too */
  g_autoptr (KexServer) server = kex_server_new (&config);
  g_autoptr (Visitor) bob = NULL;

  g_signal_connect (server, "changed", G_CALLBACK (on_changed), &latest);
  bob = visitor_join (server, 'b', "Bob");
  say (bob, "{'type':'open','game':'kex','start':true,'seats':[{'kind':'player'}]}");
  kex_server_confirm_stored (server, latest);
  run_pending ();
  g_assert_null (play (bob, "a1"));

  kex_server_set_storage_failed (server, TRUE);
  g_assert_cmpstr (play (bob, "b1"), ==, "stalled");
  g_assert_cmpstr (text_of (last (bob, "stalled"), "reason"), ==, "storage");
  g_assert_cmpuint (count (bob, "action"), ==, 0);

  kex_server_set_storage_failed (server, FALSE);
  kex_server_confirm_stored (server, latest);
  run_pending ();
  g_assert_false (flag_of (last (bob, "stalled"), "stalled"));
  g_assert_cmpstr (text_of (last (bob, "action"), "action"), ==, "a1");
}

static void
add_document (Visitor *keeper, const char *name, const char *field, const char *value)
{
  if (!json_object_has_member (keeper->copy, name))
    json_object_set_object_member (keeper->copy, name, json_object_new ());
  json_object_set_string_member (kex_message_get_object (keeper->copy, name), field, value);
}

static void
test_unknown_things_are_kept (void)
{
  static const char *const names[] = { "party", "counters", "player-1", "table-1", "league" };
  const KexServerConfig config = config_for ('a');
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (KexServer) restored = NULL;
  g_autoptr (Visitor) again = NULL;
  JsonObject *party = NULL;

  start_match ("'game':'kex'", ada, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    add_document (ada, names[i], "mood", "merry");
  add_document (ada, "table-9", "game", "chess");
  json_array_add_string_element (
      kex_message_get_array (kex_message_get_object (ada->copy, "party"), "features"), "leagues");

  restored = kex_server_new_from_documents (&config, ada->copy, 0, NULL);
  g_assert_nonnull (strstr (kex_server_get_damage (restored), "newer version"));
  again = visitor_join_as_keeper (restored, 'a', "Ada");
  assert_ok (play (again, "a1"));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpstr (text_of (kex_message_get_object (again->copy, names[i]), "mood"), ==, "merry");
  g_assert_cmpstr (text_of (kex_message_get_object (again->copy, "table-9"), "game"), ==, "chess");
  party = kex_message_get_object (again->copy, "party");
  g_assert_cmpstr (kex_array_get_string (kex_message_get_array (party, "features"), 0, NULL), ==,
                   "leagues");
}

static gsize
measure (JsonObject *message)
{
  g_autoptr (GBytes) line = kex_message_encode (message);

  return g_bytes_get_size (line);
}

/* Whatever happens at the table, Bob's patched copy is the one that Ada is sent whole. */
static void
test_patches (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_connect (server, 'b');
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint patches = 0;

  say (bob, "{'type':'hello','protocol':1,'people':[{'index':0,'name':'Bob'}],'features':['patches'"
            "],'keeper':{}}");
  start_match ("'game':'kex','variant':'5x5'", ada, bob, NULL);
  for (guint i = 0; i < 400; i++)
    {
      Visitor *player = g_rand_boolean (rand) ? ada : bob;
      const char move[] = { (char) g_rand_int_range (rand, 'a', 'f'),
                            (char) g_rand_int_range (rand, '1', '6'), '\0' };
      JsonObject *change;

      if (g_rand_int_range (rand, 0, 40) > 0)
        play (player, move);
      else if (g_str_equal (ask (player, "{'type':'offer','table':1,'kind':'undo'}"), "ok"))
        assert_ok (ask (player == ada ? bob : ada, "{'type':'answer','table':1,'accept':true}"));
      if (g_str_equal (text_of (last (ada, "table"), "state"), "over"))
        assert_ok (
            ask (ada, "{'type':'rematch','table':1,'revision':%d}", (int) revision_of (ada)));

      g_assert_true (json_object_equal (ada->copy, bob->copy));
      g_assert_nonnull (kex_message_get_object (
          kex_message_get_object (last (ada, "keep"), "documents"), "table-1"));
      change = kex_message_get_object (last (bob, "keep"), "documents");
      if (kex_message_get_array (change, "table-1") != NULL)
        {
          g_assert_cmpuint (measure (last (bob, "keep")) + measure (last (bob, "action")), <, 500);
          patches++;
        }
    }
  g_assert_cmpuint (patches, >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keepers/moves-wait", test_moves_wait_for_a_keeper);
  g_test_add_func ("/keepers/stall", test_stall);
  g_test_add_func ("/keepers/elected-host-needs-a-majority", test_elected_host_needs_a_majority);
  g_test_add_func ("/keepers/former-list-binds", test_former_list_binds);
  g_test_add_func ("/keepers/hand-over", test_hand_over);
  g_test_add_func ("/keepers/returning-host", test_returning_host_needs_the_old_list);
  g_test_add_func ("/keepers/damaged-documents", test_damaged_documents);
  g_test_add_func ("/keepers/dedicated", test_dedicated);
  g_test_add_func ("/keepers/storage-fails", test_storage_fails);
  g_test_add_func ("/keepers/unknown-things-are-kept", test_unknown_things_are_kept);
  g_test_add_func ("/keepers/newcomers-are-listed-one-at-a-time",
                   test_newcomers_are_listed_one_at_a_time);
  g_test_add_func ("/keepers/lease", test_lease);
  g_test_add_func ("/keepers/absent-are-struck-one-at-a-time",
                   test_absent_are_struck_one_at_a_time);
  g_test_add_func ("/keepers/patches", test_patches);
  return g_test_run ();
}
