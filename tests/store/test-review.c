#include "fixtures.h"
#include "review/kex-hint.h"
#include "review/kex-review.h"
#include "support/wait.h"

/* After a1 b1, a1 wins at once; b2 lets the other seat do so. */
#define BLUNDER "[Size \"2x2\"] a1 b1 b2 b1"

static KexReview *
review_from (const char *text)
{
  g_autoptr (KexRecord) record = record_from (text);

  return kex_review_new (record);
}

static void
assert_move (const KexSetup *setup, KexMove move, const char *expected)
{
  char text[KEX_MOVE_TEXT_SIZE];

  setup->game->format_move (move, text);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_steps (void)
{
  g_autoptr (KexReview) review = review_from ("[Seats \"3\"] a1 h8 a8 a1 resign:3 h7");
  g_autoptr (KexMatch) match = kex_review_dup_match (review, 4);
  g_autofree char *move = kex_review_step_dup_text (kex_review_get_step (review, 4));
  g_autofree char *resignation = kex_review_step_dup_text (kex_review_get_step (review, 5));
  double shares[KEX_MAX_SEATS];

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (review)), ==, 6);
  g_assert_null (kex_review_get_step (review, 0));
  g_assert_null (kex_review_get_step (review, 7));
  g_assert_cmpuint (kex_match_get_turn (match), ==, 2);
  assert_contains (move, "a1");
  g_assert_cmpstr (resignation, ==, "Resigned");
  g_assert_cmpuint (kex_review_step_get_seat (kex_review_get_step (review, 5)), ==, 3);
  g_assert_cmpuint (kex_review_get_biggest_move (review), ==, 4);

  kex_review_get_shares (review, 4, shares);
  g_assert_cmpfloat (shares[0], ==, 0.5);
  g_assert_cmpfloat (shares[2], ==, 0.25);
  kex_review_get_shares (review, 0, shares);
  g_assert_cmpfloat_with_epsilon (shares[1], 1.0 / 3, 1e-9);
}

static void
test_nothing_to_find (void)
{
  g_autoptr (KexReview) empty = review_from ("[Seats \"2\"]");
  g_autoptr (KexReview) puzzle = review_from ("[Seats \"1\"] c3");

  g_assert_false (kex_review_can_analyse (empty));
  g_assert_false (kex_review_can_analyse (puzzle));
  g_assert_cmpuint (kex_review_get_biggest_move (puzzle), ==, 0);
}

static const KexTurningPoint *
analyse (KexReview *review, guint number)
{
  kex_review_analyse (review);
  wait_until (kex_review_get_analysis_state (review) == KEX_ANALYSIS_DONE);
  g_assert_cmpfloat (kex_review_get_progress (review), ==, 1);
  return kex_review_step_get_turning_point (kex_review_get_step (review, number));
}

static void
test_finds_missed_win (void)
{
  g_autoptr (KexReview) review = review_from (BLUNDER);
  const KexTurningPoint *point = analyse (review, 3);
  g_autofree char *advice = kex_review_step_dup_advice (kex_review_get_step (review, 3));

  g_assert_nonnull (point);
  assert_move (kex_review_get_setup (review), point->better, "a1");
  g_assert_cmpfloat (point->chance_if_better, ==, 1);
  g_assert_cmpfloat (point->chance_as_played, <, 0.1);
  assert_contains (advice, "a1");
  g_assert_null (kex_review_step_get_turning_point (kex_review_get_step (review, 4)));
}

/* Seat 1 can take both the others with a1, and instead lets them at its corner. */
static void
test_finds_it_among_three (void)
{
  g_autoptr (KexReview) review = review_from ("[Size \"2x2\"] [Seats \"3\"] a1 b1 a2 b2 b1");
  const KexTurningPoint *point = analyse (review, 4);

  g_assert_nonnull (point);
  assert_move (kex_review_get_setup (review), point->better, "a1");
}

static void
test_chances (void)
{
  g_autoptr (KexReview) review = review_from ("[Size \"2x2\"] [Seats \"3\"] a1 b1 a2 a1");
  double chances[KEX_MAX_SEATS];

  analyse (review, 1);
  for (guint length = 0; length <= kex_review_get_length (review); length++)
    {
      kex_review_get_chances (review, length, chances);
      g_assert_cmpfloat_with_epsilon (chances[0] + chances[1] + chances[2], 1, 1e-9);
    }
  g_assert_cmpfloat (chances[0], ==, 1);
}

static void
test_cancel (void)
{
  g_autoptr (KexRecord) record = random_record ("laser", NULL, 0, 1);
  g_autoptr (KexReview) dropped = kex_review_new (record);
  g_autoptr (KexReview) review = review_from (BLUNDER);

  kex_review_analyse (dropped);
  wait_until (kex_review_get_progress (dropped) > 0);
  g_clear_object (&dropped);

  kex_review_analyse (review);
  g_assert_cmpint (kex_review_get_analysis_state (review), ==, KEX_ANALYSIS_RUNNING);
  kex_review_cancel_analysis (review);
  g_assert_cmpint (kex_review_get_analysis_state (review), ==, KEX_ANALYSIS_IDLE);
  g_assert_nonnull (analyse (review, 3));
}

static void
test_hint (void)
{
  g_autoptr (KexRecord) record = record_from (OPEN_MATCH);
  const KexMatch *match = kex_record_get_match (record);
  g_autoptr (GAsyncResult) result = NULL;
  KexMove move;

  kex_hint_find_async (match, NULL, keep_result, &result);
  wait_until (result != NULL);
  g_assert_true (kex_hint_find_finish (result, &move, NULL));
  assert_move (kex_match_get_setup (match), move, "a1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/steps", test_steps);
  g_test_add_func ("/review/nothing-to-find", test_nothing_to_find);
  g_test_add_func ("/review/chances", test_chances);
  g_test_add_func ("/review/cancel", test_cancel);
  g_test_add_func ("/review/finds-missed-win", test_finds_missed_win);
  g_test_add_func ("/review/finds-it-among-three", test_finds_it_among_three);
  g_test_add_func ("/review/hint", test_hint);
  return g_test_run ();
}
