#pragma once

#include "bots/chain/kex-chain-network.h"
#include "games/chain/kex-chain.h"

/* What the training of both networks has in common. */

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define KEX_WIDEST __attribute__ ((target_clones ("avx512f", "avx2", "default")))
#else
#define KEX_WIDEST
#endif

typedef struct
{
  guint replays; /* how often an example is learnt from, on average */
  guint visits;  /* of the search for each move of a duel */
  guint horizon; /* see kex_duel_get_stakes() */
  guint large;   /* the percentage of matches that are set aside for boards above 8×8 */
  float lambda;  /* how much of a move's target comes from later moves, as in TD(λ) */
  GRand *rand;
} KexTraining;

/* One network's way of learning. A pupil is whatever `start` returns. */
typedef struct
{
  const KexWeightsFormat *format;
  /* `weights` is NULL to begin with random ones. */
  gpointer (*start) (const KexTraining *training, gconstpointer weights);
  /* Plays one match, learns from it at that rate, and returns the moves learnt from. */
  guint (*play) (gpointer pupil, float rate);
  gconstpointer (*get_weights) (gconstpointer pupil);
  /* The root mean square error of the chances since the last call. */
  double (*take_error) (gpointer pupil);
  void (*free) (gpointer pupil);
} KexCourse;

extern const KexCourse kex_crowd_course, kex_duel_course;

/* What Adam keeps for each of some weights. */
typedef struct
{
  float *exact, *slope, *mean, *variance;
} KexAdam;

/* Moves `count` weights from the `first` on, and clears their slopes. */
void kex_adam_descend (const KexAdam *self, gsize first, gsize count, float rate);
/* Adam's averages need some steps to settle, so the first ones are shorter. */
float kex_adam_ease_in (float rate, guint step);

/* A pattern and its image in the diagonal share their weights, which makes a network rate all
 * eight images of a board alike. */
static inline guint
kex_pattern_mirror (guint pattern)
{
  return (pattern & 07007) | ((pattern & 00070) << 3) | ((pattern & 00700) >> 3);
}

/* Leaves out mirror images, and patterns that no board has. */
gboolean kex_pattern_is_learnt (guint pattern);
/* Patterns start as sums over their cells, so that like patterns begin alike. */
void kex_patterns_randomize (float patterns[KEX_CHAIN_N_PATTERNS][KEX_CHAIN_N_CHANNELS],
                             GRand *rand);

/* Gives a row as the network has it. Five of these must fit 16 bits. */
static inline void
kex_row_round (const float *restrict exact, gint16 *restrict row)
{
  for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
    {
      const float weight = CLAMP (exact[channel], -16.0F, 16.0F);

      row[channel] = (gint16) ((weight * KEX_CHAIN_ACTIVATION_ONE) + copysignf (0.5F, weight));
    }
}

guint kex_draw (GRand *rand, guint least, guint most);
float kex_draw_weight (GRand *rand, double range);
gboolean kex_happens (GRand *rand, guint percent);
/* Unless it is one of the large ones, four boards in five are 8×8. */
void kex_draw_board (const KexTraining *training, guint *width, guint *height);
void kex_start_position (guint width, guint height, guint seats, KexPosition *position);
