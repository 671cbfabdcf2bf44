#pragma once

#include "bots/chain/duel/kex-duel-network.h"
#include "games/chain/kex-chain-kernel.h"

#define KEX_DUEL_N_CANDIDATES 4
/* Each step of a move's `prior` multiplies the move's likelihood by this root of 2. */
#define KEX_DUEL_STEPS_PER_BIT 16
#define KEX_DUEL_CERTAIN 255

/* One move of the network's policy. */
typedef struct
{
  guint8 move;
  guint8 prior; /* from 1 to KEX_DUEL_CERTAIN, or 0 if there are no more moves */
} KexDuelCandidate;

/* All that the network sees of a position, from the side of the seat to move. */
typedef struct
{
  guint n_cells;
  guint phase;
  struct
  {
    guint16 patterns[KEX_CHAIN_N_CORNERS];
    guint16 fate;
    guint8 move;
    guint8 legal;
  } cells[KEX_CHAIN_MAX_CELLS];
  float facts[KEX_DUEL_N_FACTS];
} KexDuelInputs;

/* Runs the network on unfinished positions with two seats in. */
typedef struct
{
  /* Returns the rating of the seat to move, and gives its likeliest moves after the first `skip`.
   * If it sees that a move wins, as it nearly always does, the rating is KEX_CHAIN_WIN_RATING and
   * that move is the only candidate. */
  float (*evaluate) (const KexDuelNetwork *network, const KexPosition *position, guint skip,
                     KexDuelCandidate candidates[KEX_DUEL_N_CANDIDATES]);
  /* FALSE if it sees a win, since the network is not asked then. */
  gboolean (*describe) (const KexPosition *position, KexDuelInputs *inputs);
} KexDuelEvaluator;

KEX_CHAIN_DECLARE_BUILDS (KexDuelEvaluator, kex_duel_evaluator);

static inline const KexDuelEvaluator *
kex_duel_get_evaluator (const KexPosition *position)
{
  static const KexDuelEvaluator *const judges[] = { KEX_CHAIN_LIST_BUILDS (kex_duel_evaluator) };

  return judges[kex_chain_choose_build (kex_chain_get_head (position))];
}

/* Two to the power of `steps` / KEX_DUEL_STEPS_PER_BIT, within 6%, and alike on every system. */
static inline float
kex_duel_get_likelihood (int steps)
{
  const union
  {
    gint32 bits;
    float number;
  } power = { (127 << 23) + (steps * ((1 << 23) / KEX_DUEL_STEPS_PER_BIT)) };

  return power.number;
}
