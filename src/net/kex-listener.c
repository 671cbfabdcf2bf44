#include "net/kex-listener.h"

#include "core/kex-limits.h"
#include "net/kex-poll-source.h"
#include "net/tls/kex-tls-channel.h"

#include <errno.h>
#include <gio/gnetworking.h>
#include <glib/gi18n.h>
#include <sys/resource.h>

#define PORTS_TO_TRY 100
#define ACCEPTS_PER_TURN 16
/* Left for the rest of the program, so that a crowd cannot stop it from saving. */
#define RESERVED_DESCRIPTORS 32

/* One accepted socket, for as long as its stream lives. */
typedef struct
{
  KexListener *listener;
  KexTlsStream *stream; /* owned during the handshake, then only watched */
  char *address;
  char *origin;
  gboolean shaking_hands;
  gboolean refused;
} Visit;

struct _KexListener
{
  GObject parent_instance;

  KexIdentity *identity;
  GSocket *socket;
  KexPollSource *watch;
  GHashTable *visits;
  GHashTable *counts; /* origin to how many of its visits were let in */
  guint n_refusals;
  KexBrowserAccess access;
  guint16 port;
};

G_DEFINE_FINAL_TYPE (KexListener, kex_listener, G_TYPE_OBJECT)

static guint channel_signal;

/* What the limit per address counts: one IPv6 subscriber has a whole /64. */
static char *
dup_origin (GInetAddress *address)
{
  g_autoptr (GInetAddress) prefix = NULL;
  guint8 bytes[16] = { 0 };

  if (g_inet_address_get_family (address) != G_SOCKET_FAMILY_IPV6)
    return g_inet_address_to_string (address);

  memcpy (bytes, g_inet_address_to_bytes (address), sizeof bytes / 2);
  prefix = g_inet_address_new_from_bytes (bytes, G_SOCKET_FAMILY_IPV6);
  return g_inet_address_to_string (prefix);
}

static guint
get_capacity (void)
{
  const rlim_t kept_back = RESERVED_DESCRIPTORS + KEX_MAX_REFUSALS;
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) != 0)
    return KEX_MAX_CONNECTIONS;
  return (guint) MIN (KEX_MAX_CONNECTIONS, limit.rlim_cur - MIN (kept_back, limit.rlim_cur / 2));
}

static guint
get_count (KexListener *self, const char *origin)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, origin));
}

static gboolean
has_room_for (KexListener *self, const char *origin)
{
  return g_hash_table_size (self->visits) - self->n_refusals < get_capacity ()
         && get_count (self, origin) < KEX_MAX_CONNECTIONS_PER_ADDRESS;
}

static void
count_visit (const Visit *visit, int change)
{
  KexListener *self = visit->listener;
  const guint count = get_count (self, visit->origin) + (guint) change;

  if (visit->refused)
    self->n_refusals += (guint) change;
  else if (count == 0)
    g_hash_table_remove (self->counts, visit->origin);
  else
    g_hash_table_insert (self->counts, g_strdup (visit->origin), GUINT_TO_POINTER (count));
}

static void
visit_free (gpointer data)
{
  Visit *visit = data;

  count_visit (visit, -1);
  g_free (visit->address);
  g_free (visit->origin);
  g_free (visit);
}

static void
on_stream_gone (gpointer data, GObject *stream)
{
  Visit *visit = data;

  g_hash_table_remove (visit->listener->visits, visit);
}

static void
end_handshake (Visit *visit)
{
  visit->shaking_hands = FALSE;
  kex_tls_stream_set_owner (visit->stream, NULL, NULL);
  g_object_unref (visit->stream);
}

/* A stream holds itself while it calls, so the visit outlasts end_handshake() here. */
static void
on_established (gpointer owner, KexTlsStream *stream)
{
  Visit *visit = owner;
  g_autoptr (KexChannel) channel = NULL;

  end_handshake (visit);
  if (visit->refused)
    {
      kex_tls_channel_refuse (stream, "full");
      return;
    }
  channel = kex_tls_channel_new (stream, visit->address);
  g_signal_emit (visit->listener, channel_signal, 0, channel);
}

static void
on_handshake_failed (gpointer owner, KexTlsStream *stream, int cause)
{
  end_handshake (owner);
}

static void
greet (KexListener *self, GSocket *socket, GInetAddress *address)
{
  static const KexTlsStreamFuncs funcs = { .established = on_established,
                                           .ended = on_handshake_failed };
  g_autofree char *origin = dup_origin (address);
  const gboolean refused = !has_room_for (self, origin);
  KexTlsStream *stream;
  Visit *visit;

  /* Saying why takes a handshake, so refusals have a limit too; past it the socket just closes. */
  if (refused && self->n_refusals == KEX_MAX_REFUSALS)
    return;
  stream = kex_tls_stream_new (socket, self->identity, KEX_ROLE_HOST);
  if (stream == NULL)
    return;

  visit = g_new (Visit, 1);
  *visit = (Visit){
    .listener = self,
    .stream = stream,
    .address = g_inet_address_to_string (address),
    .origin = g_steal_pointer (&origin),
    .shaking_hands = TRUE,
    .refused = refused,
  };
  count_visit (visit, 1);
  g_hash_table_add (self->visits, visit);
  g_object_weak_ref (G_OBJECT (stream), on_stream_gone, visit);
  kex_tls_stream_set_owner (stream, &funcs, visit);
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

static gboolean
abandon_visit (gpointer key, gpointer value, gpointer user_data)
{
  Visit *visit = key;

  g_object_weak_unref (G_OBJECT (visit->stream), on_stream_gone, visit);
  if (visit->shaking_hands)
    end_handshake (visit);
  return TRUE;
}

static void
kex_listener_dispose (GObject *object)
{
  KexListener *self = KEX_LISTENER (object);

  g_hash_table_foreach_remove (self->visits, abandon_visit, NULL);
  g_clear_pointer (&self->watch, kex_poll_source_free);
  g_clear_object (&self->socket);
  g_clear_object (&self->identity);

  G_OBJECT_CLASS (kex_listener_parent_class)->dispose (object);
}

static void
kex_listener_finalize (GObject *object)
{
  KexListener *self = KEX_LISTENER (object);

  g_hash_table_unref (self->visits);
  g_hash_table_unref (self->counts);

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
  self->visits = g_hash_table_new_full (NULL, NULL, visit_free, NULL);
  self->counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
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

  self->access = access;
}
