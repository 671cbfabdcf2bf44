#pragma once

#include "bots/kex-transpositions.h"
#include "bots/kex/kex-chain-rater.h"

/* Alpha-beta search, for when two seats are in. */
typedef struct
{
  const KexChainNetwork *network;
  const KexPosition *position;
  const KexTranspositions *table;
  guint32 seed; /* breaks ties */
  float whim;   /* each first move gets a random bonus of up to this, in log-odds */
} KexChainDuel;

/* Makes a table of the right size for a search within those bounds. */
void kex_chain_duel_init_table (KexTranspositions *table, const KexBounds *bounds);
KexThought kex_chain_duel_think (const KexChainDuel *duel, KexSearch *search);
