#include "boards.h"
#include "bots/kex-bot.h"

static KexThought
ask (const KexMatch *match, KexBudget budget, GCancellable *cancellable)
{
  KexMove moves[KEX_MAX_MOVES];
  guint left = kex_laser_game.list_moves (kex_match_get_position (match), moves);
  KexThought thought;

  budget.threads = MAX (budget.threads, 1);
  thought = kex_bot_think (&(KexQuestion){ match, budget, cancellable });
  while (left > 0 && moves[left - 1] != thought.move)
    left--;
  g_assert_cmpuint (left, >, 0);
  return thought;
}

static KexResult
play_out (KexMatch *match, KexBudget blue, KexBudget green, guint32 seed)
{
  while (!kex_match_is_over (match))
    {
      KexBudget budget = kex_match_get_turn (match) == KEX_LASER_BLUE ? blue : green;

      budget.seed = (seed * 1000) + kex_match_get_length (match);
      kex_match_append_move (match, ask (match, budget, NULL).move, NULL);
    }
  return kex_match_get_result (match);
}

static void
test_takes_the_win (void)
{
  for (KexLevel level = KEX_LEVEL_6; level <= KEX_LEVEL_EXTREME; level++)
    {
      g_autoptr (KexMatch) match = match_with ("Kd1 kc8 wd8 Ac6 Cg6 Dg3 Cj3");
      const KexThought thought = ask (match, (KexBudget){ level }, NULL);

      g_assert_cmpint (thought.mate, ==, 1);
      kex_match_append_move (match, thought.move, NULL);
      g_assert_cmpuint (kex_match_get_result (match).winner, ==, KEX_LASER_BLUE);
    }
}

static void
test_shields_its_base (void)
{
  g_autoptr (KexMatch) match = match_with ("Kf3 We2 ke8 aa3 Ah7");

  kex_match_append_move (match, ask (match, (KexBudget){ KEX_LEVEL_9, .depth = 2 }, NULL).move,
                         NULL);
  g_assert_cmpint (ask (match, (KexBudget){ KEX_LEVEL_9, .depth = 1 }, NULL).mate, !=, 1);
}

static void
test_looks_deeper_with_few_pieces (void)
{
  g_autoptr (KexMatch) full = match_from_layout ("classic");
  g_autoptr (KexMatch) thin =
      match_with ("Ke1 Wd1 Wf1 Dc1 Ah2 Cc5 Dd6 kf8 we8 wg8 bh8 cc7 ah4 bg3");

  for (KexLevel level = KEX_LEVEL_3; level <= KEX_LEVEL_5; level++)
    g_assert_cmpuint (ask (thin, (KexBudget){ level }, NULL).depth, >,
                      ask (full, (KexBudget){ level }, NULL).depth);
}

static void
test_levels (void)
{
  const KexBudget ladder[] = { { KEX_LEVEL_3 }, { KEX_LEVEL_5 }, { KEX_LEVEL_9, .nodes = 5000 } };

  for (gsize i = 1; i < G_N_ELEMENTS (ladder); i++)
    {
      guint wins = 0;

      for (guint seed = 0; seed < 4; seed++)
        {
          g_autoptr (KexMatch) match = match_from_layout (kex_laser_game.variants[seed % 3].id);
          const gboolean blue = seed % 2 == 0;

          wins += play_out (match, ladder[i - !blue], ladder[i - blue], seed).winner
                  == (blue ? 1U : 2U);
        }
      g_assert_cmpuint (wins, >=, 3);
    }
}

static void
test_wins_a_won_ending (void)
{
  g_autoptr (KexMatch) match = match_with ("Ke1 Xe4 Yf4 Cj4 Ah2 Bc5 ke8");
  const KexBudget budget = { KEX_LEVEL_EXTREME, .nodes = 20000 };

  g_assert_cmpuint (play_out (match, budget, budget, 1).winner, ==, KEX_LASER_BLUE);
  g_assert_cmpuint (kex_match_get_length (match), <, 80);
}

static void
test_seed_decides (void)
{
  g_autoptr (KexMatch) match = match_from_layout ("classic");
  const KexMove first = ask (match, (KexBudget){ KEX_LEVEL_5, .seed = 1 }, NULL).move;
  gboolean varies = FALSE;

  g_assert_cmpuint (ask (match, (KexBudget){ KEX_LEVEL_5, .seed = 1 }, NULL).move, ==, first);
  for (guint32 seed = 2; seed < 20; seed++)
    varies |= ask (match, (KexBudget){ KEX_LEVEL_5, .seed = seed }, NULL).move != first;
  g_assert_true (varies);
}

static void
test_cancel (void)
{
  g_autoptr (KexMatch) match = match_from_layout ("imhotep");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_cmpuint (
      ask (match, (KexBudget){ KEX_LEVEL_EXTREME, .infinite = TRUE, .threads = 2 }, cancellable)
          .nodes,
      <, 10000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/laser/bot/takes-the-win", test_takes_the_win);
  g_test_add_func ("/laser/bot/shields-its-base", test_shields_its_base);
  g_test_add_func ("/laser/bot/looks-deeper-with-few-pieces", test_looks_deeper_with_few_pieces);
  g_test_add_func ("/laser/bot/levels", test_levels);
  g_test_add_func ("/laser/bot/wins-a-won-ending", test_wins_a_won_ending);
  g_test_add_func ("/laser/bot/seed-decides", test_seed_decides);
  g_test_add_func ("/laser/bot/cancel", test_cancel);
  return g_test_run ();
}
