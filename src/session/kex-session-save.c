/* What a session keeps on disk, and going on from it. */

#include "session/kex-session-private.h"

#include "client/kex-values.h"

#include <glib/gi18n.h>

/* This computer's own document, saved beside the party's. */
#define NOTES "session"
#define NOTES_FORMAT 1

struct KexReply
{
  KexChannel *channel;
  JsonObject *message;
};

static const char *const reaches[] = { "local", "players", "dedicated", NULL };

KexReply *
kex_reply_new (KexChannel *channel, JsonObject *message)
{
  const KexReply reply = { g_object_ref (channel), json_object_ref (message) };

  return g_memdup2 (&reply, sizeof reply);
}

void
kex_reply_send (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree KexReply *reply = user_data;

  kex_channel_send (reply->channel, reply->message);
  g_object_unref (reply->channel);
  json_object_unref (reply->message);
}

static void
add_notes (KexSession *self, JsonObject *batch)
{
  JsonObject *notes = json_object_new ();

  json_object_set_int_member (notes, "format", NOTES_FORMAT);
  json_object_set_string_member (notes, "party", self->party_id);
  json_object_set_string_member (notes, "reach", reaches[self->reach]);
  json_object_set_int_member (notes, "promised", self->promised);
  json_object_set_boolean_member (notes, "departed", kex_election_get_departed (self->election));
  json_object_set_array_member (notes, "contacts", kex_contacts_to_json (self->contacts));
  json_object_set_object_member (batch, NOTES, notes);
}

void
kex_session_save_notes (KexSession *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (JsonObject) batch = json_object_new ();

  add_notes (self, batch);
  kex_autosave_write_state (self->autosave, batch, callback, user_data);
}

static void
learn_contacts (KexSession *self)
{
  JsonArray *keepers = kex_replica_get_keepers (self->copy);
  JsonArray *banned = kex_replica_get_banned (self->copy);

  for (guint i = 0; i < MIN (kex_array_get_length (keepers), KEX_MAX_KEEPERS); i++)
    kex_contacts_add_keeper (self->contacts, kex_array_get_object (keepers, i));
  for (guint i = 0; i < kex_array_get_length (banned); i++)
    kex_contacts_remove (self->contacts, kex_array_get_string (banned, i, ""));
}

static void
add_document (JsonObject *from, const char *name, JsonNode *node, gpointer batch)
{
  if (g_str_equal (name, NOTES))
    return;
  if (JSON_NODE_HOLDS_OBJECT (node))
    json_object_set_member (batch, name, json_node_copy (node));
  else
    json_object_set_null_member (batch, name);
}

void
kex_session_save_copy (KexSession *self, JsonObject *change, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (JsonObject) batch = json_object_new ();

  json_object_foreach_member (change != NULL ? change : kex_replica_get_documents (self->copy),
                              add_document, batch);
  if (change == NULL || json_object_has_member (change, "party")
      || json_object_has_member (change, "keys"))
    {
      learn_contacts (self);
      add_notes (self, batch);
    }

  if (change != NULL)
    kex_autosave_write_state (self->autosave, batch, callback, user_data);
  else
    kex_autosave_replace_state (self->autosave, batch, callback, user_data);
}

void
kex_session_start_saving (KexSession *self, const char *party_id)
{
  self->party_id = g_strdup (party_id);
  self->autosave = kex_autosave_new (kex_profile_get_library (self->profile), party_id);
  kex_session_save_notes (self, NULL, NULL);
}

static void
drop_match (gpointer table, gpointer match_id, gpointer autosave)
{
  kex_autosave_drop_match (autosave, match_id);
}

void
kex_session_stop_saving (KexSession *self, gboolean drop_matches)
{
  if (drop_matches)
    g_hash_table_foreach (self->saved_matches, drop_match, self->autosave);
  g_hash_table_remove_all (self->saved_matches);
  g_clear_object (&self->autosave);
}

KexRecord *
kex_session_dup_record (KexSession *self, KexTable *table)
{
  KexRecord *record = kex_record_new (kex_table_get_match (table));

  for (guint number = 1; number <= kex_table_get_setup (table)->seats; number++)
    {
      KexSeat *seat = kex_table_get_seat (table, number);

      if (kex_seat_get_holder (seat) != KEX_HOLDER_OPEN)
        kex_record_set_player (record, number, kex_seat_get_display_name (seat),
                               kex_seat_get_identity (seat));
      if (kex_seat_get_holder (seat) == KEX_HOLDER_BOT)
        kex_record_set_bot (record, number, kex_seat_get_level (seat));
    }
  if (self->reach != KEX_REACH_LOCAL)
    kex_record_set_tag (record, KEX_TAG_PARTY, kex_party_get_name (self->party));
  return record;
}

static void
forget_match (KexSession *self, KexTable *table)
{
  const char *match_id = g_hash_table_lookup (self->saved_matches, table);

  if (match_id == NULL)
    return;

  kex_autosave_drop_match (self->autosave, match_id);
  g_hash_table_remove (self->saved_matches, table);
}

static gboolean
is_played_here (KexTable *table)
{
  return kex_table_get_joined (table) && kex_table_get_local_seat (table) != KEX_NO_SEAT
         && kex_table_get_phase (table) != KEX_PHASE_WAITING;
}

/* A local game in which only bots have moved is not worth coming back to. */
static gboolean
is_worth_saving (KexSession *self, KexTable *table)
{
  const KexMatch *match = kex_table_get_match (table);

  for (guint i = 0; self->reach == KEX_REACH_LOCAL && i < kex_match_get_length (match); i++)
    {
      const guint seat = kex_match_get_action (match, i)->seat;

      if (seat == KEX_NO_SEAT || kex_seat_get_local (kex_table_get_seat (table, seat)))
        return TRUE;
    }
  return self->reach != KEX_REACH_LOCAL || kex_match_is_over (match);
}

static void
save_match (KexSession *self, KexTable *table)
{
  const char *match_id = kex_table_get_match_id (table);
  g_autoptr (KexRecord) record = NULL;

  if (self->autosave == NULL || !is_played_here (table))
    return;

  if (g_strcmp0 (g_hash_table_lookup (self->saved_matches, table), match_id) != 0
      || !is_worth_saving (self, table))
    forget_match (self, table);
  if (!is_worth_saving (self, table))
    return;

  record = kex_session_dup_record (self, table);
  kex_autosave_save_match (self->autosave, match_id, record);
  if (kex_match_is_over (kex_table_get_match (table)))
    g_hash_table_remove (self->saved_matches, table);
  else
    g_hash_table_insert (self->saved_matches, g_object_ref (table), g_strdup (match_id));
}

static void
on_table_changed (KexSession *self, KexTable *table)
{
  if (kex_table_get_pending_move (table) != NULL)
    kex_session_commit_to_hosting (self);
  if (!is_played_here (table))
    forget_match (self, table);
}

void
kex_session_watch_table (KexSession *self, KexTable *table)
{
  g_signal_connect_object (table, "started", G_CALLBACK (save_match), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "match-changed", G_CALLBACK (save_match), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "changed", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "closed", G_CALLBACK (forget_match), self, G_CONNECT_SWAPPED);
}

void
kex_session_play_record (KexSession *self, const KexRecord *record, gboolean against_bots)
{
  const KexMatch *match = kex_record_get_match (record);
  const char *own_identity = kex_profile_get_player_identity (self->profile);
  g_autofree KexPlan *plan = g_new (KexPlan, 1);

  kex_plan_init (plan, kex_match_get_setup (match));
  for (guint seat = 1; seat <= plan->setup.seats; seat++)
    {
      g_autofree char *name = kex_record_dup_player_name (record, seat);
      KexLevel level = KEX_LEVEL_MEDIUM;
      const gboolean was_bot = kex_record_get_bot (record, seat, &level);

      if (against_bots ? seat != MAX (kex_match_get_turn (match), 1) : was_bot)
        kex_plan_set_bot (plan, seat, level);
      else if (against_bots
               || g_strcmp0 (kex_record_get_player_id (record, seat), own_identity) == 0)
        kex_plan_set_person (plan, seat, NULL);
      else
        kex_plan_set_person (plan, seat, name);
    }
  kex_session_play_from (self, plan, match);
}

void
kex_session_host_again (KexSession *self)
{
  self->moments.look_until = 0;
  if (self->reach == KEX_REACH_DEDICATED)
    kex_session_fail (self, KEX_SESSION_ERROR_JOIN,
                      _ ("The server of this game cannot be reached. Try again later."));
  else if (kex_profile_get_may_host (self->profile))
    {
      self->fallback = kex_replica_new ();
      self->fallback_promise = self->promised;
      kex_replica_apply (self->fallback, kex_replica_get_documents (self->copy), TRUE);
      kex_session_host_copy (self, self->promised + 1, TRUE);
    }
  else
    kex_session_set_state (self, KEX_SESSION_RECONNECTING, NULL);
}

static void
continue_from (KexSession *self, JsonObject *state)
{
  JsonObject *notes = kex_message_get_object (state, NOTES);
  const char *party_id = kex_message_get_string (notes, "party", NULL);
  const int reach = kex_read_word (notes, "reach", reaches);
  g_autoptr (JsonObject) documents = json_object_new ();

  if (kex_read_count (notes, "format") > NOTES_FORMAT)
    {
      kex_session_fail (self, KEX_SESSION_ERROR_SAVE,
                        _ ("This game was saved by a newer version of Kex."));
      return;
    }
  if (party_id == NULL || reach < 0)
    {
      kex_session_fail (self, KEX_SESSION_ERROR_SAVE, _ ("The saved game is damaged."));
      return;
    }

  json_object_foreach_member (state, add_document, documents);
  kex_replica_apply (self->copy, documents, TRUE);
  kex_contacts_add_from_json (self->contacts, kex_message_get_array (notes, "contacts"));
  kex_election_set_departed (self->election, kex_message_get_bool (notes, "departed", FALSE));
  self->reach = reach;
  self->promised =
      MAX (kex_read_count (notes, "promised"), kex_replica_get_progress (self->copy).epoch);
  kex_session_start_saving (self, party_id);

  /* A party that no other computer has been in cannot have gone on elsewhere. */
  if (kex_contacts_get_count (self->contacts) == 0)
    {
      kex_session_host_copy (self, self->promised + 1, TRUE);
      return;
    }

  kex_session_update_offer (self);
  kex_session_set_state (self, KEX_SESSION_CONNECTING, NULL);
  self->moments.look_until = g_get_monotonic_time () + KEX_LOOK_TIME;
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KexSession) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) state = kex_autosave_load_state_finish (result, &error);

  if (self->state == KEX_SESSION_ENDED)
    return;

  if (state != NULL)
    continue_from (self, state);
  else
    kex_session_fail (self, KEX_SESSION_ERROR_SAVE, error->message);
}

void
kex_session_continue (KexSession *self, KexSavedMatch *saved)
{
  g_return_if_fail (self->state == KEX_SESSION_NEW);

  self->destination = g_strdup (kex_saved_match_get_party_name (saved));
  kex_session_set_state (self, KEX_SESSION_CONNECTING, NULL);
  kex_autosave_load_state_async (kex_profile_get_library (self->profile), saved, self->cancellable,
                                 on_loaded, g_object_ref (self));
}
