#include "server/visitor.h"

#define ABSENCE_MS (KEX_ABSENCE_SECONDS * 1000 + 1)
#define TINY_KEX "'game':'kex','variant':'2x2'"

typedef struct
{
  KexServer *server;
  Visitor *ada, *bob, *cy;
} Party;

static void
set_up (Party *party, gconstpointer data)
{
  party->server = new_server ();
  party->ada = visitor_join (party->server, 'a', "Ada");
  party->bob = visitor_join (party->server, 'b', "Bob");
  party->cy = visitor_join (party->server, 'c', "Cy");
}

static void
tear_down (Party *party, gconstpointer data)
{
  g_object_unref (party->server);
  visitor_free (party->ada);
  visitor_free (party->bob);
  visitor_free (party->cy);
}

/* On 2×2, the first player wins with the third move. */
static void
play_to_the_end (Visitor *first, Visitor *second)
{
  assert_ok (play (first, "a1"));
  assert_ok (play (second, "a2"));
  assert_ok (play (first, "a1"));
}

static void
test_moves_are_checked (Party *p, gconstpointer data)
{
  start_match ("'game':'kex'", p->ada, p->bob, NULL);
  g_assert_cmpstr (play (p->bob, "a1"), ==, "not-allowed");
  g_assert_cmpstr (play (p->cy, "a1"), ==, "not-allowed");
  g_assert_cmpstr (play (p->ada, "z9"), ==, "illegal");
  g_assert_cmpstr (play (p->ada, "resign:2"), ==, "illegal");
  g_assert_cmpstr (ask (p->ada, "{'type':'resign','table':1,'seat':2}"), ==, "not-allowed");
  g_assert_cmpstr (ask (p->ada, "{'type':'move','table':7}"), ==, "no-table");
  assert_ok (play (p->ada, "a1"));
  g_assert_cmpstr (ask (p->bob, "{'type':'move','table':1,'revision':1,'move':'b2'}"), ==, "stale");
  g_assert_cmpstr (play (p->bob, "a1"), ==, "illegal");
  g_assert_cmpstr (fetch_log (p->bob), ==, "a1");

  g_assert_cmpuint (count (p->cy, "action"), ==, 0);
  g_assert_null (fetch_log (p->cy));
  assert_ok (ask (p->cy, "{'type':'watch','table':1}"));
  g_assert_cmpstr (text_of (last (p->cy, "table"), "log"), ==, "a1");
}

static void
test_bad_tables (Party *p, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "'game':'chess','seats':[{'kind':'open'}]", "bad-request" },
    { "'game':'kex','seats':[]", "bad-request" },
    { "'game':'kex','variant':'17x2','seats':[{'kind':'open'}]", "bad-request" },
    { "'game':'laser','seats':[{'kind':'open'}]", "bad-request" },
    { "'game':'kex','seats':[7]", "bad-request" },
    { "'game':'kex','seats':[{'kind':'bot','level':'god'}]", "bad-request" },
    { "'game':'kex','seats':[{'kind':'bot','strength':0}]", "bad-request" },
    { "'game':'kex','seats':[{'kind':'bot','level':'easy','strength':11}]", "bad-request" },
    { "'game':'kex','seats':[{'kind':'open'}],'turn_seconds':-1", "bad-request" },
    { "'game':'kex','seats':[{'kind':'player','person':5}]", "no-player" },
    { "'game':'kex','seats':[{'kind':'player'},{'kind':'player'}]", "no-seat" },
    { "'game':'kex','seats':[{'kind':'open'}],'start':true", "wrong-state" },
    { "'game':'kex','seats':[{'kind':'bot'},{'kind':'bot'}],'log':'a1 a1'", "illegal" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (ask (p->bob, "{'type':'open',%s}", cases[i][0]), ==, cases[i][1]);
  g_assert_cmpuint (count (p->ada, "table"), ==, 0);

  for (guint i = 0; i <= KEX_MAX_TABLES_PER_KEY; i++)
    g_assert_cmpstr (ask (p->bob, "{'type':'open','game':'kex','seats':[{'kind':'open'}]}"), ==,
                     i < KEX_MAX_TABLES_PER_KEY ? "ok" : "limit");
}

static void
test_waiting_table (Party *p, gconstpointer data)
{
  assert_ok (ask (p->bob, "{'type':'open','game':'kex','shuffle':false,"
                          "'seats':[{'kind':'player'},{'kind':'open'},{'kind':'open'}]}"));
  g_assert_cmpuint (kex_server_get_n_free_seats (p->server), ==, 2);
  g_assert_cmpstr (ask (p->cy, "{'type':'sit','table':1,'seat':1}"), ==, "no-seat");
  assert_ok (ask (p->cy, "{'type':'sit','table':1,'seat':3}"));
  g_assert_cmpstr (ask (p->cy, "{'type':'start','table':1,'level':'easy'}"), ==, "not-allowed");
  g_assert_cmpstr (ask (p->bob, "{'type':'start','table':1}"), ==, "wrong-state");

  assert_ok (ask (p->bob, "{'type':'leave','table':1}"));
  g_assert_cmpint (int_of (last (p->cy, "table"), "opener"), ==, id_of (p->cy, "Cy"));
  assert_ok (ask (p->cy, "{'type':'set-seat','table':1,'seat':1,'kind':'bot','level':'hard'}"));
  assert_ok (ask (p->cy, "{'type':'start','table':1,'level':'easy','strength':4}"));
  g_assert_cmpstr (text_of (seat_of (p->cy, 1), "level"), ==, "hard");
  g_assert_cmpint (int_of (seat_of (p->cy, 1), "strength"), ==, 9);
  g_assert_cmpstr (text_of (seat_of (p->cy, 2), "level"), ==, "medium");
  g_assert_cmpint (int_of (seat_of (p->cy, 2), "strength"), ==, 4);
  g_assert_cmpint (int_of (seat_of (p->cy, 2), "number"), ==, 2);
  await_actions (p->cy, 2);

  assert_ok (ask (p->cy, "{'type':'leave','table':1}"));
  g_assert_nonnull (last (p->ada, "table-gone"));
}

static void
test_standings_and_rematch (Party *p, gconstpointer data)
{
  start_match (TINY_KEX, p->ada, p->bob, NULL);
  play_to_the_end (p->ada, p->bob);
  g_assert_cmpstr (text_of (last (p->cy, "table"), "state"), ==, "over");
  g_assert_cmpint (int_of (player_named (p->cy, "Ada"), "wins"), ==, 1);
  g_assert_cmpint (int_of (player_named (p->cy, "Bob"), "played"), ==, 1);

  g_assert_cmpstr (ask (p->cy, "{'type':'rematch','table':1,'revision':4}"), ==, "not-allowed");
  assert_ok (ask (p->bob, "{'type':'rematch','table':1,'revision':4}"));
  g_assert_cmpstr (ask (p->ada, "{'type':'rematch','table':1,'revision':4}"), ==, "stale");
  play_to_the_end (p->bob, p->ada);
  g_assert_cmpint (int_of (player_named (p->cy, "Bob"), "wins"), ==, 1);

  assert_ok (ask (p->bob, "{'type':'leave','table':1}"));
  assert_ok (ask (p->ada, "{'type':'rematch','table':1,'revision':8}"));
  g_assert_cmpstr (text_of (last (p->ada, "table"), "state"), ==, "waiting");
  g_assert_cmpstr (text_of (seat_of (p->ada, 2), "kind"), ==, "open");
}

static void
test_undo_needs_assent (Party *p, gconstpointer data)
{
  start_match (TINY_KEX, p->ada, p->bob, NULL);
  g_assert_cmpstr (ask (p->bob, "{'type':'offer','table':1,'kind':'undo'}"), ==, "wrong-state");
  play_to_the_end (p->ada, p->bob);

  assert_ok (ask (p->bob, "{'type':'offer','table':1,'kind':'undo'}"));
  g_assert_cmpstr (ask (p->bob, "{'type':'answer','table':1,'accept':true}"), ==, "wrong-state");
  assert_ok (ask (p->ada, "{'type':'answer','table':1,'accept':false}"));
  g_assert_cmpstr (fetch_log (p->bob), ==, "a1 a2 a1");
  g_assert_cmpuint (count_chat (p->bob, "kind", "declined"), ==, 1);

  assert_ok (ask (p->bob, "{'type':'offer','table':1,'kind':'undo'}"));
  assert_ok (ask (p->ada, "{'type':'answer','table':1,'accept':true}"));
  g_assert_cmpstr (fetch_log (p->bob), ==, "a1");
  g_assert_cmpint (revision_of (p->bob), ==, 5);
  g_assert_cmpint (int_of (player_named (p->bob, "Ada"), "wins"), ==, 0);
  g_assert_cmpstr (ask (p->bob, "{'type':'redo','table':1}"), ==, "wrong-state");
}

static void
test_undo_passes_bots (Party *p, gconstpointer data)
{
  g_autofree char *log = NULL;

  assert_ok (ask (p->ada, "{'type':'open','game':'kex','shuffle':false,'start':true,'seats':"
                          "[{'kind':'player'},{'kind':'bot','level':'easy'},{'kind':'bot'}]}"));
  assert_ok (play (p->ada, "d4"));
  await_actions (p->ada, 3);
  log = g_strdup (fetch_log (p->ada));

  assert_ok (ask (p->ada, "{'type':'offer','table':1,'kind':'undo'}"));
  g_assert_cmpstr (fetch_log (p->ada), ==, "");
  assert_ok (ask (p->ada, "{'type':'redo','table':1}"));
  g_assert_cmpstr (fetch_log (p->ada), ==, log);

  /* The answer to the move that is taken back must never land. */
  assert_ok (play (p->ada, "d4"));
  assert_ok (ask (p->ada, "{'type':'offer','table':1,'kind':'undo'}"));
  assert_ok (play (p->ada, "d4"));
  await_actions (p->ada, 7);
  virtual_clock_advance (KEX_MAX_SHOW_MS);
  g_assert_cmpuint (strlen (fetch_log (p->ada)), ==, strlen ("d4 xx xx d4 xx xx"));
}

static void
test_draw (Party *p, gconstpointer data)
{
  start_match ("'game':'laser'", p->ada, p->bob, NULL);
  assert_ok (ask (p->ada, "{'type':'offer','table':1,'kind':'draw'}"));
  assert_ok (play (p->ada, "e1e2"));
  g_assert_nonnull (kex_message_get_object (last (p->bob, "table"), "offer"));
  assert_ok (play (p->bob, "f8f7"));
  g_assert_null (kex_message_get_object (last (p->bob, "table"), "offer"));

  assert_ok (ask (p->bob, "{'type':'offer','table':1,'kind':'draw'}"));
  assert_ok (ask (p->ada, "{'type':'answer','table':1,'accept':true}"));
  g_assert_cmpstr (fetch_log (p->ada), ==, "e1e2 f8f7 draw");
  g_assert_cmpint (int_of (player_named (p->cy, "Bob"), "draws"), ==, 1);
}

static void
test_turn_timer (Party *p, gconstpointer data)
{
  gint64 clock_ms;

  start_match ("'game':'kex','turn_seconds':30", p->ada, p->bob, NULL);
  virtual_clock_advance (29000);
  assert_ok (play (p->ada, "a1"));
  clock_ms = int_of (last (p->bob, "action"), "clock_ms");
  g_assert_cmpint (clock_ms, >, 30000);

  virtual_clock_advance ((guint) clock_ms - 1);
  g_assert_cmpuint (count_chat (p->ada, "kind", "timed-out"), ==, 0);
  virtual_clock_advance (2);
  g_assert_cmpuint (count_chat (p->ada, "kind", "timed-out"), ==, 1);
  await_actions (p->ada, 2);
  g_assert_cmpint (int_of (last (p->ada, "action"), "seat"), ==, 2);
  g_assert_false (flag_of (seat_of (p->ada, 2), "covered"));
}

static void
test_bot_covers_absence (Party *p, gconstpointer data)
{
  g_autoptr (Visitor) impostor = NULL;
  g_autoptr (Visitor) bob = NULL;

  start_match ("'game':'kex'", p->ada, p->bob, p->cy, NULL);
  assert_ok (play (p->ada, "a1"));
  visitor_hang_up (p->bob);
  g_assert_false (flag_of (player_named (p->ada, "Bob"), "present"));

  impostor = visitor_join (p->server, 'd', "Bob");
  g_assert_cmpstr (play (impostor, "b2"), ==, "not-allowed");
  virtual_clock_advance (ABSENCE_MS - 2);
  g_assert_false (flag_of (seat_of (p->ada, 2), "covered"));
  await_actions (p->ada, 2);
  g_assert_true (flag_of (seat_of (p->ada, 2), "covered"));

  bob = visitor_join (p->server, 'b', "Bob");
  g_assert_false (flag_of (seat_of (bob, 2), "covered"));
  g_assert_cmpint (int_of (seat_of (bob, 2), "id"), ==, id_of (p->bob, "Bob"));
}

static void
test_duel_waits (Party *p, gconstpointer data)
{
  start_match ("'game':'kex','turn_seconds':5", p->bob, p->cy, NULL);
  visitor_hang_up (p->bob);
  virtual_clock_advance (2 * ABSENCE_MS);
  g_assert_cmpuint (count_chat (p->cy, "kind", "timed-out"), ==, 0);
  g_assert_false (flag_of (seat_of (p->cy, 1), "covered"));

  assert_ok (ask (p->cy, "{'type':'cover','table':1,'seat':1,'covered':true}"));
  await_actions (p->cy, 1);
}

static void
test_cover_and_take_back (Party *p, gconstpointer data)
{
  start_match ("'game':'kex'", p->bob, p->cy, NULL);
  g_assert_cmpstr (ask (p->cy, "{'type':'cover','table':1,'seat':1}"), ==, "not-allowed");
  g_assert_cmpstr (ask (p->bob, "{'type':'close','table':1}"), ==, "not-allowed");
  assert_ok (ask (p->bob, "{'type':'cover','table':1,'seat':2}"));
  g_assert_true (flag_of (seat_of (p->cy, 2), "covered"));
  assert_ok (ask (p->cy, "{'type':'cover','table':1,'seat':2,'covered':false}"));
  g_assert_false (flag_of (seat_of (p->bob, 2), "covered"));

  assert_ok (ask (p->cy, "{'type':'leave','table':1}"));
  g_assert_true (flag_of (seat_of (p->bob, 2), "left"));
  assert_ok (ask (p->cy, "{'type':'watch','table':1}"));
  g_assert_false (flag_of (seat_of (p->bob, 2), "covered"));
}

static void
test_passers_by_are_forgotten (Party *p, gconstpointer data)
{
  assert_ok (ask (p->bob, "{'type':'open','game':'kex','seats':[{'kind':'player'}]}"));
  visitor_hang_up (p->bob);
  g_assert_null (last (p->ada, "table-gone"));
  virtual_clock_advance (ABSENCE_MS);
  g_assert_nonnull (last (p->ada, "table-gone"));
  g_assert_cmpint (int_of (last (p->ada, "player-gone"), "id"), ==, id_of (p->ada, "Bob"));

  say (p->cy, "{'type':'bye'}");
  g_assert_cmpuint (count_chat (p->ada, "kind", "left"), ==, 1);
  g_assert_cmpuint (count (p->ada, "player-gone"), ==, 2);
}

static void
test_shared_computer (Party *p, gconstpointer data)
{
  assert_ok (ask (p->bob, "{'type':'person','index':1,'name':'Bea'}"));
  assert_ok (ask (p->bob, "{'type':'open'," TINY_KEX ",'start':true,"
                          "'seats':[{'kind':'player','person':0},{'kind':'player','person':1}]}"));
  play_to_the_end (p->bob, p->bob);
  g_assert_cmpuint (count (p->bob, "action"), ==, 3);
  g_assert_cmpint (int_of (player_named (p->ada, "Bea"), "played"), ==, 1);
}

static void
test_result_outlasts_the_winner (Party *p, gconstpointer data)
{
  start_match (TINY_KEX, p->bob, p->cy, NULL);
  play_to_the_end (p->bob, p->cy);
  assert_ok (ask (p->bob, "{'type':'leave','table':1}"));
  g_assert_cmpstr (ask (p->cy, "{'type':'offer','table':1,'kind':'undo'}"), ==, "wrong-state");
  g_assert_cmpint (int_of (player_named (p->ada, "Bob"), "wins"), ==, 1);
}

/* Neither an opener's cover nor a moment's absence stands in for a player's answer. */
static void
test_cover_is_no_assent (Party *p, gconstpointer data)
{
  start_match ("'game':'laser'", p->bob, p->cy, NULL);
  assert_ok (play (p->bob, "e1e2"));
  assert_ok (play (p->cy, "f8f7"));
  assert_ok (ask (p->bob, "{'type':'cover','table':1,'seat':2}"));
  assert_ok (ask (p->bob, "{'type':'offer','table':1,'kind':'draw'}"));
  g_assert_nonnull (kex_message_get_object (last (p->cy, "table"), "offer"));
  assert_ok (ask (p->cy, "{'type':'answer','table':1,'accept':false}"));

  visitor_hang_up (p->cy);
  assert_ok (ask (p->bob, "{'type':'offer','table':1,'kind':'undo'}"));
  g_assert_cmpstr (fetch_log (p->bob), ==, "e1e2 f8f7");
}

static gint64
fetch_clock (Visitor *visitor)
{
  fetch_log (visitor);
  return int_of (last (visitor, "table"), "clock_ms");
}

static void
test_timer_cannot_be_reset (Party *p, gconstpointer data)
{
  g_autoptr (Visitor) bob = NULL;

  start_match ("'game':'kex','turn_seconds':30", p->bob, p->cy, NULL);
  virtual_clock_advance (20000);
  visitor_hang_up (p->bob);
  virtual_clock_advance (20000);
  bob = visitor_join (p->server, 'b', "Bob");
  g_assert_cmpint (fetch_clock (bob), >, 9000);
  g_assert_cmpint (fetch_clock (bob), <, 11000);

  /* Each pair arrives together, so no bot has the time to move. */
  send_only (bob, "{'type':'cover','table':1,'seat':1}");
  assert_ok (ask (bob, "{'type':'cover','table':1,'seat':1,'covered':0}"));
  send_only (bob, "{'type':'leave','table':1}");
  assert_ok (ask (bob, "{'type':'watch','table':1}"));
  g_assert_cmpstr (fetch_log (bob), ==, "");
  g_assert_cmpint (fetch_clock (bob), >, 9000);
  g_assert_cmpint (fetch_clock (bob), <, 11000);
}

static void
test_resignation_is_no_new_turn (Party *p, gconstpointer data)
{
  start_match ("'game':'kex','turn_seconds':30", p->ada, p->bob, p->cy, NULL);
  virtual_clock_advance (20000);
  assert_ok (ask (p->cy, "{'type':'resign','table':1,'seat':3}"));
  g_assert_cmpint (int_of (last (p->ada, "action"), "clock_ms"), >, 9000);
  g_assert_cmpint (int_of (last (p->ada, "action"), "clock_ms"), <, 11000);
}

static void
test_notices_are_limited (Party *p, gconstpointer data)
{
  start_match ("'game':'kex'", p->bob, p->cy, NULL);
  for (guint i = 0; i < KEX_CHAT_BURST; i++)
    {
      assert_ok (ask (p->cy, "{'type':'cover','table':1,'seat':2}"));
      assert_ok (ask (p->cy, "{'type':'cover','table':1,'seat':2,'covered':false}"));
    }
  g_assert_cmpstr (ask (p->cy, "{'type':'cover','table':1,'seat':2}"), ==, "limit");
  g_assert_cmpstr (ask (p->cy, "{'type':'offer','table':1,'kind':'undo'}"), ==, "limit");
}

static void
test_fields_have_types (Party *p, gconstpointer data)
{
  static const char *const wrong[] = {
    "'cover','table':1,'seat':2,'covered':'false'",
    "'cover','table':1,'seat':2,'covered':2",
    "'cover','table':'1','seat':2",
    "'move','table':1,'revision':1.5,'move':'a1'",
    "'answer','table':1,'accept':[]",
    "'sit','table':1,'seat':'2'",
    "'start','table':1,'level':3",
    "'remove','player':3,'ban':'yes'",
    "'chat','scope':'party','text':'x','person':'1'",
    "'keeper','addresses':[1]",
    "'open','game':'kex','seats':[{'kind':'bot'}],'turn_seconds':'30'",
    "'open','game':'kex','seats':[{'kind':'bot'}],'variant':8",
    "'open','game':'kex','seats':[{'kind':'bot','level':3}]",
  };
  g_autoptr (Visitor) di = visitor_connect (p->server, 'd');

  start_match ("'game':'kex','hints':1,'variant':null", p->ada, p->bob, NULL);
  g_assert_true (flag_of (last (p->bob, "table"), "hints"));
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_assert_cmpstr (ask (p->ada, "{'type':%s}", wrong[i]), ==, "bad-request");
      g_assert_nonnull (strstr (text_of (last (p->ada, "error"), "text"), "wrong type"));
    }

  assert_ok (ask (p->bob, "{'type':'cover','table':1,'seat':2,'covered':null,'text':7}"));
  g_assert_true (flag_of (seat_of (p->ada, 2), "covered"));
  assert_ok (ask (p->bob, "{'type':'cover','table':1,'seat':2,'covered':0}"));
  g_assert_false (flag_of (seat_of (p->ada, 2), "covered"));

  say (di, "{'type':'hello','protocol':1,'people':[{'index':0,'name':'Di'}],'party':7}");
  g_assert_cmpstr (bye_reason (di), ==, "malformed");
}

#define add(path, test) g_test_add ("/tables/" path, Party, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("moves-are-checked", test_moves_are_checked);
  add ("bad-tables", test_bad_tables);
  add ("waiting", test_waiting_table);
  add ("standings-and-rematch", test_standings_and_rematch);
  add ("undo-needs-assent", test_undo_needs_assent);
  add ("undo-passes-bots", test_undo_passes_bots);
  add ("draw", test_draw);
  add ("turn-timer", test_turn_timer);
  add ("bot-covers-absence", test_bot_covers_absence);
  add ("duel-waits", test_duel_waits);
  add ("cover-and-take-back", test_cover_and_take_back);
  add ("passers-by-are-forgotten", test_passers_by_are_forgotten);
  add ("shared-computer", test_shared_computer);
  add ("result-outlasts-the-winner", test_result_outlasts_the_winner);
  add ("cover-is-no-assent", test_cover_is_no_assent);
  add ("timer-cannot-be-reset", test_timer_cannot_be_reset);
  add ("resignation-is-no-new-turn", test_resignation_is_no_new_turn);
  add ("notices-are-limited", test_notices_are_limited);
  add ("fields-have-types", test_fields_have_types);
  return g_test_run ();
}
