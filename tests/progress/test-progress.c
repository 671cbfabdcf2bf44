#include "games/kex-games.h"
#include "library/progress/kex-progress.h"
#include "store/fixtures.h"
#include "store/kex-journal.h"
#include "support/wait.h"

#include <glib/gstdio.h>
#include <math.h>

#define GAME (kex_games_find ("kex"))

/* The worked example of Glickman's "Example of the Glicko-2 system". */
static void
test_glicko (void)
{
  const KexRatedGame games[] = { { 1400, 30, 1 }, { 1550, 100, 0 }, { 1700, 300, 0 } };
  KexRating player = { 1500, 200, 0.06 };

  kex_rating_update (&player, games, G_N_ELEMENTS (games));
  g_assert_cmpfloat_with_epsilon (player.rating, 1464.06, 0.015);
  g_assert_cmpfloat_with_epsilon (player.deviation, 151.52, 0.01);
  g_assert_cmpfloat_with_epsilon (player.volatility, 0.05999, 0.00001);

  kex_rating_age (&player, 1, 350);
  g_assert_cmpfloat_with_epsilon (player.deviation, 151.87, 0.01);
  kex_rating_age (&player, 1e6, 350);
  g_assert_cmpfloat (player.deviation, ==, 350);
}

static void
assert_level_after (KexSkill *skill, KexLevel played, KexScore score, gboolean rated,
                    KexLevel expected)
{
  kex_skill_add_duel (skill, 0, played, score, rated);
  g_assert_cmpint (skill->level, ==, expected);
}

static void
test_level_follows_results (void)
{
  g_autoptr (KexSkill) skill = kex_skill_new (GAME);
  KexLevel offer;

  g_assert_cmpint (skill->level, ==, KEX_LEVEL_1);
  assert_level_after (skill, KEX_LEVEL_1, KEX_SCORE_WIN, TRUE, KEX_LEVEL_2);
  assert_level_after (skill, KEX_LEVEL_10, KEX_SCORE_LOSS, TRUE, KEX_LEVEL_2);
  assert_level_after (skill, KEX_LEVEL_5, KEX_SCORE_WIN, TRUE, KEX_LEVEL_6);
  assert_level_after (skill, KEX_LEVEL_2, KEX_SCORE_WIN, TRUE, KEX_LEVEL_6);

  assert_level_after (skill, KEX_LEVEL_6, KEX_SCORE_LOSS, TRUE, KEX_LEVEL_6);
  g_assert_false (kex_skill_suggest_change (skill, KEX_LEVEL_6, KEX_SCORE_LOSS, &offer));
  assert_level_after (skill, KEX_LEVEL_6, KEX_SCORE_LOSS, TRUE, KEX_LEVEL_5);
  g_assert_true (kex_skill_suggest_change (skill, KEX_LEVEL_6, KEX_SCORE_LOSS, &offer));
  g_assert_cmpint (offer, ==, KEX_LEVEL_5);

  assert_level_after (skill, KEX_LEVEL_5, KEX_SCORE_WIN, TRUE, KEX_LEVEL_5);
  assert_level_after (skill, KEX_LEVEL_5, KEX_SCORE_WIN, TRUE, KEX_LEVEL_6);
  assert_level_after (skill, KEX_LEVEL_6, KEX_SCORE_WIN, FALSE, KEX_LEVEL_6);
  g_assert_false (kex_skill_has_beaten (skill, KEX_LEVEL_6));
  assert_level_after (skill, KEX_LEVEL_10, KEX_SCORE_WIN, TRUE, KEX_LEVEL_10);
  g_assert_false (kex_skill_suggest_change (skill, KEX_LEVEL_10, KEX_SCORE_WIN, &offer));
}

/* Somebody of a fixed strength who only ever presses Play. */
static void
test_play_suits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int strength = 700; strength <= 2200; strength += 500)
    {
      g_autoptr (KexSkill) skill = kex_skill_new (GAME);
      guint wins = 0;

      for (guint i = 0; i < 200; i++)
        {
          const double gap = (double) GAME->ladder->ratings[skill->level] - strength;
          const gboolean won = g_rand_double (rand) < 1 / (1 + pow (10, gap / 400));

          wins += won;
          kex_skill_add_duel (skill, 0, skill->level, won ? KEX_SCORE_WIN : KEX_SCORE_LOSS, TRUE);
        }
      g_assert_cmpuint (wins, >, 80);
      g_assert_cmpuint (wins, <, 120);
      g_assert_cmpfloat_with_epsilon (skill->matches.now.rating, strength, 200);
      g_assert_false (kex_rating_curve_is_provisional (&skill->matches));
    }
}

static void
close_progress (KexProgress *progress)
{
  g_object_unref (progress);
  for (guint i = 0; i < 3; i++)
    {
      kex_journal_flush_all ();
      run_pending ();
    }
}

static KexProgress *
open_progress (guint expected_failures)
{
  KexProgress *progress = kex_progress_new (test_folder (), "me");
  GPtrArray *failures = watch_failures (progress);

  wait_until (kex_progress_is_loaded (progress));
  g_assert_cmpuint (failures->len, ==, expected_failures);
  return progress;
}

static void
win (KexProgress *progress, const char *match_id, KexLevel level)
{
  kex_progress_note_start (progress, match_id);
  kex_progress_add_duel (progress, match_id, GAME, level, KEX_SCORE_WIN);
}

static void
test_what_is_rated (void)
{
  KexProgress *progress = open_progress (0);

  kex_progress_note_start (progress, "fair");
  kex_progress_note_start (progress, "hinted");
  kex_progress_note_help (progress, "hinted");
  close_progress (progress);

  progress = open_progress (0);
  kex_progress_add_duel (progress, "hinted", GAME, KEX_LEVEL_9, KEX_SCORE_WIN);
  kex_progress_add_duel (progress, "from a position", GAME, KEX_LEVEL_9, KEX_SCORE_WIN);
  kex_progress_add_duel (progress, "fair", GAME, KEX_LEVEL_1, KEX_SCORE_LOSS);
  kex_progress_add_duel (progress, "fair", GAME, KEX_LEVEL_1, KEX_SCORE_WIN);
  g_assert_null (kex_progress_get_step (progress, "hinted"));
  g_assert_null (kex_progress_get_step (progress, "from a position"));
  g_assert_cmpint (kex_progress_get_step (progress, "fair")->change, <, 0);
  g_assert_cmpuint (kex_progress_get_skill (progress, GAME)->matches.points->len, ==, 1);
  g_assert_cmpuint (
      kex_progress_get_skill (progress, kex_games_find ("laser"))->matches.points->len, ==, 0);
  close_progress (progress);
}

static void
assert_history (guint expected_failures, int rating)
{
  KexProgress *progress = open_progress (expected_failures);
  const KexSkill *skill = kex_progress_get_skill (progress, GAME);
  const KexFriend *friend = skill->friends->pdata[0];

  g_assert_cmpuint (skill->matches.points->len, ==, 2);
  g_assert_cmpint (kex_rating_curve_get_rating (&skill->matches), ==, rating);
  g_assert_cmpint (skill->level, ==, KEX_LEVEL_3);
  g_assert_cmpuint (skill->friends->len, ==, 1);
  g_assert_cmpstr (friend->name, ==, "Zoë \"Z\"");
  g_assert_cmpuint (friend->scores[KEX_SCORE_WIN], ==, 1);
  g_assert_cmpuint (friend->scores[KEX_SCORE_LOSS], ==, 1);
  close_progress (progress);
}

static void
test_damage_costs_nothing (void)
{
  static const char *const files[] = { "progress/journal", "progress-copy/journal" };
  KexProgress *progress = open_progress (0);
  int rating;

  win (progress, "1", KEX_LEVEL_1);
  win (progress, "2", KEX_LEVEL_2);
  kex_progress_add_friendly (progress, "3", GAME, &(KexFriendlyResult){ "z", "Zo", KEX_SCORE_WIN },
                             1);
  kex_progress_add_friendly (progress, "4", GAME,
                             &(KexFriendlyResult){ "z", "Zoë \"Z\"", KEX_SCORE_LOSS }, 1);
  rating = kex_progress_get_step (progress, "2")->rating;
  close_progress (progress);
  assert_history (0, rating);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *text = dup_contents (test_folder (), files[i]);
      g_autofree char *path = g_build_filename (test_folder (), files[i], NULL);

      *strstr (text, "duel") = 'f';
      set_contents (test_folder (), files[i], text);
      assert_history (1, rating);
      set_contents (test_folder (), files[i], "nonsense\n");
      assert_history (1, rating);
      g_unlink (path);
      assert_history (0, rating);
    }
}

static void
test_newer_file_is_kept (void)
{
  g_autofree char *text = NULL;
  KexProgress *progress;

  close_progress (open_progress (0));
  set_contents (test_folder (), "progress/journal", "kex-journal 99 0\n");
  progress = open_progress (1);
  win (progress, "1", KEX_LEVEL_1);
  close_progress (progress);

  progress = open_progress (1);
  g_assert_nonnull (kex_progress_get_step (progress, "1"));
  close_progress (progress);
  text = dup_contents (test_folder (), "progress/journal");
  g_assert_cmpstr (text, ==, "kex-journal 99 0\n");
}

static void
test_puzzles_and_streak (void)
{
  KexProgress *progress = open_progress (0);
  GDate day = { 0 };

  g_date_set_dmy (&day, 30, G_DATE_DECEMBER, 2025);
  for (guint i = 0; i < 3; i++, g_date_add_days (&day, 1))
    {
      kex_progress_add_puzzle (progress, &day, GAME, "p", 900, KEX_SCORE_LOSS);
      kex_progress_add_puzzle (progress, &day, GAME, "p", 900, KEX_SCORE_WIN);
      kex_progress_add_daily (progress, &day);
      g_assert_cmpuint (kex_progress_count_streak (progress, &day), ==, i + 1);
    }
  g_assert_cmpuint (kex_skill_count_attempts (kex_progress_get_skill (progress, GAME), "p"), ==, 3);
  g_assert_cmpuint (kex_progress_get_skill (progress, GAME)->puzzles_solved, ==, 0);
  g_assert_cmpuint (kex_progress_count_streak (progress, &day), ==, 3);
  g_date_add_days (&day, 1);
  g_assert_cmpuint (kex_progress_count_streak (progress, &day), ==, 0);
  close_progress (progress);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/progress/glicko", test_glicko);
  g_test_add_func ("/progress/level-follows-results", test_level_follows_results);
  g_test_add_func ("/progress/play-suits", test_play_suits);
  g_test_add_func ("/progress/what-is-rated", test_what_is_rated);
  g_test_add_func ("/progress/damage-costs-nothing", test_damage_costs_nothing);
  g_test_add_func ("/progress/newer-file-is-kept", test_newer_file_is_kept);
  g_test_add_func ("/progress/puzzles-and-streak", test_puzzles_and_streak);
  return g_test_run ();
}
