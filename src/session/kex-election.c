#include "session/kex-election.h"

#include "client/kex-values.h"

/* How long a `seek` counts as backing, and how long a claim stands. */
#define BACKING_TIME (2 * G_TIME_SPAN_SECOND)
#define CLAIM_TIME (3 * G_TIME_SPAN_SECOND)

typedef struct
{
  KexChannel *channel;
  gint64 backs_until;
  guint promised;
  gboolean departed;
  gboolean voted;
  KexReplica *offered;
} Voter;

struct KexElection
{
  char *own_key;
  GHashTable *voters; /* by key */
  gboolean departed;
  guint claim;
  gint64 claim_until;
};

typedef gboolean (*VoterTest) (const Voter *voter);

static void
voter_free (gpointer data)
{
  Voter *voter = data;

  g_clear_object (&voter->channel);
  g_clear_pointer (&voter->offered, kex_replica_free);
  g_free (voter);
}

KexElection *
kex_election_new (const char *own_key)
{
  KexElection *self = g_new0 (KexElection, 1);

  self->own_key = g_strdup (own_key);
  self->voters = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, voter_free);
  return self;
}

void
kex_election_free (KexElection *self)
{
  g_hash_table_unref (self->voters);
  g_free (self->own_key);
  g_free (self);
}

void
kex_election_set_departed (KexElection *self, gboolean departed)
{
  self->departed = departed;
}

gboolean
kex_election_get_departed (KexElection *self)
{
  return self->departed;
}

void
kex_election_note_seek (KexElection *self, KexChannel *channel, JsonObject *seek)
{
  const char *key = kex_channel_get_peer_key (channel);
  Voter *voter = g_hash_table_lookup (self->voters, key);

  if (voter == NULL || voter->channel != channel)
    {
      voter = g_new0 (Voter, 1);
      voter->channel = g_object_ref (channel);
      g_hash_table_insert (self->voters, g_strdup (key), voter);
    }
  voter->promised = kex_read_count (seek, "epoch");
  voter->departed = kex_message_get_bool (seek, "departed", FALSE);
  voter->backs_until =
      kex_message_get_bool (seek, "steady", FALSE) ? 0 : g_get_monotonic_time () + BACKING_TIME;
}

static gboolean
is_backing (const Voter *voter)
{
  return kex_channel_is_open (voter->channel) && g_get_monotonic_time () < voter->backs_until;
}

static gboolean
has_voted (const Voter *voter)
{
  return voter->voted;
}

/* The host may have struck those who departed off its list, and gone on with the quorum of a
 * smaller party. So they bring their copies, but the majority must be one of the others. */
static gboolean
is_majority (KexElection *self, KexReplica *copy, VoterTest counts)
{
  JsonArray *keepers = kex_replica_get_keepers (copy);
  guint members = 0;
  guint count = 0;

  for (guint i = 0; i < kex_array_get_length (keepers); i++)
    {
      const char *key = kex_message_get_string (kex_array_get_object (keepers, i), "key", "");
      const Voter *voter = g_hash_table_lookup (self->voters, key);
      const gboolean is_own = g_str_equal (key, self->own_key);
      const gboolean is_in_favour = is_own || (voter != NULL && counts (voter));

      if (is_in_favour && (is_own ? self->departed : voter->departed))
        continue;
      members++;
      count += is_in_favour;
    }
  return members > 0 ? 2 * count > members : kex_array_get_length (keepers) > 0;
}

gboolean
kex_election_has_backing (KexElection *self, KexReplica *copy)
{
  return is_majority (self, copy, is_backing);
}

gboolean
kex_election_is_won (KexElection *self, KexReplica *copy)
{
  return kex_election_get_claim (self) != 0 && is_majority (self, copy, has_voted);
}

guint
kex_election_get_highest_epoch (KexElection *self)
{
  g_autoptr (GList) voters = g_hash_table_get_values (self->voters);
  guint highest = 0;

  for (const GList *link = voters; link != NULL; link = link->next)
    {
      const Voter *voter = link->data;

      if (is_backing (voter))
        highest = MAX (highest, voter->promised);
    }
  return highest;
}

void
kex_election_broadcast (KexElection *self, JsonObject *message)
{
  g_autoptr (GList) voters = g_hash_table_get_values (self->voters);

  for (const GList *link = voters; link != NULL; link = link->next)
    {
      const Voter *voter = link->data;

      if (is_backing (voter))
        kex_channel_send (voter->channel, message);
    }
}

void
kex_election_abandon (KexElection *self)
{
  g_autoptr (GList) voters = g_hash_table_get_values (self->voters);

  self->claim = 0;
  for (const GList *link = voters; link != NULL; link = link->next)
    {
      Voter *voter = link->data;

      voter->voted = FALSE;
      g_clear_pointer (&voter->offered, kex_replica_free);
    }
}

void
kex_election_claim (KexElection *self, guint epoch, KexReplica *copy)
{
  g_autoptr (JsonObject) claim = kex_message_new ("claim");

  kex_election_abandon (self);
  self->claim = epoch;
  self->claim_until = g_get_monotonic_time () + CLAIM_TIME;
  json_object_set_int_member (claim, "epoch", epoch);
  kex_progress_write (kex_replica_get_progress (copy), claim);
  kex_election_broadcast (self, claim);
}

guint
kex_election_get_claim (KexElection *self)
{
  return g_get_monotonic_time () < self->claim_until ? self->claim : 0;
}

gboolean
kex_election_receive (KexElection *self, KexChannel *channel, JsonObject *message, KexReplica *copy)
{
  Voter *voter = g_hash_table_lookup (self->voters, kex_channel_get_peer_key (channel));
  g_autoptr (KexReplica) offered = NULL;

  if (voter == NULL || voter->channel != channel || kex_election_get_claim (self) == 0)
    return FALSE;

  if (kex_message_is (message, "keep"))
    {
      if (voter->offered == NULL)
        voter->offered = kex_replica_new ();
      kex_replica_receive (voter->offered, message, NULL);
      return FALSE;
    }

  offered = g_steal_pointer (&voter->offered);
  if (kex_read_count (message, "epoch") != self->claim)
    return FALSE;

  if (!kex_progress_is_after (kex_progress_read (message), kex_replica_get_progress (copy)))
    {
      voter->voted = TRUE;
      return FALSE;
    }

  /* A vote that promises a newer copy counts only with that copy. */
  voter->voted =
      offered != NULL
      && !kex_progress_is_after (kex_progress_read (message), kex_replica_get_progress (offered))
      && g_str_equal (kex_replica_get_party_id (offered), kex_replica_get_party_id (copy))
      && kex_replica_obeys_rules (offered);
  if (voter->voted)
    kex_replica_apply (copy, kex_replica_get_documents (offered), TRUE);
  return voter->voted;
}
