#pragma once

#include "server/requests/kex-request.h"

/* Who is in which team before a match. */

gboolean kex_handle_set_teams (KexRequest *request, GError **error);
gboolean kex_handle_add_bot (KexRequest *request, GError **error);
gboolean kex_handle_remove_bot (KexRequest *request, GError **error);

/* `open`: gives the seat to the team that `plan` describes, as yet without its members. */
KexModelTeam *kex_request_plan_team (const KexRequest *request, KexModelTable *table,
                                     KexModelSeat *seat, JsonObject *plan, GError **error);
/* `open` with `teams`: what `set-teams` does, to a table that is not yet in the party. */
gboolean kex_request_arrange_teams (const KexRequest *request, KexModelTable *table,
                                    GError **error);
