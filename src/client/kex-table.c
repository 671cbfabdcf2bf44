#include "client/kex-table-private.h"

#include "client/kex-chat-private.h"
#include "client/kex-party-private.h"
#include "client/kex-table-teams.h"
#include "client/kex-values.h"

struct _KexTable
{
  GObject parent_instance;

  KexParty *party; /* weak; NULL once the table is closed */
  guint id;
  KexSetup setup;
  KexPlanOptions options;
  KexPhase phase;
  KexPlayer *opener;
  GListStore *seats;
  GListStore *spectators;
  gboolean joined;
  KexChat *chat;
  KexChat *team_chat;

  KexTableMatch *match;
  KexTableOffer *offer;
  KexTableScore score;
  KexLineup lineup;
  KexVotes votes;
  guint n_voted_moves; /* of which `votes` shows all or none */
  gboolean presented;
};

G_DEFINE_FINAL_TYPE (KexTable, kex_table, G_TYPE_OBJECT)

static void
kex_table_finalize (GObject *object)
{
  KexTable *self = KEX_TABLE (object);

  g_clear_weak_pointer (&self->party);
  g_clear_object (&self->opener);
  g_clear_object (&self->seats);
  g_clear_object (&self->spectators);
  g_clear_object (&self->chat);
  g_clear_object (&self->team_chat);
  g_clear_pointer (&self->match, kex_table_match_free);
  g_clear_pointer (&self->offer, kex_table_offer_free);

  G_OBJECT_CLASS (kex_table_parent_class)->finalize (object);
}

static void
kex_table_class_init (KexTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_table_finalize;

  kex_signal_new ("changed", KEX_TYPE_TABLE, 0);
  kex_signal_new ("match-changed", KEX_TYPE_TABLE, 0);
  kex_signal_new ("started", KEX_TYPE_TABLE, 0);
  kex_signal_new ("move-settled", KEX_TYPE_TABLE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  kex_signal_new ("declined", KEX_TYPE_TABLE, 1, G_TYPE_UINT);
  kex_signal_new ("replaced", KEX_TYPE_TABLE, 1, KEX_TYPE_TABLE);
  kex_signal_new ("closed", KEX_TYPE_TABLE, 0);
}

static void
kex_table_init (KexTable *self)
{
  self->seats = g_list_store_new (KEX_TYPE_SEAT);
  self->spectators = g_list_store_new (KEX_TYPE_PLAYER);
  self->offer = kex_table_offer_new ();
}

KexTable *
kex_table_new (KexParty *party, guint id, const KexSetup *setup, KexTable *former)
{
  KexTable *self = g_object_new (KEX_TYPE_TABLE, NULL);

  g_set_weak_pointer (&self->party, party);
  self->id = id;
  self->setup = *setup;
  self->match = kex_table_match_new (setup);
  self->chat =
      former != NULL ? g_object_ref (former->chat) : kex_chat_new (party, KEX_CHAT_TABLE, id, NULL);
  self->team_chat = former != NULL ? g_object_ref (former->team_chat)
                                   : kex_chat_new (party, KEX_CHAT_TEAM, id, NULL);
  for (guint number = 1; number <= setup->seats; number++)
    {
      g_autoptr (KexSeat) seat = kex_seat_new (number);

      g_list_store_append (self->seats, seat);
    }
  return self;
}

JsonObject *
kex_table_new_request (KexTable *self, const char *type)
{
  JsonObject *request = kex_message_new (type);

  json_object_set_int_member (request, "table", self->id);
  return request;
}

void
kex_table_emit_changed (KexTable *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
read_people (KexTable *self, JsonObject *message, KexRoster *roster)
{
  JsonArray *watching = kex_message_get_array (message, "spectators");
  g_autoptr (GPtrArray) spectators = kex_roster_find_all (roster, watching);
  JsonArray *seats = kex_message_get_array (message, "seats");
  gboolean joined = kex_roster_any_is_local (roster, watching);

  for (guint i = 0; i < self->setup.seats; i++)
    {
      KexSeat *seat = kex_table_get_seat (self, i + 1);

      kex_seat_update (seat, kex_array_get_object (seats, i), self->setup.game, roster);
      joined |= kex_seat_get_local (seat) && !kex_seat_get_left (seat);
    }
  self->joined = joined;
  g_set_object (&self->opener, kex_roster_find (roster, kex_read_count (message, "opener")));
  kex_update_store (self->spectators, spectators);
}

void
kex_table_update (KexTable *self, JsonObject *message)
{
  KexRoster *roster = kex_party_get_roster (self->party);
  const int phase = kex_read_word (message, "state", kex_phase_words);
  const KexMatchChange change = kex_table_match_update (self->match, message);
  const gboolean started =
      phase > KEX_PHASE_WAITING && (change.is_another || self->phase == KEX_PHASE_WAITING);

  self->phase = MAX (phase, KEX_PHASE_WAITING);
  kex_lineup_read (&self->lineup, message);
  self->options = (KexPlanOptions){
    .turn_seconds = MIN (kex_read_count (message, "turn_seconds"), KEX_MAX_TURN_SECONDS),
    .hints = kex_message_get_bool (message, "hints", FALSE),
    .shuffle = kex_message_get_bool (message, "shuffle", TRUE),
    .flexible = self->lineup.flexible,
    .auto_board = self->lineup.auto_board,
  };
  kex_table_score_read (&self->score, message, self->setup.seats);
  kex_table_offer_update (self->offer, kex_message_get_object (message, "offer"), roster);
  read_people (self, message, roster);

  if (!self->joined)
    kex_chat_mark_read (self->chat);
  if (!self->joined || kex_table_get_own_team (self) == NULL)
    kex_chat_mark_read (self->team_chat);
  if (started)
    g_signal_emit_by_name (self, "started");
  if (change.log_changed)
    g_signal_emit_by_name (self, "match-changed");
  if (change.settled_move[0] != '\0')
    g_signal_emit_by_name (self, "move-settled", change.settled_move, change.was_played);
  kex_table_emit_changed (self);
}

static void
show_votes (KexTable *self)
{
  self->votes.n_moves = self->presented && !self->votes.is_public ? 0 : self->n_voted_moves;
  kex_table_emit_changed (self);
}

void
kex_table_set_presented (KexTable *self, gboolean presented)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  if (self->presented == presented)
    return;

  self->presented = presented;
  if (self->n_voted_moves > 0)
    show_votes (self);
}

void
kex_table_apply_votes (KexTable *self, JsonObject *message)
{
  kex_votes_read (&self->votes, message, kex_party_get_roster (self->party));
  self->n_voted_moves = self->votes.n_moves;
  show_votes (self);
}

static void
retire (KexTable *self)
{
  g_clear_weak_pointer (&self->party);
  self->joined = FALSE;
  kex_table_note_disconnected (self);
  g_signal_emit_by_name (self, "closed");
}

void
kex_table_note_closed (KexTable *self)
{
  kex_chat_mark_read (self->chat);
  kex_chat_mark_read (self->team_chat);
  retire (self);
}

void
kex_table_note_replaced (KexTable *self, KexTable *successor)
{
  g_signal_emit_by_name (self, "replaced", successor);
  retire (self);
}

KexSeat *
kex_table_get_seat (KexTable *self, guint number)
{
  g_autoptr (KexSeat) seat = NULL;

  g_return_val_if_fail (KEX_IS_TABLE (self) && number >= 1 && number <= self->setup.seats, NULL);

  /* The store keeps it alive. */
  seat = g_list_model_get_item (G_LIST_MODEL (self->seats), number - 1);
  return seat;
}

guint
kex_table_count_seats (KexTable *self, KexHolder holder)
{
  guint count = 0;

  g_return_val_if_fail (KEX_IS_TABLE (self), 0);

  for (guint number = 1; number <= self->setup.seats; number++)
    count += kex_seat_get_holder (kex_table_get_seat (self, number)) == holder;
  return count;
}

guint
kex_table_get_local_seat (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), 0);

  for (guint number = 1; number <= self->setup.seats; number++)
    if (kex_seat_get_local (kex_table_get_seat (self, number)))
      return number;
  return KEX_NO_SEAT;
}

gboolean
kex_table_get_managed (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  if (self->score.round != 0)
    return FALSE;
  return (self->opener != NULL && kex_player_get_local (self->opener))
         || (self->party != NULL && kex_party_get_moderator (self->party));
}

guint
kex_table_get_id (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), 0);

  return self->id;
}

const KexSetup *
kex_table_get_setup (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return &self->setup;
}

const KexPlanOptions *
kex_table_get_options (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return &self->options;
}

KexPhase
kex_table_get_phase (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), KEX_PHASE_WAITING);

  return self->phase;
}

KexPlayer *
kex_table_get_opener (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return self->opener;
}

GListModel *
kex_table_get_seats (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return G_LIST_MODEL (self->seats);
}

GListModel *
kex_table_get_spectators (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return G_LIST_MODEL (self->spectators);
}

gboolean
kex_table_get_joined (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return self->joined;
}

KexChat *
kex_table_get_chat (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return self->chat;
}

const KexTableScore *
kex_table_get_score (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return &self->score;
}

const KexLineup *
kex_table_get_lineup (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return &self->lineup;
}

KexParty *
kex_table_get_party (KexTable *self)
{
  return self->party;
}

KexChat *
kex_table_get_team_chat (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return self->team_chat;
}

const KexVotes *
kex_table_peek_votes (KexTable *self)
{
  return &self->votes;
}

KexTableMatch *
kex_table_peek_match (KexTable *self)
{
  return self->match;
}

KexTableOffer *
kex_table_peek_offer (KexTable *self)
{
  return self->offer;
}
