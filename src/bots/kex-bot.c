#include "bots/kex-bot.h"

#include "bots/chain/kex-chain-bot.h"
#include "bots/laser/kex-laser-bot.h"
#include "games/chain/kex-chain.h"

static const struct
{
  const KexGame *game;
  KexThinkFunc think;
} bots[] = {
  { &kex_chain_game, kex_chain_think },
  { &kex_laser_game, kex_laser_think },
};

KexThought
kex_bot_think (const KexQuestion *question)
{
  g_return_val_if_fail (!kex_match_is_over (question->match), (KexThought){ 0 });

  for (guint i = 0; i < G_N_ELEMENTS (bots); i++)
    if (bots[i].game == kex_match_get_game (question->match))
      return bots[i].think (question);

  g_return_val_if_reached ((KexThought){ 0 });
}
