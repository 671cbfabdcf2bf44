#include "bots/chain/kex-chain-bot.h"

#include "bots/chain/duel/kex-duel-search.h"
#include "bots/chain/kex-chain-crowd.h"
#include "bots/chain/kex-chain-one-ply.h"
#include "bots/chain/kex-chain-solo.h"
#include "games/chain/kex-chain-kernel.h"

#define EXTREME_MS 1500
/* However many Extreme bots sit at a table, a round takes them no longer than this. */
#define EXTREME_ROUND_MS 6000
#define SOLO_NODES 1000000

/* Early on, when many moves are about as good, noise of this much chance varies the games. */
#define OPENING_NOISE 0.015F
#define OPENING_MOVES 10

static const struct
{
  guint duel, crowd;
} level_nodes[KEX_N_LEVELS] = {
  [KEX_LEVEL_7] = { 1, 400 },
  [KEX_LEVEL_8] = { 15, 6000 },
  [KEX_LEVEL_9] = { 100, 20000 },
};

static KexBounds
get_level_bounds (KexLevel level, guint seats_in)
{
  if (seats_in == 1)
    return (KexBounds){ .nodes = SOLO_NODES, .ms = EXTREME_MS };
  if (level == KEX_LEVEL_EXTREME)
    return (KexBounds){ .ms = MIN (EXTREME_MS, EXTREME_ROUND_MS / seats_in), .all_cores = TRUE };
  return (KexBounds){ .nodes = seats_in == 2 ? level_nodes[level].duel : level_nodes[level].crowd };
}

static KexThought
think_in_duel (KexSearch *search)
{
  const KexQuestion *question = search->question;
  const gboolean noisy = !kex_budget_has_limit (&question->budget)
                         && kex_match_get_length (question->match) < OPENING_MOVES;
  const KexDuel duel = {
    .network = kex_duel_network_get_shipped (),
    .position = kex_match_get_position (question->match),
    .seed = question->budget.seed,
    .noise = noisy ? OPENING_NOISE : 0,
  };

  return kex_duel_think (&duel, search);
}

KexThought
kex_chain_think (const KexQuestion *question)
{
  const KexBudget *budget = &question->budget;
  const guint seats_in =
      kex_chain_count_seats_in (kex_chain_get_head (kex_match_get_position (question->match)));
  const KexBounds bounds = get_level_bounds (budget->level, seats_in);
  KexSearch search;

  if (seats_in > 1 && budget->level < KEX_CHAIN_FIRST_SEARCHING_LEVEL
      && !kex_budget_has_limit (budget))
    return kex_chain_one_ply_think (question);

  kex_search_init (&search, question, &bounds);
  if (seats_in == 1)
    return kex_chain_solo_think (&search);
  return seats_in == 2 ? think_in_duel (&search) : kex_chain_crowd_think (&search);
}
