#pragma once

#include "bots/chain/kex-chain-rater.h"
#include "bots/chain/trainer/kex-training.h"

/* Fits the network for any number of seats to examples: it keeps the latest ones, and learns from
 * random ones as more are given, with Adam on the cross-entropy. */
typedef struct KexCrowdLearner KexCrowdLearner;

/* `start` is NULL to begin with random weights. `training` is borrowed. */
KexCrowdLearner *kex_crowd_learner_new (const KexTraining *training, const KexChainNetwork *start);
void kex_crowd_learner_free (KexCrowdLearner *self);

const KexTraining *kex_crowd_learner_get_training (const KexCrowdLearner *self);
/* Changes as the learner learns. */
const KexChainNetwork *kex_crowd_learner_get_network (const KexCrowdLearner *self);
void kex_crowd_learner_set_rate (KexCrowdLearner *self, float rate);
/* `chance` is that of the seat, which is in, to win from the unfinished position. */
void kex_crowd_learner_add (KexCrowdLearner *self, const KexPosition *position, guint seat,
                            float chance);
double kex_crowd_learner_take_error (KexCrowdLearner *self);
