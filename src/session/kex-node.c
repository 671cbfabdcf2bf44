#include "session/kex-node.h"

#include "client/kex-party-connection.h"
#include "client/kex-values.h"
#include "library/kex-profile.h"
#include "net/kex-address.h"
#include "net/kex-connector.h"
#include "net/kex-protocol.h"
#include "session/kex-host-connection.h"
#include "session/kex-peers.h"

#include <glib/gi18n.h>

#define MAX_PARTY_ID_CHARS 64

struct _KexNode
{
  GObject parent_instance;

  KexProfile *profile;
  KexParty *party;
  KexKeeper *keeper;
  KexKeeperStore *store;
  KexHost *host;
  KexPeers *peers;

  KexHostConnection *connection;
  char *password;
  char *host_key;
  KexFeatures host_features;
  gboolean connected;      /* as the party last was */
  gboolean offer_outdated; /* the host has not heard how this keeper can be reached */
  gboolean disposed;
};

G_DEFINE_FINAL_TYPE (KexNode, kex_node, G_TYPE_OBJECT)

static gboolean
is_hosting (KexNode *self)
{
  return kex_host_get_server (self->host) != NULL;
}

static gboolean
is_keeper (KexNode *self)
{
  return kex_keeper_get_kind (self->keeper) == KEX_PARTY_KIND_PLAYERS;
}

static gboolean
is_willing (KexNode *self)
{
  return kex_host_get_port (self->host) != 0 && kex_profile_get_may_host (self->profile);
}

static KexChannel *
get_channel (KexNode *self)
{
  return kex_host_connection_get_channel (self->connection);
}

static void
emit_changed (gpointer self)
{
  g_signal_emit_by_name (self, "changed");
}

/* `error` may be NULL. */
static void
emit_state (KexNode *self, KexSessionState state, const GError *error)
{
  g_signal_emit_by_name (self, "state", state, error);
}

static void
emit_failure (KexNode *self, KexSessionState state, KexSessionError code, const char *text)
{
  g_autoptr (GError) error = g_error_new_literal (KEX_SESSION_ERROR, code, text);

  emit_state (self, state, error);
}

/* The party's signal handlers may dispose of the node. */
static void
disconnect (KexNode *self)
{
  if (self->connection != NULL)
    g_object_run_dispose (G_OBJECT (self->connection));
  g_clear_object (&self->connection);
  self->connected = FALSE;
  kex_party_detach (self->party);
}

static void
describe_offer (KexNode *self, JsonObject *offer)
{
  g_auto (GStrv) addresses = kex_address_list_own ();

  json_object_set_boolean_member (offer, "willing", is_willing (self));
  json_object_set_int_member (offer, "port", kex_host_get_port (self->host));
  kex_write_strings (offer, "addresses", addresses);
  kex_write_features (offer, kex_profile_get_serve_browsers (self->profile)
                                 ? KEX_GUEST_FEATURES
                                 : KEX_GUEST_FEATURES & ~KEX_FEATURE_BROWSERS);
}

/* Tells the host whether and where this computer can be reached. */
static void
update_offer (KexNode *self)
{
  g_autoptr (JsonObject) offer = kex_message_new ("keeper");

  if (self->disposed || !is_keeper (self) || kex_keeper_get_party_id (self->keeper) == NULL)
    return;

  /* A guest that cannot listen still keeps a copy and votes. */
  if (kex_profile_get_may_host (self->profile))
    kex_node_listen (self, NULL);
  self->offer_outdated = !kex_party_get_connected (self->party);
  if (self->offer_outdated)
    return;

  describe_offer (self, offer);
  kex_channel_send (get_channel (self), offer);
}

static void
on_welcome (KexNode *self, JsonObject *welcome)
{
  if (kex_keeper_get_party_id (self->keeper) == NULL)
    {
      g_autofree char *id = kex_read_text (welcome, "party", MAX_PARTY_ID_CHARS);

      if (kex_message_get_bool (welcome, "dedicated", FALSE))
        kex_keeper_set_kind (self->keeper, KEX_PARTY_KIND_DEDICATED);
      kex_keeper_set_party_id (self->keeper, id);
      kex_keeper_store_save_notes (self->store);
    }
  g_free (self->host_key);
  self->host_key = g_strdup (kex_channel_get_peer_key (get_channel (self)));
  self->host_features = kex_read_features (welcome);
  if (!is_hosting (self))
    kex_peers_tell_joining (self->peers, get_channel (self));
  kex_party_attach (self->party, get_channel (self));
  kex_party_receive (self->party, welcome);
  g_signal_emit_by_name (self, "welcomed");
}

static void
on_keep (KexNode *self, JsonObject *keep)
{
  if (is_hosting (self) || !is_keeper (self))
    return;

  if (kex_keeper_store_receive (self->store, get_channel (self), keep))
    kex_peers_tell (self->peers, KEX_EVENT_KEEPER_CHANGED);
  else
    emit_failure (self, KEX_SESSION_ENDED, KEX_SESSION_ERROR_BROKEN,
                  _ ("The host sent a damaged copy of the party."));
}

static void
on_ready (KexNode *self)
{
  if (self->offer_outdated)
    update_offer (self);
  if (!is_hosting (self))
    kex_peers_tell (self->peers, KEX_EVENT_HOST_READY);
  emit_state (self, KEX_SESSION_ACTIVE, NULL);
}

static void
on_stalled (KexNode *self)
{
  const char *trouble = kex_party_get_disk_trouble (self->party);

  if (!is_hosting (self))
    kex_peers_tell_joining (self->peers, get_channel (self));
  emit_failure (self, KEX_SESSION_RECONNECTING, KEX_SESSION_ERROR_BROKEN,
                trouble != NULL ? trouble : _ ("Most of the party’s computers cannot be reached."));
}

static void
on_message (KexNode *self, JsonObject *message)
{
  g_autoptr (KexNode) held = g_object_ref (self);

  if (kex_message_is (message, "keep"))
    on_keep (self, message);
  else if (kex_message_is (message, "welcome"))
    on_welcome (self, message);
  else if (kex_message_is (message, "lease"))
    kex_peers_tell (self->peers, kex_message_get_bool (message, "granted", FALSE)
                                     ? KEX_EVENT_LEASE_GRANTED
                                     : KEX_EVENT_LEASE_REFUSED);
  else
    kex_party_receive (self->party, message);

  if (self->disposed || self->connected == kex_party_get_connected (self->party))
    return;
  self->connected = !self->connected;
  if (self->connected)
    on_ready (self);
  else
    on_stalled (self);
}

static void
on_ended (KexNode *self, KexEnding ending, const GError *error, KexHostConnection *connection)
{
  g_autoptr (KexNode) held = g_object_ref (self);
  const gboolean is_successor = ending == KEX_ENDING_HANDOVER && is_keeper (self)
                                && kex_host_get_port (self->host) != 0
                                && g_str_equal (kex_host_connection_get_successor (connection),
                                                kex_keeper_get_key (self->keeper));

  if (ending == KEX_ENDING_PASSWORD)
    {
      g_clear_pointer (&self->password, g_free);
      disconnect (self);
      kex_peers_tell (self->peers, KEX_EVENT_STOPPED);
      emit_state (self, KEX_SESSION_NEEDS_PASSWORD, error);
    }
  else if (ending == KEX_ENDING_FINAL || kex_keeper_get_party_id (self->keeper) == NULL
           || is_hosting (self))
    emit_state (self, KEX_SESSION_ENDED, error);
  else
    {
      disconnect (self);
      emit_state (self, KEX_SESSION_RECONNECTING, error);
      kex_peers_tell (self->peers, is_successor ? KEX_EVENT_HOST_HANDED_OVER : KEX_EVENT_HOST_LOST);
    }
}

static void
say_hello (KexNode *self, KexChannel *channel)
{
  g_autoptr (JsonObject) hello = kex_party_new_hello (self->party);

  g_return_if_fail (self->connection == NULL);

  kex_write_features (hello, KEX_GUEST_FEATURES);
  if (kex_keeper_get_party_id (self->keeper) != NULL)
    json_object_set_string_member (hello, "party", kex_keeper_get_party_id (self->keeper));
  if (!is_hosting (self) && is_keeper (self))
    {
      JsonObject *offer = json_object_new ();

      describe_offer (self, offer);
      json_object_set_object_member (hello, "keeper", offer);
    }

  /* Until the host has answered, it is not known whether this computer needs to listen. */
  self->offer_outdated = is_hosting (self) || kex_host_get_port (self->host) == 0;
  self->connection = kex_host_connection_new (channel, hello, self->password);
  g_signal_connect_swapped (self->connection, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (self->connection, "ended", G_CALLBACK (on_ended), self);
}

/* This computer is the server's first guest. */
static void
serve (KexNode *self, KexServer *server)
{
  g_autoptr (KexChannel) host_end = NULL;
  g_autoptr (KexChannel) guest_end = NULL;
  const char *key = kex_keeper_get_key (self->keeper);

  kex_keeper_set_voted_epoch (self->keeper, kex_server_get_epoch (server));
  kex_keeper_store_watch_server (self->store, server);
  kex_host_serve (self->host, server, NULL);
  kex_channel_new_pair (key, key, &host_end, &guest_end);
  kex_server_add_guest (server, host_end, NULL);
  say_hello (self, guest_end);
  kex_peers_tell (self->peers, KEX_EVENT_SERVING);
  emit_changed (self);
}

static void
serve_replica (KexNode *self, const KexCommand *command)
{
  const KexServerConfig config = { .key = kex_keeper_get_key (self->keeper),
                                   .appointed = command->appointed,
                                   .wait_for_storage = TRUE };
  g_autoptr (KexServer) server = NULL;
  g_autoptr (GError) error = NULL;

  if (!is_keeper (self) || kex_node_listen (self, &error))
    server = kex_server_new_from_documents (
        &config, kex_replica_get_documents (kex_keeper_get_replica (self->keeper)), command->epoch,
        &error);
  if (server == NULL)
    {
      emit_failure (self, KEX_SESSION_ENDED, KEX_SESSION_ERROR_SAVE, error->message);
      return;
    }

  serve (self, server);
  if (kex_server_get_damage (server) == NULL)
    return;
  error = g_error_new_literal (KEX_SESSION_ERROR, KEX_SESSION_ERROR_SAVE,
                               kex_server_get_damage (server));
  g_signal_emit_by_name (self, "warning", error);
}

static void
withdraw (KexNode *self)
{
  kex_host_withdraw (self->host);
  disconnect (self);
  emit_state (self, KEX_SESSION_RECONNECTING, NULL);
}

static void
obey (gpointer owner, const KexCommand *command, KexChannel *channel)
{
  KexNode *self = owner;

  if (command->kind == KEX_COMMAND_WITHDRAW)
    withdraw (self);
  else if (command->kind == KEX_COMMAND_FOLLOW)
    say_hello (self, channel);
  else if (command->kind == KEX_COMMAND_ASK_FOR_LEASE)
    kex_channel_send_bare (get_channel (self), "lease");
  else if (command->kind == KEX_COMMAND_HOST)
    serve_replica (self, command);
  else if (command->kind == KEX_COMMAND_DROP_ABSENT_KEEPERS)
    kex_server_drop_absent_keepers (kex_host_get_server (self->host));
  else if (is_keeper (self))
    g_signal_emit_by_name (self, "not-found");
  else
    emit_failure (self, KEX_SESSION_ENDED, KEX_SESSION_ERROR_JOIN,
                  _ ("The server of this game cannot be reached. Try again later."));
}

static guint
count_local_players (KexParty *party)
{
  GListModel *players = kex_party_get_players (party);
  guint count = 0;

  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (players, i);

      count += kex_player_get_local (player);
    }
  return count;
}

static void
describe (gpointer owner, KexEvent *event)
{
  KexNode *self = owner;
  KexServer *server = kex_host_get_server (self->host);

  event->willing = is_willing (self);
  event->may_lease =
      (self->host_features & KEX_FEATURE_LEASES) != 0 && !kex_keeper_store_is_failing (self->store);
  event->stalled = server != NULL && kex_server_get_stalled (server);
  event->alone = server != NULL
                 && kex_server_get_n_players (server) <= MAX (count_local_players (self->party), 1);
}

static void
kex_node_dispose (GObject *object)
{
  KexNode *self = KEX_NODE (object);

  self->disposed = TRUE;
  g_object_run_dispose (G_OBJECT (self->peers));
  kex_host_withdraw (self->host);
  kex_host_stop_listening (self->host);
  g_object_run_dispose (G_OBJECT (self->store));
  disconnect (self);

  G_OBJECT_CLASS (kex_node_parent_class)->dispose (object);
}

static void
kex_node_finalize (GObject *object)
{
  KexNode *self = KEX_NODE (object);

  g_object_unref (self->peers);
  g_object_unref (self->host);
  g_object_unref (self->store);
  kex_keeper_free (self->keeper);
  g_object_unref (self->party);
  g_object_unref (self->profile);
  g_free (self->password);
  g_free (self->host_key);

  G_OBJECT_CLASS (kex_node_parent_class)->finalize (object);
}

static void
kex_node_class_init (KexNodeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_node_dispose;
  G_OBJECT_CLASS (klass)->finalize = kex_node_finalize;

  kex_signal_new ("state", KEX_TYPE_NODE, 2, G_TYPE_UINT, G_TYPE_ERROR);
  kex_signal_new ("welcomed", KEX_TYPE_NODE, 0);
  kex_signal_new ("not-found", KEX_TYPE_NODE, 0);
  kex_signal_new ("changed", KEX_TYPE_NODE, 0);
  kex_signal_new ("warning", KEX_TYPE_NODE, 1, G_TYPE_ERROR);
}

static void
kex_node_init (KexNode *self)
{
}

static void
on_serve_browsers (KexNode *self)
{
  kex_host_set_serves_browsers (self->host, kex_profile_get_serve_browsers (self->profile));
  update_offer (self);
}

static void
on_table_changed (KexKeeperStore *store, KexTable *table)
{
  if (kex_table_get_pending_move (table) != NULL)
    kex_keeper_store_commit (store);
}

static void
on_table_added (KexKeeperStore *store, KexTable *table)
{
  g_signal_connect_object (table, "changed", G_CALLBACK (on_table_changed), store,
                           G_CONNECT_SWAPPED);
}

KexNode *
kex_node_new (KexProfile *profile, KexNearbyList *nearby, KexParty *party)
{
  static const KexPeersFuncs funcs = { describe, obey, emit_changed };
  const GConnectFlags swapped = G_CONNECT_SWAPPED;
  KexIdentity *identity;
  KexNode *self;

  g_return_val_if_fail (KEX_IS_PROFILE (profile) && KEX_IS_PARTY (party), NULL);

  identity = kex_profile_get_identity (profile);
  self = g_object_new (KEX_TYPE_NODE, NULL);
  self->profile = g_object_ref (profile);
  self->party = g_object_ref (party);
  self->keeper = kex_keeper_new (kex_profile_get_key (profile));
  self->store = kex_keeper_store_new (kex_profile_get_library (profile), self->keeper);
  self->host = kex_host_new (identity);
  self->peers =
      kex_peers_new (identity, nearby, self->host, self->keeper, self->store, &funcs, self);
  on_serve_browsers (self);

  g_signal_connect_object (profile, "notify::may-host", G_CALLBACK (update_offer), self, swapped);
  g_signal_connect_object (profile, "notify::serve-browsers", G_CALLBACK (on_serve_browsers), self,
                           swapped);
  g_signal_connect_object (self->host, "notify::addresses", G_CALLBACK (update_offer), self,
                           swapped);
  g_signal_connect_object (self->host, "notify", G_CALLBACK (emit_changed), self, swapped);
  g_signal_connect_object (party, "table-added", G_CALLBACK (on_table_added), self->store, swapped);
  return self;
}

void
kex_node_host_new_party (KexNode *self)
{
  g_autoptr (KexServer) server = NULL;

  g_return_if_fail (KEX_IS_NODE (self));

  server = kex_server_new (
      &(KexServerConfig){ .key = kex_keeper_get_key (self->keeper), .wait_for_storage = TRUE });
  kex_keeper_set_party_id (self->keeper, kex_server_get_party_id (server));
  kex_keeper_store_save_notes (self->store);
  serve (self, server);
}

void
kex_node_join (KexNode *self, KexChannel *channel, const char *const *addresses)
{
  g_return_if_fail (KEX_IS_NODE (self) && KEX_IS_CHANNEL (channel));

  kex_keeper_set_kind (self->keeper, KEX_PARTY_KIND_PLAYERS);
  kex_contacts_add (kex_keeper_get_contacts (self->keeper), kex_channel_get_peer_key (channel),
                    addresses);
  say_hello (self, channel);
}

void
kex_node_restore (KexNode *self, JsonObject *saved)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (KEX_IS_NODE (self));

  if (!kex_keeper_restore (self->keeper, saved, &error))
    {
      emit_failure (self, KEX_SESSION_ENDED, KEX_SESSION_ERROR_SAVE, error->message);
      return;
    }
  kex_keeper_store_save_notes (self->store);
  update_offer (self);
  kex_peers_tell (self->peers, KEX_EVENT_RESTORED);
}

gboolean
kex_node_listen (KexNode *self, GError **error)
{
  g_return_val_if_fail (KEX_IS_NODE (self), FALSE);

  return kex_host_listen (self->host, KEX_DEFAULT_PORT, KEX_PORT_OR_NEXT_FREE, error);
}

void
kex_node_open (KexNode *self, const char *party_name)
{
  g_return_if_fail (KEX_IS_NODE (self) && is_hosting (self));

  kex_keeper_set_kind (self->keeper, KEX_PARTY_KIND_PLAYERS);
  kex_server_set_name (kex_host_get_server (self->host), party_name);
  kex_party_set_name (self->party, kex_server_get_name (kex_host_get_server (self->host)));
  update_offer (self);
  kex_keeper_store_save_notes (self->store);
  kex_peers_tell (self->peers, KEX_EVENT_KEEPER_CHANGED);
  emit_changed (self);
}

void
kex_node_set_password (KexNode *self, const char *password)
{
  g_return_if_fail (KEX_IS_NODE (self));

  g_free (self->password);
  self->password = g_strdup (password);
  if (kex_keeper_get_party_id (self->keeper) != NULL)
    kex_peers_tell (self->peers, KEX_EVENT_HOST_LOST);
}

void
kex_node_continue_here (KexNode *self)
{
  g_return_if_fail (KEX_IS_NODE (self));

  kex_peers_tell (self->peers, KEX_EVENT_CONTINUE_HERE);
}

GPtrArray *
kex_node_say_goodbye (KexNode *self)
{

  GPtrArray *channels;
  KexServer *server;
  gboolean departed = FALSE;

  g_return_val_if_fail (KEX_IS_NODE (self), NULL);

  server = kex_host_get_server (self->host);
  channels = kex_host_dup_guests (self->host);
  /* A stalled host cannot speak for the party, which may be going on without it. */
  if (server != NULL)
    departed =
        is_keeper (self) && !kex_server_get_stalled (server) && kex_server_stop (server, TRUE);
  else if (self->connection != NULL)
    {
      g_ptr_array_add (channels, g_object_ref (get_channel (self)));
      kex_channel_send_bare (get_channel (self), "bye");
      departed = TRUE;
    }

  if (departed)
    {
      kex_keeper_set_departed (self->keeper, TRUE);
      kex_keeper_store_save_notes (self->store);
    }
  return channels;
}

KexHost *
kex_node_get_host (KexNode *self)
{
  g_return_val_if_fail (KEX_IS_NODE (self), NULL);

  return self->host;
}

KexKeeper *
kex_node_get_keeper (KexNode *self)
{
  g_return_val_if_fail (KEX_IS_NODE (self), NULL);

  return self->keeper;
}

const char *
kex_node_get_host_key (KexNode *self)
{
  g_return_val_if_fail (KEX_IS_NODE (self), NULL);

  return self->host_key;
}

const char *
kex_node_get_host_address (KexNode *self)
{
  g_return_val_if_fail (KEX_IS_NODE (self), NULL);

  return self->connection != NULL ? kex_connect_get_address (get_channel (self)) : NULL;
}

const char *
kex_node_get_suggested_host (KexNode *self)
{
  g_return_val_if_fail (KEX_IS_NODE (self), NULL);

  return kex_peers_get_suggested_host (self->peers);
}
