/* Kex without its window, for tests with real processes: `puppet FOLDER NAME`. It takes one command
 * a line, and prints a line of JSON whenever what a window would show has changed. */

#include "games/kex-games.h"
#include "net/kex-message.h"
#include "session/kex-session.h"

#include <stdio.h>

#define LOOK_MS 40

static KexProfile *profile;
static KexNearbyList *nearby;
static KexSession *session;
static GMainLoop *loop;
static gboolean autoplay;
static const char *fate = "";

static KexTable *
get_table (void)
{
  return kex_party_get_current_table (kex_session_get_party (session));
}

static GListModel *
get_unfinished (void)
{
  return kex_library_get_unfinished (kex_profile_get_library (profile));
}

static void
move (void)
{
  const KexMatch *match = kex_table_get_match (get_table ());
  const KexGame *game = kex_match_get_game (match);
  KexMove moves[KEX_MAX_MOVES];
  const guint count = game->list_moves (kex_match_get_position (match), moves);
  char text[KEX_MOVE_TEXT_SIZE];

  game->format_move (moves[(kex_match_get_length (match) * 7) % count], text);
  kex_table_move (get_table (), text, NULL);
}

static void
describe_table (KexTable *table, JsonObject *view)
{
  g_autofree char *log = kex_match_dup_log (kex_table_get_match (table));
  JsonObject *seats = json_object_new ();

  for (guint number = 1; number <= kex_table_get_setup (table)->seats; number++)
    {
      KexSeat *seat = kex_table_get_seat (table, number);
      const char *presence = kex_seat_get_away (seat) ? "away" : "here";

      json_object_set_string_member (seats, kex_seat_get_display_name (seat),
                                     kex_seat_get_covered (seat) ? "covered" : presence);
    }
  json_object_set_object_member (view, "seats", seats);
  json_object_set_int_member (view, "seat", kex_table_get_local_seat (table));
  json_object_set_string_member (view, "log", log);
  json_object_set_int_member (view, "actions", kex_match_get_length (kex_table_get_match (table)));
  json_object_set_boolean_member (view, "can_move", kex_table_can_move (table));
}

static void
describe_party (KexParty *party, JsonObject *view)
{
  GListModel *chat = G_LIST_MODEL (kex_party_get_chat (party));
  JsonArray *said = json_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (chat); i++)
    {
      g_autoptr (KexChatLine) line = g_list_model_get_item (chat, i);

      if (kex_chat_line_get_kind (line) == KEX_LINE_SAID)
        json_array_add_string_element (said, kex_chat_line_get_text (line));
    }
  json_object_set_array_member (view, "said", said);
  json_object_set_int_member (view, "tables",
                              g_list_model_get_n_items (kex_party_get_tables (party)));
  if (kex_party_get_host (party) != NULL)
    json_object_set_string_member (view, "host", kex_player_get_name (kex_party_get_host (party)));
}

static gboolean
look (gpointer user_data)
{
  static const char *const states[] = { "new",    "connecting",   "password", "trust",
                                        "active", "reconnecting", "ended" };
  static GBytes *shown;
  g_autoptr (JsonObject) view = json_object_new ();
  g_autoptr (GBytes) line = NULL;
  g_autofree char *link = kex_session_dup_invite_link (session);
  const GError *error = kex_session_get_error (session);
  KexPlayer *suggested = kex_session_get_suggested_host (session);

  json_object_set_string_member (view, "state", states[kex_session_get_state (session)]);
  json_object_set_string_member (view, "error", error != NULL ? error->message : "");
  json_object_set_string_member (view, "fate", fate);
  json_object_set_boolean_member (view, "can_continue_here",
                                  kex_session_can_continue_here (session));
  json_object_set_string_member (view, "suggested_host",
                                 suggested != NULL ? kex_player_get_name (suggested) : "");
  json_object_set_string_member (view, "link", link != NULL ? link : "");
  json_object_set_int_member (view, "nearby", g_list_model_get_n_items (G_LIST_MODEL (nearby)));
  json_object_set_int_member (view, "unfinished", g_list_model_get_n_items (get_unfinished ()));
  describe_party (kex_session_get_party (session), view);
  if (get_table () != NULL)
    describe_table (get_table (), view);

  line = kex_message_encode (view);
  if (shown == NULL || !g_bytes_equal (line, shown))
    {
      fwrite (g_bytes_get_data (line, NULL), 1, g_bytes_get_size (line), stdout);
      fflush (stdout);
      g_clear_pointer (&shown, g_bytes_unref);
      shown = g_steal_pointer (&line);
    }
  if (autoplay && get_table () != NULL && kex_table_can_move (get_table ()))
    move ();
  return G_SOURCE_CONTINUE;
}

static void
open_table (const char *size, guint seats)
{
  KexSetup setup;
  KexPlan plan;

  g_assert_true (kex_setup_init (&setup, kex_games_find ("kex"), size, seats, NULL));
  kex_plan_init (&plan, &setup);
  plan.options.shuffle = FALSE;
  if (kex_session_get_state (session) == KEX_SESSION_NEW)
    g_assert_true (kex_session_host (session, &plan, NULL, NULL, NULL));
  else
    kex_party_open_table (kex_session_get_party (session), &plan);
}

static void
on_left (GObject *source, GAsyncResult *result, gpointer user_data)
{
  kex_session_leave_finish (session, result);
  g_main_loop_quit (loop);
}

static void
obey (const char *command, const char *argument)
{
  KexParty *party = kex_session_get_party (session);
  g_autoptr (KexNearbyParty) found = g_list_model_get_item (G_LIST_MODEL (nearby), 0);
  g_autoptr (KexSavedMatch) saved = g_list_model_get_item (get_unfinished (), 0);
  g_autoptr (KexTable) table = g_list_model_get_item (kex_party_get_tables (party), 0);

  if (g_str_equal (command, "open"))
    open_table ("16x16", (guint) g_ascii_strtoull (argument, NULL, 10));
  else if (g_str_equal (command, "open-small"))
    open_table ("4x4", (guint) g_ascii_strtoull (argument, NULL, 10));
  else if (g_str_equal (command, "join") && argument != NULL)
    kex_session_join_address (session, argument);
  else if (g_str_equal (command, "join"))
    kex_session_join_nearby (session, found);
  else if (g_str_equal (command, "continue"))
    kex_session_continue (session, saved);
  else if (g_str_equal (command, "continue-here"))
    kex_session_continue_here (session);
  else if (g_str_equal (command, "decline"))
    kex_profile_set_may_host (profile, FALSE);
  else if (g_str_equal (command, "sit"))
    kex_table_sit (table, KEX_NO_SEAT, NULL);
  else if (g_str_equal (command, "start"))
    kex_table_start (table);
  else if (g_str_equal (command, "move"))
    move ();
  else if (g_str_equal (command, "autoplay"))
    autoplay = g_strcmp0 (argument, "on") == 0;
  else if (g_str_equal (command, "say"))
    kex_chat_send (kex_party_get_chat (party), argument, NULL);
  else if (g_str_equal (command, "quit"))
    kex_session_leave_async (session, on_left, NULL);
  else
    g_error ("Unknown command %s", command);
}

static gboolean
on_input (GIOChannel *input, GIOCondition condition, gpointer user_data)
{
  g_autofree char *line = NULL;
  g_auto (GStrv) words = NULL;

  if (g_io_channel_read_line (input, &line, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
    return G_SOURCE_REMOVE;

  words = g_strsplit (g_strchomp (line), " ", 2);
  obey (words[0], words[1]);
  return G_SOURCE_CONTINUE;
}

static void
on_move_settled (KexTable *table, const char *text, gboolean played, gpointer user_data)
{
  fate = played ? "played" : "lost";
}

static void
on_table_joined (KexParty *party, KexTable *table, gpointer user_data)
{
  g_signal_connect (table, "move-settled", G_CALLBACK (on_move_settled), NULL);
}

int
main (int argc, char *argv[])
{
  g_autoptr (GIOChannel) input = g_io_channel_unix_new (fileno (stdin));
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (argc, ==, 3);
  profile = kex_profile_open_folder (argv[1], &error);
  g_assert_no_error (error);
  kex_profile_set_player_name (profile, argv[2]);
  nearby = kex_nearby_list_new (kex_profile_get_key (profile));
  session = kex_session_new (profile, nearby);
  g_signal_connect (kex_session_get_party (session), "table-joined", G_CALLBACK (on_table_joined),
                    NULL);

  loop = g_main_loop_new (NULL, FALSE);
  g_io_add_watch (input, G_IO_IN | G_IO_HUP, on_input, NULL);
  g_timeout_add (LOOK_MS, look, NULL);
  g_main_loop_run (loop);

  g_main_loop_unref (loop);
  g_object_unref (session);
  g_object_unref (nearby);
  g_object_unref (profile);
  return 0;
}
