#pragma once

#include "bots/kex/trainer/kex-learner.h"

typedef struct
{
  gboolean crowd; /* three seats or more, not two */
  guint depth;    /* of the search for each move of a duel; 0 plays the best rated move */
  float lambda;   /* how much of a move's target comes from later moves, as in TD(λ) */
} KexSelfPlay;

/* Plays one match with the learner's network on a board of a random size, teaches the learner what
 * came of it, and returns its length. */
guint kex_self_play_run (const KexSelfPlay *self, KexLearner *learner, GRand *rand);
