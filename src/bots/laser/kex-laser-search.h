#pragma once

#include "bots/kex-transpositions.h"
#include "bots/laser/kex-laser-eval.h"
#include "bots/laser/kex-laser-order.h"

/* One thread's alpha-beta search below the root. */

#define KEX_LASER_MAX_PLY 96
/* Destroying the enemy base with the Nth move from the root scores this, less N. */
#define KEX_LASER_WIN 30000
#define KEX_LASER_WON (KEX_LASER_WIN - 2 * KEX_LASER_MAX_PLY)
#define KEX_LASER_SEEN_SLOTS 4096

typedef struct
{
  KexLaserGrid board;
  KexLaserAccumulator accumulator;
  int static_eval;
  gboolean after_pass;
  KexMove killers[KEX_LASER_KILLERS];
} KexLaserNode;

typedef struct
{
  KexSearchThread *thread;
  const KexTranspositions *transpositions;
  const KexLaserWeights *weights;
  KexLaserBits overlooked; /* squares from which no reply is seen */
  const guint64 *past;     /* the match's keys, the root's last */
  guint past_length;
  guint8 seen[KEX_LASER_SEEN_SLOTS]; /* how many keys of the match and the line end in those bits */
  KexLaserHistory history;
  KexLaserNode nodes[KEX_LASER_MAX_PLY + 1];
} KexLaserSearcher;

KexLaserSearcher *kex_laser_searcher_new (KexSearchThread *thread,
                                          const KexTranspositions *transpositions,
                                          const KexLaserWeights *weights, KexLaserBits overlooked);
/* The score of a move at the root, counting that move in the depth. Meaningless once stopped. */
int kex_laser_searcher_score (KexLaserSearcher *self, KexMove move, int depth, int alpha, int beta);
