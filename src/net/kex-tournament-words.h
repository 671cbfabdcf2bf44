#pragma once

#include "core/kex-tournament-plan.h"
#include "net/kex-protocol.h"

/* The words of docs/tournaments.md that both a host and its guests read and write. */

typedef enum
{
  KEX_STAGE_NONE,
  KEX_STAGE_BREAK, /* before a round */
  KEX_STAGE_PLAYING,
  KEX_STAGE_OVER,
} KexStage;

/* By value, and ended by NULL. */
extern const char *const kex_stage_words[];

/* Takes any content. What is left out is what suits that many entrants. */
gboolean kex_read_tournament_plan (JsonObject *object, KexGameLookup find_game, guint entrants,
                                   KexTournamentPlan *plan, GError **error);
void kex_write_tournament_plan (JsonObject *object, const KexTournamentPlan *plan);
