#include "bots/chain/kex-chain-solo.h"

#include "games/chain/kex-chain-kernel.h"

/* A plan is an order in which every cell explodes once. By its turn a cell has had a proton from
 * each neighbour before it, so it needs one of its own for each neighbour after it. These needs add
 * up to the best possible score, and whatever a cell already holds beyond its need is waste.
 * Finding the order with the least waste is NP-hard, so this anneals from a greedy one. */

#define TRIES_PER_DEPTH 2000
#define MAX_DEPTH 10000
/* A change that wastes one more proton is kept once in so many tries. */
#define SETBACK_ODDS 400

typedef struct
{
  KexChainGrid board;
  KexMove cells[KEX_CHAIN_MAX_CELLS];
  guint n_cells;
  KexMove neighbours[KEX_CHAIN_MAX_CELLS][4];
  guint n_neighbours[KEX_CHAIN_MAX_CELLS];
  guint32 time[KEX_CHAIN_MAX_CELLS]; /* when each cell explodes; no two neighbours at once */
  GRand *rand;
} Plan;

static void
link_cells (Plan *self, KexMove a, KexMove b)
{
  self->neighbours[a][self->n_neighbours[a]++] = b;
  self->neighbours[b][self->n_neighbours[b]++] = a;
}

static void
lay_out (Plan *self, const KexPosition *position)
{
  kex_chain_read_grid (position, &self->board);
  for (guint y = 0; y < self->board.height; y++)
    for (guint x = 0; x < self->board.width; x++)
      {
        const KexMove cell = kex_chain_move_at (x, y);

        self->cells[self->n_cells++] = cell;
        if (x > 0)
          link_cells (self, cell, kex_chain_move_at (x - 1, y));
        if (y > 0)
          link_cells (self, cell, kex_chain_move_at (x, y - 1));
      }
}

/* How many more protons the cell needs; negative if it has some to waste. */
static int
get_lack (const Plan *self, KexMove cell)
{
  int need = 0;

  for (guint i = 0; i < self->n_neighbours[cell]; i++)
    need += self->time[self->neighbours[cell][i]] > self->time[cell];
  return need - self->board.cells[cell].count;
}

static int
get_waste (const Plan *self, KexMove cell)
{
  const int lack = get_lack (self, cell);

  return MAX (-lack, 0);
}

/* Plans from the last explosion back, each time with the cell that wastes least. A cell's need only
 * grows meanwhile, so if any order has no waste, this finds one. */
static void
order_greedily (Plan *self)
{
  for (guint step = self->n_cells; step > 0; step--)
    {
      const guint first = g_rand_int (self->rand) % self->n_cells;
      KexMove next = 0;
      int least = G_MAXINT;

      for (guint i = 0; i < self->n_cells && least > 0; i++)
        {
          const KexMove cell = self->cells[(first + i) % self->n_cells];

          if (self->time[cell] == 0 && get_waste (self, cell) < least)
            {
              least = get_waste (self, cell);
              next = cell;
            }
        }
      self->time[next] = step * (G_MAXUINT32 / (self->n_cells + 1));
    }
}

static int
get_waste_around (const Plan *self, KexMove cell)
{
  int waste = get_waste (self, cell);

  for (guint i = 0; i < self->n_neighbours[cell]; i++)
    waste += get_waste (self, self->neighbours[cell][i]);
  return waste;
}

/* Moves one cell to another time, and returns how much more waste there is now. */
static int
try_change (Plan *self)
{
  const KexMove cell = self->cells[g_rand_int (self->rand) % self->n_cells];
  const guint32 old_time = self->time[cell], new_time = g_rand_int (self->rand);
  int change = -get_waste_around (self, cell);

  for (guint i = 0; i < self->n_neighbours[cell]; i++)
    if (self->time[self->neighbours[cell][i]] == new_time)
      return 0;

  self->time[cell] = new_time;
  change += get_waste_around (self, cell);
  if (change <= 0 || (change == 1 && g_rand_int (self->rand) % SETBACK_ODDS == 0))
    return change;

  self->time[cell] = old_time;
  return 0;
}

/* Leaves explosions until last, so that the board stays the way it was planned. Returns the waste.
 */
static int
sum_up (const Plan *self, KexThought *thought)
{
  const guint pairs = kex_chain_count_pairs (self->board.width, self->board.height);
  int waste = 0, most_room = 0;

  thought->mate = 0;
  for (guint i = 0; i < self->n_cells; i++)
    {
      const KexMove cell = self->cells[i];
      const int lack = get_lack (self, cell);
      const int room = (int) self->n_neighbours[cell] - self->board.cells[cell].count;

      waste += MAX (-lack, 0);
      thought->mate += MAX (lack, 0);
      if (lack > 0 && room > most_room)
        {
          most_room = room;
          thought->move = cell;
        }
    }

  thought->score = -100 * waste;
  thought->chance = (double) pairs / (pairs + (guint) waste);
  return waste;
}

KexThought
kex_chain_solo_think (KexSearch *search)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (search->question->budget.seed);
  KexSearchThread thread = { .search = search };
  KexThought thought = { 0 };
  Plan plan = { .rand = rand };
  int waste, least;

  lay_out (&plan, kex_match_get_position (search->question->match));
  order_greedily (&plan);
  waste = least = sum_up (&plan, &thought);

  do
    {
      for (guint i = 0; i < TRIES_PER_DEPTH && least > 0 && !kex_search_visit (&thread); i++)
        {
          waste += try_change (&plan);
          if (waste < least)
            least = sum_up (&plan, &thought);
        }
      thought.depth++;
    }
  while (least > 0 && thought.mate > 1 && thought.depth < MAX_DEPTH
         && kex_search_may_deepen (&thread, thought.depth + 1));

  kex_search_report (&thread, &thought);
  return thought;
}
