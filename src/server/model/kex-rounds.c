#include "server/model/kex-rounds.h"

#include "server/model/kex-presence.h"
#include "server/model/kex-ranking.h"
#include "server/model/kex-result-news.h"
#include "server/model/kex-table-match.h"

static void
touch (KexModel *model)
{
  kex_changes_note (model->changes, KEX_CHANGE_TOURNAMENT, 0);
}

static void
set_stage (KexModel *model, KexStage stage)
{
  model->tournament.stage = stage;
  model->tournament.begins_at = 0;
  kex_model_update_features (model);
  touch (model);
}

static void
close_tables (KexModel *model)
{
  for (guint i = model->tables->len; i-- > 0;)
    if (((const KexModelTable *) model->tables->pdata[i])->tournament != 0)
      kex_model_close_table (model, model->tables->pdata[i]);
}

static GPtrArray *
list_unfinished (const KexModel *model)
{
  GPtrArray *tables = g_ptr_array_new ();

  for (guint i = 0; i < model->tables->len; i++)
    if (((const KexModelTable *) model->tables->pdata[i])->tournament != 0
        && kex_model_table_get_phase (model->tables->pdata[i]) == KEX_PHASE_PLAYING)
      g_ptr_array_add (tables, model->tables->pdata[i]);
  return tables;
}

GPtrArray *
kex_rounds_list_candidates (const KexModel *model)
{
  const GPtrArray *players = kex_players_get_all (model->players);
  GPtrArray *candidates = g_ptr_array_new ();

  for (guint i = 0; i < players->len; i++)
    {
      KexModelPlayer *player = players->pdata[i];
      const KexComputer *computer = player->computer;

      if (computer->presence == KEX_PRESENCE_HERE
          || (computer->browser && computer->presence != KEX_PRESENCE_GONE))
        g_ptr_array_add (candidates, player);
    }
  return candidates;
}

void
kex_rounds_enter_newcomers (KexModel *model)
{
  g_autoptr (GPtrArray) candidates = kex_rounds_list_candidates (model);

  for (guint i = 0; i < candidates->len; i++)
    if (kex_model_tournament_enter (&model->tournament,
                                    ((const KexModelPlayer *) candidates->pdata[i])->id, FALSE))
      touch (model);
}

void
kex_rounds_start (KexModel *model, const KexTournamentPlan *plan, const KexModelPlayer *organiser)
{
  g_return_if_fail (!kex_model_tournament_is_running (&model->tournament));

  close_tables (model);
  /* Each earlier one with a result has opened a table, so this id is new to the log. */
  model->tournament = (KexModelTournament){
    .id = model->next_table,
    .organiser = organiser->id,
    .plan = *plan,
    .seed = g_rand_int (model->rand),
    .round = 1,
  };
  kex_model_tournament_enter (&model->tournament, organiser->id, FALSE);
  kex_rounds_enter_newcomers (model);
  set_stage (model, KEX_STAGE_BREAK);
  kex_model_player_announce (organiser, "tournament", NULL);
  kex_result_news_tell_break (model);
}

gboolean
kex_rounds_can_begin (const KexModel *model)
{
  g_autoptr (GArray) seatable = kex_ranking_new_seatable (model);

  return seatable->len >= 2 && model->tables->len + seatable->len / 2 <= KEX_MAX_TABLES;
}

/* Returns FALSE if the computer stays in a match of its own. */
static gboolean
leave_idle_tables (KexModel *model, const KexComputer *computer)
{
  g_autoptr (GPtrArray) tables = kex_model_list_tables (model, computer);
  gboolean idle = TRUE;

  for (guint i = 0; i < tables->len; i++)
    if (kex_model_table_get_phase (tables->pdata[i]) == KEX_PHASE_PLAYING
        && kex_model_table_seats (tables->pdata[i], computer))
      idle = FALSE;
    else if (((const KexModelTable *) tables->pdata[i])->tournament == 0)
      kex_presence_leave_table (model, tables->pdata[i], computer);
  return idle;
}

static KexModelTable *
open_table (KexModel *model, const GArray *ranking, const KexPairingTable *seating)
{
  const KexModelTournament *tournament = &model->tournament;
  KexSetup setup = tournament->plan.setup;
  KexModelTable *table;

  setup.seats = seating->n_seats;
  table = kex_model_table_new (kex_match_new (&setup));
  table->id = model->next_table;
  table->tournament = tournament->id;
  table->round = tournament->round;
  table->turn_seconds = tournament->plan.turn_seconds;
  for (guint i = 0; i < setup.seats; i++)
    {
      KexModelPlayer *player = g_array_index (ranking, KexRank, seating->entrants[i]).player;

      leave_idle_tables (model, player->computer);
      kex_model_table_seat_player (table, kex_model_table_get_seat (table, i + 1), player);
      if (table->opener == NULL)
        table->opener = player;
    }
  kex_model_add_table (model, table);
  kex_model_table_start (table, model->rand);
  return table;
}

static void
give_bye (KexModel *model, const KexModelPlayer *player)
{
  const KexPlaces alone = { .n_seats = 1, .of_seat[1] = 1 };
  KexModelResult *result = kex_model_result_new (0, "", &alone);

  result->tournament = model->tournament.id;
  result->round = model->tournament.round;
  kex_model_result_add_holder (result, 1, player->id);
  kex_results_append (model->results, result);
}

static void
seat_round (KexModel *model, const GArray *ranking)
{
  KexPairingEntrant entrants[KEX_MAX_ENTRANTS];
  KexPairing pairing;

  for (guint i = 0; i < ranking->len; i++)
    {
      const KexPairingEntrant *history = &g_array_index (ranking, KexRank, i).history;

      entrants[i] = *history;
      for (guint other = 0; other < ranking->len; other++)
        entrants[i].met[other] = history->met[g_array_index (ranking, KexRank, other).index];
    }
  pairing = kex_pair_round (entrants, ranking->len, model->tournament.plan.setup.seats);
  for (guint t = 0; t < pairing.n_tables; t++)
    open_table (model, ranking, &pairing.tables[t]);
  if (pairing.bye >= 0)
    give_bye (model, g_array_index (ranking, KexRank, pairing.bye).player);
}

/* The leader moves first, and everybody else watches. */
static void
seat_final (KexModel *model, const GArray *finalists)
{
  g_autoptr (GPtrArray) audience = kex_rounds_list_candidates (model);
  KexPairingTable seating = { .n_seats = finalists->len };
  KexModelTable *table;

  for (guint i = 0; i < seating.n_seats; i++)
    seating.entrants[i] = (guint8) i;
  table = open_table (model, finalists, &seating);
  for (guint i = 0; i < audience->len; i++)
    {
      KexModelPlayer *player = audience->pdata[i];

      if (kex_model_tournament_find (&model->tournament, player->id) >= 0
          && leave_idle_tables (model, player->computer))
        kex_model_table_add_spectator (table, player);
    }
}

void
kex_rounds_begin (KexModel *model)
{
  g_autoptr (GArray) seatable = kex_ranking_new_seatable (model);

  g_return_if_fail (model->tournament.stage == KEX_STAGE_BREAK && seatable->len >= 2);

  close_tables (model);
  if (kex_model_tournament_is_at_final (&model->tournament))
    seat_final (model, seatable);
  else
    seat_round (model, seatable);
  set_stage (model, KEX_STAGE_PLAYING);
}

gboolean
kex_rounds_is_played_out (const KexModel *model)
{
  g_autoptr (GPtrArray) unfinished = list_unfinished (model);

  return unfinished->len == 0;
}

static gboolean
has_left (const KexModelSeat *seat)
{
  return seat->left || seat->player->computer->presence == KEX_PRESENCE_GONE;
}

static guint
find_absentee (const KexModelTable *table)
{
  const KexGame *game = kex_match_get_game (table->match);

  for (guint number = 1; number <= table->seats->len; number++)
    {
      const KexModelSeat *seat = kex_model_table_get_seat (table, number);

      if (seat->player != NULL
          && game->seat_status (kex_match_get_position (table->match), number) == KEX_SEAT_IN
          && (has_left (seat)
              || (!seat->covered && seat->player->computer->presence == KEX_PRESENCE_ASLEEP)))
        return number;
    }
  return KEX_NO_SEAT;
}

gboolean
kex_rounds_has_absentees (const KexModel *model)
{
  g_autoptr (GPtrArray) tables = list_unfinished (model);

  for (guint i = 0; i < tables->len; i++)
    if (find_absentee (tables->pdata[i]) != KEX_NO_SEAT)
      return TRUE;
  return FALSE;
}

void
kex_rounds_replace_absentees (KexModel *model)
{
  g_autoptr (GPtrArray) tables = list_unfinished (model);

  for (guint i = 0; i < tables->len; i++)
    {
      KexModelTable *table = tables->pdata[i];
      const KexAction resignation = { .kind = KEX_ACTION_RESIGN, .seat = find_absentee (table) };
      KexModelSeat *seat = kex_model_table_get_seat (table, resignation.seat);

      if (seat != NULL && has_left (seat))
        kex_model_table_act (table, &resignation);
      else if (seat != NULL)
        kex_model_table_set_covered (table, seat, TRUE);
    }
}

void
kex_rounds_adjudicate (KexModel *model)
{
  g_autoptr (GPtrArray) tables = list_unfinished (model);

  for (guint i = 0; i < tables->len; i++)
    kex_model_table_adjudicate (tables->pdata[i]);
}

/* To the podium. One without any result is just gone. */
static void
finish (KexModel *model)
{
  g_autoptr (GArray) ranking = kex_ranking_new (model);

  if (ranking->len == 0 || g_array_index (ranking, KexRank, 0).points == 0)
    {
      kex_rounds_remove (model);
      return;
    }
  close_tables (model);
  set_stage (model, KEX_STAGE_OVER);
  kex_result_news_tell_podium (model);
}

void
kex_rounds_advance (KexModel *model)
{
  g_return_if_fail (model->tournament.stage == KEX_STAGE_PLAYING);

  if (model->tournament.ending || kex_model_tournament_is_at_final (&model->tournament))
    {
      finish (model);
      return;
    }
  model->tournament.round++;
  set_stage (model, KEX_STAGE_BREAK);
  kex_result_news_tell_break (model);
}

void
kex_rounds_end (KexModel *model)
{
  g_return_if_fail (kex_model_tournament_is_running (&model->tournament));

  if (kex_rounds_is_played_out (model))
    {
      finish (model);
      return;
    }
  /* The tables stay for now, since guests keep only the matches that they have seen end. */
  kex_rounds_adjudicate (model);
  model->tournament.ending = TRUE;
  touch (model);
}

void
kex_rounds_remove (KexModel *model)
{
  close_tables (model);
  set_stage (model, KEX_STAGE_NONE);
}
