#pragma once

#include "server/requests/kex-request.h"

/* Requests about a match that has started. */

gboolean kex_handle_move (KexRequest *request, GError **error);
gboolean kex_handle_redo (KexRequest *request, GError **error);
gboolean kex_handle_cover (KexRequest *request, GError **error);
gboolean kex_handle_skip (KexRequest *request, GError **error);
