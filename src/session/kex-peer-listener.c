#include "session/kex-peer-listener.h"

#include "client/kex-values.h"
#include "core/kex-limits.h"

typedef struct
{
  KexPeerListener *listener;
  KexChannel *channel;
  guint silence_timer;
} Caller;

struct _KexPeerListener
{
  GObject parent_instance;

  KexHost *host;
  GQueue callers; /* the one last heard first */
};

static guint message_signal;
static guint gone_signal;

G_DEFINE_FINAL_TYPE (KexPeerListener, kex_peer_listener, G_TYPE_OBJECT)

static void
release (Caller *caller)
{
  g_queue_remove (&caller->listener->callers, caller);
  g_signal_handlers_disconnect_by_data (caller->channel, caller);
  g_clear_handle_id (&caller->silence_timer, g_source_remove);
  g_object_unref (caller->channel);
  g_free (caller);
}

static void
kex_peer_listener_dispose (GObject *object)
{
  KexPeerListener *self = KEX_PEER_LISTENER (object);

  for (Caller *caller; (caller = g_queue_peek_head (&self->callers)) != NULL; release (caller))
    kex_channel_close (caller->channel);
  if (self->host != NULL)
    g_signal_handlers_disconnect_by_data (self->host, self);
  g_clear_object (&self->host);

  G_OBJECT_CLASS (kex_peer_listener_parent_class)->dispose (object);
}

static void
kex_peer_listener_class_init (KexPeerListenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_peer_listener_dispose;

  message_signal =
      kex_signal_new ("message", KEX_TYPE_PEER_LISTENER, 2, KEX_TYPE_CHANNEL, JSON_TYPE_OBJECT);
  gone_signal = kex_signal_new ("gone", KEX_TYPE_PEER_LISTENER, 1, G_TYPE_STRING);
}

static void
kex_peer_listener_init (KexPeerListener *self)
{
}

static void
forget (Caller *caller)
{
  KexPeerListener *self = caller->listener;
  g_autofree char *key = g_strdup (kex_channel_get_peer_key (caller->channel));

  release (caller);
  if (key != NULL && kex_peer_listener_find (self, key) == NULL)
    g_signal_emit (self, gone_signal, 0, key);
}

static void
on_silence (gpointer user_data)
{
  Caller *caller = user_data;

  caller->silence_timer = 0;
  kex_channel_close (caller->channel);
}

static void
restart_timer (Caller *caller)
{
  g_clear_handle_id (&caller->silence_timer, g_source_remove);
  caller->silence_timer = g_timeout_add_once (KEX_HANDSHAKE_SECONDS * 1000, on_silence, caller);
}

static void
on_message (Caller *caller, JsonObject *message)
{
  g_autoptr (KexChannel) channel = g_object_ref (caller->channel);

  g_queue_remove (&caller->listener->callers, caller);
  g_queue_push_head (&caller->listener->callers, caller);
  restart_timer (caller);
  g_signal_emit (caller->listener, message_signal, 0, channel, message);
}

static gboolean
on_channel (KexPeerListener *self, KexChannel *channel)
{
  Caller *caller = g_new0 (Caller, 1);

  caller->listener = self;
  caller->channel = g_object_ref (channel);
  g_queue_push_tail (&self->callers, caller);
  g_signal_connect_swapped (channel, "message", G_CALLBACK (on_message), caller);
  g_signal_connect_swapped (channel, "closed", G_CALLBACK (forget), caller);
  restart_timer (caller);
  return TRUE;
}

KexPeerListener *
kex_peer_listener_new (KexHost *host)
{
  KexPeerListener *self;

  g_return_val_if_fail (KEX_IS_HOST (host), NULL);

  self = g_object_new (KEX_TYPE_PEER_LISTENER, NULL);
  self->host = g_object_ref (host);
  g_signal_connect_swapped (host, "channel", G_CALLBACK (on_channel), self);
  return self;
}

KexChannel *
kex_peer_listener_find (KexPeerListener *self, const char *key)
{
  g_return_val_if_fail (KEX_IS_PEER_LISTENER (self) && key != NULL, NULL);

  for (const GList *link = self->callers.head; link != NULL; link = link->next)
    {
      KexChannel *channel = ((Caller *) link->data)->channel;

      if (g_strcmp0 (kex_channel_get_peer_key (channel), key) == 0)
        return channel;
    }
  return NULL;
}

void
kex_peer_listener_admit (KexPeerListener *self, KexChannel *channel, JsonObject *message)
{
  g_autoptr (KexHost) host = NULL;

  g_return_if_fail (KEX_IS_PEER_LISTENER (self) && KEX_IS_CHANNEL (channel));

  for (const GList *link = self->callers.head; link != NULL; link = link->next)
    if (((Caller *) link->data)->channel == channel)
      {
        host = g_object_ref (self->host);
        kex_channel_set_line_limit (channel, KEX_MAX_REQUEST_BYTES);
        forget (link->data);
        kex_host_admit (host, channel, message);
        return;
      }
}
