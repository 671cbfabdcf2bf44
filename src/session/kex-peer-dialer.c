#include "session/kex-peer-dialer.h"

#include "client/kex-values.h"
#include "core/kex-limits.h"
#include "net/kex-connector.h"

/* The pause after a failure grows by the step, up to the most. */
#define PAUSE_STEP (250 * G_TIME_SPAN_MILLISECOND)
#define MOST_PAUSE (2 * G_TIME_SPAN_SECOND)

typedef struct
{
  KexPeerDialer *dialer;
  char *key;
  GCancellable *dialling;
  KexChannel *channel;
  GTimeSpan pause;
  gint64 next_try;
} Peer;

struct _KexPeerDialer
{
  GObject parent_instance;

  KexIdentity *identity;
  KexNearbyList *nearby;
  GPtrArray *peers;
};

static guint reached_signal;
static guint message_signal;

G_DEFINE_FINAL_TYPE (KexPeerDialer, kex_peer_dialer, G_TYPE_OBJECT)

static void
back_off (Peer *peer)
{
  peer->pause = MIN (peer->pause + PAUSE_STEP, MOST_PAUSE);
  peer->next_try = g_get_monotonic_time () + peer->pause;
}

static void
release (Peer *peer)
{
  g_signal_handlers_disconnect_by_data (peer->channel, peer);
  g_clear_object (&peer->channel);
  back_off (peer);
}

static void
peer_free (gpointer data)
{
  Peer *peer = data;

  g_cancellable_cancel (peer->dialling);
  g_clear_object (&peer->dialling);
  if (peer->channel != NULL)
    {
      kex_channel_close (peer->channel);
      release (peer);
    }
  g_free (peer->key);
  g_free (peer);
}

static void
kex_peer_dialer_dispose (GObject *object)
{
  KexPeerDialer *self = KEX_PEER_DIALER (object);

  g_clear_pointer (&self->peers, g_ptr_array_unref);
  g_clear_object (&self->nearby);
  g_clear_object (&self->identity);

  G_OBJECT_CLASS (kex_peer_dialer_parent_class)->dispose (object);
}

static void
kex_peer_dialer_class_init (KexPeerDialerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_peer_dialer_dispose;

  reached_signal = kex_signal_new ("reached", KEX_TYPE_PEER_DIALER, 1, KEX_TYPE_CHANNEL);
  message_signal =
      kex_signal_new ("message", KEX_TYPE_PEER_DIALER, 2, KEX_TYPE_CHANNEL, JSON_TYPE_OBJECT);
}

static void
kex_peer_dialer_init (KexPeerDialer *self)
{
  self->peers = g_ptr_array_new_with_free_func (peer_free);
}

KexPeerDialer *
kex_peer_dialer_new (KexIdentity *identity, KexNearbyList *nearby)
{
  KexPeerDialer *self = g_object_new (KEX_TYPE_PEER_DIALER, NULL);

  self->identity = g_object_ref (identity);
  g_set_object (&self->nearby, nearby);
  return self;
}

static void
on_message (Peer *peer, JsonObject *message)
{
  g_signal_emit (peer->dialer, message_signal, 0, peer->channel, message);
}

static void
on_dialled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  KexChannel *channel = kex_connect_finish (result, &error);
  Peer *peer = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&peer->dialling);
  if (channel == NULL)
    {
      back_off (peer);
      return;
    }

  peer->channel = channel;
  g_signal_connect_swapped (channel, "message", G_CALLBACK (on_message), peer);
  g_signal_connect_swapped (channel, "closed", G_CALLBACK (release), peer);
  g_signal_emit (peer->dialer, reached_signal, 0, channel);
}

static Peer *
ensure_peer (KexPeerDialer *self, const char *key)
{
  Peer *peer;

  for (guint i = 0; i < self->peers->len; i++)
    {
      peer = self->peers->pdata[i];
      if (g_str_equal (peer->key, key))
        return peer;
    }

  peer = g_new0 (Peer, 1);
  peer->dialer = self;
  peer->key = g_strdup (key);
  g_ptr_array_add (self->peers, peer);
  return peer;
}

/* Discovery knows where a computer is now. The key is pinned, so a false record does no harm. */
static void
dial (KexPeerDialer *self, Peer *peer, const char *const *known)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  KexNearbyParty *found = kex_nearby_list_find (self->nearby, peer->key);
  const char *const *announced = found != NULL ? kex_nearby_party_get_addresses (found) : NULL;
  g_auto (GStrv) addresses = NULL;

  for (guint i = 0; announced != NULL && announced[i] != NULL && i < KEX_MAX_HOST_ADDRESSES / 2;
       i++)
    g_strv_builder_add (builder, announced[i]);
  for (guint i = 0; known[i] != NULL; i++)
    g_strv_builder_add (builder, known[i]);
  addresses = g_strv_builder_end (builder);
  if (addresses[0] == NULL)
    return;

  peer->dialling = g_cancellable_new ();
  kex_connect_async (self->identity, (const char *const *) addresses, peer->key, peer->dialling,
                     on_dialled, peer);
}

void
kex_peer_dialer_dial (KexPeerDialer *self, KexContacts *contacts, const char *except)
{
  g_return_if_fail (KEX_IS_PEER_DIALER (self));

  for (guint i = 0; i < kex_contacts_get_count (contacts); i++)
    {
      const char *key = kex_contacts_get_key (contacts, i);
      Peer *peer = ensure_peer (self, key);

      if (peer->channel == NULL && peer->dialling == NULL && g_strcmp0 (key, except) != 0
          && g_get_monotonic_time () >= peer->next_try)
        dial (self, peer, kex_contacts_get_addresses (contacts, key));
    }
}

void
kex_peer_dialer_hang_up (KexPeerDialer *self)
{
  g_return_if_fail (KEX_IS_PEER_DIALER (self));

  g_ptr_array_set_size (self->peers, 0);
}

void
kex_peer_dialer_broadcast (KexPeerDialer *self, JsonObject *message)
{
  g_autoptr (GBytes) encoded = kex_message_encode (message);

  for (guint i = 0; i < self->peers->len; i++)
    {
      const Peer *peer = self->peers->pdata[i];

      if (peer->channel != NULL)
        kex_channel_send_line (peer->channel, encoded);
    }
}

KexChannel *
kex_peer_dialer_find (KexPeerDialer *self, const char *key)
{
  g_return_val_if_fail (KEX_IS_PEER_DIALER (self) && key != NULL, NULL);

  return ensure_peer (self, key)->channel;
}

KexChannel *
kex_peer_dialer_take (KexPeerDialer *self, const char *key)
{
  KexChannel *channel = NULL;

  if (g_set_object (&channel, kex_peer_dialer_find (self, key)))
    release (ensure_peer (self, key));
  return channel;
}
