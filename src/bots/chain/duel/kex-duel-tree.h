#pragma once

#include "bots/chain/duel/kex-duel-eval.h"

/* The tree of a Monte Carlo tree search (MCTS) without rollouts: the network gives each new leaf a
 * value, and its moves their priors. */

#define KEX_DUEL_HORIZON 10

typedef struct
{
  /* For the seat that moved here. */
  float chance;      /* the mean of the lines below */
  float best;        /* after the best play below */
  float static_eval; /* by the network alone */

  guint32 visits;
  guint32 child, sibling;                          /* indices, 0 for none */
  KexDuelCandidate untried[KEX_DUEL_N_CANDIDATES]; /* the next moves to add */
  KexDuelCandidate candidate;                      /* the move that led here */
  guint8 plies;   /* to the end, that move included, if the result is proven */
  guint8 claimed; /* another thread is at work below */
} KexDuelNode;

/* What one thread needs to grow a tree. */
typedef struct
{
  const KexDuelNetwork *network;
  const KexDuelEvaluator *evaluator;
  const KexChainKernel *kernel;
  KexDuelNode *nodes;
  float stakes; /* at the root */
  guint32 next; /* a visit takes at most one node, from here on */
  guint64 evaluated;
} KexDuelGrower;

static inline gboolean
kex_duel_node_is_proven (const KexDuelNode *self)
{
  return self->plies > 0;
}

/* The chance by which moves are compared. */
static inline float
kex_duel_node_get_value (const KexDuelNode *self)
{
  return (0.65F * self->chance) + (0.35F * self->best);
}

/* How much a move can change the chances: 1 in the last `horizon` moves for which the board has
 * room, and ever less before. Unscaled, exploration would drown the small early differences. */
float kex_duel_get_stakes (const KexPosition *position, guint horizon);

void kex_duel_node_init (KexDuelNode *self, KexDuelGrower *grower, const KexPosition *position,
                         KexDuelCandidate candidate);
/* There must be an untried move. */
void kex_duel_node_expand (KexDuelNode *self, KexDuelGrower *grower, const KexPosition *position);
/* The child to visit next; NULL if an untried move is better, or if all are claimed. */
KexDuelNode *kex_duel_node_select (const KexDuelNode *self, const KexDuelGrower *grower);
/* How many visits in a row the chosen node deserves. */
guint kex_duel_node_get_batch (const KexDuelNode *self);
/* Brings the node up to date with its children. */
void kex_duel_node_back_up (KexDuelNode *self, const KexDuelNode *nodes);
/* Visits the node so many times, or until it is proven. */
void kex_duel_node_grow (KexDuelNode *self, KexDuelGrower *grower, const KexPosition *position,
                         guint visits);
