#include "review/puzzles/kex-puzzle-judge.h"

#include "bots/kex-bot.h"
#include "bots/kex-mate.h"

typedef struct
{
  KexMatch *match;
  guint attacker;
  guint moves_left;
} Question;

static void
free_question (gpointer data)
{
  Question *self = data;

  kex_match_free (self->match);
  g_free (self);
}

static gboolean
is_won (const Question *self, const KexMatch *match)
{
  const KexResult result = kex_match_get_result (match);

  return result.outcome == KEX_OUTCOME_WIN && result.winner == self->attacker;
}

/* The solver would take the first reply that escapes, however narrowly. A bot's is a better lesson,
 * and most wrong moves are settled by it alone. */
static KexMatch *
try_natural_reply (const Question *self, GCancellable *cancellable)
{
  const KexQuestion question = { self->match, { KEX_LEVEL_8, .threads = 1 }, cancellable };
  g_autoptr (KexMatch) line = kex_match_copy (self->match);

  kex_match_append_move (line, kex_bot_think (&question).move, NULL);
  if (kex_match_is_over (line)
          ? is_won (self, line)
          : kex_mate_find (kex_match_get_game (line), kex_match_get_position (line),
                           self->moves_left, NULL, cancellable)
                > 0)
    return NULL;
  return g_steal_pointer (&line);
}

static KexMatch *
play_out (const Question *self, GCancellable *cancellable)
{
  const KexGame *game = kex_match_get_game (self->match);
  KexMatch *line = kex_match_copy (self->match);

  for (guint left = self->moves_left; !kex_match_is_over (line); left--)
    {
      KexMove move;
      const guint needed =
          kex_mate_defend (game, kex_match_get_position (line), left, &move, cancellable);

      kex_match_append_move (line, move, NULL);
      if (needed > left || kex_match_is_over (line)
          || kex_mate_find (game, kex_match_get_position (line), left, &move, cancellable) == 0)
        break;
      kex_match_append_move (line, move, NULL);
    }
  return line;
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer question, GCancellable *cancellable)
{
  KexMatch *line = try_natural_reply (question, cancellable);

  g_task_return_pointer (task, line != NULL ? line : play_out (question, cancellable),
                         (GDestroyNotify) kex_match_free);
}

void
kex_puzzle_judge_async (const KexMatch *match, guint moves_left, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (match != NULL && !kex_match_is_over (match) && moves_left <= KEX_MAX_MATE);

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const Question question = { kex_match_copy (match), kex_match_get_turn (match) == 1 ? 2 : 1,
                              moves_left };

  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), free_question);
  g_task_run_in_thread (task, judge_in_thread);
}

KexMatch *
kex_puzzle_judge_finish (GAsyncResult *result, gboolean *wins, GError **error)
{
  KexMatch *line;

  g_return_val_if_fail (g_task_is_valid (result, NULL) && wins != NULL, NULL);

  line = g_task_propagate_pointer (G_TASK (result), error);
  *wins = line != NULL && is_won (g_task_get_task_data (G_TASK (result)), line);
  return line;
}
