#pragma once

#include "server/requests/kex-request.h"

/* Requests of the feature `tables`: see docs/tables.md. */

gboolean kex_handle_configure (KexRequest *request, GError **error);
gboolean kex_handle_play_next (KexRequest *request, GError **error);
gboolean kex_handle_rematch (KexRequest *request, GError **error);
gboolean kex_handle_pause (KexRequest *request, GError **error);
gboolean kex_handle_challenge (KexRequest *request, GError **error);
gboolean kex_handle_decline (KexRequest *request, GError **error);
