#include "bots/kex/kex-chain-crowd.h"

#include "bots/kex/kex-chain-rater.h"

#define MAX_ROOT_BRANCHES 16
#define MAX_BRANCHES 6
/* 8 MB for each thread. Once the tree is full, simulations still sharpen what it has. */
#define MAX_TREE_SIZE (1U << 18)
#define MAX_PATH 64
#define MAX_DEPTH 28
#define FIRST_DEPTH_SIMULATIONS 4
#define MAX_ROLLOUT_PLIES 16

#define EXPLORATION 1.0F
#define PRIOR_TEMPERATURE 0.1F
#define ROLLOUT_BLUR 0.1F
#define VISITS_TO_GROW 4

/* A move in the tree. Chances are those of the seat that makes it. */
typedef struct
{
  double total; /* of the chances that its simulations came to */
  guint32 visits;
  guint32 first_branch;
  float guess; /* the network's chance */
  float prior;
  guint8 n_branches;
  guint8 move;
} Branch;

/* Each thread grows a tree of its own, and adds what it found for each first move to this. */
typedef struct
{
  GMutex mutex;
  guint64 visits[KEX_MAX_MOVES];
  double total[KEX_MAX_MOVES];
  guint depth;
} Tally;

typedef struct
{
  const KexChainNetwork *network;
  const KexChainKernel *kernel;
  const KexChainRater *rater;
  const KexPosition *position;
  KexSearchThread *thread;
  GRand *rand;
  GArray *tree; /* of Branch; the first stands for the position itself */
} Searcher;

static Branch *
get_branch (const Searcher *self, guint index)
{
  return &g_array_index (self->tree, Branch, index);
}

static guint
rate_moves (Searcher *self, const KexPosition *position, KexChainOption options[KEX_MAX_MOVES])
{
  const guint n_options = self->rater->rate_moves (self->network, position, options);

  self->thread->nodes += n_options;
  return n_options;
}

static void
grow (Searcher *self, guint parent, const KexPosition *position)
{
  KexChainOption options[KEX_MAX_MOVES];
  const guint n_options = rate_moves (self, position, options);
  const guint n_branches = MIN (n_options, parent == 0 ? MAX_ROOT_BRANCHES : MAX_BRANCHES);
  const guint first = self->tree->len;
  float total = 0;

  /* Equal moves, such as the four corners, are tried in a different order in each game. */
  for (guint i = 0; i < n_options && parent == 0; i++)
    options[i].rating += (float) g_rand_double_range (self->rand, 0, 0.002);

  for (guint i = 0; i < n_branches; i++)
    {
      const KexChainOption option = kex_chain_take_best (&options[i], n_options - i);
      const float gap = (options[0].rating - option.rating) / PRIOR_TEMPERATURE;
      const Branch branch = {
        .guess = kex_chain_chance_of (option.rating),
        .prior = 1 / (1 + gap + (gap * gap)),
        .move = option.move,
      };

      total += branch.prior;
      g_array_append_val (self->tree, branch);
    }

  for (guint i = 0; i < n_branches; i++)
    get_branch (self, first + i)->prior /= total;
  get_branch (self, parent)->first_branch = first;
  get_branch (self, parent)->n_branches = (guint8) n_branches;
}

/* The network's guess counts as one simulation. */
static float
get_chance (const Branch *branch)
{
  return ((float) branch->total + branch->guess) / (float) (branch->visits + 1);
}

/* PUCT, with the urge to explore scaled to how widely results spread at the seat's chance. */
static guint
select_branch (const Searcher *self, const Branch *parent)
{
  const Branch *branches = get_branch (self, parent->first_branch);
  const float chance = get_chance (&branches[0]);
  const float urge =
      EXPLORATION * sqrtf ((float) parent->visits * ((chance * (1 - chance)) + 1e-4F));
  float best = -1;
  guint chosen = 0;

  for (guint i = 0; i < parent->n_branches; i++)
    {
      const float promise =
          get_chance (&branches[i]) + (urge * branches[i].prior / (float) (branches[i].visits + 1));

      if (promise > best)
        {
          best = promise;
          chosen = i;
        }
    }
  return parent->first_branch + chosen;
}

/* Lets each seat answer once, with a move that looks about best. */
static void
roll_out (Searcher *self, KexPosition *position)
{
  const KexChainHead *head = kex_chain_get_head (position);
  const guint plies = MIN (kex_chain_count_seats_in (head), MAX_ROLLOUT_PLIES);

  for (guint ply = 0; ply < plies && head->turn != KEX_NO_SEAT; ply++)
    {
      KexChainOption options[KEX_MAX_MOVES];
      const guint n_options = rate_moves (self, position, options);

      self->kernel->play (
          position, kex_chain_pick_blurred (options, n_options, ROLLOUT_BLUR, self->rand)->move,
          position);
    }
}

/* Fills in the chances of the seats that are in, which add up to 1. */
static void
judge (Searcher *self, const KexPosition *position, float chances[KEX_CHAIN_MAX_SEATS + 1])
{
  const KexChainHead *head = kex_chain_get_head (position);
  float total = 0;

  if (head->turn == KEX_NO_SEAT)
    {
      chances[kex_chain_first_seat (head->in)] = 1;
      return;
    }

  for (guint64 seats = head->in; seats != 0; seats &= seats - 1)
    {
      const guint seat = kex_chain_first_seat (seats);

      chances[seat] = kex_chain_chance_of (self->rater->rate_seat (self->network, position, seat));
      total += chances[seat];
      self->thread->nodes++;
    }
  for (guint seat = 1; seat <= head->seats; seat++)
    chances[seat] /= total;
}

static void
simulate (Searcher *self)
{
  KexPosition position = *self->position;
  const KexChainHead *head = kex_chain_get_head (&position);
  float chances[KEX_CHAIN_MAX_SEATS + 1] = { 0 };
  guint path[MAX_PATH], movers[MAX_PATH];
  guint length = 0;

  for (guint at = 0; head->turn != KEX_NO_SEAT && length < MAX_PATH; length++)
    {
      if (get_branch (self, at)->n_branches == 0)
        {
          if (get_branch (self, at)->visits < VISITS_TO_GROW
              || self->tree->len + MAX_BRANCHES > MAX_TREE_SIZE)
            break;
          grow (self, at, &position);
        }

      at = path[length] = select_branch (self, get_branch (self, at));
      movers[length] = head->turn;
      self->kernel->play (&position, get_branch (self, at)->move, &position);
    }

  roll_out (self, &position);
  judge (self, &position, chances);
  get_branch (self, 0)->visits++;
  for (guint i = 0; i < length; i++)
    {
      get_branch (self, path[i])->visits++;
      get_branch (self, path[i])->total += chances[movers[i]];
    }
}

/* The first moves are listed best first, which settles a tie in visits. */
static void
add_to_tally (const Searcher *self, Tally *tally)
{
  const Branch *root = get_branch (self, 0);

  for (guint i = 0; i < root->n_branches; i++)
    {
      const Branch *branch = get_branch (self, root->first_branch + i);
      const guint guesses = i == 0 ? 2 : 1;

      tally->visits[branch->move] += branch->visits + guesses;
      tally->total[branch->move] += branch->total + (guesses * (double) branch->guess);
    }
}

static KexThought
read_tally (const Tally *tally, const KexPosition *position)
{
  KexThought thought = { .depth = tally->depth };
  KexPosition after = *position;
  double odds;

  for (KexMove move = 0; move < KEX_MAX_MOVES; move++)
    if (tally->visits[move] > tally->visits[thought.move])
      thought.move = move;

  kex_chain_game.apply (&after, thought.move, NULL);
  thought.mate = kex_chain_game.turn (&after) == KEX_NO_SEAT;
  thought.chance = tally->total[thought.move] / (double) tally->visits[thought.move];
  odds = log (MAX (thought.chance, 1e-9) / MAX (1 - thought.chance, 1e-9));
  thought.score = (int) (100 * odds);
  return thought;
}

static void
report (const Searcher *self, guint depth)
{
  Tally so_far = { .depth = depth };
  KexThought thought;

  add_to_tally (self, &so_far);
  thought = read_tally (&so_far, self->position);
  kex_search_report (self->thread, &thought);
}

/* Returns the last depth that it finished. */
static guint
deepen (Searcher *self)
{
  const gboolean may_hurry = !kex_budget_has_limit (&self->thread->search->question->budget);
  guint depth = 0;

  do
    {
      while (get_branch (self, 0)->visits < (guint32) FIRST_DEPTH_SIMULATIONS << depth)
        {
          simulate (self);
          if (kex_search_visit (self->thread))
            return MAX (depth, 1);
        }
      report (self, ++depth);
    }
  while (depth < MAX_DEPTH && kex_search_may_deepen (self->thread, depth + 1)
         && !(get_branch (self, 0)->n_branches == 1
              && (may_hurry || get_branch (self, 1)->guess == 1)));
  return depth;
}

static void
search_tree (KexSearchThread *thread, gpointer user_data)
{
  const KexQuestion *question = thread->search->question;
  const KexPosition *position = kex_match_get_position (question->match);
  g_autoptr (GRand) rand = g_rand_new_with_seed (question->budget.seed + thread->index);
  g_autoptr (GArray) tree = g_array_new (FALSE, TRUE, sizeof (Branch));
  Searcher self = {
    .network = kex_chain_network_get_for (kex_chain_count_seats_in (kex_chain_get_head (position))),
    .kernel = kex_chain_get_kernel (position),
    .rater = kex_chain_get_rater (position),
    .position = position,
    .thread = thread,
    .rand = rand,
    .tree = g_array_set_size (tree, 1),
  };
  Tally *tally = user_data;
  guint depth;

  grow (&self, 0, position);
  depth = deepen (&self);
  kex_search_poll (thread);

  g_mutex_lock (&tally->mutex);
  add_to_tally (&self, tally);
  tally->depth = MAX (tally->depth, depth);
  g_mutex_unlock (&tally->mutex);
}

KexThought
kex_chain_crowd_think (KexSearch *search)
{
  Tally tally = { 0 };
  KexThought thought;

  g_mutex_init (&tally.mutex);
  kex_search_run (search, search_tree, &tally);
  g_mutex_clear (&tally.mutex);

  thought = read_tally (&tally, kex_match_get_position (search->question->match));
  thought.nodes = search->nodes;
  return thought;
}
