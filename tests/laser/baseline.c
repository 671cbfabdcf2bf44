/* The yardstick for the Laser Battle bot, as a UGI program: iterative alpha-beta that counts
 * material and nothing else. It shares the bot's fast rules, so only the thinking differs. */

#include "app/engine/kex-ugi.h"
#include "bots/kex-search.h"
#include "games/laser/kex-laser-grid.h"

#define WIN 10000
#define MAX_DEPTH 32

typedef struct
{
  KexSearchThread *thread;
  KexMove moves[KEX_MAX_MOVES];
  guint count;
  KexThought thought;
} Baseline;

/* Every piece that can be hit is worth the same, and a reinforced shield is two. */
static int
count_material (const KexLaserGrid *board, guint side)
{
  int total = (int) kex_laser_bits_count (board->pieces[side]);

  for (KexLaserBits left = board->pieces[side] & ~board->mirrors; left != 0; left &= left - 1)
    total += kex_laser_cell_type (board->cells[kex_laser_bits_first (left)])
             == KEX_LASER_CELL_REINFORCED;
  return 100 * total;
}

static int search (Baseline *self, const KexLaserGrid *board, int lead, int depth, int alpha,
                   int beta);

static int
score_move (Baseline *self, const KexLaserGrid *board, KexMove move, int lead, int depth, int alpha,
            int beta)
{
  KexLaserGrid next = *board;

  kex_laser_grid_play (&next, move);
  if (kex_search_visit (self->thread))
    return 0;
  if (!kex_laser_grid_has_bases (&next))
    return next.bases[board->side] != 0 ? WIN + depth : -WIN - depth;
  if (next.quiet_moves == 0)
    lead = count_material (&next, board->side) - count_material (&next, next.side);
  return depth == 1 ? lead : -search (self, &next, -lead, depth - 1, -beta, -alpha);
}

static int
search (Baseline *self, const KexLaserGrid *board, int lead, int depth, int alpha, int beta)
{
  KexMove moves[KEX_MAX_MOVES];
  const guint count = kex_laser_grid_list_moves (board, moves);

  for (guint i = 0; i < count && alpha < beta && !self->thread->stopped; i++)
    {
      const int score = score_move (self, board, moves[i], lead, depth, alpha, beta);

      alpha = MAX (alpha, score);
    }
  return count > 0 ? alpha : 0;
}

static void
deepen (KexSearchThread *thread, gpointer user_data)
{
  const KexLaserGrid *board =
      kex_laser_get_board (kex_match_get_position (thread->search->question->match));
  const int lead = count_material (board, board->side) - count_material (board, !board->side);
  Baseline *self = user_data;

  self->thread = thread;
  for (guint depth = 1; depth <= MAX_DEPTH && ABS (self->thought.score) < WIN
                        && kex_search_may_deepen (thread, depth);
       depth++)
    {
      int best = -2 * WIN;

      for (guint i = 0; i < self->count; i++)
        {
          const KexMove move = self->moves[i];
          const int score = score_move (self, board, move, lead, (int) depth, best, 2 * WIN);

          if (thread->stopped)
            return;
          if (score > best)
            {
              best = score;
              self->moves[i] = self->moves[0];
              self->moves[0] = move;
            }
        }
      self->thought = (KexThought){ self->moves[0], best, .depth = depth };
      kex_search_report (thread, &self->thought);
    }
}

static KexThought
think (const KexQuestion *question)
{
  g_autoptr (GRand) rand =
      g_rand_new_with_seed (question->budget.seed + kex_match_get_length (question->match));
  Baseline self = { 0 };
  KexSearch control;

  g_assert (kex_match_get_game (question->match) == &kex_laser_game);
  g_assert (question->budget.threads == 1);

  /* Shuffled, so that among equal moves it does not always take the same. */
  self.count = kex_laser_game.list_moves (kex_match_get_position (question->match), self.moves);
  for (guint i = 1; i < self.count; i++)
    {
      const int j = g_rand_int_range (rand, 0, (int) i + 1);
      const KexMove move = self.moves[i];

      self.moves[i] = self.moves[j];
      self.moves[j] = move;
    }

  kex_search_init (&control, question, &(KexBounds){ .depth = 3 });
  kex_search_run (&control, deepen, &self);
  self.thought.move = self.moves[0];
  return self.thought;
}

int
main (void)
{
  kex_ugi_serve ("baseline", think);
  return 0;
}
