#include "net/kex-tournament-words.h"
#include "server/visitor.h"

#define N_PEOPLE 7
#define BREAK_MS (KEX_BREAK_SECONDS * 1000)
#define SHOWN_MS (KEX_MAX_SHOW_MS + 1000)
#define ABSENCE_MS (KEX_ABSENCE_SECONDS * 1000 + 1)

static const char digits[] = "abcdef0";
static const char *const names[] = { "Ada", "Bob", "Cy", "Di", "Eve", "Flo", "Gus" };

typedef struct
{
  KexServer *server;
  JsonObject *documents;
  Visitor *people[N_PEOPLE];
} Party;

/* Cy has the first release, which knows no features. */
static void
come (Party *p, guint i)
{
  g_clear_pointer (&p->people[i], visitor_free);
  p->people[i] = visitor_connect (p->server, digits[i]);
  say (p->people[i], "{'type':'hello','protocol':1,'people':[{'index':0,'name':'%s'}]%s}", names[i],
       i == 2 ? "" : ",'features':['tournaments']");
}

static void
set_up (Party *p, gconstpointer count)
{
  p->server = new_server ();
  p->documents = json_object_new ();
  keep_documents (p->server, p->documents);
  for (guint i = 0; i < GPOINTER_TO_UINT (count); i++)
    come (p, i);
}

static void
tear_down (Party *p, gconstpointer data)
{
  g_object_unref (p->server);
  json_object_unref (p->documents);
  for (guint i = 0; i < N_PEOPLE; i++)
    g_clear_pointer (&p->people[i], visitor_free);
}

/* To Bob's computer; Ada does not come along. */
static void
change_host (Party *p)
{
  const KexServerConfig config = config_for ('b');

  g_object_unref (p->server);
  p->server = kex_server_new_from_documents (&config, p->documents, 0, NULL);
  g_assert_null (kex_server_get_damage (p->server));
  kex_server_drop_absent_keepers (p->server);
  keep_documents (p->server, p->documents);
  g_clear_pointer (&p->people[0], visitor_free);
  for (guint i = 1; i < N_PEOPLE; i++)
    if (p->people[i] != NULL)
      come (p, i);
}

static void
assert_list (JsonObject *object, const char *name, const char *expected)
{
  g_autofree char *text = json_to_string (json_object_get_member (object, name), FALSE);

  g_assert_cmpstr (text, ==, expected);
}

static guint
count_results (Party *p)
{
  g_autoptr (GList) members = json_object_get_members (p->documents);
  guint total = 0;

  for (const GList *link = members; link != NULL; link = link->next)
    total += g_str_has_prefix (link->data, "result-");
  return total;
}

static void
rematch (Visitor *visitor)
{
  assert_ok (ask (visitor, "{'type':'rematch','table':1,'revision':%" G_GINT64_FORMAT "}",
                  revision_of (visitor)));
}

static void
test_places_and_series (Party *p, gconstpointer data)
{
  Visitor *ada = p->people[0], *bob = p->people[1], *cy = p->people[2], *di = p->people[3];
  JsonObject *series;

  start_match ("'game':'kex','variant':'2x2'", ada, bob, cy, NULL);
  assert_ok (play (ada, "a1"));
  assert_ok (play (bob, "a2"));
  assert_ok (play (cy, "b1"));
  g_assert_false (json_object_has_member (last (di, "table"), "places"));
  assert_ok (play (ada, "a1"));
  assert_list (last (di, "table"), "places", "[1,2,2]");
  g_assert_cmpint (int_of (player_named (di, "Ada"), "points"), ==, 4);
  g_assert_cmpint (int_of (player_named (di, "Cy"), "points"), ==, 1);

  virtual_clock_advance (500);
  g_assert_cmpuint (count_chat (di, "kind", "won"), ==, 0);
  virtual_clock_advance (SHOWN_MS);
  g_assert_cmpuint (count_chat (di, "kind", "won"), ==, 1);
  g_assert_cmpstr (text_of (last (di, "chat"), "name"), ==, "Ada");

  /* The seats are now Bob's, Cy's and Ada's. */
  rematch (ada);
  assert_ok (ask (bob, "{'type':'resign','table':1,'seat':1}"));
  assert_ok (ask (ada, "{'type':'resign','table':1,'seat':3}"));
  change_host (p);
  assert_list (last (p->people[3], "table"), "places", "[3,1,2]");
  series = kex_message_get_object (last (p->people[3], "table"), "series");
  g_assert_cmpint (int_of (series, "matches"), ==, 2);
  assert_list (series, "wins", "[0,1,1]");
  assert_list (series, "points", "[1,5,6]");

  g_assert_cmpstr (ask (p->people[3], "{'type':'reset-standings'}"), ==, "not-allowed");
  assert_ok (ask (p->people[1], "{'type':'reset-standings'}"));
  g_assert_cmpint (int_of (player_named (p->people[3], "Cy"), "points"), ==, 0);
  g_assert_cmpint (int_of (player_named (p->people[3], "Cy"), "played"), ==, 0);
  g_assert_cmpuint (count_results (p), ==, 0);
}

static void
start_against_oneself (Visitor *ada)
{
  assert_ok (ask (ada, "{'type':'person','index':1,'name':'Friend'}"));
  assert_ok (ask (ada, "{'type':'open','game':'kex','start':true,'shuffle':false,"
                       "'seats':[{'kind':'player'},{'kind':'player','person':1}]}"));
}

static void
test_undone_result (Party *p, gconstpointer data)
{
  Visitor *ada = p->people[0];

  start_against_oneself (ada);
  assert_ok (ask (ada, "{'type':'resign','table':1,'seat':2}"));
  g_assert_cmpuint (count_results (p), ==, 1);
  assert_ok (ask (ada, "{'type':'offer','table':1,'kind':'undo'}"));
  virtual_clock_advance (SHOWN_MS);
  g_assert_cmpuint (count_results (p), ==, 0);
  g_assert_cmpuint (count_chat (ada, "kind", "won"), ==, 0);
  g_assert_cmpint (int_of (player_named (ada, "Ada"), "points"), ==, 0);
}

static void
test_log_is_bounded (Party *p, gconstpointer data)
{
  Visitor *ada = p->people[0];
  const guint matches = KEX_MAX_RESULTS + 4;

  start_against_oneself (ada);
  for (guint i = 0; i < matches; i++)
    {
      g_ptr_array_set_size (ada->inbox, 0);
      assert_ok (ask (ada, "{'type':'resign','table':1,'seat':2}"));
      rematch (ada);
    }
  g_assert_cmpuint (count_results (p), ==, KEX_MAX_RESULTS);
  g_assert_cmpint (int_of (player_named (ada, "Ada"), "points"), ==, matches);
}

static gboolean
has_ended_at_once (Visitor *visitor)
{
  virtual_clock_advance (0);
  return g_strcmp0 (text_of (last (visitor, "table"), "state"), "over") == 0;
}

static void
test_skip (Party *p, gconstpointer data)
{
  Visitor *ada = p->people[0];

  assert_ok (ask (ada, "{'type':'open','game':'kex','variant':'3x3','start':true,'shuffle':false,"
                       "'seats':[{'kind':'player'},{'kind':'bot'},{'kind':'bot'}]}"));
  g_assert_cmpstr (ask (ada, "{'type':'skip','table':1}"), ==, "not-allowed");
  assert_ok (ask (ada, "{'type':'resign','table':1,'seat':1}"));
  assert_ok (ask (ada, "{'type':'skip','table':1}"));
  virtual_clock_advance (1000);
  wait_until (has_ended_at_once (ada));
  g_assert_cmpint (kex_array_get_int (kex_message_get_array (last (ada, "table"), "places"), 0, 0),
                   ==, 3);
}

static JsonObject *
entrant (Visitor *visitor, guint place)
{
  return kex_array_get_object (kex_message_get_array (last (visitor, "tournament"), "standings"),
                               place - 1);
}

static JsonObject *
entrant_named (Visitor *visitor, const char *name)
{
  guint place = 1;

  while (entrant (visitor, place) != NULL
         && int_of (entrant (visitor, place), "id") != id_of (visitor, name))
    place++;
  return entrant (visitor, place);
}

static void
assert_stage (Visitor *visitor, const char *stage, gint64 round)
{
  g_assert_cmpstr (text_of (last (visitor, "tournament"), "stage"), ==, stage);
  g_assert_cmpint (int_of (last (visitor, "tournament"), "round"), ==, round);
}

/* Bob knows where everybody sits. Returns the answer. */
static const char *
ask_at_table (Party *p, guint i, const char *fields)
{
  const gint64 table = int_of (entrant_named (p->people[1], names[i]), "table");
  g_autofree char *name = g_strdup_printf ("table-%" G_GINT64_FORMAT, table);
  JsonArray *seats = kex_message_get_array (kex_message_get_object (p->documents, name), "seats");
  guint seat = 0;

  while (seat < kex_array_get_length (seats)
         && int_of (kex_array_get_object (seats, seat), "id") != id_of (p->people[1], names[i]))
    seat++;
  return ask (p->people[i], "{%s,'table':%" G_GINT64_FORMAT ",'seat':%u}", fields, table, seat + 1);
}

/* The later in the alphabet, the sooner out. */
static void
play_out (Party *p)
{
  for (guint i = N_PEOPLE; i-- > 0;)
    if (p->people[i] != NULL)
      ask_at_table (p, i, "'type':'resign'");
}

static void
test_tournament (Party *p, gconstpointer data)
{
  assert_ok (ask (p->people[3], "{'type':'start-tournament','game':'kex','table_size':3,'rounds':2,"
                                "'turn_seconds':600}"));
  assert_stage (p->people[1], "break", 1);
  assert_ok (ask (p->people[5], "{'type':'sit-out'}"));
  virtual_clock_advance (BREAK_MS);
  assert_stage (p->people[1], "playing", 1);
  g_assert_cmpint (int_of (entrant_named (p->people[1], "Flo"), "table"), ==, 0);
  assert_ok (ask (p->people[5], "{'type':'sit-out','resting':false}"));
  come (p, 6);
  play_out (p);

  /* A win at the table of two is worth one at the table of three. */
  virtual_clock_advance (1000);
  assert_stage (p->people[6], "break", 2);
  g_assert_cmpint (int_of (entrant (p->people[1], 1), "points"), ==, 4);
  g_assert_cmpint (int_of (entrant (p->people[1], 2), "points"), ==, 4);
  g_assert_cmpstr (ask (p->people[4], "{'type':'start-round'}"), ==, "not-allowed");
  assert_ok (ask (p->people[3], "{'type':'start-round','round':2}"));
  g_assert_cmpint (int_of (entrant_named (p->people[1], "Gus"), "table"), >, 0);

  /* Ada is given up on, and resigns. */
  change_host (p);
  assert_stage (p->people[1], "playing", 2);
  virtual_clock_advance (ABSENCE_MS);
  play_out (p);
  virtual_clock_advance (1000);
  assert_stage (p->people[1], "break", 3);
  g_assert_false (flag_of (entrant_named (p->people[1], "Ada"), "finalist"));
  g_assert_true (flag_of (entrant_named (p->people[1], "Bob"), "finalist"));
  virtual_clock_advance (BREAK_MS);
  g_assert_cmpuint (
      kex_array_get_length (kex_message_get_array (last (p->people[1], "table"), "spectators")), ==,
      3);
  play_out (p);
  assert_stage (p->people[1], "playing", 3);
  virtual_clock_advance (SHOWN_MS);
  assert_stage (p->people[1], "over", 3);
  g_assert_true (entrant (p->people[1], 1) == entrant_named (p->people[1], "Bob"));
  g_assert_cmpuint (count_chat (p->people[1], "kind", "champion"), ==, 1);

  g_assert_cmpuint (count (p->people[2], "tournament"), ==, 0);
  g_assert_true (g_str_has_prefix (text_of (last (p->people[2], "chat"), "text"),
                                   "The tournament is over. 1. Bob,"));
}

static void
test_who_is_entered (Party *p, gconstpointer data)
{
  g_autoptr (Visitor) phone =
      visitor_join_as_browser (p->server, '1', "Hal", kex_server_get_code (p->server));
  const gint64 eve = id_of (p->people[1], "Eve");

  /* Hal stays in the standings, but has left for good: no new host takes him for asleep. */
  start_match ("'game':'kex'", p->people[0], phone, NULL);
  assert_ok (ask (phone, "{'type':'resign','table':1,'seat':2}"));
  say (phone, "{'type':'bye'}");
  change_host (p);
  assert_ok (ask (p->people[1], "{'type':'start-tournament','game':'kex','turn_seconds':600}"));
  assert_ok (ask (p->people[4], "{'type':'sit-out'}"));
  virtual_clock_advance (BREAK_MS);
  assert_stage (p->people[1], "playing", 1);
  g_assert_null (entrant_named (p->people[1], "Hal"));

  /* Eve has played nothing, and is remembered all the same. */
  visitor_hang_up (p->people[4]);
  virtual_clock_advance (ABSENCE_MS);
  come (p, 4);
  g_assert_cmpint (id_of (p->people[4], "Eve"), ==, eve);
}

static void
test_tournament_rules (Party *p, gconstpointer data)
{
  static const char *const bad[] = {
    "'game':'chess'",
    "'game':'laser','table_size':3",
    "'game':'kex','table_size':1",
    "'game':'kex','rounds':0",
    "'game':'kex','rounds':11",
    "'game':'kex','turn_seconds':0",
    "'game':'kex','rounds':'3'",
    "'game':'kex','table_size':-2",
    "'game':'kex','variant':'2x2','table_size':5",
  };
  Visitor *ada = p->people[0], *bob = p->people[1];

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmpstr (ask (ada, "{'type':'start-tournament',%s}", bad[i]), ==, "bad-request");
  assert_ok (ask (ada, "{'type':'start-tournament','game':'kex'}"));
  g_assert_cmpstr (ask (bob, "{'type':'start-tournament','game':'kex'}"), ==, "wrong-state");
  g_assert_cmpstr (ask (ada, "{'type':'reset-standings'}"), ==, "wrong-state");
  assert_ok (ask (ada, "{'type':'start-round'}"));
  g_assert_false (flag_of (last (bob, "table"), "hints"));
  for (guint i = 0; i < 3; i++)
    {
      g_assert_cmpstr (ask_at_table (p, i, "'type':'offer','kind':'undo'"), ==, "not-allowed");
      g_assert_cmpstr (ask_at_table (p, i, "'type':'cover'"), ==, "not-allowed");
      g_assert_cmpstr (ask_at_table (p, i, "'type':'close'"), ==, "not-allowed");
    }

  /* Who leaves is last, and ending the round decides between the others. */
  assert_ok (ask_at_table (p, 2, "'type':'leave'"));
  virtual_clock_advance (1);
  g_assert_false (json_object_has_member (last (bob, "table"), "adjudicated"));
  assert_ok (ask (ada, "{'type':'end-round'}"));
  g_assert_true (flag_of (last (bob, "table"), "adjudicated"));
  g_assert_cmpstr (ask_at_table (p, 0, "'type':'rematch'"), ==, "not-allowed");
  virtual_clock_advance (1000);
  assert_stage (bob, "break", 2);
  g_assert_true (entrant (bob, 3) == entrant_named (bob, "Cy"));
  assert_ok (ask (ada, "{'type':'end-tournament'}"));
  assert_stage (bob, "over", 2);
  assert_ok (ask (ada, "{'type':'end-tournament'}"));
  assert_stage (bob, "none", -1);
  g_assert_false (json_object_has_member (p->documents, "tournament"));
}

static gboolean
is_covered_in_time (Visitor *visitor)
{
  virtual_clock_advance (100);
  return count_chat (visitor, "kind", "covered") > 0;
}

static void
test_nobody_holds_up_a_duel (Party *p, gconstpointer data)
{
  Visitor *ada = p->people[0], *bob = p->people[1];

  assert_ok (ask (ada, "{'type':'start-tournament','game':'laser','turn_seconds':1}"));
  assert_ok (ask (ada, "{'type':'start-round'}"));
  g_assert_true (flag_of (entrant (bob, 1), "bye"));
  g_assert_cmpint (int_of (entrant (bob, 1), "points"), ==, 2);
  if (int_of (entrant_named (bob, "Ada"), "table") == 0)
    ada = bob;
  wait_until (is_covered_in_time (ada));
  g_assert_cmpuint (count_chat (ada, "kind", "timed-out"), ==, 3);
}

static void
test_laser_podium (Party *p, gconstpointer data)
{
  Visitor *bob = p->people[1];

  assert_ok (ask (bob, "{'type':'start-tournament','game':'laser','rounds':2}"));
  for (guint round = 1; round <= 3; round++)
    {
      assert_stage (bob, "break", round);
      virtual_clock_advance (BREAK_MS);
      assert_stage (bob, "playing", round);
      g_assert_cmpstr (text_of (last (bob, "table"), "game"), ==, "laser");
      play_out (p);
      virtual_clock_advance (round < 3 ? 1000 : SHOWN_MS);
    }

  /* Only Ada has won every match, and the final was a duel too. */
  assert_stage (bob, "over", 3);
  g_assert_true (entrant (bob, 1) == entrant_named (bob, "Ada"));
  g_assert_cmpint (int_of (entrant (bob, 1), "points"), ==, 4);
  g_assert_true (flag_of (entrant (bob, 2), "finalist"));
  g_assert_false (flag_of (entrant (bob, 3), "finalist"));
  g_assert_cmpint (int_of (entrant_named (bob, "Di"), "points"), ==, 0);
  g_assert_cmpuint (count_results (p), ==, 5);
}

static void
test_friends_take_part (Party *p, gconstpointer data)
{
  Visitor *ada = p->people[0], *bob = p->people[1];

  assert_ok (ask (ada, "{'type':'person','index':1,'name':'Kim'}"));
  assert_ok (ask (ada, "{'type':'start-tournament','game':'kex','table_size':2}"));
  assert_ok (ask (ada, "{'type':'person','index':2,'name':'Lee'}"));
  assert_ok (ask (ada, "{'type':'person','index':3,'name':'Max'}"));
  assert_ok (ask (ada, "{'type':'sit-out','person':3}"));
  assert_ok (ask (ada, "{'type':'start-round'}"));
  virtual_clock_advance (1000);

  /* Ada's computer plays at both tables, and a seat at one has not made it leave the other. */
  g_assert_cmpuint (count_results (p), ==, 0);
  for (guint place = 1; place <= 5; place++)
    g_assert_cmpint (int_of (entrant (bob, place), "table") > 0, ==,
                     entrant (bob, place) != entrant_named (bob, "Max"));
}

static void
add (const char *path, guint people, void (*test) (Party *, gconstpointer))
{
  g_test_add (path, Party, GUINT_TO_POINTER (people), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/results/places-and-series", 4, test_places_and_series);
  add ("/results/undone", 1, test_undone_result);
  add ("/results/bounded", 1, test_log_is_bounded);
  add ("/results/skip", 1, test_skip);
  add ("/tournament/evening", 6, test_tournament);
  add ("/tournament/who-is-entered", 5, test_who_is_entered);
  add ("/tournament/rules", 3, test_tournament_rules);
  add ("/tournament/duel", 3, test_nobody_holds_up_a_duel);
  add ("/tournament/laser-podium", 4, test_laser_podium);
  add ("/tournament/friends", 2, test_friends_take_part);
  return g_test_run ();
}
