#include "session/kex-peer-listener.h"

#include "client/kex-values.h"
#include "core/kex-limits.h"
#include "net/kex-listener.h"

typedef struct
{
  KexPeerListener *door;
  KexChannel *channel;
  guint patience; /* 0 once let in */
} Visitor;

struct _KexPeerListener
{
  GObject parent_instance;

  KexListener *listener;
  GHashTable *visitors; /* by channel */
};

static guint message_signal;

G_DEFINE_FINAL_TYPE (KexPeerListener, kex_peer_listener, G_TYPE_OBJECT)

static void
visitor_free (gpointer data)
{
  Visitor *visitor = data;

  g_signal_handlers_disconnect_by_data (visitor->channel, visitor);
  if (visitor->patience != 0)
    kex_channel_close (visitor->channel);
  g_clear_handle_id (&visitor->patience, g_source_remove);
  g_object_unref (visitor->channel);
  g_free (visitor);
}

static void
kex_peer_listener_dispose (GObject *object)
{
  KexPeerListener *self = KEX_PEER_LISTENER (object);

  g_clear_object (&self->listener);
  g_clear_pointer (&self->visitors, g_hash_table_unref);

  G_OBJECT_CLASS (kex_peer_listener_parent_class)->dispose (object);
}

static void
kex_peer_listener_class_init (KexPeerListenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_peer_listener_dispose;

  message_signal =
      kex_signal_new ("message", KEX_TYPE_PEER_LISTENER, 2, KEX_TYPE_CHANNEL, JSON_TYPE_OBJECT);
}

static void
kex_peer_listener_init (KexPeerListener *self)
{
  self->visitors = g_hash_table_new_full (NULL, NULL, NULL, visitor_free);
}

static void
forget (Visitor *visitor)
{
  g_hash_table_remove (visitor->door->visitors, visitor->channel);
}

static gboolean
on_patience_over (gpointer user_data)
{
  forget (user_data);
  return G_SOURCE_REMOVE;
}

static void
wait_for_word (Visitor *visitor)
{
  g_clear_handle_id (&visitor->patience, g_source_remove);
  visitor->patience = g_timeout_add (KEX_HANDSHAKE_SECONDS * 1000, on_patience_over, visitor);
}

static void
on_message (Visitor *visitor, JsonObject *message)
{
  wait_for_word (visitor);
  g_signal_emit (visitor->door, message_signal, 0, visitor->channel, message);
}

static void
on_channel (KexPeerListener *self, KexChannel *channel)
{
  Visitor *visitor = g_new0 (Visitor, 1);

  visitor->door = self;
  visitor->channel = g_object_ref (channel);
  g_hash_table_insert (self->visitors, channel, visitor);
  g_signal_connect_swapped (channel, "message", G_CALLBACK (on_message), visitor);
  g_signal_connect_swapped (channel, "closed", G_CALLBACK (forget), visitor);
  wait_for_word (visitor);
}

KexPeerListener *
kex_peer_listener_new (KexIdentity *identity, GError **error)
{
  g_autoptr (KexPeerListener) self = g_object_new (KEX_TYPE_PEER_LISTENER, NULL);

  self->listener = kex_listener_new (identity, KEX_DEFAULT_PORT, KEX_PORT_OR_NEXT_FREE, error);
  if (self->listener == NULL)
    return NULL;

  g_signal_connect_object (self->listener, "channel", G_CALLBACK (on_channel), self,
                           G_CONNECT_SWAPPED);
  return g_steal_pointer (&self);
}

guint16
kex_peer_listener_get_port (KexPeerListener *self)
{
  return kex_listener_get_port (self->listener);
}

void
kex_peer_listener_let_in (KexPeerListener *self, KexChannel *channel)
{
  Visitor *visitor = g_hash_table_lookup (self->visitors, channel);

  g_return_if_fail (visitor != NULL);

  g_signal_handlers_disconnect_by_func (channel, on_message, visitor);
  g_clear_handle_id (&visitor->patience, g_source_remove);
}

GPtrArray *
kex_peer_listener_dup_guests (KexPeerListener *self)
{
  GPtrArray *guests = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, self->visitors);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const Visitor *visitor = value;

      if (visitor->patience == 0)
        g_ptr_array_add (guests, g_object_ref (visitor->channel));
    }
  return guests;
}
