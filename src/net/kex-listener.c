#include "net/kex-listener.h"

#include "core/kex-limits.h"
#include "net/kex-poll-source.h"
#include "net/kex-quota.h"
#include "net/tls/kex-tls-channel.h"
#include "net/web/kex-web-server.h"

#include <errno.h>
#include <gio/gnetworking.h>
#include <glib/gi18n.h>

#define PORTS_TO_TRY 100
#define ACCEPTS_PER_TURN 16
/* The first byte from a Kex guest; an HTTP request begins with a letter. */
#define TLS_HANDSHAKE_RECORD 0x16

/* One accepted socket, until its first byte shows a browser, or its TLS handshake ends. */
typedef struct
{
  KexListener *listener;
  GSocket *socket;
  GInetAddress *address;
  KexTicket *ticket;
  KexPollSource *watch; /* before the first byte */
  KexTlsStream *stream; /* after it */
  guint ticks;
} Arrival;

struct _KexListener
{
  GObject parent_instance;

  KexIdentity *identity;
  GSocket *socket;
  KexPollSource *watch;
  KexQuota *quota;
  KexWebServer *web;
  GHashTable *arrivals;
  guint16 port;
};

G_DEFINE_FINAL_TYPE (KexListener, kex_listener, G_TYPE_OBJECT)

static guint channel_signal;

static void
arrival_free (gpointer data)
{
  Arrival *arrival = data;

  if (arrival->stream != NULL)
    kex_tls_stream_set_owner (arrival->stream, NULL, NULL);
  g_clear_object (&arrival->stream);
  g_clear_pointer (&arrival->watch, kex_poll_source_free);
  g_clear_pointer (&arrival->ticket, kex_ticket_free);
  g_object_unref (arrival->socket);
  g_object_unref (arrival->address);
  g_free (arrival);
}

static void
end_arrival (Arrival *arrival)
{
  g_hash_table_remove (arrival->listener->arrivals, arrival);
}

static void
emit_channel (KexListener *self, KexChannel *channel)
{
  g_signal_emit (self, channel_signal, 0, channel);
}

/* A stream holds itself while it calls, so it outlasts end_arrival() here. */
static void
on_established (gpointer owner, KexTlsStream *stream)
{
  Arrival *arrival = owner;
  KexListener *self = arrival->listener;
  const gboolean refused = kex_ticket_is_refused (arrival->ticket);
  g_autofree char *address = g_inet_address_to_string (arrival->address);
  g_autoptr (KexChannel) channel = NULL;

  g_object_set_data_full (G_OBJECT (stream), "ticket", g_steal_pointer (&arrival->ticket),
                          (GDestroyNotify) kex_ticket_free);
  end_arrival (arrival);
  if (refused)
    {
      kex_tls_channel_refuse (stream, "full");
      return;
    }
  channel = kex_tls_channel_new (stream, address);
  emit_channel (self, channel);
}

static void
on_handshake_failed (gpointer owner, KexTlsStream *stream, int cause)
{
  end_arrival (owner);
}

static void
start_tls (Arrival *arrival)
{
  static const KexTlsStreamFuncs funcs = { .established = on_established,
                                           .ended = on_handshake_failed };
  KexListener *self = arrival->listener;

  /* A proxy speaks for others only over HTTP. */
  if (kex_web_server_trusts (self->web, arrival->address))
    arrival->ticket = kex_ticket_exchange (arrival->ticket, arrival->address);
  if (arrival->ticket != NULL)
    arrival->stream = kex_tls_stream_new (arrival->socket, self->identity, KEX_ROLE_HOST);

  if (arrival->stream != NULL)
    kex_tls_stream_set_owner (arrival->stream, &funcs, arrival);
  else
    end_arrival (arrival);
}

static void
on_first_byte (gpointer owner, GIOCondition condition)
{
  Arrival *arrival = owner;
  guint8 byte;
  const gssize length = recv (g_socket_get_fd (arrival->socket), &byte, 1, MSG_PEEK);

  if (length < 0 && (errno == EAGAIN || errno == EINTR))
    return;

  g_clear_pointer (&arrival->watch, kex_poll_source_free);
  if (length > 0 && byte == TLS_HANDSHAKE_RECORD)
    {
      start_tls (arrival);
      return;
    }
  if (length > 0 && g_ascii_isalpha (byte))
    kex_web_server_add (arrival->listener->web, arrival->socket, arrival->address,
                        g_steal_pointer (&arrival->ticket));
  end_arrival (arrival);
}

static void
on_arrival_tick (gpointer owner)
{
  Arrival *arrival = owner;

  if (++arrival->ticks > KEX_HANDSHAKE_SECONDS * KEX_TICKS_PER_SECOND)
    end_arrival (arrival);
}

static void
greet (KexListener *self, GSocket *socket, GInetAddress *address)
{
  static const KexPollSourceFuncs funcs = { .ready = on_first_byte, .tick = on_arrival_tick };
  const gboolean is_proxy = kex_web_server_trusts (self->web, address);
  KexTicket *ticket = kex_quota_take (self->quota, is_proxy ? NULL : address);
  Arrival *arrival;

  /* Saying why takes a handshake, so refusals have a limit too; past it the socket just closes. */
  if (ticket == NULL)
    return;

  arrival = g_new (Arrival, 1);
  *arrival = (Arrival){
    .listener = self,
    .socket = g_object_ref (socket),
    .address = g_object_ref (address),
    .ticket = ticket,
    .watch = kex_poll_source_new (g_socket_get_fd (socket), &funcs, arrival),
  };
  g_hash_table_add (self->arrivals, arrival);
  if (arrival->watch == NULL)
    end_arrival (arrival);
}

static gboolean
accept_one (KexListener *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocket) socket = g_socket_accept (self->socket, NULL, &error);
  g_autoptr (GSocketAddress) peer = NULL;

  if (socket == NULL)
    {
      /* Out of descriptors, the socket stays readable: rest until the next tick. */
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
        kex_poll_source_set_condition (self->watch, 0);
      return FALSE;
    }

  peer = g_socket_get_remote_address (socket, NULL);
  if (peer != NULL)
    greet (self, socket, g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
  return TRUE;
}

static void
on_ready (gpointer owner, GIOCondition condition)
{
  for (guint i = 0; i < ACCEPTS_PER_TURN && accept_one (owner); i++)
    continue;
}

static void
on_tick (gpointer owner)
{
  kex_poll_source_set_condition (KEX_LISTENER (owner)->watch, G_IO_IN);
}

static void
kex_listener_dispose (GObject *object)
{
  KexListener *self = KEX_LISTENER (object);

  g_hash_table_remove_all (self->arrivals);
  g_clear_object (&self->web);
  g_clear_pointer (&self->watch, kex_poll_source_free);
  g_clear_object (&self->socket);
  g_clear_object (&self->identity);

  G_OBJECT_CLASS (kex_listener_parent_class)->dispose (object);
}

static void
kex_listener_finalize (GObject *object)
{
  KexListener *self = KEX_LISTENER (object);

  g_hash_table_unref (self->arrivals);
  kex_quota_unref (self->quota);

  G_OBJECT_CLASS (kex_listener_parent_class)->finalize (object);
}

static void
kex_listener_class_init (KexListenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_listener_dispose;
  G_OBJECT_CLASS (klass)->finalize = kex_listener_finalize;

  channel_signal = g_signal_new ("channel", KEX_TYPE_LISTENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, KEX_TYPE_CHANNEL);
}

static void
kex_listener_init (KexListener *self)
{
  self->arrivals = g_hash_table_new_full (NULL, NULL, arrival_free, NULL);
  self->quota = kex_quota_new ();
  self->web = kex_web_server_new ();
  g_signal_connect_object (self->web, "channel", G_CALLBACK (emit_channel), self,
                           G_CONNECT_SWAPPED);
}

/* One socket for both families, or IPv4 alone where the system has no IPv6. */
static GSocket *
new_socket (GError **error)
{
  g_autoptr (GSocket) socket =
      g_socket_new (G_SOCKET_FAMILY_IPV6, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

  if (socket != NULL && g_socket_set_option (socket, IPPROTO_IPV6, IPV6_V6ONLY, FALSE, NULL))
    return g_steal_pointer (&socket);
  return g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
}

static GSocket *
listen_on (guint16 port, GError **error)
{
  g_autoptr (GSocket) socket = new_socket (error);
  g_autoptr (GInetAddress) any = NULL;
  g_autoptr (GSocketAddress) address = NULL;

  if (socket == NULL)
    return NULL;

  any = g_inet_address_new_any (g_socket_get_family (socket));
  address = g_inet_socket_address_new (any, port);
  g_socket_set_blocking (socket, FALSE);
  /* At the default of 10, half of 64 guests who arrive together are turned away. */
  g_socket_set_listen_backlog (socket, KEX_MAX_CONNECTIONS);
  if (!g_socket_bind (socket, address, TRUE, error) || !g_socket_listen (socket, error))
    return NULL;
  return g_steal_pointer (&socket);
}

static GSocket *
listen_on_first_free (guint first, guint last, GError **error)
{
  for (guint port = first; port <= last; port++)
    {
      g_autoptr (GError) cause = NULL;
      GSocket *socket = listen_on ((guint16) port, &cause);

      if (socket != NULL)
        return socket;
      if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
        {
          g_set_error (error, cause->domain, cause->code, _ ("Could not listen on port %u: %s"),
                       port, cause->message);
          return NULL;
        }
    }
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE,
               _ ("Another program is using port %u."), first);
  return NULL;
}

KexListener *
kex_listener_new (KexIdentity *identity, guint16 port, KexPortChoice choice, GError **error)
{
  static const KexPollSourceFuncs funcs = { .ready = on_ready, .tick = on_tick };
  const guint last = choice == KEX_PORT_EXACT ? port : MIN (port + PORTS_TO_TRY, G_MAXUINT16);
  g_autoptr (KexListener) self = g_object_new (KEX_TYPE_LISTENER, NULL);
  g_autoptr (GSocketAddress) address = NULL;

  g_return_val_if_fail (KEX_IS_IDENTITY (identity), NULL);

  self->identity = g_object_ref (identity);
  self->socket = listen_on_first_free (port, last, error);
  address = self->socket != NULL ? g_socket_get_local_address (self->socket, error) : NULL;
  if (address == NULL)
    return NULL;

  self->port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address));
  self->watch = kex_poll_source_new (g_socket_get_fd (self->socket), &funcs, self);
  if (self->watch == NULL)
    {
      const int cause = errno;

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
                   _ ("Could not listen on port %u: %s"), self->port, g_strerror (cause));
      return NULL;
    }
  return g_steal_pointer (&self);
}

guint16
kex_listener_get_port (KexListener *self)
{
  g_return_val_if_fail (KEX_IS_LISTENER (self), 0);

  return self->port;
}

void
kex_listener_set_browser_access (KexListener *self, KexBrowserAccess access)
{
  g_return_if_fail (KEX_IS_LISTENER (self));

  kex_web_server_set_access (self->web, access);
}

void
kex_listener_set_trusted_proxies (KexListener *self, GPtrArray *masks)
{
  g_return_if_fail (KEX_IS_LISTENER (self));

  kex_web_server_set_trusted_proxies (self->web, masks);
}
