#pragma once

#include "server/requests/kex-request.h"

/* What needs the assent of others: a draw, an undo, and a team's resignation. */

gboolean kex_handle_resign (KexRequest *request, GError **error);
gboolean kex_handle_offer (KexRequest *request, GError **error);
gboolean kex_handle_answer (KexRequest *request, GError **error);
