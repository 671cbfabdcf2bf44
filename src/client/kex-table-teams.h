#pragma once

#include "client/kex-party.h"
#include "client/kex-team.h"
#include "client/kex-votes.h"

/* The teams at a table, and what may be asked of them. kex_table_sit() joins one, and
 * kex_table_move() votes. */

gboolean kex_table_has_teams (KexTable *self);
/* The team with a person at this computer, or NULL. */
KexTeam *kex_table_get_own_team (KexTable *self);
/* Reaches only that team. */
KexChat *kex_table_get_team_chat (KexTable *self);
/* Of KexSeat: the seats, with each team's members in the place of its seat. */
GPtrArray *kex_table_dup_holders (KexTable *self);
/* The player's own seat or place in a team, or NULL. */
KexSeat *kex_table_find_holder (KexTable *self, KexPlayer *player);
/* Who moves for the seat, as far as this computer goes: the seat itself, the member whose turn it
 * is, or the person here who votes next. May be NULL. */
KexSeat *kex_table_get_actor (KexTable *self, guint seat);
/* The pending offer is still with the team of who made it. */
gboolean kex_table_get_offer_within_team (KexTable *self);
/* The vote on the next move of `shown`, or NULL. Good until the table's next "changed". */
const KexVotes *kex_table_get_votes (KexTable *self, const KexMatch *shown);
/* While the room can see the table, the votes have no moves unless they are public. */
void kex_table_set_presented (KexTable *self, gboolean presented);

/* Whether the profile's owner may join the team in that seat, or with KEX_NO_SEAT any team. */
gboolean kex_table_can_join_team (KexTable *self, guint seat);
/* For this computer's own team. */
void kex_table_name_team (KexTable *self, const char *name);

/* For who runs a waiting table */

KexTeamPlan kex_table_get_team_plan (KexTable *self);
void kex_table_set_team_plan (KexTable *self, const KexTeamPlan *plan);
void kex_table_add_team_bot (KexTable *self, guint seat);
void kex_table_remove_team_bot (KexTable *self, KexSeat *bot);

/* For the rest of client/ */

/* Sends a legal move as the vote of the person who votes next. */
void kex_table_send_vote (KexTable *self, KexMove move);
