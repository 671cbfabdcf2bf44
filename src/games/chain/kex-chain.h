#pragma once

#include "core/kex-game.h"

/* KEX, the game of chain reactions. A move is its cell; x counts from the west and y from the
 * south, both from 0. */

#define KEX_CHAIN_MIN_SIDE 2
#define KEX_CHAIN_MAX_SIDE 16
#define KEX_CHAIN_MAX_CELLS (KEX_CHAIN_MAX_SIDE * KEX_CHAIN_MAX_SIDE)
#define KEX_CHAIN_MAX_SEATS 64
/* The most that one cell holds, even in the middle of a chain. */
#define KEX_CHAIN_MAX_COUNT 7

typedef struct
{
  guint8 count;
  guint8 owner; /* KEX_NO_SEAT exactly if the cell is empty */
} KexChainCell;

/* A board laid out for reading. A cell explodes in the next wave exactly if its count has reached
 * its critical mass. */
typedef struct
{
  guint8 width, height;
  KexChainCell cells[KEX_CHAIN_MAX_CELLS]; /* by move */
} KexChainGrid;

/* A trace's `steps` are these, one for each wave, and NULL if nothing exploded. Its `impact` is the
 * number of explosions, and its `show_ms` is KEX_CHAIN_PLACE_MS plus every `show_ms` here. */
typedef struct
{
  KexChainGrid before; /* the cells at their critical mass here are the ones that explode */
  KexChainGrid after;
  guint show_ms; /* waves speed up as the chain goes on, so that all of it fits KEX_MAX_SHOW_MS */
} KexChainWave;

/* How long the new proton takes to appear, before the first wave. */
#define KEX_CHAIN_PLACE_MS 140

extern const KexGame kex_chain_game;

static inline KexMove
kex_chain_move_at (guint x, guint y)
{
  return (y * KEX_CHAIN_MAX_SIDE) + x;
}

static inline guint
kex_chain_move_get_x (KexMove move)
{
  return move % KEX_CHAIN_MAX_SIDE;
}

static inline guint
kex_chain_move_get_y (KexMove move)
{
  return move / KEX_CHAIN_MAX_SIDE;
}

static inline guint
kex_chain_grid_get_critical_mass (const KexChainGrid *board, KexMove cell)
{
  const guint x = kex_chain_move_get_x (cell);
  const guint y = kex_chain_move_get_y (cell);

  return (guint) ((x > 0) + (y > 0) + (x + 1 < board->width) + (y + 1 < board->height));
}

void kex_chain_read_grid (const KexPosition *position, KexChainGrid *board);

/* Whether the seat to move may play the cell; if not, `error` says why in a player's words. */
gboolean kex_chain_check_move (const KexPosition *position, KexMove move, GError **error);
