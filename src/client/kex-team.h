#pragma once

#include "client/kex-roster.h"
#include "client/kex-seat.h"

/* Several who hold one seat. It belongs to that seat, whose "changed" covers it. */
typedef struct KexTeam KexTeam;

/* NULL unless a team holds the seat. Good until the seat's next "changed". */
KexTeam *kex_seat_get_team (KexSeat *self);

KexTeamMode kex_team_get_mode (const KexTeam *self);
/* Never NULL: its own name, or "Team Alpha". */
const char *kex_team_get_name (const KexTeam *self);
/* Of KexSeat, each a person or a bot with the number of the team's seat. */
const GPtrArray *kex_team_get_members (const KexTeam *self);
/* Who makes the team's next move. NULL if it votes, or if nobody is there. */
KexSeat *kex_team_get_mover (const KexTeam *self);
/* The first member at this computer, or NULL. One who has not left comes first. */
KexSeat *kex_team_find_local (const KexTeam *self);
/* "Ada, Bob, Cy" */
char *kex_team_dup_member_names (const KexTeam *self);

/* For the rest of client/ */

/* `seat` is told when a member changes. */
KexTeam *kex_team_new (KexSeat *seat);
void kex_team_free (KexTeam *self);
/* Takes an element of a `table` message's seats. */
void kex_team_update (KexTeam *self, JsonObject *object, const KexGame *game, KexRoster *roster);
const char *kex_team_get_identity (const KexTeam *self);
