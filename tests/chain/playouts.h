#pragma once

#include "games/chain/kex-chain-kernel.h"

/* Random matches, for timing. Whatever rules play them must come to the same Tally. */
typedef struct
{
  guint64 random;
  guint64 moves;
  guint64 checksum; /* of each match's length and winner */
} Tally;

/* Which of so many moves, in board order, to play next. */
static inline guint
tally_draw (Tally *self, guint n_moves)
{
  self->random = (self->random * G_GUINT64_CONSTANT (6364136223846793005)) + 1;
  self->moves++;
  return (guint) (((self->random >> 32) * n_moves) >> 32);
}

static inline void
tally_finish (Tally *self, guint winner)
{
  self->checksum = (self->checksum * 31) + self->moves + winner;
}

typedef struct
{
  void (*run) (const KexPosition *start, guint n_matches, Tally *tally);
} Playouts;

KEX_CHAIN_DECLARE_BUILDS (Playouts, playouts);
