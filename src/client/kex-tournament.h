#pragma once

#include "client/kex-party.h"
#include "net/kex-tournament-words.h"

/* A party's tournament as this computer sees it. The object lasts as long as the party, and has the
 * stage KEX_STAGE_NONE while there is none.
 *
 * Signal "changed" (): any getter has a new answer. */
#define KEX_TYPE_TOURNAMENT (kex_tournament_get_type ())
G_DECLARE_FINAL_TYPE (KexTournament, kex_tournament, KEX, TOURNAMENT, GObject)

typedef struct
{
  KexPlayer *player;
  guint place; /* from 1, and never shared */
  guint points;
  guint wins;
  guint played;
  guint opponents; /* their points, added up */
  guint table;     /* the id of where it is seated in this round, or 0 */
  gboolean resting;
  gboolean bye;
  gboolean finalist; /* in the break before the final, as things stand */
} KexEntrant;

KexTournament *kex_party_get_tournament (KexParty *self);

KexStage kex_tournament_get_stage (KexTournament *self);
gboolean kex_tournament_is_running (KexTournament *self);
/* These mean something unless the stage is KEX_STAGE_NONE. */
guint kex_tournament_get_id (KexTournament *self);
const KexTournamentPlan *kex_tournament_get_plan (KexTournament *self);
/* The one under way, or in a break the next. */
guint kex_tournament_get_round (KexTournament *self);
gboolean kex_tournament_is_at_final (KexTournament *self);
/* When the break ends, on g_get_monotonic_time()'s clock; 0 while it waits for players. */
gint64 kex_tournament_get_deadline (KexTournament *self);
/* Best first; NULL past the last. Valid until "changed". */
const KexEntrant *kex_tournament_get_entrant (KexTournament *self, guint index);
/* Likewise, of the people at this computer. */
const KexEntrant *kex_tournament_get_local_entrant (KexTournament *self, guint index);
/* Several people at this computer take part. */
gboolean kex_tournament_is_shared (KexTournament *self);
/* This computer organises it, or moderates the party. */
gboolean kex_tournament_get_managed (KexTournament *self);

/* Whether the host would let this computer start one, given enough people. */
gboolean kex_tournament_can_start (KexTournament *self);
/* How many would enter a new one. */
guint kex_tournament_count_candidates (KexTournament *self);
void kex_tournament_start (KexTournament *self, const KexTournamentPlan *plan);
void kex_tournament_start_round (KexTournament *self);
void kex_tournament_end_round (KexTournament *self);
/* Goes to the podium; from there, puts the tournament away. */
void kex_tournament_end (KexTournament *self);
/* For a person at this computer. */
void kex_tournament_sit_out (KexTournament *self, KexPlayer *player, gboolean resting);

/* For the rest of client/ */

KexTournament *kex_tournament_new (KexParty *party);
/* Takes the message `tournament`, or NULL under a host that knows of none. */
void kex_tournament_update (KexTournament *self, JsonObject *message);
