#include "bots/chain/duel/kex-duel-search.h"

#include "bots/chain/duel/kex-duel-tree.h"
#include "bots/chain/kex-chain-rater.h"

#include <sys/mman.h>

/* Threads share the top of the tree under a lock. Each claims a small branch below it, and grows
 * that by itself. */
#define MAX_BRANCH_VISITS 2048
#define MAX_SHARED_PLIES 64
#define MAX_BATCH 128

#define MAX_NODES (1U << 22)
#define FIRST_DEPTH_VISITS 16
#define ROOT 1
/* The move is chosen by a lower confidence bound (LCB), so that a lucky value from few visits does
 * not win. So much chance is taken off a move with one visit, at full stakes. */
#define LCB_MARGIN 0.3F

typedef struct
{
  const KexDuel *duel;
  KexDuelNode *nodes;
  guint32 capacity;
  float stakes;

  GMutex mutex; /* guards the rest, and every node that is not below a claimed one */
  guint32 used;
  guint depth;
} Tree;

/* The way down to a branch. */
typedef struct
{
  KexDuelNode *nodes[MAX_SHARED_PLIES];
  guint length;
  KexPosition position; /* of the last */
} Path;

static guint32
choose_capacity (const KexBounds *bounds)
{
  guint64 nodes = MAX_NODES;

  if (bounds->nodes > 0)
    nodes = MIN (nodes, bounds->nodes * KEX_SEARCH_MAX_THREADS);
  return (guint32) nodes + KEX_MAX_MOVES + MAX_BATCH + 2;
}

/* Unlike its best chance, a move's rank also says how well that is known. */
static float
get_lcb (const Tree *self, const KexDuelNode *move)
{
  if (kex_duel_node_is_proven (move))
    return move->chance > 0 ? (float) (1000 - move->plies) : (float) (move->plies - 1000);
  return kex_duel_node_get_value (move) - (LCB_MARGIN * self->stakes / sqrtf ((float) move->visits))
         + (self->duel->noise * kex_chain_get_noise (self->duel->seed, move->candidate.move));
}

static KexThought
read_tree (const Tree *self)
{
  const KexDuelNode *root = &self->nodes[ROOT], *best = &self->nodes[root->child];
  KexThought thought = { root->untried[0].move, .mate = 1, .chance = 1,
                         .depth = MAX (self->depth, 1) };
  double odds;

  for (guint32 index = root->child; index != 0; index = self->nodes[index].sibling)
    if (get_lcb (self, &self->nodes[index]) > get_lcb (self, best))
      best = &self->nodes[index];
  if (root->child != 0)
    {
      thought.move = best->candidate.move;
      thought.chance = kex_duel_node_get_value (best);
      thought.mate = best->chance > 0 ? best->plies : -best->plies;
    }

  odds = log (thought.chance / (1 - thought.chance));
  thought.score = (int) (100 * CLAMP (odds, -KEX_CHAIN_WIN_RATING, KEX_CHAIN_WIN_RATING));
  return thought;
}

/* Returns whether the path ends in a branch to claim, and not in a node to add a child to. */
static gboolean
select_branch (const Tree *self, const KexDuelGrower *grower, Path *path)
{
  KexDuelNode *node = &self->nodes[ROOT];

  path->position = *self->duel->position;
  path->nodes[0] = node;
  path->length = 1;
  do
    {
      node = kex_duel_node_select (node, grower);
      if (node == NULL)
        return FALSE;

      grower->kernel->play (&path->position, node->candidate.move, &path->position);
      path->nodes[path->length++] = node;
    }
  while (node->visits > MAX_BRANCH_VISITS && path->length < MAX_SHARED_PLIES);
  return TRUE;
}

/* Called with the lock, which it lets go of for the work. Returns the visits made. */
static guint
grow_branch (Tree *self, KexDuelGrower *grower, const Path *path)
{
  KexDuelNode *shared = path->nodes[path->length - 1], branch = *shared;
  const guint batch = MIN (kex_duel_node_get_batch (&branch), MAX_BATCH);
  const guint32 before = branch.visits;

  self->used += batch;
  shared->claimed = TRUE;
  g_mutex_unlock (&self->mutex);
  kex_duel_node_grow (&branch, grower, &path->position, batch);
  g_mutex_lock (&self->mutex);
  *shared = branch;
  return branch.visits - before;
}

static void
work (Tree *self, KexDuelGrower *grower)
{
  guint visits = 1;
  Path path;

  grower->next = self->used;
  if (select_branch (self, grower, &path))
    {
      visits = grow_branch (self, grower, &path);
      path.length--;
    }
  else if (path.nodes[path.length - 1]->untried[0].prior > 0)
    {
      kex_duel_node_expand (path.nodes[path.length - 1], grower, &path.position);
      self->used++;
    }
  else
    return;

  while (path.length-- > 0)
    {
      path.nodes[path.length]->visits += visits;
      kex_duel_node_back_up (path.nodes[path.length], self->nodes);
    }
}

static KexDuelGrower
make_grower (const Tree *self)
{
  const KexPosition *position = self->duel->position;

  return (KexDuelGrower){ self->duel->network,
                          kex_duel_get_evaluator (position),
                          kex_chain_get_kernel (position),
                          self->nodes,
                          self->stakes,
                          self->used };
}

static gboolean
is_finished (const Tree *self)
{
  return kex_duel_node_is_proven (&self->nodes[ROOT]) || self->used + MAX_BATCH > self->capacity;
}

/* Reports each depth that the tree has reached. FALSE if the search goes no deeper. */
static gboolean
report_depths (Tree *self, KexSearchThread *thread)
{
  const gboolean finished = is_finished (self);

  while (finished || self->nodes[ROOT].visits >= (guint64) FIRST_DEPTH_VISITS << self->depth)
    {
      KexThought thought;

      self->depth++;
      thought = read_tree (self);
      kex_search_report (thread, &thought);
      if (finished || !kex_search_may_deepen (thread, self->depth + 1))
        return FALSE;
    }
  return TRUE;
}

static void
search_tree (KexSearchThread *thread, gpointer user_data)
{
  Tree *self = user_data;
  KexDuelGrower grower;

  g_mutex_lock (&self->mutex);
  grower = make_grower (self);
  while ((thread->index > 0 ? !is_finished (self) : report_depths (self, thread)))
    {
      work (self, &grower);
      g_mutex_unlock (&self->mutex);

      /* One of these nodes is counted by the visit. */
      thread->nodes += MAX (grower.evaluated, 1) - 1;
      grower.evaluated = 0;
      if (kex_search_visit (thread))
        return;
      g_mutex_lock (&self->mutex);
    }
  g_mutex_unlock (&self->mutex);
}

/* Every first move gets a look, however unlikely. Returns the positions evaluated. */
static guint64
expand_root (Tree *self)
{
  KexDuelGrower grower = make_grower (self);
  KexDuelNode *root = &self->nodes[ROOT];

  kex_duel_node_init (root, &grower, self->duel->position, (KexDuelCandidate){ 0 });
  if (kex_duel_node_is_proven (root))
    return grower.evaluated;

  for (; root->untried[0].prior > 0; root->visits++)
    kex_duel_node_expand (root, &grower, self->duel->position);
  kex_duel_node_back_up (root, self->nodes);
  self->used = grower.next;
  return grower.evaluated;
}

KexThought
kex_duel_think (const KexDuel *duel, KexSearch *search)
{
  Tree self = {
    .duel = duel,
    .capacity = choose_capacity (&search->bounds),
    .stakes = kex_duel_get_stakes (duel->position, KEX_DUEL_HORIZON),
    .used = ROOT + 1,
  };
  const gsize size = self.capacity * sizeof *self.nodes;
  KexThought thought;

  /* Mapped, not allocated: only what is used costs memory, and it all goes back afterwards. */
  self.nodes = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (self.nodes == MAP_FAILED)
    g_error ("No memory for a search tree of %zu bytes", size);

  search->nodes = expand_root (&self);
  g_mutex_init (&self.mutex);
  kex_search_run (search, search_tree, &self);
  g_mutex_clear (&self.mutex);

  thought = read_tree (&self);
  thought.nodes = search->nodes;
  munmap (self.nodes, size);
  return thought;
}
