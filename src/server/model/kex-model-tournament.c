#include "server/model/kex-model-tournament.h"

#include "games/kex-games.h"

#define FORMAT 1

gboolean
kex_model_tournament_is_running (const KexModelTournament *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->stage == KEX_STAGE_BREAK || self->stage == KEX_STAGE_PLAYING;
}

gboolean
kex_model_tournament_is_at_final (const KexModelTournament *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->round > self->plan.rounds;
}

int
kex_model_tournament_find (const KexModelTournament *self, guint player)
{
  g_return_val_if_fail (self != NULL, -1);

  for (guint i = 0; i < self->n_entrants; i++)
    if (self->entrants[i].id == player)
      return (int) i;
  return -1;
}

gboolean
kex_model_tournament_enter (KexModelTournament *self, guint player, gboolean resting)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->n_entrants == KEX_MAX_ENTRANTS || kex_model_tournament_find (self, player) >= 0)
    return FALSE;

  self->entrants[self->n_entrants++] = (KexModelEntrant){ player, resting };
  return TRUE;
}

void
kex_model_tournament_describe (const KexModelTournament *self, JsonObject *object)
{
  g_return_if_fail (self != NULL && object != NULL);

  json_object_set_string_member (object, "stage", kex_stage_words[self->stage]);
  if (self->stage == KEX_STAGE_NONE)
    return;

  json_object_set_int_member (object, "id", self->id);
  json_object_set_int_member (object, "organiser", self->organiser);
  json_object_set_int_member (object, "round", self->round);
  kex_write_tournament_plan (object, &self->plan);
}

JsonObject *
kex_model_tournament_dup_document (const KexModelTournament *self)
{
  JsonObject *document;
  JsonArray *entrants;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->stage == KEX_STAGE_NONE)
    return NULL;

  entrants = json_array_new ();
  for (guint i = 0; i < self->n_entrants; i++)
    {
      JsonObject *entrant = json_object_new ();

      json_object_set_int_member (entrant, "id", self->entrants[i].id);
      json_object_set_boolean_member (entrant, "resting", self->entrants[i].resting);
      json_array_add_object_element (entrants, entrant);
    }
  document = json_object_new ();
  json_object_set_int_member (document, "format", FORMAT);
  kex_model_tournament_describe (self, document);
  json_object_set_int_member (document, "seed", self->seed);
  json_object_set_boolean_member (document, "ending", self->ending);
  json_object_set_array_member (document, "entrants", entrants);
  return document;
}

gboolean
kex_model_tournament_restore (KexModelTournament *self, JsonObject *document)
{
  JsonArray *entrants = kex_message_get_array (document, "entrants");
  const int stage = kex_read_word (document, "stage", kex_stage_words);
  const guint round = kex_read_count (document, "round");
  KexTournamentPlan plan;

  g_return_val_if_fail (self != NULL, FALSE);

  if (kex_read_count (document, "format") != FORMAT || stage <= KEX_STAGE_NONE
      || kex_read_count (document, "id") == 0
      || !kex_read_tournament_plan (document, kex_games_find, 0, &plan, NULL))
    return FALSE;

  *self = (KexModelTournament){
    .stage = (KexStage) stage,
    .id = kex_read_count (document, "id"),
    .organiser = kex_read_count (document, "organiser"),
    .plan = plan,
    .seed = (guint32) kex_message_get_int (document, "seed", 0),
    .round = CLAMP (round, 1, plan.rounds + 1),
    .ending = kex_message_get_bool (document, "ending", FALSE),
  };
  for (guint i = 0; i < kex_array_get_length (entrants); i++)
    {
      JsonObject *entrant = kex_array_get_object (entrants, i);

      kex_model_tournament_enter (self, kex_read_count (entrant, "id"),
                                  kex_message_get_bool (entrant, "resting", FALSE));
    }
  return TRUE;
}
