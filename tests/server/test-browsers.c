#include "net/kex-party-code.h"
#include "server/visitor.h"

#define LONG_ABSENCE_MS (KEX_BROWSER_ABSENCE_SECONDS * 1000)
#define THREE_SEATS "'game':'kex','seats':[{'kind':'player'},{'kind':'open'},{'kind':'open'}]"

static char *
dup_member (JsonObject *object, const char *name)
{
  return json_to_string (json_object_get_member (object, name), FALSE);
}

static void
assert_member (JsonObject *object, const char *name, const char *expected)
{
  g_autofree char *text = dup_member (object, name);

  g_assert_cmpstr (g_strdelimit (text, "\"", '\''), ==, expected);
}

static void
test_code (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (KexVerifier) verifier = kex_verifier_new ("secret");
  g_autofree char *first = g_strdup (kex_server_get_code (server));
  g_autoptr (Visitor) ada = visitor_join_as_keeper (server, 'a', "Ada");
  g_autoptr (Visitor) stranger = NULL, wrong = NULL, bob = NULL, again = NULL, late = NULL;
  g_autofree char *shown = NULL;
  g_autofree char *typed = NULL;

  g_assert_cmpstr (text_of (last (ada, "welcome"), "code"), ==, first);
  kex_server_set_verifier (server, verifier);
  g_assert_cmpstr (kex_server_get_code (server), !=, first);
  stranger = visitor_join (server, 'c', "Cy");
  g_assert_false (json_object_has_member (last (stranger, "challenge"), "code"));
  wrong = visitor_join_as_browser (server, 'b', "Bob", first);
  g_assert_cmpstr (bye_reason (wrong), ==, "wrong-code");
  g_assert_cmpuint (wrong->inbox->len, ==, 1);

  shown = kex_party_code_format (kex_server_get_code (server));
  typed = g_ascii_strdown (shown, -1);
  bob = visitor_join_as_browser (server, 'b', "Bob", typed);
  g_assert_true (flag_of (player_named (ada, "Bob"), "browser"));
  g_assert_false (flag_of (player_named (bob, "Ada"), "browser"));
  g_assert_cmpstr (text_of (last (bob, "welcome"), "key"), ==,
                   text_of (player_named (ada, "Bob"), "key"));
  g_assert_cmpstr (text_of (last (bob, "welcome"), "key"), !=, key_of ('b'));
  g_assert_null (last (bob, "keep"));

  g_assert_cmpstr (ask (bob, "{'type':'renew-code'}"), ==, "not-allowed");
  assert_ok (ask (ada, "{'type':'renew-code'}"));
  g_assert_cmpstr (text_of (last (bob, "code"), "code"), ==, kex_server_get_code (server));
  g_assert_null (last (stranger, "code"));
  late = visitor_join_as_browser (server, 'd', "Di", typed);
  g_assert_cmpstr (bye_reason (late), ==, "wrong-code");
  again = visitor_join_as_browser (server, 'b', "Bob", typed);
  g_assert_nonnull (last (again, "ready"));
  g_assert_cmpstr (bye_reason (bob), ==, "displaced");
}

static void
assert_turned_away (KexServer *server, char digit, const char *code, const char *reason)
{
  g_autoptr (Visitor) visitor = visitor_join_as_browser (server, digit, "Eve", code);

  g_assert_cmpstr (bye_reason (visitor), ==, reason);
}

static void
test_refusals (void)
{
  g_autoptr (KexServer) server = new_server ();
  const char *code = kex_server_get_code (server);
  g_autoptr (Visitor) ada = visitor_join (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_browser (server, 'b', "Bob", code);
  g_autoptr (Visitor) cy = visitor_join_as_browser (server, 'c', "Cy", code);
  g_autoptr (Visitor) di = NULL;

  assert_turned_away (server, 'x', code, "malformed");
  assert_ok (ask (ada, "{'type':'remove','player':%d,'ban':1}", (int) id_of (ada, "Bob")));
  assert_turned_away (server, 'b', code, "banned");

  for (guint i = 0; i < KEX_ADDRESS_GUESS_BURST; i++)
    assert_turned_away (server, 'd', "", "wrong-code");
  assert_turned_away (server, 'd', code, "too-many-guesses");
  virtual_clock_advance (KEX_ADDRESS_GUESS_SECONDS * 1000 + 1);
  di = visitor_join_as_browser (server, 'd', "Di", code);
  g_assert_nonnull (last (di, "ready"));

  kex_server_set_serves_browsers (server, FALSE);
  assert_turned_away (server, 'e', code, "no-browsers");
  g_assert_cmpstr (bye_reason (cy), ==, "no-browsers");
  g_assert_false (kex_read_features (last (ada, "code")) & KEX_FEATURE_BROWSERS);
}

static void
test_sleep (void)
{
  g_autoptr (KexServer) server = new_server ();
  const char *code = kex_server_get_code (server);
  g_autoptr (Visitor) ada = visitor_join (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_browser (server, 'b', "Bob", code);
  g_autoptr (Visitor) again = NULL;

  assert_ok (ask (ada, "{'type':'open'," THREE_SEATS "}"));
  assert_ok (ask (bob, "{'type':'sit','table':1}"));
  visitor_hang_up (bob);
  virtual_clock_advance (LONG_ABSENCE_MS - 1000);
  again = visitor_join_as_browser (server, 'b', "Bob", code);
  g_assert_cmpint (int_of (seat_of (again, 2), "id"), ==, id_of (bob, "Bob"));
  g_assert_cmpuint (count_chat (ada, "kind", "dropped") + count_chat (ada, "kind", "returned"), ==,
                    0);

  visitor_hang_up (again);
  virtual_clock_advance (LONG_ABSENCE_MS + 1000);
  g_assert_cmpstr (text_of (seat_of (ada, 2), "kind"), ==, "open");
  g_assert_cmpuint (count_chat (ada, "kind", "dropped"), ==, 1);
}

static void
test_nobody_waits_for_a_sleeper (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (Visitor) bob =
      visitor_join_as_browser (server, 'b', "Bob", kex_server_get_code (server));
  g_autoptr (Visitor) cy = visitor_join (server, 'c', "Cy");

  assert_ok (ask (bob, "{'type':'open','shuffle':false," THREE_SEATS "}"));
  assert_ok (ask (cy, "{'type':'sit','table':1}"));
  visitor_hang_up (bob);
  virtual_clock_advance (KEX_ABSENCE_SECONDS * 1000 + 1);
  assert_ok (ask (cy, "{'type':'start','table':1,'level':'easy'}"));
  g_assert_true (flag_of (seat_of (cy, 1), "covered"));
}

static void
test_views (void)
{
  g_autoptr (KexServer) server = new_server ();
  const char *code = kex_server_get_code (server);
  g_autoptr (Visitor) ada = visitor_join (server, 'a', "Ada");
  g_autoptr (Visitor) bob = visitor_join_as_browser (server, 'b', "Bob", code);
  g_autoptr (Visitor) cy = visitor_join_as_browser (server, 'c', "Cy", code);
  g_autofree char *at_start = NULL;
  g_autofree char *after_move = NULL;
  g_autofree char *on_arrival = NULL;

  start_match ("'game':'kex','variant':'3x2'", ada, bob, NULL);
  at_start = dup_member (last (bob, "table"), "view");
  assert_ok (play (ada, "a1"));
  after_move = dup_member (last (bob, "action"), "view");
  g_assert_cmpstr (at_start, !=, after_move);
  g_assert_cmpint (int_of (kex_message_get_object (last (bob, "action"), "view"), "width"), ==, 3);
  g_assert_false (json_object_has_member (last (ada, "action"), "view"));
  g_assert_false (json_object_has_member (last (cy, "table"), "view"));

  assert_ok (ask (cy, "{'type':'watch','table':1}"));
  on_arrival = dup_member (last (cy, "table"), "view");
  g_assert_cmpstr (on_arrival, ==, after_move);
}

/* Bob has the first release. Cy came later, but can host for browsers. */
static void
test_new_password_keeps_a_sleeper (void)
{
  g_autoptr (KexServer) server = new_server ();
  g_autoptr (KexVerifier) verifier = kex_verifier_new ("secret");
  g_autofree char *code = g_strdup (kex_server_get_code (server));
  g_autoptr (Visitor) bob = visitor_join_as_browser (server, 'b', "Bob", code);
  g_autoptr (Visitor) cy = visitor_join_as_browser (server, 'c', "Cy", code);
  g_autoptr (Visitor) again = NULL;

  visitor_hang_up (bob);
  say (cy, "{'type':'bye'}");
  kex_server_set_verifier (server, verifier);
  again = visitor_join_as_browser (server, 'b', "Bob", code);
  g_assert_nonnull (last (again, "ready"));
  assert_turned_away (server, 'c', code, "wrong-code");
}

static void
test_change_of_host (void)
{
  const KexServerConfig config = { .key = key_of ('c'), .appointed = TRUE };
  g_autoptr (KexServer) server = new_server ();
  g_autofree char *code = g_strdup (kex_server_get_code (server));
  g_autoptr (Visitor) bob = visitor_join_as_keeper (server, 'b', "Bob");
  g_autoptr (Visitor) cy = visitor_connect (server, 'c');
  g_autoptr (Visitor) di = NULL, cy_again = NULL, di_again = NULL;
  g_autoptr (KexServer) heir = NULL;

  g_assert_cmpuint (count_chat (bob, "name", "Kex"), ==, 0);
  di = visitor_join_as_browser (server, 'd', "Di", code);
  assert_member (last (di, "hosts"), "hosts", "[]");
  say (
      cy,
      "{'type':'hello','protocol':1,'people':[{'index':0,'name':'Cy'}],'features':['browsers',"
      "'flying'],'keeper':{'willing':true,'port':7,'addresses':['10.0.0.3','fe80::1','fd00::3']}}");
  assert_member (last (di, "hosts"), "hosts", "['10.0.0.3:7','[fd00::3]:7']");
  assert_member (kex_message_get_object (bob->copy, "party"), "features", "['browsers']");
  g_assert_cmpuint (count_chat (bob, "name", "Kex"), ==, 1);
  g_assert_cmpuint (count_chat (cy, "name", "Kex") + count (cy, "hosts"), ==, 0);

  g_assert_true (kex_server_stop (server, TRUE));
  run_pending ();
  g_assert_cmpstr (text_of (last (bob, "bye"), "successor"), ==, key_of ('c'));
  heir = kex_server_new_from_documents (&config, cy->copy, 0, NULL);
  g_assert_cmpstr (kex_server_get_code (heir), ==, code);
  cy_again = visitor_join_as_keeper (heir, 'c', "Cy");
  g_assert_true (flag_of (player_named (cy_again, "Di"), "browser"));
  di_again = visitor_join_as_browser (heir, 'd', "Di", code);
  g_assert_cmpint (id_of (di_again, "Di"), ==, id_of (di, "Di"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/browsers/code", test_code);
  g_test_add_func ("/browsers/refusals", test_refusals);
  g_test_add_func ("/browsers/sleep", test_sleep);
  g_test_add_func ("/browsers/nobody-waits-for-a-sleeper", test_nobody_waits_for_a_sleeper);
  g_test_add_func ("/browsers/new-password-keeps-a-sleeper", test_new_password_keeps_a_sleeper);
  g_test_add_func ("/browsers/views", test_views);
  g_test_add_func ("/browsers/change-of-host", test_change_of_host);
  return g_test_run ();
}
