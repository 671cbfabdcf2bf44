#include "bots/laser/kex-laser-bot.h"

#include "bots/laser/kex-laser-search.h"

#define MAX_DEPTH 64
#define FEW_PIECES 15
#define VERY_FEW_PIECES 10
#define ASPIRATION_WINDOW 30
#define LATE_MOVE 4
/* With fewer moves in mind than this, a bot looks at the whole board again. */
#define MIN_NOTICED_MOVES 4

typedef struct
{
  guint depth;         /* on a full board; 0 for as deep as time allows */
  int noise;           /* how many hundredths a move may gain at random */
  double own_missed;   /* the chance of forgetting one of its own pieces */
  double beam_missed;  /* the same for one that its beam runs over, which is easier to see */
  double enemy_missed; /* the chance of not seeing what an enemy piece could do */
} Skill;

/* Tuned so that each level scores about 85% against the one below. */
static const Skill skills[KEX_N_LEVELS] = {
  [KEX_LEVEL_1] = { 1, 1650, 0.74, 0.78, 1 }, [KEX_LEVEL_2] = { 1, 520, 0.62, 0.25, 0.95 },
  [KEX_LEVEL_3] = { 1, 205, 0.48, 0, 0.81 },  [KEX_LEVEL_4] = { 1, 76, 0.2, 0, 0.43 },
  [KEX_LEVEL_5] = { 2, 85, 0.12, 0, 0.3 },    [KEX_LEVEL_6] = { 3, 66, 0, 0, 0.13 },
  [KEX_LEVEL_7] = { 4, 47, 0, 0, 0.03 },      [KEX_LEVEL_8] = { 5, 35, 0, 0, 0 },
  [KEX_LEVEL_9] = { 6, 12, 0, 0, 0 },         [KEX_LEVEL_10] = { 0, 6, 0, 0, 0 },
};

typedef struct
{
  KexMove move;
  int noise;
  int score; /* with the noise; for all but the best only an upper bound */
} RootMove;

typedef struct
{
  RootMove list[KEX_MAX_MOVES]; /* best first */
  guint count;
} RootMoves;

typedef struct
{
  const KexLaserWeights *weights;
  KexTranspositions transpositions;
  KexLaserBits overlooked;
  RootMoves candidates;
  KexThought thought;
} Decision;

static KexBounds
get_level_bounds (KexLevel level, const KexLaserGrid *board)
{
  const guint pieces = kex_laser_bits_count (board->pieces[0] | board->pieces[1]);
  const guint depth = skills[level].depth;

  if (depth == 0)
    return (KexBounds){ .ms = KEX_SEARCH_MAX_MS, .all_cores = TRUE };
  return (KexBounds){ .depth = depth + (pieces < FEW_PIECES) + (pieces < VERY_FEW_PIECES),
                      .ms = KEX_SEARCH_MAX_MS };
}

static KexLaserBits
pick_squares (GRand *rand, KexLaserBits squares, double chance)
{
  KexLaserBits picked = 0;

  for (; squares != 0; squares &= squares - 1)
    if (g_rand_double (rand) < chance)
      picked |= kex_laser_bit (kex_laser_bits_first (squares));
  return picked;
}

static int
compare_candidates (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return ((const RootMove *) b)->score - ((const RootMove *) a)->score;
}

/* No noise makes a slow win better than a quick one. */
static int
add_noise (int score, int noise)
{
  return ABS (score) >= KEX_LASER_WON ? score : score + noise;
}

static gboolean
hits_own_piece (const KexLaserGrid *board, KexMove move)
{
  KexLaserGrid next = *board;

  kex_laser_grid_move_pieces (&next, move);
  return kex_laser_get_gain (next.cells[next.ends[next.side]], next.side) < 0;
}

static int
evaluate_move (const KexLaserWeights *weights, const KexLaserGrid *board, KexMove move)
{
  KexLaserGrid next = *board;
  KexLaserAccumulator accumulator;

  kex_laser_grid_play (&next, move);
  if (!kex_laser_grid_has_bases (&next))
    return next.bases[board->side] != 0 ? KEX_LASER_WIN - 1 : 1 - KEX_LASER_WIN;

  kex_laser_accumulator_init (&accumulator, weights, &next);
  return -kex_laser_evaluate (weights, &next, &accumulator);
}

/* Orders the moves by static evaluation, so that even a search that is stopped at once has a sane
 * one.
 */
static void
list_candidates (Decision *self, const KexLaserGrid *board, const Skill *skill, GRand *rand)
{
  const KexLaserBits own = board->pieces[board->side], beam = board->beams[board->side];
  KexLaserBits forgotten = pick_squares (rand, own & ~beam, skill->own_missed);
  RootMoves *candidates = &self->candidates;
  KexMove moves[KEX_MAX_MOVES];

  forgotten |= pick_squares (rand, own & beam, skill->beam_missed);
  if (board->cells[board->ends[board->side]] == KEX_LASER_CELL_WALL)
    candidates->count =
        kex_laser_grid_add_moves (board, ~forgotten, ~(KexLaserBits) 0, moves) - moves;
  if (candidates->count < MIN_NOTICED_MOVES)
    candidates->count = kex_laser_grid_list_moves (board, moves);

  for (guint i = 0; i < candidates->count; i++)
    {
      /* Even a beginner sees where the beam will end, so noise never favours such a shot. */
      const int noise =
          hits_own_piece (board, moves[i]) ? 0 : g_rand_int_range (rand, 0, skill->noise + 1);

      candidates->list[i] =
          (RootMove){ moves[i], noise,
                      add_noise (evaluate_move (self->weights, board, moves[i]), noise) };
    }
  g_qsort_with_data (candidates->list, (int) candidates->count, sizeof (RootMove),
                     compare_candidates, NULL);
}

static int
score_candidate (KexLaserSearcher *searcher, const RootMove *candidate, int depth, int alpha,
                 int beta)
{
  const int noise = candidate->noise;

  return add_noise (kex_laser_searcher_score (searcher, candidate->move, depth,
                                              add_noise (alpha, -noise), add_noise (beta, -noise)),
                    noise);
}

/* Brings each move that beats those before it to the front, and returns the best score. */
static int
search_root (KexLaserSearcher *searcher, RootMoves *candidates, int depth, int alpha, int beta)
{
  int best = -KEX_LASER_WIN;

  for (guint i = 0; i < candidates->count && best < beta; i++)
    {
      RootMove candidate = candidates->list[i];
      const int reduction =
          MIN ((i >= LATE_MOVE) + (i >= LATE_MOVE * LATE_MOVE), MAX (depth - 3, 0));
      int score = alpha + 1;

      if (reduction > 0)
        score = score_candidate (searcher, &candidate, depth - reduction, alpha, alpha + 1);
      if (score > alpha && i > 0)
        score = score_candidate (searcher, &candidate, depth, alpha, alpha + 1);
      if (score > alpha)
        score = score_candidate (searcher, &candidate, depth, alpha, beta);
      if (searcher->thread->stopped)
        break;

      best = MAX (best, score);
      if (score > alpha)
        {
          alpha = candidate.score = score;
          memmove (candidates->list + 1, candidates->list, i * sizeof candidate);
          candidates->list[0] = candidate;
        }
    }
  return best;
}

/* Aspiration windows: a narrow window around the last score cuts more, and is widened if it fails.
 */
static void
search_depth (KexLaserSearcher *searcher, RootMoves *candidates, int depth)
{
  int expected = candidates->list[0].score;

  for (int window = depth > 3 ? ASPIRATION_WINDOW : 2 * KEX_LASER_WIN; !searcher->thread->stopped;
       window *= 3)
    {
      const int alpha = MAX (expected - window, -KEX_LASER_WIN);
      const int beta = MIN (expected + window, KEX_LASER_WIN);

      expected = search_root (searcher, candidates, depth, alpha, beta);
      if (expected > alpha && expected < beta)
        return;
    }
}

static KexThought
make_thought (const RootMove *best, guint depth)
{
  const int score = add_noise (best->score, -best->noise);
  const int plies = KEX_LASER_WIN - ABS (score);

  if (ABS (score) >= KEX_LASER_WON)
    return (KexThought){ best->move, score, score > 0 ? plies : -plies, score > 0, depth };
  return (KexThought){ best->move, score, 0, kex_laser_score_to_chance (score), depth };
}

/* A win found with moves left out of the search may not be the quickest, so it looks a bit on. */
static gboolean
is_decided (const KexThought *thought)
{
  return thought->mate != 0 && (int) thought->depth >= 2 * ABS (thought->mate) - 1;
}

/* Iterative deepening, as Lazy SMP: threads share only the transposition table. */
static void
deepen (KexSearchThread *thread, gpointer user_data)
{
  Decision *self = user_data;
  g_autofree KexLaserSearcher *searcher =
      kex_laser_searcher_new (thread, &self->transpositions, self->weights, self->overlooked);
  RootMoves candidates = self->candidates;
  KexThought thought = make_thought (&candidates.list[0], 0);

  /* Every other helper runs one depth ahead, so that the threads do not all search alike. */
  for (guint depth = 1 + thread->index % 2;
       depth <= MAX_DEPTH && !is_decided (&thought) && kex_search_may_deepen (thread, depth);
       depth++)
    {
      search_depth (searcher, &candidates, (int) depth);
      thought = make_thought (&candidates.list[0], thread->stopped ? thought.depth : depth);
      kex_search_report (thread, &thought);
    }

  if (thread->index == 0)
    self->thought = thought;
}

KexThought
kex_laser_think_with (const KexQuestion *question, const KexLaserWeights *weights)
{
  const KexLaserGrid *board = kex_laser_get_board (kex_match_get_position (question->match));
  const KexBounds bounds = get_level_bounds (question->budget.level, board);
  const Skill *skill = &skills[question->budget.level];
  g_autoptr (GRand) rand = g_rand_new_with_seed (question->budget.seed);
  Decision self = { .weights = weights };
  KexSearch search;

  kex_search_init (&search, question, &bounds);
  kex_laser_eval_init ();
  self.overlooked = pick_squares (rand, board->pieces[!board->side], skill->enemy_missed);
  list_candidates (&self, board, skill, rand);

  kex_transpositions_init (&self.transpositions, &search.bounds);
  kex_search_run (&search, deepen, &self);
  kex_transpositions_clear (&self.transpositions);
  return self.thought;
}

gboolean
kex_laser_may_win_at_once (const KexPosition *position)
{
  KexLaserGrid board = *kex_laser_get_board (position);
  KexLaserShot hits[KEX_MAX_MOVES];

  if (kex_laser_is_enemy_base (board.cells[board.ends[board.side]], board.side))
    return TRUE;

  for (guint i = kex_laser_list_hits (&board, hits); i-- > 0;)
    if (kex_laser_is_enemy_base (hits[i].victim, board.side))
      return TRUE;
  return FALSE;
}

KexThought
kex_laser_think (const KexQuestion *question)
{
  return kex_laser_think_with (question, &kex_laser_weights);
}
