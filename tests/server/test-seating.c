#include "server/visitor.h"

#define FLEXIBLE "{'type':'open','game':'kex','flexible':true,'shuffle':false,"
#define ME "{'kind':'player'}"

/* Ada, Bob and Cy have the feature `tables`; Old has not. */
typedef struct
{
  KexServer *server;
  Visitor *ada, *bob, *cy, *old;
} Party;

static Visitor *
join (KexServer *server, char digit, const char *name)
{
  Visitor *self = visitor_connect (server, digit);

  say (self,
       "{'type':'hello','protocol':1,'people':[{'index':0,'name':'%s'}],'features':['tables']%s}",
       name, digit == 'a' ? ",'keeper':{'willing':true}" : "");
  return self;
}

static void
set_up (Party *p, gconstpointer data)
{
  p->server = new_server ();
  p->ada = join (p->server, 'a', "Ada");
  p->bob = join (p->server, 'b', "Bob");
  p->cy = join (p->server, 'c', "Cy");
  p->old = visitor_join (p->server, 'd', "Old");
}

static void
tear_down (Party *p, gconstpointer data)
{
  g_object_unref (p->server);
  visitor_free (p->ada);
  visitor_free (p->bob);
  visitor_free (p->cy);
  visitor_free (p->old);
}

/* "waiting 8x8 1 b -": the state, the board, and each seat as a player's id, a bot or open. */
static const char *
describe (Visitor *self)
{
  JsonObject *table = last (self, "table");
  g_autoptr (GString) text = g_string_new (text_of (table, "state"));

  g_string_append_printf (text, " %s", text_of (table, "variant"));
  for (guint seat = 1; seat <= kex_array_get_length (kex_message_get_array (table, "seats"));
       seat++)
    {
      JsonObject *holder = seat_of (self, seat);

      if (g_str_equal (text_of (holder, "kind"), "player"))
        g_string_append_printf (text, " %d", (int) int_of (holder, "id"));
      else
        g_string_append (text, g_str_equal (text_of (holder, "kind"), "bot") ? " b" : " -");
    }
  return g_intern_string (text->str);
}

#define assert_table(visitor, text) g_assert_cmpstr (describe (visitor), ==, text)

static const char *
at_table (Visitor *self, const char *type, const char *fields)
{
  return ask (self, "{'type':'%s','table':1,'revision':%d%s}", type, (int) revision_of (self),
              fields);
}

static guint
count_unready (Visitor *self)
{
  return kex_array_get_length (
      kex_message_get_array (kex_message_get_object (last (self, "table"), "rematch"), "waiting"));
}

static void
test_flexible_table (Party *p, gconstpointer data)
{
  assert_ok (ask (p->ada, FLEXIBLE "'auto_board':true,'seats':[" ME "]}"));
  assert_table (p->old, "waiting 8x8 1 -");
  g_assert_cmpstr (at_table (p->ada, "start", ""), ==, "wrong-state");

  assert_ok (at_table (p->old, "sit", ",'seat':2"));
  assert_ok (ask (p->ada, "{'type':'chat','scope':'table','table':1,'text':'hi'}"));
  assert_ok (at_table (p->bob, "sit", ",'seat':2"));
  assert_table (p->old, "waiting 8x8 1 4 2 -");
  g_assert_cmpuint (count_chat (p->old, "text", "hi"), ==, 2);
  g_assert_cmpuint (count_chat (p->ada, "text", "hi"), ==, 1);

  for (guint seat = 4; seat <= 12; seat++)
    assert_ok (ask (p->ada, "{'type':'set-seat','table':1,'seat':%u,'kind':'bot'}", seat));
  assert_table (p->cy, "waiting 12x12 1 4 2 b b b b b b b b b -");
  for (guint i = 0; i < 8; i++)
    assert_ok (at_table (p->ada, "set-seat", ",'seat':4,'kind':'open'"));
  assert_ok (at_table (p->old, "leave", ""));
  assert_ok (at_table (p->ada, "start", ",'level':'easy'"));
  assert_table (p->cy, "playing 8x8 1 2 b");
}

static void
test_fixed_seats (Party *p, gconstpointer data)
{
  assert_ok (ask (p->ada, "{'type':'open','game':'laser','flexible':true,'start':true,"
                          "'seats':[" ME ",{'kind':'bot'}]}"));
  g_assert_false (flag_of (last (p->bob, "table"), "flexible"));
  assert_ok (ask (p->ada, "{'type':'open','game':'laser','flexible':true,"
                          "'seats':[{'kind':'open'}," ME "]}"));
  assert_ok (ask (p->ada, "{'type':'configure','table':2,'flexible':true}"));
  g_assert_false (flag_of (last (p->bob, "table"), "flexible"));
  assert_table (p->bob, "waiting classic - 1");
}

static void
test_configure (Party *p, gconstpointer data)
{
  static const char *const wrong[] = { ",'game':'chess'",    ",'variant':'1x99'",
                                       ",'table_size':0",    ",'game':'laser','table_size':3",
                                       ",'turn_seconds':-1", ",'variant':'2x2','table_size':5" };

  assert_ok (ask (p->ada, FLEXIBLE "'seats':[" ME ",{'kind':'bot'}]}"));
  assert_ok (at_table (p->bob, "sit", ""));
  assert_ok (at_table (p->old, "sit", ""));
  g_assert_cmpstr (at_table (p->bob, "configure", ""), ==, "not-allowed");
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_cmpstr (at_table (p->ada, "configure", wrong[i]), ==, "bad-request");
  assert_table (p->old, "waiting 8x8 1 b 2 4 -");

  assert_ok (at_table (p->ada, "configure", ",'game':'laser','turn_seconds':30"));
  assert_table (p->old, "waiting classic 1 2");
  g_assert_false (flag_of (last (p->old, "table"), "flexible"));
  g_assert_cmpstr (fetch_log (p->old), ==, "");
  assert_ok (at_table (p->ada, "start", ""));
  g_assert_cmpstr (at_table (p->ada, "configure", ""), ==, "wrong-state");
  assert_ok (at_table (p->bob, "resign", ",'seat':2"));

  assert_ok (at_table (p->ada, "configure", ",'game':'kex','variant':'5x5','flexible':true"));
  assert_table (p->old, "waiting 5x5 2 1 4 -");
  g_assert_cmpint (int_of (last (p->old, "table"), "turn_seconds"), ==, 30);
  assert_ok (at_table (p->ada, "configure", ",'table_size':1"));
  assert_table (p->bob, "waiting 5x5 1");
}

static void
test_play_next (Party *p, gconstpointer data)
{
  g_autoptr (Visitor) eve = join (p->server, 'e', "Eve");

  assert_ok (ask (p->ada, "{'type':'open','game':'kex','shuffle':false,'start':true,"
                          "'seats':[" ME ",{'kind':'bot'}]}"));
  g_assert_cmpstr (at_table (p->ada, "play-next", ""), ==, "no-seat");
  assert_ok (at_table (eve, "play-next", ""));
  assert_ok (at_table (p->bob, "play-next", ""));
  assert_ok (at_table (p->cy, "play-next", ""));
  assert_ok (at_table (eve, "play-next", ",'wanted':false"));
  assert_ok (at_table (p->ada, "resign", ",'seat':1"));
  assert_ok (at_table (p->ada, "rematch", ""));
  assert_table (eve, "playing 8x8 2 1 3");
  g_assert_false (json_object_has_member (last (eve, "table"), "queue"));
}

static void
resign_all_but_first (Party *p)
{
  Visitor *const people[] = { p->ada, p->bob, p->cy, p->old };

  for (guint seat = 2; seat <= 4; seat++)
    assert_ok (ask (people[int_of (seat_of (p->ada, seat), "id") - 1],
                    "{'type':'resign','table':1,'seat':%u}", seat));
}

static void
test_rematch_waits (Party *p, gconstpointer data)
{
  start_match ("'game':'kex','flexible':true", p->ada, p->bob, p->cy, p->old, NULL);
  resign_all_but_first (p);
  assert_ok (at_table (p->old, "rematch", ""));
  g_assert_cmpuint (count_unready (p->bob), ==, 3);
  g_assert_cmpuint (count_chat (p->old, "name", "Kex"), ==, 1);
  assert_ok (at_table (p->ada, "rematch", ""));
  assert_ok (at_table (p->bob, "rematch", ""));
  assert_table (p->old, "over 8x8 1 2 3 4");
  assert_ok (at_table (p->cy, "rematch", ""));
  assert_table (p->old, "playing 8x8 2 3 4 1");

  resign_all_but_first (p);
  assert_ok (at_table (p->bob, "rematch", ""));
  g_assert_cmpuint (count_unready (p->bob), ==, 2);
  g_assert_cmpstr (at_table (p->bob, "rematch", ",'force':true"), ==, "not-allowed");
  assert_ok (at_table (p->ada, "rematch", ",'force':true"));
  assert_table (p->old, "playing 8x8 3 4 1 2");

  resign_all_but_first (p);
  assert_ok (at_table (p->ada, "rematch", ""));
  assert_ok (at_table (p->bob, "rematch", ""));
  assert_ok (at_table (p->cy, "leave", ""));
  assert_table (p->old, "playing 8x8 4 1 2");
}

static void
test_pause (Party *p, gconstpointer data)
{
  start_match ("'game':'kex','turn_seconds':10", p->bob, p->old, NULL);
  virtual_clock_advance (4350);
  g_assert_cmpstr (at_table (p->old, "pause", ""), ==, "not-allowed");
  assert_ok (at_table (p->bob, "pause", ""));
  g_assert_cmpuint (count_chat (p->old, "text", "The match is paused"), ==, 1);
  g_assert_cmpuint (count_chat (p->bob, "name", "Kex"), ==, 0);
  g_assert_cmpstr (play (p->bob, "a1"), ==, "paused");
  virtual_clock_advance (30000);
  assert_ok (at_table (p->bob, "pause", ",'paused':false"));
  g_assert_cmpint (int_of (last (p->old, "table"), "clock_ms"), ==, 6000);
  assert_ok (play (p->bob, "a1"));

  assert_ok (at_table (p->bob, "pause", ""));
  assert_ok (at_table (p->bob, "leave", ""));
  assert_ok (play (p->old, "h8"));
}

static void
test_challenge (Party *p, gconstpointer data)
{
  g_assert_cmpstr (ask (p->ada, "{'type':'challenge','game':'kex','to':1}"), ==, "no-player");
  assert_ok (ask (p->ada, "{'type':'challenge','game':'laser','to':4}"));
  g_assert_cmpuint (count_chat (p->old, "name", "Kex"), ==, 1);
  g_assert_cmpstr (at_table (p->bob, "sit", ""), ==, "no-seat");
  g_assert_cmpstr (at_table (p->bob, "decline", ""), ==, "wrong-state");
  assert_ok (at_table (p->bob, "play-next", ""));
  assert_ok (at_table (p->old, "sit", ""));
  g_assert_cmpstr (text_of (last (p->cy, "table"), "state"), ==, "playing");

  assert_ok (ask (p->bob, "{'type':'challenge','game':'kex','to':3}"));
  g_assert_cmpint (int_of (last (p->cy, "table"), "challenged"), ==, 3);
  assert_ok (ask (p->cy, "{'type':'decline','table':2}"));
  g_assert_cmpuint (count_chat (p->bob, "kind", "declined"), ==, 1);

  assert_ok (at_table (p->ada, "close", ""));
  assert_ok (ask (p->cy, FLEXIBLE "'seats':[" ME "]}"));
  g_assert_cmpint (int_of (last (p->cy, "table"), "id"), ==, 3);
  g_assert_cmpint (int_of (last (p->cy, "table"), "number"), ==, 1);
}

static void
test_change_of_host (Party *p, gconstpointer data)
{
  const KexServerConfig config = config_for ('a');
  g_autoptr (KexServer) heir = NULL;
  g_autoptr (Visitor) ada = NULL, bob = NULL, eve = NULL, fay = NULL;

  start_match ("'game':'kex','flexible':true", p->ada, p->bob, NULL);
  say (p->cy, "{'type':'bye'}");
  eve = join (p->server, 'e', "Eve");
  g_assert_cmpint (int_of (player_named (p->ada, "Eve"), "look"), ==, 3);
  assert_ok (at_table (eve, "play-next", ""));
  assert_ok (at_table (p->bob, "resign", ",'seat':2"));
  assert_ok (at_table (p->ada, "rematch", ""));

  heir = kex_server_new_from_documents (&config, p->ada->copy, 0, NULL);
  ada = join (heir, 'a', "Ada");
  fay = join (heir, 'f', "Fay");
  assert_table (ada, "over 8x8 1 2");
  g_assert_cmpint (int_of (player_named (fay, "Eve"), "look"), ==, 3);
  g_assert_cmpint (int_of (player_named (fay, "Fay"), "look"), ==, 5);
  bob = join (heir, 'b', "Bob");
  assert_ok (at_table (bob, "rematch", ""));
  assert_table (ada, "playing 8x8 2 1 5");
}

static void
test_looks_of_bots (Party *p, gconstpointer data)
{
  const KexServerConfig config = config_for ('a');
  g_autoptr (KexServer) heir = NULL;
  g_autoptr (Visitor) eve = NULL, ada = NULL;

  assert_ok (ask (p->ada, FLEXIBLE "'seats':[" ME ",{'kind':'bot'}]}"));
  g_assert_cmpint (int_of (seat_of (p->ada, 2), "look"), ==, 5);
  eve = join (p->server, 'e', "Eve");
  g_assert_cmpint (int_of (player_named (eve, "Eve"), "look"), ==, 6);

  /* It is the same at the next table, and under a new host, although a lower one has come free. */
  say (p->cy, "{'type':'bye'}");
  heir = kex_server_new_from_documents (&config, p->ada->copy, 0, NULL);
  ada = join (heir, 'a', "Ada");
  assert_ok (ask (ada, FLEXIBLE "'seats':[" ME ",{'kind':'bot'},{'kind':'bot'}]}"));
  g_assert_cmpint (int_of (last (ada, "table"), "id"), ==, 2);
  g_assert_cmpint (int_of (seat_of (ada, 2), "look"), ==, 5);
  g_assert_cmpint (int_of (seat_of (ada, 3), "look"), ==, 3);
}

static void
test_people_get_the_shapes (Party *p, gconstpointer data)
{
  assert_ok (ask (p->ada, FLEXIBLE "'seats':[" ME ",{'kind':'bot'}]}"));
  for (guint index = 1; index <= 7; index++)
    assert_ok (ask (p->bob, "{'type':'person','index':%u,'name':'Friend'}", index));
  assert_ok (ask (p->cy, "{'type':'person','index':1,'name':'Twelfth'}"));
  g_assert_cmpint (int_of (player_named (p->ada, "Twelfth"), "look"), ==, 5);
  g_assert_cmpint (int_of (seat_of (p->ada, 2), "look"), ==, 5);

  /* The bot gives way only when they meet, and borrows a shape that is not at the table. */
  assert_ok (ask (p->cy, "{'type':'sit','table':1,'person':1}"));
  g_assert_cmpint (int_of (seat_of (p->ada, 2), "look"), ==, 2);
}

#define add(path, test) g_test_add ("/seating/" path, Party, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("flexible-table", test_flexible_table);
  add ("fixed-seats", test_fixed_seats);
  add ("configure", test_configure);
  add ("play-next", test_play_next);
  add ("rematch-waits", test_rematch_waits);
  add ("pause", test_pause);
  add ("challenge", test_challenge);
  add ("change-of-host", test_change_of_host);
  add ("looks-of-bots", test_looks_of_bots);
  add ("people-get-the-shapes", test_people_get_the_shapes);
  return g_test_run ();
}
