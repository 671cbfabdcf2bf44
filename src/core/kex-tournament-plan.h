#pragma once

#include "core/kex-game.h"

/* What the organiser of a tournament decides. web/state/tournament.js makes the same suggestions
 * and estimates. */

#define KEX_MIN_ENTRANTS 3
#define KEX_MAX_ENTRANTS 64
#define KEX_MAX_TOURNAMENT_TABLE 8
#define KEX_MAX_ROUNDS 10
#define KEX_BREAK_SECONDS 15

typedef struct
{
  KexSetup setup; /* of the largest table */
  guint rounds;   /* before the final */
  guint turn_seconds;
} KexTournamentPlan;

/* With a `table_size` of 0, that is suggested too. */
KexTournamentPlan kex_tournament_plan_suggest (const KexGame *game, guint entrants,
                                               guint table_size);
gboolean kex_tournament_plan_check (const KexTournamentPlan *self, GError **error);
/* The better half, as far as one table holds it. */
guint kex_tournament_plan_count_finalists (const KexTournamentPlan *self, guint entrants);
/* For people who play briskly, to the next five. */
guint kex_tournament_plan_estimate_minutes (const KexTournamentPlan *self);
