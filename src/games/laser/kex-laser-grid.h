#pragma once

#include "games/laser/kex-laser.h"

/* The rules, inline for the searches. Here a side is 0 for Blue and 1 for Green, and a square is
 * an index into the board with a wall around it; east and west share one column of wall. */

#define KEX_LASER_STRIDE (KEX_LASER_FILES + 1)
#define KEX_LASER_CELLS 112
#define KEX_LASER_AT(file, rank) (((rank) + 1) * KEX_LASER_STRIDE + (file) + 1)
#define KEX_LASER_MAX_QUIET_MOVES 200
#define KEX_LASER_NO_MOVE 0

/* A set of squares. Aligned no more strictly than the KexPosition that holds it. */
typedef unsigned __int128 KexLaserBits __attribute__ ((aligned (8)));

typedef enum
{
  KEX_LASER_NORTH,
  KEX_LASER_EAST,
  KEX_LASER_SOUTH,
  KEX_LASER_WEST,
  KEX_LASER_STOP,
} KexLaserHeading;

/* A cell is one of these, plus a mirror's facing, plus KEX_LASER_CELL_GREEN for Green. */
enum
{
  KEX_LASER_CELL_EMPTY = 0,
  KEX_LASER_CELL_BASE = 1,
  KEX_LASER_CELL_SHIELD = 2,
  KEX_LASER_CELL_REINFORCED = 3,
  KEX_LASER_CELL_SHIP = 4,
  KEX_LASER_CELL_ALIEN = 8,
  KEX_LASER_CELL_WALL = 10,
  KEX_LASER_CELL_GREEN = 16,
  KEX_LASER_CELL_VALUES = 32,
};

typedef struct G_GNUC_MAY_ALIAS
{
  guint8 cells[KEX_LASER_CELLS];
  KexLaserBits pieces[2];
  KexLaserBits mirrors;
  KexLaserBits beams[2]; /* where each laser would shine now, its end included */
  guint64 key;
  guint8 ends[2];  /* where each beam stops: a wall or a piece */
  guint8 bases[2]; /* 0 once destroyed */
  guint8 side;
  guint8 quiet_moves;
} KexLaserGrid;

typedef struct
{
  KexLaserBits rays[4][KEX_LASER_CELLS]; /* from the next square to the wall, both included */
  KexLaserBits bits[KEX_LASER_CELLS];
  KexLaserBits neighbours[KEX_LASER_CELLS];
  KexLaserBits allowed[2];
  KexLaserBits walls;
  guint64 keys[KEX_LASER_CELLS][KEX_LASER_CELL_VALUES];
  guint8 turns[KEX_LASER_CELL_VALUES][4]; /* the heading after meeting that cell */
} KexLaserTables;

/* Filled before the first board exists, and constant from then on. */
extern KexLaserTables kex_laser_tables;

/* What a move leaves on its two squares; they are the same square for a rotation. */
typedef struct
{
  guint8 from;
  guint8 to;
} KexLaserChange;

void kex_laser_grid_init_empty (KexLaserGrid *board);

static inline guint
kex_laser_cell_type (guint cell)
{
  return cell % KEX_LASER_CELL_GREEN;
}

static inline guint
kex_laser_cell_side (guint cell)
{
  return cell / KEX_LASER_CELL_GREEN;
}

static inline gboolean
kex_laser_cell_is_mirror (guint cell)
{
  return kex_laser_cell_type (cell) >= KEX_LASER_CELL_SHIP;
}

static inline gboolean
kex_laser_cell_is_alien (guint cell)
{
  return kex_laser_cell_type (cell) >= KEX_LASER_CELL_ALIEN;
}

static inline gboolean
kex_laser_cell_is_swappable (guint cell)
{
  return kex_laser_cell_type (cell) > KEX_LASER_CELL_BASE && !kex_laser_cell_is_alien (cell);
}

static inline KexLaserBits
kex_laser_bit (guint square)
{
  return kex_laser_tables.bits[square];
}

/* The set must not be empty. Written for conditional moves: these branches are unpredictable. */
static inline guint
kex_laser_bits_first (KexLaserBits bits)
{
  const guint64 low = (guint64) bits;
  const guint64 in_high = -(guint64) (low == 0);

  return __builtin_ctzll (low | ((guint64) (bits >> 64) & in_high)) + (in_high & 64);
}

static inline guint
kex_laser_bits_last (KexLaserBits bits)
{
  const guint64 high = (guint64) (bits >> 64);
  const guint64 in_low = -(guint64) (high == 0);

  return (63 ^ __builtin_clzll (high | ((guint64) bits & in_low))) + (~in_low & 64);
}

static inline guint
kex_laser_bits_count (KexLaserBits bits)
{
  return __builtin_popcountll ((guint64) bits) + __builtin_popcountll ((guint64) (bits >> 64));
}

/* The squares and all their neighbours. No wall may be among them, or they wrap around. */
static inline KexLaserBits
kex_laser_bits_grow (KexLaserBits bits)
{
  bits |= bits << 1 | bits >> 1;
  return (bits | bits << KEX_LASER_STRIDE | bits >> KEX_LASER_STRIDE) & ~kex_laser_tables.walls;
}

static inline KexMove
kex_laser_move_make (KexLaserMoveKind kind, guint from, guint to)
{
  return from | to << 8 | (guint) kind << 16;
}

static inline guint
kex_laser_move_from (KexMove move)
{
  return move & 0xff;
}

static inline guint
kex_laser_move_to (KexMove move)
{
  return move >> 8 & 0xff;
}

static inline KexLaserMoveKind
kex_laser_move_kind (KexMove move)
{
  return move >> 16;
}

static inline KexLaserBits
kex_laser_move_squares (KexMove move)
{
  return kex_laser_bit (kex_laser_move_from (move)) | kex_laser_bit (kex_laser_move_to (move));
}

static inline guint
kex_laser_emitter_square (guint side)
{
  return side == 0 ? KEX_LASER_AT (KEX_LASER_FILES - 1, -1) : KEX_LASER_AT (0, KEX_LASER_RANKS);
}

static inline KexLaserHeading
kex_laser_emitter_heading (guint side)
{
  return side == 0 ? KEX_LASER_NORTH : KEX_LASER_SOUTH;
}

static inline KexLaserBits
kex_laser_grid_obstacles (const KexLaserGrid *board)
{
  return board->pieces[0] | board->pieces[1] | kex_laser_tables.walls;
}

static inline int
kex_laser_stride (KexLaserHeading heading)
{
  static const gint8 strides[] = { KEX_LASER_STRIDE, 1, -KEX_LASER_STRIDE, -1 };

  return strides[heading];
}

/* The first piece or wall after a square. A search sees much the same beams over and over, so the
 * processor foresees this loop and it beats scanning bit sets. */
static inline guint
kex_laser_grid_next_obstacle (const KexLaserGrid *board, guint square, KexLaserHeading heading)
{
  const guint8 *cell = board->cells + square;

  do
    cell += kex_laser_stride (heading);
  while (*cell == KEX_LASER_CELL_EMPTY);
  return cell - board->cells;
}

/* The squares after `from`, up to and including `to`. */
static inline KexLaserBits
kex_laser_stretch (guint from, guint to, KexLaserHeading heading)
{
  return kex_laser_tables.rays[heading][from] & ~kex_laser_tables.rays[heading][to];
}

/* Follows light that leaves a square, adds its squares to `path`, and returns where it stops.
 * Mirrors are reversible, so it cannot circle unless it starts from one. */
static inline guint
kex_laser_grid_follow (const KexLaserGrid *board, guint square, KexLaserHeading heading,
                       KexLaserBits *path)
{
  do
    {
      const guint next = kex_laser_grid_next_obstacle (board, square, heading);

      *path |= kex_laser_stretch (square, next, heading);
      heading = kex_laser_tables.turns[board->cells[next]][heading];
      square = next;
    }
  while (heading != KEX_LASER_STOP);
  return square;
}

static inline void
kex_laser_grid_aim (KexLaserGrid *board, guint side)
{
  KexLaserBits path = 0;

  board->ends[side] = kex_laser_grid_follow (board, kex_laser_emitter_square (side),
                                             kex_laser_emitter_heading (side), &path);
  board->beams[side] = path & ~kex_laser_tables.walls;
}

/* Leaves the beams as they were. */
static inline void
kex_laser_grid_put (KexLaserGrid *board, guint square, guint cell)
{
  const KexLaserTables *tables = &kex_laser_tables;
  const KexLaserBits bit = kex_laser_bit (square);
  const guint old = board->cells[square];

  board->key ^= tables->keys[square][old] ^ tables->keys[square][cell];
  board->cells[square] = cell;
  board->pieces[kex_laser_cell_side (old)] &= ~bit;
  board->pieces[kex_laser_cell_side (cell)] |= cell != KEX_LASER_CELL_EMPTY ? bit : 0;
  board->mirrors ^=
      bit & -(KexLaserBits) (kex_laser_cell_is_mirror (old) ^ kex_laser_cell_is_mirror (cell));
  if (kex_laser_cell_type (cell) == KEX_LASER_CELL_BASE)
    board->bases[kex_laser_cell_side (cell)] = square;
}

static inline KexLaserChange
kex_laser_grid_get_change (const KexLaserGrid *board, KexMove move)
{
  const KexLaserMoveKind kind = kex_laser_move_kind (move);
  const guint8 mover = board->cells[kex_laser_move_from (move)];
  const guint8 target = board->cells[kex_laser_move_to (move)];
  guint8 turned;

  if (G_LIKELY (kind <= KEX_LASER_SWAP))
    return (KexLaserChange){ target, mover };
  if (kind == KEX_LASER_COMBINE)
    return (KexLaserChange){ KEX_LASER_CELL_EMPTY, mover + 1 };
  if (kind == KEX_LASER_SPLIT)
    return (KexLaserChange){ mover - 1, target == KEX_LASER_CELL_EMPTY ? mover - 1 : mover };

  turned = kex_laser_cell_is_alien (mover)
               ? mover ^ 1
               : (mover & ~3) | ((mover + (kind == KEX_LASER_CLOCKWISE ? 1 : 3)) & 3);
  return (KexLaserChange){ turned, turned };
}

static inline void
kex_laser_grid_move_pieces (KexLaserGrid *board, KexMove move)
{
  const KexLaserChange change = kex_laser_grid_get_change (board, move);
  const KexLaserBits touched = kex_laser_move_squares (move);

  kex_laser_grid_put (board, kex_laser_move_from (move), change.from);
  kex_laser_grid_put (board, kex_laser_move_to (move), change.to);
  for (guint side = 0; side < 2; side++)
    if (board->beams[side] & touched)
      kex_laser_grid_aim (board, side);
}

/* Fires and passes the turn. Returns the square hit, or 0. */
static inline guint
kex_laser_grid_fire (KexLaserGrid *board)
{
  const guint end = board->ends[board->side];
  const guint cell = board->cells[end];

  board->side ^= 1;
  board->key = ~board->key;
  board->quiet_moves++;
  if (G_LIKELY (cell == KEX_LASER_CELL_WALL))
    return 0;

  board->quiet_moves = 0;
  if (kex_laser_cell_type (cell) == KEX_LASER_CELL_BASE)
    board->bases[kex_laser_cell_side (cell)] = 0;
  kex_laser_grid_put (
      board, end,
      kex_laser_cell_type (cell) == KEX_LASER_CELL_REINFORCED ? cell - 1 : KEX_LASER_CELL_EMPTY);
  kex_laser_grid_aim (board, 0);
  kex_laser_grid_aim (board, 1);
  return end;
}

static inline void
kex_laser_grid_play (KexLaserGrid *board, KexMove move)
{
  kex_laser_grid_move_pieces (board, move);
  kex_laser_grid_fire (board);
}

static inline gboolean
kex_laser_grid_has_bases (const KexLaserGrid *board)
{
  return board->bases[0] != 0 && board->bases[1] != 0;
}

static inline KexMove *
kex_laser_add_moves (KexMove *moves, KexLaserMoveKind kind, guint from, KexLaserBits targets)
{
  for (; targets != 0; targets &= targets - 1)
    *moves++ = kex_laser_move_make (kind, from, kex_laser_bits_first (targets));
  return moves;
}

static inline KexMove *
kex_laser_grid_add_swaps (const KexLaserGrid *board, guint from, KexLaserBits occupied,
                          KexMove *moves)
{
  if (!(kex_laser_tables.allowed[!board->side] & kex_laser_bit (from)))
    occupied &= board->pieces[board->side];

  for (; occupied != 0; occupied &= occupied - 1)
    {
      const guint to = kex_laser_bits_first (occupied);

      if (kex_laser_cell_is_swappable (board->cells[to]))
        *moves++ = kex_laser_move_make (KEX_LASER_SWAP, from, to);
    }
  return moves;
}

static inline KexMove *
kex_laser_grid_add_mergers (const KexLaserGrid *board, KexLaserMoveKind kind, guint from,
                            KexLaserBits near, KexMove *moves)
{
  for (near &= board->pieces[board->side] & ~board->mirrors; near != 0; near &= near - 1)
    {
      const guint to = kex_laser_bits_first (near);

      if (kex_laser_cell_type (board->cells[to]) == KEX_LASER_CELL_SHIELD)
        *moves++ = kex_laser_move_make (kind, from, to);
    }
  return moves;
}

/* Lists the moves that begin in one set and end in another, and returns the end of the list. */
static inline KexMove *
kex_laser_grid_add_moves (const KexLaserGrid *board, KexLaserBits sources, KexLaserBits targets,
                          KexMove *moves)
{
  const KexLaserBits occupied = board->pieces[0] | board->pieces[1];

  targets &= kex_laser_tables.allowed[board->side];
  for (sources &= board->pieces[board->side]; sources != 0; sources &= sources - 1)
    {
      const guint from = kex_laser_bits_first (sources);
      const guint type = kex_laser_cell_type (board->cells[from]);
      const KexLaserBits near = kex_laser_tables.neighbours[from] & targets;

      moves = kex_laser_add_moves (moves, KEX_LASER_STEP, from, near & ~occupied);
      if (kex_laser_cell_is_mirror (type) && (targets & sources & -sources))
        {
          *moves++ = kex_laser_move_make (KEX_LASER_CLOCKWISE, from, from);
          if (!kex_laser_cell_is_alien (type))
            *moves++ = kex_laser_move_make (KEX_LASER_ANTICLOCKWISE, from, from);
        }

      if (kex_laser_cell_is_alien (type))
        moves = kex_laser_grid_add_swaps (board, from, near & occupied, moves);
      else if (type == KEX_LASER_CELL_SHIELD)
        moves = kex_laser_grid_add_mergers (board, KEX_LASER_COMBINE, from, near, moves);
      else if (type == KEX_LASER_CELL_REINFORCED)
        {
          moves = kex_laser_add_moves (moves, KEX_LASER_SPLIT, from, near & ~occupied);
          moves = kex_laser_grid_add_mergers (board, KEX_LASER_SPLIT, from, near, moves);
        }
    }
  return moves;
}

static inline guint
kex_laser_grid_list_moves (const KexLaserGrid *board, KexMove moves[KEX_MAX_MOVES])
{
  return kex_laser_grid_add_moves (board, ~(KexLaserBits) 0, ~(KexLaserBits) 0, moves) - moves;
}

/* A position begins with its board. */
static inline const KexLaserGrid *
kex_laser_get_board (const KexPosition *position)
{
  return (const KexLaserGrid *) position;
}
