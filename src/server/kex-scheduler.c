#include "server/kex-scheduler.h"

#include "bots/kex-bot.h"
#include "server/model/kex-table-match.h"
#include "server/model/kex-table-teams.h"

/* The least time that a round of bots takes: an instant reply is hard to follow. */
#define ROUND_MS 700
#define SKIP_LEVEL KEX_LEVEL_3
/* Who lets the timer run out this often in a row has walked away from a tournament. */
#define MAX_TIMEOUTS 2

struct KexScheduler
{
  KexModel *model;
  KexCommitHook commit;
  GHashTable *turns; /* by table id */
};

typedef enum
{
  DUTY_NONE,
  DUTY_BOT,
  DUTY_CLOCK,
  DUTY_COUNT, /* the last who had not voted has gone */
} Duty;

/* The turn that is under way at one table. */
typedef struct
{
  KexScheduler *scheduler;
  KexModelTable *table;
  Duty duty;
  guint revision;      /* that the duty is for */
  gint64 held_until;   /* when the boards have shown the last action */
  guint seat;          /* to move */
  GTimeSpan time_left; /* when the clock last stopped */
  gint64 deadline;     /* 0 while it is stopped */
  gboolean timed_out;
  guint timer;
  GCancellable *thinking;
  KexMove answer;
} Turn;

static guint
ms_until (gint64 moment)
{
  const gint64 left = moment - g_get_monotonic_time ();

  return left > 0 ? (guint) ((left + 999) / 1000) : 0;
}

static KexModelSeat *
get_seat_to_move (const KexModelTable *table)
{
  return kex_model_table_get_seat (table, kex_match_get_turn (table->match));
}

/* The member whose turn it is stands for a team that takes turns. */
static KexModelSeat *
get_mover (const KexModelTable *table)
{
  KexModelSeat *seat = get_seat_to_move (table);
  KexModelSeat *member = seat->team != NULL && seat->team->mode == KEX_TEAM_TURNS
                             ? kex_model_team_get_mover (seat->team)
                             : NULL;

  return member != NULL ? member : seat;
}

static void
stand_down (Turn *turn)
{
  g_cancellable_cancel (turn->thinking);
  g_clear_object (&turn->thinking);
  g_clear_handle_id (&turn->timer, g_source_remove);
}

static void
turn_free (Turn *turn)
{
  stand_down (turn);
  g_free (turn);
}

static void
play_answer (gpointer user_data)
{
  Turn *turn = user_data;
  const KexAction action = { KEX_ACTION_MOVE, kex_match_get_turn (turn->table->match),
                             turn->answer };

  turn->timer = 0;
  kex_model_table_act (turn->table, &action);
  kex_commit_hook_call (turn->scheduler->commit);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Turn *turn = user_data;
  KexThought thought;

  /* Any change to the match cancels the question, so a stale answer ends here. */
  if (!kex_bot_think_finish (result, &thought, NULL))
    return;

  turn->answer = thought.move;
  turn->timer = g_timeout_add_once (ms_until (turn->held_until), play_answer, turn);
}

static void
ask_bot (Turn *turn)
{
  const KexModel *model = turn->scheduler->model;
  const KexModelSeat *seat = get_mover (turn->table);
  const KexBudget budget = {
    .level = turn->table->skipping ? SKIP_LEVEL
             : seat->holder == KEX_HOLDER_BOT
                 ? seat->level
                 : kex_ladder_get_default (kex_match_get_game (turn->table->match)->ladder),
    .seed = g_rand_int (model->rand),
    .threads = model->dedicated ? 1 : 0,
  };

  turn->thinking = g_cancellable_new ();
  kex_bot_think_async (turn->table->match, &budget, turn->table->opener->computer->key,
                       turn->thinking, on_thought, turn);
}

static void
play_vote (gpointer user_data)
{
  Turn *turn = user_data;

  turn->timer = 0;
  kex_model_table_play_vote (turn->table);
  kex_commit_hook_call (turn->scheduler->commit);
}

static void
on_time_up (gpointer user_data)
{
  Turn *turn = user_data;
  KexModelSeat *seat = get_mover (turn->table);
  KexModelTeam *voting = kex_model_table_get_voting_team (turn->table);

  if (voting != NULL && voting->votes->len > 0)
    {
      play_vote (turn);
      return;
    }
  if (voting != NULL)
    voting->closed = TRUE;
  turn->timer = 0;
  turn->timed_out = TRUE;
  turn->duty = DUTY_BOT;
  kex_model_table_announce (turn->table, seat, "timed-out");
  if (turn->table->tournament != 0 && ++seat->timeouts >= MAX_TIMEOUTS)
    kex_model_table_set_covered (turn->table, seat, TRUE);
  ask_bot (turn);
  kex_commit_hook_call (turn->scheduler->commit);
}

/* For a team that votes, or that has nobody present. */
static Duty
find_team_duty (const KexModelTable *table, const KexModelTeam *team)
{
  const gboolean votes = team->mode == KEX_TEAM_VOTE;

  if (kex_model_team_has_voted (team))
    return DUTY_COUNT;
  /* An empty team that votes may yet fill in time. */
  if (!kex_model_team_expects_anyone (team) && !(votes && team->members->len == 0))
    return DUTY_BOT;
  return table->turn_seconds > 0 && (votes || table->seats->len > 2) ? DUTY_CLOCK : DUTY_NONE;
}

static Duty
find_duty (const Turn *turn)
{
  const KexModel *model = turn->scheduler->model;
  const KexModelTable *table = turn->table;
  const gboolean patient = table->tournament == 0; /* else other tables wait for this one */
  const KexModelSeat *seat;

  if (model->stalled || table->lineup.paused
      || kex_model_table_get_phase (table) != KEX_PHASE_PLAYING
      || (patient && kex_model_table_is_deserted (table)))
    return DUTY_NONE;

  seat = get_mover (table);
  if (seat->holder == KEX_HOLDER_BOT || seat->covered || turn->timed_out)
    return DUTY_BOT;
  if (seat->team != NULL)
    return find_team_duty (table, seat->team);
  if (patient && table->seats->len <= 2 && seat->player->computer->presence != KEX_PRESENCE_HERE)
    return DUTY_NONE;
  return table->turn_seconds > 0 ? DUTY_CLOCK : DUTY_NONE;
}

/* Someone else's resignation changes the match, but it is still the same turn. */
static gboolean
is_same_turn (const Turn *turn)
{
  const KexMatch *match = turn->table->match;

  return kex_changes_has (turn->table->changes, KEX_CHANGE_ACTION, turn->table->id)
         && kex_match_get_action (match, kex_match_get_length (match) - 1)->kind
                == KEX_ACTION_RESIGN
         && kex_match_get_turn (match) == turn->seat;
}

static void
begin (Turn *turn)
{
  const KexModelTable *table = turn->table;
  const guint pause_ms =
      table->skipping
          ? 0
          : CLAMP (table->show_ms, ROUND_MS / MAX (table->seats->len, 2), KEX_MAX_SHOW_MS);

  turn->seat = kex_match_get_turn (table->match);
  turn->held_until = g_get_monotonic_time () + pause_ms * G_TIME_SPAN_MILLISECOND;
  turn->time_left = table->turn_seconds * G_TIME_SPAN_SECOND;
  turn->deadline = 0;
  turn->timed_out = FALSE;
}

/* A turn has its time once: the clock runs on under a cover, and a pause gives nothing back. */
static void
run_clock (Turn *turn, gboolean running)
{
  const gint64 from = MAX (g_get_monotonic_time (), turn->held_until);

  if (running && turn->deadline == 0)
    turn->deadline = from + turn->time_left;
  else if (!running && turn->deadline != 0)
    {
      turn->time_left = MAX (turn->deadline - from, 0);
      turn->deadline = 0;
    }
}

static void
update (Turn *turn)
{
  const gboolean revised = turn->revision != turn->table->revision;
  Duty duty;

  if (revised && !is_same_turn (turn))
    begin (turn);
  duty = find_duty (turn);
  if (!revised && duty == turn->duty)
    return;

  stand_down (turn);
  turn->duty = duty;
  turn->revision = turn->table->revision;
  run_clock (turn, duty != DUTY_NONE);

  if (duty == DUTY_BOT)
    ask_bot (turn);
  else if (duty == DUTY_COUNT)
    turn->timer = g_timeout_add_once (0, play_vote, turn);
  else if (duty == DUTY_CLOCK)
    turn->timer = g_timeout_add_once (ms_until (turn->deadline), on_time_up, turn);
}

static void
follow_table (KexScheduler *self, guint id)
{
  KexModelTable *table = kex_model_find_table (self->model, id);
  Turn *turn = g_hash_table_lookup (self->turns, GUINT_TO_POINTER (id));

  if (table == NULL)
    {
      g_hash_table_remove (self->turns, GUINT_TO_POINTER (id));
      return;
    }
  if (turn == NULL)
    {
      turn = g_new (Turn, 1);
      *turn = (Turn){ .scheduler = self, .table = table, .revision = G_MAXUINT };
      g_hash_table_insert (self->turns, GUINT_TO_POINTER (id), turn);
    }
  update (turn);
}

void
kex_scheduler_follow_changes (KexScheduler *self)
{
  const KexChange *change;

  for (guint i = 0; (change = kex_changes_get (self->model->changes, i)) != NULL; i++)
    if (change->kind == KEX_CHANGE_ACTION || change->kind == KEX_CHANGE_TABLE
        || change->kind == KEX_CHANGE_TABLE_GONE)
      follow_table (self, change->id);
}

void
kex_scheduler_describe_clock (const KexScheduler *self, const KexModelTable *table,
                              JsonObject *message)
{
  const Turn *turn = g_hash_table_lookup (self->turns, GUINT_TO_POINTER (table->id));

  if (turn != NULL && turn->duty == DUTY_CLOCK)
    json_object_set_int_member (message, "clock_ms", ms_until (turn->deadline));
}

KexScheduler *
kex_scheduler_new (KexModel *model, KexCommitHook commit)
{
  KexScheduler *self = g_new (KexScheduler, 1);

  *self = (KexScheduler){ .model = model, .commit = commit };
  self->turns = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) turn_free);
  return self;
}

void
kex_scheduler_free (KexScheduler *self)
{
  g_hash_table_unref (self->turns);
  g_free (self);
}
