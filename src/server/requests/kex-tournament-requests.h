#pragma once

#include "server/requests/kex-request.h"

/* Requests about the tournament and the standings. */

gboolean kex_handle_start_tournament (KexRequest *request, GError **error);
gboolean kex_handle_start_round (KexRequest *request, GError **error);
gboolean kex_handle_end_round (KexRequest *request, GError **error);
gboolean kex_handle_end_tournament (KexRequest *request, GError **error);
gboolean kex_handle_sit_out (KexRequest *request, GError **error);
gboolean kex_handle_reset_standings (KexRequest *request, GError **error);

/* For every request about a table: one of a tournament is played, and no more. */
gboolean kex_request_check_tournament_rules (const KexRequest *request, GError **error);
