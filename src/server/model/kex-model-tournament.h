#pragma once

#include "net/kex-tournament-words.h"
#include "server/model/kex-results.h"

/* A party's tournament: its plan, its entrants, and how far it has got. Its scores are in the
 * results log, and kex-rounds.h moves it on. */

typedef struct
{
  guint id;         /* of a player, who may have been forgotten since */
  gboolean resting; /* sits the rounds out until further notice */
} KexModelEntrant;

typedef struct
{
  KexStage stage;
  guint id;
  guint organiser;
  KexTournamentPlan plan;
  guint32 seed;     /* of the lots that break the last tie */
  guint round;      /* under way or next, from 1; the final is one past the plan's */
  gint64 begins_at; /* monotonic end of the break; 0 while it waits for players. Not saved. */
  gboolean ending;  /* the organiser has made this round the last */
  guint n_entrants;
  KexModelEntrant entrants[KEX_MAX_ENTRANTS];
} KexModelTournament;

gboolean kex_model_tournament_is_running (const KexModelTournament *self);
gboolean kex_model_tournament_is_at_final (const KexModelTournament *self);
/* -1 for a player who has not entered. */
int kex_model_tournament_find (const KexModelTournament *self, guint player);
/* FALSE if it is full, or the player has entered before. */
gboolean kex_model_tournament_enter (KexModelTournament *self, guint player, gboolean resting);

/* Adds the members that its message and document share. */
void kex_model_tournament_describe (const KexModelTournament *self, JsonObject *object);
/* NULL if there is none. */
JsonObject *kex_model_tournament_dup_document (const KexModelTournament *self);
gboolean kex_model_tournament_restore (KexModelTournament *self, JsonObject *document);
