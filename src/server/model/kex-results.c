#include "server/model/kex-results.h"

#define FORMAT 1

struct KexResults
{
  KexChanges *changes;
  KexPlayers *players;
  GPtrArray *all;
  guint last_id;
  guint last_tournament; /* whose results are not forgotten */
};

KexModelResult *
kex_model_result_new (guint table, const char *match_id, const KexPlaces *places)
{
  KexModelResult *self;

  g_return_val_if_fail (match_id != NULL && places != NULL, NULL);

  self = g_new (KexModelResult, 1);
  *self = (KexModelResult){ .table = table, .match_id = g_strdup (match_id), .places = *places };
  self->holders = g_array_new (FALSE, FALSE, sizeof (KexResultHolder));
  return self;
}

void
kex_model_result_free (KexModelResult *self)
{
  g_array_unref (self->holders);
  g_free (self->match_id);
  g_free (self);
}

static const KexResultHolder *
get_holder (const KexModelResult *self, guint index)
{
  return &g_array_index (self->holders, KexResultHolder, index);
}

void
kex_model_result_add_holder (KexModelResult *self, guint seat, guint id)
{
  const KexResultHolder holder = { id, seat };

  g_return_if_fail (self != NULL && seat >= 1 && seat <= self->places.n_seats);

  g_array_append_val (self->holders, holder);
}

guint
kex_model_result_find_seat (const KexModelResult *self, guint id)
{
  g_return_val_if_fail (self != NULL, KEX_NO_SEAT);

  for (guint i = 0; i < self->holders->len; i++)
    if (get_holder (self, i)->id == id)
      return get_holder (self, i)->seat;
  return KEX_NO_SEAT;
}

static JsonArray *
list_places (const KexPlaces *places)
{
  JsonArray *list = json_array_sized_new (places->n_seats);

  for (guint seat = 1; seat <= places->n_seats; seat++)
    json_array_add_int_element (list, places->of_seat[seat]);
  return list;
}

JsonObject *
kex_model_result_dup_document (const KexModelResult *self)
{
  JsonObject *document = json_object_new ();
  JsonArray *ids = json_array_new (), *seats = json_array_new ();

  for (guint i = 0; i < self->holders->len; i++)
    {
      json_array_add_int_element (ids, get_holder (self, i)->id);
      json_array_add_int_element (seats, get_holder (self, i)->seat);
    }
  json_object_set_int_member (document, "format", FORMAT);
  json_object_set_int_member (document, "table", self->table);
  json_object_set_string_member (document, "match", self->match_id);
  json_object_set_int_member (document, "tournament", self->tournament);
  json_object_set_int_member (document, "round", self->round);
  json_object_set_array_member (document, "places", list_places (&self->places));
  json_object_set_array_member (document, "holders", ids);
  json_object_set_array_member (document, "held", seats);
  return document;
}

static KexModelResult *
parse (JsonObject *document)
{
  JsonArray *list = kex_message_get_array (document, "places");
  JsonArray *ids = kex_message_get_array (document, "holders");
  KexPlaces places = { .n_seats = kex_array_get_length (list) };
  KexModelResult *self;

  if (kex_read_count (document, "format") != FORMAT || places.n_seats == 0
      || places.n_seats > KEX_MAX_SEATS)
    return NULL;
  for (guint seat = 1; seat <= places.n_seats; seat++)
    places.of_seat[seat] = (guint8) CLAMP (kex_array_get_int (list, seat - 1, 1), 1, KEX_MAX_SEATS);

  self = kex_model_result_new (kex_read_count (document, "table"),
                               kex_message_get_string (document, "match", ""), &places);
  self->tournament = kex_read_count (document, "tournament");
  self->round = kex_read_count (document, "round");
  for (guint i = 0; i < MIN (kex_array_get_length (ids), KEX_MAX_PLAYERS); i++)
    {
      const gint64 seat = kex_array_get_int (kex_message_get_array (document, "held"), i, 0);

      if (seat >= 1 && seat <= places.n_seats)
        kex_model_result_add_holder (self, (guint) seat, (guint) kex_array_get_int (ids, i, 0));
    }
  return self;
}

KexResults *
kex_results_new (KexChanges *changes, KexPlayers *players)
{
  KexResults *self = g_new (KexResults, 1);

  *self = (KexResults){ .changes = changes, .players = players };
  self->all = g_ptr_array_new_with_free_func ((GDestroyNotify) kex_model_result_free);
  return self;
}

void
kex_results_free (KexResults *self)
{
  g_ptr_array_unref (self->all);
  g_free (self);
}

static const KexModelResult *
get_result (const KexResults *self, guint index)
{
  return self->all->pdata[index];
}

const GPtrArray *
kex_results_get_all (const KexResults *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->all;
}

const KexModelResult *
kex_results_find (const KexResults *self, guint id)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = self->all->len; i-- > 0;)
    if (get_result (self, i)->id == id)
      return get_result (self, i);
  return NULL;
}

static void
adjust (guint *count, gint64 by)
{
  *count = (guint) MAX (*count + by, 0);
}

/* Enters a match in the standings, or with `sign` -1 takes it out again. */
static void
tally (const KexResults *self, const KexModelResult *result, gint64 sign)
{
  const KexPlaces *places = &result->places;
  const gboolean drawn = kex_places_get_winner (places) == KEX_NO_SEAT;

  for (guint i = 0; places->n_seats > 1 && i < result->holders->len; i++)
    {
      const KexResultHolder *holder = get_holder (result, i);
      KexModelPlayer *player = kex_players_find (self->players, holder->id);

      if (player == NULL)
        continue;
      adjust (&player->played, sign);
      adjust (&player->points, sign * kex_places_count_points (places, holder->seat));
      if (places->of_seat[holder->seat] == 1)
        adjust (drawn ? &player->draws : &player->wins, sign);
      kex_changes_note (self->changes, KEX_CHANGE_STANDINGS, player->id);
    }
}

static void
forget (KexResults *self, guint index)
{
  kex_changes_note (self->changes, KEX_CHANGE_RESULT, get_result (self, index)->id);
  g_ptr_array_remove_index (self->all, index);
}

static void
keep (KexResults *self, KexModelResult *result)
{
  guint oldest = 0;

  self->last_id = result->id;
  if (result->tournament != 0)
    self->last_tournament = result->tournament;
  g_ptr_array_add (self->all, result);
  if (self->all->len <= KEX_MAX_RESULTS)
    return;

  while (self->last_tournament != 0 && oldest + 2 < self->all->len
         && get_result (self, oldest)->tournament == self->last_tournament)
    oldest++;
  forget (self, oldest);
}

void
kex_results_append (KexResults *self, KexModelResult *result)
{
  g_return_if_fail (self != NULL && result != NULL);

  result->id = self->last_id + 1;
  kex_changes_note (self->changes, KEX_CHANGE_RESULT, result->id);
  tally (self, result, 1);
  keep (self, result);
}

void
kex_results_retract (KexResults *self, const KexModelResult *result)
{
  g_return_if_fail (self != NULL && result != NULL);

  /* The log knows better who played, since a team may have grown after the end. */
  for (guint i = self->all->len; i-- > 0;)
    if (g_str_equal (get_result (self, i)->match_id, result->match_id))
      {
        tally (self, get_result (self, i), -1);
        forget (self, i);
        return;
      }
  tally (self, result, -1);
}

void
kex_results_reset (KexResults *self)
{
  const GPtrArray *players;

  g_return_if_fail (self != NULL);

  players = kex_players_get_all (self->players);
  while (self->all->len > 0)
    forget (self, self->all->len - 1);
  for (guint i = 0; i < players->len; i++)
    {
      KexModelPlayer *player = players->pdata[i];

      if (player->played > 0)
        kex_changes_note (self->changes, KEX_CHANGE_STANDINGS, player->id);
      player->played = player->wins = player->draws = player->points = 0;
    }
}

gboolean
kex_results_restore (KexResults *self, gint64 id, JsonObject *document)
{
  KexModelResult *result;

  g_return_val_if_fail (self != NULL, FALSE);

  result = id > self->last_id && id <= G_MAXINT ? parse (document) : NULL;
  if (result == NULL)
    return FALSE;

  result->id = (guint) id;
  keep (self, result);
  return TRUE;
}

/* The first to hold each seat now stands for it, wherever they sat before. */
static JsonObject *
describe_series (const KexResults *self, const KexModelResult *latest)
{
  JsonObject *series = json_object_new ();
  JsonArray *wins = json_array_new (), *points = json_array_new ();
  g_autoptr (GPtrArray) matches = g_ptr_array_new ();
  guint ids[KEX_MAX_SEATS + 1] = { 0 };

  for (guint i = 0; i < self->all->len; i++)
    if (get_result (self, i)->table == latest->table)
      g_ptr_array_add (matches, self->all->pdata[i]);
  for (guint i = latest->holders->len; i-- > 0;)
    ids[get_holder (latest, i)->seat] = get_holder (latest, i)->id;

  for (guint seat = 1; seat <= latest->places.n_seats; seat++)
    {
      guint won = 0, scored = 0;

      for (guint i = 0; i < matches->len; i++)
        {
          const KexModelResult *match = matches->pdata[i];
          const guint then = kex_model_result_find_seat (match, ids[seat]);

          if (then == KEX_NO_SEAT)
            continue;
          won += kex_places_get_winner (&match->places) == then;
          scored += kex_places_count_points (&match->places, then);
        }
      json_array_add_int_element (wins, won);
      json_array_add_int_element (points, scored);
    }
  json_object_set_int_member (series, "matches", matches->len);
  json_object_set_array_member (series, "wins", wins);
  json_object_set_array_member (series, "points", points);
  return series;
}

void
kex_results_describe (const KexResults *self, const KexModelResult *latest, JsonObject *message)
{
  g_return_if_fail (self != NULL && latest != NULL && message != NULL);

  json_object_set_array_member (message, "places", list_places (&latest->places));
  json_object_set_object_member (message, "series", describe_series (self, latest));
}
