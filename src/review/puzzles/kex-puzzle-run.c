#include "review/puzzles/kex-puzzle-run.h"

#include <math.h>

/* All in rating points. A little below the player's rating, they solve more than they fail. */
#define EASE 75
#define SPREAD 100
#define COST_OF_ATTEMPT 400
#define COST_OF_PASSED 600

const KexPuzzle *
kex_puzzle_run_pick (const KexSkill *skill, GHashTable *passed, GRand *rand)
{
  const KexPuzzle *puzzles, *best = NULL;
  double least = G_MAXDOUBLE;
  guint count;

  g_return_val_if_fail (skill != NULL && rand != NULL, NULL);

  puzzles = kex_puzzles_get_all (skill->game, &count);
  for (const KexPuzzle *puzzle = puzzles; puzzle < puzzles + count; puzzle++)
    {
      double cost = fabs (skill->puzzles.now.rating - EASE - puzzle->rating)
                    + g_rand_double_range (rand, 0, SPREAD)
                    + (COST_OF_ATTEMPT * kex_skill_count_attempts (skill, puzzle->id));

      if (passed != NULL && g_hash_table_contains (passed, puzzle))
        cost += COST_OF_PASSED;
      if (cost < least)
        {
          least = cost;
          best = puzzle;
        }
    }
  return best;
}
