#include "session/kex-peer-dialer.h"

#include "client/kex-values.h"
#include "core/kex-limits.h"
#include "net/kex-connector.h"
#include "session/kex-nearby-private.h"

/* The pause after a failure grows by the step, up to the most. */
#define PAUSE_STEP (250 * G_TIME_SPAN_MILLISECOND)
#define MOST_PAUSE (2 * G_TIME_SPAN_SECOND)

typedef struct
{
  KexPeerDialer *lookout;
  char *key;
  GCancellable *dialling;
  KexChannel *channel;
  GTimeSpan pause;
  gint64 next_try;
} Line;

struct _KexPeerDialer
{
  GObject parent_instance;

  KexIdentity *identity;
  KexNearbyList *nearby;
  GPtrArray *lines;
};

static guint reached_signal;
static guint message_signal;

G_DEFINE_FINAL_TYPE (KexPeerDialer, kex_peer_dialer, G_TYPE_OBJECT)

static void
back_off (Line *line)
{
  line->pause = MIN (line->pause + PAUSE_STEP, MOST_PAUSE);
  line->next_try = g_get_monotonic_time () + line->pause;
}

static void
release (Line *line)
{
  g_signal_handlers_disconnect_by_data (line->channel, line);
  g_clear_object (&line->channel);
  back_off (line);
}

static void
line_free (gpointer data)
{
  Line *line = data;

  g_cancellable_cancel (line->dialling);
  g_clear_object (&line->dialling);
  if (line->channel != NULL)
    {
      kex_channel_close (line->channel);
      release (line);
    }
  g_free (line->key);
  g_free (line);
}

static void
kex_peer_dialer_dispose (GObject *object)
{
  KexPeerDialer *self = KEX_PEER_DIALER (object);

  g_clear_pointer (&self->lines, g_ptr_array_unref);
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
  self->lines = g_ptr_array_new_with_free_func (line_free);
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
on_message (Line *line, JsonObject *message)
{
  g_signal_emit (line->lookout, message_signal, 0, line->channel, message);
}

static void
on_dialled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  KexChannel *channel = kex_connect_finish (result, &error);
  Line *line = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&line->dialling);
  if (channel == NULL)
    {
      back_off (line);
      return;
    }

  line->channel = channel;
  g_signal_connect_swapped (channel, "message", G_CALLBACK (on_message), line);
  g_signal_connect_swapped (channel, "closed", G_CALLBACK (release), line);
  g_signal_emit (line->lookout, reached_signal, 0, channel);
}

static Line *
ensure_line (KexPeerDialer *self, const char *key)
{
  Line *line;

  for (guint i = 0; i < self->lines->len; i++)
    {
      line = self->lines->pdata[i];
      if (g_str_equal (line->key, key))
        return line;
    }

  line = g_new0 (Line, 1);
  line->lookout = self;
  line->key = g_strdup (key);
  g_ptr_array_add (self->lines, line);
  return line;
}

/* Discovery knows where a computer is now. The key is pinned, so a false record does no harm. */
static void
dial (KexPeerDialer *self, Line *line, const char *const *known)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  KexNearby *found = kex_nearby_list_find (self->nearby, line->key);
  const char *const *announced = found != NULL ? kex_nearby_get_addresses (found) : NULL;
  g_auto (GStrv) addresses = NULL;

  for (guint i = 0; announced != NULL && announced[i] != NULL && i < KEX_MAX_HOST_ADDRESSES / 2;
       i++)
    g_strv_builder_add (builder, announced[i]);
  for (guint i = 0; known[i] != NULL; i++)
    g_strv_builder_add (builder, known[i]);
  addresses = g_strv_builder_end (builder);
  if (addresses[0] == NULL)
    return;

  line->dialling = g_cancellable_new ();
  kex_connect_async (self->identity, (const char *const *) addresses, line->key, line->dialling,
                     on_dialled, line);
}

void
kex_peer_dialer_dial (KexPeerDialer *self, KexContacts *contacts, const char *except)
{
  for (guint i = 0; i < kex_contacts_get_count (contacts); i++)
    {
      const char *key = kex_contacts_get_key (contacts, i);
      Line *line = ensure_line (self, key);

      if (line->channel == NULL && line->dialling == NULL && g_strcmp0 (key, except) != 0
          && g_get_monotonic_time () >= line->next_try)
        dial (self, line, kex_contacts_get_addresses (contacts, key));
    }
}

void
kex_peer_dialer_broadcast (KexPeerDialer *self, JsonObject *message)
{
  g_autoptr (GBytes) encoded = kex_message_encode (message);

  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = self->lines->pdata[i];

      if (line->channel != NULL)
        kex_channel_send_line (line->channel, encoded);
    }
}

KexChannel *
kex_peer_dialer_take (KexPeerDialer *self, KexChannel *channel)
{
  KexChannel *taken = g_object_ref (channel);

  release (ensure_line (self, kex_channel_get_peer_key (channel)));
  return taken;
}
