#include "review/puzzles/kex-puzzle-attempt.h"

#include "review/puzzles/kex-puzzle-judge.h"

struct _KexPuzzleAttempt
{
  GObject parent_instance;

  const KexPuzzle *puzzle;
  KexAttemptState state;
  KexMatch *match;
  KexMatch *line; /* a whole win, which begins with the right moves so far */
  guint question; /* the length of the log at the question */
  guint reached;  /* and after the last right move and its reply */
  GCancellable *judging;
  gboolean hinted, shown, scored;
  KexScore score;
};

G_DEFINE_FINAL_TYPE (KexPuzzleAttempt, kex_puzzle_attempt, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_state (KexPuzzleAttempt *self, KexAttemptState state)
{
  self->state = state;
  if (!self->scored && state != KEX_ATTEMPT_OPEN && state != KEX_ATTEMPT_JUDGING)
    {
      self->scored = TRUE;
      self->score = KEX_SCORE_LOSS;
      if (state == KEX_ATTEMPT_SOLVED)
        self->score = self->hinted ? KEX_SCORE_DRAW : KEX_SCORE_WIN;
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
take_match (KexMatch **place, KexMatch *match)
{
  g_clear_pointer (place, kex_match_free);
  *place = match;
}

static void
go_to_question (KexPuzzleAttempt *self)
{
  g_autofree char *log = g_strjoin (" ", self->puzzle->log, self->puzzle->solution, NULL);

  take_match (&self->match, kex_puzzle_new_match (self->puzzle));
  take_match (&self->line, kex_match_new_from_log (&self->puzzle->setup, log, NULL));
  self->reached = self->question = kex_match_get_length (self->match);
}

KexPuzzleAttempt *
kex_puzzle_attempt_new (const KexPuzzle *puzzle)
{
  KexPuzzleAttempt *self;

  g_return_val_if_fail (puzzle != NULL, NULL);

  self = g_object_new (KEX_TYPE_PUZZLE_ATTEMPT, NULL);
  self->puzzle = puzzle;
  go_to_question (self);
  return self;
}

static const KexAction *
get_next_action (KexPuzzleAttempt *self)
{
  return kex_match_get_action (self->line, kex_match_get_length (self->match));
}

static void
accept_move (KexPuzzleAttempt *self)
{
  if (!kex_match_is_over (self->match))
    kex_match_append (self->match, get_next_action (self), NULL);
  self->reached = kex_match_get_length (self->match);
  set_state (self, kex_match_is_over (self->match) ? KEX_ATTEMPT_SOLVED : KEX_ATTEMPT_OPEN);
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer user_data)
{
  gboolean wins = FALSE;
  KexMatch *line = kex_puzzle_judge_finish (result, &wins, NULL);
  KexPuzzleAttempt *self = user_data; /* gone if the search was cancelled */

  if (line == NULL)
    return;

  g_clear_object (&self->judging);
  take_match (wins ? &self->line : &self->match, line);
  if (wins)
    accept_move (self);
  else
    set_state (self, KEX_ATTEMPT_REFUTED);
}

static gboolean
is_won (KexPuzzleAttempt *self)
{
  const KexResult result = kex_match_get_result (self->match);

  return result.outcome == KEX_OUTCOME_WIN && result.winner == kex_puzzle_attempt_get_seat (self);
}

void
kex_puzzle_attempt_play (KexPuzzleAttempt *self, const char *move)
{
  g_return_if_fail (KEX_IS_PUZZLE_ATTEMPT (self) && self->state == KEX_ATTEMPT_OPEN);

  if (!kex_match_play (self->match, move, NULL, NULL))
    g_return_if_reached ();

  if (is_won (self) || kex_match_count_shared (self->match, self->line) > self->reached)
    accept_move (self);
  else if (kex_match_is_over (self->match))
    set_state (self, KEX_ATTEMPT_REFUTED);
  else
    {
      self->judging = g_cancellable_new ();
      kex_puzzle_judge_async (self->match, kex_puzzle_attempt_count_moves_left (self) - 1,
                              self->judging, on_judged, self);
      set_state (self, KEX_ATTEMPT_JUDGING);
    }
}

KexMove
kex_puzzle_attempt_take_hint (KexPuzzleAttempt *self)
{
  g_return_val_if_fail (KEX_IS_PUZZLE_ATTEMPT (self) && self->state == KEX_ATTEMPT_OPEN, 0);

  self->hinted = TRUE;
  return get_next_action (self)->move;
}

static void
take_back (KexPuzzleAttempt *self)
{
  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
  if (self->state == KEX_ATTEMPT_SOLVED || self->state == KEX_ATTEMPT_SHOWN)
    go_to_question (self);
  else
    kex_match_truncate (self->match, self->reached);
}

void
kex_puzzle_attempt_retry (KexPuzzleAttempt *self)
{
  g_return_if_fail (KEX_IS_PUZZLE_ATTEMPT (self));

  take_back (self);
  set_state (self, KEX_ATTEMPT_OPEN);
}

void
kex_puzzle_attempt_show_solution (KexPuzzleAttempt *self)
{
  g_return_if_fail (KEX_IS_PUZZLE_ATTEMPT (self));

  self->shown = TRUE;
  if (self->state == KEX_ATTEMPT_SHOWING)
    kex_match_append (self->match, get_next_action (self), NULL);
  else
    take_back (self);
  set_state (self, kex_match_is_over (self->match) ? KEX_ATTEMPT_SHOWN : KEX_ATTEMPT_SHOWING);
}

const KexPuzzle *
kex_puzzle_attempt_get_puzzle (KexPuzzleAttempt *self)
{
  g_return_val_if_fail (KEX_IS_PUZZLE_ATTEMPT (self), NULL);

  return self->puzzle;
}

KexAttemptState
kex_puzzle_attempt_get_state (KexPuzzleAttempt *self)
{
  g_return_val_if_fail (KEX_IS_PUZZLE_ATTEMPT (self), KEX_ATTEMPT_OPEN);

  return self->state;
}

const KexMatch *
kex_puzzle_attempt_get_match (KexPuzzleAttempt *self)
{
  g_return_val_if_fail (KEX_IS_PUZZLE_ATTEMPT (self), NULL);

  return self->match;
}

guint
kex_puzzle_attempt_get_seat (KexPuzzleAttempt *self)
{
  g_return_val_if_fail (KEX_IS_PUZZLE_ATTEMPT (self), KEX_NO_SEAT);

  return kex_match_get_action (self->line, self->question)->seat;
}

guint
kex_puzzle_attempt_count_moves_left (KexPuzzleAttempt *self)
{
  g_return_val_if_fail (KEX_IS_PUZZLE_ATTEMPT (self), 0);

  return self->puzzle->moves - ((self->reached - self->question + 1) / 2);
}

gboolean
kex_puzzle_attempt_get_score (KexPuzzleAttempt *self, KexScore *score)
{
  g_return_val_if_fail (KEX_IS_PUZZLE_ATTEMPT (self) && score != NULL, FALSE);

  *score = self->score;
  return self->scored;
}

gboolean
kex_puzzle_attempt_was_shown (KexPuzzleAttempt *self)
{
  g_return_val_if_fail (KEX_IS_PUZZLE_ATTEMPT (self), FALSE);

  return self->shown;
}

static void
kex_puzzle_attempt_finalize (GObject *object)
{
  KexPuzzleAttempt *self = KEX_PUZZLE_ATTEMPT (object);

  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
  kex_match_free (self->match);
  kex_match_free (self->line);

  G_OBJECT_CLASS (kex_puzzle_attempt_parent_class)->finalize (object);
}

static void
kex_puzzle_attempt_class_init (KexPuzzleAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_puzzle_attempt_finalize;

  changed_signal = g_signal_new ("changed", KEX_TYPE_PUZZLE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
kex_puzzle_attempt_init (KexPuzzleAttempt *self)
{
}
