#include "ui/boards/laser/kex-laser-hand.h"

#include <glib/gi18n.h>

KexLaserPiece
kex_laser_hand_get_piece (const KexLaserHand *self, const KexPosition *position)
{
  if (self->from == KEX_NO_SQUARE)
    return (KexLaserPiece){ KEX_LASER_EMPTY };
  return kex_laser_get_piece (position, kex_laser_square_from_grid (self->from));
}

gboolean
kex_laser_hand_can_turn (const KexLaserHand *self, const KexPosition *position)
{
  const KexLaserKind kind = kex_laser_hand_get_piece (self, position).kind;

  return kind == KEX_LASER_SHIP || kind == KEX_LASER_ALIEN;
}

void
kex_laser_hand_turn (KexLaserHand *self, const KexPosition *position, gboolean clockwise)
{
  if (kex_laser_hand_can_turn (self, position))
    self->turns = CLAMP (self->turns + (clockwise ? 1 : -1), -1, 1);
}

gboolean
kex_laser_hand_find_move (const KexLaserHand *self, const KexPosition *position, KexSquare square,
                          KexMove *move, GError **error)
{
  const KexLaserSquare from = kex_laser_square_from_grid (self->from);

  g_return_val_if_fail (self->from != KEX_NO_SQUARE && square != KEX_NO_SQUARE, FALSE);

  if (self->turns == 0)
    return kex_laser_find_step (position, from, kex_laser_square_from_grid (square), self->split,
                                move, error);
  if (square == self->from)
    return kex_laser_find_rotation (position, from, self->turns > 0, move, error);

  g_set_error_literal (error, KEX_GAME_ERROR, KEX_GAME_ERROR_ILLEGAL,
                       _ ("A turn is a move or a rotation, never both"));
  return FALSE;
}
