#include "core/kex-tournament-plan.h"

#include <glib/gi18n.h>

#define USUAL_TABLE 4
/* A board that fills up takes about two moves for each cell, and a round waits for its slowest
 * table. */
#define SECONDS_PER_CELL 8
#define SECONDS_PER_LAYOUT 720

static guint
suggest_table_size (const KexGame *game, guint entrants)
{
  const guint tables = (entrants + USUAL_TABLE - 1) / USUAL_TABLE;

  return MIN ((entrants + tables - 1) / tables, game->max_seats);
}

/* Enough for one player alone to have won them all. */
static guint
suggest_rounds (guint entrants, guint table_size)
{
  guint rounds = 1;

  for (guint reach = table_size; reach < entrants; reach *= table_size)
    rounds++;
  return MAX (rounds, 3);
}

KexTournamentPlan
kex_tournament_plan_suggest (const KexGame *game, guint entrants, guint table_size)
{
  KexTournamentPlan plan = { .setup.game = game };
  guint side;

  g_return_val_if_fail (game != NULL, plan);

  entrants = CLAMP (entrants, KEX_MIN_ENTRANTS, KEX_MAX_ENTRANTS);
  plan.setup.seats = table_size != 0 ? table_size : suggest_table_size (game, entrants);
  plan.rounds = suggest_rounds (entrants, CLAMP (plan.setup.seats, 2, KEX_MAX_TOURNAMENT_TABLE));
  plan.turn_seconds = game->max_side > 0 ? 20 : 60;

  side = 4 + (plan.setup.seats + 1) / 2;
  if (game->max_side > 0)
    g_snprintf (plan.setup.variant, KEX_VARIANT_SIZE, "%ux%u", side, side);
  else
    g_strlcpy (plan.setup.variant, game->variants[0].id, KEX_VARIANT_SIZE);
  return plan;
}

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, KEX_GAME_ERROR, KEX_GAME_ERROR_SETUP, cause);
  return FALSE;
}

gboolean
kex_tournament_plan_check (const KexTournamentPlan *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->setup.seats < 2 || self->setup.seats > KEX_MAX_TOURNAMENT_TABLE)
    return refuse (error, _ ("The table size is out of range"));
  if (self->rounds < 1 || self->rounds > KEX_MAX_ROUNDS)
    return refuse (error, _ ("The number of rounds is out of range"));
  if (self->turn_seconds < 1 || self->turn_seconds > KEX_MAX_TURN_SECONDS)
    return refuse (error, _ ("The turn timer is out of range"));
  return TRUE;
}

guint
kex_tournament_plan_count_finalists (const KexTournamentPlan *self, guint entrants)
{
  g_return_val_if_fail (self != NULL, 0);

  return CLAMP (entrants / 2, 2, self->setup.seats);
}

guint
kex_tournament_plan_estimate_minutes (const KexTournamentPlan *self)
{
  guint width, height, match = SECONDS_PER_LAYOUT;

  g_return_val_if_fail (self != NULL, 0);

  if (kex_setup_get_size (&self->setup, &width, &height))
    match = width * height * SECONDS_PER_CELL;
  return ((self->rounds + 1) * (match + KEX_BREAK_SECONDS) + 299) / 300 * 5;
}
