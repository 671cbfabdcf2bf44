#pragma once

#include "games/laser/kex-laser.h"
#include "ui/boards/kex-board-grid.h"

/* The piece that a person is holding, and what they have done with it so far. */
typedef struct
{
  KexSquare from; /* KEX_NO_SQUARE if nothing is held */
  gboolean split; /* only half of a reinforced shield */
  int turns;      /* a quarter turn clockwise is 1, and one anticlockwise -1 */
  gboolean dragging;
} KexLaserHand;

#define KEX_LASER_EMPTY_HAND ((KexLaserHand){ .from = KEX_NO_SQUARE })

static inline KexLaserSquare
kex_laser_square_from_grid (KexSquare square)
{
  return (KexLaserSquare){ KEX_SQUARE_X (square), KEX_SQUARE_Y (square) };
}

/* Its kind is KEX_LASER_EMPTY if nothing is held. */
KexLaserPiece kex_laser_hand_get_piece (const KexLaserHand *self, const KexPosition *position);
gboolean kex_laser_hand_can_turn (const KexLaserHand *self, const KexPosition *position);
/* Adds a quarter turn, as far as one move allows. */
void kex_laser_hand_turn (KexLaserHand *self, const KexPosition *position, gboolean clockwise);
/* The move made by putting the piece down on `square`, or why there is none. */
gboolean kex_laser_hand_find_move (const KexLaserHand *self, const KexPosition *position,
                                   KexSquare square, KexMove *move, GError **error);
