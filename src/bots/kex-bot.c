#include "bots/kex-bot.h"

#include "bots/chain/kex-chain-bot.h"
#include "bots/laser/kex-laser-bot.h"
#include "games/chain/kex-chain.h"

typedef struct
{
  const KexGame *game;
  KexThinkFunc think;
  KexWinFilter may_win_at_once;
} Bot;

static const Bot bots[] = {
  { &kex_chain_game, kex_chain_think, NULL },
  { &kex_laser_game, kex_laser_think, kex_laser_may_win_at_once },
};

static const Bot *
find_bot (const KexGame *game)
{
  for (guint i = 0; i < G_N_ELEMENTS (bots); i++)
    if (bots[i].game == game)
      return &bots[i];
  g_assert_not_reached ();
}

KexWinFilter
kex_bot_get_win_filter (const KexGame *game)
{
  g_return_val_if_fail (game != NULL, NULL);

  return find_bot (game)->may_win_at_once;
}

KexThought
kex_bot_think (const KexQuestion *question)
{
  g_return_val_if_fail (!kex_match_is_over (question->match), (KexThought){ 0 });

  return find_bot (kex_match_get_game (question->match))->think (question);
}
