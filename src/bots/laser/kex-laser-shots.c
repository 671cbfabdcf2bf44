#include "bots/laser/kex-laser-shots.h"

/* The beam is walked one straight stretch at a time. A move belongs to the first stretch that it
 * touches: up to there the beam is as it was, so only the rest is traced again. */

#define INLINE static inline __attribute__ ((always_inline))

typedef struct
{
  KexLaserGrid *board;
  KexLaserBits obstacles;
  KexLaserBits passed; /* the earlier stretches */
  KexLaserBits stretch;
  guint start, end;
  KexLaserHeading heading;
  gboolean hits_only;
  KexLaserShot *next;
} Walk;

INLINE void
add_shot (Walk *walk, KexMove move, guint victim)
{
  *walk->next = (KexLaserShot){ move, victim };
  walk->next += !walk->hits_only || kex_laser_get_gain (victim, walk->board->side) > 0;
}

INLINE void
try_move (Walk *walk, KexMove move)
{
  KexLaserGrid *board = walk->board;
  const guint from = kex_laser_move_from (move), to = kex_laser_move_to (move);
  const KexLaserChange change = kex_laser_grid_get_change (board, move);
  const KexLaserChange old = { board->cells[from], board->cells[to] };
  KexLaserBits path = 0;
  guint victim;

  board->cells[from] = change.from;
  board->cells[to] = change.to;
  victim = board->cells[kex_laser_grid_follow (board, walk->start, walk->heading, &path)];
  board->cells[from] = old.from;
  board->cells[to] = old.to;
  add_shot (walk, move, victim);
}

/* Wherever the piece at the end steps, the beam goes on alike, unless it meets the piece again. */
INLINE void
add_departures (Walk *walk)
{
  KexLaserGrid *board = walk->board;
  const guint8 piece = board->cells[walk->end];
  KexLaserBits path = walk->stretch, aside;
  KexMove moves[KEX_MAX_MOVES];
  const KexMove *last;
  guint victim;

  board->cells[walk->end] = KEX_LASER_CELL_EMPTY;
  victim = board->cells[kex_laser_grid_follow (board, walk->end, walk->heading, &path)];
  board->cells[walk->end] = piece;
  aside = kex_laser_tables.neighbours[walk->end] & kex_laser_tables.allowed[board->side]
          & ~(walk->obstacles | walk->passed | path);
  if (!kex_laser_cell_is_mirror (board->cells[walk->end]))
    aside = 0;

  if (!walk->hits_only)
    for (KexLaserBits left = aside; left != 0; left &= left - 1)
      add_shot (walk, kex_laser_move_make (KEX_LASER_STEP, walk->end, kex_laser_bits_first (left)),
                victim);
  else if (aside != 0)
    add_shot (walk,
              kex_laser_move_make (KEX_LASER_STEP, walk->end,
                                   board->side ? kex_laser_bits_first (aside)
                                               : kex_laser_bits_last (aside)),
              victim);

  last =
      kex_laser_grid_add_moves (board, kex_laser_bit (walk->end), ~(walk->passed | aside), moves);
  for (const KexMove *move = moves; move < last; move++)
    try_move (walk, *move);
}

INLINE void
add_arrivals (Walk *walk, KexLaserBits fresh)
{
  const KexLaserGrid *board = walk->board;
  const KexLaserBits sources =
      kex_laser_bits_grow (fresh) & board->pieces[board->side] & ~(walk->passed | walk->stretch);
  KexMove moves[KEX_MAX_MOVES];
  const KexMove *last;

  /* Anything but a mirror that steps into the beam is what the beam hits. */
  last = kex_laser_grid_add_moves (board, walk->hits_only ? sources & board->mirrors : sources,
                                   fresh, moves);
  for (const KexMove *move = moves; move < last; move++)
    if (!walk->hits_only
        || kex_laser_tables.turns[board->cells[kex_laser_move_from (*move)]][walk->heading]
               != KEX_LASER_STOP)
      try_move (walk, *move);
}

INLINE guint
walk_beam (KexLaserGrid *board, gboolean hits_only, KexLaserShot *shots)
{
  Walk walk = {
    .board = board,
    .obstacles = kex_laser_grid_obstacles (board),
    .start = kex_laser_emitter_square (board->side),
    .heading = kex_laser_emitter_heading (board->side),
    .hits_only = hits_only,
    .next = shots,
  };

  while (walk.heading != KEX_LASER_STOP)
    {
      KexLaserBits fresh;

      walk.end = kex_laser_grid_next_obstacle (board, walk.start, walk.heading);
      walk.stretch = kex_laser_stretch (walk.start, walk.end, walk.heading);
      fresh = walk.stretch & ~(walk.passed | kex_laser_tables.walls);
      if (fresh & board->pieces[board->side])
        add_departures (&walk);
      add_arrivals (&walk, fresh);

      walk.passed |= walk.stretch;
      walk.start = walk.end;
      walk.heading = kex_laser_tables.turns[board->cells[walk.end]][walk.heading];
    }
  return walk.next - shots;
}

guint
kex_laser_list_shots (KexLaserGrid *board, KexLaserShot shots[KEX_MAX_MOVES])
{
  return walk_beam (board, FALSE, shots);
}

guint
kex_laser_list_hits (KexLaserGrid *board, KexLaserShot shots[KEX_MAX_MOVES])
{
  return walk_beam (board, TRUE, shots);
}
