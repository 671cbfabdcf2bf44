#include "bots/laser/kex-laser-search.h"

/* The bot likes a draw this much less than an even game, so that it plays on. */
#define CONTEMPT 20
/* A lead is worth half by the time the match would be drawn for want of a hit. */
#define FADE_MOVES (2 * KEX_LASER_MAX_QUIET_MOVES)
#define MAX_QUIESCENCE_PLIES 6
/* Margins, in hundredths, for the three kinds of pruning by static evaluation below. */
#define DELTA_MARGIN 200
#define REVERSE_FUTILITY_MARGIN 70
#define FUTILITY_MARGIN 60
/* Late moves are pruned up to this depth, and only reduced beyond it. */
#define SHALLOW 5
/* How many moves that failed before a cutoff lose history. */
#define MAX_HISTORY_MALUSES 24

/* The moves of one node, as far as they have been searched. */
typedef struct
{
  int depth, alpha, beta;
  gboolean pv_node;
  int best;
  KexMove best_move;
  guint count;
  KexMove tried[MAX_HISTORY_MALUSES];
} MoveLoop;

static int search (KexLaserSearcher *self, KexLaserNode *node, int depth, int alpha, int beta);

KexLaserSearcher *
kex_laser_searcher_new (KexSearchThread *thread, const KexTranspositions *transpositions,
                        const KexLaserWeights *weights, KexLaserBits overlooked)
{
  const KexMatch *match = thread->search->question->match;
  KexLaserSearcher *self = g_new0 (KexLaserSearcher, 1);
  KexLaserNode *root = self->nodes;

  self->thread = thread;
  self->transpositions = transpositions;
  self->weights = weights;
  self->overlooked = overlooked;
  root->board = *kex_laser_get_board (kex_match_get_position (match));
  kex_laser_accumulator_init (&root->accumulator, weights, &root->board);

  self->past = kex_match_get_history (match, &self->past_length);
  for (guint i = 0; i < self->past_length && i <= root->board.quiet_moves; i++)
    self->seen[self->past[self->past_length - 1 - i] % KEX_LASER_SEEN_SLOTS]++;
  return self;
}

static inline int
get_ply (const KexLaserSearcher *self, const KexLaserNode *node)
{
  return (int) (node - self->nodes);
}

static inline int
score_draw (const KexLaserSearcher *self, const KexLaserNode *node)
{
  return node->board.side == self->nodes[0].board.side ? -CONTEMPT : CONTEMPT;
}

/* One repetition counts: whoever chose it could choose it again. */
static inline gboolean
is_drawn (const KexLaserSearcher *self, const KexLaserNode *node)
{
  const int ply = get_ply (self, node);
  const int reach = MIN (node->board.quiet_moves, ply + (int) self->past_length - 1);

  if (node->board.quiet_moves >= KEX_LASER_MAX_QUIET_MOVES)
    return TRUE;
  if (self->seen[node->board.key % KEX_LASER_SEEN_SLOTS] == 0)
    return FALSE;

  for (int back = 1; back <= reach; back++)
    {
      if (back <= ply && node[1 - back].after_pass)
        return FALSE;
      if (node->board.key
          == (back <= ply ? node[-back].board.key : self->past[self->past_length - 1 + ply - back]))
        return TRUE;
    }
  return FALSE;
}

static inline int
evaluate (const KexLaserSearcher *self, const KexLaserNode *node)
{
  const int score = kex_laser_evaluate (self->weights, &node->board, &node->accumulator);

  return score * (FADE_MOVES - node->board.quiet_moves) / FADE_MOVES;
}

/* Fills the next node, and returns what the move gained. With no move the laser only fires, as
 * it does after any move that stays clear of the beams. */
static inline int
play (const KexLaserSearcher *self, KexLaserNode *node, KexMove move)
{
  KexLaserNode *next = node + 1;
  guint victim, hit;

  next->board = node->board;
  next->accumulator = node->accumulator;
  next->after_pass = move == KEX_LASER_NO_MOVE;
  if (!next->after_pass)
    kex_laser_grid_move_pieces (&next->board, move);
  victim = next->board.cells[next->board.ends[node->board.side]];
  hit = kex_laser_grid_fire (&next->board);

  if (G_LIKELY (kex_laser_grid_has_bases (&next->board)))
    kex_laser_accumulator_update (&next->accumulator, self->weights, &node->board, &next->board,
                                  move, hit);
  return kex_laser_get_gain (victim, node->board.side);
}

static inline gboolean
is_overlooked (const KexLaserSearcher *self, KexMove move)
{
  return G_UNLIKELY (self->overlooked != 0)
         && (self->overlooked & kex_laser_bit (kex_laser_move_from (move)));
}

/* Quiescence search: hits only, so that no position is evaluated in the middle of an exchange. The
 * side to move may stand pat, and delta pruning skips a hit too small to reach alpha. */
static int
quiesce (KexLaserSearcher *self, KexLaserNode *node, int plies_left, int alpha, int beta)
{
  KexLaserGrid *board = &node->board;
  const guint target = board->cells[board->ends[board->side]];
  const int win = KEX_LASER_WIN - get_ply (self, node) - 1;
  KexLaserShot hits[KEX_MAX_MOVES];
  guint count;
  int best;

  if (kex_laser_is_enemy_base (target, board->side))
    return win;

  best = node->static_eval = evaluate (self, node);
  if (best >= beta || plies_left == 0 || get_ply (self, node) >= KEX_LASER_MAX_PLY - 1)
    return best;

  count = kex_laser_list_hits (board, hits);
  if (kex_laser_get_gain (target, board->side) > 0)
    hits[count++] = (KexLaserShot){ KEX_LASER_NO_MOVE, target };
  for (guint i = 0; i < count; i++)
    if (kex_laser_is_enemy_base (hits[i].victim, board->side)
        && !is_overlooked (self, hits[i].move))
      return win;

  while (count-- > 0 && best < beta && !self->thread->stopped)
    {
      const int optimistic =
          node->static_eval + kex_laser_get_gain (hits[count].victim, board->side) + DELTA_MARGIN;
      int score = optimistic;

      if (is_overlooked (self, hits[count].move))
        continue;
      alpha = MAX (alpha, best);
      if (optimistic > alpha)
        {
          play (self, node, hits[count].move);
          kex_search_visit (self->thread);
          score = -quiesce (self, node + 1, plies_left - 1, -beta, -alpha);
        }
      best = MAX (best, score);
    }
  return best;
}

/* The score of the move just played from `node`. */
static inline int
descend (KexLaserSearcher *self, KexLaserNode *node, int depth, int alpha, int beta)
{
  KexLaserNode *next = node + 1;
  const int win = KEX_LASER_WIN - get_ply (self, next);
  guint8 *seen = &self->seen[next->board.key % KEX_LASER_SEEN_SLOTS];
  int score;

  if (kex_search_visit (self->thread))
    return 0;
  if (!kex_laser_grid_has_bases (&next->board))
    return next->board.bases[node->board.side] != 0 ? win : -win;
  if (is_drawn (self, next))
    return score_draw (self, node);
  if (depth <= 0 || get_ply (self, next) >= KEX_LASER_MAX_PLY - 1)
    return -quiesce (self, next, MAX_QUIESCENCE_PLIES, -beta, -alpha);

  ++*seen;
  score = -search (self, next, depth, -beta, -alpha);
  --*seen;
  return score;
}

/* A stored win counts its moves from its own position, not from the root. */
static inline int
shift_win (int score, int plies)
{
  return ABS (score) < KEX_LASER_WON ? score : score + (score > 0 ? plies : -plies);
}

/* Killer moves and the history heuristic: a quiet move that cut off here is tried early elsewhere.
 */
static void
update_killers_and_history (KexLaserSearcher *self, KexLaserNode *node, const MoveLoop *loop)
{
  const int bonus = MIN (loop->depth * loop->depth * 24 + 40, KEX_LASER_MAX_HISTORY / 4);

  if (node->killers[0] != loop->best_move)
    {
      node->killers[1] = node->killers[0];
      node->killers[0] = loop->best_move;
    }
  kex_laser_history_add (&self->history, &node->board, loop->best_move, bonus);
  for (guint i = 0; i < MIN (loop->count - 1, MAX_HISTORY_MALUSES); i++)
    kex_laser_history_add (&self->history, &node->board, loop->tried[i], -bonus / 2);
}

/* Late move pruning: near the leaves, the quiet moves that are ordered last hardly ever matter.
 * Fewer still are tried where the static evaluation is far below alpha (futility pruning). */
static inline gboolean
prunes_late_moves (const KexLaserNode *node, const MoveLoop *loop)
{
  const int depth = loop->depth;
  const gboolean hopeless = node->static_eval + FUTILITY_MARGIN * (depth + 1) <= loop->alpha;
  const int enough = (5 + 3 * depth * depth) * (1 + loop->pv_node) / (1 + 2 * hopeless);

  return depth <= SHALLOW && loop->best > -KEX_LASER_WON && (int) loop->count >= enough;
}

/* Late move reductions: a late quiet move is searched less deeply, unless it touches the beam or
 * has a good history. One that then beats alpha is searched again in full. */
static inline int
get_reduction (const KexLaserSearcher *self, const KexLaserNode *node, const MoveLoop *loop,
               KexMove move, int gain)
{
  const KexLaserGrid *board = &node->board;
  int reduction;

  if (loop->depth < 3 || loop->count < 3 || gain > 0)
    return 0;

  reduction = (int) (g_bit_storage (loop->depth) * g_bit_storage (loop->count) + 3) / 6;
  reduction += (gain < 0) - loop->pv_node;
  reduction -= (kex_laser_move_squares (move) & board->beams[board->side]) != 0;
  reduction -= kex_laser_history_get (&self->history, board, move) / (KEX_LASER_MAX_HISTORY / 3);
  return CLAMP (reduction, 0, loop->depth - 2);
}

/* Principal variation search: a later move first only has to prove itself no better. */
static inline int
search_move (KexLaserSearcher *self, KexLaserNode *node, const MoveLoop *loop, KexMove move,
             int gain)
{
  const int depth = loop->depth - 1, alpha = loop->alpha;
  int reduction, score;

  if (loop->count == 0)
    return descend (self, node, depth, alpha, loop->beta);

  reduction = get_reduction (self, node, loop, move, gain);
  score = descend (self, node, depth - reduction, alpha, alpha + 1);
  if (score > alpha && reduction > 0)
    score = descend (self, node, depth, alpha, alpha + 1);
  if (score > alpha && score < loop->beta)
    score = descend (self, node, depth, alpha, loop->beta);
  return score;
}

static void
search_moves (KexLaserSearcher *self, KexLaserNode *node, MoveLoop *loop, KexMove first)
{
  KexLaserOrder order;
  KexMove move;

  kex_laser_order_init (&order, &node->board, &self->history, first, node->killers);
  while (!prunes_late_moves (node, loop)
         && (move = kex_laser_order_next (&order)) != KEX_LASER_NO_MOVE)
    {
      int gain, score;

      if (is_overlooked (self, move) && loop->count > 0)
        continue;

      gain = play (self, node, move);

      score = search_move (self, node, loop, move, gain);
      if (self->thread->stopped)
        return;

      loop->tried[MIN (loop->count, MAX_HISTORY_MALUSES - 1)] = move;
      loop->count++;
      loop->best = MAX (loop->best, score);
      if (score <= loop->alpha)
        continue;

      loop->alpha = score;
      loop->best_move = move;
      if (score >= loop->beta)
        {
          if (gain <= 0)
            update_killers_and_history (self, node, loop);
          return;
        }
    }
}

/* Null move pruning: a side that reaches `beta` by doing nothing but fire would do so with a move
 * too. Near the leaves a large enough lead is taken on trust (reverse futility pruning). */
static gboolean
prunes_by_null_move (KexLaserSearcher *self, KexLaserNode *node, int depth, int beta)
{
  const int lead = node->static_eval - beta;

  if (lead < 0 || node->after_pass || ABS (beta) >= KEX_LASER_WON)
    return FALSE;
  if (depth <= 2 && lead >= REVERSE_FUTILITY_MARGIN * depth)
    return TRUE;
  if (depth < 2 || play (self, node, KEX_LASER_NO_MOVE) < 0)
    return FALSE;
  return descend (self, node, depth - 3 - depth / 4 - MIN (lead / 150, 2), beta - 1, beta) >= beta;
}

static int
search (KexLaserSearcher *self, KexLaserNode *node, int depth, int alpha, int beta)
{
  const int ply = get_ply (self, node);
  KexTransposition entry;
  MoveLoop loop;

  loop.pv_node = beta - alpha > 1;
  /* Mate distance pruning: nothing here beats a quicker win that is already known. */
  alpha = MAX (alpha, -(KEX_LASER_WIN - ply - 1));
  beta = MIN (beta, KEX_LASER_WIN - ply - 1);
  if (alpha >= beta)
    return alpha;

  /* The evaluation fills the wait for the table's memory. */
  kex_transpositions_prefetch (self->transpositions, node->board.key);
  node->static_eval = evaluate (self, node);
  if (kex_transpositions_find (self->transpositions, node->board.key, &entry) && !loop.pv_node
      && entry.depth >= depth
      && kex_transposition_cuts (entry, shift_win (entry.score, -ply), alpha, beta))
    return shift_win (entry.score, -ply);

  if (!loop.pv_node && prunes_by_null_move (self, node, depth, beta))
    return MAX (beta, (beta + node->static_eval) / 2);

  /* Internal iterative reduction: without a stored move the order is poor, so depth is dear. */
  loop.depth = depth - (depth >= SHALLOW && entry.move == KEX_LASER_NO_MOVE);
  loop.alpha = alpha;
  loop.beta = beta;
  loop.best = -KEX_LASER_WIN;
  loop.best_move = entry.move;
  loop.count = 0;
  search_moves (self, node, &loop, entry.move);
  if (self->thread->stopped)
    return 0;
  if (loop.count == 0)
    return score_draw (self, node);

  entry.move = loop.best_move;
  entry.score = (gint16) shift_win (loop.best, ply);
  entry.depth = (gint8) depth;
  entry.bound =
      (loop.best > alpha ? KEX_BOUND_LOWER : 0) | (loop.best < beta ? KEX_BOUND_UPPER : 0);
  kex_transpositions_store (self->transpositions, node->board.key, entry);
  return loop.best;
}

int
kex_laser_searcher_score (KexLaserSearcher *self, KexMove move, int depth, int alpha, int beta)
{
  play (self, self->nodes, move);
  return descend (self, self->nodes, depth - 1, alpha, beta);
}
