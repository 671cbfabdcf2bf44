#pragma once

#include "server/model/kex-model-team.h"

/* Adds what a team's seat has besides its `kind` and `members`. */
void kex_team_json_describe (const KexModelTeam *team, JsonObject *seat);
/* Reads the same into a new team in that seat. Its members are for the caller to add. */
KexModelTeam *kex_team_json_restore (KexModelTable *table, KexModelSeat *seat, JsonObject *object,
                                     guint *next_id);

/* The line of a `table` message for a guest without the feature `teams`, which would take a team
 * for an open seat. It sees one member in the seat, and the others among the spectators. */
GBytes *kex_team_json_encode_plain (JsonObject *message);
