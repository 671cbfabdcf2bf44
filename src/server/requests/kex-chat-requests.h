#pragma once

#include "server/requests/kex-request.h"

gboolean kex_handle_chat (KexRequest *request, GError **error);
