#pragma once

#include "net/web/kex-web-files.h"

#include <microhttpd.h>

/* Reads a request whose headers have come, and answers it. */
typedef struct MHD_Connection KexHttpRequest;

/* The comma-separated items of every header of this name, in order. */
GStrv kex_http_list_header (KexHttpRequest *request, const char *name);
gboolean kex_http_has_body (KexHttpRequest *request);

/* Each returns what libmicrohttpd's request handler should. */

/* `file` must outlive the connection. */
enum MHD_Result kex_http_send_file (KexHttpRequest *request, const KexWebFile *file);
/* A page of one sentence, which ends the connection unless the status is 404. */
enum MHD_Result kex_http_refuse (KexHttpRequest *request, guint status, const char *sentence);
/* Calls `upgraded` once the answer is sent, or refuses a request that is no WebSocket's. */
enum MHD_Result kex_http_accept_websocket (KexHttpRequest *request, MHD_UpgradeHandler upgraded,
                                           gpointer user_data);
