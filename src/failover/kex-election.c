#include "failover/kex-election.h"

#include "failover/kex-elapsed.h"
#include "net/kex-protocol.h"

/* How long a `seek` counts as backing. */
#define BACKING_TIME (2 * G_TIME_SPAN_SECOND)

/* How long a majority must have been without a host before the first in line claims the party. Each
 * further place waits a step more, so that claims seldom cross. */
#define FIRST_WAIT (1500 * G_TIME_SPAN_MILLISECOND)
#define WAIT_STEP (1000 * G_TIME_SPAN_MILLISECOND)
#define MOST_STEPS 4

/* How long a claim is left to run its course. */
#define RESPITE (3 * G_TIME_SPAN_SECOND)

/* How long a keeper with the party's features has to win, before one without them may. */
#define FEATURES_TIME (15 * G_TIME_SPAN_SECOND)

typedef struct
{
  KexReport report;
  gint64 backs_until;
  gboolean voted;
  KexReplica *offered;
} Voter;

struct KexElection
{
  KexKeeper *keeper;
  KexReplica *replica; /* the keeper's */
  GQueue *commands;
  GRand *rand;
  GHashTable *voters; /* by key */
  gint64 voted_at;
  gint64 backed_at; /* 0 without a majority's backing */
};

typedef gboolean (*VoterTest) (const Voter *voter, gint64 now);

static void
voter_free (gpointer data)
{
  Voter *voter = data;

  g_clear_pointer (&voter->offered, kex_replica_free);
  g_free (voter);
}

KexElection *
kex_election_new (KexKeeper *keeper, GQueue *commands, guint32 seed)
{
  KexElection *self;

  g_return_val_if_fail (keeper != NULL && commands != NULL, NULL);

  self = g_new0 (KexElection, 1);
  self->keeper = keeper;
  self->replica = kex_keeper_get_replica (keeper);
  self->commands = commands;
  self->rand = g_rand_new_with_seed (seed);
  self->voters = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, voter_free);
  return self;
}

void
kex_election_free (KexElection *self)
{
  g_hash_table_unref (self->voters);
  g_rand_free (self->rand);
  g_free (self);
}

void
kex_election_note_seek (KexElection *self, const KexReport *seeker, gint64 now)
{
  Voter *voter = g_hash_table_lookup (self->voters, seeker->key);

  if (voter == NULL)
    {
      voter = g_new0 (Voter, 1);
      g_hash_table_insert (self->voters, g_strdup (seeker->key), voter);
    }
  voter->report = *seeker;
  voter->backs_until = seeker->steady ? 0 : now + BACKING_TIME;
}

void
kex_election_forget (KexElection *self, const char *key)
{
  Voter *voter = g_hash_table_lookup (self->voters, key);

  /* A vote that was cast stands. */
  if (voter != NULL)
    voter->backs_until = 0;
}

static gboolean
is_backing (const Voter *voter, gint64 now)
{
  return now < voter->backs_until;
}

static gboolean
has_voted (const Voter *voter, gint64 now)
{
  return voter->voted;
}

void
kex_election_tell_backers (KexElection *self, JsonObject *message, gint64 now)
{
  g_return_if_fail (self != NULL && message != NULL);

  g_autoptr (GList) voters = g_hash_table_get_values (self->voters);

  for (const GList *link = voters; link != NULL; link = link->next)
    if (is_backing (link->data, now))
      kex_command_push (self->commands, KEX_COMMAND_TELL_CALLER,
                        ((const Voter *) link->data)->report.key, json_object_ref (message));
}

guint
kex_election_choose_epoch (KexElection *self, gint64 now)
{
  g_return_val_if_fail (self != NULL, 0);

  g_autoptr (GList) voters = g_hash_table_get_values (self->voters);
  guint highest = kex_keeper_get_voted_epoch (self->keeper);

  for (const GList *link = voters; link != NULL; link = link->next)
    if (is_backing (link->data, now))
      highest = MAX (highest, ((const Voter *) link->data)->report.epoch);
  return highest + 1;
}

static const char *
get_listed_key (JsonArray *keepers, guint index)
{
  return kex_message_get_string (kex_array_get_object (keepers, index), "key", "");
}

/* The host may have struck those who departed off its list, and gone on with the quorum of a
 * smaller party. So they bring their copies, but the majority must be one of the others. A deputy
 * may take over by itself, so there is no majority without it. */
static gboolean
is_majority (KexElection *self, VoterTest counts, gint64 now)
{
  JsonArray *keepers = kex_replica_get_keepers (self->replica);
  guint members = 0;
  guint count = 0;

  for (guint i = 0; i < kex_array_get_length (keepers); i++)
    {
      const char *key = get_listed_key (keepers, i);
      const Voter *voter = g_hash_table_lookup (self->voters, key);
      const gboolean is_own = g_str_equal (key, kex_keeper_get_key (self->keeper));
      const gboolean is_in_favour = is_own || (voter != NULL && counts (voter, now));

      if (!is_in_favour && g_str_equal (key, kex_replica_get_deputy (self->replica)))
        return FALSE;
      if (is_in_favour
          && (is_own ? kex_keeper_get_departed (self->keeper) : voter->report.departed))
        continue;
      members++;
      count += is_in_favour;
    }
  return members > 0 ? 2 * count > members : kex_array_get_length (keepers) > 0;
}

/* How many keepers of at least this fitness are listed before `key`, or in all with NULL. The lost
 * host is not in the line, or everyone would wait for it. */
static guint
count_in_line (KexReplica *replica, KexFitness fitness, const char *key)
{
  JsonArray *keepers = kex_replica_get_keepers (replica);
  guint count = 0;

  for (guint i = 0; i < kex_array_get_length (keepers); i++)
    {
      const char *listed = get_listed_key (keepers, i);

      if (g_strcmp0 (listed, key) == 0)
        break;
      count += kex_replica_get_fitness (replica, listed) >= fitness
               && !g_str_equal (listed, kex_replica_get_host (replica));
    }
  return count;
}

static gboolean
must_wait_for_fitter (KexElection *self, const char *candidate, gint64 lost_at, gint64 now)
{
  return !kex_has_elapsed (FEATURES_TIME, lost_at, now)
         && kex_replica_get_fitness (self->replica, candidate) == KEX_FITNESS_LACKS_FEATURES
         && count_in_line (self->replica, KEX_FITNESS_FULL, NULL) > 0;
}

gboolean
kex_election_is_due (KexElection *self, gint64 lost_at, gint64 now)
{
  const char *key = kex_keeper_get_key (self->keeper);
  const KexFitness fitness =
      MAX (kex_replica_get_fitness (self->replica, key), KEX_FITNESS_LACKS_FEATURES);
  const guint steps = MIN (count_in_line (self->replica, fitness, key), MOST_STEPS);

  if (!is_majority (self, is_backing, now) || !kex_has_elapsed (RESPITE, self->voted_at, now))
    {
      self->backed_at = 0;
      return FALSE;
    }

  /* Two whose copies differ may have the same place, and their claims would cross for ever. */
  if (self->backed_at == 0)
    self->backed_at = now + (self->voted_at != 0 ? g_rand_int_range (self->rand, 0, RESPITE) : 0);
  return now - self->backed_at >= FIRST_WAIT + (steps * WAIT_STEP)
         && !must_wait_for_fitter (self, key, lost_at, now);
}

/* A candidate of the first release does not know that it needs the deputy's vote. */
gboolean
kex_election_may_vote_for (KexElection *self, const char *candidate, gint64 lost_at, gint64 now)
{
  g_return_val_if_fail (self != NULL && candidate != NULL, FALSE);

  const char *deputy = kex_replica_get_deputy (self->replica);

  return !must_wait_for_fitter (self, candidate, lost_at, now)
         && (*deputy == '\0' || g_str_equal (deputy, candidate)
             || !g_str_equal (kex_replica_get_host (self->replica),
                              kex_keeper_get_key (self->keeper)));
}

/* A claim is a vote for oneself, and has no `candidate`. */
static void
save_vote (KexElection *self, const char *type, const char *candidate)
{
  JsonObject *message = kex_message_new (type);

  json_object_set_int_member (message, "epoch", kex_keeper_get_voted_epoch (self->keeper));
  kex_progress_write (kex_replica_get_progress (self->replica), message);
  kex_command_push (self->commands, KEX_COMMAND_SAVE_VOTE, candidate, message);
}

void
kex_election_send_claim (KexElection *self)
{
  g_return_if_fail (self != NULL);

  save_vote (self, "claim", NULL);
}

void
kex_election_send_vote (KexElection *self, const char *candidate, JsonObject *claim)
{
  g_autoptr (GPtrArray) copy = NULL;

  g_return_if_fail (self != NULL && candidate != NULL);

  if (kex_progress_is_after (kex_replica_get_progress (self->replica), kex_progress_read (claim)))
    copy = kex_replica_dup_messages (self->replica);
  for (guint i = 0; copy != NULL && i < copy->len; i++)
    kex_command_push (self->commands, KEX_COMMAND_TELL_CONTACT, candidate,
                      json_object_ref (copy->pdata[i]));
  save_vote (self, "vote", candidate);
}

gint64
kex_election_get_voted_at (KexElection *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->voted_at;
}

void
kex_election_set_voted_at (KexElection *self, gint64 voted_at)
{
  g_return_if_fail (self != NULL);

  self->voted_at = voted_at;
}

static void
drop_vote (gpointer key, gpointer value, gpointer user_data)
{
  Voter *voter = value;

  voter->voted = FALSE;
  g_clear_pointer (&voter->offered, kex_replica_free);
}

void
kex_election_reset (KexElection *self)
{
  g_return_if_fail (self != NULL);

  g_hash_table_foreach (self->voters, drop_vote, NULL);
  self->backed_at = 0;
}

void
kex_election_receive (KexElection *self, const char *key, JsonObject *message)
{
  Voter *voter = g_hash_table_lookup (self->voters, key);
  g_autoptr (KexReplica) offered = NULL;

  if (voter == NULL)
    return;

  if (kex_message_is (message, "keep"))
    {
      if (voter->offered == NULL)
        voter->offered = kex_replica_new ();
      kex_replica_receive (voter->offered, message, NULL);
      return;
    }

  offered = g_steal_pointer (&voter->offered);
  if (kex_read_count (message, "epoch") != kex_keeper_get_voted_epoch (self->keeper))
    return;

  if (!kex_progress_is_after (kex_progress_read (message),
                              kex_replica_get_progress (self->replica)))
    {
      voter->voted = TRUE;
      return;
    }

  /* A vote that promises a newer copy counts only with that copy. */
  voter->voted =
      offered != NULL
      && !kex_progress_is_after (kex_progress_read (message), kex_replica_get_progress (offered))
      && g_str_equal (kex_replica_get_party_id (offered), kex_replica_get_party_id (self->replica))
      && kex_replica_obeys_rules (offered);
  if (!voter->voted)
    return;

  kex_replica_apply (self->replica, kex_replica_get_documents (offered), TRUE);
  kex_command_push (self->commands, KEX_COMMAND_SAVE_REPLICA, NULL, NULL);
}

gboolean
kex_election_is_won (KexElection *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return is_majority (self, has_voted, 0);
}
