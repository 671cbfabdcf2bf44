#include "review/kex-review-analysis.h"

#include "bots/kex-bot.h"

/* A quick look at every position finds the suspects; a longer one at the worst of them then plays
 * the move made and the better one on equal terms. Budgets are nodes, not time, so that a busy
 * computer gives the same verdict. */
#define SURVEY_NODES 12000000
#define MIN_NODES 2000
#define MAX_NODES 100000
#define CHECK_NODES 400000
/* A duel's node, in either game, takes about as long as so many of a crowd's. */
#define DUEL_NODE_COST 6
#define MAX_SUSPECTS 12
#define SURVEY_STEPS (KEX_ANALYSIS_STEPS / 2)

/* The share of an even chance that a move must lose. */
#define TURNING_LOSS 0.3
#define SUSPECT_LOSS 0.15
#define MIN_LOSS 0.04

typedef struct
{
  const KexMatch *match;
  int *progress;
  GCancellable *cancellable;
} Analysis;

static gboolean
is_in (const KexMatch *match, guint seat)
{
  return kex_match_get_game (match)->seat_status (kex_match_get_position (match), seat)
         == KEX_SEAT_IN;
}

static guint
count_seats_in (const KexMatch *match)
{
  guint count = 0;

  for (guint seat = 1; seat <= kex_match_get_setup (match)->seats; seat++)
    count += is_in (match, seat);
  return count;
}

static KexThought
think (const Analysis *self, const KexMatch *match, guint64 nodes)
{
  const guint64 share = count_seats_in (match) == 2 ? nodes / DUEL_NODE_COST : nodes;
  const KexQuestion question = {
    .match = match,
    .budget = { .level = KEX_LEVEL_EXTREME, .seed = 1, .nodes = share, .threads = 1 },
    .cancellable = self->cancellable,
  };

  return kex_bot_think (&question);
}

/* Whether the seat's fate is sealed, and if so how. */
static gboolean
get_final_chance (const KexMatch *match, guint seat, double *chance)
{
  const KexResult result = kex_match_get_result (match);

  *chance = result.outcome == KEX_OUTCOME_DRAW ? 0.5 : result.winner == seat;
  return result.outcome != KEX_OUTCOME_NONE || !is_in (match, seat);
}

static double
get_loss (const KexTurningPoint *point)
{
  return point->chance_if_better - point->chance_as_played;
}

static gboolean
loses (const KexTurningPoint *point, double share, guint seats_in)
{
  return get_loss (point) >= MAX (share / seats_in, MIN_LOSS);
}

/* A bot only speaks for the seat to move. With two left, that says all about the other; with more,
 * a move's worth shows when its seat is next to move. */
static void
settle (KexTurningPoint *pending, GArray *suspects, const KexMatch *match,
        const KexThought *thought)
{
  const guint seats_in = MAX (count_seats_in (match), 2);

  for (guint seat = 1; seat <= kex_match_get_setup (match)->seats; seat++)
    {
      KexTurningPoint *point = &pending[seat - 1];

      if (point->number == 0)
        continue;
      if (!get_final_chance (match, seat, &point->chance_as_played))
        {
          if (seat != kex_match_get_turn (match) && seats_in > 2)
            continue;
          point->chance_as_played =
              seat == kex_match_get_turn (match) ? thought->chance : 1 - thought->chance;
        }
      if (loses (point, SUSPECT_LOSS, seats_in))
        g_array_append_val (suspects, *point);
      point->number = 0;
    }
}

/* Among more than two, a seat keeps the estimate of its last turn, and `row` scales all to 1. */
static void
note_chances (double *estimates, double *row, const KexMatch *match, const KexThought *thought)
{
  const guint seats = kex_match_get_setup (match)->seats;
  const guint seats_in = count_seats_in (match);
  double total = 0;

  for (guint i = 0; i < seats; i++)
    {
      double final;

      if (get_final_chance (match, i + 1, &final))
        estimates[i] = final;
      else if (i + 1 == kex_match_get_turn (match))
        estimates[i] = thought->chance;
      else if (seats_in == 2)
        estimates[i] = 1 - thought->chance;
      else if (kex_match_get_length (match) == 0)
        estimates[i] = 1.0 / seats;
      total += estimates[i];
    }
  for (guint i = 0; i < seats; i++)
    row[i] = total > 0 ? estimates[i] / total : (double) is_in (match, i + 1) / seats_in;
}

static GArray *
survey (const Analysis *self, double *chances)
{
  const guint length = kex_match_get_length (self->match);
  const guint64 nodes = CLAMP (SURVEY_NODES / (length + 1), MIN_NODES, MAX_NODES);
  g_autoptr (KexMatch) match = kex_match_new (kex_match_get_setup (self->match));
  GArray *suspects = g_array_new (FALSE, FALSE, sizeof (KexTurningPoint));
  KexTurningPoint pending[KEX_MAX_SEATS] = { 0 };
  double estimates[KEX_MAX_SEATS] = { 0 };

  for (guint i = 0; !g_cancellable_is_cancelled (self->cancellable); i++)
    {
      const KexThought thought =
          kex_match_is_over (match) ? (KexThought){ 0 } : think (self, match, nodes);
      const KexAction *action;

      note_chances (estimates, &chances[(gsize) i * kex_match_get_setup (match)->seats], match,
                    &thought);
      settle (pending, suspects, match, &thought);
      if (i == length)
        break;

      action = kex_match_get_action (self->match, i);
      if (action->kind == KEX_ACTION_MOVE && action->move != thought.move)
        pending[action->seat - 1] = (KexTurningPoint){ i + 1, thought.move, thought.chance };
      else if (action->kind == KEX_ACTION_RESIGN)
        pending[action->seat - 1].number = 0;
      kex_match_append (match, action, NULL);
      g_atomic_int_set (self->progress, (int) (SURVEY_STEPS * (i + 1) / length));
    }
  return suspects;
}

/* The mover's chance after `move`, if the others answer well. */
static double
weigh (const Analysis *self, const KexMatch *before, KexMove move)
{
  const guint seat = kex_match_get_turn (before);
  g_autoptr (KexMatch) match = kex_match_copy (before);
  double chance;

  kex_match_append_move (match, move, NULL);
  while (!get_final_chance (match, seat, &chance)
         && !g_cancellable_is_cancelled (self->cancellable))
    {
      const guint seats_in = count_seats_in (match);

      if (kex_match_get_turn (match) == seat)
        return think (self, match, CHECK_NODES).chance;
      if (seats_in <= 2)
        return 1 - think (self, match, CHECK_NODES).chance;
      kex_match_append_move (match, think (self, match, CHECK_NODES / seats_in).move, NULL);
    }
  return chance;
}

static gboolean
confirm (const Analysis *self, KexTurningPoint *point)
{
  const KexMove played = kex_match_get_action (self->match, point->number - 1)->move;
  g_autoptr (KexMatch) before = kex_match_copy (self->match);

  kex_match_truncate (before, point->number - 1);
  point->chance_if_better = weigh (self, before, point->better);
  point->chance_as_played = weigh (self, before, played);
  return loses (point, TURNING_LOSS, count_seats_in (before));
}

static int
compare_worst_first (gconstpointer a, gconstpointer b)
{
  return (get_loss (a) < get_loss (b)) - (get_loss (a) > get_loss (b));
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (int) ((const KexTurningPoint *) a)->number - (int) ((const KexTurningPoint *) b)->number;
}

GArray *
kex_analysis_run (const KexMatch *match, double *chances, int *progress, GCancellable *cancellable)
{
  const Analysis self = { match, progress, cancellable };
  g_autoptr (GArray) suspects = survey (&self, chances);
  const guint count = MIN (suspects->len, MAX_SUSPECTS);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (KexTurningPoint));

  g_array_sort (suspects, compare_worst_first);
  for (guint i = 0; i < count && !g_cancellable_is_cancelled (cancellable); i++)
    {
      KexTurningPoint *point = &g_array_index (suspects, KexTurningPoint, i);

      if (confirm (&self, point))
        g_array_append_val (points, *point);
      g_atomic_int_set (
          progress, (int) (SURVEY_STEPS + (KEX_ANALYSIS_STEPS - SURVEY_STEPS) * (i + 1) / count));
    }
  g_array_sort (points, compare_numbers);
  return points;
}

KexVerdict
kex_analysis_judge (const KexMatch *before, const KexTurningPoint *point, KexMove move,
                    GCancellable *cancellable)
{
  g_return_val_if_fail (before != NULL && point != NULL, (KexVerdict){ 0 });

  const Analysis self = { before, NULL, cancellable };
  g_autoptr (KexMatch) after = kex_match_copy (before);
  KexTurningPoint tried = *point;
  KexVerdict verdict = { TRUE, point->chance_if_better };

  if (move == point->better)
    return verdict;

  verdict.chance = tried.chance_as_played = weigh (&self, before, move);
  verdict.is_good = !loses (&tried, SUSPECT_LOSS, count_seats_in (before));
  kex_match_append_move (after, move, NULL);
  if (!verdict.is_good && !kex_match_is_over (after))
    verdict.reply = think (&self, after, MAX_NODES).move;
  return verdict;
}
