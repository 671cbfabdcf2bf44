/* The yardstick for level 1, as a UGI program: it takes what it can now, and never looks at the
 * reply. */

#include "app/engine/kex-ugi.h"

#define WIN 1e6

static double
rate_move (const KexMatch *match, KexMove move)
{
  const KexGame *game = kex_match_get_game (match);
  const guint seat = kex_match_get_turn (match);
  KexPosition after = *kex_match_get_position (match);

  game->apply (&after, move, NULL);
  if (game->result (&after).outcome == KEX_OUTCOME_WIN)
    return game->result (&after).winner == seat ? WIN : -WIN;
  return (double) game->material (&after, seat) - game->material (&after, 3 - seat);
}

static KexThought
think (const KexQuestion *question)
{
  const KexMatch *match = question->match;
  g_autoptr (GRand) rand =
      g_rand_new_with_seed (question->budget.seed + kex_match_get_length (match));
  KexMove moves[KEX_MAX_MOVES];
  const guint count =
      kex_match_get_game (match)->list_moves (kex_match_get_position (match), moves);
  KexThought thought = { 0 };
  double best = -2 * WIN;

  for (guint i = 0; i < count; i++)
    {
      const double rating = rate_move (match, moves[i]) + g_rand_double (rand);

      if (rating > best)
        {
          best = rating;
          thought.move = moves[i];
        }
    }
  return thought;
}

int
main (void)
{
  kex_ugi_serve ("grabber", think);
  return 0;
}
