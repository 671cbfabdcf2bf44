#include "bots/kex-mate.h"

#include "bots/kex-bot.h"

#define N_KILLERS 3

/* Killer moves: what settled one position often settles its siblings, so it is tried first. */
typedef struct
{
  KexMove moves[N_KILLERS];
} Killers;

/* An AND/OR search: the attacker needs one move that wins, and the defender one that escapes. */
typedef struct
{
  const KexGame *game;
  KexWinFilter may_win_at_once;
  GCancellable *cancellable;
  guint attacker;
  Killers attacks[KEX_MAX_MATE + 1]; /* by the attacker's moves left */
  Killers defences[KEX_MAX_MATE + 1];
} Solver;

static guint count_moves_to_win (Solver *self, const KexPosition *position, guint limit);

static Solver
make_solver (const KexGame *game, guint attacker, GCancellable *cancellable)
{
  return (Solver){ game, kex_bot_get_win_filter (game), cancellable, attacker };
}

static guint
list_moves (const Solver *self, const KexPosition *position, const Killers *killers,
            KexMove moves[KEX_MAX_MOVES])
{
  const guint count = self->game->list_moves (position, moves);
  guint front = 0;

  for (guint k = 0; k < N_KILLERS; k++)
    for (guint i = front; i < count; i++)
      if (moves[i] == killers->moves[k])
        {
          moves[i] = moves[front];
          moves[front++] = killers->moves[k];
          break;
        }
  return count;
}

static void
add_killer (Killers *killers, KexMove move)
{
  guint at = 0;

  while (at < N_KILLERS - 1 && killers->moves[at] != move)
    at++;
  memmove (killers->moves + 1, killers->moves, at * sizeof move);
  killers->moves[0] = move;
}

/* Returns whether the match is over. */
static gboolean
play (const Solver *self, const KexPosition *position, KexMove move, KexPosition *after)
{
  *after = *position;
  self->game->apply (after, move, NULL);
  return self->game->turn (after) == KEX_NO_SEAT;
}

static gboolean
is_won (const Solver *self, const KexPosition *position)
{
  const KexResult result = self->game->result (position);

  return result.outcome == KEX_OUTCOME_WIN && result.winner == self->attacker;
}

/* How many moves the attacker needs after this reply; `limit` + 1 for more. */
static guint
rate_reply (Solver *self, const KexPosition *position, KexMove reply, guint limit)
{
  KexPosition after;
  guint needed;

  if (play (self, position, reply, &after))
    return is_won (self, &after) ? 0 : limit + 1;

  needed = count_moves_to_win (self, &after, limit);
  return needed > 0 ? needed : limit + 1;
}

static gboolean
wins_within (Solver *self, const KexPosition *position, KexMove move, guint limit)
{
  KexMove replies[KEX_MAX_MOVES];
  KexPosition after;
  guint count;

  if (play (self, position, move, &after))
    return is_won (self, &after);
  if (limit == 1 || g_cancellable_is_cancelled (self->cancellable))
    return FALSE;

  count = list_moves (self, &after, &self->defences[limit], replies);
  for (guint i = 0; i < count; i++)
    if (rate_reply (self, &after, replies[i], limit - 1) >= limit)
      {
        add_killer (&self->defences[limit], replies[i]);
        return FALSE;
      }
  return TRUE;
}

/* Deepens one move at a time, since most replies lose quickly. The winning move is left as the
 * first killer of its length. */
static guint
count_moves_to_win (Solver *self, const KexPosition *position, guint limit)
{
  const gboolean skip_first = self->may_win_at_once != NULL && !self->may_win_at_once (position);

  for (guint length = skip_first ? 2 : 1; length <= limit; length++)
    {
      KexMove moves[KEX_MAX_MOVES];
      const guint count = list_moves (self, position, &self->attacks[length], moves);

      for (guint i = 0; i < count; i++)
        if (wins_within (self, position, moves[i], length))
          {
            add_killer (&self->attacks[length], moves[i]);
            return length;
          }
    }
  return 0;
}

guint
kex_mate_find (const KexGame *game, const KexPosition *position, guint limit, KexMove *first,
               GCancellable *cancellable)
{
  Solver self;
  guint length;

  g_return_val_if_fail (game->turn (position) != KEX_NO_SEAT && limit <= KEX_MAX_MATE, 0);

  self = make_solver (game, game->turn (position), cancellable);
  length = count_moves_to_win (&self, position, limit);
  if (length > 0 && first != NULL)
    *first = self.attacks[length].moves[0];
  return length;
}

guint
kex_mate_list (const KexGame *game, const KexPosition *position, guint limit, KexMove *moves,
               guint room, GCancellable *cancellable)
{
  KexMove legal[KEX_MAX_MOVES];
  guint count, found = 0;
  Solver self;

  g_return_val_if_fail (game->turn (position) != KEX_NO_SEAT, 0);
  g_return_val_if_fail (limit >= 1 && limit <= KEX_MAX_MATE, 0);

  self = make_solver (game, game->turn (position), cancellable);
  count = game->list_moves (position, legal);
  for (guint i = 0; i < count && found < room; i++)
    if (wins_within (&self, position, legal[i], limit))
      moves[found++] = legal[i];
  return found;
}

guint
kex_mate_defend (const KexGame *game, const KexPosition *position, guint limit, KexMove *reply,
                 GCancellable *cancellable)
{
  KexMove replies[KEX_MAX_MOVES];
  guint count, longest = 0;
  Solver self;

  g_return_val_if_fail (game->turn (position) != KEX_NO_SEAT && limit <= KEX_MAX_MATE, 0);

  self = make_solver (game, game->turn (position) == 1 ? 2 : 1, cancellable);
  count = game->list_moves (position, replies);
  *reply = replies[0];
  for (guint i = 0; i < count && longest <= limit; i++)
    {
      const guint needed = rate_reply (&self, position, replies[i], limit);

      if (needed > longest)
        {
          longest = needed;
          *reply = replies[i];
        }
    }
  return longest;
}
