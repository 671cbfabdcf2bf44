/* How soon a party goes on after a loss, and under whom, on simulated disks. */

#include "client/computer.h"
#include "client/kex-party-connection.h"
#include "client/plain-guest.h"
#include "client/sim-disk.h"
#include "client/sim-network.h"

#define N_COMPUTERS 5
#define TAKEOVER_SECONDS 20

typedef union
{
  Computer *all[N_COMPUTERS];
  struct
  {
    Computer *ada, *bob, *cy, *di, *ed;
  };
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  static const char *const names[] = { "Ada", "Bob", "Cy", "Di", "Ed" };

  sim_network_reset (0);
  sim_disk_reset (0);
  sim_network_set_delay (20);
  for (guint i = 0; i < N_COMPUTERS; i++)
    f->all[i] = computer_new (names[i]);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  for (guint i = 0; i < N_COMPUTERS; i++)
    computer_free (f->all[i]);
}

/* Ada hosts a match of the first `seats` computers, and it is her move. */
static void
gather (Fixture *f, guint seats)
{
  const KexPlan plan = plan_kex ("8x8", seats);

  g_assert_true (kex_session_host (computer_new_session (f->ada), &plan, NULL, NULL, NULL));
  for (guint i = 1; i < seats; i++)
    {
      advance_seconds (1);
      kex_session_join_address (computer_new_session (f->all[i]), "ada.test");
    }
  advance_seconds (1);
  kex_table_start (computer_get_table (f->ada));
  advance_seconds (1);
}

static gboolean
follows (Computer *guest, Computer *host)
{
  return computer_is_in (guest, KEX_SESSION_ACTIVE)
         && g_str_has_prefix (
             kex_player_get_identity (kex_party_get_host (computer_get_party (guest))), host->key);
}

static guint
count_seen (PlainGuest *guest)
{
  return kex_match_get_length (
      kex_table_get_match (kex_party_get_current_table (plain_guest_get_party (guest))));
}

static void
set_disk_full (Computer *computer, gboolean full)
{
  sim_disk_set_full (kex_profile_get_library (computer->profile), full);
}

static void
test_hosts_crash_in_a_row (Fixture *f, gconstpointer data)
{
  gather (f, N_COMPUTERS);
  computer_move (f->ada, 0);
  advance_seconds (1);
  for (guint i = 1; i < N_COMPUTERS; i++)
    {
      computer_kill (f->all[i - 1]);
      advance_seconds (TAKEOVER_SECONDS / 2);
      for (guint j = i; j < N_COMPUTERS; j++)
        g_assert_true (follows (f->all[j], f->all[i]));
    }
  g_assert_cmpuint (computer_count_actions (f->ed), ==, 1);
}

static void
test_guests_crash_before_the_host (Fixture *f, gconstpointer data)
{
  gather (f, 4);
  for (guint i = 3; i >= 2; i--)
    {
      computer_kill (f->all[i]);
      advance_seconds (10);
    }
  computer_kill (f->ada);
  advance_until (follows (f->bob, f->bob), TAKEOVER_SECONDS);
}

/* Bob's connection breaks just before the crash, so he never hears of Ada's move. */
static void
test_plain_guest_sees_only_what_is_safe (Fixture *f, gconstpointer data)
{
  const char *hosts[] = { f->ada->key, f->bob->key, NULL };
  g_autoptr (PlainGuest) plain = NULL;

  gather (f, 2);
  plain = plain_guest_new (f->cy->profile, hosts);
  advance_seconds (1);
  sim_network_set_zone (f->bob->key, 1);
  computer_move (f->ada, 0);
  advance_seconds (1);
  g_assert_cmpuint (count_seen (plain), ==, 0);

  computer_kill (f->ada);
  sim_network_break (f->bob->key, TRUE);
  sim_network_set_zone (f->bob->key, 0);
  advance_until (follows (f->bob, f->bob), 2);
  advance_until (kex_party_get_connected (plain_guest_get_party (plain)), 2);
  g_assert_cmpuint (count_seen (plain), ==, computer_count_actions (f->bob));
}

/* Here Ada has gone on without him, so her crash is no licence. */
static void
test_no_takeover_after_the_lease (Fixture *f, gconstpointer data)
{
  gather (f, 2);
  sim_network_set_zone (f->bob->key, 1);
  computer_move (f->ada, 0);
  advance_until (computer_count_actions (f->ada) == 1, 5);

  computer_kill (f->ada);
  sim_network_break (f->bob->key, TRUE);
  sim_network_set_zone (f->bob->key, 0);
  advance_seconds (60);
  g_assert_false (kex_session_is_hosting (f->bob->session));
  g_assert_true (kex_player_get_local (kex_session_get_suggested_host (f->bob->session)));
}

static void
test_one_player_is_named (Fixture *f, gconstpointer data)
{
  Computer *named;

  gather (f, 4);
  computer_kill (f->ada);
  computer_kill (f->bob);
  advance_seconds (10);
  named = kex_player_get_local (kex_session_get_suggested_host (f->cy->session)) ? f->cy : f->di;
  for (guint i = 2; i < 4; i++)
    g_assert_cmpstr (kex_player_get_identity (kex_session_get_suggested_host (f->all[i]->session)),
                     ==, kex_profile_get_player_identity (named->profile));

  kex_session_continue_here (named->session);
  advance_until (follows (f->cy, named) && follows (f->di, named), 10);
  g_assert_null (kex_session_get_suggested_host (f->cy->session));
}

static void
test_bot_covers_until_restart (Fixture *f, gconstpointer data)
{
  g_autoptr (KexSavedMatch) saved = NULL;

  gather (f, 3);
  saved = sim_disk_new_saved_match (kex_table_get_setup (computer_get_table (f->ada)));
  computer_kill (f->bob);
  computer_move (f->ada, 0);
  advance_seconds (KEX_ABSENCE_SECONDS - 1);
  g_assert_cmpuint (computer_count_actions (f->cy), ==, 1);
  advance_until (kex_table_can_move (computer_get_table (f->cy)), 5);
  g_assert_true (kex_seat_get_covered (kex_table_get_seat (computer_get_table (f->cy), 2)));

  kex_session_continue (computer_new_session (f->bob), saved);
  advance_until (follows (f->bob, f->ada), 3);
  g_assert_cmpuint (kex_table_get_local_seat (computer_get_table (f->bob)), ==, 2);
  g_assert_false (kex_seat_get_covered (kex_table_get_seat (computer_get_table (f->bob), 2)));
}

static void
test_no_kept_from_a_full_disk (Fixture *f, gconstpointer data)
{
  gather (f, 3);
  set_disk_full (f->bob, TRUE);
  set_disk_full (f->cy, TRUE);
  computer_move (f->ada, 0);
  advance_seconds (30);
  g_assert_cmpuint (computer_count_actions (f->ada), ==, 0);

  set_disk_full (f->cy, FALSE);
  advance_until (computer_count_actions (f->ada) == 1, 15);
}

static void
test_no_vote_from_a_full_disk (Fixture *f, gconstpointer data)
{
  kex_profile_set_may_host (f->cy->profile, FALSE);
  gather (f, 3);
  g_assert_cmpuint (sim_disk_count_syncs (kex_profile_get_library (f->cy->profile)), ==, 0);
  set_disk_full (f->cy, TRUE);
  computer_kill (f->ada);
  advance_seconds (30);
  g_assert_false (kex_session_is_hosting (f->bob->session));

  set_disk_full (f->cy, FALSE);
  advance_until (follows (f->cy, f->bob), 15);
  g_assert_cmpuint (sim_disk_count_syncs (kex_profile_get_library (f->cy->profile)), >, 0);
}

static void
test_full_disk_stops_no_local_game (Fixture *f, gconstpointer data)
{
  KexPlan plan = plan_kex ("8x8", 2);

  set_disk_full (f->ada, TRUE);
  kex_plan_set_bot (&plan, 2, KEX_LEVEL_2);
  kex_session_play (computer_new_session (f->ada), &plan);
  advance_seconds (1);
  computer_move (f->ada, 0);
  advance_until (computer_count_actions (f->ada) == 2, 5);
}

static void
note_answer (JsonObject **answer, JsonObject *message)
{
  if (*answer == NULL)
    *answer = json_object_ref (message);
}

/* Gives the first thing that the computer says to a browser's `hello`. */
static KexChannel *
open_page (Computer *computer, JsonObject **answer)
{
  g_autoptr (KexParty) party = kex_party_new (computer->key, "Phone");
  g_autoptr (JsonObject) hello = kex_party_new_hello (party);
  g_autofree char *secret = g_strnfill (64, 'f');
  KexChannel *channel = sim_network_connect_browser (computer->key);

  json_object_set_string_member (hello, "code", kex_party_get_code (computer_get_party (computer)));
  json_object_set_string_member (hello, "secret", secret);
  g_signal_connect_swapped (channel, "message", G_CALLBACK (note_answer), answer);
  kex_channel_send (channel, hello);
  advance_seconds (1);
  return channel;
}

static void
test_links_for_browsers (Fixture *f, gconstpointer data)
{
  g_autoptr (JsonObject) answer = NULL;
  g_autoptr (KexChannel) page = NULL;
  g_autofree char *expected = NULL;
  g_auto (GStrv) guests = NULL;
  g_auto (GStrv) hosts = NULL;
  g_auto (GStrv) none = NULL;

  gather (f, 2);
  expected = g_strconcat ("http://ada.test:18585/#",
                          kex_party_get_code (computer_get_party (f->ada)), NULL);
  guests = kex_session_dup_browser_links (f->bob->session);
  hosts = kex_session_dup_browser_links (f->ada->session);
  g_assert_cmpstrv (guests, ((const char *[]){ expected, NULL }));
  g_assert_true (g_str_has_suffix (hosts[0], strchr (expected, '#')));

  page = open_page (f->bob, &answer);
  g_assert_cmpstr (kex_message_get_string (answer, "reason", NULL), ==, "not-hosting");

  g_object_set (f->ada->profile, "serve-browsers", FALSE, NULL);
  advance_seconds (1);
  for (guint i = 0; i < 2; i++)
    {
      g_strfreev (none);
      none = kex_session_dup_browser_links (f->all[i]->session);
      g_assert_null (none[0]);
    }
}

static void
test_successor_has_the_features (Fixture *f, gconstpointer quits)
{
  g_autoptr (JsonObject) answer = NULL;
  g_autoptr (KexChannel) page = NULL;

  g_object_set (f->bob->profile, "serve-browsers", FALSE, NULL);
  gather (f, 3);
  page = open_page (f->ada, &answer);
  g_assert_true (kex_message_is (answer, "welcome"));

  if (quits != NULL)
    computer_quit (f->ada);
  else
    computer_kill (f->ada);
  advance_until (follows (f->bob, f->cy), 5);

  /* With nobody else left, a party without browsers is better than none. */
  advance_seconds (5);
  computer_kill (f->cy);
  advance_until (follows (f->bob, f->bob), TAKEOVER_SECONDS);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

#define ADD(path, test, data) g_test_add ("/takeover/" path, Fixture, data, set_up, test, tear_down)
  ADD ("hosts-crash-in-a-row", test_hosts_crash_in_a_row, NULL);
  ADD ("guests-crash-before-the-host", test_guests_crash_before_the_host, NULL);
  ADD ("plain-guest-sees-only-what-is-safe", test_plain_guest_sees_only_what_is_safe, NULL);
  ADD ("no-takeover-after-the-lease", test_no_takeover_after_the_lease, NULL);
  ADD ("one-player-is-named", test_one_player_is_named, NULL);
  ADD ("bot-covers-until-restart", test_bot_covers_until_restart, NULL);
  ADD ("no-kept-from-a-full-disk", test_no_kept_from_a_full_disk, NULL);
  ADD ("no-vote-from-a-full-disk", test_no_vote_from_a_full_disk, NULL);
  ADD ("full-disk-stops-no-local-game", test_full_disk_stops_no_local_game, NULL);
  ADD ("links-for-browsers", test_links_for_browsers, NULL);
  ADD ("features-after-a-crash", test_successor_has_the_features, NULL);
  ADD ("features-after-a-handover", test_successor_has_the_features, "quits");
  return g_test_run ();
}
