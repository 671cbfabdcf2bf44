#pragma once

#include "games/laser/kex-laser-grid.h"

/* The evaluation is a sum of weights, one for each feature of the position: the side to move's
 * less the other's. Each side sees the board as Blue does. The tuner lists the same features. */

/* A score of this many hundredths makes a win e times as likely as a loss. */
#define KEX_LASER_SCORE_SCALE 200.0

#define KEX_LASER_TYPES KEX_LASER_CELL_WALL
#define KEX_LASER_SQUARES (KEX_LASER_FILES * KEX_LASER_RANKS)
/* Offsets from a base are told apart up to this distance. */
#define KEX_LASER_REACH 4
#define KEX_LASER_OFFSETS ((2 * KEX_LASER_REACH + 1) * (2 * KEX_LASER_REACH + 1))
#define KEX_LASER_COUNTS 8
#define KEX_LASER_DISTANCES 4

#define KEX_LASER_PIECE_FEATURES 4
#define KEX_LASER_ATTACK_FEATURES 10

/* What a side's laser is doing. "Lines" are the squares from which light reaches the enemy base. */
typedef struct
{
  gint16 target[KEX_LASER_CELL_VALUES];
  gint16 mirrors_on_beam[KEX_LASER_COUNTS][KEX_LASER_COUNTS]; /* own, enemy */
  gint16 mirrors_by_beam[KEX_LASER_COUNTS][KEX_LASER_COUNTS];
  gint16 prey_by_beam[KEX_LASER_COUNTS];
  gint16 beam_length[2 * KEX_LASER_COUNTS];
  gint16 beam_to_bases[KEX_LASER_DISTANCES][KEX_LASER_DISTANCES]; /* enemy's, own */
  gint16 lines_length[2 * KEX_LASER_COUNTS];
  gint16 mirrors_at_lines[KEX_LASER_DISTANCES][KEX_LASER_COUNTS]; /* on, beside */
  gint16 crossing[KEX_LASER_DISTANCES + 2][KEX_LASER_DISTANCES];
  gint16 forces[KEX_LASER_COUNTS + 2]
               [KEX_LASER_COUNTS]; /* own mirrors, enemy pieces that are none */
} KexLaserAttackWeights;

typedef struct
{
  gint16 piece[KEX_LASER_TYPES];
  gint16 square[KEX_LASER_TYPES][KEX_LASER_SQUARES];
  gint16 from_own_base[KEX_LASER_TYPES][KEX_LASER_OFFSETS];
  gint16 from_enemy_base[KEX_LASER_TYPES][KEX_LASER_OFFSETS];
  KexLaserAttackWeights attack[2]; /* waiting, to move */
} KexLaserNamedWeights;

#define KEX_LASER_WEIGHTS (sizeof (KexLaserNamedWeights) / sizeof (gint16))

typedef union
{
  gint16 all[KEX_LASER_WEIGHTS];
  KexLaserNamedWeights named;
} KexLaserWeights;

extern const KexLaserWeights kex_laser_weights;

/* Call before any of the following; safe from any thread. */
void kex_laser_eval_init (void);

/* What the evaluation carries from one position to the next, as a move changes little of it. */
typedef struct
{
  KexLaserBits lines[2]; /* to each side's base */
  int placement;         /* Blue's lead from where the pieces stand */
} KexLaserAccumulator;

/* Both bases must be there, here and below. */
void kex_laser_accumulator_init (KexLaserAccumulator *self, const KexLaserWeights *weights,
                                 const KexLaserGrid *board);
/* Follows a move between two squares whose shot hit a third; any of them may be 0. */
void kex_laser_accumulator_update (KexLaserAccumulator *self, const KexLaserWeights *weights,
                                   const KexLaserGrid *before, const KexLaserGrid *after,
                                   KexMove move, guint hit);
/* For the side to move. */
int kex_laser_evaluate (const KexLaserWeights *weights, const KexLaserGrid *board,
                        const KexLaserAccumulator *accumulator);

/* Appends the indices of a side's weights, as guint16. */
void kex_laser_list_features (const KexLaserGrid *board, guint side, GArray *indices);

double kex_laser_score_to_chance (double score);
