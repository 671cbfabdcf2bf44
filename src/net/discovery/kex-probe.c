#include "net/discovery/kex-probe.h"

#include <gio/gio.h>

#define ROUND_MS 2000
#define MISSES_ONCE_ALIVE 3
/* A host behind a firewall stays long enough for someone to try it, and be told about firewalls. */
#define MISSES_WHILE_UNKNOWN 15

struct _KexProbe
{
  KexProbeChanged changed;
  gpointer owner;
  GSocketAddress *address;
  GSource *knock;
  KexProbeState state;
  guint misses;
  guint timer;
};

static void
set_state (KexProbe *self, KexProbeState state)
{
  if (state == self->state)
    return;
  self->state = state;
  self->changed (self->owner);
}

/* The source holds the only reference to its socket. */
static void
stop_knocking (KexProbe *self)
{
  if (self->knock != NULL)
    g_source_destroy (self->knock);
  g_clear_pointer (&self->knock, g_source_unref);
}

static gboolean
on_answer (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  KexProbe *self = user_data;
  const gboolean connected = g_socket_check_connect_result (socket, NULL);

  stop_knocking (self);
  if (connected)
    {
      self->misses = 0;
      set_state (self, KEX_PROBE_ALIVE);
    }
  return G_SOURCE_REMOVE;
}

static void
knock (KexProbe *self)
{
  g_autoptr (GSocket) socket = NULL;
  g_autoptr (GError) error = NULL;

  if (self->address != NULL)
    socket = g_socket_new (g_socket_address_get_family (self->address), G_SOCKET_TYPE_STREAM,
                           G_SOCKET_PROTOCOL_TCP, NULL);
  if (socket == NULL)
    return;

  g_socket_set_blocking (socket, FALSE);
  if (!g_socket_connect (socket, self->address, NULL, &error)
      && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PENDING))
    return;

  self->knock = g_socket_create_source (socket, G_IO_OUT, NULL);
  g_source_set_callback (self->knock, G_SOURCE_FUNC (on_answer), self, NULL);
  g_source_attach (self->knock, NULL);
}

static gboolean
on_round (gpointer user_data)
{
  KexProbe *self = user_data;

  stop_knocking (self);
  knock (self);
  if (++self->misses > (self->state == KEX_PROBE_ALIVE ? MISSES_ONCE_ALIVE : MISSES_WHILE_UNKNOWN))
    set_state (self, KEX_PROBE_DEAD);
  return G_SOURCE_CONTINUE;
}

KexProbe *
kex_probe_new (const char *host, guint16 port, KexProbeChanged changed, gpointer owner)
{
  KexProbe *self = g_new (KexProbe, 1);

  *self = (KexProbe){
    .changed = changed,
    .owner = owner,
    .address = g_inet_socket_address_new_from_string (host, port),
    .state = KEX_PROBE_UNKNOWN,
    .timer = g_timeout_add (ROUND_MS, on_round, self),
  };
  knock (self);
  return self;
}

void
kex_probe_free (KexProbe *self)
{
  stop_knocking (self);
  g_source_remove (self->timer);
  g_clear_object (&self->address);
  g_free (self);
}

KexProbeState
kex_probe_get_state (const KexProbe *self)
{
  return self->state;
}
