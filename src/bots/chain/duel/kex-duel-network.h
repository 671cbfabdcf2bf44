#pragma once

#include "bots/chain/kex-chain-network.h"

/* The network for two seats. From one position it tells both how the seat to move stands and which
 * moves are worth a look. docs/bot-kex.md describes it. */

#define KEX_DUEL_N_PHASES 3
/* A cell's state, and above it one bit for each of seven ways in which chains touch it. */
#define KEX_DUEL_N_FATES 1024
#define KEX_DUEL_N_FACTS 40
#define KEX_DUEL_N_INPUTS (KEX_CHAIN_N_CHANNELS + KEX_DUEL_N_FACTS)
#define KEX_DUEL_N_HIDDEN 32
/* The greatest weight that a channel can have in a move's appeal. */
#define KEX_DUEL_MAX_POLICY 15.0F

typedef struct
{
  float input[KEX_DUEL_N_INPUTS][KEX_DUEL_N_HIDDEN];
  float bias[KEX_DUEL_N_HIDDEN];
  float output[KEX_DUEL_N_HIDDEN];
  /* The hidden units decide what to look for in a cell. */
  float policy[KEX_DUEL_N_HIDDEN][KEX_CHAIN_N_CHANNELS];
  float policy_bias[KEX_CHAIN_N_CHANNELS];
} KexDuelHead;

typedef struct
{
  gint16 patterns[KEX_CHAIN_N_PATTERNS][KEX_CHAIN_N_CHANNELS];
  gint16 fates[KEX_DUEL_N_FATES][KEX_CHAIN_N_CHANNELS];
} KexDuelTables;

typedef struct
{
  KexDuelTables phases[KEX_DUEL_N_PHASES];
  KexDuelHead head;
} KexDuelNetwork;

extern const KexWeightsFormat kex_duel_network_format;

const KexDuelNetwork *kex_duel_network_get_shipped (void);
