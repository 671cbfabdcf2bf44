#pragma once

#include "bots/chain/duel/kex-duel-eval.h"
#include "bots/chain/trainer/kex-training.h"

typedef struct
{
  KexPosition position;
  float chance;                 /* of the seat to move */
  guint8 merits[KEX_MAX_MOVES]; /* by move: how likely it should be, with 255 for the best */
} KexDuelExample;

/* Fits the duel network to examples: it keeps the latest ones, and learns from random ones as more
 * are given, with Adam on the cross-entropies of the chance and of the moves. */
typedef struct KexDuelLearner KexDuelLearner;

/* `start` is NULL to begin with random weights. `training` is borrowed. */
KexDuelLearner *kex_duel_learner_new (const KexTraining *training, const KexDuelNetwork *start);
void kex_duel_learner_free (KexDuelLearner *self);

/* Changes as the learner learns. */
const KexDuelNetwork *kex_duel_learner_get_network (const KexDuelLearner *self);
void kex_duel_learner_add (KexDuelLearner *self, const KexDuelExample *example, float rate);
double kex_duel_learner_take_error (KexDuelLearner *self);
