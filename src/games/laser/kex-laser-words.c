#include "games/laser/kex-laser-private.h"

#include <glib/gi18n.h>

const char *
kex_laser_describe_piece (KexLaserPiece piece)
{
  static const char *const ships[] = {
    [KEX_LASER_NE] = N_ ("mirror ship facing north-east"),
    [KEX_LASER_SE] = N_ ("mirror ship facing south-east"),
    [KEX_LASER_SW] = N_ ("mirror ship facing south-west"),
    [KEX_LASER_NW] = N_ ("mirror ship facing north-west"),
  };

  switch (piece.kind)
    {
    case KEX_LASER_BASE:
      return _ ("base station");
    case KEX_LASER_SHIELD:
      return _ ("shield");
    case KEX_LASER_REINFORCED:
      return _ ("reinforced shield");
    case KEX_LASER_SHIP:
      return _ (ships[piece.facing]);
    case KEX_LASER_ALIEN:
      return piece.facing == KEX_LASER_NE ? _ ("alien mirror facing north-east and south-west")
                                          : _ ("alien mirror facing north-west and south-east");
    case KEX_LASER_EMPTY:
    default:
      return _ ("empty");
    }
}

static char *
describe_step (KexLaserKind kind, const char *from, const char *to)
{
  switch (kind)
    {
    case KEX_LASER_BASE:
      /* Translators: in this and the following, each %s is a square such as e4. */
      return g_strdup_printf (_ ("Base station %s to %s"), from, to);
    case KEX_LASER_SHIELD:
      return g_strdup_printf (_ ("Shield %s to %s"), from, to);
    case KEX_LASER_REINFORCED:
      return g_strdup_printf (_ ("Reinforced shield %s to %s"), from, to);
    case KEX_LASER_SHIP:
      return g_strdup_printf (_ ("Mirror ship %s to %s"), from, to);
    default:
      return g_strdup_printf (_ ("Alien mirror %s to %s"), from, to);
    }
}

static char *
describe_motion (const KexPosition *before, KexLaserMove move)
{
  const KexLaserKind kind = kex_laser_get_piece (before, move.from).kind;
  char from[KEX_LASER_SQUARE_TEXT_SIZE], to[KEX_LASER_SQUARE_TEXT_SIZE];

  kex_laser_format_square (move.from, from);
  kex_laser_format_square (move.to, to);
  switch (move.kind)
    {
    case KEX_LASER_SWAP:
      return g_strdup_printf (_ ("Alien mirror %s swaps with %s"), from, to);
    case KEX_LASER_COMBINE:
      return g_strdup_printf (_ ("Shield %s reinforces %s"), from, to);
    case KEX_LASER_SPLIT:
      return g_strdup_printf (_ ("Shield %s splits to %s"), from, to);
    case KEX_LASER_CLOCKWISE:
      return kind == KEX_LASER_ALIEN ? g_strdup_printf (_ ("Alien mirror %s turns"), from)
                                     : g_strdup_printf (_ ("Mirror ship %s turns clockwise"), from);
    case KEX_LASER_ANTICLOCKWISE:
      return g_strdup_printf (_ ("Mirror ship %s turns anticlockwise"), from);
    case KEX_LASER_STEP:
    default:
      return describe_step (kind, from, to);
    }
}

static char *
describe_hit (const char *motion, const KexLaserBeamPoint *hit, gboolean own)
{
  char square[KEX_LASER_SQUARE_TEXT_SIZE];

  kex_laser_format_square (hit->square, square);
  switch (hit->piece.kind)
    {
    case KEX_LASER_BASE:
      /* Translators: in this and the following, the first %s is a move such as “Mirror ship c1 to
       * c2”, and the second is a square. “Own” means the mover’s. */
      return g_strdup_printf (own ? _ ("%s: own base station on %s destroyed")
                                  : _ ("%s: base station on %s destroyed"),
                              motion, square);
    case KEX_LASER_SHIELD:
      return g_strdup_printf (own ? _ ("%s: own shield on %s destroyed")
                                  : _ ("%s: shield on %s destroyed"),
                              motion, square);
    case KEX_LASER_REINFORCED:
      return g_strdup_printf (own ? _ ("%s: own shield on %s weakened")
                                  : _ ("%s: shield on %s weakened"),
                              motion, square);
    case KEX_LASER_SHIP:
      return g_strdup_printf (own ? _ ("%s: own mirror ship on %s destroyed")
                                  : _ ("%s: mirror ship on %s destroyed"),
                              motion, square);
    default:
      return g_strdup (motion);
    }
}

char *
kex_laser_describe_move (const KexPosition *before, KexMove move)
{
  g_autofree char *motion = describe_motion (before, kex_laser_decode_move (move));
  g_auto (KexTrace) trace = { 0 };
  KexPosition after = *before;
  const KexLaserBeamPoint *end;

  kex_laser_game.apply (&after, move, &trace);
  end = &g_array_index (trace.steps, KexLaserBeamPoint, trace.steps->len - 1);
  return describe_hit (motion, end, end->piece.seat == kex_laser_game.turn (before));
}

char *
kex_laser_describe_material (guint amount)
{
  return g_strdup_printf (ngettext ("%u piece", "%u pieces", amount), amount);
}
