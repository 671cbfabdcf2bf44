#include "net/kex-channel.h"

#include "core/kex-limits.h"

typedef enum
{
  STATE_OPEN,
  STATE_CLOSING, /* holds a reference to itself */
  STATE_CLOSED,
} State;

typedef struct
{
  char *key;
  char *address;
  GBytes *binding;
  gsize line_limit;
  State state;
  gboolean is_browser;
} KexChannelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (KexChannel, kex_channel, G_TYPE_OBJECT)

static guint message_signal;
static guint closed_signal;

static void
kex_channel_finalize (GObject *object)
{
  KexChannelPrivate *priv = kex_channel_get_instance_private (KEX_CHANNEL (object));

  g_free (priv->key);
  g_free (priv->address);
  g_clear_pointer (&priv->binding, g_bytes_unref);

  G_OBJECT_CLASS (kex_channel_parent_class)->finalize (object);
}

static void
kex_channel_class_init (KexChannelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_channel_finalize;

  message_signal =
      g_signal_new ("message", KEX_TYPE_CHANNEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, JSON_TYPE_OBJECT | G_SIGNAL_TYPE_STATIC_SCOPE);
  closed_signal = g_signal_new ("closed", KEX_TYPE_CHANNEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
kex_channel_init (KexChannel *self)
{
  kex_channel_set_line_limit (self, KEX_MAX_MESSAGE_BYTES);
}

void
kex_channel_send (KexChannel *self, JsonObject *message)
{
  g_autoptr (GBytes) line = kex_message_encode (message);

  kex_channel_send_line (self, line);
}

void
kex_channel_send_bare (KexChannel *self, const char *type)
{
  g_autoptr (JsonObject) message = kex_message_new (type);

  kex_channel_send (self, message);
}

void
kex_channel_send_bye (KexChannel *self, const char *reason)
{
  g_autoptr (JsonObject) bye = kex_message_new_bye (reason);

  kex_channel_send (self, bye);
}

void
kex_channel_send_line (KexChannel *self, GBytes *line)
{
  g_return_if_fail (KEX_IS_CHANNEL (self));

  if (kex_channel_is_open (self))
    KEX_CHANNEL_GET_CLASS (self)->send_line (self, line);
}

void
kex_channel_close (KexChannel *self)
{
  KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  g_return_if_fail (KEX_IS_CHANNEL (self));

  if (priv->state != STATE_OPEN)
    return;
  priv->state = STATE_CLOSING;
  KEX_CHANNEL_GET_CLASS (self)->close (g_object_ref (self));
}

gboolean
kex_channel_is_open (KexChannel *self)
{
  g_return_val_if_fail (KEX_IS_CHANNEL (self), FALSE);

  const KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  return priv->state == STATE_OPEN;
}

gboolean
kex_channel_is_browser (KexChannel *self)
{
  const KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  g_return_val_if_fail (KEX_IS_CHANNEL (self), FALSE);

  return priv->is_browser;
}

void
kex_channel_set_browser_key (KexChannel *self, const char *key)
{
  KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  g_return_if_fail (kex_channel_is_browser (self));
  g_return_if_fail (priv->key == NULL && key != NULL);

  priv->key = g_strdup (key);
}

const char *
kex_channel_get_peer_key (KexChannel *self)
{
  g_return_val_if_fail (KEX_IS_CHANNEL (self), NULL);

  const KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  return priv->key;
}

const char *
kex_channel_get_peer_address (KexChannel *self)
{
  g_return_val_if_fail (KEX_IS_CHANNEL (self), NULL);

  const KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  return priv->address;
}

GBytes *
kex_channel_get_binding (KexChannel *self)
{
  const KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  return priv->binding;
}

void
kex_channel_set_line_limit (KexChannel *self, gsize bytes)
{
  g_return_if_fail (KEX_IS_CHANNEL (self));

  KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  priv->line_limit = bytes;
}

gsize
kex_channel_get_line_limit (KexChannel *self)
{
  const KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  return priv->line_limit;
}

void
kex_channel_set_peer (KexChannel *self, const char *key, const char *address, GBytes *binding)
{
  KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  g_return_if_fail (priv->key == NULL);

  priv->key = g_strdup (key);
  priv->address = g_strdup (address);
  priv->binding = g_bytes_ref (binding);
}

void
kex_channel_set_browser_peer (KexChannel *self, const char *address)
{
  KexChannelPrivate *priv = kex_channel_get_instance_private (self);

  g_return_if_fail (KEX_IS_CHANNEL (self));
  g_return_if_fail (priv->address == NULL && address != NULL);

  priv->address = g_strdup (address);
  priv->is_browser = TRUE;
}

void
kex_channel_emit_message (KexChannel *self, JsonObject *message)
{
  if (kex_channel_is_open (self))
    g_signal_emit (self, message_signal, 0, message);
}

gboolean
kex_channel_receive_line (KexChannel *self, const char *line, gsize length, GError **error)
{
  g_return_val_if_fail (KEX_IS_CHANNEL (self), FALSE);

  g_autoptr (JsonObject) message = kex_message_decode (line, length, error);

  if (kex_message_is (message, "ping"))
    kex_channel_send_bare (self, "pong");
  else if (message != NULL && !kex_message_is (message, "pong"))
    kex_channel_emit_message (self, message);
  return message != NULL;
}

void
kex_channel_emit_closed (KexChannel *self, const GError *error)
{
  KexChannelPrivate *priv = kex_channel_get_instance_private (self);
  const State before = priv->state;

  priv->state = STATE_CLOSED;
  if (before == STATE_OPEN)
    g_signal_emit (self, closed_signal, 0, error);
  else if (before == STATE_CLOSING)
    {
      g_signal_emit (self, closed_signal, 0, NULL);
      g_object_unref (self);
    }
}
