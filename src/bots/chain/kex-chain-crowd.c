#include "bots/chain/kex-chain-crowd.h"

#include "bots/chain/kex-chain-rater.h"

/* Flat Monte Carlo with successive elimination (a racing algorithm). In a round, every move still
 * in the race gets one rollout, all with common random numbers so that few rounds tell them apart.
 * A tree search does no better with more time: it learns to expect perfect play from seven others.
 */

#define MAX_CANDIDATES 16
#define MAX_DEPTH 24
#define ROLLOUT_TURNS 2
#define MAX_ROLLOUT_PLIES 24

/* How the others are taken to play: they overlook this share of moves, and misjudge the rest by up
 * to so many log-odds. */
#define OVERLOOKED 0.35F
#define ROLLOUT_NOISE 0.3F
/* The network rates a seat among equals. This one is stronger by about so many log-odds, which
 * makes staying in worth more than a gamble. */
#define EDGE 1.0F
/* The network's rating of a move counts as so many rounds. */
#define PRIOR_ROUNDS 3
/* A move drops out when it trails by this many standard errors. Common random numbers make that
 * rare. */
#define ELIMINATION_ERRORS 0.8

typedef struct
{
  KexMove move;
  double total; /* of its static evaluation and its rollouts */
  gboolean dropped;
} Candidate;

typedef struct
{
  Candidate list[MAX_CANDIDATES];
  guint count;
  guint rounds; /* that are in the totals */
} Field;

typedef struct
{
  const KexChainNetwork *network;
  const KexChainKernel *kernel;
  const KexChainRater *rater;
  const KexPosition *position;
  guint seat;

  GMutex mutex; /* guards the field */
  Field field;
} Race;

static KexMove
choose_rollout_move (const Race *self, KexSearchThread *thread, const KexPosition *position,
                     guint32 seed)
{
  KexChainOption options[KEX_MAX_MOVES];
  const guint n_options = self->rater->rate_moves (self->network, position, options);

  thread->nodes += n_options;
  for (guint i = 0; i < n_options && kex_chain_get_head (position)->turn != self->seat; i++)
    {
      const float noise = kex_chain_get_noise (seed, options[i].move);

      options[i].rating += noise < OVERLOOKED ? -2 * KEX_CHAIN_MAX_RATING : ROLLOUT_NOISE * noise;
    }
  return kex_chain_take_best (options, n_options).move;
}

static gboolean
is_in (const KexChainHead *head, guint seat)
{
  return (head->in & kex_chain_seat_bit (seat)) != 0;
}

static float
roll_out (const Race *self, KexSearchThread *thread, KexMove move, guint32 seed)
{
  KexPosition position;
  const KexChainHead *head;
  guint turns = 0;

  self->kernel->play (self->position, move, &position);
  head = kex_chain_get_head (&position);
  for (guint ply = 0; head->turn != KEX_NO_SEAT && is_in (head, self->seat); ply++)
    {
      if (ply == MAX_ROLLOUT_PLIES || turns == ROLLOUT_TURNS)
        return kex_chain_chance_of (
            EDGE + self->rater->rate_seat (self->network, &position, self->seat));

      turns += head->turn == self->seat;
      self->kernel->play (&position, choose_rollout_move (self, thread, &position, seed + ply),
                          &position);
    }
  return is_in (head, self->seat) ? 1 : 0;
}

static const Candidate *
find_leader (const Field *field)
{
  const Candidate *leader = NULL;

  for (const Candidate *each = field->list; each < field->list + field->count; each++)
    if (!each->dropped && (leader == NULL || each->total > leader->total))
      leader = each;
  g_assert (leader != NULL);
  return leader;
}

static double
get_mean (const Field *field, const Candidate *candidate)
{
  return candidate->total / (field->rounds + PRIOR_ROUNDS);
}

static guint
count_runners (const Field *field)
{
  guint runners = 0;

  for (guint i = 0; i < field->count; i++)
    runners += !field->list[i].dropped;
  return runners;
}

static void
add_round (Field *field, const float results[MAX_CANDIDATES])
{
  double lead;

  field->rounds++;
  for (guint i = 0; i < field->count; i++)
    field->list[i].total += results[i];

  lead = get_mean (field, find_leader (field));
  for (guint i = 0; i < field->count; i++)
    if (get_mean (field, &field->list[i])
        < lead - (ELIMINATION_ERRORS * sqrt (lead * (1 - lead) / field->rounds)))
      field->list[i].dropped = TRUE;
}

static KexThought
read_field (const Field *field)
{
  const Candidate *leader = find_leader (field);
  const double mean = CLAMP (get_mean (field, leader), 1e-9, 1 - 1e-9);
  const double odds = log (mean / (1 - mean)) - EDGE;

  return (KexThought){
    .move = leader->move,
    .score = (int) (100 * odds),
    .chance = kex_chain_chance_of ((float) odds),
    .depth = g_bit_storage (field->rounds),
  };
}

/* Runs one round, and brings `field` up to date with all threads. FALSE if it was stopped. */
static gboolean
run_round (Race *self, KexSearchThread *thread, Field *field, guint32 seed)
{
  float results[MAX_CANDIDATES] = { 0 };

  for (guint i = 0; i < field->count; i++)
    {
      if (!field->list[i].dropped)
        results[i] = roll_out (self, thread, field->list[i].move, seed);
      if (kex_search_visit (thread))
        return FALSE;
    }

  g_mutex_lock (&self->mutex);
  add_round (&self->field, results);
  *field = self->field;
  g_mutex_unlock (&self->mutex);
  return TRUE;
}

static void
run_race (KexSearchThread *thread, gpointer user_data)
{
  Race *self = user_data;
  g_autoptr (GRand) rand =
      g_rand_new_with_seed (thread->search->question->budget.seed + thread->index);
  Field field;

  g_mutex_lock (&self->mutex);
  field = self->field;
  g_mutex_unlock (&self->mutex);

  for (guint depth = 1;
       depth <= MAX_DEPTH && count_runners (&field) > 1 && kex_search_may_deepen (thread, depth);
       depth++)
    {
      KexThought thought;

      while (field.rounds < (1U << depth) - 1 && count_runners (&field) > 1)
        if (!run_round (self, thread, &field, g_rand_int (rand)))
          return;

      thought = read_field (&field);
      kex_search_report (thread, &thought);
    }
}

/* Equal moves, such as the four corners, line up differently in each game. */
static void
line_up (Field *field, KexChainOption *options, guint n_options, guint32 seed)
{
  for (guint i = 0; i < n_options; i++)
    options[i].rating += 0.002F * kex_chain_get_noise (seed, options[i].move);

  field->count = MIN (n_options, MAX_CANDIDATES);
  for (guint i = 0; i < field->count; i++)
    {
      const KexChainOption option = kex_chain_take_best (&options[i], n_options - i);

      field->list[i] =
          (Candidate){ option.move, PRIOR_ROUNDS * kex_chain_chance_of (EDGE + option.rating) };
    }
}

KexThought
kex_chain_crowd_think (KexSearch *search)
{
  const KexPosition *position = kex_match_get_position (search->question->match);
  const KexChainHead *head = kex_chain_get_head (position);
  Race self = {
    .network = kex_chain_network_get_shipped (),
    .kernel = kex_chain_get_kernel (position),
    .rater = kex_chain_get_rater (position),
    .position = position,
    .seat = head->turn,
  };
  KexChainOption options[KEX_MAX_MOVES];
  const guint n_options = self.rater->rate_moves (self.network, position, options);
  KexThought thought;

  if (options[0].rating == KEX_CHAIN_WIN_RATING)
    return (KexThought){ options[0].move, (int) (100 * KEX_CHAIN_WIN_RATING),
                         .mate = 1,       .chance = 1,
                         .depth = 1,      .nodes = 1 };

  line_up (&self.field, options, n_options, search->question->budget.seed);
  g_mutex_init (&self.mutex);
  kex_search_run (search, run_race, &self);
  g_mutex_clear (&self.mutex);

  thought = read_field (&self.field);
  thought.nodes = search->nodes + n_options;
  return thought;
}
