#include "failover/kex-failover.h"

#include "failover/kex-deputy-lease.h"
#include "failover/kex-elapsed.h"
#include "failover/kex-election.h"
#include "failover/kex-host-choice.h"
#include "net/kex-protocol.h"

#define CLAIM_TIME (3 * G_TIME_SPAN_SECOND)
#define CONTINUE_HERE_TIME (5 * G_TIME_SPAN_SECOND)

/* How long a saved party is looked for: discovery takes up to 3 s. */
#define RESTORE_TIME (4 * G_TIME_SPAN_SECOND)

/* By what right this computer begins to host. */
typedef enum
{
  MANDATE_ELECTED,
  MANDATE_APPOINTED,
  MANDATE_NONE, /* Continue Here, or a saved party that was not found */
} Mandate;

struct KexFailover
{
  KexFailoverState state;
  KexKeeper *keeper;
  KexReplica *replica; /* the keeper's */
  KexElection *election;
  KexDeputyLease lease;
  char *host_key;     /* while joining or following */
  gboolean unelected; /* while hosting */
  KexHostChoice choice;
  gint64 lost_at;    /* since when there is no steady host, or 0 */
  gint64 give_up_at; /* when a saved party that was not found is hosted again, or 0 */
  GQueue commands;

  /* Of the last event */
  gint64 now;
  gboolean alone;
};

static void
push (KexFailover *self, KexCommandKind kind)
{
  kex_command_push (&self->commands, kind, NULL, NULL);
}

static gboolean
is_hosting (const KexFailover *self)
{
  return self->state == KEX_FAILOVER_HOSTING || self->state == KEX_FAILOVER_STALLED;
}

static gboolean
is_steady (const KexFailover *self)
{
  return self->state == KEX_FAILOVER_HOSTING || self->state == KEX_FAILOVER_FOLLOWING;
}

/* Only then does a computer stand or vote. */
static gboolean
is_electing (const KexFailover *self)
{
  return !is_steady (self) && self->state != KEX_FAILOVER_IDLE
         && kex_keeper_get_kind (self->keeper) == KEX_PARTY_KIND_PLAYERS;
}

static guint
count_keepers (const KexFailover *self)
{
  return kex_array_get_length (kex_replica_get_keepers (self->replica));
}

static void
enter (KexFailover *self, KexFailoverState state)
{
  self->state = state;
  if (state == KEX_FAILOVER_IDLE || state == KEX_FAILOVER_FOLLOWING)
    {
      self->choice = (KexHostChoice){ 0 };
      self->give_up_at = 0;
      kex_election_set_voted_at (self->election, 0);
      push (self, KEX_COMMAND_STOP_SEEKING);
    }
  if (state == KEX_FAILOVER_IDLE || is_steady (self))
    {
      self->lost_at = 0;
      kex_election_reset (self->election);
    }
  else if (self->lost_at == 0)
    self->lost_at = self->now;
}

static KexReport
report_on_self (const KexFailover *self)
{
  KexReport report = {
    .epoch = kex_keeper_get_voted_epoch (self->keeper),
    .copy = kex_keeper_get_progress (self->keeper),
    .hosting = is_hosting (self),
    .steady = is_steady (self),
    .alone = is_hosting (self) && self->alone,
    .unelected = self->unelected,
    .provisional = kex_keeper_is_provisional (self->keeper),
    .departed = kex_keeper_get_departed (self->keeper),
  };

  g_strlcpy (report.key, kex_keeper_get_key (self->keeper), sizeof report.key);
  return report;
}

static KexOwnState
get_own_state (const KexFailover *self)
{
  return (KexOwnState){
    .keeper = self->keeper,
    .report = report_on_self (self),
    .joining = self->state == KEX_FAILOVER_JOINING,
    .lost_at = self->lost_at,
    .voted_at = kex_election_get_voted_at (self->election),
    .now = self->now,
  };
}

static JsonObject *
new_report (const KexFailover *self, const char *type)
{
  const KexReport own = report_on_self (self);

  return kex_report_dup_message (&own, type, kex_keeper_get_party_id (self->keeper));
}

static void
seek (KexFailover *self)
{
  kex_command_push (&self->commands, KEX_COMMAND_SEEK,
                    self->state == KEX_FAILOVER_JOINING ? self->host_key : NULL,
                    new_report (self, "seek"));
}

/* From here on, nothing that the old host says changes the replica. */
static void
withdraw (KexFailover *self)
{
  self->unelected = FALSE;
  self->lease = (KexDeputyLease){ 0 };
  kex_keeper_end_provisional (self->keeper, TRUE);
  kex_election_reset (self->election);
  enter (self, KEX_FAILOVER_SEEKING);
  push (self, KEX_COMMAND_WITHDRAW);
}

static void
host (KexFailover *self, Mandate mandate)
{
  KexCommand *command = kex_command_push (&self->commands, KEX_COMMAND_HOST, NULL, NULL);

  /* An elected host has voted for its own epoch. */
  command->epoch = kex_keeper_get_voted_epoch (self->keeper) + (mandate != MANDATE_ELECTED);
  command->appointed = mandate == MANDATE_APPOINTED;
  self->unelected = mandate == MANDATE_NONE;
  self->lease = (KexDeputyLease){ 0 };
  if (self->unelected)
    push (self, KEX_COMMAND_DROP_ABSENT_KEEPERS);
}

static void
join (KexFailover *self, const char *key)
{
  g_free (self->host_key);
  self->host_key = g_strdup (key);
  enter (self, KEX_FAILOVER_JOINING);
}

static void
follow (KexFailover *self, const char *key, guint epoch)
{
  withdraw (self);
  kex_keeper_set_voted_epoch (self->keeper, epoch);
  join (self, key);
  kex_command_push (&self->commands, KEX_COMMAND_FOLLOW, key, NULL);
}

static void
keep_looking (KexFailover *self)
{
  if (self->give_up_at != 0)
    self->give_up_at = self->now + RESTORE_TIME;
}

static void
vote_for_epoch (KexFailover *self, guint epoch)
{
  kex_election_set_voted_at (self->election, self->now);
  withdraw (self);
  kex_keeper_set_voted_epoch (self->keeper, epoch);
  keep_looking (self);
}

static void
host_if_elected (KexFailover *self)
{
  if (kex_election_is_won (self->election))
    host (self, MANDATE_ELECTED);
}

static void
claim (KexFailover *self)
{
  vote_for_epoch (self, kex_election_choose_epoch (self->election, self->now));
  enter (self, KEX_FAILOVER_CLAIMING);
  kex_election_send_claim (self->election);
}

/* Only now may anybody hear of the vote, be it for another computer or, as a claim, for this one.
 */
static void
on_vote_saved (KexFailover *self, const char *candidate, JsonObject *message)
{
  if (candidate != NULL)
    kex_command_push (&self->commands, KEX_COMMAND_TELL_CONTACT, candidate,
                      json_object_ref (message));
  else if (self->state == KEX_FAILOVER_CLAIMING
           && kex_read_count (message, "epoch") == kex_keeper_get_voted_epoch (self->keeper))
    {
      kex_election_tell_backers (self->election, message, self->now);
      host_if_elected (self);
    }
}

static gboolean
should_claim (KexFailover *self)
{
  /* A computer that is a majority by itself must first look for the party like any other. */
  return kex_election_is_due (self->election, self->lost_at, self->now)
         && (self->give_up_at == 0 || count_keepers (self) > 1);
}

static void
on_claim (KexFailover *self, const char *candidate, JsonObject *message)
{
  const guint epoch = kex_read_count (message, "epoch");

  if (!is_electing (self) || epoch <= kex_keeper_get_voted_epoch (self->keeper)
      || !kex_election_may_vote_for (self->election, candidate, self->lost_at, self->now))
    return;

  vote_for_epoch (self, epoch);
  kex_election_send_vote (self->election, candidate, message);
}

static void
on_vote (KexFailover *self, const char *voter, JsonObject *message)
{
  if (self->state != KEX_FAILOVER_CLAIMING)
    return;

  kex_election_receive (self->election, voter, message);
  host_if_elected (self);
}

/* Returns how this computer stands after it. */
static KexOwnState
note_report (KexFailover *self, const KexReport *other)
{
  KexOwnState own;

  /* A saved party was hosted again too soon if another computer has more of it. */
  if (kex_keeper_is_provisional (self->keeper)
      && other->copy.serial > kex_keeper_get_progress (self->keeper).serial)
    withdraw (self);

  own = get_own_state (self);
  kex_host_choice_note (&self->choice, &own, other);
  return own;
}

static void
on_status (KexFailover *self, const char *key, JsonObject *message)
{
  const KexReport other = kex_report_read (key, message);
  const KexOwnState own = note_report (self, &other);

  kex_contacts_add_keeper (kex_keeper_get_contacts (self->keeper),
                           kex_message_get_object (message, "host"), NULL);
  if (other.provisional && other.copy.serial < own.report.copy.serial)
    return;

  if (other.steady)
    keep_looking (self);
  if (other.hosting && kex_host_choice_accepts (&self->choice, &own, &other))
    follow (self, key, other.epoch);
}

static gboolean
is_about_party (const KexFailover *self, JsonObject *message)
{
  return g_strcmp0 (kex_message_get_string (message, "party", ""),
                    kex_keeper_get_party_id (self->keeper))
         == 0;
}

static void
on_seek (KexFailover *self, const KexEvent *event)
{
  KexContacts *contacts = kex_keeper_get_contacts (self->keeper);
  const KexReport other = kex_report_read (event->key, event->message);
  const gboolean known = kex_contacts_get_addresses (contacts, event->key) != NULL;
  JsonObject *hosts_entry =
      kex_replica_find_keeper (self->replica, kex_replica_get_host (self->replica));
  JsonObject *status;

  /* A host tells a stranger no more than discovery does. */
  if (!is_about_party (self, event->message) || (!known && !is_hosting (self)))
    {
      kex_command_push (&self->commands, KEX_COMMAND_DISMISS_CALLER, event->key, NULL);
      return;
    }

  if (known)
    {
      kex_election_note_seek (self->election, &other, self->now);
      note_report (self, &other);
    }
  /* Without discovery, this is how a host is found after its address has changed. */
  if (known && other.hosting)
    kex_contacts_add_keeper (contacts, kex_replica_find_keeper (self->replica, event->key),
                             event->address);

  status = new_report (self, "status");
  if (self->state == KEX_FAILOVER_FOLLOWING && hosts_entry != NULL)
    json_object_set_object_member (status, "host", json_object_ref (hosts_entry));
  kex_command_push (&self->commands, KEX_COMMAND_TELL_CALLER, event->key, status);
}

static void
on_contact_message (KexFailover *self, const KexEvent *event)
{
  if (self->state == KEX_FAILOVER_IDLE || self->state == KEX_FAILOVER_FOLLOWING)
    return;

  if (kex_message_is (event->message, "status") && is_about_party (self, event->message))
    on_status (self, event->key, event->message);
  else if (kex_message_is (event->message, "claim"))
    on_claim (self, event->key, event->message);
}

static gboolean
is_in_party_of_two (const KexFailover *self)
{
  return count_keepers (self) == 2
         && kex_replica_find_keeper (self->replica, kex_keeper_get_key (self->keeper)) != NULL
         && kex_replica_find_keeper (self->replica, kex_replica_get_host (self->replica)) != NULL;
}

/* This computer has every confirmed move, and nobody else can be elected. */
static gboolean
may_take_over_alone (const KexFailover *self, const KexEvent *event)
{
  return self->state == KEX_FAILOVER_SEEKING && event->willing
         && kex_deputy_lease_is_running (&self->lease, self->now);
}

static void
look_for_host (KexFailover *self, const KexEvent *event)
{
  if (may_take_over_alone (self, event))
    push (self, KEX_COMMAND_PROBE_HOST);
  seek (self);
}

static void
renew_lease (KexFailover *self, const KexEvent *event)
{
  if (event->willing && event->may_lease && is_in_party_of_two (self)
      && kex_deputy_lease_ask (&self->lease, self->now))
    push (self, KEX_COMMAND_ASK_FOR_LEASE);
}

static void
give_up_looking (KexFailover *self, const KexEvent *event)
{
  self->give_up_at = 0;
  if (!event->willing || !is_electing (self))
    {
      push (self, KEX_COMMAND_NOT_FOUND);
      return;
    }

  kex_keeper_begin_provisional (self->keeper);
  host (self, MANDATE_NONE);
}

static void
on_tick (KexFailover *self, const KexEvent *event)
{
  if (self->state == KEX_FAILOVER_IDLE)
    return;

  /* A host that is alone may be the one who is gone, however steady it feels. */
  if (self->state == KEX_FAILOVER_FOLLOWING)
    renew_lease (self, event);
  else if (self->state != KEX_FAILOVER_HOSTING || self->alone)
    look_for_host (self, event);
  else
    {
      self->choice.saw_usurper_at = 0;
      push (self, KEX_COMMAND_STOP_SEEKING);
    }

  if (self->state == KEX_FAILOVER_SEEKING && self->give_up_at != 0 && self->now >= self->give_up_at)
    give_up_looking (self, event);
  else if (is_electing (self) && event->willing && should_claim (self))
    claim (self);
}

static void
on_restored (KexFailover *self)
{
  enter (self, KEX_FAILOVER_SEEKING);

  /* A party that no other computer has been in cannot have gone on elsewhere. */
  if (kex_contacts_get_count (kex_keeper_get_contacts (self->keeper)) == 0)
    {
      host (self, MANDATE_NONE);
      return;
    }
  self->give_up_at = self->now + RESTORE_TIME;
  seek (self);
}

static void
on_continue_here (KexFailover *self)
{
  /* The host may have come back while the button was on its way down. */
  if (kex_failover_get_suggested_host (self) == NULL)
    return;

  if (is_hosting (self))
    {
      self->unelected = TRUE;
      push (self, KEX_COMMAND_DROP_ABSENT_KEEPERS);
      return;
    }
  withdraw (self);
  host (self, MANDATE_NONE);
}

static void
on_serving (KexFailover *self, const KexEvent *event)
{
  g_autoptr (JsonObject) status = NULL;

  self->give_up_at = 0;
  enter (self, event->stalled ? KEX_FAILOVER_STALLED : KEX_FAILOVER_HOSTING);
  status = new_report (self, "status");
  kex_election_tell_backers (self->election, status, self->now);
}

static void
on_host_lost (KexFailover *self, const KexEvent *event)
{
  const gboolean was_seeking = self->state == KEX_FAILOVER_JOINING;

  enter (self, KEX_FAILOVER_SEEKING);
  if (!was_seeking)
    look_for_host (self, event);
}

static void
dispatch (KexFailover *self, const KexEvent *event)
{
  switch (event->kind)
    {
    case KEX_EVENT_TICK:
      on_tick (self, event);
      break;
    case KEX_EVENT_RESTORED:
      on_restored (self);
      break;
    case KEX_EVENT_CONTINUE_HERE:
      on_continue_here (self);
      break;
    case KEX_EVENT_STOPPED:
      g_queue_clear_full (&self->commands, (GDestroyNotify) kex_command_free);
      self->lease = (KexDeputyLease){ 0 };
      enter (self, KEX_FAILOVER_IDLE);
      break;
    case KEX_EVENT_KEEPER_CHANGED:
      if (!is_in_party_of_two (self))
        kex_deputy_lease_give_up (&self->lease);
      break;
    case KEX_EVENT_VOTE_SAVED:
      on_vote_saved (self, event->key, event->message);
      break;
    case KEX_EVENT_SERVING:
      on_serving (self, event);
      break;
    case KEX_EVENT_HOST_JOINING:
      self->give_up_at = 0;
      join (self, event->key);
      break;
    case KEX_EVENT_HOST_READY:
      enter (self, KEX_FAILOVER_FOLLOWING);
      renew_lease (self, event);
      break;
    case KEX_EVENT_HOST_LOST:
      on_host_lost (self, event);
      break;
    case KEX_EVENT_HOST_HANDED_OVER:
      enter (self, KEX_FAILOVER_SEEKING);
      host (self, MANDATE_APPOINTED);
      break;
    case KEX_EVENT_HOST_REFUSED:
      if (may_take_over_alone (self, event))
        host (self, MANDATE_APPOINTED);
      break;
    case KEX_EVENT_LEASE_GRANTED:
    case KEX_EVENT_LEASE_REFUSED:
      kex_deputy_lease_note_answer (&self->lease, event->kind == KEX_EVENT_LEASE_GRANTED);
      break;
    case KEX_EVENT_CONTACT_REACHED:
      if (kex_keeper_get_kind (self->keeper) == KEX_PARTY_KIND_DEDICATED)
        follow (self, event->key, 0);
      else
        kex_command_push (&self->commands, KEX_COMMAND_TELL_CONTACT, event->key,
                          new_report (self, "seek"));
      break;
    case KEX_EVENT_CONTACT_MESSAGE:
      on_contact_message (self, event);
      break;
    case KEX_EVENT_CALLER_MESSAGE:
      if (kex_message_is (event->message, "seek"))
        on_seek (self, event);
      else
        on_vote (self, event->key, event->message);
      break;
    case KEX_EVENT_CALLER_GONE:
      kex_election_forget (self->election, event->key);
      break;
    }
}

void
kex_failover_handle (KexFailover *self, const KexEvent *event, gint64 now)
{
  g_return_if_fail (self != NULL && event != NULL && now > 0);

  self->now = now;
  self->alone = event->alone;
  if (is_hosting (self) && event->stalled != (self->state == KEX_FAILOVER_STALLED))
    enter (self, event->stalled ? KEX_FAILOVER_STALLED : KEX_FAILOVER_HOSTING);
  if (self->state == KEX_FAILOVER_CLAIMING
      && kex_has_elapsed (CLAIM_TIME, kex_election_get_voted_at (self->election), now))
    enter (self, KEX_FAILOVER_SEEKING);
  dispatch (self, event);
}

KexFailover *
kex_failover_new (KexKeeper *keeper, guint32 seed)
{
  KexFailover *self;

  g_return_val_if_fail (keeper != NULL, NULL);

  self = g_new0 (KexFailover, 1);
  self->keeper = keeper;
  self->replica = kex_keeper_get_replica (keeper);
  self->election = kex_election_new (keeper, &self->commands, seed);
  return self;
}

void
kex_failover_free (KexFailover *self)
{
  g_queue_clear_full (&self->commands, (GDestroyNotify) kex_command_free);
  kex_election_free (self->election);
  g_free (self->host_key);
  g_free (self);
}

KexCommand *
kex_failover_pop_command (KexFailover *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_queue_pop_head (&self->commands);
}

KexFailoverState
kex_failover_get_state (KexFailover *self)
{
  g_return_val_if_fail (self != NULL, KEX_FAILOVER_IDLE);

  return self->state;
}

gboolean
kex_failover_needs_ticks (KexFailover *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->state == KEX_FAILOVER_FOLLOWING)
    return is_in_party_of_two (self);
  return self->state != KEX_FAILOVER_IDLE
         && kex_keeper_get_kind (self->keeper) != KEX_PARTY_KIND_LOCAL;
}

const char *
kex_failover_get_suggested_host (KexFailover *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  const KexOwnState own = get_own_state (self);

  if (!is_electing (self) || self->give_up_at != 0 || count_keepers (self) == 0
      || !kex_has_elapsed (CONTINUE_HERE_TIME, self->lost_at, self->now))
    return NULL;
  return own.joining ? self->host_key : kex_host_choice_suggest (&self->choice, &own);
}
