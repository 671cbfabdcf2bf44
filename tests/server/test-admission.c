#include "server/visitor.h"

static void
test_welcome (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join (server, 'b', " <b>A&B</b>\\n\\u202ex ");

  g_assert_true (kex_message_is (bob->inbox->pdata[0], "welcome"));
  g_assert_cmpstr (text_of (last (bob, "welcome"), "party"), ==, kex_server_get_party_id (server));
  g_assert_true (kex_message_is (bob->inbox->pdata[bob->inbox->len - 1], "ready"));
  g_assert_true (flag_of (player_named (bob, "Ada"), "moderator"));
  g_assert_nonnull (player_named (ada, "<b>A&B</b> x"));
  g_assert_false (flag_of (player_named (ada, "<b>A&B</b> x"), "moderator"));
  g_assert_cmpuint (count_chat (ada, "kind", "joined"), ==, 2);
  g_assert_cmpuint (kex_server_get_n_players (server), ==, 2);
}

static void
test_bad_hellos (void)
{
  static const char *const cases[][2] = {
    { "'type':'move'", "malformed" },
    { "'type':'proof','proof':''", "malformed" },
    { "'type':'hello','protocol':2", "version" },
    { "'type':'hello','protocol':1,'people':[]", "malformed" },
    { "'type':'hello','protocol':1,'people':[{'index':64,'name':'x'}]", "malformed" },
    { "'type':'hello','protocol':1,'people':[{'index':0,'name':' '}]", "malformed" },
    { "'type':'hello','protocol':1,'people':[{'index':0,'name':'x'}],'party':'y'", "other-party" },
  };
  g_autoptr (KexServer) server = new_server ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Visitor) guest = visitor_connect (server, 'b');

      say (guest, "{%s}", cases[i][0]);
      g_assert_cmpstr (bye_reason (guest), ==, cases[i][1]);
      g_assert_cmpuint (guest->inbox->len, ==, 1);
    }
  g_assert_cmpuint (kex_server_get_n_players (server), ==, 0);
}

static void
test_silent_guest (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) guest = visitor_connect (server, 'b');

  virtual_clock_advance (KEX_HANDSHAKE_SECONDS * 1000 - 1);
  g_assert_false (guest->closed);
  virtual_clock_advance (2);
  g_assert_cmpstr (bye_reason (guest), ==, "malformed");
}

static void
on_proved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  char **answers = user_data;

  answers[0] = kex_password_prove_finish (result, &answers[1], NULL);
}

static void
prove (Visitor *guest, const char *password)
{
  g_auto (GStrv) answers = g_new0 (char *, 3);

  kex_password_prove_async (password, last (guest, "challenge"), guest->channel, NULL, on_proved,
                            answers);
  wait_until (answers[0] != NULL);
  say (guest, "{'type':'proof','proof':'%s'}", answers[0]);
  if (!guest->closed)
    g_assert_cmpstr (text_of (last (guest, "welcome"), "signature"), ==, answers[1]);
}

static KexServer *
new_locked_server (void)
{
  KexServer *server = new_server ();
  g_autoptr (KexVerifier) verifier = kex_verifier_new ("secret");

  kex_server_set_verifier (server, verifier);
  return server;
}

static void
test_password (void)
{
  g_autoptr (KexServer) server = new_locked_server ();
  g_autoptr (Visitor) ada = visitor_join (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join (server, 'b', "Bob");
  g_autoptr (Visitor) eve = visitor_join (server, 'e', "Eve");
  g_autoptr (Visitor) bob_again = NULL;
  g_autoptr (Visitor) bob_removed = NULL;

  g_assert_cmpuint (bob->inbox->len, ==, 1);
  prove (eve, "guess");
  g_assert_cmpstr (bye_reason (eve), ==, "wrong-password");
  prove (bob, "secret");
  g_assert_nonnull (last (bob, "ready"));

  bob_again = visitor_join (server, 'b', "Bob");
  g_assert_nonnull (last (bob_again, "ready"));
  g_assert_cmpstr (bye_reason (bob), ==, "displaced");

  assert_ok (ask (ada, "{'type':'remove','player':%d}", (int) id_of (ada, "Bob")));
  g_assert_cmpstr (bye_reason (bob_again), ==, "removed");
  bob_removed = visitor_join (server, 'b', "Bob");
  g_assert_nonnull (last (bob_removed, "challenge"));
}

static gboolean
guess_is_looked_at (KexServer *server)
{
  g_autoptr (Visitor) eve = visitor_join (server, 'e', "Eve");

  say (eve, "{'type':'proof','proof':'AAAA'}");
  return g_str_equal (bye_reason (eve), "wrong-password");
}

static void
test_guesses_slow_down (void)
{
  g_autoptr (KexServer) server = new_locked_server ();

  for (guint i = 0; i < 10; i++)
    g_assert_true (guess_is_looked_at (server));
  g_assert_false (guess_is_looked_at (server));
  virtual_clock_advance (10000);
  g_assert_true (guess_is_looked_at (server));
  g_assert_false (guess_is_looked_at (server));
}

static void
test_ban (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join (server, 'b', "Bob");
  g_autoptr (Visitor) banned = NULL;
  g_autoptr (Visitor) pardoned = NULL;

  start_match ("'game':'kex'", ada, bob, NULL);
  g_assert_cmpstr (ask (bob, "{'type':'remove','player':1}"), ==, "not-allowed");
  g_assert_cmpstr (ask (ada, "{'type':'remove','player':1}"), ==, "not-allowed");
  assert_ok (ask (ada, "{'type':'remove','player':2,'ban':true}"));
  g_assert_cmpstr (bye_reason (bob), ==, "banned");
  g_assert_true (flag_of (seat_of (ada, 2), "covered"));

  banned = visitor_join (server, 'b', "Bob");
  g_assert_cmpstr (bye_reason (banned), ==, "banned");
  assert_ok (ask (ada, "{'type':'pardon'}"));
  pardoned = visitor_join (server, 'b', "Bob");
  g_assert_nonnull (last (pardoned, "ready"));
}

static void
test_flooding (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) bob = visitor_join (server, 'b', "Bob");

  for (guint i = 0; i < KEX_REQUEST_BURST; i++)
    g_assert_cmpstr (ask (bob, "{'type':'dance'}"), ==, "bad-request");
  g_assert_false (bob->closed);
  say (bob, "{'type':'dance'}");
  g_assert_cmpstr (bye_reason (bob), ==, "flooding");
}

static void
test_chat_scopes (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) ada = visitor_join (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join (server, 'b', "Bob");
  g_autoptr (Visitor) cy = visitor_join (server, 'c', "Cy");
  g_autoptr (Visitor) dee = NULL;

  start_match ("'game':'kex'", ada, bob, NULL);
  assert_ok (ask (bob, "{'type':'chat','scope':'party','text':'all'}"));
  assert_ok (ask (bob, "{'type':'chat','scope':'table','table':1,'text':'us'}"));
  assert_ok (ask (bob, "{'type':'chat','scope':'private','to':3,'text':'you'}"));
  g_assert_cmpstr (ask (cy, "{'type':'chat','scope':'table','table':1,'text':'x'}"), ==,
                   "not-allowed");
  g_assert_cmpstr (ask (cy, "{'type':'chat','scope':'private','to':9,'text':'x'}"), ==,
                   "no-player");
  g_assert_cmpstr (ask (cy, "{'type':'chat','text':'x'}"), ==, "bad-request");

  g_assert_cmpuint (count_chat (ada, "text", "us"), ==, 1);
  g_assert_cmpuint (count_chat (ada, "text", "you") + count_chat (ada, "text", "x"), ==, 0);
  g_assert_cmpuint (count_chat (bob, "text", "you"), ==, 1);
  g_assert_cmpuint (count_chat (cy, "text", "you"), ==, 1);
  g_assert_cmpuint (count_chat (cy, "text", "us"), ==, 0);

  dee = visitor_join (server, 'd', "Dee");
  g_assert_cmpuint (count_chat (dee, "text", "all"), ==, 1);
  g_assert_cmpuint (count_chat (dee, "text", "us") + count_chat (dee, "text", "you"), ==, 0);
  assert_ok (ask (dee, "{'type':'watch','table':1}"));
  g_assert_cmpstr (text_of (last (dee, "chat"), "text"), ==, "us");
  g_assert_true (flag_of (last (dee, "chat"), "past"));
}

static void
test_chat_limits (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) bob = visitor_join (server, 'b', "Bob");
  g_autofree char *longest = g_strnfill (KEX_MAX_CHAT_CHARS, 'x');

  g_assert_cmpstr (ask (bob, "{'type':'chat','scope':'party','text':'%s y'}", longest), ==,
                   "limit");
  for (guint i = 0; i < KEX_CHAT_BURST; i++)
    assert_ok (ask (bob, "{'type':'chat','scope':'party','text':'%s'}", longest));
  g_assert_cmpstr (ask (bob, "{'type':'chat','scope':'party','text':'x'}"), ==, "limit");
  virtual_clock_advance (1000);
  assert_ok (ask (bob, "{'type':'chat','scope':'party','text':'x'}"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/admission/welcome", test_welcome);
  g_test_add_func ("/admission/bad-hellos", test_bad_hellos);
  g_test_add_func ("/admission/silent-guest", test_silent_guest);
  g_test_add_func ("/admission/password", test_password);
  g_test_add_func ("/admission/guesses-slow-down", test_guesses_slow_down);
  g_test_add_func ("/admission/ban", test_ban);
  g_test_add_func ("/admission/flooding", test_flooding);
  g_test_add_func ("/chat/scopes", test_chat_scopes);
  g_test_add_func ("/chat/limits", test_chat_limits);
  return g_test_run ();
}
