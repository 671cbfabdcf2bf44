/* Finding the party's host again, and choosing between two. docs/protocol.md, "Changing host", has
 * the rule that this follows. */

#include "session/kex-session-private.h"

#include "client/kex-values.h"

#define TICK_MS 500
#define CONTINUE_HERE_TIME (5 * G_TIME_SPAN_SECOND)

/* Long enough for a host that still has its guests to be found, and to win over a lone rival. */
#define USURPER_TIME (5 * G_TIME_SPAN_SECOND)

/* A host that is still steady this long after a vote has outlasted that election: had the voters
 * been a majority, their silence would have stalled it by now. */
#define PROMISE_TIME ((KEX_SILENCE_SECONDS + 7) * G_TIME_SPAN_SECOND)

/* What a `seek` or `status` says of its sender. */
typedef struct
{
  const char *key;
  gboolean hosting;
  gboolean steady;
  gboolean alone;
  gboolean unelected;
  gboolean provisional;
  guint epoch;
  KexProgress copy;
} Report;

gboolean
kex_session_is_adrift (KexSession *self)
{
  /* A new server's own link takes a moment, which is no loss of the host. */
  return self->server != NULL ? kex_server_get_stalled (self->server)
                              : !kex_party_get_connected (self->party);
}

static gboolean
is_alone (KexSession *self)
{
  GListModel *players = kex_party_get_players (self->party);
  guint here = 0;

  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (players, i);

      here += kex_player_get_local (player);
    }
  return self->server != NULL && kex_server_get_n_players (self->server) <= MAX (here, 1);
}

static Report
report_on_self (KexSession *self)
{
  return (Report){
    .key = kex_session_get_key (self),
    .hosting = self->server != NULL,
    .steady = !kex_session_is_adrift (self),
    .alone = is_alone (self),
    .unelected = self->unelected,
    .provisional = self->fallback != NULL,
    .epoch = self->promised,
    .copy = kex_replica_get_progress (self->fallback != NULL ? self->fallback : self->copy),
  };
}

static Report
read_report (KexChannel *channel, JsonObject *message)
{
  return (Report){
    .key = kex_channel_get_peer_key (channel),
    .hosting = kex_message_get_bool (message, "hosting", FALSE),
    .steady = kex_message_get_bool (message, "steady", FALSE),
    .alone = kex_message_get_bool (message, "alone", FALSE),
    .unelected = kex_message_get_bool (message, "unelected", FALSE),
    .provisional = kex_message_get_bool (message, "provisional", FALSE),
    .epoch = kex_read_count (message, "epoch"),
    .copy = kex_progress_read (message),
  };
}

static JsonObject *
find_hosts_entry (KexSession *self)
{
  JsonArray *keepers = kex_replica_get_keepers (self->copy);

  for (guint i = 0; i < kex_array_get_length (keepers); i++)
    if (g_str_equal (kex_message_get_string (kex_array_get_object (keepers, i), "key", ""),
                     kex_replica_get_host (self->copy)))
      return kex_array_get_object (keepers, i);
  return NULL;
}

JsonObject *
kex_session_new_report (KexSession *self, const char *type)
{
  const Report own = report_on_self (self);
  JsonObject *message = kex_message_new (type);

  json_object_set_string_member (message, "party", self->party_id);
  json_object_set_int_member (message, "epoch", own.epoch);
  json_object_set_boolean_member (message, "hosting", own.hosting);
  json_object_set_boolean_member (message, "steady", own.steady);
  json_object_set_boolean_member (message, "alone", own.alone);
  json_object_set_boolean_member (message, "unelected", own.unelected);
  json_object_set_boolean_member (message, "provisional", own.provisional);
  json_object_set_boolean_member (message, "departed", kex_election_get_departed (self->election));
  kex_progress_write (own.copy, message);
  return message;
}

static gboolean
has_passed (gint64 moment, GTimeSpan span)
{
  return moment == 0 || g_get_monotonic_time () - moment >= span;
}

/* Of two computers, either may be right to go on alone. */
static gboolean
must_wait_for_better (KexSession *self, const Report *host)
{
  if (!host->unelected || !host->alone
      || kex_array_get_length (kex_replica_get_keepers (self->copy)) <= 2)
    return FALSE;

  if (self->moments.saw_usurper == 0)
    self->moments.saw_usurper = g_get_monotonic_time ();
  return !has_passed (self->moments.saw_usurper, USURPER_TIME);
}

static gboolean
should_yield (const Report *own, const Report *host)
{
  const gboolean has_party = host->steady && !host->alone;

  if (own->steady && !own->alone)
    return FALSE;
  if (own->provisional && !host->provisional)
    return TRUE;
  if (own->unelected && own->alone && has_party)
    return TRUE;
  if (host->epoch != own->epoch)
    return host->epoch > own->epoch;
  return has_party || (own->alone && host->alone && strcmp (host->key, own->key) < 0);
}

static gboolean
should_follow (KexSession *self, const Report *own, const Report *host)
{
  const gboolean is_rival =
      host->epoch == own->copy.epoch && !g_str_equal (host->key, kex_replica_get_host (self->copy));

  if (self->link != NULL)
    return host->epoch > own->epoch;
  if (host->epoch >= own->epoch && !is_rival)
    return TRUE;
  return host->steady
         && has_passed (MAX (self->moments.lost, self->moments.promised), PROMISE_TIME);
}

static void
follow (KexSession *self, KexChannel *found, guint epoch)
{
  g_autoptr (KexChannel) channel = kex_peer_dialer_take (self->lookout, found);

  kex_election_abandon (self->election);
  kex_session_withdraw (self);
  if (self->state == KEX_SESSION_ENDED)
    return;

  self->promised = epoch;
  self->moments.backed = 0;
  kex_session_link (self, channel);
  kex_session_set_state (self, self->begun ? KEX_SESSION_RECONNECTING : KEX_SESSION_CONNECTING,
                         self->error);
}

/* A saved party was hosted again too soon if another computer has more of it. */
static void
give_way_to_newer (KexSession *self, const Report *other)
{
  if (self->fallback == NULL
      || other->copy.serial <= kex_replica_get_progress (self->fallback).serial)
    return;

  kex_session_withdraw (self);
  if (self->state != KEX_SESSION_ENDED)
    kex_session_set_state (self, KEX_SESSION_RECONNECTING, NULL);
}

static void
on_status (KexSession *self, KexChannel *channel, JsonObject *message)
{
  const Report other = read_report (channel, message);
  Report own;

  give_way_to_newer (self, &other);
  if (self->lookout == NULL)
    return;

  own = report_on_self (self);
  kex_contacts_add_keeper (self->contacts, kex_message_get_object (message, "host"));
  if (other.provisional && other.copy.serial < own.copy.serial)
    return;
  if (other.steady && self->moments.look_until != 0)
    self->moments.look_until = g_get_monotonic_time () + KEX_LOOK_TIME;

  if (other.hosting
      && (own.hosting ? should_yield (&own, &other)
                      : !own.steady && should_follow (self, &own, &other))
      && !must_wait_for_better (self, &other))
    follow (self, channel, other.epoch);
}

static gboolean
is_about_party (KexSession *self, JsonObject *message)
{
  return g_strcmp0 (kex_message_get_string (message, "party", ""), self->party_id) == 0;
}

static void
on_lookout_message (KexSession *self, KexChannel *channel, JsonObject *message)
{
  g_autoptr (KexSession) held = g_object_ref (self);

  if (kex_message_is (message, "status") && is_about_party (self, message))
    on_status (self, channel, message);
  else if (kex_message_is (message, "claim"))
    kex_session_answer_claim (self, channel, message);
}

static void
on_reached (KexSession *self, KexChannel *channel)
{
  g_autoptr (KexSession) held = g_object_ref (self);
  g_autoptr (JsonObject) seek = kex_session_new_report (self, "seek");

  if (self->reach == KEX_REACH_DEDICATED)
    follow (self, channel, 0);
  else
    kex_channel_send (channel, seek);
}

static void
on_seek (KexSession *self, KexChannel *channel, JsonObject *seek)
{
  const Report other = read_report (channel, seek);
  const gboolean known = kex_contacts_get_addresses (self->contacts, other.key) != NULL;
  g_autoptr (JsonObject) status = NULL;

  /* A host tells a stranger no more than discovery does. */
  if (!is_about_party (self, seek) || (!known && self->server == NULL))
    {
      kex_channel_close (channel);
      return;
    }

  if (known)
    {
      kex_channel_set_line_limit (channel, KEX_MAX_MESSAGE_BYTES);
      kex_election_note_seek (self->election, channel, seek);
      give_way_to_newer (self, &other);
    }
  status = kex_session_new_report (self, "status");
  if (self->server == NULL && !kex_session_is_adrift (self) && find_hosts_entry (self) != NULL)
    json_object_set_object_member (status, "host", json_object_ref (find_hosts_entry (self)));
  kex_channel_send (channel, status);
}

gboolean
kex_session_answer_door (KexSession *self, KexChannel *channel, JsonObject *message)
{
  const gboolean known =
      kex_contacts_get_addresses (self->contacts, kex_channel_get_peer_key (channel)) != NULL;

  if (kex_message_is (message, "seek"))
    on_seek (self, channel, message);
  else if (known && (kex_message_is (message, "vote") || kex_message_is (message, "keep")))
    kex_session_count_vote (self, channel, message);
  else
    return FALSE;
  return TRUE;
}

static void
look_around (KexSession *self)
{
  g_autoptr (JsonObject) seek = kex_session_new_report (self, "seek");

  if (self->lookout == NULL)
    {
      self->lookout = kex_peer_dialer_new (kex_profile_get_identity (self->profile), self->nearby);
      g_signal_connect_swapped (self->lookout, "reached", G_CALLBACK (on_reached), self);
      g_signal_connect_swapped (self->lookout, "message", G_CALLBACK (on_lookout_message), self);
    }
  kex_peer_dialer_dial (
      self->lookout, self->contacts,
      self->link != NULL ? kex_channel_get_peer_key (kex_host_connection_get_channel (self->link))
                         : NULL);
  kex_peer_dialer_broadcast (self->lookout, seek);
}

static void
set_may_continue_here (KexSession *self, gboolean may)
{
  if (self->may_continue_here != may)
    kex_session_emit_changed (self);
  self->may_continue_here = may;
}

static gboolean
on_tick (gpointer user_data)
{
  g_autoptr (KexSession) self = g_object_ref (user_data);
  const gboolean adrift = kex_session_is_adrift (self);

  if (!adrift)
    self->moments.lost = self->moments.backed = 0;
  else if (self->moments.lost == 0)
    self->moments.lost = g_get_monotonic_time ();

  /* A host that is alone may be the one who is gone, however steady it feels. */
  if (adrift || is_alone (self))
    look_around (self);
  else
    {
      kex_clear_part (&self->lookout);
      self->moments.saw_usurper = 0;
    }

  set_may_continue_here (self, adrift && self->reach == KEX_REACH_PLAYERS
                                   && self->moments.look_until == 0
                                   && kex_replica_get_keepers (self->copy) != NULL
                                   && has_passed (self->moments.lost, CONTINUE_HERE_TIME));
  if (self->moments.look_until != 0 && self->link == NULL
      && g_get_monotonic_time () >= self->moments.look_until)
    kex_session_host_again (self);
  else if (adrift && self->reach == KEX_REACH_PLAYERS)
    kex_session_consider_claiming (self);
  return G_SOURCE_CONTINUE;
}

void
kex_session_stop_search (KexSession *self)
{
  g_clear_handle_id (&self->tick, g_source_remove);
  kex_clear_part (&self->lookout);
  self->moments = (KexMoments){ 0 };
  self->may_continue_here = FALSE;
}

void
kex_session_update_recovery (KexSession *self)
{
  const gboolean waiting =
      self->state == KEX_SESSION_CONNECTING || self->state == KEX_SESSION_RECONNECTING;

  if (self->state == KEX_SESSION_ACTIVE)
    kex_election_abandon (self->election);

  if (self->reach == KEX_REACH_LOCAL || self->party_id == NULL
      || !(waiting || (self->state == KEX_SESSION_ACTIVE && self->server != NULL)))
    kex_session_stop_search (self);
  else if (self->tick == 0)
    {
      self->tick = g_timeout_add (TICK_MS, on_tick, self);
      if (self->link == NULL)
        {
          self->moments.lost = g_get_monotonic_time ();
          look_around (self);
        }
    }
}

gboolean
kex_session_can_continue_here (KexSession *self)
{
  return self->may_continue_here && kex_session_is_adrift (self);
}

void
kex_session_continue_here (KexSession *self)
{
  g_autoptr (KexSession) held = g_object_ref (self);

  /* The host may have come back while the button was on its way down. */
  if (!kex_session_can_continue_here (self))
    return;

  if (self->server != NULL)
    {
      self->unelected = TRUE;
      kex_server_drop_absent_keepers (self->server);
      return;
    }

  kex_session_withdraw (self);
  if (self->state != KEX_SESSION_ENDED)
    kex_session_host_copy (self, self->promised + 1, TRUE);
}
