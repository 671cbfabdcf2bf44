#include "games/laser/kex-laser-threats.h"

#include "games/laser/kex-laser-private.h"

GArray *
kex_laser_find_threats (const KexPosition *position, guint seat)
{
  g_return_val_if_fail (position != NULL && seat != KEX_NO_SEAT, NULL);

  GArray *squares = g_array_new (FALSE, FALSE, sizeof (KexLaserSquare));
  KexLaserGrid board = *kex_laser_get_board (position);
  KexMove moves[KEX_MAX_MOVES];
  KexPosition passed;

  board.side = (guint8) (kex_laser_get_enemy (seat) - 1);
  kex_laser_init_position (&passed, &board);
  for (guint left = kex_laser_game.list_moves (&passed, moves); left > 0; left--)
    {
      const KexLaserMove move = kex_laser_decode_move (moves[left - 1]);
      g_auto (KexTrace) trace = { 0 };
      KexPosition after = passed;
      const KexLaserBeamPoint *end;

      kex_laser_game.apply (&after, moves[left - 1], &trace);
      end = &g_array_index (trace.steps, KexLaserBeamPoint, trace.steps->len - 1);
      /* A piece that is swapped into the beam still stands where the mirror is going. */
      if (end->piece.seat == seat)
        g_array_append_vals (
            squares, kex_laser_square_equal (end->square, move.from) ? &move.to : &end->square, 1);
    }
  return squares;
}
