/* Standing for host, and voting. docs/protocol.md, "Changing host", has the rule. */

#include "session/kex-session-private.h"

#include "client/kex-values.h"

/* How long a majority must have been without a host before the first in line claims the party. Each
 * further place waits a step more, so that claims seldom cross. */
#define FIRST_WAIT (1500 * G_TIME_SPAN_MILLISECOND)
#define WAIT_STEP (1000 * G_TIME_SPAN_MILLISECOND)
#define MOST_STEPS 4

/* How long a claim is left to run its course. */
#define RESPITE (3 * G_TIME_SPAN_SECOND)

/* The lost host is not in the line, or everyone would wait for it. */
static guint
find_place_in_line (KexSession *self)
{
  JsonArray *keepers = kex_replica_get_keepers (self->copy);
  guint place = 0;

  for (guint i = 0; i < kex_array_get_length (keepers); i++)
    {
      JsonObject *keeper = kex_array_get_object (keepers, i);
      const char *key = kex_message_get_string (keeper, "key", "");

      if (g_str_equal (key, kex_session_get_key (self)))
        break;
      place += kex_message_get_bool (keeper, "willing", FALSE)
               && !g_str_equal (key, kex_replica_get_host (self->copy));
    }
  return place;
}

/* From here on, nothing that an earlier epoch's host says changes the copy. */
static gboolean
promise (KexSession *self, guint epoch)
{
  const gint64 now = g_get_monotonic_time ();

  kex_election_abandon (self->election);
  kex_session_withdraw (self);
  self->promised = epoch;
  self->moments.promised = now;
  self->moments.backed = 0;
  if (self->moments.look_until != 0)
    self->moments.look_until = now + KEX_LOOK_TIME;
  kex_session_emit_changed (self);
  return self->state != KEX_SESSION_ENDED;
}

static void
take_over_if_won (KexSession *self)
{
  if (kex_election_is_won (self->election, self->copy)
      && kex_session_host_copy (self, kex_election_get_claim (self->election), FALSE))
    {
      g_autoptr (JsonObject) status = kex_session_new_report (self, "status");

      kex_election_broadcast (self->election, status);
    }
}

void
kex_session_consider_claiming (KexSession *self)
{
  const gint64 now = g_get_monotonic_time ();
  GTimeSpan wait;

  if (self->door == NULL || !kex_profile_get_may_host (self->profile)
      || !kex_election_has_backing (self->election, self->copy)
      || (self->moments.promised != 0 && now - self->moments.promised < RESPITE))
    {
      self->moments.backed = 0;
      return;
    }

  /* A computer that is a majority by itself must first look for the party like any other. */
  if (self->moments.look_until != 0
      && kex_array_get_length (kex_replica_get_keepers (self->copy)) <= 1)
    return;

  /* Two whose copies differ may have the same place, and their claims would cross for ever. */
  if (self->moments.backed == 0)
    self->moments.backed =
        now + (self->moments.promised != 0 ? g_random_int_range (0, RESPITE) : 0);
  wait = FIRST_WAIT + (MIN (find_place_in_line (self), MOST_STEPS) * WAIT_STEP);
  if (now - self->moments.backed < wait
      || !promise (self, MAX (self->promised, kex_election_get_highest_epoch (self->election)) + 1))
    return;

  kex_session_save_notes (self, NULL, NULL);
  kex_election_claim (self->election, self->promised, self->copy);
  take_over_if_won (self);
}

void
kex_session_answer_claim (KexSession *self, KexChannel *channel, JsonObject *claim)
{
  g_autoptr (JsonObject) vote = kex_message_new ("vote");
  const guint epoch = kex_read_count (claim, "epoch");

  if (self->reach != KEX_REACH_PLAYERS || !kex_session_is_adrift (self) || epoch <= self->promised
      || !promise (self, epoch))
    return;

  if (kex_progress_is_after (kex_replica_get_progress (self->copy), kex_progress_read (claim)))
    kex_replica_send (self->copy, channel);
  json_object_set_int_member (vote, "epoch", epoch);
  kex_progress_write (kex_replica_get_progress (self->copy), vote);
  kex_session_save_notes (self, kex_reply_send, kex_reply_new (channel, vote));
}

void
kex_session_count_vote (KexSession *self, KexChannel *channel, JsonObject *message)
{
  if (kex_election_receive (self->election, channel, message, self->copy))
    kex_session_save_copy (self, NULL, NULL, NULL);
  take_over_if_won (self);
}
