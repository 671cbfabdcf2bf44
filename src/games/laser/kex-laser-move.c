#include "games/laser/kex-laser-private.h"

#include <glib/gi18n.h>

/* The move generator decides what is legal; this file only finds the words for what is not. */

static const char *const refusals[KEX_LASER_N_REFUSALS] = {
  [KEX_LASER_REFUSAL_NOT_REINFORCED] = N_ ("Only a reinforced shield can split"),
  [KEX_LASER_REFUSAL_DISTANCE] = N_ ("A piece moves exactly one square"),
  [KEX_LASER_REFUSAL_TERRITORY] = N_ ("That square is the other side’s territory"),
  [KEX_LASER_REFUSAL_SPLIT_TARGET] =
      N_ ("A shield splits only onto an empty square or a single shield of its own side"),
  [KEX_LASER_REFUSAL_TAKEN] = N_ ("That square is taken"),
  [KEX_LASER_REFUSAL_SWAP_TARGET] =
      N_ ("An alien mirror swaps only with a mirror ship or a shield"),
  [KEX_LASER_REFUSAL_SWAP_TERRITORY] =
      N_ ("That swap would put the other side’s piece in your territory"),
};

KexLaserMove
kex_laser_decode_move (KexMove move)
{
  return (KexLaserMove){
    kex_laser_move_kind (move),
    kex_laser_unpack_square (kex_laser_move_from (move)),
    kex_laser_unpack_square (kex_laser_move_to (move)),
  };
}

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, KEX_GAME_ERROR, KEX_GAME_ERROR_ILLEGAL, cause);
  return FALSE;
}

static gboolean
check_mover (const KexPosition *position, KexLaserSquare square, GError **error)
{
  const guint seat = kex_laser_get_piece (position, square).seat;
  const guint turn = kex_laser_game.turn (position);

  if (turn == KEX_NO_SEAT)
    return refuse (error, _ ("The match is already over"));
  if (seat == KEX_NO_SEAT)
    return refuse (error, _ ("There is no piece on that square"));
  return seat == turn || refuse (error, _ ("That piece belongs to the other side"));
}

KexLaserRefusal
kex_laser_explain_step (const KexPosition *position, KexLaserSquare from, KexLaserSquare to,
                        gboolean split)
{
  const KexLaserPiece mover = kex_laser_get_piece (position, from);
  const KexLaserPiece target = kex_laser_get_piece (position, to);
  const guint owner = kex_laser_get_territory (to);

  if (split && mover.kind != KEX_LASER_REINFORCED)
    return KEX_LASER_REFUSAL_NOT_REINFORCED;
  if (MAX (ABS (from.file - to.file), ABS (from.rank - to.rank)) != 1)
    return KEX_LASER_REFUSAL_DISTANCE;
  if (owner != KEX_NO_SEAT && owner != mover.seat)
    return KEX_LASER_REFUSAL_TERRITORY;
  if (split)
    return KEX_LASER_REFUSAL_SPLIT_TARGET;
  if (mover.kind != KEX_LASER_ALIEN)
    return KEX_LASER_REFUSAL_TAKEN;
  if (target.kind == KEX_LASER_BASE || target.kind == KEX_LASER_ALIEN)
    return KEX_LASER_REFUSAL_SWAP_TARGET;
  return KEX_LASER_REFUSAL_SWAP_TERRITORY;
}

gboolean
kex_laser_find_step (const KexPosition *position, KexLaserSquare from, KexLaserSquare to,
                     gboolean split, KexMove *move, GError **error)
{
  KexMove moves[KEX_MAX_MOVES];
  const KexMove *end;

  if (!check_mover (position, from, error))
    return FALSE;
  if (!kex_laser_square_is_on_board (to))
    return refuse (error, _ ("A piece cannot leave the board"));

  end = kex_laser_grid_add_moves (kex_laser_get_board (position),
                                  kex_laser_bit (kex_laser_pack_square (from)),
                                  kex_laser_bit (kex_laser_pack_square (to)), moves);
  for (const KexMove *each = moves; each < end && !kex_laser_square_equal (from, to); each++)
    if ((kex_laser_move_kind (*each) == KEX_LASER_SPLIT) == !!split)
      {
        *move = *each;
        return TRUE;
      }
  return refuse (error, _ (refusals[kex_laser_explain_step (position, from, to, split)]));
}

gboolean
kex_laser_find_rotation (const KexPosition *position, KexLaserSquare square, gboolean clockwise,
                         KexMove *move, GError **error)
{
  const KexLaserKind kind = kex_laser_get_piece (position, square).kind;

  if (!check_mover (position, square, error))
    return FALSE;
  if (kind != KEX_LASER_SHIP && kind != KEX_LASER_ALIEN)
    return refuse (error, _ ("Only mirrors rotate"));

  *move = kex_laser_move_make (clockwise || kind == KEX_LASER_ALIEN ? KEX_LASER_CLOCKWISE
                                                                    : KEX_LASER_ANTICLOCKWISE,
                               kex_laser_pack_square (square), kex_laser_pack_square (square));
  return TRUE;
}
