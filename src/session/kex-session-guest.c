/* The session's link to the host, be that this computer or another. */

#include "session/kex-session-private.h"

#include "client/kex-values.h"

#include <glib/gi18n.h>

static void
describe_offer (KexSession *self, JsonObject *offer)
{
  g_auto (GStrv) addresses = kex_address_list_own ();

  json_object_set_boolean_member (offer, "willing",
                                  self->door != NULL && kex_profile_get_may_host (self->profile));
  json_object_set_int_member (offer, "port",
                              self->door != NULL ? kex_peer_listener_get_port (self->door) : 0);
  kex_write_strings (offer, "addresses", addresses);
}

void
kex_session_update_offer (KexSession *self)
{
  g_autoptr (JsonObject) offer = kex_message_new ("keeper");

  if (self->reach != KEX_REACH_PLAYERS || self->party_id == NULL
      || self->state == KEX_SESSION_ENDED)
    return;

  /* A guest that cannot listen still keeps a copy and votes. */
  if (kex_profile_get_may_host (self->profile))
    kex_session_open_door (self, NULL);
  self->offer_outdated = !kex_party_get_connected (self->party);
  if (self->offer_outdated)
    return;

  describe_offer (self, offer);
  kex_channel_send (kex_host_connection_get_channel (self->link), offer);
}

static void
lose_link (KexSession *self, const GError *error)
{
  kex_session_unlink (self);
  if (self->state != KEX_SESSION_ENDED)
    kex_session_set_state (self, self->begun ? KEX_SESSION_RECONNECTING : KEX_SESSION_CONNECTING,
                           error);
}

static void
on_welcome (KexSession *self, JsonObject *welcome)
{
  KexChannel *channel = kex_host_connection_get_channel (self->link);
  const char *key = kex_channel_get_peer_key (channel);

  if (self->party_id == NULL)
    kex_session_note_first_welcome (self, channel, welcome);
  self->host_is_new |= self->begun && g_strcmp0 (self->host_key, key) != 0;
  g_free (self->host_key);
  self->host_key = g_strdup (key);
  self->moments.look_until = 0;
  kex_party_attach (self->party, channel);
}

static void
on_keep (KexSession *self, JsonObject *message)
{
  g_autoptr (JsonObject) kept = kex_message_new ("kept");
  g_autoptr (JsonObject) change = NULL;
  const KexKeepResult result = kex_replica_receive (self->copy, message, &change);

  if (result == KEX_KEEP_PARTIAL)
    return;
  if (result == KEX_KEEP_REFUSED
      || !g_str_equal (kex_replica_get_party_id (self->copy), self->party_id))
    {
      kex_session_fail (self, KEX_SESSION_ERROR_BROKEN,
                        _ ("The host sent a damaged copy of the party."));
      return;
    }

  self->promised = kex_replica_get_progress (self->copy).epoch;
  kex_election_set_departed (self->election, FALSE);
  json_object_set_int_member (kept, "serial", kex_message_get_int (message, "serial", 0));
  kex_session_save_copy (self, change, kex_reply_send,
                         kex_reply_new (kex_host_connection_get_channel (self->link), kept));
}

static void
on_connected (KexSession *self)
{
  self->begun = TRUE;
  kex_session_set_state (self, KEX_SESSION_ACTIVE, NULL);
  if (self->offer_outdated)
    kex_session_update_offer (self);
  kex_session_go_to_table (self);
}

static void
on_stalled (KexSession *self)
{
  g_autoptr (GError) error =
      g_error_new_literal (KEX_SESSION_ERROR, KEX_SESSION_ERROR_BROKEN,
                           _ ("Most of the party’s computers cannot be reached."));

  kex_session_set_state (self, KEX_SESSION_RECONNECTING, error);
}

static void
on_message (KexSession *self, JsonObject *message)
{
  g_autoptr (KexSession) held = g_object_ref (self);

  if (kex_message_is (message, "keep"))
    {
      if (self->server == NULL && self->reach == KEX_REACH_PLAYERS)
        on_keep (self, message);
      return;
    }

  if (kex_message_is (message, "welcome"))
    on_welcome (self, message);
  kex_party_receive (self->party, message);

  if (self->state == KEX_SESSION_ENDED)
    return;
  if (kex_party_get_connected (self->party) && self->state != KEX_SESSION_ACTIVE)
    on_connected (self);
  else if (!kex_party_get_connected (self->party) && self->state == KEX_SESSION_ACTIVE)
    on_stalled (self);
}

static void
on_ended (KexSession *self, KexEnding ending, const GError *error, KexHostConnection *link)
{
  g_autoptr (KexSession) held = g_object_ref (self);
  const gboolean is_heir =
      ending == KEX_ENDING_HANDOVER && self->reach == KEX_REACH_PLAYERS && self->door != NULL
      && g_str_equal (kex_host_connection_get_successor (link), kex_session_get_key (self));

  if (ending == KEX_ENDING_PASSWORD)
    {
      g_clear_pointer (&self->password, g_free);
      kex_session_unlink (self);
      if (self->state != KEX_SESSION_ENDED)
        kex_session_set_state (self, KEX_SESSION_NEEDS_PASSWORD, error);
    }
  else if (ending == KEX_ENDING_FINAL || self->party_id == NULL || self->server != NULL)
    kex_session_end (self, error);
  else
    {
      lose_link (self, error);
      if (is_heir && self->state != KEX_SESSION_ENDED)
        kex_session_host_copy (self, self->promised + 1, FALSE);
    }
}

void
kex_session_link (KexSession *self, KexChannel *channel)
{
  g_autoptr (JsonObject) hello = kex_party_new_hello (self->party);

  g_return_if_fail (self->link == NULL);

  if (self->party_id != NULL)
    json_object_set_string_member (hello, "party", self->party_id);
  if (self->server == NULL && self->reach == KEX_REACH_PLAYERS)
    {
      JsonObject *offer = json_object_new ();

      describe_offer (self, offer);
      json_object_set_object_member (hello, "keeper", offer);
    }

  /* Until the host has answered, it is not known whether a door is needed. */
  self->offer_outdated = self->server != NULL || self->door == NULL;
  self->link = kex_host_connection_new (channel, hello, self->password);
  g_signal_connect_swapped (self->link, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (self->link, "ended", G_CALLBACK (on_ended), self);
}

void
kex_session_unlink (KexSession *self)
{
  kex_clear_part (&self->link);
  kex_party_detach (self->party);
}
