#pragma once

#include "games/chain/kex-chain.h"

/* The rules of KEX as plainly as they can be written, to check and to time the real ones by. */
typedef struct
{
  int width, height, seats;
  int turn; /* KEX_NO_SEAT once the match is over */
  int count[KEX_CHAIN_MAX_SIDE][KEX_CHAIN_MAX_SIDE];
  int owner[KEX_CHAIN_MAX_SIDE][KEX_CHAIN_MAX_SIDE];
  gboolean moved[KEX_CHAIN_MAX_SEATS + 1];
  gboolean resigned[KEX_CHAIN_MAX_SEATS + 1];
  int waves, explosions; /* of the last move */
} Reference;

void reference_start (Reference *self, int width, int height, int seats);
gboolean reference_is_in (const Reference *self, int seat);
guint reference_list_moves (const Reference *self, KexMove moves[KEX_MAX_MOVES]);
void reference_play (Reference *self, KexMove move);
void reference_resign (Reference *self, int seat);
