#include "server/requests/kex-tournament-requests.h"

#include "games/kex-games.h"
#include "server/model/kex-rounds.h"

#include <glib/gi18n.h>

static gboolean
check_none_running (const KexRequest *request, GError **error)
{
  return !kex_model_tournament_is_running (&request->model->tournament)
         || kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("A tournament is under way"));
}

static gboolean
check_organiser (const KexRequest *request, GError **error)
{
  const KexModel *model = request->model;
  const KexModelPlayer *organiser = kex_players_find (model->players, model->tournament.organiser);

  if (model->tournament.stage == KEX_STAGE_NONE)
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("There is no tournament"));
  return request->computer->moderator
         || (organiser != NULL && organiser->computer == request->computer)
         || kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("Only the organiser can do that"));
}

/* The number keeps a second click from acting on the round after. */
static gboolean
check_round (const KexRequest *request, KexStage stage, GError **error)
{
  const KexModelTournament *tournament = &request->model->tournament;

  if (!check_organiser (request, error))
    return FALSE;
  return (tournament->stage == stage
          && kex_message_get_int (request->message, "round", tournament->round)
                 == tournament->round)
         || kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("The tournament has moved on"));
}

gboolean
kex_handle_start_tournament (KexRequest *request, GError **error)
{
  g_autoptr (GPtrArray) candidates = kex_rounds_list_candidates (request->model);
  KexTournamentPlan plan;

  /* It takes everybody to a table, which strangers on a server may not do to each other. */
  if (request->model->dedicated && !request->computer->moderator)
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("Only a moderator can do that"));
  if (!check_none_running (request, error)
      || !kex_read_tournament_plan (request->message, kex_games_find, candidates->len, &plan,
                                    error))
    return FALSE;
  if (candidates->len < KEX_MIN_ENTRANTS)
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE,
                       _ ("A tournament needs at least three players"));
  if (!kex_request_charge_chat (request, error))
    return FALSE;

  kex_rounds_start (request->model, &plan, request->player);
  return TRUE;
}

gboolean
kex_handle_start_round (KexRequest *request, GError **error)
{
  if (!check_round (request, KEX_STAGE_BREAK, error))
    return FALSE;
  if (!kex_rounds_can_begin (request->model))
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE,
                       _ ("A round needs two players, and room for its tables"));

  kex_rounds_begin (request->model);
  return TRUE;
}

gboolean
kex_handle_end_round (KexRequest *request, GError **error)
{
  if (!check_round (request, KEX_STAGE_PLAYING, error))
    return FALSE;

  kex_rounds_adjudicate (request->model);
  return TRUE;
}

gboolean
kex_handle_end_tournament (KexRequest *request, GError **error)
{
  if (!check_organiser (request, error))
    return FALSE;

  if (kex_model_tournament_is_running (&request->model->tournament))
    kex_rounds_end (request->model);
  else
    kex_rounds_remove (request->model);
  return TRUE;
}

gboolean
kex_handle_sit_out (KexRequest *request, GError **error)
{
  KexModelTournament *tournament = &request->model->tournament;
  const gboolean resting = kex_message_get_bool (request->message, "resting", TRUE);
  const int index = kex_model_tournament_find (tournament, request->player->id);

  if (!kex_model_tournament_is_running (tournament))
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("There is no tournament"));
  if (!kex_request_charge_chat (request, error))
    return FALSE;

  if (index >= 0)
    tournament->entrants[index].resting = resting;
  else if (!kex_model_tournament_enter (tournament, request->player->id, resting))
    return kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("The tournament is full"));
  kex_changes_note (request->model->changes, KEX_CHANGE_TOURNAMENT, 0);
  return TRUE;
}

gboolean
kex_handle_reset_standings (KexRequest *request, GError **error)
{
  KexModel *model = request->model;
  const GPtrArray *players = kex_players_get_all (model->players);

  if (!check_none_running (request, error))
    return FALSE;

  kex_rounds_remove (model);
  kex_results_reset (model->results);
  /* An undo must not take out of the new standings what was in the old. */
  for (guint i = 0; i < model->tables->len; i++)
    {
      KexModelTable *table = model->tables->pdata[i];

      if (kex_model_table_get_phase (table) != KEX_PHASE_OVER)
        continue;
      table->counted = FALSE;
      kex_model_table_touch (table);
    }
  for (guint i = players->len; i-- > 0;)
    if (((const KexModelPlayer *) players->pdata[i])->computer->presence == KEX_PRESENCE_GONE)
      kex_model_prune_player (model, players->pdata[i]);
  kex_model_player_announce (request->player, "reset", NULL);
  return TRUE;
}

static gboolean
is_fair_play (const KexRequest *request)
{
  static const char *const always[] = {
    "move", "resign", "answer", "watch", "leave", "fetch", NULL
  };
  JsonObject *message = request->message;

  if (kex_message_is (message, "offer"))
    return !g_str_equal (kex_message_get_string (message, "kind", ""), "undo");
  /* A bot's help would be a hint, but anybody may take their seat back. */
  if (kex_message_is (message, "cover"))
    {
      const KexModelSeat *seat =
          kex_model_table_get_seat (request->table, kex_message_get_int (message, "seat", 0));

      return !kex_message_get_bool (message, "covered", TRUE) || seat == NULL
             || seat->player == NULL || seat->player->computer->presence != KEX_PRESENCE_HERE;
    }
  return g_strv_contains (always, kex_message_get_string (message, "type", ""));
}

gboolean
kex_request_check_tournament_rules (const KexRequest *request, GError **error)
{
  return request->table->tournament == 0 || is_fair_play (request)
         || kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("That is not allowed in a tournament"));
}
