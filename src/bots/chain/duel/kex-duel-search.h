#pragma once

#include "bots/chain/duel/kex-duel-network.h"
#include "bots/kex-search.h"

/* The search for when two seats are in. Its depth goes up by one each time the tree doubles. */
typedef struct
{
  const KexDuelNetwork *network;
  const KexPosition *position;
  guint32 seed;
  float noise; /* each move gets a random bonus of up to this much chance */
} KexDuel;

KexThought kex_duel_think (const KexDuel *duel, KexSearch *search);
