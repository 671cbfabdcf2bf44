#include "bots/laser/kex-laser-eval.h"

#include <math.h>

/* Counting bits is one instruction on every processor but the first x86-64 ones. */
#if defined(__x86_64__) && !defined(__POPCNT__)
#define WITH_POPCOUNT __attribute__ ((target_clones ("popcnt", "default")))
#else
#define WITH_POPCOUNT
#endif

#define INLINE static inline __attribute__ ((always_inline))
#define LAST_SQUARE (KEX_LASER_AT (0, 0) + KEX_LASER_AT (KEX_LASER_FILES - 1, KEX_LASER_RANKS - 1))

static struct
{
  guint8 types[KEX_LASER_CELL_VALUES];
  gint8 signs[KEX_LASER_CELL_VALUES]; /* 0 for what is no piece */
  guint8 squares[2][KEX_LASER_CELLS];
  guint8 offsets[KEX_LASER_CELLS][KEX_LASER_CELLS]; /* by base and square, as Blue sees them */
  KexLaserBits within[KEX_LASER_CELLS][KEX_LASER_DISTANCES - 1];
} views;

static guint
get_offset (int from, int to)
{
  const int files = to % KEX_LASER_STRIDE - from % KEX_LASER_STRIDE;
  const int ranks = to / KEX_LASER_STRIDE - from / KEX_LASER_STRIDE;

  return (CLAMP (ranks, -KEX_LASER_REACH, KEX_LASER_REACH) + KEX_LASER_REACH)
             * (2 * KEX_LASER_REACH + 1)
         + CLAMP (files, -KEX_LASER_REACH, KEX_LASER_REACH) + KEX_LASER_REACH;
}

static gpointer
fill_views (gpointer data)
{
  for (guint type = 0; type < KEX_LASER_TYPES; type++)
    {
      const gboolean ship = kex_laser_cell_is_mirror (type) && !kex_laser_cell_is_alien (type);

      views.signs[type] = (gint8) (type != KEX_LASER_CELL_EMPTY);
      views.signs[type + KEX_LASER_CELL_GREEN] = -1;
      views.types[type] = type;
      views.types[type + KEX_LASER_CELL_GREEN] = ship ? type ^ 2 : type;
    }

  for (int i = 0; i < KEX_LASER_SQUARES; i++)
    {
      const int square = KEX_LASER_AT (i % KEX_LASER_FILES, i / KEX_LASER_FILES);
      KexLaserBits area = kex_laser_bit (square);

      views.squares[0][square] = views.squares[1][LAST_SQUARE - square] = i;
      for (int other = 0; other < KEX_LASER_CELLS; other++)
        views.offsets[square][other] = get_offset (square, other);
      for (guint distance = 0; distance < KEX_LASER_DISTANCES - 1; distance++)
        views.within[square][distance] = area = kex_laser_bits_grow (area);
    }
  return NULL;
}

void
kex_laser_eval_init (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, fill_views, NULL);
}

INLINE void
find_piece_features (const KexLaserNamedWeights *weights, const KexLaserGrid *board, guint square,
                     const gint16 *found[KEX_LASER_PIECE_FEATURES])
{
  const guint side = kex_laser_cell_side (board->cells[square]);
  const guint type = views.types[board->cells[square]];
  const guint own = views.offsets[board->bases[side]][square];
  const guint enemy = views.offsets[board->bases[!side]][square];

  found[0] = &weights->piece[type];
  found[1] = &weights->square[type][views.squares[side][square]];
  found[2] = &weights->from_own_base[type][side ? KEX_LASER_OFFSETS - 1 - own : own];
  found[3] = &weights->from_enemy_base[type][side ? KEX_LASER_OFFSETS - 1 - enemy : enemy];
}

INLINE int
weigh_square (const KexLaserWeights *weights, const KexLaserGrid *board, guint square)
{
  const gint16 *found[KEX_LASER_PIECE_FEATURES];

  find_piece_features (&weights->named, board, square, found);
  return (*found[0] + *found[1] + *found[2] + *found[3]) * views.signs[board->cells[square]];
}

static int
weigh_placement (const KexLaserWeights *weights, const KexLaserGrid *board)
{
  int total = 0;

  for (KexLaserBits left = board->pieces[0] | board->pieces[1]; left != 0; left &= left - 1)
    total += weigh_square (weights, board, kex_laser_bits_first (left));
  return total;
}

/* Light is reversible: where it would go from a base is whence it would come. */
static KexLaserBits
find_lines (const KexLaserGrid *board, guint base)
{
  KexLaserBits lines = 0;

#pragma GCC unroll 4
  for (KexLaserHeading heading = 0; heading < KEX_LASER_STOP; heading++)
    kex_laser_grid_follow (board, base, heading, &lines);
  return lines & ~kex_laser_tables.walls;
}

void
kex_laser_accumulator_init (KexLaserAccumulator *self, const KexLaserWeights *weights,
                            const KexLaserGrid *board)
{
  self->placement = weigh_placement (weights, board);
  for (guint side = 0; side < 2; side++)
    self->lines[side] = find_lines (board, board->bases[side]);
}

void
kex_laser_accumulator_update (KexLaserAccumulator *self, const KexLaserWeights *weights,
                              const KexLaserGrid *before, const KexLaserGrid *after, KexMove move,
                              guint hit)
{
  const guint from = kex_laser_move_from (move), to = kex_laser_move_to (move);
  const KexLaserBits changed = kex_laser_move_squares (move) | kex_laser_bit (hit);

  if (from == before->bases[before->side])
    {
      kex_laser_accumulator_init (self, weights, after);
      return;
    }

  self->placement +=
      weigh_square (weights, after, from) - weigh_square (weights, before, from)
      + (to != from) * (weigh_square (weights, after, to) - weigh_square (weights, before, to));
  if (hit != 0 && hit != from && hit != to)
    self->placement += weigh_square (weights, after, hit) - weigh_square (weights, before, hit);

  for (guint side = 0; side < 2; side++)
    if (self->lines[side] & changed)
      self->lines[side] = find_lines (after, after->bases[side]);
}

INLINE guint
count_up_to (KexLaserBits bits, guint limit)
{
  const guint count = kex_laser_bits_count (bits);

  return MIN (count, limit - 1);
}

INLINE guint
get_distance (guint square, KexLaserBits bits)
{
  const KexLaserBits *within = views.within[square];

  return !(within[0] & bits) + !(within[1] & bits) + !(within[2] & bits);
}

/* How close a side is to joining its beam to a line: from 0, where they are far apart, to the
 * most, where one of its mirrors is a step from a square on both. */
INLINE guint
grade_crossing (KexLaserBits beam, KexLaserBits by_beam, KexLaserBits lines, KexLaserBits empty,
                KexLaserBits own_mirrors)
{
  const KexLaserBits both = beam & lines;
  const KexLaserBits by_crossing = kex_laser_bits_grow (both & empty);

  if (both == 0)
    return (by_beam & lines) != 0;
  if (by_crossing == 0)
    return 2;
  return 3 + ((kex_laser_bits_grow (by_crossing) & own_mirrors) != 0)
         + ((by_crossing & own_mirrors) != 0);
}

INLINE void
find_attack_features (const KexLaserNamedWeights *all, const KexLaserGrid *board, guint side,
                      KexLaserBits lines, const gint16 *found[KEX_LASER_ATTACK_FEATURES])
{
  const KexLaserAttackWeights *weights = &all->attack[side == board->side];
  const KexLaserBits empty = ~kex_laser_grid_obstacles (board);
  const KexLaserBits own = board->pieces[side] & board->mirrors;
  const KexLaserBits enemy = board->pieces[!side] & board->mirrors;
  const KexLaserBits soft = board->pieces[!side] & ~board->mirrors;
  const KexLaserBits beam = board->beams[side];
  const KexLaserBits by_beam = kex_laser_bits_grow (beam) & ~beam;
  const KexLaserBits by_lines = kex_laser_bits_grow (lines & empty) & ~lines;
  const guint target = board->cells[board->ends[side]];
  const guint to_enemy = get_distance (board->bases[!side], beam);
  const guint length = kex_laser_bits_count (beam) / 3;

  found[0] =
      &weights->target[target == KEX_LASER_CELL_WALL
                           ? 0
                           : views.types[target]
                                 + KEX_LASER_CELL_GREEN * (kex_laser_cell_side (target) != side)];
  found[1] = &weights->mirrors_on_beam[count_up_to (beam & own, KEX_LASER_COUNTS)]
                                      [count_up_to (beam & enemy, KEX_LASER_COUNTS)];
  found[2] = &weights->mirrors_by_beam[count_up_to (by_beam & own, KEX_LASER_COUNTS)]
                                      [count_up_to (by_beam & enemy, KEX_LASER_COUNTS)];
  found[3] = &weights->prey_by_beam[count_up_to (by_beam & soft, KEX_LASER_COUNTS)];
  found[4] = &weights->beam_length[MIN (length, 2 * KEX_LASER_COUNTS - 1)];
  found[5] = &weights->beam_to_bases[to_enemy][get_distance (board->bases[side], beam)];
  found[6] = &weights->lines_length[count_up_to (lines & empty, 4 * KEX_LASER_COUNTS) / 2];
  found[7] = &weights->mirrors_at_lines[count_up_to (lines & own, KEX_LASER_DISTANCES)]
                                       [count_up_to (by_lines & own, KEX_LASER_COUNTS)];
  found[8] = &weights->crossing[grade_crossing (beam, by_beam, lines, empty, own)]
                               [count_up_to (by_beam & own, KEX_LASER_DISTANCES)];
  found[9] =
      &weights
           ->forces[count_up_to (own, KEX_LASER_COUNTS + 2)][count_up_to (soft, KEX_LASER_COUNTS)];
}

WITH_POPCOUNT static int
weigh_attack (const KexLaserWeights *weights, const KexLaserGrid *board,
              const KexLaserAccumulator *accumulator, guint side)
{
  const gint16 *found[KEX_LASER_ATTACK_FEATURES];
  int score = 0;

  find_attack_features (&weights->named, board, side, accumulator->lines[!side], found);
#pragma GCC unroll 16
  for (guint i = 0; i < KEX_LASER_ATTACK_FEATURES; i++)
    score += *found[i];
  return score;
}

int
kex_laser_evaluate (const KexLaserWeights *weights, const KexLaserGrid *board,
                    const KexLaserAccumulator *accumulator)
{
  return (board->side ? -accumulator->placement : accumulator->placement)
         + weigh_attack (weights, board, accumulator, board->side)
         - weigh_attack (weights, board, accumulator, !board->side);
}

static void
append_indices (GArray *indices, const gint16 *const *found, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      const guint16 index = found[i] - kex_laser_weights.all;

      g_array_append_val (indices, index);
    }
}

void
kex_laser_list_features (const KexLaserGrid *board, guint side, GArray *indices)
{
  const gint16 *found[KEX_LASER_ATTACK_FEATURES];

  for (KexLaserBits left = board->pieces[side]; left != 0; left &= left - 1)
    {
      find_piece_features (&kex_laser_weights.named, board, kex_laser_bits_first (left), found);
      append_indices (indices, found, KEX_LASER_PIECE_FEATURES);
    }
  find_attack_features (&kex_laser_weights.named, board, side,
                        find_lines (board, board->bases[!side]), found);
  append_indices (indices, found, KEX_LASER_ATTACK_FEATURES);
}

double
kex_laser_score_to_chance (double score)
{
  return 1 / (1 + exp (-score / KEX_LASER_SCORE_SCALE));
}
