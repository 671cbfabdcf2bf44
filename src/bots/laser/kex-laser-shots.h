#pragma once

#include "games/laser/kex-laser-grid.h"

/* A move that touches the mover's own beam. Any other leaves that beam ending where it does now. */
typedef struct
{
  KexMove move;
  guint8 victim; /* the cell hit, or a wall */
} KexLaserShot;

/* Both borrow the board's cells as scratch, and put them back. */
guint kex_laser_list_shots (KexLaserGrid *board, KexLaserShot shots[KEX_MAX_MOVES]);
/* The shots that hit the enemy; of one piece's steps out of the beam's way, only some. */
guint kex_laser_list_hits (KexLaserGrid *board, KexLaserShot shots[KEX_MAX_MOVES]);

/* What hitting a cell is worth to a side, roughly, in hundredths. */
static inline int
kex_laser_get_gain (guint victim, guint side)
{
  static const gint16 values[KEX_LASER_CELL_GREEN] = { 0, 10000, 150, 120, 160, 160, 160, 160 };
  const int value = values[kex_laser_cell_type (victim)];

  return kex_laser_cell_side (victim) == side ? -value : value;
}

static inline gboolean
kex_laser_is_enemy_base (guint victim, guint side)
{
  return victim == KEX_LASER_CELL_BASE + (side ? 0 : KEX_LASER_CELL_GREEN);
}
