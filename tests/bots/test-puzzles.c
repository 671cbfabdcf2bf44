#include "bots/kex-mate.h"
#include "games/kex-games.h"
#include "review/puzzles/kex-puzzle.h"

/* Plain minimax, which shares nothing with the search that made the puzzles. */
static gboolean
is_won_within (const KexGame *game, const KexPosition *position, guint winner, guint plies)
{
  const guint turn = game->turn (position);
  KexMove moves[KEX_MAX_MOVES];

  if (turn == KEX_NO_SEAT || plies == 0)
    return game->result (position).outcome == KEX_OUTCOME_WIN
           && game->result (position).winner == winner;

  for (guint i = game->list_moves (position, moves); i-- > 0;)
    {
      KexPosition after = *position;

      game->apply (&after, moves[i], NULL);
      if (is_won_within (game, &after, winner, plies - 1) == (turn == winner))
        return turn == winner;
    }
  return turn != winner;
}

static void
test_solutions_win (gconstpointer game)
{
  guint count, by_grade[KEX_GRADE_HARD + 1] = { 0 };
  const KexPuzzle *puzzles = kex_puzzles_get_all (game, &count);

  g_assert_cmpuint (count, >=, 200);
  for (const KexPuzzle *each = puzzles; each < puzzles + count; each++)
    {
      g_autoptr (KexMatch) match = kex_puzzle_new_match (each);
      g_auto (GStrv) line = g_strsplit (each->solution, " ", -1);
      const guint seat = kex_match_get_turn (match);

      g_assert_cmpuint (g_strv_length (line), ==, (2 * each->moves) - 1);
      for (char **move = line; *move != NULL; move++)
        g_assert_true (kex_match_play (match, *move, NULL, NULL));
      g_assert_cmpuint (kex_match_get_result (match).winner, ==, seat);
      g_assert_true (each == puzzles || each[-1].rating <= each->rating);
      by_grade[kex_puzzle_get_grade (each)]++;
    }
  for (KexGrade grade = KEX_GRADE_TRIVIAL; grade <= KEX_GRADE_HARD; grade++)
    g_assert_cmpuint (by_grade[grade], >=, 20);
}

static void
prove_again (const KexPuzzle *puzzle)
{
  const KexGame *game = puzzle->setup.game;
  g_autoptr (KexMatch) match = kex_puzzle_new_match (puzzle);
  const KexPosition *position = kex_match_get_position (match);
  const guint seat = kex_match_get_turn (match), moves = puzzle->moves;
  const guint allowed = g_str_equal (game->id, "kex") ? 3 : 1;
  KexMove first[4], reply;

  g_test_message ("%s: win in %u", puzzle->id, moves);
  g_assert_cmpuint (kex_mate_find (game, position, moves, NULL, NULL), ==, moves);
  g_assert_cmpuint (kex_mate_list (game, position, moves, first, 4, NULL), <=, allowed);
  if (moves <= 2)
    g_assert_true (is_won_within (game, position, seat, (2 * moves) - 1));
  if (moves == 1)
    return;

  g_assert_false (is_won_within (game, position, seat, (2 * MIN (moves - 1, 2)) - 1));
  kex_match_append_move (match, first[0], NULL);
  position = kex_match_get_position (match);
  g_assert_cmpuint (kex_mate_defend (game, position, moves - 1, &reply, NULL), ==, moves - 1);
}

/* With -m thorough, every puzzle. */
static void
test_proofs (gconstpointer game)
{
  guint count, left[KEX_MAX_MATE + 1] = { 0, 20, 10, 3, 1 };
  const KexPuzzle *puzzles = kex_puzzles_get_all (game, &count);

  for (const KexPuzzle *each = puzzles; each < puzzles + count; each++)
    if (g_test_thorough () || left[each->moves] > 0)
      {
        left[each->moves] -= left[each->moves] > 0;
        prove_again (each);
      }
  g_assert_cmpuint (left[KEX_MAX_MATE], ==, 0);
}

static void
test_daily (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GDate) date = g_date_new_dmy (1, G_DATE_JANUARY, 2027);
  const KexGame *yesterdays = NULL;

  for (guint day = 0; day < 200; day++, g_date_add_days (date, 1))
    {
      const KexPuzzle *puzzle = kex_puzzles_get_daily (date);

      g_assert_true (puzzle == kex_puzzles_get_daily (date));
      g_assert_true (g_hash_table_add (seen, (gpointer) puzzle));
      g_assert_true (puzzle->setup.game != yesterdays);
      g_assert_cmpint (kex_puzzle_get_grade (puzzle), >, KEX_GRADE_TRIVIAL);
      g_assert_cmpint (kex_puzzle_get_grade (puzzle), <, KEX_GRADE_HARD);
      yesterdays = puzzle->setup.game;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    {
      g_autofree char *solutions = g_strdup_printf ("/puzzles/%s/solutions-win", (*game)->id);
      g_autofree char *proofs = g_strdup_printf ("/puzzles/%s/proofs", (*game)->id);

      g_test_add_data_func (solutions, *game, test_solutions_win);
      g_test_add_data_func (proofs, *game, test_proofs);
    }
  g_test_add_func ("/puzzles/daily", test_daily);
  return g_test_run ();
}
