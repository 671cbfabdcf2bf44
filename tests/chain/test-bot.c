#include "positions.h"

#include "bots/chain/duel/kex-duel-tree.h"
#include "bots/chain/kex-chain-bot.h"
#include "bots/chain/kex-chain-rater.h"

static const KexGame *const game = &kex_chain_game;

static KexThought
ask (const KexMatch *match, KexBudget budget)
{
  g_autoptr (GError) error = NULL;
  KexThought thought;

  budget.threads = MAX (budget.threads, 1);
  thought = kex_chain_think (&(KexQuestion){ .match = match, .budget = budget });
  kex_chain_check_move (kex_match_get_position (match), thought.move, &error);
  g_assert_no_error (error);
  g_assert_true (thought.chance >= 0 && thought.chance <= 1);
  return thought;
}

/* Seat `hero` thinks within `strong`, and every other seat within `weak`. */
static KexResult
play_out (KexMatch *match, guint hero, KexBudget strong, KexBudget weak, GRand *rand)
{
  while (!kex_match_is_over (match))
    {
      KexBudget budget = kex_match_get_turn (match) == hero ? strong : weak;

      budget.seed = g_rand_int (rand);
      kex_match_append_move (match, ask (match, budget).move, NULL);
    }
  return kex_match_get_result (match);
}

static guint
count_wins (guint side, guint seats, guint n_matches, KexBudget strong, KexBudget weak)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint wins = 0;

  for (guint i = 0; i < n_matches; i++)
    {
      g_autoptr (KexMatch) match = start_match (side, side, seats);
      const guint hero = 1 + (i % seats);

      wins += play_out (match, hero, strong, weak, rand).winner == hero;
    }
  return wins;
}

/* The ratings that are updated from the position before must equal those made afresh, and the
 * portable build's must equal those of the build that this processor uses. */
static void
assert_ratings_agree (const KexPosition *position)
{
  const KexChainHead *head = kex_chain_get_head (position);
  const KexChainNetwork *network = kex_chain_network_get_shipped ();
  const KexChainRater *portable =
      MAX (head->width, head->height) > 8 ? &kex_chain_rater_wide : &kex_chain_rater_narrow;
  KexChainOption options[KEX_MAX_MOVES];
  const guint n_options = kex_chain_get_rater (position)->rate_moves (network, position, options);

  if (options[0].rating != KEX_CHAIN_WIN_RATING)
    g_assert_cmpuint (n_options, ==, game->perft (position, 1));
  for (guint i = 0; i < n_options; i++)
    {
      KexPosition after = *position;

      game->apply (&after, options[i].move, NULL);
      g_assert_cmpfloat (options[i].rating, ==,
                         game->turn (&after) == KEX_NO_SEAT
                             ? KEX_CHAIN_WIN_RATING
                             : portable->rate_seat (network, &after, head->turn));
    }
}

static void
test_ratings_agree (void)
{
  static const guint setups[][3] = { { 2, 2, 2 }, { 8, 8, 2 },  { 8, 8, 8 },   { 3, 7, 3 },
                                     { 9, 6, 2 }, { 2, 16, 5 }, { 16, 16, 64 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (setups); i++)
    {
      g_autoptr (KexMatch) match = start_match (setups[i][0], setups[i][1], setups[i][2]);

      while (!kex_match_is_over (match))
        {
          if (setups[i][2] == 8 && kex_match_get_length (match) == 30)
            play_actions (match, "resign:4");
          if (setups[i][2] < 64 || kex_match_get_length (match) % 16 == 0)
            assert_ratings_agree (kex_match_get_position (match));
          play_random_move (match, rand);
        }
    }
}

static void
test_turned_board_rates_alike (void)
{
  g_autoptr (KexMatch) match = match_at ("1:1,2:2,.,./.,3:1,1:2,./1:2,.,2:1,1:1 1 mm");
  g_autoptr (KexMatch) turned = match_at ("1:2,.,1:1/.,3:1,2:2/2:1,1:2,./1:1,.,. 1 mm");
  const KexChainRater *rater = kex_chain_get_rater (kex_match_get_position (match));
  const KexChainNetwork *network = kex_chain_network_get_shipped ();

  g_assert_cmpfloat (rater->rate_seat (network, kex_match_get_position (match), 2), ==,
                     rater->rate_seat (network, kex_match_get_position (turned), 2));
}

static void
test_weights_file (void)
{
  const KexWeightsFormat *format = &kex_duel_network_format;
  g_autoptr (GBytes) bytes = kex_weights_to_bytes (format, kex_duel_network_get_shipped ());
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) - 1);
  KexDuelNetwork *copy = kex_weights_new_from_bytes (format, bytes, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpmem (copy, sizeof *copy, kex_duel_network_get_shipped (), sizeof *copy);
  g_aligned_free (copy);
  g_assert_null (kex_weights_new_from_bytes (&kex_chain_network_format, bytes, NULL));
  g_assert_null (kex_weights_new_from_bytes (format, cut, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

/* The candidates are a move that wins, or else every legal move once, the likeliest first. The
 * portable build says the same. */
static void
assert_evaluated_well (const KexPosition *position)
{
  const KexChainHead *head = kex_chain_get_head (position);
  const KexDuelNetwork *network = kex_duel_network_get_shipped ();
  const KexDuelEvaluator *portable =
      MAX (head->width, head->height) > 8 ? &kex_duel_evaluator_wide : &kex_duel_evaluator_narrow;
  const guint n_moves = (guint) game->perft (position, 1);
  KexDuelCandidate candidates[KEX_MAX_MOVES + KEX_DUEL_N_CANDIDATES], same[KEX_DUEL_N_CANDIDATES];
  gboolean seen[KEX_MAX_MOVES] = { 0 };
  const float rating = portable->evaluate (network, position, 0, same);

  for (guint skip = 0; skip <= n_moves; skip += KEX_DUEL_N_CANDIDATES)
    g_assert_cmpfloat (
        kex_duel_get_evaluator (position)->evaluate (network, position, skip, &candidates[skip]),
        ==, rating);
  g_assert_cmpmem (candidates, sizeof same, same, sizeof same);

  if (rating == KEX_CHAIN_WIN_RATING)
    {
      KexPosition after = *position;

      g_assert_true (kex_chain_check_move (position, same[0].move, NULL));
      game->apply (&after, same[0].move, NULL);
      g_assert_cmpuint (game->turn (&after), ==, KEX_NO_SEAT);
      return;
    }

  for (guint i = 0; i < n_moves; i++)
    {
      g_assert_true (kex_chain_check_move (position, candidates[i].move, NULL));
      g_assert_false (seen[candidates[i].move]);
      g_assert_cmpuint (candidates[i].prior, >=, i + 1 < n_moves ? candidates[i + 1].prior : 1);
      seen[candidates[i].move] = TRUE;
    }
  g_assert_cmpuint (candidates[n_moves].prior, ==, 0);
}

static void
test_duel_judge (void)
{
  static const guint sizes[][2] = { { 2, 2 }, { 8, 8 }, { 3, 7 }, { 9, 6 }, { 2, 16 }, { 16, 16 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (KexMatch) match = start_match (sizes[i][0], sizes[i][1], 2);

      for (; !kex_match_is_over (match); play_random_move (match, rand))
        if (sizes[i][0] < 16 || kex_match_get_length (match) % 16 == 0)
          assert_evaluated_well (kex_match_get_position (match));
    }
}

/* 3×3 has room for 12 protons, whoever owns them. */
static void
test_stakes_rise_as_the_board_fills (void)
{
  g_autoptr (KexMatch) match = start_match (3, 3, 3);

  g_assert_cmpfloat (kex_duel_get_stakes (kex_match_get_position (match), 3), ==, 0.25F);
  play_actions (match, "a2 b2 c2 a2 b2 c2 resign:1");
  g_assert_cmpfloat (kex_duel_get_stakes (kex_match_get_position (match), 3), ==, 0.5F);
  g_assert_cmpfloat (kex_duel_get_stakes (kex_match_get_position (match), 10), ==, 1);
}

static void
test_threads_share_a_tree (void)
{
  const KexBudget shared = { .nodes = 1500, .threads = 3 };

  g_assert_cmpuint (count_wins (5, 2, 4, shared, (KexBudget){ KEX_LEVEL_2 }), >=, 3);
}

static void
test_takes_the_win (void)
{
  static const char *const positions[] = {
    "1:1,.,.,./.,.,.,./1:2,.,.,./1:1,2:2,.,. 1 mm",
    "1:1,.,.,./.,.,.,./1:3,.,.,./1:1,2:2,.,. 1 mmm",
  };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    for (KexLevel level = 0; level < KEX_N_LEVELS; level++)
      {
        g_autoptr (KexMatch) match = match_at (positions[i]);
        const KexThought thought = ask (match, (KexBudget){ .level = level });

        g_assert_cmpuint (thought.move, ==, kex_chain_move_at (0, 0));
        g_assert_cmpint (thought.mate, ==, 1);
        g_assert_cmpfloat (thought.chance, ==, 1);
      }
}

/* Whether the seat to move in a duel can force a win within so many plies. */
static gboolean
can_win (const KexPosition *position, int plies)
{
  KexMove moves[KEX_MAX_MOVES], answers[KEX_MAX_MOVES];
  const guint n_moves = plies > 0 ? game->list_moves (position, moves) : 0;

  for (guint i = 0; i < n_moves; i++)
    {
      KexPosition after = *position;
      guint open;

      game->apply (&after, moves[i], NULL);
      for (open = game->list_moves (&after, answers); open > 0; open--)
        {
          KexPosition answered = after;

          game->apply (&answered, answers[open - 1], NULL);
          if (!can_win (&answered, plies - 2))
            break;
        }
      if (open == 0)
        return TRUE;
    }
  return FALSE;
}

static void
test_forced_wins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_long_wins = 0;

  for (guint i = 0; i < 20; i++)
    {
      g_autoptr (KexMatch) match = start_match (3, 3, 2);

      for (; !kex_match_is_over (match); play_random_move (match, rand))
        {
          const KexThought thought = ask (match, (KexBudget){ .nodes = 10000 });

          if (can_win (kex_match_get_position (match), 5))
            g_assert_cmpint (thought.mate, >, 0);
          if (thought.mate > 0 && thought.mate <= 7)
            g_assert_true (can_win (kex_match_get_position (match), thought.mate));
          n_long_wins += thought.mate >= 5;
        }
    }
  g_assert_cmpuint (n_long_wins, >, 10);
}

static void
test_every_table (void)
{
  static const guint setups[][3] = { { 2, 2, 1 },  { 2, 2, 2 },  { 2, 2, 4 },   { 16, 2, 2 },
                                     { 3, 16, 7 }, { 8, 8, 64 }, { 16, 16, 2 }, { 16, 16, 64 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (setups); i++)
    {
      g_autoptr (KexMatch) match = start_match (setups[i][0], setups[i][1], setups[i][2]);
      const KexResult result = play_out (match, 1, (KexBudget){ .nodes = 500, .threads = 2 },
                                         (KexBudget){ .level = i % 2 }, rand);

      g_assert_cmpint (result.outcome, !=, KEX_OUTCOME_NONE);
    }
}

static void
test_duel_among_resigned (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (KexMatch) match = start_match (5, 5, 4);

  play_actions (match, "a1 e5 resign:1 resign:2");
  g_assert_cmpuint (
      play_out (match, 4, (KexBudget){ .nodes = 5000 }, (KexBudget){ 0 }, rand).winner, ==, 4);
}

static void
test_levels (void)
{
  for (KexLevel level = KEX_LEVEL_2; level <= KEX_LEVEL_9; level++)
    g_assert_cmpuint (count_wins (6, 2, 30, (KexBudget){ level }, (KexBudget){ level - 1 }), >, 15);
}

static void
test_crowd_search (void)
{
  /* A fair share would be five. */
  g_assert_cmpuint (count_wins (6, 4, 20, (KexBudget){ .nodes = 3000 }, (KexBudget){ KEX_LEVEL_3 }),
                    >=, 9);
}

static void
test_seed_decides (void)
{
  for (guint seats = 2; seats <= 3; seats++)
    for (KexLevel level = 0; level <= KEX_LEVEL_9; level++)
      {
        g_autoptr (GHashTable) logs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

        /* Each of four seeds is used twice. */
        for (guint32 run = 0; run < 8; run++)
          {
            g_autoptr (KexMatch) match = start_match (8, 8, seats);

            for (guint32 ply = 0; ply < 6 && !kex_match_is_over (match); ply++)
              kex_match_append_move (
                  match, ask (match, (KexBudget){ level, (run % 4 * 6) + ply }).move, NULL);
            g_hash_table_add (logs, kex_match_dup_log (match));
          }
        g_assert_cmpuint (g_hash_table_size (logs), ==, 4);
      }
}

static void
cancel_at_depth_three (const KexThought *thought, gpointer cancellable)
{
  if (thought->depth == 3)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  for (guint seats = 2; seats <= 3; seats++)
    {
      g_autoptr (KexMatch) match = start_match (8, 8, seats);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      KexQuestion question = {
        match, { .infinite = TRUE, .threads = 1 }, cancellable, cancel_at_depth_three, cancellable
      };
      KexThought thought = kex_chain_think (&question);

      g_assert_cmpuint (thought.depth, ==, 3);

      question.budget.threads = 3;
      thought = kex_chain_think (&question);
      g_assert_true (kex_chain_check_move (kex_match_get_position (match), thought.move, NULL));
    }
}

static void
test_solo_is_perfect (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint side = KEX_CHAIN_MIN_SIDE; side <= KEX_CHAIN_MAX_SIDE; side += 3)
    {
      g_autoptr (KexMatch) match = start_match (side, 8, 1);

      g_assert_cmpuint (play_out (match, 1, (KexBudget){ 0 }, (KexBudget){ 0 }, rand).score, ==,
                        game->best_score (kex_match_get_setup (match)));
    }
}

static guint
find_fewest_protons (const KexPosition *position, guint most)
{
  KexMove moves[KEX_MAX_MOVES];
  const guint n_moves = game->list_moves (position, moves);

  if (n_moves == 0)
    return 0;

  for (guint i = 0; i < n_moves && most > 1; i++)
    {
      KexPosition after = *position;

      game->apply (&after, moves[i], NULL);
      most = 1 + find_fewest_protons (&after, most - 1);
    }
  return most;
}

static void
test_solo_mends_a_bad_start (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 20; i++)
    {
      g_autoptr (KexMatch) match = start_match (3, 3, 1);
      const KexBudget budget = { .nodes = 5000 };
      guint fewest;

      while (kex_match_get_length (match) < 10)
        play_random_move (match, rand);
      fewest = 10 + find_fewest_protons (kex_match_get_position (match), 5);
      g_assert_cmpuint (play_out (match, 1, budget, budget, rand).score, ==, fewest);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kex/bot/ratings-agree", test_ratings_agree);
  g_test_add_func ("/kex/bot/turned-board-rates-alike", test_turned_board_rates_alike);
  g_test_add_func ("/kex/bot/weights-file", test_weights_file);
  g_test_add_func ("/kex/bot/duel-evaluator", test_duel_judge);
  g_test_add_func ("/kex/bot/stakes-rise-as-the-board-fills", test_stakes_rise_as_the_board_fills);
  g_test_add_func ("/kex/bot/threads-share-a-tree", test_threads_share_a_tree);
  g_test_add_func ("/kex/bot/takes-the-win", test_takes_the_win);
  g_test_add_func ("/kex/bot/forced-wins", test_forced_wins);
  g_test_add_func ("/kex/bot/every-table", test_every_table);
  g_test_add_func ("/kex/bot/duel-among-resigned", test_duel_among_resigned);
  g_test_add_func ("/kex/bot/levels", test_levels);
  g_test_add_func ("/kex/bot/crowd-search", test_crowd_search);
  g_test_add_func ("/kex/bot/seed-decides", test_seed_decides);
  g_test_add_func ("/kex/bot/cancel", test_cancel);
  g_test_add_func ("/kex/bot/solo-is-perfect", test_solo_is_perfect);
  g_test_add_func ("/kex/bot/solo-mends-a-bad-start", test_solo_mends_a_bad_start);
  return g_test_run ();
}
