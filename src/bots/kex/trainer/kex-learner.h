#pragma once

#include "bots/kex/kex-chain-rater.h"

/* Fits a network to examples: it keeps the latest ones, and learns from a random one for each that
 * it is given, with Adam on the cross-entropy. */
typedef struct KexLearner KexLearner;

/* `start` is NULL to begin with random weights. `rand` is borrowed. */
KexLearner *kex_learner_new (const KexChainNetwork *start, guint replays, GRand *rand);
void kex_learner_free (KexLearner *self);

/* Changes as the learner learns. */
const KexChainNetwork *kex_learner_get_network (const KexLearner *self);
void kex_learner_set_rate (KexLearner *self, float rate);
/* `chance` is that of the seat, which is in, to win from the unfinished position. */
void kex_learner_add (KexLearner *self, const KexPosition *position, guint seat, float chance);
/* The root mean square error of the chances since the last call. */
double kex_learner_take_error (KexLearner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexLearner, kex_learner_free)
