#pragma once

#include "net/kex-channel.h"
#include "net/kex-identity.h"

/* Accepts guests over IPv4 and IPv6, within the connection limits, until it is disposed of.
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
