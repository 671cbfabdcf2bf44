#include "session/kex-peers.h"

#include "core/kex-limits.h"
#include "library/kex-autosave.h"
#include "net/kex-connector.h"
#include "session/kex-peer-dialer.h"
#include "session/kex-peer-listener.h"

#include <time.h>

struct _KexPeers
{
  GObject parent_instance;

  const KexPeersFuncs *funcs;
  gpointer owner;
  KexIdentity *identity;
  KexKeeper *keeper;
  KexKeeperStore *store;
  KexFailover *failover; /* NULL once disposed of */
  KexPeerListener *listener;
  KexPeerDialer *dialer;
  char *host_address;
  GCancellable *probe;
  char *suggested_host;
  guint tick;
  gboolean obeying;
};

typedef struct
{
  KexPeers *peers;
  char *candidate;
  JsonObject *message;
} Vote;

G_DEFINE_FINAL_TYPE (KexPeers, kex_peers, G_TYPE_OBJECT)

static void obey_all (KexPeers *self);

static void
cancel_probe (KexPeers *self)
{
  g_cancellable_cancel (self->probe);
  g_clear_object (&self->probe);
}

static void
kex_peers_dispose (GObject *object)
{
  KexPeers *self = KEX_PEERS (object);

  cancel_probe (self);
  g_clear_handle_id (&self->tick, g_source_remove);
  g_clear_pointer (&self->failover, kex_failover_free);
  if (self->listener != NULL)
    {
      g_object_run_dispose (G_OBJECT (self->listener));
      kex_peer_dialer_hang_up (self->dialer);
    }
  g_clear_object (&self->listener);
  g_clear_object (&self->dialer);
  g_clear_object (&self->store);
  g_clear_object (&self->identity);
  g_clear_pointer (&self->host_address, g_free);
  g_clear_pointer (&self->suggested_host, g_free);

  G_OBJECT_CLASS (kex_peers_parent_class)->dispose (object);
}

static void
kex_peers_class_init (KexPeersClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_peers_dispose;
}

static void
kex_peers_init (KexPeers *self)
{
}

/* GLib's monotonic clock stands still while a laptop sleeps, and a lease must not. */
static gint64
read_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_BOOTTIME, &now);
  return (now.tv_sec * G_TIME_SPAN_SECOND) + (now.tv_nsec / 1000);
}

static void
handle (KexPeers *self, KexEvent event)
{
  if (self->failover == NULL)
    return;

  self->funcs->describe (self->owner, &event);
  kex_failover_handle (self->failover, &event, read_clock ());
  obey_all (self);
}

static void
on_probed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KexChannel) channel = kex_connect_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&KEX_PEERS (user_data)->probe);
  if (g_error_matches (error, KEX_NET_ERROR, KEX_NET_ERROR_REFUSED))
    kex_peers_tell (user_data, KEX_EVENT_HOST_REFUSED);
}

/* At the host's other addresses, some other computer might be the one to refuse. */
static void
probe_host (KexPeers *self)
{
  if (self->probe != NULL || self->host_address == NULL)
    return;

  self->probe = g_cancellable_new ();
  kex_connect_async (self->identity, (const char *[]){ self->host_address, NULL },
                     kex_replica_get_host (kex_keeper_get_replica (self->keeper)), self->probe,
                     on_probed, self);
}

static void
on_vote_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Vote *vote = user_data;

  if (kex_autosave_write_finish (result))
    handle (vote->peers, (KexEvent){ .kind = KEX_EVENT_VOTE_SAVED,
                                     .key = vote->candidate,
                                     .message = vote->message });
  json_object_unref (vote->message);
  g_free (vote->candidate);
  g_object_unref (vote->peers);
}

static void
save_vote (KexPeers *self, const KexCommand *command)
{
  const Vote vote = { g_object_ref (self), g_strdup (command->key),
                      json_object_ref (command->message) };

  kex_keeper_store_sync_notes (self->store, on_vote_saved, g_memdup2 (&vote, sizeof vote));
}

static void
send_to (KexChannel *channel, JsonObject *message)
{
  if (channel != NULL)
    kex_channel_send (channel, message);
}

static void
follow (KexPeers *self, const KexCommand *command)
{
  g_autoptr (KexChannel) channel = kex_peer_dialer_take (self->dialer, command->key);

  cancel_probe (self);
  self->funcs->obey (self->owner, command, channel);
}

static void
obey (KexPeers *self, const KexCommand *command)
{
  const char *key = command->key;

  switch (command->kind)
    {
    case KEX_COMMAND_SEEK:
      kex_peer_dialer_dial (self->dialer, kex_keeper_get_contacts (self->keeper), key);
      kex_peer_dialer_broadcast (self->dialer, command->message);
      break;
    case KEX_COMMAND_STOP_SEEKING:
      kex_peer_dialer_hang_up (self->dialer);
      break;
    case KEX_COMMAND_TELL_CONTACT:
      send_to (kex_peer_dialer_find (self->dialer, key), command->message);
      break;
    case KEX_COMMAND_TELL_CALLER:
      send_to (kex_peer_listener_find (self->listener, key), command->message);
      break;
    case KEX_COMMAND_DISMISS_CALLER:
      kex_channel_close (kex_peer_listener_find (self->listener, key));
      break;
    case KEX_COMMAND_PROBE_HOST:
      probe_host (self);
      break;
    case KEX_COMMAND_SAVE_REPLICA:
      kex_keeper_store_save_replica (self->store);
      break;
    case KEX_COMMAND_SAVE_VOTE:
      save_vote (self, command);
      break;
    case KEX_COMMAND_FOLLOW:
      follow (self, command);
      break;
    default:
      self->funcs->obey (self->owner, command, NULL);
    }
}

static gboolean
on_tick (gpointer user_data)
{
  kex_peers_tell (user_data, KEX_EVENT_TICK);
  return G_SOURCE_CONTINUE;
}

static void
follow_state (KexPeers *self)
{
  const char *suggested_host = kex_failover_get_suggested_host (self->failover);

  if (!kex_failover_needs_ticks (self->failover))
    g_clear_handle_id (&self->tick, g_source_remove);
  else if (self->tick == 0)
    self->tick = g_timeout_add (KEX_FAILOVER_TICK_MS, on_tick, self);

  if (g_strcmp0 (self->suggested_host, suggested_host) == 0)
    return;
  g_free (self->suggested_host);
  self->suggested_host = g_strdup (suggested_host);
  self->funcs->changed (self->owner);
}

static void
obey_all (KexPeers *self)
{
  g_autoptr (GObject) held = NULL;

  /* A command can cause an event, whose commands then wait their turn. */
  if (self->obeying)
    return;

  held = g_object_ref (self->owner);
  self->obeying = TRUE;
  while (self->failover != NULL)
    {
      g_autoptr (KexCommand) command = kex_failover_pop_command (self->failover);

      if (command == NULL)
        break;
      obey (self, command);
    }
  self->obeying = FALSE;
  if (self->failover != NULL)
    follow_state (self);
}

static void
on_reached (KexPeers *self, KexChannel *channel)
{
  handle (self, (KexEvent){ .kind = KEX_EVENT_CONTACT_REACHED,
                            .key = kex_channel_get_peer_key (channel) });
}

static void
on_contact_message (KexPeers *self, KexChannel *channel, JsonObject *message)
{
  handle (self, (KexEvent){ .kind = KEX_EVENT_CONTACT_MESSAGE,
                            .key = kex_channel_get_peer_key (channel),
                            .message = message });
}

static void
on_caller_message (KexPeers *self, KexChannel *channel, JsonObject *message)
{
  const char *key = kex_channel_get_peer_key (channel);
  const gboolean known =
      key != NULL
      && kex_contacts_get_addresses (kex_keeper_get_contacts (self->keeper), key) != NULL;

  /* The server is the judge of anything else, a `hello` or not, and of all that a browser says. */
  if (!(key != NULL && kex_message_is (message, "seek"))
      && !(known && (kex_message_is (message, "vote") || kex_message_is (message, "keep"))))
    {
      kex_keeper_store_commit (self->store);
      kex_peer_listener_admit (self->listener, channel, message);
      return;
    }

  if (known)
    kex_channel_set_line_limit (channel, KEX_MAX_MESSAGE_BYTES);
  handle (self, (KexEvent){ .kind = KEX_EVENT_CALLER_MESSAGE,
                            .key = key,
                            .address = kex_channel_get_peer_address (channel),
                            .message = message });
}

static void
on_caller_gone (KexPeers *self, const char *key)
{
  handle (self, (KexEvent){ .kind = KEX_EVENT_CALLER_GONE, .key = key });
}

KexPeers *
kex_peers_new (KexIdentity *identity, KexNearbyList *nearby, KexHost *host, KexKeeper *keeper,
               KexKeeperStore *store, const KexPeersFuncs *funcs, gpointer owner)
{
  KexPeers *self;

  g_return_val_if_fail (KEX_IS_KEEPER_STORE (store) && funcs != NULL && G_IS_OBJECT (owner), NULL);

  self = g_object_new (KEX_TYPE_PEERS, NULL);
  self->funcs = funcs;
  self->owner = owner;
  self->identity = g_object_ref (identity);
  self->keeper = keeper;
  self->store = g_object_ref (store);
  self->failover = kex_failover_new (keeper, g_random_int ());
  self->listener = kex_peer_listener_new (host);
  self->dialer = kex_peer_dialer_new (identity, nearby);
  g_signal_connect_swapped (self->listener, "message", G_CALLBACK (on_caller_message), self);
  g_signal_connect_swapped (self->listener, "gone", G_CALLBACK (on_caller_gone), self);
  g_signal_connect_swapped (self->dialer, "reached", G_CALLBACK (on_reached), self);
  g_signal_connect_swapped (self->dialer, "message", G_CALLBACK (on_contact_message), self);
  return self;
}

void
kex_peers_tell (KexPeers *self, KexEventKind kind)
{
  g_return_if_fail (KEX_IS_PEERS (self));

  handle (self, (KexEvent){ .kind = kind });
}

void
kex_peers_tell_joining (KexPeers *self, KexChannel *channel)
{
  g_return_if_fail (KEX_IS_PEERS (self) && KEX_IS_CHANNEL (channel));

  g_free (self->host_address);
  self->host_address = g_strdup (kex_connect_get_address (channel));
  handle (self,
          (KexEvent){ .kind = KEX_EVENT_HOST_JOINING, .key = kex_channel_get_peer_key (channel) });
}

const char *
kex_peers_get_suggested_host (KexPeers *self)
{
  g_return_val_if_fail (KEX_IS_PEERS (self), NULL);

  return self->suggested_host;
}
