#include "server/visitor.h"

#define DUEL "'game':'kex','variant':'3x3'"
#define BUSY_TABLES 24

static void
ask_for_previews (Visitor *visitor)
{
  assert_ok (ask (visitor, "{'type':'previews','wanted':true}"));
  virtual_clock_advance (100);
}

/* What the previews of a table add up to. */
static char *
dup_previewed_log (Visitor *visitor, gint64 table)
{
  GString *log = g_string_new (NULL);

  for (guint i = 0; i < visitor->inbox->len; i++)
    {
      JsonObject *message = visitor->inbox->pdata[i];

      if (!kex_message_is (message, "preview") || int_of (message, "table") != table)
        continue;
      if (text_of (message, "match") != NULL)
        g_string_truncate (log, 0);
      g_string_append_printf (log, "%s%s", log->len > 0 ? " " : "", text_of (message, "log"));
    }
  return g_string_free (log, FALSE);
}

static void
assert_previewed (Visitor *visitor, const char *expected)
{
  g_autofree char *log = dup_previewed_log (visitor, 1);

  g_assert_cmpstr (log, ==, expected);
}

static void
test_only_on_request_and_once_shown (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join (server, 'b', "Bob");
  g_autoptr (Visitor) cy = visitor_join (server, 'c', "Cy");
  g_autoptr (Visitor) di =
      visitor_join_as_browser (server, 'd', "Di", kex_server_get_code (server));
  guint seen;

  start_match (DUEL, ada, bob, NULL);
  assert_ok (play (ada, "a1"));
  assert_ok (play (bob, "b1"));
  virtual_clock_advance (1000);
  g_assert_cmpuint (count (cy, "preview"), ==, 0);
  ask_for_previews (cy);
  ask_for_previews (di);
  assert_previewed (cy, "a1 b1");

  assert_ok (play (ada, "a1"));
  g_assert_cmpstr (text_of (last (cy, "table"), "state"), ==, "over");
  virtual_clock_advance (400);
  assert_previewed (cy, "a1 b1");
  g_assert_cmpint (int_of (kex_message_get_object (last (di, "preview"), "view"), "turn"), ==, 1);
  virtual_clock_advance (KEX_MAX_SHOW_MS);
  assert_previewed (cy, "a1 b1 a1");
  g_assert_nonnull (
      kex_message_get_object (kex_message_get_object (last (di, "preview"), "view"), "result"));

  assert_ok (ask (ada, "{'type':'offer','table':1,'kind':'undo'}"));
  assert_ok (ask (bob, "{'type':'answer','table':1,'accept':true}"));
  virtual_clock_advance (100);
  assert_previewed (cy, "a1 b1");

  assert_ok (ask (cy, "{'type':'previews','wanted':false}"));
  seen = count (cy, "preview");
  assert_ok (play (ada, "c3"));
  virtual_clock_advance (1000);
  g_assert_cmpuint (count (cy, "preview"), ==, seen);
  g_assert_cmpuint (count (bob, "preview"), ==, 0);
}

/* Empties the inbox, and notes how far each table's preview has come. */
static gsize
take_bytes (Visitor *visitor, gint64 *plies)
{
  gsize bytes = 0;

  for (guint i = 0; i < visitor->inbox->len; i++)
    {
      JsonObject *message = visitor->inbox->pdata[i];
      g_autoptr (GBytes) line = kex_message_encode (message);

      if (kex_message_is (message, "preview"))
        plies[int_of (message, "table")] = int_of (kex_message_get_object (message, "view"), "ply");
      bytes += g_bytes_get_size (line);
    }
  g_ptr_array_set_size (visitor->inbox, 0);
  return bytes;
}

/* Views of all these tables at each move would be ten times the budget. */
static void
test_budget (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (GPtrArray) players = g_ptr_array_new_with_free_func ((GDestroyNotify) visitor_free);
  g_autoptr (Visitor) di =
      visitor_join_as_browser (server, 'd', "Di", kex_server_get_code (server));
  gint64 revision, plies[BUSY_TABLES + 1] = { 0 };

  for (guint i = 0; i < BUSY_TABLES; i++)
    {
      if (i % KEX_MAX_TABLES_PER_KEY == 0)
        g_ptr_array_add (players, visitor_join (server, (char) ('0' + players->len), "Ada"));
      assert_ok (ask (players->pdata[players->len - 1],
                      "{'type':'open','game':'kex','variant':'16x16','start':true,"
                      "'seats':[{'kind':'player'}]}"));
    }
  revision = revision_of (players->pdata[0]);
  take_bytes (di, plies);
  ask_for_previews (di);

  for (guint move = 0; move < 16; move++)
    {
      for (guint i = 0; i < BUSY_TABLES; i++)
        say (players->pdata[i / KEX_MAX_TABLES_PER_KEY],
             "{'type':'move','table':%u,'revision':%" G_GINT64_FORMAT ",'move':'%c5'}", i + 1,
             revision + move, 'a' + move);
      virtual_clock_advance (250);
      if (move % 4 == 3)
        g_assert_cmpuint (take_bytes (di, plies), <=, 20000);
    }

  /* And every table gets its turn. */
  virtual_clock_advance (5000);
  take_bytes (di, plies);
  for (guint table = 1; table <= BUSY_TABLES; table++)
    g_assert_cmpint (plies[table], ==, 16);
}

static void
test_screen (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autofree char *code = g_strdup (kex_server_get_code (server));
  g_autoptr (Visitor) ada = visitor_join (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join (server, 'b', "Bob");
  g_autoptr (Visitor) wrong = visitor_join_as_screen (server, 'c', "22222222");
  g_autoptr (Visitor) screen = visitor_join_as_screen (server, 'c', code);
  g_autoptr (Visitor) native = visitor_connect (server, 'e');
  g_autoptr (Visitor) again = NULL;

  say (native, "{'type':'hello','protocol':1,'screen':true}");
  g_assert_cmpstr (bye_reason (native), ==, "malformed");
  g_assert_cmpstr (bye_reason (wrong), ==, "wrong-code");
  g_assert_cmpuint (kex_server_get_n_players (server), ==, 2);
  g_assert_cmpuint (count_chat (ada, "kind", "joined"), ==, 2);
  g_assert_cmpuint (kex_array_get_length (kex_message_get_array (last (screen, "qr"), "rows")), >=,
                    21);

  start_match (DUEL, ada, bob, NULL);
  virtual_clock_advance (100);
  assert_ok (play (ada, "a1"));
  virtual_clock_advance (1000);
  g_assert_cmpstr (text_of (kex_message_get_object (
                                kex_message_get_object (last (screen, "preview"), "view"), "last"),
                            "was"),
                   ==, "a1=.");

  assert_ok (ask (ada, "{'type':'chat','scope':'party','text':'all'}"));
  assert_ok (ask (ada, "{'type':'chat','scope':'table','table':1,'text':'some'}"));
  assert_ok (ask (ada, "{'type':'chat','scope':'private','to':2,'text':'one'}"));
  g_assert_cmpuint (count_chat (screen, "kind", "say"), ==, 1);
  g_assert_cmpstr (ask (screen, "{'type':'watch','table':1}"), ==, "no-player");
  g_assert_cmpstr (ask (screen, "{'type':'person','index':0,'name':'X'}"), ==, "no-player");

  assert_ok (ask (ada, "{'type':'renew-code'}"));
  g_assert_cmpstr (bye_reason (screen), ==, "wrong-code");
  g_assert_cmpuint (count (screen, "code"), ==, 0);
  again = visitor_join_as_screen (server, 'c', code);
  g_assert_cmpstr (bye_reason (again), ==, "wrong-code");
  g_assert_cmpuint (count_chat (ada, "kind", "dropped"), ==, 0);
}

static void
test_change_of_host (void)
{
  const KexServerConfig config = config_for ('b');
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (KexServer) heir = NULL;
  g_autoptr (Visitor) bob_again = NULL, screen = NULL;

  start_match (DUEL, ada, bob, NULL);
  assert_ok (play (ada, "a1"));
  heir = kex_server_new_from_documents (&config, bob->copy, 0, NULL);
  bob_again = visitor_join_as_keeper (heir, 'b', "Bob");
  kex_server_drop_absent_keepers (heir);
  screen = visitor_join_as_screen (heir, 'c', kex_server_get_code (server));
  ask_for_previews (bob_again);
  assert_previewed (bob_again, "a1");
  g_assert_cmpint (int_of (kex_message_get_object (last (screen, "preview"), "view"), "ply"), ==,
                   1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/previews/only-on-request-and-once-shown", test_only_on_request_and_once_shown);
  g_test_add_func ("/previews/budget", test_budget);
  g_test_add_func ("/previews/screen", test_screen);
  g_test_add_func ("/previews/change-of-host", test_change_of_host);
  return g_test_run ();
}
