#include "session/kex-session-private.h"

#include "client/kex-values.h"

#define FAREWELL_MS 2000

static guint changed_signal;

G_DEFINE_QUARK (kex_session_error, kex_session_error)
G_DEFINE_FINAL_TYPE (KexSession, kex_session, G_TYPE_OBJECT)

void
kex_dispose_part (gpointer part)
{
  g_object_run_dispose (part);
  g_object_unref (part);
}

static void
shut_down (KexSession *self)
{
  self->state = KEX_SESSION_ENDED;
  g_cancellable_cancel (self->cancellable);
  kex_session_stop_saving (self, FALSE);
  kex_session_stop_search (self);
  kex_session_withdraw (self);
  kex_clear_part (&self->door);
}

static void
kex_session_dispose (GObject *object)
{
  KexSession *self = KEX_SESSION (object);

  shut_down (self);
  g_clear_handle_id (&self->pending_change, g_source_remove);

  G_OBJECT_CLASS (kex_session_parent_class)->dispose (object);
}

static void
kex_session_finalize (GObject *object)
{
  KexSession *self = KEX_SESSION (object);

  g_clear_error (&self->error);
  g_free (self->party_id);
  g_free (self->destination);
  g_strfreev (self->addresses);
  g_free (self->pin);
  g_free (self->host_key);
  g_clear_pointer (&self->typed, kex_address_free);
  g_free (self->password);
  g_free (self->plan);
  g_clear_pointer (&self->plan_match, kex_match_free);
  g_clear_pointer (&self->copy, kex_replica_free);
  g_clear_pointer (&self->contacts, kex_contacts_free);
  g_clear_pointer (&self->election, kex_election_free);
  g_clear_pointer (&self->saved_matches, g_hash_table_unref);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->party);
  g_clear_object (&self->nearby);
  g_clear_object (&self->profile);

  G_OBJECT_CLASS (kex_session_parent_class)->finalize (object);
}

static void
kex_session_class_init (KexSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_session_dispose;
  G_OBJECT_CLASS (klass)->finalize = kex_session_finalize;

  changed_signal = kex_signal_new ("changed", KEX_TYPE_SESSION, 0);
  kex_signal_new ("host-changed", KEX_TYPE_SESSION, 0);
  kex_signal_new ("warning", KEX_TYPE_SESSION, 1, G_TYPE_ERROR);
}

static void
kex_session_init (KexSession *self)
{
  self->cancellable = g_cancellable_new ();
  self->copy = kex_replica_new ();
  self->saved_matches = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);
}

static gboolean
emit_changed (gpointer user_data)
{
  KexSession *self = user_data;
  g_autoptr (KexSession) held = g_object_ref (self);

  self->pending_change = 0;
  if (self->host_is_new && self->state == KEX_SESSION_ACTIVE)
    {
      self->host_is_new = FALSE;
      g_signal_emit_by_name (self, "host-changed");
    }
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

/* From the main loop, since a handler may well leave the session or let go of it. */
void
kex_session_emit_changed (KexSession *self)
{
  if (self->pending_change == 0)
    self->pending_change = g_idle_add_full (G_PRIORITY_HIGH, emit_changed, self, NULL);
}

void
kex_session_set_state (KexSession *self, KexSessionState state, const GError *error)
{
  GError *copy = error != NULL ? g_error_copy (error) : NULL;

  g_clear_error (&self->error);
  self->error = copy;
  self->state = state;
  kex_session_update_recovery (self);
  kex_session_emit_changed (self);
}

void
kex_session_end (KexSession *self, const GError *error)
{
  /* There is no going back to a party that sent this computer away. */
  kex_session_stop_saving (self,
                           g_error_matches (error, KEX_SESSION_ERROR, KEX_SESSION_ERROR_REMOVED));
  kex_session_set_state (self, KEX_SESSION_ENDED, error);
  shut_down (self);
}

void
kex_session_fail (KexSession *self, KexSessionError code, const char *text)
{
  g_autoptr (GError) error = g_error_new_literal (KEX_SESSION_ERROR, code, text);

  kex_session_end (self, error);
}

static void
on_player_name (KexSession *self)
{
  kex_party_set_own_name (self->party, kex_profile_get_player_name (self->profile));
}

KexSession *
kex_session_new (KexProfile *profile, KexNearbyList *nearby)
{
  KexSession *self = g_object_new (KEX_TYPE_SESSION, NULL);
  const char *key = kex_profile_get_key (profile);

  self->profile = g_object_ref (profile);
  g_set_object (&self->nearby, nearby);
  self->party = kex_party_new (key, kex_profile_get_player_name (profile));
  self->contacts = kex_contacts_new (key);
  self->election = kex_election_new (key);

  g_signal_connect_object (profile, "notify::player-name", G_CALLBACK (on_player_name), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (profile, "notify::may-host", G_CALLBACK (kex_session_update_offer), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "player-added", G_CALLBACK (kex_profile_track_mute),
                           profile, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "table-added", G_CALLBACK (kex_session_watch_table), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
kex_session_is_local (KexSession *self)
{
  return self->reach == KEX_REACH_LOCAL;
}

gboolean
kex_session_is_hosting (KexSession *self)
{
  return self->server != NULL;
}

gboolean
kex_session_allows_hints (KexSession *self, KexTable *table)
{
  return kex_session_is_local (self) || kex_table_get_options (table)->hints
         || kex_table_get_phase (table) == KEX_PHASE_OVER;
}

static gboolean
on_farewell_over (gpointer task)
{
  g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

static void
on_farewell_delivered (GTask *task, const GError *error, KexChannel *channel)
{
  GPtrArray *channels = g_task_get_task_data (task);
  GSource *deadline = g_object_get_data (G_OBJECT (task), "deadline");

  g_ptr_array_remove_fast (channels, channel);
  if (channels->len == 0 && !g_source_is_destroyed (deadline))
    g_source_set_ready_time (deadline, 0);
}

/* Finishes `task` once `channels`, which it takes, have all closed. */
static void
await_farewell (GTask *task, GPtrArray *channels)
{
  GSource *deadline = g_timeout_source_new (channels->len > 0 ? FAREWELL_MS : 0);

  g_task_set_task_data (task, channels, (GDestroyNotify) g_ptr_array_unref);
  g_object_set_data_full (G_OBJECT (task), "deadline", deadline, (GDestroyNotify) g_source_unref);
  for (guint i = 0; i < channels->len; i++)
    g_signal_connect_object (channels->pdata[i], "closed", G_CALLBACK (on_farewell_delivered), task,
                             G_CONNECT_SWAPPED);
  g_task_attach_source (task, deadline, on_farewell_over);
}

static void
note_departure (KexSession *self)
{
  kex_election_set_departed (self->election, TRUE);
  if (self->autosave != NULL)
    kex_session_save_notes (self, NULL, NULL);
}

/* Returns the channels on which it was said. */
static GPtrArray *
say_farewell (KexSession *self)
{
  g_autoptr (JsonObject) bye = kex_message_new ("bye");
  GPtrArray *channels;

  if (self->server != NULL && self->door != NULL)
    {
      channels = kex_peer_listener_dup_guests (self->door);
      /* A stalled host cannot speak for the party, which may be going on without it. */
      if (!kex_server_get_stalled (self->server) && kex_server_stop (self->server, TRUE))
        note_departure (self);
      return channels;
    }

  channels = g_ptr_array_new_with_free_func (g_object_unref);
  if (self->server == NULL && self->link != NULL)
    {
      g_ptr_array_add (channels, g_object_ref (kex_host_connection_get_channel (self->link)));
      kex_channel_send (kex_host_connection_get_channel (self->link), bye);
      note_departure (self);
    }
  return channels;
}

void
kex_session_leave_async (KexSession *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  await_farewell (task, say_farewell (self));
  if (self->state != KEX_SESSION_ENDED)
    kex_session_end (self, NULL);
}

void
kex_session_leave_finish (KexSession *self, GAsyncResult *result)
{
  g_task_propagate_boolean (G_TASK (result), NULL);
}

KexParty *
kex_session_get_party (KexSession *self)
{
  return self->party;
}

KexProfile *
kex_session_get_profile (KexSession *self)
{
  return self->profile;
}

KexSessionState
kex_session_get_state (KexSession *self)
{
  return self->state;
}

const GError *
kex_session_get_error (KexSession *self)
{
  return self->error;
}

const char *
kex_session_get_destination (KexSession *self)
{
  return self->destination;
}

const char *
kex_session_get_key (KexSession *self)
{
  return kex_profile_get_key (self->profile);
}
