#include "server/kex-director.h"

#include "server/model/kex-result-news.h"
#include "server/model/kex-rounds.h"

#define NEVER G_MAXINT64
/* For the way to the boards, and the frames that they drop. */
#define MARGIN (500 * G_TIME_SPAN_MILLISECOND)
/* How long the final's last position stays before the podium. */
#define APPLAUSE (5 * G_TIME_SPAN_SECOND)
/* On a busy server, the winners would leave the chat no room. */
#define NEWS_BURST (KEX_MAX_ENTRANTS / 2)
#define NEWS_INTERVAL (5 * G_TIME_SPAN_SECOND)

/* A result that the boards have yet to show. */
typedef struct
{
  guint result;
  guint number; /* of its table */
  gint64 shown_at;
} Secret;

struct KexDirector
{
  KexModel *model;
  KexCommitHook commit;
  GArray *secrets;
  KexRate news_rate;
  gint64 round_shown_at;
  gint64 wakes_at;
  guint timer;
};

static void
keep_secret (KexDirector *self, const KexModelResult *result)
{
  const KexModel *model = self->model;
  const KexModelTable *table = result != NULL ? kex_model_find_table (model, result->table) : NULL;
  Secret secret;

  if (table == NULL)
    return;

  secret = (Secret){ result->id, table->lineup.number,
                     g_get_monotonic_time () + table->show_ms * G_TIME_SPAN_MILLISECOND + MARGIN };
  g_array_append_val (self->secrets, secret);
  if (result->tournament != 0)
    self->round_shown_at = MAX (self->round_shown_at, secret.shown_at);
}

static void
reveal (KexDirector *self, const Secret *secret)
{
  const KexModelResult *result = kex_results_find (self->model->results, secret->result);

  /* It may have been undone meanwhile. */
  if (result == NULL)
    return;

  if (result->tournament != 0)
    kex_changes_note (self->model->changes, KEX_CHANGE_TOURNAMENT, 0);
  if (kex_rate_allows (&self->news_rate, NEWS_BURST, NEWS_INTERVAL))
    {
      kex_rate_charge (&self->news_rate, NEWS_INTERVAL);
      kex_result_news_tell_winner (self->model, result, secret->number);
    }
}

static gint64
find_next_step (const KexDirector *self)
{
  const KexModelTournament *tournament = &self->model->tournament;

  if (self->model->stalled || !kex_model_tournament_is_running (tournament))
    return NEVER;
  if (tournament->stage == KEX_STAGE_BREAK)
    return tournament->begins_at != 0 ? tournament->begins_at : NEVER;
  if (!kex_rounds_is_played_out (self->model))
    return kex_rounds_has_absentees (self->model) ? 0 : NEVER;
  return self->round_shown_at
         + (kex_model_tournament_is_at_final (tournament) && !tournament->ending ? APPLAUSE : 0);
}

static void
step (KexModel *model)
{
  if (model->tournament.stage == KEX_STAGE_BREAK)
    kex_rounds_begin (model);
  else if (kex_rounds_is_played_out (model))
    kex_rounds_advance (model);
  else
    kex_rounds_replace_absentees (model);
}

/* A break runs only while the round could begin, and then starts over. */
static void
time_break (KexModel *model)
{
  KexModelTournament *tournament = &model->tournament;
  const gboolean ready = !model->stalled && kex_rounds_can_begin (model);

  if (ready == (tournament->begins_at != 0))
    return;

  tournament->begins_at =
      ready ? g_get_monotonic_time () + KEX_BREAK_SECONDS * G_TIME_SPAN_SECOND : 0;
  kex_changes_note (model->changes, KEX_CHANGE_TOURNAMENT, 0);
}

static void
on_wake (gpointer user_data)
{
  KexDirector *self = user_data;
  const gint64 now = g_get_monotonic_time ();

  self->timer = 0;
  self->wakes_at = NEVER;
  for (guint i = 0; i < self->secrets->len;)
    if (g_array_index (self->secrets, Secret, i).shown_at <= now)
      {
        reveal (self, &g_array_index (self->secrets, Secret, i));
        g_array_remove_index (self->secrets, i);
      }
    else
      i++;
  if (find_next_step (self) <= now)
    step (self->model);
  kex_commit_hook_call (self->commit);
}

static void
set_alarm (KexDirector *self)
{
  gint64 moment = find_next_step (self);
  GTimeSpan left;

  for (guint i = 0; i < self->secrets->len; i++)
    moment = MIN (moment, g_array_index (self->secrets, Secret, i).shown_at);
  if (moment == self->wakes_at)
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->wakes_at = moment;
  left = moment - g_get_monotonic_time ();
  if (moment != NEVER)
    self->timer = g_timeout_add_once (left > 0 ? (guint) ((left + 999) / 1000) : 0, on_wake, self);
}

void
kex_director_follow_changes (KexDirector *self)
{
  KexModel *model = self->model;
  gboolean people_changed = FALSE;
  const KexChange *change;

  for (guint i = 0; (change = kex_changes_get (model->changes, i)) != NULL; i++)
    if (change->kind == KEX_CHANGE_RESULT)
      keep_secret (self, kex_results_find (model->results, change->id));
    else
      people_changed |= change->kind == KEX_CHANGE_PLAYER || change->kind == KEX_CHANGE_PLAYER_GONE;

  if (people_changed && kex_model_tournament_is_running (&model->tournament))
    kex_rounds_enter_newcomers (model);
  if (model->tournament.stage == KEX_STAGE_BREAK)
    {
      time_break (model);
      /* Who would be in the final depends on who is here. */
      if (people_changed && kex_model_tournament_is_at_final (&model->tournament))
        kex_changes_note (model->changes, KEX_CHANGE_TOURNAMENT, 0);
    }
  set_alarm (self);
}

KexDirector *
kex_director_new (KexModel *model, KexCommitHook commit)
{
  KexDirector *self = g_new (KexDirector, 1);

  *self = (KexDirector){ .model = model, .commit = commit, .wakes_at = NEVER };
  self->secrets = g_array_new (FALSE, FALSE, sizeof (Secret));
  return self;
}

void
kex_director_free (KexDirector *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_array_unref (self->secrets);
  g_free (self);
}
