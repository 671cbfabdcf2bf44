#include "bots/kex/kex-chain-duel.h"

/* Scores are for the seat to move: log-odds in units of 1/SCORE_ONE, or a win less its distance. */
#define SCORE_ONE 256
#define SCORE_WIN 30000
#define SCORE_INFINITE (SCORE_WIN + 1)
#define MAX_PLY 96
#define MAX_DEPTH 60
#define NODES_PER_ENTRY 8
#define MAX_QUIESCENCE_PLIES 4

#define MIN_CAPTURES 2
#define GAP_PER_PLY 100
#define RANK_PERCENT 60
#define SAFE_MARGIN 200

typedef struct
{
  KexChainOption option;
  int bonus;
} RootMove;

typedef struct
{
  const KexChainDuel *duel;
  KexThought thought; /* the main thread's */
} Job;

typedef struct
{
  const KexChainDuel *duel;
  const KexChainKernel *kernel;
  const KexChainRater *rater;
  KexSearchThread *thread;
  RootMove root[KEX_MAX_MOVES];
  guint n_root;
} Searcher;

/* A position that is being searched. */
typedef struct
{
  const KexPosition *position;
  int ply;
  int depth;
  int guess; /* the network's score for it */
  int alpha, beta;
  int best;
  KexMove best_move;
} Node;

static int search (Searcher *self, Node node);

static int
score_of (KexChainOption option)
{
  return (int) (option.rating * SCORE_ONE);
}

static gboolean
is_decided (int score)
{
  return ABS (score) >= SCORE_WIN - (2 * MAX_PLY);
}

/* The table counts a win's distance from its own position, and the search from the root. */
static int
bring_nearer (int score, int plies)
{
  if (!is_decided (score))
    return score;
  return score > 0 ? score + plies : score - plies;
}

/* Every rated position counts as a node. */
static void
count_nodes (Searcher *self, guint rated)
{
  self->thread->nodes += rated;
  kex_search_visit (self->thread);
}

/* Returns whether the score ends the node's search. */
static gboolean
consider (Node *node, KexMove move, int score)
{
  if (score > node->best)
    {
      node->best = score;
      node->best_move = move;
    }
  node->alpha = MAX (node->alpha, score);
  return score >= node->beta;
}

static int
search_child (Searcher *self, const Node *node, KexChainOption option, int depth, int beta)
{
  KexPosition after;

  self->kernel->play (node->position, option.move, &after);
  return -search (self, (Node){ &after, node->ply + 1, depth, -score_of (option), -beta,
                                -node->alpha, -SCORE_INFINITE });
}

/* The seat to move may keep the network's score or set off a chain that captures. */
static int
quiesce (Searcher *self, Node node)
{
  KexChainOption options[KEX_MAX_MOVES];
  guint n_options;

  if (consider (&node, 0, node.guess) || node.depth <= -MAX_QUIESCENCE_PLIES)
    return node.best;

  n_options =
      self->rater->rate_captures (self->duel->network, node.position, MIN_CAPTURES, options);
  count_nodes (self, n_options);
  for (guint i = 0; i < n_options; i++)
    {
      const KexChainOption option = kex_chain_take_best (&options[i], n_options - i);

      if (option.rating == KEX_CHAIN_WIN_RATING)
        return SCORE_WIN - node.ply - 1;
      if (score_of (option) <= node.alpha)
        return MAX (node.best, score_of (option));
      if (consider (&node, option.move,
                    search_child (self, &node, option, node.depth - 1, node.beta)))
        break;
    }
  return node.best;
}

/* Late moves are searched less deeply, the more so the worse the network likes them. */
static int
get_reduction (int depth, guint rank, int gap)
{
  const int lateness = (int) (g_bit_storage (rank) * g_bit_storage ((guint) depth));

  return (lateness * RANK_PERCENT / 2 + (100 * MAX (gap, 0) / GAP_PER_PLY)) / 100;
}

/* A move after the first has to prove itself in a narrow window and at a reduced depth. */
static int
search_late_move (Searcher *self, const Node *node, KexChainOption option, int reduction)
{
  const int depth = node->depth - 1;
  const int reduced = MAX (depth - reduction, 0);
  int score = search_child (self, node, option, reduced, node->alpha + 1);

  if (score > node->alpha && reduced < depth)
    score = search_child (self, node, option, depth, node->alpha + 1);
  if (score > node->alpha && score < node->beta)
    score = search_child (self, node, option, depth, node->beta);
  return score;
}

static void
bring_to_front (KexChainOption *options, guint n_options, KexMove move)
{
  for (guint i = 1; i < n_options; i++)
    if (options[i].move == move)
      {
        const KexChainOption first = options[0];

        options[0] = options[i];
        options[i] = first;
      }
}

static void
search_moves (Searcher *self, Node *node, const KexTransposition *known)
{
  KexChainOption options[KEX_MAX_MOVES];
  const guint n_options = self->rater->rate_moves (self->duel->network, node->position, options);
  const KexChainOption favourite = kex_chain_take_best (options, n_options);

  count_nodes (self, n_options);
  if (favourite.rating == KEX_CHAIN_WIN_RATING)
    {
      consider (node, favourite.move, SCORE_WIN - node->ply - 1);
      return;
    }

  if ((known->bound & KEX_BOUND_LOWER) != 0)
    bring_to_front (options, n_options, known->move);
  if (consider (node, options[0].move,
                search_child (self, node, options[0], node->depth - 1, node->beta)))
    return;

  for (guint i = 1; i < n_options && !self->thread->stopped; i++)
    {
      const KexChainOption option = kex_chain_take_best (&options[i], n_options - i);
      const int reduction =
          get_reduction (node->depth, i, score_of (favourite) - score_of (option));

      /* Quiescence can only lower a score, so neither this move nor a worse one can help. */
      if (reduction >= node->depth - 1 && score_of (option) <= node->alpha)
        {
          consider (node, option.move, score_of (option));
          return;
        }
      if (consider (node, option.move, search_late_move (self, node, option, reduction)))
        return;
    }
}

static KexBound
get_bound (int score, int alpha, int beta)
{
  if (score >= beta)
    return KEX_BOUND_LOWER;
  return score > alpha ? KEX_BOUND_EXACT : KEX_BOUND_UPPER;
}

static int
search (Searcher *self, Node node)
{
  const int alpha = node.alpha;
  KexTransposition known;
  guint64 key;

  if (node.depth <= 0 || node.ply >= MAX_PLY)
    return quiesce (self, node);
  if (node.beta == alpha + 1 && node.depth <= 3 && !is_decided (node.beta)
      && node.guess - (SAFE_MARGIN * node.depth) >= node.beta)
    return node.guess;

  key = self->kernel->hash (node.position);
  if (kex_transpositions_find (self->duel->table, key, &known) && known.depth >= node.depth)
    {
      const int score = bring_nearer (known.score, -node.ply);

      if (kex_transposition_cuts (known, score, node.alpha, node.beta))
        return score;
    }

  search_moves (self, &node, &known);
  if (!self->thread->stopped)
    kex_transpositions_store (self->duel->table, key,
                              (KexTransposition){
                                  .move = node.best_move,
                                  .score = (gint16) bring_nearer (node.best, node.ply),
                                  .depth = (gint8) node.depth,
                                  .bound = get_bound (node.best, alpha, node.beta),
                              });
  return node.best;
}

static void
promote (RootMove *moves, guint from, guint to)
{
  const RootMove move = moves[from];

  memmove (&moves[to + 1], &moves[to], (from - to) * sizeof *moves);
  moves[to] = move;
}

static void
list_root_moves (Searcher *self)
{
  const KexChainDuel *duel = self->duel;
  const float tie_break = 1.0F / SCORE_ONE;
  KexChainOption options[KEX_MAX_MOVES];

  self->n_root = self->rater->rate_moves (duel->network, duel->position, options);
  count_nodes (self, self->n_root);
  for (guint i = 0; i < self->n_root; i++)
    options[i].rating +=
        tie_break * kex_chain_get_luck (duel->seed + self->thread->index, options[i].move);
  for (guint i = 0; i < self->n_root; i++)
    {
      const KexChainOption option = kex_chain_take_best (&options[i], self->n_root - i);
      const float bonus = duel->whim * kex_chain_get_luck (~duel->seed, option.move);

      self->root[i] = (RootMove){ option, (int) (bonus * SCORE_ONE) };
    }
}

static int
add_bonus (int score, int bonus)
{
  return is_decided (score) ? score : score + bonus;
}

/* Leaves the best move first, and its score in `score`, even if it is stopped half way. */
static void
search_root (Searcher *self, int depth, int *score)
{
  const int favourite = score_of (self->root[0].option);
  Node node = { self->duel->position, 0, depth, 0, -SCORE_INFINITE, SCORE_INFINITE };
  const int first = search_child (self, &node, self->root[0].option, depth - 1, node.beta);

  if (self->thread->stopped)
    return;

  *score = first;
  for (guint i = 1; i < self->n_root; i++)
    {
      const RootMove move = self->root[i];
      /* Seeming to lose is worth a full look at every other move. */
      const int reduction = is_decided (*score)
                                ? 0
                                : get_reduction (depth, i, favourite - score_of (move.option)) - 1;
      int found;

      node.alpha = add_bonus (*score, self->root[0].bonus - move.bonus);
      found = search_late_move (self, &node, move.option, MAX (reduction, 0));
      if (self->thread->stopped)
        return;
      if (found > node.alpha)
        {
          *score = found;
          promote (self->root, i, 0);
        }
    }
}

static void
fill_in (KexThought *thought, KexMove move, int score)
{
  thought->move = move;
  thought->score = score * 100 / SCORE_ONE;
  thought->chance = kex_chain_chance_of ((float) score / SCORE_ONE);
  thought->mate = 0;
  if (is_decided (score))
    {
      thought->mate = score > 0 ? SCORE_WIN - score : -SCORE_WIN - score;
      thought->chance = score > 0;
    }
}

static void
deepen (KexSearchThread *thread, gpointer user_data)
{
  Job *job = user_data;
  Searcher self;
  KexThought thought = { .depth = 1 };
  gboolean wins_now;
  int score;

  self.duel = job->duel;
  self.kernel = kex_chain_get_kernel (job->duel->position);
  self.rater = kex_chain_get_rater (job->duel->position);
  self.thread = thread;
  list_root_moves (&self);
  g_assert (self.n_root > 0);
  wins_now = self.root[0].option.rating >= KEX_CHAIN_WIN_RATING;
  score = wins_now ? SCORE_WIN - 1 : score_of (self.root[0].option);
  fill_in (&thought, self.root[0].option.move, score);
  if (wins_now)
    kex_search_report (thread, &thought);

  /* Every other helper starts deeper, so that the threads spread over the tree. */
  for (guint depth = 1 + (thread->index % 2);
       !wins_now && depth <= MAX_DEPTH && kex_search_may_deepen (thread, depth); depth++)
    {
      search_root (&self, (int) depth, &score);
      fill_in (&thought, self.root[0].option.move, score);
      if (thread->stopped)
        break;

      thought.depth = depth;
      kex_search_report (thread, &thought);
      if ((thought.mate != 0 && (guint) ABS (thought.mate) <= depth)
          || (self.n_root == 1 && !kex_budget_has_limit (&thread->search->question->budget)))
        break;
    }

  if (thread->index == 0)
    job->thought = thought;
}

void
kex_chain_duel_init_table (KexTranspositions *table, const KexBounds *bounds)
{
  KexBounds stored = *bounds;

  /* Most nodes are only rated, and never stored. */
  stored.nodes = (bounds->nodes + NODES_PER_ENTRY - 1) / NODES_PER_ENTRY;
  stored.ms = (bounds->ms + 3) / 4;
  kex_transpositions_init (table, &stored);
}

KexThought
kex_chain_duel_think (const KexChainDuel *duel, KexSearch *search)
{
  Job job = { .duel = duel };

  kex_search_run (search, deepen, &job);
  job.thought.nodes = search->nodes;
  return job.thought;
}
