#include "games/laser/kex-laser-private.h"

G_STATIC_ASSERT (KEX_LASER_MOVE_MS + KEX_LASER_BEAM_MAX_MS + KEX_LASER_HIT_MS <= KEX_MAX_SHOW_MS);

KexLaserSquare
kex_laser_get_emitter (guint seat)
{
  return kex_laser_unpack_square (kex_laser_emitter_square (seat - 1));
}

static KexLaserBeamEvent
get_last_event (KexLaserKind kind)
{
  if (kind == KEX_LASER_EMPTY)
    return KEX_LASER_BEAM_LEAVES;
  return kind == KEX_LASER_REINFORCED ? KEX_LASER_BEAM_DEPLETES : KEX_LASER_BEAM_DESTROYS;
}

void
kex_laser_trace_beam (const KexPosition *position, guint seat, KexTrace *trace)
{
  const KexLaserGrid *board = kex_laser_get_board (position);
  KexLaserBeamPoint point = { kex_laser_get_emitter (seat), KEX_LASER_BEAM_ENTERS };
  KexLaserHeading heading = kex_laser_emitter_heading (seat - 1);
  guint square = kex_laser_emitter_square (seat - 1);

  trace->steps = g_array_new (FALSE, FALSE, sizeof point);
  g_array_append_val (trace->steps, point);

  while (heading != KEX_LASER_STOP)
    {
      const guint next = kex_laser_grid_next_obstacle (board, square, heading);

      /* By distance, since the east wall's index is that of the west wall one rank up. */
      if (heading == KEX_LASER_EAST || heading == KEX_LASER_WEST)
        point.square.file += (int) next - (int) square;
      else
        point.square = kex_laser_unpack_square (next);

      square = next;
      heading = kex_laser_tables.turns[board->cells[square]][heading];
      point.piece = kex_laser_get_piece (position, point.square);
      point.event =
          heading == KEX_LASER_STOP ? get_last_event (point.piece.kind) : KEX_LASER_BEAM_TURNS;
      g_array_append_val (trace->steps, point);
    }

  trace->impact = point.event == KEX_LASER_BEAM_LEAVES ? 0 : trace->steps->len;
  trace->show_ms = KEX_LASER_MOVE_MS + kex_laser_trace_get_beam_ms (trace)
                   + (trace->impact > 0 ? KEX_LASER_HIT_MS : 0);
}

guint
kex_laser_trace_get_length (const KexTrace *trace)
{
  guint length = 0;

  for (guint i = 1; i < trace->steps->len; i++)
    {
      const KexLaserSquare a = g_array_index (trace->steps, KexLaserBeamPoint, i - 1).square;
      const KexLaserSquare b = g_array_index (trace->steps, KexLaserBeamPoint, i).square;

      length += ABS (a.file - b.file) + ABS (a.rank - b.rank);
    }
  return length;
}

guint
kex_laser_trace_get_beam_ms (const KexTrace *trace)
{
  const guint ms = kex_laser_trace_get_length (trace) * KEX_LASER_BEAM_MS_PER_SQUARE;

  return MIN (ms, KEX_LASER_BEAM_MAX_MS);
}
