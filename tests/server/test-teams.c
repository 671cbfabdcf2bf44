#include "games/kex-games.h"
#include "net/kex-identity.h"
#include "server/visitor.h"

#define TURNS "{'kind':'team','mode':'turns'}"
#define VOTE "{'kind':'team','mode':'vote'}"
#define BOT "{'kind':'bot','strength':1}"
#define KEX "'game':'kex'"
#define GATHER_MS 200
#define VOTE_MS (KEX_DEFAULT_VOTE_SECONDS * 1000 + KEX_MAX_SHOW_MS)

typedef struct
{
  KexServer *server;
  GPtrArray *guests; /* Visitor */
} Party;

#define G(index) ((Visitor *) p->guests->pdata[index])

/* Guest 0 is at the host's computer. */
static Visitor *
join (Party *p, guint index, const char *more)
{
  g_autofree char *key = index == 0 ? g_strdup (key_of ('a')) : g_strdup_printf ("%064x", index);
  Visitor *guest = visitor_connect_with_key (p->server, key);

  say (guest,
       "{'type':'hello','protocol':1,'features':['teams'],'people':[{'index':0,'name':'G%u'}]%s}",
       index, more);
  if (index >= p->guests->len)
    g_ptr_array_set_size (p->guests, (int) index + 1);
  g_clear_pointer ((Visitor **) &p->guests->pdata[index], visitor_free);
  return p->guests->pdata[index] = guest;
}

static void
set_up (Party *p, gconstpointer data)
{
  p->server = new_server ();
  p->guests = g_ptr_array_new ();
  join (p, 0, ",'keeper':{'willing':true}");
}

static void
tear_down (Party *p, gconstpointer data)
{
  g_object_unref (p->server);
  g_ptr_array_set_free_func (p->guests, (GDestroyNotify) visitor_free);
  g_ptr_array_unref (p->guests);
}

static const char *
sit (Visitor *guest, guint seat)
{
  return ask (guest, "{'type':'sit','table':1,'seat':%u}", seat);
}

/* Each digit of `seats` is the seat of one guest; 0 watches. */
static void
start (Party *p, const char *game, const char *plan, const char *seats)
{
  assert_ok (ask (G (0), "{'type':'open','shuffle':false,%s,'seats':[%s]}", game, plan));
  for (guint i = 0; seats[i] != '\0'; i++)
    {
      Visitor *guest = i == 0 ? G (0) : join (p, i, "");

      assert_ok (seats[i] == '0' ? ask (guest, "{'type':'watch','table':1}")
                                 : sit (guest, (guint) (seats[i] - '0')));
    }
  assert_ok (ask (G (0), "{'type':'start','table':1}"));
}

static guint
count_members (Visitor *guest, guint seat)
{
  return kex_array_get_length (kex_message_get_array (seat_of (guest, seat), "members"));
}

static gboolean
was_sent (Visitor *guest, const char *text)
{
  gboolean found = FALSE;

  for (guint i = 0; i < guest->inbox->len; i++)
    {
      g_autoptr (GBytes) line = kex_message_encode (guest->inbox->pdata[i]);

      found |= g_strstr_len (g_bytes_get_data (line, NULL), g_bytes_get_size (line), text) != NULL;
    }
  return found;
}

static const char *
offer_of (Visitor *guest)
{
  return text_of (kex_message_get_object (last (guest, "table"), "offer"), "kind");
}

static const char *
answer (Visitor *guest, gboolean accept)
{
  return ask (guest, "{'type':'answer','table':1,'accept':%d}", accept);
}

static void
test_taking_turns (Party *p, gconstpointer data)
{
  start (p, KEX, TURNS "," TURNS, "1212");
  g_assert_cmpstr (play (G (2), "a1"), ==, "not-allowed");
  assert_ok (play (G (0), "a1"));
  g_assert_cmpint (int_of (seat_of (G (1), 1), "mover"), ==, id_of (G (1), "G2"));
  assert_ok (play (G (1), "h8"));
  g_assert_cmpstr (play (G (0), "b2"), ==, "not-allowed");
  assert_ok (play (G (2), "b2"));

  visitor_hang_up (G (3));
  assert_ok (play (G (1), "g7"));
  assert_ok (play (G (0), "c3"));
  assert_ok (play (join (p, 3, ""), "f6"));

  /* A team that has only lost its connections is waited for. One that has left is not. */
  visitor_hang_up (G (1));
  visitor_hang_up (G (3));
  assert_ok (play (G (2), "d4"));
  virtual_clock_advance (30000);
  g_assert_cmpuint (count (G (0), "action"), ==, 7);
  virtual_clock_advance (30001);
  await_actions (G (0), 8);
}

static void
test_bots_and_friends_take_turns (Party *p, gconstpointer data)
{
  assert_ok (ask (G (0), "{'type':'person','index':1,'name':'Friend'}"));
  assert_ok (ask (G (0),
                  "{'type':'open','game':'laser','shuffle':false,'start':true,'seats':["
                  "{'kind':'team','mode':'turns','members':[{'kind':'player'}," BOT "]},"
                  "{'kind':'team','mode':'turns','members':[{'kind':'player','person':1}]}]}"));
  assert_ok (play (G (0), "f4g3"));
  assert_ok (play (G (0), "c7b7"));
  g_assert_cmpstr (play (G (0), "j4j3"), ==, "not-allowed");
  await_actions (G (0), 3);
  g_assert_cmpint (int_of (seat_of (G (0), 1), "mover"), ==, id_of (G (0), "G0"));
}

static void
test_setting_up (Party *p, gconstpointer data)
{
  static const char *const bad[] = {
    "{'kind':'team'}",
    "{'kind':'team','mode':7}",
    "{'kind':'team','mode':'vote','members':[" BOT "]}",
    "{'kind':'team','mode':'turns','members':[" TURNS "]}",
    "{'kind':'team','mode':'turns','members':[{'kind':'open'}]}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmpstr (ask (G (0), "{'type':'open'," KEX ",'seats':[%s]}", bad[i]), ==,
                     "bad-request");

  assert_ok (ask (G (0), "{'type':'open'," KEX ",'seats':[{'kind':'player'},{'kind':'open'}]}"));
  g_assert_cmpstr (ask (G (0), "{'type':'set-teams','table':1,'teams':5}"), ==, "bad-request");
  assert_ok (ask (G (0), "{'type':'set-teams','table':1,'teams':3,'mode':'turns'}"));
  for (guint i = 1; i < 7; i++)
    assert_ok (ask (join (p, i, ""), "{'type':'sit','table':1}"));
  for (guint seat = 1; seat <= 3; seat++)
    g_assert_cmpuint (count_members (G (0), seat), ==, seat == 1 ? 3 : 2);
  assert_ok (sit (G (3), 2));
  assert_ok (ask (G (0), "{'type':'add-bot','table':1,'seat':2}"));
  g_assert_cmpuint (count_members (G (0), 2), ==, 4);
  assert_ok (ask (G (3), "{'type':'name-team','table':1,'name':' Quarks '}"));
  g_assert_cmpstr (text_of (seat_of (G (0), 2), "name"), ==, "Quarks");

  g_assert_cmpstr (ask (G (1), "{'type':'set-teams','table':1,'teams':1}"), ==, "not-allowed");
  assert_ok (ask (G (0), "{'type':'set-teams','table':1,'teams':1,'mode':'vote','strength':7}"));
  g_assert_cmpuint (count_members (G (0), 1), ==, 7);
  g_assert_cmpint (int_of (seat_of (G (0), 2), "strength"), ==, 7);
  g_assert_cmpint (int_of (last (G (0), "table"), "turn_seconds"), >, 0);

  assert_ok (ask (G (0), "{'type':'set-teams','table':1,'teams':0}"));
  for (guint seat = 1; seat <= 7; seat++)
    g_assert_cmpstr (text_of (seat_of (G (0), seat), "kind"), ==, "player");
}

static void
test_joining_a_match (Party *p, gconstpointer data)
{
  start (p, KEX, VOTE "," VOTE, "12");
  assert_ok (sit (join (p, 2, ""), 1));
  g_assert_cmpstr (sit (G (2), 2), ==, "not-allowed");
  assert_ok (ask (G (2), "{'type':'leave','table':1}"));
  g_assert_cmpstr (sit (G (2), 2), ==, "not-allowed");
  assert_ok (ask (G (2), "{'type':'person','index':1,'name':'Spy'}"));
  g_assert_cmpstr (ask (G (2), "{'type':'sit','table':1,'seat':2,'person':1}"), ==, "not-allowed");
  assert_ok (sit (G (2), 1));

  for (guint i = 3; i <= KEX_MAX_TEAM_MEMBERS; i++)
    assert_ok (sit (join (p, i, ""), 1));
  g_assert_cmpuint (count_members (G (0), 1), ==, KEX_MAX_TEAM_MEMBERS);
  g_assert_cmpstr (sit (join (p, KEX_MAX_TEAM_MEMBERS + 1, ""), 1), ==, "no-seat");
}

static void
test_voting (Party *p, gconstpointer data)
{
  start (p, KEX, VOTE "," VOTE, "11122");
  assert_ok (play (G (0), "a1"));
  assert_ok (play (G (1), "b2"));
  assert_ok (play (G (0), "c3"));
  g_assert_cmpstr (play (G (2), "z9"), ==, "illegal");
  g_assert_cmpstr (play (G (0), "resign:1"), ==, "illegal");
  g_assert_cmpstr (play (G (3), "d4"), ==, "not-allowed");
  virtual_clock_advance (GATHER_MS);
  g_assert_cmpuint (count (G (2), "votes"), ==, 1);
  g_assert_cmpint (int_of (last (G (2), "votes"), "voted"), ==, 2);
  g_assert_cmpint (int_of (last (G (2), "votes"), "voters"), ==, 3);
  g_assert_cmpstr (fetch_log (G (0)), ==, "");
  assert_ok (play (G (2), "c3"));
  g_assert_cmpstr (ask (G (1), "{'type':'move','table':1,'revision':1,'move':'a1'}"), ==, "stale");

  /* A tie goes to the older vote, and a change of mind is a new one. */
  assert_ok (play (G (4), "h8"));
  assert_ok (play (G (3), "g7"));
  assert_ok (play (G (0), "a1"));
  assert_ok (play (G (1), "b2"));
  assert_ok (play (G (0), "a2"));
  visitor_hang_up (G (2));
  virtual_clock_advance (1);
  g_assert_cmpstr (fetch_log (G (0)), ==, "c3 h8 b2");

  /* When the time is up one vote is enough, and without any a bot moves. */
  assert_ok (play (G (3), "f6"));
  virtual_clock_advance (VOTE_MS);
  g_assert_cmpstr (fetch_log (G (0)), ==, "c3 h8 b2 f6");
  virtual_clock_advance (VOTE_MS - 2 * KEX_MAX_SHOW_MS);
  while (count_chat (G (0), "kind", "timed-out") == 0)
    virtual_clock_advance (100);
  await_actions (G (0), 5);
}

static void
test_secrets (Party *p, gconstpointer data)
{
  start (p, KEX, VOTE "," VOTE, "21102");
  assert_ok (ask (join (p, 5, ""), "{'type':'previews','wanted':true}"));
  assert_ok (play (G (1), "e5"));
  assert_ok (ask (G (1), "{'type':'chat','scope':'team','table':1,'text':'our plan'}"));
  g_assert_cmpstr (ask (G (3), "{'type':'chat','scope':'team','table':1,'text':'x'}"), ==,
                   "not-allowed");
  virtual_clock_advance (GATHER_MS);

  /* Neither now, nor on coming back, nor in a keeper's copy. */
  for (guint round = 0; round < 2; round++)
    {
      for (guint i = 0; i < p->guests->len; i++)
        {
          g_assert_cmpint (was_sent (G (i), "\"e5\""), ==, i == 1 || i == 2);
          g_assert_cmpint (was_sent (G (i), "our plan"), ==, i == 1 || i == 2);
          g_assert_cmpint (int_of (last (G (i), "votes"), "voted"), ==, 1);
        }
      for (guint i = 2; i < 5; i++)
        join (p, i, "");
      virtual_clock_advance (GATHER_MS);
    }
  g_assert_false (flag_of (last (G (1), "votes"), "public"));
}

static void
test_majorities (Party *p, gconstpointer data)
{
  start (p, "'game':'laser'", TURNS "," TURNS, "111222");
  assert_ok (play (G (0), "f4g3"));

  /* The other team is asked only when most of the own one agree. */
  assert_ok (ask (G (0), "{'type':'offer','table':1,'kind':'undo'}"));
  g_assert_cmpstr (answer (G (3), TRUE), ==, "wrong-state");
  assert_ok (answer (G (1), FALSE));
  assert_ok (answer (G (2), TRUE));
  assert_ok (answer (G (3), TRUE));
  g_assert_cmpstr (fetch_log (G (0)), ==, "f4g3");
  assert_ok (answer (G (5), TRUE));
  g_assert_cmpstr (fetch_log (G (0)), ==, "");
  assert_ok (play (G (0), "f4g3"));

  assert_ok (ask (G (0), "{'type':'offer','table':1,'kind':'draw'}"));
  assert_ok (ask (G (1), "{'type':'offer','table':1,'kind':'draw'}"));
  assert_ok (answer (G (3), FALSE));
  g_assert_cmpstr (offer_of (G (0)), ==, "draw");
  assert_ok (answer (G (4), FALSE));
  g_assert_null (offer_of (G (0)));

  /* Half is not most. */
  assert_ok (ask (G (5), "{'type':'leave','table':1}"));
  assert_ok (ask (G (3), "{'type':'resign','table':1,'seat':2}"));
  g_assert_cmpstr (offer_of (G (4)), ==, "resign");
  assert_ok (answer (G (4), FALSE));
  g_assert_null (offer_of (G (4)));
  assert_ok (ask (G (3), "{'type':'resign','table':1,'seat':2}"));
  assert_ok (ask (G (4), "{'type':'resign','table':1,'seat':2}"));
  g_assert_cmpstr (fetch_log (G (0)), ==, "f4g3 resign:2");

  for (guint i = 0; i < 6; i++)
    {
      g_autofree char *name = g_strdup_printf ("G%u", i);

      g_assert_cmpint (int_of (player_named (G (0), name), "played"), ==, 1);
      g_assert_cmpint (int_of (player_named (G (0), name), "wins"), ==, i < 3);
    }
  assert_ok (ask (G (0), "{'type':'rematch','table':1,'revision':%d}", (int) revision_of (G (0))));
  g_assert_cmpuint (count_members (G (0), 1), ==, 2);
  g_assert_cmpuint (count_members (G (0), 2), ==, 3);
}

static void
test_out_while_resigning (Party *p, gconstpointer data)
{
  start (p, KEX ",'variant':'3x3'", TURNS "," TURNS "," TURNS, "1223");
  assert_ok (play (G (0), "a1"));
  assert_ok (play (G (1), "a2"));
  assert_ok (play (G (3), "c3"));
  assert_ok (ask (G (1), "{'type':'resign','table':1,'seat':2}"));
  g_assert_cmpstr (offer_of (G (2)), ==, "resign");

  assert_ok (play (G (0), "a1"));
  g_assert_cmpstr (answer (G (2), TRUE), ==, "wrong-state");
  g_assert_cmpstr (fetch_log (G (0)), ==, "a1 a2 c3 a1");
}

static void
test_change_of_host (Party *p, gconstpointer data)
{
  const KexServerConfig config = config_for ('a');

  start (p, KEX, TURNS "," VOTE, "1122");
  assert_ok (ask (G (2), "{'type':'name-team','table':1,'name':'Quarks'}"));
  assert_ok (play (G (0), "a1"));
  assert_ok (play (G (2), "h8"));
  g_assert_true (kex_read_features (kex_message_get_object (G (0)->copy, "party"))
                 & KEX_FEATURE_TEAMS);

  g_object_unref (p->server);
  p->server = kex_server_new_from_documents (&config, G (0)->copy, 0, NULL);
  g_assert_null (kex_server_get_damage (p->server));
  for (guint i = 0; i < 4; i++)
    join (p, i, i == 0 ? ",'keeper':{'willing':true}" : "");
  g_assert_cmpstr (text_of (seat_of (G (0), 2), "name"), ==, "Quarks");
  assert_ok (play (G (3), "g7"));
  assert_ok (play (G (2), "g7"));
  g_assert_cmpstr (play (G (0), "b2"), ==, "not-allowed");
  assert_ok (play (G (1), "b2"));
  g_assert_cmpstr (fetch_log (G (0)), ==, "a1 g7 b2");

  assert_ok (ask (G (0), "{'type':'close','table':1}"));
  g_assert_false (kex_read_features (kex_message_get_object (G (0)->copy, "party"))
                  & KEX_FEATURE_TEAMS);
}

static void
test_older_guest (Party *p, gconstpointer data)
{
  g_autoptr (Visitor) old = visitor_join (p->server, 'e', "Old");

  start (p, KEX, TURNS "," VOTE, "1122");
  g_assert_cmpstr (sit (old, 1), ==, "too-old");
  assert_ok (ask (old, "{'type':'watch','table':1}"));
  g_assert_cmpuint (count_chat (old, "name", "Kex"), ==, 1);
  g_assert_cmpint (int_of (seat_of (old, 1), "id"), ==, id_of (old, "G0"));
  assert_ok (play (G (0), "a1"));
  virtual_clock_advance (GATHER_MS);
  g_assert_cmpint (int_of (seat_of (old, 1), "id"), ==, id_of (old, "G1"));
  g_assert_cmpuint (count (old, "action"), ==, 1);
  g_assert_false (was_sent (old, "\"team\"") || was_sent (old, "\"votes\""));
}

static void
test_everyone_against_the_bot (Party *p, gconstpointer data)
{
  g_autofree char *seats = g_strnfill (40, '1');
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (KexMatch) match = NULL;
  KexSetup setup;

  g_assert_true (kex_setup_init (&setup, kex_games_find ("kex"), "3x3", 2, NULL));
  match = kex_match_new (&setup);
  start (p, KEX ",'variant':'3x3'", VOTE "," BOT, seats);
  assert_ok (ask (join (p, 40, ""), "{'type':'previews','wanted':true}"));
  while (!kex_match_is_over (match))
    {
      const gboolean voting = kex_match_get_turn (match) == 1;
      guint tally[9] = { 0 }, most = 0;
      const char *played;

      for (guint i = 0; voting && i < 40;)
        {
          const guint cell = (guint) g_rand_int_range (rand, 0, 9);
          const char move[] = { (char) ('a' + cell % 3), (char) ('1' + cell / 3), '\0' };

          if (i == 39)
            virtual_clock_advance (GATHER_MS);
          if (!g_str_equal (play (G (i), move), "ok"))
            continue;
          tally[cell]++;
          most = MAX (most, tally[cell]);
          i++;
        }
      await_actions (G (39), kex_match_get_length (match) + 1);
      played = text_of (last (G (39), "action"), "action");
      g_assert_cmpuint (tally[played[0] - 'a' + 3 * (played[1] - '1')], ==, most);
      g_assert_true (kex_match_play (match, played, NULL, NULL));
    }

  g_assert_cmpint (int_of (player_named (G (0), "G39"), "played"), ==, 1);
  g_assert_true (flag_of (last (G (40), "votes"), "public"));
  g_assert_nonnull (kex_message_get_array (last (G (40), "votes"), "votes"));
  g_assert_false (was_sent (G (40), "\"players\""));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*test) (Party *p, gconstpointer data);
  } tests[] = {
    { "/teams/taking-turns", test_taking_turns },
    { "/teams/bots-and-friends", test_bots_and_friends_take_turns },
    { "/teams/setting-up", test_setting_up },
    { "/teams/joining-a-match", test_joining_a_match },
    { "/teams/voting", test_voting },
    { "/teams/secrets", test_secrets },
    { "/teams/majorities", test_majorities },
    { "/teams/out-while-resigning", test_out_while_resigning },
    { "/teams/change-of-host", test_change_of_host },
    { "/teams/older-guest", test_older_guest },
    { "/teams/everyone-against-the-bot", test_everyone_against_the_bot },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Party, NULL, set_up, tests[i].test, tear_down);
  return g_test_run ();
}
