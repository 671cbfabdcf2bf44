#pragma once

#include "server/requests/kex-request.h"

/* Requests about who is in the party. */

gboolean kex_handle_person (KexRequest *request, GError **error);
gboolean kex_handle_keeper (KexRequest *request, GError **error);
gboolean kex_handle_previews (KexRequest *request, GError **error);
gboolean kex_handle_moderate (KexRequest *request, GError **error);
gboolean kex_handle_remove (KexRequest *request, GError **error);
gboolean kex_handle_pardon (KexRequest *request, GError **error);
gboolean kex_handle_renew_code (KexRequest *request, GError **error);
