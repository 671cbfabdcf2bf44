#include "review/kex-refutation.h"

#include "bots/kex-mate.h"

/* More than any amount of material. */
#define DECISIVE 10000

static int
rate (const KexGame *game, const KexPosition *after, guint mover)
{
  const int left = (int) game->material (after, mover == 1 ? 2 : 1);

  if (game->turn (after) == KEX_NO_SEAT)
    return game->result (after).winner == mover ? DECISIVE : -2 * DECISIVE;
  return -left - (kex_mate_find (game, after, 1, NULL, NULL) > 0 ? DECISIVE : 0);
}

KexMove
kex_refutation_find (const KexGame *game, const KexPosition *position)
{
  g_return_val_if_fail (game != NULL && game->turn (position) != KEX_NO_SEAT, 0);

  KexMove moves[KEX_MAX_MOVES];
  const guint count = game->list_moves (position, moves);
  int best_rating = G_MININT;
  KexMove best = 0;

  for (guint i = 0; i < count; i++)
    {
      KexPosition after = *position;
      int rating;

      game->apply (&after, moves[i], NULL);
      rating = rate (game, &after, game->turn (position));
      if (rating > best_rating)
        {
          best_rating = rating;
          best = moves[i];
        }
    }
  return best;
}
