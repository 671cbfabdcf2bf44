#include "bots/kex-mate.h"
#include "games/kex-games.h"
#include "review/puzzles/kex-puzzle-attempt.h"
#include "review/puzzles/kex-puzzle-run.h"
#include "support/wait.h"

static const KexPuzzle *
find_puzzle (const KexGame *game, guint moves)
{
  guint count;
  const KexPuzzle *puzzle = kex_puzzles_get_all (game, &count);

  while (puzzle->moves != moves)
    puzzle++;
  return puzzle;
}

static KexAttemptState
play (KexPuzzleAttempt *attempt, KexMove move)
{
  char text[KEX_MOVE_TEXT_SIZE];

  kex_puzzle_attempt_get_puzzle (attempt)->setup.game->format_move (move, text);
  kex_puzzle_attempt_play (attempt, text);
  wait_until (kex_puzzle_attempt_get_state (attempt) != KEX_ATTEMPT_JUDGING);
  return kex_puzzle_attempt_get_state (attempt);
}

static guint
list_wins (KexPuzzleAttempt *attempt, KexMove wins[KEX_MAX_MOVES])
{
  const KexMatch *match = kex_puzzle_attempt_get_match (attempt);

  return kex_mate_list (kex_match_get_game (match), kex_match_get_position (match),
                        kex_puzzle_attempt_count_moves_left (attempt), wins, KEX_MAX_MOVES, NULL);
}

static void
assert_score (KexPuzzleAttempt *attempt, KexScore expected)
{
  KexScore score;

  g_assert_true (kex_puzzle_attempt_get_score (attempt, &score));
  g_assert_cmpint (score, ==, expected);
}

static void
test_stored_line_needs_no_search (gconstpointer game)
{
  const KexPuzzle *puzzle = find_puzzle (game, KEX_MAX_MATE);
  g_autoptr (KexPuzzleAttempt) attempt = kex_puzzle_attempt_new (puzzle);
  g_auto (GStrv) line = g_strsplit (puzzle->solution, " ", -1);
  KexScore score;

  for (gsize i = 0; i < puzzle->moves; i++)
    {
      g_assert_cmpint (kex_puzzle_attempt_get_state (attempt), ==, KEX_ATTEMPT_OPEN);
      g_assert_cmpuint (kex_puzzle_attempt_count_moves_left (attempt), ==, puzzle->moves - i);
      g_assert_false (kex_puzzle_attempt_get_score (attempt, &score));
      kex_puzzle_attempt_play (attempt, line[2 * i]);
    }
  assert_score (attempt, KEX_SCORE_WIN);
}

static void
assert_refuted (KexPuzzleAttempt *attempt)
{
  const KexMatch *match = kex_puzzle_attempt_get_match (attempt);

  if (kex_match_is_over (match))
    g_assert_cmpuint (kex_match_get_result (match).winner, !=,
                      kex_puzzle_attempt_get_seat (attempt));
  else
    g_assert_cmpuint (kex_mate_find (kex_match_get_game (match), kex_match_get_position (match),
                                     kex_puzzle_attempt_count_moves_left (attempt) - 1, NULL, NULL),
                      ==, 0);
}

static void
test_wrong_moves_are_refuted (gconstpointer data)
{
  const KexGame *game = data;
  g_autoptr (KexPuzzleAttempt) attempt = kex_puzzle_attempt_new (find_puzzle (game, 2));
  KexMove moves[KEX_MAX_MOVES], wins[KEX_MAX_MOVES];
  const guint n_wins = list_wins (attempt, wins);

  game->list_moves (kex_match_get_position (kex_puzzle_attempt_get_match (attempt)), moves);
  for (guint i = 0; i < 5; i++)
    {
      gboolean wrong = TRUE;

      for (guint j = 0; j < n_wins; j++)
        wrong &= moves[i] != wins[j];
      if (!wrong)
        continue;
      g_assert_cmpint (play (attempt, moves[i]), ==, KEX_ATTEMPT_REFUTED);
      assert_refuted (attempt);
      kex_puzzle_attempt_retry (attempt);
    }

  g_assert_cmpint (play (attempt, wins[0]), ==, KEX_ATTEMPT_OPEN);
  for (guint i = 0; i < 2; i++)
    kex_puzzle_attempt_show_solution (attempt);
  g_assert_cmpint (kex_puzzle_attempt_get_state (attempt), ==, KEX_ATTEMPT_SHOWN);
  assert_score (attempt, KEX_SCORE_LOSS);
}

/* The last of the winning moves is often not the stored one, and hints must follow from there. */
static void
test_any_win_is_accepted (void)
{
  guint count, strayed = 0;
  const KexPuzzle *puzzles = kex_puzzles_get_all (kex_games_find ("kex"), &count);

  for (const KexPuzzle *puzzle = puzzles; puzzle < puzzles + count && strayed < 5; puzzle++)
    {
      g_autoptr (KexPuzzleAttempt) attempt = kex_puzzle_attempt_new (puzzle);
      KexMove wins[KEX_MAX_MOVES];
      const KexMove move = wins[list_wins (attempt, wins) - 1];

      strayed += move != kex_puzzle_attempt_take_hint (attempt) && puzzle->moves > 1;
      for (KexAttemptState state = play (attempt, move); state == KEX_ATTEMPT_OPEN;)
        state = play (attempt, kex_puzzle_attempt_take_hint (attempt));
      g_assert_cmpint (kex_puzzle_attempt_get_state (attempt), ==, KEX_ATTEMPT_SOLVED);
      assert_score (attempt, KEX_SCORE_DRAW);
    }
  g_assert_cmpuint (strayed, ==, 5);
}

static void
test_run_follows_skill (gconstpointer game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint ability = 900; ability <= 1700; ability += 800)
    {
      g_autoptr (KexSkill) skill = kex_skill_new (game);
      double sum = 0;

      g_assert_cmpuint (kex_puzzle_run_pick (skill, NULL, rand)->moves, ==, 1);
      for (guint i = 0; i < 60; i++)
        {
          const KexPuzzle *puzzle = kex_puzzle_run_pick (skill, NULL, rand);

          g_assert_cmpuint (kex_skill_count_attempts (skill, puzzle->id), ==, 0);
          kex_skill_add_puzzle (skill, 0, puzzle->id, puzzle->rating,
                                puzzle->rating < ability ? KEX_SCORE_WIN : KEX_SCORE_LOSS);
          sum += i >= 40 ? puzzle->rating : 0;
        }
      g_assert_cmpfloat_with_epsilon (sum / 20, ability, 250);
    }
}

static void
add_for_game (const KexGame *game, const char *name, GTestDataFunc func)
{
  g_autofree char *path = g_strjoin ("/", "/attempts", game->id, name, NULL);

  g_test_add_data_func (path, game, func);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/attempts/any-win", test_any_win_is_accepted);
  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    {
      add_for_game (*game, "stored-line", test_stored_line_needs_no_search);
      add_for_game (*game, "wrong-moves", test_wrong_moves_are_refuted);
      add_for_game (*game, "run", test_run_follows_skill);
    }
  return g_test_run ();
}
