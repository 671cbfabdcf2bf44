#pragma once

#include "bots/chain/kex-chain-network.h"
#include "games/chain/kex-chain-kernel.h"

/* A move, rated for the seat that makes it by the position that it leads to. */
typedef struct
{
  float rating;
  guint8 move;
  guint8 captures; /* cells taken from seats that are in */
  guint8 explodes;
} KexChainOption;

/* All that the network sees of a position, from one seat's side. */
typedef struct
{
  guint n_cells;
  guint16 patterns[KEX_CHAIN_MAX_CELLS][KEX_CHAIN_N_CORNERS];
  float facts[KEX_CHAIN_N_FACTS];
  float prior; /* added to the network's output: the rating of an even match */
} KexChainInputs;

/* Runs the network on unfinished positions with two seats or more. A winning move, rated
 * KEX_CHAIN_WIN_RATING, is listed alone. */
typedef struct
{
  guint (*rate_moves) (const KexChainNetwork *network, const KexPosition *position,
                       KexChainOption options[KEX_MAX_MOVES]);
  /* The seat must be in. */
  float (*rate_seat) (const KexChainNetwork *network, const KexPosition *position, guint seat);
  void (*describe) (const KexPosition *position, guint seat, KexChainInputs *inputs);
} KexChainRater;

KEX_CHAIN_DECLARE_BUILDS (KexChainRater, kex_chain_rater);

static inline const KexChainRater *
kex_chain_get_rater (const KexPosition *position)
{
  static const KexChainRater *const raters[] = { KEX_CHAIN_LIST_BUILDS (kex_chain_rater) };

  return raters[kex_chain_choose_build (kex_chain_get_head (position))];
}

/* Swaps the best option to the front, and returns it. */
static inline KexChainOption
kex_chain_take_best (KexChainOption *options, guint n_options)
{
  KexChainOption best;
  float rating = options[0].rating;
  guint at = 0;

  for (guint i = 1; i < n_options; i++)
    {
      at = options[i].rating > rating ? i : at;
      rating = MAX (options[i].rating, rating);
    }

  best = options[at];
  options[at] = options[0];
  options[0] = best;
  return best;
}

/* A number from 0 to 1 that depends only on the seed and the move. */
static inline float
kex_chain_get_noise (guint32 seed, KexMove move)
{
  guint32 bits = (seed + (move * 0x9E3779B9U)) * 0x85EBCA6BU;

  bits = (bits ^ (bits >> 15)) * 0xC2B2AE35U;
  return (float) (bits >> 16) / G_MAXUINT16;
}

/* The option that is best once each rating is misjudged by up to `noise` either way. */
static inline const KexChainOption *
kex_chain_pick_noisy (const KexChainOption *options, guint n_options, float noise, GRand *rand)
{
  const KexChainOption *best = options;
  float best_rating = -G_MAXFLOAT;

  for (guint i = 0; i < n_options; i++)
    if (options[i].rating + noise > best_rating)
      {
        const float error = (float) (gint32) g_rand_int (rand) / (float) G_MAXINT32;

        if (options[i].rating + (noise * error) > best_rating)
          {
            best = &options[i];
            best_rating = best->rating + (noise * error);
          }
      }
  return best;
}
