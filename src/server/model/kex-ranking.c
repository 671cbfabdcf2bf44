#include "server/model/kex-ranking.h"

/* A win at a smaller table, or a bye, is worth as much as one at a full table. */
static guint
scale_points (const KexModelTournament *tournament, const KexPlaces *places, guint seat)
{
  const guint most = tournament->plan.setup.seats - 1, here = places->n_seats - 1;

  return here == 0 ? 2 * most : (kex_places_count_points (places, seat) * most + here / 2) / here;
}

static void
add_match (const KexModelTournament *tournament, const KexModelResult *result, guint seat,
           KexRank *rank)
{
  rank->played++;
  rank->wins += kex_places_get_winner (&result->places) == seat;
  rank->history.firsts += seat == 1;
  rank->history.lead += kex_pairing_measure_lead (seat, result->places.n_seats);
  for (guint i = 0; i < result->holders->len; i++)
    {
      const KexResultHolder *other = &g_array_index (result->holders, KexResultHolder, i);
      const int index = kex_model_tournament_find (tournament, other->id);

      if (index >= 0 && other->seat != seat)
        rank->history.met[index]++;
    }
}

static void
add_result (const KexModelTournament *tournament, const KexModelResult *result, KexRank *ranks)
{
  for (guint i = 0; i < result->holders->len; i++)
    {
      const KexResultHolder *holder = &g_array_index (result->holders, KexResultHolder, i);
      const int index = kex_model_tournament_find (tournament, holder->id);

      if (index < 0)
        continue;
      if (result->round > tournament->plan.rounds)
        {
          /* Not while the boards may still be showing the last move. */
          if (tournament->stage == KEX_STAGE_OVER)
            ranks[index].final_place = result->places.of_seat[holder->seat];
          continue;
        }

      ranks[index].points += scale_points (tournament, &result->places, holder->seat);
      if (result->places.n_seats > 1)
        add_match (tournament, result, holder->seat, &ranks[index]);
      else
        {
          ranks[index].history.byes++;
          ranks[index].last_bye = result->round;
        }
    }
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const KexRank *x = a, *y = b;
  /* Taking one away makes a final place of 0 the highest number. */
  const guint keys[][2] = {
    { y->final_place - 1, x->final_place - 1 },
    { x->points, y->points },
    { x->wins, y->wins },
    { x->opponents, y->opponents },
    { x->lot, y->lot },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i][0] != keys[i][1])
      return keys[i][0] > keys[i][1] ? -1 : 1;
  return 0;
}

GArray *
kex_ranking_new (const KexModel *model)
{
  const KexModelTournament *tournament = &model->tournament;
  const GPtrArray *results = kex_results_get_all (model->results);
  g_autoptr (GRand) lots = g_rand_new_with_seed (tournament->seed);
  GArray *ranking = g_array_new (FALSE, FALSE, sizeof (KexRank));
  KexRank ranks[KEX_MAX_ENTRANTS] = { 0 };

  for (guint i = 0; i < results->len; i++)
    if (((const KexModelResult *) results->pdata[i])->tournament == tournament->id)
      add_result (tournament, results->pdata[i], ranks);

  for (guint i = 0; i < tournament->n_entrants; i++)
    {
      KexRank *rank = &ranks[i];

      rank->player = kex_players_find (model->players, tournament->entrants[i].id);
      rank->index = i;
      rank->resting = tournament->entrants[i].resting;
      rank->lot = g_rand_int (lots);
      for (guint other = 0; other < tournament->n_entrants; other++)
        rank->opponents += rank->history.met[other] * ranks[other].points;
      if (rank->player != NULL)
        g_array_append_vals (ranking, rank, 1);
    }
  g_array_sort (ranking, compare_ranks);
  return ranking;
}

/* Phones fall asleep while their owners wait for the round, so those are seated all the same. */
static gboolean
is_seatable (const KexRank *rank)
{
  const KexComputer *computer = rank->player->computer;

  return !rank->resting
         && (computer->presence == KEX_PRESENCE_HERE
             || (computer->browser && computer->presence != KEX_PRESENCE_GONE));
}

GArray *
kex_ranking_new_seatable (const KexModel *model)
{
  const KexModelTournament *tournament = &model->tournament;
  GArray *ranking = kex_ranking_new (model);
  const guint finalists = kex_tournament_plan_count_finalists (&tournament->plan, ranking->len);

  for (guint i = ranking->len; i-- > 0;)
    if (!is_seatable (&g_array_index (ranking, KexRank, i)))
      g_array_remove_index (ranking, i);
  if (kex_model_tournament_is_at_final (tournament))
    g_array_set_size (ranking, MIN (ranking->len, finalists));
  return ranking;
}

static guint
find_table (const KexModel *model, const KexModelPlayer *player)
{
  for (guint i = 0; i < model->tables->len; i++)
    {
      const KexModelTable *table = model->tables->pdata[i];

      if (table->tournament == model->tournament.id && table->round == model->tournament.round
          && kex_model_table_find_seat (table, player) != NULL)
        return table->id;
    }
  return 0;
}

static gboolean
includes (const GArray *ranking, const KexModelPlayer *player)
{
  for (guint i = 0; i < ranking->len; i++)
    if (g_array_index (ranking, KexRank, i).player == player)
      return TRUE;
  return FALSE;
}

static JsonObject *
describe_rank (const KexModel *model, const KexRank *rank, const GArray *seatable)
{
  const KexModelTournament *tournament = &model->tournament;
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "id", rank->player->id);
  json_object_set_int_member (object, "points", rank->points);
  json_object_set_int_member (object, "wins", rank->wins);
  json_object_set_int_member (object, "opponents", rank->opponents);
  json_object_set_int_member (object, "played", rank->played);
  json_object_set_int_member (object, "table", find_table (model, rank->player));
  json_object_set_boolean_member (object, "resting", rank->resting);
  json_object_set_boolean_member (object, "bye", rank->last_bye == tournament->round);
  json_object_set_boolean_member (object, "finalist",
                                  tournament->stage == KEX_STAGE_OVER
                                      ? rank->final_place > 0
                                      : kex_model_tournament_is_at_final (tournament)
                                            && (tournament->stage == KEX_STAGE_BREAK
                                                    ? includes (seatable, rank->player)
                                                    : find_table (model, rank->player) != 0));
  return object;
}

JsonObject *
kex_ranking_dup_message (const KexModel *model)
{
  const KexModelTournament *tournament = &model->tournament;
  const gint64 left = tournament->begins_at - g_get_monotonic_time ();
  JsonObject *message = kex_message_new ("tournament");
  g_autoptr (GArray) ranking = NULL;
  g_autoptr (GArray) seatable = NULL;
  JsonArray *standings;

  kex_model_tournament_describe (tournament, message);
  if (tournament->stage == KEX_STAGE_NONE)
    return message;

  ranking = kex_ranking_new (model);
  seatable = kex_ranking_new_seatable (model);
  standings = json_array_sized_new (ranking->len);
  for (guint i = 0; i < ranking->len; i++)
    json_array_add_object_element (
        standings, describe_rank (model, &g_array_index (ranking, KexRank, i), seatable));
  json_object_set_array_member (message, "standings", standings);
  if (tournament->begins_at != 0)
    json_object_set_int_member (message, "clock_ms", MAX (left / G_TIME_SPAN_MILLISECOND, 1));
  return message;
}
