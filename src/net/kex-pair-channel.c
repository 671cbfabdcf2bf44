#include "net/kex-channel.h"

#define KEX_TYPE_PAIR_CHANNEL (kex_pair_channel_get_type ())
G_DECLARE_FINAL_TYPE (KexPairChannel, kex_pair_channel, KEX, PAIR_CHANNEL, KexChannel)

struct _KexPairChannel
{
  KexChannel parent_instance;

  KexPairChannel *peer; /* NULL once either end has hung up */
  GQueue inbox;         /* of GBytes */
  guint delivery;
};

G_DEFINE_FINAL_TYPE (KexPairChannel, kex_pair_channel, KEX_TYPE_CHANNEL)

static gboolean deliver (gpointer user_data);

static void
schedule_delivery (KexPairChannel *self)
{
  if (self->delivery == 0)
    self->delivery = g_idle_add_full (G_PRIORITY_DEFAULT, deliver, self, NULL);
}

static void
hang_up (KexPairChannel *self)
{
  KexPairChannel *peer = g_steal_pointer (&self->peer);

  g_queue_clear_full (&self->inbox, (GDestroyNotify) g_bytes_unref);
  if (peer == NULL)
    return;
  peer->peer = NULL;
  schedule_delivery (peer);
}

static gboolean
deliver_one (KexPairChannel *self, GError **error)
{
  g_autoptr (GBytes) line = g_queue_pop_head (&self->inbox);
  g_autoptr (JsonObject) message = NULL;
  gsize length;
  const char *text = g_bytes_get_data (line, &length);

  if (length > kex_channel_get_line_limit (KEX_CHANNEL (self)))
    kex_net_error_set (error, KEX_NET_ERROR_TOO_LONG);
  else
    message = kex_message_decode (text, length, error);

  if (message != NULL)
    kex_channel_emit_message (KEX_CHANNEL (self), message);
  return message != NULL;
}

static gboolean
deliver (gpointer user_data)
{
  g_autoptr (KexPairChannel) self = g_object_ref (user_data);
  g_autoptr (GError) error = NULL;

  self->delivery = 0;
  for (guint n = self->inbox.length; n > 0 && self->inbox.length > 0; n--)
    if (!deliver_one (self, &error))
      hang_up (self);

  if (self->peer == NULL && self->inbox.length == 0)
    {
      if (error == NULL)
        kex_net_error_set (&error, KEX_NET_ERROR_CLOSED);
      kex_channel_emit_closed (KEX_CHANNEL (self), error);
    }
  return G_SOURCE_REMOVE;
}

static void
kex_pair_channel_send_line (KexChannel *channel, GBytes *line)
{
  KexPairChannel *peer = KEX_PAIR_CHANNEL (channel)->peer;
  gsize size;
  const char *text = g_bytes_get_data (line, &size);

  if (peer == NULL)
    return;

  for (gsize start = 0, end = 1; end <= size; end++)
    if (text[end - 1] == '\n' || end == size)
      {
        g_queue_push_tail (&peer->inbox, g_bytes_new_from_bytes (line, start, end - start));
        start = end;
      }
  schedule_delivery (peer);
}

static void
kex_pair_channel_close (KexChannel *channel)
{
  hang_up (KEX_PAIR_CHANNEL (channel));
  schedule_delivery (KEX_PAIR_CHANNEL (channel));
}

static void
kex_pair_channel_dispose (GObject *object)
{
  KexPairChannel *self = KEX_PAIR_CHANNEL (object);

  hang_up (self);
  g_clear_handle_id (&self->delivery, g_source_remove);

  G_OBJECT_CLASS (kex_pair_channel_parent_class)->dispose (object);
}

static void
kex_pair_channel_class_init (KexPairChannelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_pair_channel_dispose;
  KEX_CHANNEL_CLASS (klass)->send_line = kex_pair_channel_send_line;
  KEX_CHANNEL_CLASS (klass)->close = kex_pair_channel_close;
}

static void
kex_pair_channel_init (KexPairChannel *self)
{
}

static void
new_ends (KexChannel **a, KexChannel **b)
{
  *a = g_object_new (KEX_TYPE_PAIR_CHANNEL, NULL);
  *b = g_object_new (KEX_TYPE_PAIR_CHANNEL, NULL);
  KEX_PAIR_CHANNEL (*a)->peer = KEX_PAIR_CHANNEL (*b);
  KEX_PAIR_CHANNEL (*b)->peer = KEX_PAIR_CHANNEL (*a);
}

void
kex_channel_new_pair (const char *a_key, const char *b_key, KexChannel **a, KexChannel **b)
{
  char *unique = g_uuid_string_random ();
  g_autoptr (GBytes) binding = g_bytes_new_take (unique, strlen (unique));

  g_return_if_fail (a_key != NULL && b_key != NULL);

  new_ends (a, b);
  kex_channel_set_peer (*a, b_key, "local", binding);
  kex_channel_set_peer (*b, a_key, "local", binding);
}

void
kex_channel_new_browser_pair (const char *address, KexChannel **host, KexChannel **browser)
{
  g_return_if_fail (address != NULL);

  new_ends (host, browser);
  kex_channel_set_browser_peer (*host, address);
}
