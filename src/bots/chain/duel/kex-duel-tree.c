#include "bots/chain/duel/kex-duel-tree.h"

/* The exploration constant of PUCT: how much a move with a high prior and few visits is favoured.
 */
#define EXPLORATION 2.3F
#define LEAST_VARIANCE 0.005F
/* The network's own rating of a position counts as so many visits. */
#define STATIC_EVAL_VISITS 2.0F
/* First play urgency: an untried move counts as that rating, less this for each visit so far. */
#define FPU_REDUCTION 0.06F
/* Choosing anew for every visit would be slow, so a node grows by one part in so many at a time. */
#define BATCH_SHARE 10

float
kex_duel_get_stakes (const KexPosition *position, guint horizon)
{
  const KexChainHead *head = kex_chain_get_head (position);
  guint room = kex_chain_count_pairs (head->width, head->height);

  for (guint seat = 1; seat <= head->seats; seat++)
    room -= MIN (room, kex_chain_get_kernel (position)->count_protons (position, seat));
  return room > horizon ? (float) horizon / (float) room : 1;
}

/* Near enough to the logistic curve, and alike on every system. */
static float
get_chance (float rating)
{
  const float small = 1 + (fabsf (rating) / 256);
  float odds = small * small;

  for (guint i = 0; i < 7; i++)
    odds *= odds;
  return (rating > 0 ? odds : 1) / (1 + odds);
}

static void
prove (KexDuelNode *self, gboolean won, guint plies)
{
  self->chance = self->best = won ? 1 : 0;
  self->plies = (guint8) MIN (plies, G_MAXUINT8);
}

void
kex_duel_node_init (KexDuelNode *self, KexDuelGrower *grower, const KexPosition *position,
                    KexDuelCandidate candidate)
{
  float rating;

  *self = (KexDuelNode){ .visits = 1, .candidate = candidate };
  if (kex_chain_get_head (position)->turn == KEX_NO_SEAT)
    {
      prove (self, TRUE, 1);
      return;
    }

  rating = grower->evaluator->evaluate (grower->network, position, 0, self->untried);
  grower->evaluated++;
  self->chance = self->best = self->static_eval = get_chance (-rating);
  if (rating == KEX_CHAIN_WIN_RATING)
    prove (self, FALSE, 2);
}

static guint
count_children (const KexDuelNode *self, const KexDuelNode *nodes)
{
  guint count = 0;

  for (guint32 child = self->child; child != 0; child = nodes[child].sibling)
    count++;
  return count;
}

void
kex_duel_node_expand (KexDuelNode *self, KexDuelGrower *grower, const KexPosition *position)
{
  KexDuelNode *child = &grower->nodes[grower->next];
  KexPosition after;

  grower->kernel->play (position, self->untried[0].move, &after);
  kex_duel_node_init (child, grower, &after, self->untried[0]);
  child->sibling = self->child;
  self->child = grower->next++;

  memmove (self->untried, self->untried + 1, sizeof self->untried - sizeof *self->untried);
  self->untried[KEX_DUEL_N_CANDIDATES - 1].prior = 0;
  if (self->untried[0].prior == 0)
    {
      /* Few nodes get this far, so evaluating again is cheaper than keeping every move. */
      const guint count = count_children (self, grower->nodes);

      if (count % KEX_DUEL_N_CANDIDATES == 0)
        {
          grower->evaluator->evaluate (grower->network, position, count, self->untried);
          grower->evaluated++;
        }
    }
}

static float
get_likelihood (KexDuelCandidate candidate)
{
  return kex_duel_get_likelihood (candidate.prior - KEX_DUEL_CERTAIN);
}

/* PUCT: the highest sum of value and exploration bonus. An untried move has its parent's value. */
KexDuelNode *
kex_duel_node_select (const KexDuelNode *self, const KexDuelGrower *grower)
{
  KexDuelNode *nodes = grower->nodes;
  const float value = 1 - kex_duel_node_get_value (self);
  /* Chances differ most near an even match. */
  const float variance = (value * (1 - value)) + LEAST_VARIANCE;
  const float exploration = EXPLORATION * grower->stakes * sqrtf (variance * (float) self->visits);
  float best = -G_MAXFLOAT;
  guint32 chosen = 0;

  for (guint32 index = self->child; index != 0; index = nodes[index].sibling)
    {
      const KexDuelNode *child = &nodes[index];
      const float puct =
          kex_duel_node_get_value (child)
          + (exploration * get_likelihood (child->candidate) / (float) (1 + child->visits));
      const gboolean better = (puct > best) & ((child->plies | child->claimed) == 0);

      chosen = better ? index : chosen;
      best = better ? puct : best;
    }

  if (chosen == 0
      || (self->untried[0].prior > 0
          && value + (exploration * get_likelihood (self->untried[0])) > best))
    return NULL;
  return &nodes[chosen];
}

guint
kex_duel_node_get_batch (const KexDuelNode *self)
{
  return 1 + (self->visits / BATCH_SHARE);
}

/* Backs up both the mean and the minimax value. As in an MCTS solver, a node is proven by one
 * winning child, or once all its children lose. */
void
kex_duel_node_back_up (KexDuelNode *self, const KexDuelNode *nodes)
{
  float weight = STATIC_EVAL_VISITS, total = STATIC_EVAL_VISITS * (1 - self->static_eval), best = 0;
  gboolean open = self->untried[0].prior > 0;
  guint longest = 0;

  if (open)
    best = MAX ((1 - self->static_eval) - (FPU_REDUCTION * (float) self->visits), 0);
  for (guint32 index = self->child; index != 0; index = nodes[index].sibling)
    {
      const KexDuelNode *child = &nodes[index];

      if (!kex_duel_node_is_proven (child))
        {
          weight += (float) child->visits;
          total += (float) child->visits * child->chance;
          best = MAX (best, child->best);
          open = TRUE;
        }
      else if (child->chance > 0)
        {
          prove (self, FALSE, child->plies + 1U);
          return;
        }
      longest = MAX (longest, child->plies);
    }

  self->chance = 1 - (total / weight);
  self->best = 1 - best;
  if (!open)
    prove (self, TRUE, longest + 1);
}

void
kex_duel_node_grow (KexDuelNode *self, KexDuelGrower *grower, const KexPosition *position,
                    guint visits)
{
  for (const guint32 goal = self->visits + visits;
       self->visits < goal && !kex_duel_node_is_proven (self);)
    {
      KexDuelNode *child = kex_duel_node_select (self, grower);

      if (child == NULL)
        {
          kex_duel_node_expand (self, grower, position);
          self->visits++;
        }
      else
        {
          const guint32 before = child->visits;
          KexPosition after;

          grower->kernel->play (position, child->candidate.move, &after);
          kex_duel_node_grow (child, grower, &after,
                              MIN (kex_duel_node_get_batch (child), goal - self->visits));
          self->visits += child->visits - before;
        }
      kex_duel_node_back_up (self, grower->nodes);
    }
}
