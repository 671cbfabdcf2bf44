/* The party's server in this process, with or without the network. */

#include "session/kex-session-private.h"

#include "core/kex-text.h"

#include <glib/gi18n.h>

typedef struct
{
  KexServer *server;
  guint64 serial;
} Receipt;

typedef struct
{
  KexChannel *channel;
  JsonObject *hello;
} Arrival;

static void
announce (KexSession *self)
{
  KexAnnouncement announcement;

  if (self->server == NULL || self->reach == KEX_REACH_LOCAL || self->queue != NULL)
    return;

  announcement = (KexAnnouncement){
    .name = kex_server_get_name (self->server),
    .party_id = self->party_id,
    .key = kex_session_get_key (self),
    .epoch = kex_server_get_epoch (self->server),
    .players = kex_server_get_n_players (self->server),
    .free_seats = kex_server_get_n_free_seats (self->server),
    .port = kex_peer_listener_get_port (self->door),
    .needs_password = kex_server_has_password (self->server),
  };
  if (self->announcer == NULL)
    self->announcer = kex_announcer_new ();
  kex_announcer_update (self->announcer, &announcement);
}

static void
on_stored (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Receipt *receipt = user_data;

  kex_server_confirm_stored (receipt->server, receipt->serial);
  g_object_unref (receipt->server);
}

static void
on_server_changed (KexSession *self, JsonObject *documents, guint64 serial)
{
  JsonObject *change = self->copy_outdated ? NULL : documents;

  kex_replica_apply (self->copy, documents, self->copy_outdated);
  if (self->fallback == NULL)
    kex_election_set_departed (self->election, FALSE);
  self->copy_outdated = FALSE;

  /* With nobody else to see a move, it need not wait for the disk. */
  if (self->reach == KEX_REACH_LOCAL || self->fallback != NULL)
    {
      if (self->fallback == NULL)
        kex_session_save_copy (self, change, NULL, NULL);
      kex_server_confirm_stored (self->server, serial);
    }
  else
    {
      const Receipt receipt = { g_object_ref (self->server), serial };

      kex_session_save_copy (self, change, on_stored, g_memdup2 (&receipt, sizeof receipt));
    }
}

/* Takes `server`, and becomes its first guest. */
static void
run_server (KexSession *self, KexServer *server)
{
  g_autoptr (KexChannel) host_end = NULL;
  g_autoptr (KexChannel) guest_end = NULL;
  const char *key = kex_session_get_key (self);

  self->server = server;
  self->copy_outdated = TRUE;
  self->promised = kex_server_get_epoch (server);
  self->moments.look_until = 0;
  if (self->party_id == NULL)
    kex_session_start_saving (self, kex_server_get_party_id (server));
  g_signal_connect_swapped (server, "changed", G_CALLBACK (on_server_changed), self);
  g_signal_connect_swapped (server, "notify", G_CALLBACK (announce), self);

  kex_channel_new_pair (key, key, &host_end, &guest_end);
  kex_server_add_guest (server, host_end, NULL);
  kex_session_link (self, guest_end);
  kex_session_set_state (self, self->begun ? KEX_SESSION_RECONNECTING : KEX_SESSION_CONNECTING,
                         self->error);
  announce (self);
}

gboolean
kex_session_host_copy (KexSession *self, guint epoch, gboolean unelected)
{
  const KexServerConfig config = { .key = kex_session_get_key (self), .wait_for_storage = TRUE };
  g_autoptr (GError) error = NULL;
  KexServer *server = NULL;

  if (self->reach == KEX_REACH_LOCAL || kex_session_open_door (self, &error))
    server = kex_server_new_from_documents (&config, kex_replica_get_documents (self->copy), epoch,
                                            &error);
  if (server == NULL)
    {
      kex_session_fail (self, KEX_SESSION_ERROR_SAVE, error->message);
      return FALSE;
    }

  kex_election_abandon (self->election);
  self->unelected = unelected;
  run_server (self, server);
  if (unelected)
    kex_server_drop_absent_keepers (server);
  if (kex_server_get_damage (server) != NULL)
    {
      error = g_error_new_literal (KEX_SESSION_ERROR, KEX_SESSION_ERROR_SAVE,
                                   kex_server_get_damage (server));
      g_signal_emit_by_name (self, "warning", error);
    }
  return self->server != NULL;
}

void
kex_session_commit_to_hosting (KexSession *self)
{
  if (self->fallback == NULL)
    return;

  g_clear_pointer (&self->fallback, kex_replica_free);
  kex_election_set_departed (self->election, FALSE);
  kex_session_save_copy (self, NULL, NULL, NULL);
}

void
kex_session_withdraw (KexSession *self)
{
  kex_clear_part (&self->announcer);
  kex_clear_part (&self->server);
  g_clear_pointer (&self->queue, g_ptr_array_unref);
  self->unelected = FALSE;
  if (self->fallback != NULL)
    {
      kex_replica_free (self->copy);
      self->copy = g_steal_pointer (&self->fallback);
      self->promised = self->fallback_promise;
    }
  kex_session_unlink (self);
}

static void
arrival_free (gpointer data)
{
  Arrival *arrival = data;

  g_object_unref (arrival->channel);
  json_object_unref (arrival->hello);
  g_free (arrival);
}

static void
admit (KexSession *self, KexChannel *channel, JsonObject *hello)
{
  if (self->server == NULL)
    {
      g_autoptr (JsonObject) bye = kex_message_new ("bye");

      json_object_set_string_member (bye, "reason", "not-hosting");
      kex_channel_send (channel, bye);
      kex_channel_close (channel);
    }
  else if (kex_channel_is_open (channel))
    {
      kex_session_commit_to_hosting (self);
      kex_server_add_guest (self->server, channel, hello);
    }
}

static void
on_door_message (KexSession *self, KexChannel *channel, JsonObject *message)
{
  g_autoptr (KexSession) held = g_object_ref (self);

  if (kex_session_answer_door (self, channel, message))
    return;

  /* The server is the judge of anything else, a `hello` or not. */
  kex_channel_set_line_limit (channel, KEX_MAX_REQUEST_BYTES);
  kex_peer_listener_let_in (self->door, channel);
  if (self->queue != NULL)
    {
      const Arrival arrival = { g_object_ref (channel), json_object_ref (message) };

      g_ptr_array_add (self->queue, g_memdup2 (&arrival, sizeof arrival));
    }
  else
    admit (self, channel, message);
}

gboolean
kex_session_open_door (KexSession *self, GError **error)
{
  if (self->door != NULL)
    return TRUE;

  self->door = kex_peer_listener_new (kex_profile_get_identity (self->profile), error);
  if (self->door == NULL)
    return FALSE;

  g_signal_connect_swapped (self->door, "message", G_CALLBACK (on_door_message), self);
  return TRUE;
}

static void
on_verifier (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KexVerifier) verifier = kex_verifier_new_finish (result, NULL);
  g_autoptr (GPtrArray) queue = NULL;
  KexSession *self = user_data;

  if (verifier == NULL)
    return;

  queue = g_steal_pointer (&self->queue);
  kex_server_set_verifier (self->server, verifier);
  announce (self);
  for (guint i = 0; i < queue->len; i++)
    {
      const Arrival *arrival = queue->pdata[i];

      admit (self, arrival->channel, arrival->hello);
    }
}

gboolean
kex_session_open_to_network (KexSession *self, const char *party_name, const char *password,
                             GError **error)
{
  g_autofree char *name =
      kex_text_dup_clean (party_name != NULL ? party_name : "", KEX_MAX_PARTY_NAME_CHARS);
  /* Translators: what a party is called unless its host names it. %s is the host's name. */
  g_autofree char *usual_name =
      g_strdup_printf (_ ("%s’s Game"), kex_profile_get_player_name (self->profile));

  g_return_val_if_fail (self->server != NULL && self->reach == KEX_REACH_LOCAL, FALSE);

  if (!kex_session_open_door (self, error))
    return FALSE;

  if (password != NULL && *password != '\0')
    {
      self->queue = g_ptr_array_new_with_free_func (arrival_free);
      kex_verifier_new_async (password, self->cancellable, on_verifier, self);
    }
  self->reach = KEX_REACH_PLAYERS;
  kex_server_set_name (self->server, *name != '\0' ? name : usual_name);
  kex_party_set_name (self->party, kex_server_get_name (self->server));
  kex_session_update_offer (self);
  kex_session_save_notes (self, NULL, NULL);
  kex_session_update_recovery (self);
  announce (self);
  kex_session_emit_changed (self);
  return TRUE;
}

void
kex_session_play_from (KexSession *self, const KexPlan *plan, const KexMatch *match)
{
  const KexServerConfig config = { .key = kex_session_get_key (self), .wait_for_storage = TRUE };

  g_return_if_fail (self->state == KEX_SESSION_NEW);

  self->plan = g_memdup2 (plan, sizeof *plan);
  self->plan_match = match != NULL ? kex_match_copy (match) : NULL;
  run_server (self, kex_server_new (&config));
}

void
kex_session_play (KexSession *self, const KexPlan *plan)
{
  kex_session_play_from (self, plan, NULL);
}

gboolean
kex_session_host (KexSession *self, const KexPlan *plan, const char *party_name,
                  const char *password, GError **error)
{
  g_return_val_if_fail (self->state == KEX_SESSION_NEW, FALSE);

  if (!kex_session_open_door (self, error))
    return FALSE;

  kex_session_play (self, plan);
  return kex_session_open_to_network (self, party_name, password, error);
}

GStrv
kex_session_dup_addresses (KexSession *self)
{
  const char *const *known;
  GStrv addresses;

  if (self->server == NULL || self->door == NULL)
    {
      /* The address that led here is likelier to work for a friend than the host's own word. */
      if (self->addresses != NULL && g_strcmp0 (self->pin, self->host_key) == 0)
        return g_strdupv (self->addresses);
      known = self->host_key != NULL ? kex_contacts_get_addresses (self->contacts, self->host_key)
                                     : NULL;
      return known != NULL ? g_strdupv ((GStrv) known) : g_new0 (char *, 1);
    }

  addresses = kex_address_list_own ();
  for (guint i = 0; addresses[i] != NULL; i++)
    {
      g_autofree char *host = addresses[i];

      addresses[i] = kex_address_format (host, kex_peer_listener_get_port (self->door));
    }
  return addresses;
}

char *
kex_session_dup_invite_link (KexSession *self)
{
  g_auto (GStrv) addresses = kex_session_dup_addresses (self);
  g_autoptr (KexAddress) best =
      addresses[0] != NULL ? kex_address_parse (addresses[0], NULL) : NULL;
  const char *key = self->server != NULL ? kex_session_get_key (self) : self->host_key;

  return best != NULL && key != NULL ? kex_address_format_link (best->host, best->port, key) : NULL;
}
