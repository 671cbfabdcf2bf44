#include "net/kex-tournament-words.h"

#include <glib/gi18n.h>

const char *const kex_stage_words[] = { "none", "break", "playing", "over", NULL };

/* A number that is out of range stays so. */
static guint
read_number (JsonObject *object, const char *name, guint fallback)
{
  const gint64 number = kex_message_get_int (object, name, fallback);

  return number > 0 && number < G_MAXUINT16 ? (guint) number : G_MAXUINT16;
}

gboolean
kex_read_tournament_plan (JsonObject *object, KexGameLookup find_game, guint entrants,
                          KexTournamentPlan *plan, GError **error)
{
  const KexGame *game = find_game (kex_message_get_string (object, "game", NULL));
  KexTournamentPlan suggested;

  g_return_val_if_fail (plan != NULL, FALSE);

  if (game == NULL)
    {
      g_set_error_literal (error, KEX_GAME_ERROR, KEX_GAME_ERROR_SETUP,
                           _ ("A tournament needs a known game"));
      return FALSE;
    }

  suggested = kex_tournament_plan_suggest (game, entrants, 0);
  suggested = kex_tournament_plan_suggest (
      game, entrants, read_number (object, "table_size", suggested.setup.seats));
  *plan = suggested;
  plan->rounds = read_number (object, "rounds", suggested.rounds);
  plan->turn_seconds = read_number (object, "turn_seconds", suggested.turn_seconds);
  return kex_tournament_plan_check (plan, error)
         && kex_setup_init (&plan->setup, game,
                            kex_message_get_string (object, "variant", suggested.setup.variant),
                            suggested.setup.seats, error);
}

void
kex_write_tournament_plan (JsonObject *object, const KexTournamentPlan *plan)
{
  g_return_if_fail (object != NULL && plan != NULL);

  json_object_set_string_member (object, "game", plan->setup.game->id);
  json_object_set_string_member (object, "variant", plan->setup.variant);
  json_object_set_int_member (object, "table_size", plan->setup.seats);
  json_object_set_int_member (object, "rounds", plan->rounds);
  json_object_set_int_member (object, "turn_seconds", plan->turn_seconds);
}
