#include "server/kex-referee.h"

#include "bots/kex-bot.h"
#include "server/kex-proceedings.h"
#include "server/kex-relay.h"
#include "server/kex-roster.h"

/* The least time that a round of bots takes: an instant reply is hard to follow. */
#define ROUND_MS 700
#define COVER_LEVEL KEX_LEVEL_MEDIUM

typedef enum
{
  DUTY_NONE,
  DUTY_BOT,
  DUTY_CLOCK,
} Duty;

struct KexReferee
{
  KexHostTable *table;
  Duty duty;
  guint revision; /* that the duty is for */
  gint64 held_until;
  gint64 deadline;
  guint timer;
  GCancellable *thinking;
  KexMove answer;
};

static guint
ms_until (gint64 moment)
{
  const gint64 left = moment - g_get_monotonic_time ();

  return left > 0 ? (guint) ((left + 999) / 1000) : 0;
}

static const KexHostSeat *
get_seat_to_move (const KexHostTable *table)
{
  return kex_host_table_get_seat (table, kex_match_get_turn (table->match));
}

static void
stand_down (KexReferee *self)
{
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
play_answer (gpointer user_data)
{
  KexReferee *self = user_data;
  KexHostTable *table = self->table;
  const KexAction action = { KEX_ACTION_MOVE, kex_match_get_turn (table->match), self->answer };

  self->timer = 0;
  kex_proceedings_act (table, &action);
  kex_server_commit (table->server);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer user_data)
{
  KexReferee *self = user_data;
  KexThought thought;

  /* Any change to the match cancels the question, so a stale answer ends here. */
  if (!kex_bot_think_finish (result, &thought, NULL))
    return;

  self->answer = thought.move;
  self->timer = g_timeout_add_once (ms_until (self->held_until), play_answer, self);
}

static void
ask_bot (KexReferee *self)
{
  const KexHostTable *table = self->table;
  const KexHostSeat *seat = get_seat_to_move (table);
  const KexBudget budget = {
    .level = seat->occupant == KEX_OCCUPANT_BOT ? seat->level : COVER_LEVEL,
    .seed = g_rand_int (table->server->rand),
    .threads = table->server->dedicated ? 1 : 0,
  };

  self->thinking = g_cancellable_new ();
  kex_bot_think_async (table->match, &budget, table->opener->computer->key, self->thinking,
                       on_thought, self);
}

static void
on_time_up (gpointer user_data)
{
  KexReferee *self = user_data;

  self->timer = 0;
  kex_relay_table_event (self->table, get_seat_to_move (self->table), "timed-out");
  ask_bot (self);
  kex_server_commit (self->table->server);
}

static Duty
find_duty (const KexHostTable *table)
{
  const KexHostSeat *seat;

  if (table->server->stalled || kex_host_table_get_phase (table) != KEX_HOST_PHASE_PLAYING)
    return DUTY_NONE;
  if (kex_host_table_is_deserted (table))
    return DUTY_NONE;

  seat = get_seat_to_move (table);
  if (seat->occupant == KEX_OCCUPANT_BOT || seat->covered)
    return DUTY_BOT;
  if (table->seats->len <= 2 && seat->player->computer->guest == NULL)
    return DUTY_NONE;
  return table->turn_seconds > 0 ? DUTY_CLOCK : DUTY_NONE;
}

void
kex_referee_update (KexReferee *self)
{
  const Duty duty = find_duty (self->table);

  if (duty == self->duty && self->revision == self->table->revision)
    return;

  stand_down (self);
  self->duty = duty;
  self->revision = self->table->revision;

  if (duty == DUTY_BOT)
    ask_bot (self);
  else if (duty == DUTY_CLOCK)
    {
      const gint64 now = g_get_monotonic_time ();

      self->deadline = MAX (now, self->held_until) + self->table->turn_seconds * G_TIME_SPAN_SECOND;
      self->timer = g_timeout_add_once (ms_until (self->deadline), on_time_up, self);
    }
}

void
kex_referee_hold (KexReferee *self, guint show_ms)
{
  const guint pause_ms =
      CLAMP (show_ms, ROUND_MS / MAX (self->table->seats->len, 2), KEX_MAX_SHOW_MS);

  self->held_until = g_get_monotonic_time () + pause_ms * G_TIME_SPAN_MILLISECOND;
}

void
kex_referee_describe_clock (const KexReferee *self, JsonObject *message)
{
  if (self->duty == DUTY_CLOCK)
    json_object_set_int_member (message, "clock_ms", ms_until (self->deadline));
}

KexReferee *
kex_referee_new (KexHostTable *table)
{
  KexReferee *self = g_new0 (KexReferee, 1);

  self->table = table;
  return self;
}

void
kex_referee_free (KexReferee *self)
{
  stand_down (self);
  g_free (self);
}
