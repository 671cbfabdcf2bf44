/* The client against a scripted host, which need not be honest. */

#include "client/scripted-host.h"
#include "support/wait.h"

static guint
count (gpointer model)
{
  return g_list_model_get_n_items (model);
}

static const char *
name_of (Fixture *f, guint id)
{
  return kex_player_get_display_name (kex_party_find_player (f->party, id));
}

static void
test_namesakes (Fixture *f, gconstpointer data)
{
  say_player (f, 3, OTHER_KEY, "ada (2)");
  say_player (f, 4, KEY (KEY ("d")), "ADA");
  say_player (f, 5, KEY (KEY ("e")), "<b>A&B</b>\\u202e\\n");
  g_assert_cmpstr (name_of (f, 2), ==, "Ada");
  g_assert_cmpstr (name_of (f, 3), ==, "ada (2)");
  g_assert_cmpstr (name_of (f, 4), ==, "ADA (3)");
  g_assert_cmpstr (name_of (f, 5), ==, "<b>A&B</b>");

  say (f, "'type':'player-gone','id':3");
  g_assert_cmpstr (name_of (f, 4), ==, "ADA (2)");
  g_assert_cmpuint (count (kex_party_get_players (f->party)), ==, 4);
  g_assert_true (kex_party_get_host (f->party) == kex_party_find_player (f->party, 1));
}

/* A wrong hash, a gap in the revisions, and a move against the rules. */
static void
test_refetch (Fixture *f, gconstpointer data)
{
  static const char *const lies[] = {
    "'revision':2,'action':'a1','hash':'0000000000000000'",
    "'revision':7,'action':'a1'",
    "'revision':2,'action':'z9'",
  };
  KexTable *table = kex_party_find_table (f->party, 1);

  for (guint i = 0; i < G_N_ELEMENTS (lies); i++)
    {
      say (f, "'type':'action','table':1,%s", lies[i]);
      say (f, "'type':'action','table':1,%s", lies[i]);
      g_assert_cmpstr (last_sent (f, "type"), ==, "fetch");
      g_assert_cmpuint (f->requests->len, ==, i + 1);
      g_assert_cmpuint (kex_match_get_length (kex_table_get_match (table)), ==, 0);
      g_assert_false (kex_table_can_move (table));

      say (f, TABLE_OF_TWO ",'revision':1,'log':''");
      g_assert_true (kex_table_can_move (table));
    }

  say (f, TABLE_OF_TWO ",'revision':3,'log':'a1 a1'");
  g_assert_cmpuint (kex_match_get_length (kex_table_get_match (table)), ==, 0);
  g_assert_false (kex_table_can_move (table));
}

static void
on_settled (KexTable *table, const char *move, gboolean played, Fixture *f)
{
  g_string_append_printf (f->signals, "%s %s;", move, played ? "played" : "lost");
}

static void
test_move_in_doubt (Fixture *f, gconstpointer data)
{
  KexTable *table = kex_party_find_table (f->party, 1);

  g_signal_connect (table, "move-settled", G_CALLBACK (on_settled), f);
  for (guint played = 0; played <= 1; played++)
    {
      g_assert_true (kex_table_move (table, "b2", NULL));
      run_pending ();
      kex_party_detach (f->party);
      g_assert_cmpstr (kex_table_get_pending_move (table), ==, "b2");

      welcome (f);
      say (f, TABLE_OF_TWO ",%s", played ? "'revision':3,'log':'b2 a1'" : "'revision':1,'log':''");
      say (f, "'type':'ready'");
      g_assert_true (kex_party_find_table (f->party, 1) == table);
      g_assert_true (kex_table_can_move (table));
    }
  g_assert_cmpstr (f->signals->str, ==, "b2 lost;b2 played;");
  g_assert_cmpuint (f->requests->len, ==, 2);
}

static void
test_return (Fixture *f, gconstpointer data)
{
  g_autoptr (KexTable) table = g_object_ref (kex_party_find_table (f->party, 1));
  g_autoptr (GError) error = NULL;
  KexChat *chat = kex_party_get_chat (f->party);

  say_player (f, 3, OTHER_KEY, "Alan");
  say_chat (f, 1, 1, "one", "");
  welcome (f);
  say_chat (f, 1, 1, "one", ",'past':true");
  say_chat (f, 2, 1, "two", ",'past':true");
  say (f, "'type':'ready'");

  g_assert_cmpuint (count (chat), ==, 2);
  g_assert_cmpuint (kex_chat_get_unread (chat), ==, 1);
  g_assert_null (kex_party_find_player (f->party, 3));
  g_assert_cmpuint (count (kex_party_get_tables (f->party)), ==, 0);

  /* A view may still hold the table when the party has gone. */
  g_clear_object (&f->party);
  g_assert_false (kex_table_move (table, "a1", NULL));
  g_assert_null (kex_chat_send (kex_table_get_chat (table), "hello", &error));
  g_assert_error (error, KEX_PARTY_ERROR, KEX_PARTY_ERROR_OFFLINE);
}

static void
test_unread_and_mute (Fixture *f, gconstpointer data)
{
  KexChat *chat = kex_party_get_chat (f->party);
  KexPlayer *grace = kex_party_find_player (f->party, 1);

  say_chat (f, 1, 2, "Ada here", "");
  say (f, "'type':'chat','id':2,'scope':'party','kind':'joined','player':1");
  say (f, "'type':'chat','id':3,'scope':'party','kind':'danced','player':1");
  say_chat (f, 4, 1, "Canada is nice", "");
  g_assert_cmpuint (count (chat), ==, 3);
  g_assert_cmpuint (kex_chat_get_unread (chat), ==, 1);
  g_assert_false (kex_chat_get_mentioned (chat));

  say_chat (f, 5, 1, "your move, @ADA!", "");
  say (f, "'type':'chat','id':6,'scope':'private','kind':'say','player':1,'to':2,'text':'psst'");
  g_assert_true (kex_chat_get_mentioned (chat));
  g_assert_cmpuint (kex_party_get_unread (f->party), ==, 3);

  kex_chat_mark_read (chat);
  kex_player_set_muted (grace, TRUE);
  say_chat (f, 7, 1, "Ada?", "");
  g_assert_cmpuint (count (chat), ==, 2);
  g_assert_cmpuint (kex_party_get_unread (f->party), ==, 0);
  kex_player_set_muted (grace, FALSE);
  g_assert_cmpuint (count (chat), ==, 5);
}

static void
test_commands (Fixture *f, gconstpointer data)
{
  g_autofree char *too_long = g_strnfill (KEX_MAX_CHAT_CHARS + 1, 'x');
  const char *const refused[] = {
    "/msg Nobody secret",
    " /mgs Grace secret",
    "/msg Grace (2) secret",
    "/msg Grace",
    "/msg",
    "/me",
    "/",
    "/msg Ada hi",
    "\u200b/msg Nobody secret",
    too_long,
  };
  KexChat *chat = kex_party_get_chat (f->party);

  say_player (f, 3, OTHER_KEY, "Grace");
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (kex_chat_send (chat, refused[i], &error));
      g_assert_error (error, KEX_PARTY_ERROR, KEX_PARTY_ERROR_INPUT);
    }
  g_assert_true (kex_chat_send (chat, "  ", NULL) == chat);
  run_pending ();
  g_assert_cmpuint (f->requests->len, ==, 0);

  g_assert_true (kex_chat_get_peer (kex_chat_send (chat, "/MSG grace hopper hi", NULL))
                 == kex_party_find_player (f->party, 1));
  g_assert_cmpstr (last_sent (f, "scope"), ==, "private");
  g_assert_cmpstr (last_sent (f, "text"), ==, "hi");
  g_assert_true (kex_chat_get_peer (kex_chat_send (chat, "/msg Grace hi", NULL))
                 == kex_party_find_player (f->party, 3));
  kex_chat_send (chat, "//me 🎉", NULL);
  g_assert_cmpstr (last_sent (f, "text"), ==, "/me 🎉");
  kex_chat_send (kex_table_get_chat (kex_party_find_table (f->party, 1)), "/me waves", NULL);
  g_assert_cmpstr (last_sent (f, "scope"), ==, "table");
  g_assert_cmpstr (last_sent (f, "text"), ==, "waves");
}

static gboolean
is_sent (KexChat *chat, const char *text)
{
  kex_chat_set_draft (chat, text);
  return kex_chat_send (chat, text, NULL) != NULL;
}

static void
test_recipient_changes (Fixture *f, gconstpointer data)
{
  g_autoptr (KexChat) table_chat =
      g_object_ref (kex_table_get_chat (kex_party_find_table (f->party, 1)));
  KexChat *chat = kex_party_get_chat (f->party);

  /* A longer name leaves, and another is given up. */
  say_player (f, 3, OTHER_KEY, "Red");
  say_player (f, 4, KEY (KEY ("d")), "Red Fox");
  say_player (f, 5, KEY (KEY ("e")), "Red Kite");
  say (f, "'type':'player-gone','id':4");
  say_player (f, 5, KEY (KEY ("e")), "Kite");
  g_assert_false (is_sent (chat, "/msg Red Fox secret"));
  g_assert_false (is_sent (chat, "/msg Red Kite secret"));

  /* While the message is typed, a longer name arrives; then the name passes to a namesake. */
  kex_chat_set_draft (chat, "/msg Red Deer");
  say_player (f, 6, KEY (KEY ("f")), "Red Deer");
  g_assert_false (is_sent (chat, "/msg Red Deer is bluffing"));
  say_player (f, 7, KEY (KEY ("0")), "Kite");
  kex_chat_set_draft (chat, "/msg Kite sec");
  say (f, "'type':'player-gone','id':5");
  g_assert_false (is_sent (chat, "/msg Kite secret"));

  say (f, "'type':'table-gone','id':1");
  g_assert_false (is_sent (table_chat, "secret"));
  run_pending ();
  g_assert_cmpuint (f->requests->len, ==, 0);

  kex_chat_set_draft (chat, "");
  g_assert_true (is_sent (chat, "/msg Kite again"));
  g_assert_true (is_sent (chat, "/msg Red hello"));
  g_assert_cmpstr (last_sent (f, "text"), ==, "hello");
}

static void
test_other_scripts (Fixture *f, gconstpointer data)
{
  KexChat *chat = kex_party_get_chat (f->party);
  g_auto (GStrv) ways = NULL;

  say_player (f, 3, OTHER_KEY, "İzmir");
  say_player (f, 4, KEY (KEY ("d")), "IŞIK");
  say_player (f, 5, KEY (KEY ("e")), "שרה");
  g_assert_true (is_sent (chat, "/msg izmir selam"));
  g_assert_true (is_sent (chat, "/msg ışık selam"));
  g_assert_true (is_sent (chat, "/msg שרה hello"));
  ways = kex_chat_complete (chat, "ש");
  g_assert_cmpstr (ways[0], ==, "שרה ");
}

static void
test_full_disk (Fixture *f, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  say (f, "'type':'stalled','stalled':true");
  g_assert_null (kex_party_get_disk_trouble (f->party));
  say (f, "'type':'stalled','stalled':true,'reason':'storage'");
  g_assert_false (kex_table_move (kex_party_find_table (f->party, 1), "a1", &error));
  g_assert_nonnull (strstr (error->message, "disk"));
  say (f, "'type':'stalled','stalled':false");
  g_assert_true (kex_party_get_connected (f->party));
  g_assert_null (kex_party_get_disk_trouble (f->party));
}

static void
test_completion (Fixture *f, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "hi gr", "hi Grace Hopper |hi Grün " },
    { "/msg grace h", "/msg Grace Hopper " },
    { "@GRÜ", "@Grün " },
    { "/m", "/me |/msg " },
    { "/msg ", "/msg Grace Hopper |/msg Grün " },
    { "Ad", "" },
    { "", "" },
  };

  say_player (f, 3, OTHER_KEY, "Grün");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) ways = kex_chat_complete (kex_party_get_chat (f->party), cases[i][0]);
      g_autofree char *joined = g_strjoinv ("|", ways);

      g_assert_cmpstr (joined, ==, cases[i][1]);
    }
}

static void
test_flood (Fixture *f, gconstpointer data)
{
  g_autoptr (KexChatLine) line = NULL;

  for (guint i = 0; i < 600; i++)
    {
      say_chat (f, i, 1, "spam", "");
      say (f, "'type':'table','id':%u,'game':'kex','seats':[1,null]", i + 2);
    }
  g_assert_cmpuint (count (kex_party_get_chat (f->party)), <, 600);
  g_assert_cmpuint (count (kex_party_get_tables (f->party)), <=, 2 * KEX_MAX_TABLES);

  say (f, "'type':'chat','scope':'table','table':1,'kind':'say','time':9e18,'text':'late'");
  line = g_list_model_get_item (
      G_LIST_MODEL (kex_table_get_chat (kex_party_find_table (f->party, 1))), 0);
  g_assert_nonnull (kex_chat_line_get_time (line));
}

static void
test_code (Fixture *f, gconstpointer data)
{
  g_assert_false (kex_party_host_has (f->party, KEX_FEATURE_BROWSERS));
  say (f,
       "'type':'code','code':'K7RW3XHA','features':['flying','browsers'],'url':'https://a.test/'");
  g_assert_cmpstr (kex_party_get_code (f->party), ==, "K7RW3XHA");
  g_assert_cmpstr (kex_party_get_public_url (f->party), ==, "https://a.test/");
  kex_party_renew_code (f->party);
  g_assert_cmpstr (last_sent (f, "type"), ==, "renew-code");

  say (f, "'type':'code','code':'<b>','features':['browsers'],'url':'javascript:x'");
  g_assert_null (kex_party_get_code (f->party));
  g_assert_null (kex_party_get_public_url (f->party));
  say (f, "'type':'code','code':'K7RW3XHA','features':[]");
  g_assert_null (kex_party_get_code (f->party));

  say (f, "'type':'player','id':3,'key':'" OTHER_KEY "','index':0,'name':'Di','browser':true");
  g_assert_true (kex_player_get_browser (kex_party_find_player (f->party, 3)));
  g_assert_false (kex_player_get_browser (kex_party_find_player (f->party, 1)));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

#define ADD(path, test) g_test_add ("/party/" path, Fixture, NULL, set_up, test, tear_down)
  ADD ("namesakes", test_namesakes);
  ADD ("refetch", test_refetch);
  ADD ("move-in-doubt", test_move_in_doubt);
  ADD ("return", test_return);
  ADD ("unread-and-mute", test_unread_and_mute);
  ADD ("commands", test_commands);
  ADD ("recipient-changes", test_recipient_changes);
  ADD ("other-scripts", test_other_scripts);
  ADD ("full-disk", test_full_disk);
  ADD ("code", test_code);
  ADD ("completion", test_completion);
  ADD ("flood", test_flood);
  return g_test_run ();
}
