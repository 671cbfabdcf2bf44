/* Ada's profile, as the release left it, opens whole. test_stored.py continues its match. */

#include "client/kex-player-private.h"
#include "games/kex-games.h"
#include "library/kex-profile.h"
#include "store/library-fixtures.h"
#include "support/wait.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-colors.h"
#include "ui/model/kex-plans.h"

#define ADA_KEY "fb335f332b3c6dc8e5b05c8e091a7b3eb3e2bd68fcc3c6eba2f1412c3a9656a8"
#define BOB_KEY "06711e46dc0e691b46c701c2c5883a6badaace6f394fa21efef980f9b5071d4b"
#define SERVER_KEY "f1cc61e9c87bc801a5bfa4a37c10373fb3e43f59dac85a57fc036ef62a64700e"

/* Under that name, as `kex --profile` takes it. */
static KexProfile *
open_sample (const char *name)
{
  const char *sample = g_test_get_filename (G_TEST_DIST, "release/samples/27b2a90", name, NULL);
  g_autofree char *profiles = g_build_filename (test_folder (), "kex", "profiles", NULL);
  const char *copy[] = { "/bin/cp", "--recursive", sample, profiles, NULL };
  g_autoptr (GError) error = NULL;
  KexProfile *profile;

  g_assert_cmpint (g_mkdir_with_parents (profiles, 0700), ==, 0);
  g_assert_true (g_spawn_sync (NULL, (char **) copy, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL));
  profile = kex_profile_open (name, &error);
  g_assert_no_error (error);
  return profile;
}

static void
assert_listed (GListModel *list, guint position, const char *players, const char *result)
{
  g_autofree char *shown_players = kex_saved_match_dup_players (get_match (list, position));
  g_autofree char *shown_result = kex_saved_match_dup_result (get_match (list, position));

  g_assert_cmpstr (shown_players, ==, players);
  g_assert_cmpstr (shown_result, ==, result);
}

static void
test_library (void)
{
  g_autoptr (KexProfile) profile = open_sample ("ada");
  KexLibrary *library = kex_profile_get_library (profile);
  const GPtrArray *failures = watch_failures (library);
  GListModel *history = kex_library_get_history (library);
  GListModel *unfinished = kex_library_get_unfinished (library);

  g_assert_cmpstr (kex_profile_get_key (profile), ==, ADA_KEY);
  g_assert_cmpuint (count_history (library), ==, 2);
  assert_listed (history, 0, "Ada, Zoë O'Neil", "Ada won");
  assert_listed (history, 1, "Ada", "Solved in 4 moves");
  g_assert_cmpuint (
      kex_library_get_best_score (library, kex_saved_match_get_setup (get_match (history, 1))), ==,
      4);

  g_assert_cmpuint (count_unfinished (library), ==, 1);
  assert_listed (unfinished, 0, "Ada, Bob", "4 moves played");
  g_assert_cmpstr (kex_saved_match_get_party_name (get_match (unfinished, 0)), ==, "Ada’s Game");
  g_assert_cmpuint (failures->len, ==, 0);
}

static void
test_mutes (void)
{
  g_autoptr (KexProfile) profile = open_sample ("ada");
  g_autoptr (KexPlayer) bob = kex_player_new (1, BOB_KEY, 0, FALSE);

  kex_profile_track_mute (profile, bob);
  wait_until (kex_player_get_muted (bob));
}

static void
test_known_servers (void)
{
  g_autoptr (KexProfile) profile = open_sample ("cy");
  const KexKnownServer *server =
      kex_known_servers_get_recent (kex_profile_get_known_servers (profile), 0);

  g_assert_cmpstr (server->host, ==, "10.77.0.3");
  g_assert_cmpuint (server->port, ==, 18585);
  g_assert_cmpstr (server->fingerprint, ==, SERVER_KEY);
  g_assert_cmpstr (server->name, ==, "Fredagskväll");
}

/* GSettings silently gives the default for a value whose type or range has changed. */
static void
assert_every_value_holds (GSettings *settings, const char *folder)
{
  g_autofree char *text = dup_contents (folder, "settings.ini");
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) keys = NULL;

  g_assert_true (g_key_file_load_from_data (file, text, strlen (text), 0, NULL));
  keys = g_key_file_get_keys (file, "org/kexgame/Kex", NULL, NULL);
  g_assert_cmpuint (g_strv_length (keys), >=, 11);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *stored = g_key_file_get_value (file, "org/kexgame/Kex", *key, NULL);
      g_autoptr (GVariant) value = g_settings_get_value (settings, *key);
      g_autofree char *read = g_variant_print (value, FALSE);

      g_assert_cmpstr (read, ==, stored);
    }
}

static void
test_settings (void)
{
  g_autoptr (KexProfile) profile = open_sample ("ada");
  g_autofree char *hex = NULL;
  GSettings *settings;
  GdkRGBA color;
  KexPlan plan;

  g_assert_true (kex_settings_open (profile, NULL));
  settings = kex_settings_get_default ();
  assert_every_value_holds (settings, kex_profile_get_folder (profile));
  g_assert_cmpstr (kex_profile_get_player_name (profile), ==, "Ada");
  g_assert_cmpint (kex_plans_get_level (settings, kex_games_find ("kex")), ==, KEX_LEVEL_9);

  g_assert_true (kex_colors_lookup (settings, BOB_KEY ":0", &color));
  hex = kex_colors_dup_hex (&color);
  g_assert_cmpstr (hex, ==, "#2ec27e");

  kex_plans_recall (settings, FALSE, &plan);
  g_assert_cmpstr (plan.setup.variant, ==, "2x2");
  g_assert_cmpstr (plan.seats[1].name, ==, "Zoë O'Neil");
  kex_plans_recall (settings, TRUE, &plan);
  g_assert_cmpstr (plan.setup.variant, ==, "5x5");
  g_assert_true (plan.options.hints);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/release/library", test_library);
  g_test_add_func ("/release/mutes", test_mutes);
  g_test_add_func ("/release/known-servers", test_known_servers);
  g_test_add_func ("/release/settings", test_settings);
  return g_test_run ();
}
