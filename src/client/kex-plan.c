#include "client/kex-plan.h"

#include "core/kex-text.h"

void
kex_plan_init (KexPlan *self, const KexSetup *setup)
{
  g_return_if_fail (self != NULL);

  *self = (KexPlan){ .setup = *setup, .options.shuffle = TRUE };
  kex_plan_set_person (self, 1, NULL);
}

void
kex_plan_set_person (KexPlan *self, guint seat, const char *name)
{
  g_autofree char *clean = kex_text_dup_clean (name != NULL ? name : "", KEX_MAX_NAME_CHARS);

  g_return_if_fail (seat >= 1 && seat <= KEX_MAX_SEATS);

  self->seats[seat - 1] = (KexPlanSeat){ .holder = KEX_HOLDER_PERSON };
  g_strlcpy (self->seats[seat - 1].name, clean, sizeof self->seats[0].name);
}

void
kex_plan_set_bot (KexPlan *self, guint seat, KexLevel level)
{
  g_return_if_fail (seat >= 1 && seat <= KEX_MAX_SEATS);

  self->seats[seat - 1] = (KexPlanSeat){ .holder = KEX_HOLDER_BOT, .level = level };
}

void
kex_plan_set_open (KexPlan *self, guint seat)
{
  g_return_if_fail (seat >= 1 && seat <= KEX_MAX_SEATS);

  self->seats[seat - 1] = (KexPlanSeat){ .holder = KEX_HOLDER_OPEN };
}

guint
kex_plan_count (const KexPlan *self, KexHolder holder)
{
  guint count = 0;

  g_return_val_if_fail (self != NULL, 0);

  for (guint i = 0; i < self->setup.seats; i++)
    count += self->seats[i].holder == holder;
  return count;
}

void
kex_plan_describe (const KexSetup *setup, const KexPlanOptions *options, JsonObject *request)
{
  g_return_if_fail (setup != NULL && options != NULL && request != NULL);

  json_object_set_string_member (request, "game", setup->game->id);
  json_object_set_string_member (request, "variant", setup->variant);
  json_object_set_int_member (request, "turn_seconds", options->turn_seconds);
  json_object_set_boolean_member (request, "hints", options->hints);
  json_object_set_boolean_member (request, "shuffle", options->shuffle);
  json_object_set_boolean_member (request, "flexible", options->flexible);
  json_object_set_boolean_member (request, "auto_board", options->auto_board);
}

void
kex_team_plan_describe (const KexTeamPlan *self, const KexGame *game, JsonObject *request)
{
  g_return_if_fail (self != NULL && game != NULL && request != NULL);

  json_object_set_int_member (request, "teams", self->teams);
  json_object_set_string_member (request, "mode", kex_team_mode_words[self->mode]);
  kex_write_level (request, game, self->level);
}
