/* Games on one computer, against the real server and the real bots. */

#include "client/computer.h"
#include "client/sim-network.h"
#include "games/kex-games.h"

static KexTable *
play (Computer *computer, const KexPlan *plan)
{
  kex_session_play (computer_new_session (computer), plan);
  wait_until (computer_get_table (computer) != NULL);
  return computer_get_table (computer);
}

static KexPlan
plan_against_bot (KexLevel level)
{
  KexPlan plan = plan_kex ("8x8", 2);

  kex_plan_set_bot (&plan, 2, level);
  return plan;
}

static KexPlan
plan_with_friend (const char *size)
{
  KexPlan plan = plan_kex (size, 2);

  kex_plan_set_person (&plan, 2, "Grace");
  return plan;
}

static void
move (Computer *computer, const char *text)
{
  const guint before = computer_count_actions (computer);

  g_assert_true (kex_table_move (computer_get_table (computer), text, NULL));
  wait_until (computer_count_actions (computer) > before);
}

/* A bot waits for the clock, and then thinks on a thread. */
static void
wait_for_bot (Computer *computer)
{
  virtual_clock_advance (KEX_MAX_SHOW_MS);
  wait_until (kex_table_can_move (computer_get_table (computer)));
}

static void
assert_log (Computer *computer, const char *expected)
{
  g_autofree char *log = kex_match_dup_log (kex_table_get_match (computer_get_table (computer)));

  g_assert_cmpstr (log, ==, expected);
}

static KexSavedMatch *
dup_only (GListModel *matches)
{
  wait_until (g_list_model_get_n_items (matches) == 1);
  return g_list_model_get_item (matches, 0);
}

static void
test_offline (void)
{
  g_autoptr (Computer) ada = computer_new ("Ada");
  const KexPlan plan = plan_against_bot (KEX_LEVEL_2);
  KexTable *table = play (ada, &plan);
  g_autofree char *link = NULL;

  g_assert_true (kex_session_is_local (ada->session));
  g_assert_true (kex_session_allows_hints (ada->session, table));
  g_assert_false (sim_network_is_listening (ada->key));
  g_assert_cmpuint (sim_network_count_announcers (), ==, 0);
  g_assert_null (kex_session_dup_invite_link (ada->session));
  g_assert_cmpstr (kex_seat_get_identity (kex_table_get_seat (table, 1)), ==,
                   kex_profile_get_player_identity (ada->profile));
  g_assert_cmpstr (kex_seat_get_display_name (kex_table_get_seat (table, 2)), ==, "Neon");

  g_assert_true (kex_session_open_to_network (ada->session, NULL, NULL, NULL));
  link = kex_session_dup_invite_link (ada->session);
  g_assert_true (g_str_has_suffix (link, ada->key));
  g_assert_cmpstr (kex_party_get_name (computer_get_party (ada)), ==, "Ada’s Game");
  g_assert_cmpuint (sim_network_count_announcers (), ==, 1);
  g_assert_false (kex_session_allows_hints (ada->session, table));

  computer_quit (ada);
  g_assert_false (sim_network_is_listening (ada->key));
  g_assert_cmpuint (sim_network_count_announcers (), ==, 0);
}

static void
test_ten_quick_moves (void)
{
  g_autoptr (Computer) ada = computer_new ("Ada");
  const KexPlan plan = plan_with_friend ("8x8");
  KexTable *table = play (ada, &plan);
  guint accepted = 0;

  for (guint i = 0; i < 10; i++)
    accepted += kex_table_move (table, (const char[]){ (char) ('a' + i % 8), '1', '\0' }, NULL);
  g_assert_cmpuint (accepted, ==, 1);
  g_assert_cmpstr (kex_table_get_pending_move (table), ==, "a1");

  advance_seconds (1);
  assert_log (ada, "a1");
  g_assert_null (kex_table_get_pending_move (table));
}

static void
test_new_game_while_bot_thinks (void)
{
  g_autoptr (Computer) ada = computer_new ("Ada");
  const KexPlan plan = plan_against_bot (KEX_LEVEL_EXTREME);

  for (guint i = 0; i < 20; i++)
    {
      play (ada, &plan);
      assert_log (ada, "");
      move (ada, "d4");
      virtual_clock_advance (1000);
    }

  play (ada, &plan);
  advance_seconds (10);
  assert_log (ada, "");
}

static void
count_refusal (KexParty *party, const GError *error, guint *refusals)
{
  g_assert_error (error, KEX_PARTY_ERROR, KEX_PARTY_ERROR_REFUSED);
  ++*refusals;
}

static void
test_stale_move (void)
{
  g_autoptr (Computer) ada = computer_new ("Ada");
  const KexPlan plan = plan_with_friend ("8x8");
  KexTable *table = play (ada, &plan);
  guint refusals = 0;

  g_signal_connect (computer_get_party (ada), "refused", G_CALLBACK (count_refusal), &refusals);
  move (ada, "a1");
  kex_table_offer (table, KEX_PROPOSAL_UNDO);
  g_assert_true (kex_table_move (table, "h8", NULL));
  wait_until (refusals == 1);
  assert_log (ada, "");
  g_assert_true (kex_table_can_move (table));
}

static void
test_undo_and_redo (void)
{
  g_autoptr (Computer) ada = computer_new ("Ada");
  const KexPlan plan = plan_against_bot (KEX_LEVEL_2);
  KexTable *table = play (ada, &plan);
  g_autofree char *log = NULL;

  g_assert_false (kex_table_can_offer (table, KEX_PROPOSAL_UNDO));
  g_assert_false (kex_table_can_offer (table, KEX_PROPOSAL_DRAW));
  move (ada, "d4");
  wait_for_bot (ada);
  log = kex_match_dup_log (kex_table_get_match (table));

  g_assert_true (kex_table_can_offer (table, KEX_PROPOSAL_UNDO));
  kex_table_offer (table, KEX_PROPOSAL_UNDO);
  wait_until (kex_table_can_redo (table));
  assert_log (ada, "");
  kex_table_redo (table);
  wait_until (!kex_table_can_redo (table));
  assert_log (ada, log);
}

static void
test_continue_into_history (void)
{
  g_autoptr (Computer) ada = computer_new ("Ada");
  KexLibrary *library = kex_profile_get_library (ada->profile);
  const KexPlan plan = plan_with_friend ("2x2");
  g_autoptr (KexSavedMatch) saved = NULL;
  g_autoptr (KexSavedMatch) finished = NULL;
  g_autofree char *result = NULL;
  KexTable *table;

  play (ada, &plan);
  move (ada, "a1");
  move (ada, "b1");
  computer_kill (ada);

  saved = dup_only (kex_library_get_unfinished (library));
  kex_session_continue (computer_new_session (ada), saved);
  wait_until (computer_is_in (ada, KEX_SESSION_ACTIVE));
  table = computer_get_table (ada);
  assert_log (ada, "a1 b1");
  g_assert_false (sim_network_is_listening (ada->key));
  g_assert_cmpstr (kex_seat_get_display_name (kex_table_get_seat (table, 2)), ==, "Grace");
  g_assert_false (kex_seat_get_away (kex_table_get_seat (table, 2)));

  move (ada, "a1");
  finished = dup_only (kex_library_get_history (library));
  result = kex_saved_match_dup_result (finished);
  g_assert_cmpstr (result, ==, "Ada won");

  /* The last move can still be taken back. */
  wait_until (kex_table_can_rematch (table));
  g_assert_true (kex_table_can_offer (table, KEX_PROPOSAL_UNDO));
  kex_table_offer (table, KEX_PROPOSAL_UNDO);
  wait_until (kex_table_can_move (table)
              && g_list_model_get_n_items (kex_library_get_history (library)) == 0);
}

static void
test_rematch (void)
{
  g_autoptr (Computer) ada = computer_new ("Ada");
  const KexPlan plan = plan_with_friend ("2x2");
  KexTable *table = play (ada, &plan);
  g_autoptr (KexPlayer) leader = NULL;

  kex_table_resign (table, 1);
  wait_until (kex_table_can_rematch (table));
  kex_table_rematch (table);
  wait_until (kex_table_can_move (table));
  assert_log (ada, "");
  g_assert_cmpstr (kex_seat_get_display_name (kex_table_get_seat (table, 1)), ==, "Grace");
  leader = g_list_model_get_item (kex_party_get_standings (computer_get_party (ada)), 0);
  g_assert_cmpstr (kex_player_get_name (leader), ==, "Grace");
  g_assert_cmpuint (kex_player_get_wins (leader), ==, 1);
}

static void
test_friends_keep_their_identity (void)
{
  g_autoptr (Computer) ada = computer_new ("Ada");
  KexPlan plan = plan_with_friend ("16x16");
  g_autofree char *identity =
      g_strdup (kex_seat_get_identity (kex_table_get_seat (play (ada, &plan), 2)));
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  KexTable *table;

  plan = plan_kex ("16x16", KEX_MAX_SEATS);
  kex_plan_set_person (&plan, 1, "Grace");
  for (guint seat = 2; seat <= KEX_MAX_SEATS; seat++)
    kex_plan_set_person (&plan, seat, seat % 2 == 0 ? "Twin" : NULL);
  table = play (ada, &plan);
  g_assert_cmpstr (kex_seat_get_identity (kex_table_get_seat (table, 1)), ==, identity);
  for (guint seat = 1; seat <= KEX_MAX_SEATS; seat++)
    g_assert_true (g_hash_table_add (
        names, (char *) kex_seat_get_display_name (kex_table_get_seat (table, seat))));
}

static void
test_play_record (void)
{
  static const char text[] = "[Seats \"3\"] [Player1 \"Alan\"] [Player2 \"Grace\"]\na1";
  g_autoptr (Computer) ada = computer_new ("Ada");
  g_autoptr (KexRecord) record = kex_record_parse (text, strlen (text), kex_games_find, NULL);

  kex_session_play_record (computer_new_session (ada), record, FALSE);
  wait_until (computer_get_table (ada) != NULL);
  assert_log (ada, "a1");
  g_assert_cmpstr (kex_seat_get_display_name (kex_table_get_seat (computer_get_table (ada), 2)), ==,
                   "Grace");

  kex_session_play_record (computer_new_session (ada), record, TRUE);
  wait_until (computer_get_table (ada) != NULL);
  g_assert_cmpuint (kex_table_get_local_seat (computer_get_table (ada)), ==, 2);
  g_assert_cmpuint (kex_table_count_seats (computer_get_table (ada), KEX_HOLDER_BOT), ==, 2);
  g_assert_true (kex_table_can_move (computer_get_table (ada)));
}

static void
test_profile (void)
{
  g_autoptr (GError) busy = NULL;
  g_autoptr (GError) invalid = NULL;
  g_autoptr (KexProfile) profile = kex_profile_open ("second", NULL);
  g_autofree char *key = g_strdup (kex_profile_get_key (profile));

  g_assert_null (kex_profile_open ("second", &busy));
  g_assert_error (busy, G_IO_ERROR, G_IO_ERROR_BUSY);
  g_assert_null (kex_profile_open ("../other", &invalid));
  g_assert_error (invalid, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME);

  g_clear_object (&profile);
  profile = kex_profile_open ("second", NULL);
  g_assert_cmpstr (kex_profile_get_key (profile), ==, key);
  kex_profile_set_player_name (profile, " \n");
  g_assert_cmpstr (kex_profile_get_player_name (profile), ==, "second");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  sim_network_reset (0);

  g_test_add_func ("/local/profile", test_profile);
  g_test_add_func ("/local/offline", test_offline);
  g_test_add_func ("/local/ten-quick-moves", test_ten_quick_moves);
  g_test_add_func ("/local/new-game-while-bot-thinks", test_new_game_while_bot_thinks);
  g_test_add_func ("/local/stale-move", test_stale_move);
  g_test_add_func ("/local/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/local/continue-into-history", test_continue_into_history);
  g_test_add_func ("/local/rematch", test_rematch);
  g_test_add_func ("/local/friends-keep-their-identity", test_friends_keep_their_identity);
  g_test_add_func ("/local/play-record", test_play_record);
  return g_test_run ();
}
