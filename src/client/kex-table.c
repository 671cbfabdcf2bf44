#include "client/kex-table-private.h"

#include "client/kex-chat-private.h"
#include "client/kex-party-private.h"
#include "client/kex-table-teams.h"
#include "client/kex-values.h"
#include "games/kex-games.h"

#define MAX_MATCH_ID_CHARS 64

/* A move that the host has not answered. */
typedef struct
{
  char text[KEX_MOVE_TEXT_SIZE]; /* empty if there is none */
  guint tag;
  guint length;      /* of the log that it extends */
  gboolean in_doubt; /* the link broke since */
} KexPendingMove;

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

  KexMatch *match;
  char *match_id;
  guint revision;
  gboolean in_step; /* the match is the host's at `revision` */
  gboolean fetching;
  gint64 deadline;
  gboolean redo;
  KexPendingMove pending;
  KexTableScore score;
  KexLineup lineup;
  KexVotes votes;
  guint n_voted_moves; /* of which `votes` shows all or none */
  gboolean presented;

  KexProposal offer;
  KexPlayer *offerer;
  gboolean awaited; /* the offer waits for this computer */
  gboolean within_team;
  KexProposal own_offer; /* the last that this computer made */
};

enum
{
  CHANGED,
  MATCH_CHANGED,
  STARTED,
  MOVE_SETTLED,
  DECLINED,
  REPLACED,
  CLOSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (KexTable, kex_table, G_TYPE_OBJECT)

static void
kex_table_finalize (GObject *object)
{
  KexTable *self = KEX_TABLE (object);

  g_clear_weak_pointer (&self->party);
  g_clear_object (&self->opener);
  g_clear_object (&self->offerer);
  g_clear_object (&self->seats);
  g_clear_object (&self->spectators);
  g_clear_object (&self->chat);
  g_clear_object (&self->team_chat);
  g_clear_pointer (&self->match, kex_match_free);
  g_free (self->match_id);

  G_OBJECT_CLASS (kex_table_parent_class)->finalize (object);
}

static void
kex_table_class_init (KexTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_table_finalize;

  signals[CHANGED] = kex_signal_new ("changed", KEX_TYPE_TABLE, 0);
  signals[MATCH_CHANGED] = kex_signal_new ("match-changed", KEX_TYPE_TABLE, 0);
  signals[STARTED] = kex_signal_new ("started", KEX_TYPE_TABLE, 0);
  signals[MOVE_SETTLED] =
      kex_signal_new ("move-settled", KEX_TYPE_TABLE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  signals[DECLINED] = kex_signal_new ("declined", KEX_TYPE_TABLE, 1, G_TYPE_UINT);
  signals[REPLACED] = kex_signal_new ("replaced", KEX_TYPE_TABLE, 1, KEX_TYPE_TABLE);
  signals[CLOSED] = kex_signal_new ("closed", KEX_TYPE_TABLE, 0);
}

static void
kex_table_init (KexTable *self)
{
  self->seats = g_list_store_new (KEX_TYPE_SEAT);
  self->spectators = g_list_store_new (KEX_TYPE_PLAYER);
  self->match_id = g_strdup ("");
}

gboolean
kex_table_read_setup (JsonObject *message, KexSetup *setup)
{
  return kex_read_setup (message, kex_games_find, setup, NULL);
}

KexTable *
kex_table_new (KexParty *party, guint id, const KexSetup *setup, KexTable *former)
{
  KexTable *self = g_object_new (KEX_TYPE_TABLE, NULL);

  g_set_weak_pointer (&self->party, party);
  self->id = id;
  self->setup = *setup;
  self->match = kex_match_new (setup);
  self->chat = former != NULL ? g_object_ref (former->chat) : kex_chat_new_for_table (party, id);
  self->team_chat =
      former != NULL ? g_object_ref (former->team_chat) : kex_chat_new_for_team (party, id);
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
  g_signal_emit (self, signals[CHANGED], 0);
}

/* The players that an array of ids names, each once. */
static GPtrArray *
read_players (KexRoster *roster, JsonArray *ids)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *players = g_ptr_array_new ();

  for (guint i = 0; i < kex_array_get_length (ids); i++)
    {
      KexPlayer *player = kex_roster_find (roster, kex_array_get_int (ids, i, 0));

      if (player != NULL && g_hash_table_add (seen, player))
        g_ptr_array_add (players, player);
    }
  return players;
}

static gboolean
any_is_local (const GPtrArray *players)
{
  for (guint i = 0; i < players->len; i++)
    if (kex_player_get_local (players->pdata[i]))
      return TRUE;
  return FALSE;
}

static void
read_people (KexTable *self, JsonObject *message, KexRoster *roster)
{
  g_autoptr (GPtrArray) spectators =
      read_players (roster, kex_message_get_array (message, "spectators"));
  JsonArray *seats = kex_message_get_array (message, "seats");
  gboolean joined = any_is_local (spectators);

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

static void
read_offer (KexTable *self, JsonObject *offer, KexRoster *roster)
{
  g_autoptr (GPtrArray) waiting = read_players (roster, kex_message_get_array (offer, "waiting"));

  self->offer = MAX (kex_read_word (offer, "kind", kex_proposal_words), KEX_PROPOSAL_NONE);
  self->awaited = any_is_local (waiting);
  self->within_team = kex_message_get_bool (offer, "within_team", FALSE);
  g_set_object (&self->offerer, kex_roster_find (roster, kex_read_count (offer, "player")));
  if (self->offerer != NULL && !kex_player_get_local (self->offerer))
    self->own_offer = KEX_PROPOSAL_NONE;
}

static void
read_clock (KexTable *self, JsonObject *message)
{
  const guint clock_ms =
      MIN (kex_read_count (message, "clock_ms"), KEX_MAX_TURN_SECONDS * 1000 + KEX_MAX_SHOW_MS);

  self->deadline = clock_ms > 0 ? g_get_monotonic_time () + clock_ms * G_TIME_SPAN_MILLISECOND : 0;
}

/* Returns whether the match changed. A log that breaks the rules leaves it as it was. */
static gboolean
read_log (KexTable *self, const char *log)
{
  g_autofree char *own = log != NULL ? kex_match_dup_log (self->match) : NULL;
  KexMatch *match;

  self->in_step = log != NULL;
  if (g_strcmp0 (own, log) == 0)
    return FALSE;

  match = kex_match_new_from_log (&self->setup, log, NULL);
  self->in_step = match != NULL;
  if (match == NULL)
    return FALSE;

  kex_match_free (self->match);
  self->match = match;
  return TRUE;
}

static gboolean
was_played (const KexTable *self, const KexPendingMove *move)
{
  char text[KEX_MOVE_TEXT_SIZE];

  if (kex_match_get_length (self->match) <= move->length)
    return FALSE;

  kex_action_format (kex_match_get_action (self->match, move->length), self->setup.game, text);
  return g_str_equal (text, move->text);
}

void
kex_table_update (KexTable *self, JsonObject *message)
{
  g_autofree char *match_id = kex_read_text (message, "match", MAX_MATCH_ID_CHARS);
  const int phase = kex_read_word (message, "state", kex_phase_words);
  const guint revision = kex_read_count (message, "revision");
  const gboolean another = !g_str_equal (match_id, self->match_id);
  const gboolean started =
      phase > KEX_PHASE_WAITING && (another || self->phase == KEX_PHASE_WAITING);
  const KexPendingMove pending = self->pending;
  gboolean match_changed = another && kex_match_get_length (self->match) > 0;

  if (another)
    kex_match_truncate (self->match, 0);
  if (pending.in_doubt || another || revision != self->revision)
    self->pending = (KexPendingMove){ 0 };
  g_free (self->match_id);
  self->match_id = g_steal_pointer (&match_id);
  self->revision = revision;
  self->fetching = FALSE;
  self->phase = MAX (phase, KEX_PHASE_WAITING);
  self->redo = kex_message_get_bool (message, "redo", FALSE);
  kex_lineup_read (&self->lineup, message);
  self->options = (KexPlanOptions){
    .turn_seconds = MIN (kex_read_count (message, "turn_seconds"), KEX_MAX_TURN_SECONDS),
    .hints = kex_message_get_bool (message, "hints", FALSE),
    .shuffle = kex_message_get_bool (message, "shuffle", TRUE),
    .flexible = self->lineup.flexible,
    .auto_board = self->lineup.auto_board,
  };
  match_changed |= read_log (self, kex_message_get_string (message, "log", NULL));
  read_clock (self, message);
  kex_table_score_read (&self->score, message, self->setup.seats);
  read_offer (self, kex_message_get_object (message, "offer"), kex_party_get_roster (self->party));
  read_people (self, message, kex_party_get_roster (self->party));

  if (!self->joined)
    kex_chat_mark_read (self->chat);
  if (!self->joined || kex_table_get_own_team (self) == NULL)
    kex_chat_mark_read (self->team_chat);
  if (started)
    g_signal_emit (self, signals[STARTED], 0);
  if (match_changed)
    g_signal_emit (self, signals[MATCH_CHANGED], 0);
  if (pending.in_doubt)
    g_signal_emit (self, signals[MOVE_SETTLED], 0, pending.text,
                   !another && was_played (self, &pending));
  kex_table_emit_changed (self);
}

/* Leaves the match as it was unless the action leads to the host's position. */
static gboolean
follow (KexTable *self, JsonObject *message)
{
  char hash[KEX_HASH_SIZE];

  if (!self->in_step || kex_read_count (message, "revision") != self->revision + 1
      || !kex_match_play (self->match, kex_message_get_string (message, "action", ""), NULL, NULL))
    return FALSE;

  kex_match_format_hash (self->match, hash);
  if (g_str_equal (hash, kex_message_get_string (message, "hash", "")))
    return TRUE;

  kex_match_truncate (self->match, kex_match_get_length (self->match) - 1);
  return FALSE;
}

void
kex_table_apply_action (KexTable *self, JsonObject *message)
{
  if (self->fetching || self->phase == KEX_PHASE_WAITING)
    return;

  if (follow (self, message))
    {
      self->revision++;
      self->redo = FALSE;
      self->pending = (KexPendingMove){ 0 };
      read_clock (self, message);
      g_signal_emit (self, signals[MATCH_CHANGED], 0);
    }
  else
    {
      g_autoptr (JsonObject) request = kex_table_new_request (self, "fetch");

      self->in_step = FALSE;
      self->fetching = TRUE;
      kex_party_send (self->party, request);
    }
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

void
kex_table_send_move (KexTable *self, KexMove move)
{
  static guint last_tag;
  g_autoptr (JsonObject) request = kex_table_new_request (self, "move");

  self->pending.tag = ++last_tag;
  self->pending.length = kex_match_get_length (self->match);
  self->setup.game->format_move (move, self->pending.text);
  json_object_set_int_member (request, "tag", self->pending.tag);
  json_object_set_int_member (request, "revision", self->revision);
  json_object_set_string_member (request, "move", self->pending.text);
  kex_party_send (self->party, request);
  kex_table_emit_changed (self);
}

void
kex_table_note_error (KexTable *self, JsonObject *message)
{
  if (g_str_equal (kex_message_get_string (message, "request", ""), "fetch"))
    self->fetching = FALSE;
  if (self->pending.tag == 0 || self->pending.tag != kex_read_count (message, "tag"))
    return;

  self->pending = (KexPendingMove){ 0 };
  kex_table_emit_changed (self);
}

void
kex_table_note_offered (KexTable *self, KexProposal proposal)
{
  self->own_offer = proposal;
}

void
kex_table_note_declined (KexTable *self, KexPlayer *decliner)
{
  const KexProposal proposal = self->own_offer;

  self->own_offer = KEX_PROPOSAL_NONE;
  if (proposal != KEX_PROPOSAL_NONE && (decliner == NULL || !kex_player_get_local (decliner)))
    g_signal_emit (self, signals[DECLINED], 0, proposal);
}

void
kex_table_note_disconnected (KexTable *self)
{
  self->pending.in_doubt = kex_table_get_pending_move (self) != NULL;
  self->deadline = 0;
}

static void
retire (KexTable *self)
{
  g_clear_weak_pointer (&self->party);
  self->joined = FALSE;
  self->deadline = 0;
  g_signal_emit (self, signals[CLOSED], 0);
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
  g_signal_emit (self, signals[REPLACED], 0, successor);
  retire (self);
}

KexSeat *
kex_table_get_seat (KexTable *self, guint number)
{
  g_autoptr (KexSeat) seat = NULL;

  g_return_val_if_fail (number >= 1 && number <= self->setup.seats, NULL);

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

KexSeat *
kex_table_get_offerer (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return kex_table_find_holder (self, self->offerer);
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

const KexMatch *
kex_table_get_match (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return self->match;
}

const char *
kex_table_get_match_id (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return self->match_id;
}

gint64
kex_table_get_deadline (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), 0);

  return self->deadline;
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

KexProposal
kex_table_get_offer (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), KEX_PROPOSAL_NONE);

  /* What another team is making up its mind about is none of this computer's business. */
  if (self->within_team && kex_table_get_offerer (self) != NULL
      && !kex_seat_get_local (
          kex_table_get_seat (self, kex_seat_get_number (kex_table_get_offerer (self)))))
    return KEX_PROPOSAL_NONE;
  return self->offer;
}

const char *
kex_table_get_pending_move (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return self->pending.text[0] != '\0' ? self->pending.text : NULL;
}

KexParty *
kex_table_get_party (KexTable *self)
{
  return self->party;
}

guint
kex_table_get_revision (KexTable *self)
{
  return self->revision;
}

gboolean
kex_table_get_in_step (KexTable *self)
{
  return self->in_step;
}

gboolean
kex_table_get_awaited (KexTable *self)
{
  return self->awaited;
}

gboolean
kex_table_get_redoable (KexTable *self)
{
  return self->redo;
}

KexChat *
kex_table_get_team_chat (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return self->team_chat;
}

gboolean
kex_table_get_offer_within_team (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return self->within_team;
}

const KexVotes *
kex_table_peek_votes (KexTable *self)
{
  return &self->votes;
}
