#include "client/sim-network.h"

#include "core/kex-limits.h"
#include "net/discovery/kex-announcer.h"
#include "net/kex-address.h"
#include "net/kex-connector.h"
#include "net/kex-listener.h"

#include <ifaddrs.h>

#define CONNECT_MS 4500
#define PING_MS 3000

typedef struct
{
  guint zone;

  guint tapped;
  KexListener *listener;
} Station;

typedef struct
{
  gint64 due;
  GBytes *line; /* NULL for the end of the stream */
} Packet;

#define SIM_TYPE_END (sim_end_get_type ())
G_DECLARE_FINAL_TYPE (SimEnd, sim_end, SIM, END, KexChannel)

struct _SimEnd
{
  KexChannel parent_instance;

  Station *here, *there;
  SimEnd *peer;
  GQueue inbox;
  gint64 gives_up; /* 0 while the heartbeat gets through */
  gboolean finished;
  GSource *source;
};

struct _KexListener
{
  GObject parent_instance;

  Station *station;
};

struct _KexAnnouncer
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (SimEnd, sim_end, KEX_TYPE_CHANNEL)
G_DEFINE_FINAL_TYPE (KexListener, kex_listener, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (KexAnnouncer, kex_announcer, G_TYPE_OBJECT)

static GHashTable *stations; /* by key */
static GHashTable *names;
static GList *ends;
static GRand *dice;
static guint max_delay_ms;
static guint announcers;
static char *tap;

static Station *
get_station (const char *key)
{
  if (!g_hash_table_contains (stations, key))
    g_hash_table_insert (stations, g_strdup (key), g_new0 (Station, 1));
  return g_hash_table_lookup (stations, key);
}

static guint
roll_ms (guint most)
{
  return (guint) g_rand_int_range (dice, 0, (gint32) most + 1);
}

static void
packet_free (gpointer data)
{
  Packet *packet = data;

  g_clear_pointer (&packet->line, g_bytes_unref);
  g_free (packet);
}

static gboolean
is_cut (const SimEnd *self)
{
  return self->here->zone != self->there->zone;
}

static void
schedule (SimEnd *self)
{
  const Packet *next = is_cut (self) ? NULL : g_queue_peek_head (&self->inbox);
  const gboolean hears = !is_cut (self) && (self->peer != NULL || next != NULL);

  if (self->finished)
    return;

  if (hears)
    self->gives_up = 0;
  else if (self->gives_up == 0)
    self->gives_up =
        g_get_monotonic_time () + (KEX_SILENCE_SECONDS * 1000 - roll_ms (PING_MS)) * 1000;

  if (!kex_channel_is_open (KEX_CHANNEL (self)))
    g_source_set_ready_time (self->source, 0);
  else
    g_source_set_ready_time (self->source, next != NULL ? next->due : hears ? -1 : self->gives_up);
}

static void
post (SimEnd *to, GBytes *line)
{
  const Packet packet = { g_get_monotonic_time () + roll_ms (max_delay_ms) * 1000,
                          line != NULL ? g_bytes_ref (line) : NULL };

  g_queue_push_tail (&to->inbox, g_memdup2 (&packet, sizeof packet));
  schedule (to);
}

static void
part (SimEnd *self, gboolean noticed)
{
  SimEnd *peer = g_steal_pointer (&self->peer);

  if (peer == NULL)
    return;

  peer->peer = NULL;
  if (noticed)
    post (peer, NULL);
  schedule (peer);
}

static void
finish (SimEnd *self, KexNetError code)
{
  g_autoptr (GError) error = NULL;

  part (self, TRUE);
  self->finished = TRUE;
  g_source_destroy (self->source);
  kex_net_error_set (&error, code);
  kex_channel_emit_closed (KEX_CHANNEL (self), error);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  g_autoptr (SimEnd) self = g_object_ref (user_data);
  Packet *packet = is_cut (self) ? NULL : g_queue_pop_head (&self->inbox);

  if (packet == NULL || packet->line == NULL || !kex_channel_is_open (KEX_CHANNEL (self)))
    finish (self, packet != NULL ? KEX_NET_ERROR_CLOSED : KEX_NET_ERROR_SILENT);
  else
    {
      gsize length;
      const char *text = g_bytes_get_data (packet->line, &length);
      g_autoptr (JsonObject) message = kex_message_decode (text, length, NULL);

      g_assert_nonnull (message);
      g_assert_cmpuint (length, <=, kex_channel_get_line_limit (KEX_CHANNEL (self)));
      self->here->tapped += tap != NULL && g_strstr_len (text, (gssize) length, tap) != NULL;
      kex_channel_emit_message (KEX_CHANNEL (self), message);
      schedule (self);
    }
  g_clear_pointer (&packet, packet_free);
  return G_SOURCE_CONTINUE;
}

static void
sim_end_send_line (KexChannel *channel, GBytes *line)
{
  const SimEnd *self = SIM_END (channel);
  gsize size;
  const char *text = g_bytes_get_data (line, &size);

  for (gsize start = 0, end = 1; self->peer != NULL && end <= size; end++)
    if (text[end - 1] == '\n' || end == size)
      {
        g_autoptr (GBytes) one = g_bytes_new_from_bytes (line, start, end - start);

        post (self->peer, one);
        start = end;
      }
}

static void
sim_end_close (KexChannel *channel)
{
  part (SIM_END (channel), TRUE);
  schedule (SIM_END (channel));
}

static void
sim_end_finalize (GObject *object)
{
  SimEnd *self = SIM_END (object);

  part (self, TRUE);
  ends = g_list_remove (ends, self);
  g_queue_clear_full (&self->inbox, packet_free);
  g_source_destroy (self->source);
  g_source_unref (self->source);

  G_OBJECT_CLASS (sim_end_parent_class)->finalize (object);
}

static void
sim_end_class_init (SimEndClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sim_end_finalize;
  KEX_CHANNEL_CLASS (klass)->send_line = sim_end_send_line;
  KEX_CHANNEL_CLASS (klass)->close = sim_end_close;
}

static void
sim_end_init (SimEnd *self)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };

  self->source = g_source_new (&funcs, sizeof (GSource));
  g_source_set_callback (self->source, NULL, self, NULL);
  g_source_attach (self->source, NULL);
  ends = g_list_prepend (ends, self);
}

static SimEnd *
sim_end_new (const char *key, const char *peer_key)
{
  g_autoptr (GBytes) binding = g_bytes_new_static ("simulated", strlen ("simulated"));
  SimEnd *self = g_object_new (SIM_TYPE_END, NULL);

  self->here = get_station (key);
  self->there = get_station (peer_key);
  /* Any other address that a keeper does not list as its own would look like NAT. */
  kex_channel_set_peer (KEX_CHANNEL (self), peer_key, "127.0.0.1", binding);
  return self;
}

static void
kex_listener_finalize (GObject *object)
{
  KEX_LISTENER (object)->station->listener = NULL;

  G_OBJECT_CLASS (kex_listener_parent_class)->finalize (object);
}

static void
kex_listener_class_init (KexListenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_listener_finalize;
  g_signal_new ("channel", KEX_TYPE_LISTENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, KEX_TYPE_CHANNEL);
}

static void
kex_listener_init (KexListener *self)
{
}

KexListener *
kex_listener_new (KexIdentity *identity, guint16 port, KexPortChoice choice, GError **error)
{
  KexListener *self = g_object_new (KEX_TYPE_LISTENER, NULL);

  self->station = get_station (kex_identity_get_key (identity));
  g_assert_null (self->station->listener);
  self->station->listener = self;
  return self;
}

guint16
kex_listener_get_port (KexListener *self)
{
  return KEX_DEFAULT_PORT;
}

void
kex_listener_set_browser_access (KexListener *self, KexBrowserAccess access)
{
}

gboolean
kex_is_on_own_network (GInetAddress *address)
{
  return TRUE;
}

void
kex_listener_set_trusted_proxies (KexListener *self, GPtrArray *masks)
{
}

static void
fail_to_connect (GTask *task, KexNetError code)
{
  g_task_return_new_error (task, KEX_NET_ERROR, code, "Simulated failure %d", code);
}

static gboolean
on_no_answer (gpointer task)
{
  fail_to_connect (task, KEX_NET_ERROR_NO_ANSWER);
  return G_SOURCE_REMOVE;
}

static void
after (guint milliseconds, GSourceFunc func, GTask *task)
{
  g_timeout_add_full (G_PRIORITY_DEFAULT, milliseconds, func, g_object_ref (task), g_object_unref);
}

static gboolean
on_arrival (gpointer task)
{
  const char *key = kex_identity_get_key (g_task_get_source_object (task));
  const char *peer_key = g_task_get_task_data (task);
  const Station *there = get_station (peer_key);
  g_autoptr (SimEnd) far = NULL;
  SimEnd *near;

  if (g_task_return_error_if_cancelled (task))
    return G_SOURCE_REMOVE;

  if (there->zone != get_station (key)->zone)
    after (CONNECT_MS, on_no_answer, task);
  else if (there->listener == NULL)
    fail_to_connect (task, KEX_NET_ERROR_REFUSED);
  else
    {
      near = sim_end_new (key, peer_key);
      far = sim_end_new (peer_key, key);
      g_object_set_data_full (G_OBJECT (near), "dialled", g_object_steal_data (task, "dialled"),
                              g_free);
      near->peer = far;
      far->peer = near;
      kex_channel_set_line_limit (KEX_CHANNEL (far), KEX_MAX_REQUEST_BYTES);
      g_signal_emit_by_name (there->listener, "channel", far);
      g_task_return_pointer (task, near, g_object_unref);
    }
  return G_SOURCE_REMOVE;
}

void
kex_connect_async (KexIdentity *identity, const char *const *addresses, const char *key,
                   GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (identity, cancellable, callback, user_data);
  g_autoptr (KexAddress) first = key == NULL ? kex_address_parse (addresses[0], NULL) : NULL;
  const char *peer_key = key != NULL ? key : g_hash_table_lookup (names, first->host);

  g_task_set_task_data (task, g_strdup (peer_key), g_free);
  g_object_set_data_full (G_OBJECT (task), "dialled", g_strdup (addresses[0]), g_free);
  if (peer_key != NULL)
    after (1 + roll_ms (2 * max_delay_ms), on_arrival, task);
  else
    fail_to_connect (task, KEX_NET_ERROR_UNKNOWN_NAME);
}

KexChannel *
kex_connect_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const char *
kex_connect_get_address (KexChannel *channel)
{
  return g_object_get_data (G_OBJECT (channel), "dialled");
}

static void
kex_announcer_finalize (GObject *object)
{
  announcers--;

  G_OBJECT_CLASS (kex_announcer_parent_class)->finalize (object);
}

static void
kex_announcer_class_init (KexAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_announcer_finalize;
  g_signal_new ("state-changed", KEX_TYPE_ANNOUNCER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
kex_announcer_init (KexAnnouncer *self)
{
  announcers++;
}

KexAnnouncer *
kex_announcer_new (void)
{
  return g_object_new (KEX_TYPE_ANNOUNCER, NULL);
}

void
kex_announcer_update (KexAnnouncer *self, const KexAnnouncement *announcement)
{
  g_assert_true (kex_key_is_valid (announcement->key));
  g_assert_nonnull (announcement->party_id);
}

KexDiscoveryState
kex_announcer_get_state (KexAnnouncer *self)
{
  return KEX_DISCOVERY_RUNNING;
}

/* Takes the place of the C library's function, so that no run depends on this machine's networks.
 */
int
getifaddrs (struct ifaddrs **ifap)
{
  *ifap = NULL;
  return 0;
}

static void
reset_station (gpointer key, gpointer value, gpointer user_data)
{
  Station *station = value;

  *station = (Station){ .listener = station->listener };
}

void
sim_network_reset (guint32 seed)
{
  if (stations == NULL)
    {
      stations = g_hash_table_new (g_str_hash, g_str_equal);
      names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
      dice = g_rand_new ();
    }
  g_hash_table_foreach (stations, reset_station, NULL);
  g_hash_table_remove_all (names);
  g_rand_set_seed (dice, seed);
  g_random_set_seed (seed);
  g_clear_pointer (&tap, g_free);
  max_delay_ms = 0;
}

void
sim_network_name (const char *host, const char *key)
{
  g_hash_table_insert (names, g_strdup (host), g_strdup (key));
}

void
sim_network_set_delay (guint max_ms)
{
  max_delay_ms = max_ms;
}

void
sim_network_set_zone (const char *key, guint zone)
{
  get_station (key)->zone = zone;
  for (const GList *link = ends; link != NULL; link = link->next)
    schedule (link->data);
}

void
sim_network_break (const char *key, gboolean noticed)
{
  for (const GList *link = ends; link != NULL; link = link->next)
    {
      SimEnd *end = link->data;

      if (end->here != get_station (key) || end->peer == NULL)
        continue;

      /* What had not arrived is lost from some point on. */
      for (guint lost = roll_ms (end->peer->inbox.length); lost > 0; lost--)
        packet_free (g_queue_pop_tail (&end->peer->inbox));
      g_queue_clear_full (&end->inbox, packet_free);
      part (end, noticed);
      post (end, NULL);
    }
}

KexChannel *
sim_network_connect_browser (const char *key)
{
  g_autoptr (KexChannel) far = NULL;
  KexChannel *near = NULL;

  kex_channel_new_browser_pair ("192.0.2.2", &far, &near);
  g_signal_emit_by_name (get_station (key)->listener, "channel", far);
  return near;
}

gboolean
sim_network_is_listening (const char *key)
{
  return get_station (key)->listener != NULL;
}

guint
sim_network_count_announcers (void)
{
  return announcers;
}

void
sim_network_tap (const char *text)
{
  g_free (tap);
  tap = g_strdup (text);
}

guint
sim_network_count_tapped (const char *key)
{
  return get_station (key)->tapped;
}
