/* Sessions with each other: joining, leaving, and who hosts after what. */

#include "client/computer.h"
#include "client/kex-tournament.h"
#include "client/sim-network.h"
#include "library/kex-profile.h"
#include "net/kex-listener.h"
#include "server/kex-server.h"

#define N_COMPUTERS 3

typedef union
{
  Computer *all[N_COMPUTERS];
  struct
  {
    Computer *ada, *bob, *cy;
  };
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  sim_network_reset (0);
  f->ada = computer_new ("Ada");
  f->bob = computer_new ("Bob");
  f->cy = computer_new ("Cy");
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  for (guint i = 0; i < N_COMPUTERS; i++)
    computer_free (f->all[i]);
}

static void
join (Computer *guest, KexSessionState expected)
{
  kex_session_join_address (computer_new_session (guest), " ada.test ");
  advance_until (!computer_is_in (guest, KEX_SESSION_CONNECTING), 5);
  g_assert_cmpint (kex_session_get_state (guest->session), ==, expected);
}

static void
host (Computer *computer, guint seats, const char *password)
{
  const KexPlan plan = plan_kex ("8x8", seats);

  g_assert_true (
      kex_session_host (computer_new_session (computer), &plan, "Friday", password, NULL));
  wait_until (computer_get_table (computer) != NULL && sim_network_count_announcers () == 1);
}

static gboolean
is_playing (Computer *computer, guint actions)
{
  return computer_is_in (computer, KEX_SESSION_ACTIVE)
         && computer_count_actions (computer) == actions;
}

static void
move (Computer *computer)
{
  const guint before = computer_count_actions (computer);

  advance_until (kex_table_can_move (computer_get_table (computer)), 1);
  computer_move (computer, 7 * before);
  advance_until (computer_count_actions (computer) > before, 1);
  advance_seconds (1);
}

/* Ada hosts, and the first `seats` computers make a move each. */
static void
play_round (Fixture *f, guint seats)
{
  host (f->ada, seats, NULL);
  for (guint i = 1; i < seats; i++)
    {
      join (f->all[i], KEX_SESSION_ACTIVE);
      advance_until (computer_get_table (f->all[i]) != NULL, 1);
    }
  kex_table_start (computer_get_table (f->ada));
  for (guint i = 0; i < seats; i++)
    move (f->all[i]);
}

static void
resume (Computer *computer)
{
  GListModel *unfinished = kex_library_get_unfinished (kex_profile_get_library (computer->profile));
  g_autoptr (KexSavedMatch) saved = NULL;

  wait_until (g_list_model_get_n_items (unfinished) == 1);
  saved = g_list_model_get_item (unfinished, 0);
  kex_session_continue (computer_new_session (computer), saved);
  wait_until (sim_network_is_listening (computer->key));
}

static KexPlayer *
find_player (Computer *viewer, Computer *computer)
{
  return kex_party_find_player (computer_get_party (viewer), kex_player_get_id (kex_party_get_me (
                                                                 computer_get_party (computer))));
}

static void
assert_error (Computer *computer, KexSessionError code)
{
  g_assert_error (kex_session_get_error (computer->session), KEX_SESSION_ERROR, (int) code);
}

static void
test_failed_joins (Fixture *f, gconstpointer data)
{
  static const char *const addresses[] = { "", "nobody.test", "ada.test" };

  for (guint i = 0; i < G_N_ELEMENTS (addresses); i++)
    {
      kex_session_join_address (computer_new_session (f->bob), addresses[i]);
      advance_until (computer_is_in (f->bob, KEX_SESSION_ENDED), 5);
      assert_error (f->bob, KEX_SESSION_ERROR_JOIN);
    }

  host (f->ada, 2, NULL);
  join (f->bob, KEX_SESSION_ACTIVE);
  sim_network_name ("ada.test", f->bob->key);
  join (f->cy, KEX_SESSION_ENDED);
  g_assert_cmpstr (kex_session_get_error (f->cy->session)->message, ==,
                   "That computer is not hosting a party.");
}

static void
on_hello (KexChannel *channel, JsonObject *hello, const char *answer)
{
  g_autoptr (GBytes) line = g_bytes_new_static (answer, strlen (answer));

  kex_channel_send_line (channel, line);
  kex_channel_close (channel);
  g_object_unref (channel);
}

static void
answer_with (KexListener *listener, KexChannel *channel, char *answer)
{
  g_signal_connect (g_object_ref (channel), "message", G_CALLBACK (on_hello), answer);
}

static void
test_refusals (Fixture *f, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "{\"type\":\"bye\",\"reason\":\"version\",\"protocol\":7}", "*version 7*version 1*" },
    { "{\"type\":\"welcome\",\"protocol\":7}", "*version 7*version 1*" },
    { "{\"type\":\"bye\",\"reason\":\"full\"}", "*is full*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KexListener) listener =
          kex_listener_new (kex_profile_get_identity (f->ada->profile), 0, KEX_PORT_EXACT, NULL);

      g_signal_connect (listener, "channel", G_CALLBACK (answer_with), (char *) cases[i][0]);
      join (f->bob, KEX_SESSION_ENDED);
      g_assert_true (
          g_pattern_match_simple (cases[i][1], kex_session_get_error (f->bob->session)->message));
    }
}

/* The guest waits for a thread, which the virtual clock would outrun. */
static void
join_while_hashing (Computer *guest)
{
  kex_session_join_address (computer_new_session (guest), "ada.test");
  virtual_clock_advance (100);
  wait_until (computer_is_in (guest, KEX_SESSION_NEEDS_PASSWORD));
}

static void
give_password (Computer *guest, const char *password)
{
  kex_session_give_password (guest->session, password);
  virtual_clock_advance (100);
  wait_until (!computer_is_in (guest, KEX_SESSION_CONNECTING));
}

static void
test_password (Fixture *f, gconstpointer data)
{
  sim_network_tap ("sesame");
  host (f->ada, 2, "sesame");
  join_while_hashing (f->bob);
  g_assert_null (kex_session_get_error (f->bob->session));
  give_password (f->bob, "barley");
  assert_error (f->bob, KEX_SESSION_ERROR_PASSWORD);
  give_password (f->bob, "sesame");
  g_assert_true (computer_is_in (f->bob, KEX_SESSION_ACTIVE));
  g_assert_cmpuint (sim_network_count_tapped (f->ada->key) + sim_network_count_tapped (f->bob->key),
                    ==, 0);

  /* The admitted key and the verifier both outlive the host. */
  advance_seconds (1);
  computer_quit (f->ada);
  advance_until (kex_session_is_hosting (f->bob->session), 1);
  sim_network_name ("ada.test", f->bob->key);
  join (f->ada, KEX_SESSION_ACTIVE);
  join (f->cy, KEX_SESSION_NEEDS_PASSWORD);
}

static void
test_changed_key (Fixture *f, gconstpointer data)
{
  g_auto (GStrv) recent = NULL;

  host (f->ada, 2, NULL);
  join (f->cy, KEX_SESSION_ACTIVE);
  computer_quit (f->cy);
  computer_quit (f->ada);

  host (f->bob, 2, NULL);
  sim_network_name ("ada.test", f->bob->key);
  sim_network_tap ("hello");
  join (f->cy, KEX_SESSION_NEEDS_TRUST);
  assert_error (f->cy, KEX_SESSION_ERROR_KEY_CHANGED);
  g_assert_cmpuint (sim_network_count_tapped (f->bob->key), ==, 0);
  kex_session_trust (f->cy->session);
  advance_until (computer_is_in (f->cy, KEX_SESSION_ACTIVE), 1);
  join (f->cy, KEX_SESSION_ACTIVE);

  recent = kex_profile_dup_recent_servers (f->cy->profile);
  g_assert_cmpstrv (recent, ((const char *[]){ "ada.test", NULL }));
}

static void
test_endings (Fixture *f, gconstpointer data)
{
  g_autoptr (KexSession) stale = NULL;

  kex_profile_set_may_host (f->bob->profile, FALSE);
  play_round (f, 3);
  kex_party_remove (computer_get_party (f->ada), find_player (f->ada, f->cy), TRUE);
  advance_until (computer_is_in (f->cy, KEX_SESSION_ENDED), 1);
  assert_error (f->cy, KEX_SESSION_ERROR_REMOVED);
  join (f->cy, KEX_SESSION_ENDED);

  stale = g_steal_pointer (&f->bob->session);
  join (f->bob, KEX_SESSION_ACTIVE);
  advance_seconds (5);
  g_assert_error (kex_session_get_error (stale), KEX_SESSION_ERROR, KEX_SESSION_ERROR_DISPLACED);
  g_assert_false (sim_network_is_listening (f->bob->key));

  sim_network_break (f->bob->key, TRUE);
  run_pending ();
  assert_error (f->bob, KEX_SESSION_ERROR_BROKEN);
  advance_until (is_playing (f->bob, 3), 2);

  computer_quit (f->ada);
  advance_until (computer_is_in (f->bob, KEX_SESSION_ENDED), 1);
  assert_error (f->bob, KEX_SESSION_ERROR_HOST_QUIT);
}

static void
test_private_chat_and_mute (Fixture *f, gconstpointer data)
{
  play_round (f, 3);
  sim_network_tap ("psst");
  kex_chat_send (kex_party_get_chat (computer_get_party (f->ada)), "/msg bob psst", NULL);
  advance_until (kex_party_get_unread (computer_get_party (f->bob)) == 1, 1);
  advance_seconds (1);
  g_assert_cmpuint (sim_network_count_tapped (f->bob->key), ==, 1);
  g_assert_cmpuint (sim_network_count_tapped (f->cy->key), ==, 0);

  kex_player_set_muted (find_player (f->bob, f->ada), TRUE);
  join (f->bob, KEX_SESSION_ACTIVE);
  g_assert_true (kex_player_get_muted (find_player (f->bob, f->ada)));
  g_assert_false (kex_player_get_muted (find_player (f->bob, f->cy)));
}

static void
note_number (guint *noted, guint number)
{
  *noted = number;
}

static void
test_undo_by_consent (Fixture *f, gconstpointer data)
{
  guint declined = KEX_PROPOSAL_NONE;

  play_round (f, 2);
  g_signal_connect_swapped (computer_get_table (f->bob), "declined", G_CALLBACK (note_number),
                            &declined);
  for (guint accept = 0; accept <= 1; accept++)
    {
      kex_table_offer (computer_get_table (f->bob), KEX_PROPOSAL_UNDO);
      advance_until (kex_table_can_answer (computer_get_table (f->ada)), 1);
      g_assert_cmpuint (kex_seat_get_number (kex_table_get_offerer (computer_get_table (f->ada))),
                        ==, 2);
      kex_table_answer (computer_get_table (f->ada), accept);
      advance_seconds (1);
      g_assert_cmpuint (computer_count_actions (f->bob), ==, 2 - accept);
      g_assert_cmpuint (declined, ==, KEX_PROPOSAL_UNDO);
    }
}

static void
count_up (guint *count)
{
  ++*count;
}

static void
test_handover (Fixture *f, gconstpointer data)
{
  guint told = 0;

  play_round (f, 3);
  g_signal_connect_swapped (f->cy->session, "host-changed", G_CALLBACK (count_up), &told);
  computer_quit (f->ada);
  advance_until (told == 1 && is_playing (f->cy, 3), 3);
  g_assert_true (kex_party_get_host (computer_get_party (f->cy)) == find_player (f->cy, f->bob));

  resume (f->ada);
  advance_until (is_playing (f->ada, 3), 3);
  g_assert_false (kex_session_is_hosting (f->ada->session));
  move (f->ada);
}

static void
test_host_cut_off (Fixture *f, gconstpointer data)
{
  kex_profile_set_may_host (f->bob->profile, FALSE);
  play_round (f, 3);
  sim_network_set_zone (f->ada->key, 1);
  computer_move (f->ada, 30);
  advance_until (kex_session_is_hosting (f->cy->session) && is_playing (f->cy, 3)
                     && is_playing (f->bob, 3),
                 20);

  advance_seconds (10);
  g_assert_cmpuint (computer_count_actions (f->ada), ==, 3);
  g_assert_true (kex_session_can_continue_here (f->ada->session));

  sim_network_set_zone (f->ada->key, 0);
  advance_until (is_playing (f->ada, 3), 10);
  g_assert_false (kex_session_is_hosting (f->ada->session));
  move (f->ada);
}

static void
test_guest_cut_off (Fixture *f, gconstpointer data)
{
  play_round (f, 3);
  sim_network_set_zone (f->cy->key, 1);
  move (f->ada);
  advance_until (kex_session_can_continue_here (f->cy->session), 15);
  advance_seconds (30);
  g_assert_false (kex_session_is_hosting (f->cy->session));

  /* Not even Continue Here takes the party from the rest. */
  kex_session_continue_here (f->cy->session);
  advance_until (is_playing (f->cy, 3), 1);
  sim_network_set_zone (f->cy->key, 0);
  sim_network_break (f->bob->key, TRUE);
  advance_until (is_playing (f->cy, 4) && is_playing (f->bob, 4), 15);
  g_assert_true (kex_session_is_hosting (f->ada->session));
  g_assert_cmpuint (kex_party_get_epoch (computer_get_party (f->cy)), ==, 1);
}

static void
test_two_computers (Fixture *f, gconstpointer data)
{
  play_round (f, 2);
  sim_network_set_zone (f->ada->key, 1);
  advance_seconds (90);
  g_assert_false (kex_session_is_hosting (f->bob->session));
  kex_session_continue_here (f->bob->session);
  advance_until (is_playing (f->bob, 2), 1);
  g_assert_true (kex_table_can_cover (computer_get_table (f->bob), 1));

  sim_network_set_zone (f->ada->key, 0);
  advance_until (!kex_session_is_hosting (f->ada->session) && is_playing (f->ada, 2), 10);
  move (f->ada);
  move (f->bob);
}

/* Whoever continues first hosts, but the later move that only the other has is not lost. */
static void
test_continue_another_day (Fixture *f, gconstpointer data)
{
  play_round (f, 2);
  move (f->ada);
  computer_quit (f->ada);
  advance_until (kex_session_is_hosting (f->bob->session), 1);
  move (f->bob);
  computer_quit (f->bob);

  resume (f->ada);
  advance_until (is_playing (f->ada, 3), 6);
  g_assert_true (kex_session_is_hosting (f->ada->session));
  advance_seconds (30);
  resume (f->bob);
  advance_until (is_playing (f->ada, 4) && is_playing (f->bob, 4), 12);
  move (f->ada);
}

static void
test_continue_at_the_named_table (Fixture *f, gconstpointer data)
{
  GListModel *unfinished = kex_library_get_unfinished (kex_profile_get_library (f->ada->profile));
  KexPlan plan = plan_kex ("5x5", 2);
  g_autoptr (KexSavedMatch) saved = NULL;
  KexTable *first;

  play_round (f, 2);
  first = computer_get_table (f->ada);
  kex_plan_set_person (&plan, 2, "Grace");
  kex_party_open_table (computer_get_party (f->ada), &plan);
  advance_until (computer_get_table (f->ada) != first, 1);
  move (f->ada);

  /* The card names the match that was saved last, and time on the disk is real. */
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  g_assert_true (kex_table_move (first, "e5", NULL));
  advance_seconds (1);
  computer_kill (f->bob);
  computer_kill (f->ada);

  wait_until (g_list_model_get_n_items (unfinished) == 1);
  saved = g_list_model_get_item (unfinished, 0);
  g_assert_false (kex_setup_equal (kex_saved_match_get_setup (saved), &plan.setup));
  resume (f->ada);
  advance_until (computer_is_in (f->ada, KEX_SESSION_ACTIVE), 6);
  g_assert_true (kex_setup_equal (kex_table_get_setup (computer_get_table (f->ada)),
                                  kex_saved_match_get_setup (saved)));
}

static void
test_change_password (Fixture *f, gconstpointer data)
{
  play_round (f, 2);
  kex_session_set_password (f->ada->session, "sesame");
  join_while_hashing (f->cy);
  move (f->ada);
  move (f->bob);

  kex_session_set_password (f->ada->session, NULL);
  join (f->cy, KEX_SESSION_ACTIVE);
}

static void
serve (KexServer **server, KexChannel *channel)
{
  kex_server_add_guest (*server, channel, NULL);
}

static void
test_dedicated (Fixture *f, gconstpointer data)
{
  const KexServerConfig config = { .key = f->ada->key, .dedicated = TRUE };
  g_autoptr (KexServer) server = kex_server_new (&config);
  g_autoptr (KexListener) listener =
      kex_listener_new (kex_profile_get_identity (f->ada->profile), 0, KEX_PORT_EXACT, NULL);

  g_signal_connect_swapped (listener, "channel", G_CALLBACK (serve), &server);
  join (f->bob, KEX_SESSION_ACTIVE);
  join (f->cy, KEX_SESSION_ACTIVE);
  g_assert_false (sim_network_is_listening (f->bob->key));

  sim_network_set_zone (f->ada->key, 1);
  advance_seconds (40);
  g_assert_true (computer_is_in (f->bob, KEX_SESSION_RECONNECTING));
  g_assert_false (kex_session_is_hosting (f->bob->session));
  g_assert_false (kex_session_can_continue_here (f->bob->session));
  sim_network_set_zone (f->ada->key, 0);
  advance_until (computer_is_in (f->bob, KEX_SESSION_ACTIVE), 10);

  /* A server that has lost its state is another party. */
  g_object_unref (server);
  server = kex_server_new (&config);
  advance_until (computer_is_in (f->bob, KEX_SESSION_ENDED), 10);
}

static guint
count_history (Computer *computer)
{
  return g_list_model_get_n_items (
      kex_library_get_history (kex_profile_get_library (computer->profile)));
}

static void
test_ended_tournament_is_in_the_history (Fixture *f, gconstpointer data)
{
  const KexTournamentPlan plan = kex_tournament_plan_suggest (plan_kex ("8x8", 3).setup.game, 3, 3);
  KexTournament *tournament;

  play_round (f, 3);
  tournament = kex_party_get_tournament (computer_get_party (f->ada));
  kex_tournament_start (tournament, &plan);
  advance_until (kex_tournament_get_stage (tournament) == KEX_STAGE_PLAYING, KEX_BREAK_SECONDS + 5);
  kex_tournament_end (tournament);
  advance_until (kex_tournament_get_stage (tournament) == KEX_STAGE_OVER, 2);
  for (guint i = 0; i < 3; i++)
    wait_until (count_history (f->all[i]) == 1);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

#define ADD(path, test) g_test_add ("/network/" path, Fixture, NULL, set_up, test, tear_down)
  ADD ("failed-joins", test_failed_joins);
  ADD ("refusals", test_refusals);
  ADD ("password", test_password);
  ADD ("changed-key", test_changed_key);
  ADD ("endings", test_endings);
  ADD ("private-chat-and-mute", test_private_chat_and_mute);
  ADD ("undo-by-consent", test_undo_by_consent);
  ADD ("handover", test_handover);
  ADD ("host-cut-off", test_host_cut_off);
  ADD ("guest-cut-off", test_guest_cut_off);
  ADD ("two-computers", test_two_computers);
  ADD ("continue-another-day", test_continue_another_day);
  ADD ("continue-at-the-named-table", test_continue_at_the_named_table);
  ADD ("change-password", test_change_password);
  ADD ("dedicated", test_dedicated);
  ADD ("ended-tournament-is-in-the-history", test_ended_tournament_is_in_the_history);
  return g_test_run ();
}
