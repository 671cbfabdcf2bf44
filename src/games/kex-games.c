#include "games/kex-games.h"

#include "games/chain/kex-chain.h"
#include "games/laser/kex-laser.h"

static const KexGame *const games[] = {
  &kex_chain_game,
  &kex_laser_game,
  NULL,
};

const KexGame *const *
kex_games_get_all (void)
{
  return games;
}

const KexGame *
kex_games_find (const char *id)
{
  for (const KexGame *const *game = games; id != NULL && *game != NULL; game++)
    if (g_ascii_strcasecmp ((*game)->id, id) == 0)
      return *game;
  return NULL;
}
