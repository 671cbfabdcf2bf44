#pragma once

#include "bots/chain/kex-weights.h"

#include <math.h>

/* The network for any number of seats: small and convolutional, the same for every size of board.
 * It gives the log-odds that one seat wins. docs/bot-kex.md describes it. */

/* A rating is the log-odds of winning. The network's lie within this, either way. */
#define KEX_CHAIN_MAX_RATING 20.0F
#define KEX_CHAIN_WIN_RATING 40.0F

/* A pattern is a cell, two of its neighbours and the cell between those, 3 bits for each. */
#define KEX_CHAIN_N_STATES 8
#define KEX_CHAIN_N_PATTERNS 4096
#define KEX_CHAIN_N_CORNERS 4
#define KEX_CHAIN_N_CHANNELS 32
#define KEX_CHAIN_N_FACTS 12
#define KEX_CHAIN_N_INPUTS (KEX_CHAIN_N_CHANNELS + KEX_CHAIN_N_FACTS)
#define KEX_CHAIN_N_HIDDEN 16

/* A cell's activations are integers, so that updating their sum is exact. The greatest is as much
 * as lets the sum over the largest board fit 16 bits. */
#define KEX_CHAIN_ACTIVATION_ONE 128
#define KEX_CHAIN_MAX_ACTIVATION 255
/* The head sees the mean activation over the board times this. */
#define KEX_CHAIN_POOL_GAIN 4.0F

typedef struct
{
  float input[KEX_CHAIN_N_INPUTS][KEX_CHAIN_N_HIDDEN];
  float bias[KEX_CHAIN_N_HIDDEN];
  float output[KEX_CHAIN_N_HIDDEN];
} KexChainNetworkHead;

typedef struct
{
  /* The rows of patterns whose own cell is off the board are zero. */
  gint16 patterns[KEX_CHAIN_N_PATTERNS][KEX_CHAIN_N_CHANNELS];
  KexChainNetworkHead head;
} KexChainNetwork;

extern const KexWeightsFormat kex_chain_network_format;

const KexChainNetwork *kex_chain_network_get_shipped (void);

static inline float
kex_chain_chance_of (float rating)
{
  return 1 / (1 + expf (-rating));
}
