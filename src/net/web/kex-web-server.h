#pragma once

#include "net/kex-browser-access.h"
#include "net/kex-quota.h"

/* Answers HTTP on sockets that others have accepted: the page, and the WebSocket at /ws.
 *
 *   void channel (KexWebServer *, KexChannel *channel, gpointer)
 *
 * is emitted for each WebSocket; the handler takes a reference. Channels outlive the server. */
#define KEX_TYPE_WEB_SERVER (kex_web_server_get_type ())
G_DECLARE_FINAL_TYPE (KexWebServer, kex_web_server, KEX, WEB_SERVER, GObject)

KexWebServer *kex_web_server_new (void);

/* As for KexListener. */
void kex_web_server_set_access (KexWebServer *self, KexBrowserAccess access);
void kex_web_server_set_trusted_proxies (KexWebServer *self, GPtrArray *masks);
gboolean kex_web_server_trusts (KexWebServer *self, GInetAddress *address);

/* Takes `ticket`, and a copy of `socket`, whose other end is at `address`. */
void kex_web_server_add (KexWebServer *self, GSocket *socket, GInetAddress *address,
                         KexTicket *ticket);
