#pragma once

#include "net/kex-browser-access.h"
#include "net/kex-channel.h"
#include "net/kex-identity.h"

/* Accepts guests over IPv4 and IPv6, within the connection limits, until it is disposed of.
 * One port takes Kex's own TLS, and a browser's HTTP and WebSocket.
 *
 *   void channel (KexListener *, KexChannel *channel, gpointer)
 *
 * is emitted after each handshake; the handler takes a reference. Channels outlive the listener.
 * A guest past a limit is sent {"type":"bye","reason":"full"} instead. */
#define KEX_TYPE_LISTENER (kex_listener_get_type ())
G_DECLARE_FINAL_TYPE (KexListener, kex_listener, KEX, LISTENER, GObject)

typedef enum
{
  KEX_PORT_EXACT,
  KEX_PORT_OR_NEXT_FREE,
} KexPortChoice;

/* Port 0 lets the system choose. */
KexListener *kex_listener_new (KexIdentity *identity, guint16 port, KexPortChoice choice,
                               GError **error);
guint16 kex_listener_get_port (KexListener *self);

/* Which browsers are served; at first, none. Those that are no longer allowed are sent away. */
void kex_listener_set_browser_access (KexListener *self, KexBrowserAccess access);
/* `masks` holds a GInetAddressMask for each reverse proxy whose X-Forwarded-For is believed, or is
 * NULL. The limits and a channel's peer address are then the visitor's. */
void kex_listener_set_trusted_proxies (KexListener *self, GPtrArray *masks);
