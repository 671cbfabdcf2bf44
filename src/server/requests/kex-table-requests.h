#pragma once

#include "server/requests/kex-request.h"

/* Requests that open a table, arrange its seats, or come to it and go. */

gboolean kex_handle_open (KexRequest *request, GError **error);
gboolean kex_handle_sit (KexRequest *request, GError **error);
gboolean kex_handle_stand (KexRequest *request, GError **error);
gboolean kex_handle_set_seat (KexRequest *request, GError **error);
gboolean kex_handle_start (KexRequest *request, GError **error);
gboolean kex_handle_watch (KexRequest *request, GError **error);
gboolean kex_handle_leave (KexRequest *request, GError **error);
gboolean kex_handle_close (KexRequest *request, GError **error);
gboolean kex_handle_fetch (KexRequest *request, GError **error);
