#pragma once

#include "server/model/kex-table-teams.h"
#include "server/requests/kex-request.h"

gboolean kex_handle_name_team (KexRequest *request, GError **error);

/* What other requests do where a seat is a team's. */

/* Refuses a computer that lacks the feature, in words that it will show. */
gboolean kex_request_check_teams (const KexRequest *request, GError **error);
/* NULL, with the error, if the computer is in no team at the table. */
KexModelTeam *kex_request_find_own_team (const KexRequest *request, GError **error);
/* `sit`. Also returns a member who had left. */
gboolean kex_request_join_team (const KexRequest *request, KexModelTeam *team, GError **error);
/* `move`: the member who is making it, or NULL with the error. */
KexModelSeat *kex_request_find_mover (const KexRequest *request, const KexModelTeam *team,
                                      GError **error);
/* Counts a legal move as the member's vote, and plays the winner if it was the last. */
void kex_request_vote (const KexRequest *request, const KexModelSeat *member,
                       const KexAction *action);
/* `watch`: tells a computer that lacks the feature what it is looking at. */
void kex_request_explain_teams (const KexRequest *request);
