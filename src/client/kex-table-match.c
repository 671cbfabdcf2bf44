/* This computer's copy of a table's match, kept in step with the host's, and the moves made here.
 */

#include "client/kex-party-private.h"
#include "client/kex-table-private.h"
#include "client/kex-table-teams.h"
#include "client/kex-values.h"

#include <glib/gi18n.h>

/* A move that the host has not answered. */
typedef struct
{
  char text[KEX_MOVE_TEXT_SIZE]; /* empty if there is none */
  guint tag;
  guint length;      /* of the log that it extends */
  gboolean in_doubt; /* the connection broke since */
} PendingMove;

struct KexTableMatch
{
  KexMatch *match;
  char *id;
  guint revision;
  gboolean in_step; /* the match is the host's at `revision` */
  gboolean fetching;
  gint64 deadline;
  gboolean can_redo;
  PendingMove pending;
};

KexTableMatch *
kex_table_match_new (const KexSetup *setup)
{
  KexTableMatch *self = g_new0 (KexTableMatch, 1);

  self->match = kex_match_new (setup);
  self->id = g_strdup ("");
  return self;
}

void
kex_table_match_free (KexTableMatch *self)
{
  kex_match_free (self->match);
  g_free (self->id);
  g_free (self);
}

static void
read_clock (KexTableMatch *self, JsonObject *message)
{
  const guint clock_ms =
      MIN (kex_read_count (message, "clock_ms"), KEX_MAX_TURN_SECONDS * 1000 + KEX_MAX_SHOW_MS);

  self->deadline = clock_ms > 0 ? g_get_monotonic_time () + clock_ms * G_TIME_SPAN_MILLISECOND : 0;
}

/* Returns whether the match changed. A log that breaks the rules leaves it as it was. */
static gboolean
read_log (KexTableMatch *self, const char *log)
{
  g_autofree char *own = log != NULL ? kex_match_dup_log (self->match) : NULL;
  KexMatch *match;

  self->in_step = log != NULL;
  if (g_strcmp0 (own, log) == 0)
    return FALSE;

  match = kex_match_new_from_log (kex_match_get_setup (self->match), log, NULL);
  self->in_step = match != NULL;
  if (match == NULL)
    return FALSE;

  kex_match_free (self->match);
  self->match = match;
  return TRUE;
}

static gboolean
was_played (const KexMatch *match, const PendingMove *move)
{
  char text[KEX_MOVE_TEXT_SIZE];

  if (kex_match_get_length (match) <= move->length)
    return FALSE;

  kex_action_format (kex_match_get_action (match, move->length), kex_match_get_game (match), text);
  return g_str_equal (text, move->text);
}

KexMatchChange
kex_table_match_update (KexTableMatch *self, JsonObject *message)
{
  char *id = kex_read_text (message, "match", KEX_MAX_MATCH_ID_CHARS);
  const guint revision = kex_read_count (message, "revision");
  KexMatchChange change = { .is_another = !g_str_equal (id, self->id) };

  change.log_changed = change.is_another && kex_match_get_length (self->match) > 0;
  if (change.is_another)
    kex_match_truncate (self->match, 0);
  change.log_changed |= read_log (self, kex_message_get_string (message, "log", NULL));
  if (self->pending.in_doubt)
    {
      g_strlcpy (change.settled_move, self->pending.text, sizeof change.settled_move);
      change.was_played = !change.is_another && was_played (self->match, &self->pending);
    }
  if (self->pending.in_doubt || change.is_another || revision != self->revision)
    self->pending = (PendingMove){ 0 };

  g_free (self->id);
  self->id = id;
  self->revision = revision;
  self->fetching = FALSE;
  self->can_redo = kex_message_get_bool (message, "redo", FALSE);
  read_clock (self, message);
  return change;
}

/* Leaves the match as it was unless the action leads to the host's position. */
static gboolean
follow (KexTableMatch *self, JsonObject *message)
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
  KexTableMatch *copy = kex_table_peek_match (self);

  if (copy->fetching || kex_table_get_phase (self) == KEX_PHASE_WAITING)
    return;

  if (follow (copy, message))
    {
      copy->revision++;
      copy->can_redo = FALSE;
      copy->pending = (PendingMove){ 0 };
      read_clock (copy, message);
      g_signal_emit_by_name (self, "match-changed");
    }
  else
    {
      copy->in_step = FALSE;
      copy->fetching = TRUE;
      kex_party_send (kex_table_get_party (self), kex_table_new_request (self, "fetch"));
    }
  kex_table_emit_changed (self);
}

void
kex_table_note_error (KexTable *self, JsonObject *message)
{
  KexTableMatch *copy = kex_table_peek_match (self);

  if (g_str_equal (kex_message_get_string (message, "request", ""), "fetch"))
    copy->fetching = FALSE;
  if (copy->pending.tag == 0 || copy->pending.tag != kex_read_count (message, "tag"))
    return;

  copy->pending = (PendingMove){ 0 };
  kex_table_emit_changed (self);
}

void
kex_table_note_disconnected (KexTable *self)
{
  KexTableMatch *copy = kex_table_peek_match (self);

  copy->pending.in_doubt = kex_table_get_pending_move (self) != NULL;
  copy->deadline = 0;
}

static void
send_move (KexTable *self, KexMove move)
{
  static guint last_tag;
  KexTableMatch *copy = kex_table_peek_match (self);
  JsonObject *request = kex_table_new_request (self, "move");

  copy->pending.tag = ++last_tag;
  copy->pending.length = kex_match_get_length (copy->match);
  kex_match_get_game (copy->match)->format_move (move, copy->pending.text);
  json_object_set_int_member (request, "tag", copy->pending.tag);
  json_object_set_int_member (request, "revision", copy->revision);
  json_object_set_string_member (request, "move", copy->pending.text);
  kex_party_send (kex_table_get_party (self), request);
  kex_table_emit_changed (self);
}

static gboolean
acts_here (KexTable *self)
{
  KexSeat *actor = kex_table_get_actor (self, kex_match_get_turn (kex_table_get_match (self)));

  return actor != NULL && kex_seat_get_local (actor);
}

static gboolean
is_voting (KexTable *self)
{
  const KexTeam *team = kex_seat_get_team (
      kex_table_get_seat (self, kex_match_get_turn (kex_table_get_match (self))));

  return team != NULL && kex_team_get_mode (team) == KEX_TEAM_VOTE;
}

/* Why no move can be made now, or NULL. */
static const char *
find_obstacle (KexTable *self)
{
  if (kex_table_get_phase (self) == KEX_PHASE_WAITING)
    return _ ("The match has not started yet");
  if (!kex_table_is_playing (self))
    return _ ("The match is already over");
  if (kex_table_get_lineup (self)->paused)
    return _ ("The match is paused");
  if (!kex_table_peek_match (self)->in_step)
    return _ ("Waiting for the host to send the board");
  if (kex_table_get_pending_move (self) != NULL)
    return _ ("Your move is on its way");
  if (!acts_here (self))
    return _ ("It is not your turn");
  return NULL;
}

gboolean
kex_table_can_move (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return kex_table_is_playing (self) && find_obstacle (self) == NULL;
}

gboolean
kex_table_move (KexTable *self, const char *move, GError **error)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  const char *obstacle = find_obstacle (self);
  KexMove parsed;

  if (!kex_party_check_connected (kex_table_get_party (self), error))
    return FALSE;
  if (obstacle != NULL)
    {
      g_set_error_literal (error, KEX_PARTY_ERROR, KEX_PARTY_ERROR_REFUSED, obstacle);
      return FALSE;
    }
  if (!kex_table_get_setup (self)->game->parse_move (
          kex_match_get_position (kex_table_get_match (self)), move, &parsed, error))
    return FALSE;

  if (is_voting (self))
    kex_table_send_vote (self, parsed);
  else
    send_move (self, parsed);
  return TRUE;
}

gboolean
kex_table_can_redo (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return kex_table_is_online (self) && kex_table_peek_match (self)->can_redo
         && kex_table_get_local_seat (self) != KEX_NO_SEAT && kex_table_is_all_local (self);
}

void
kex_table_redo (KexTable *self)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  kex_table_ask (self, kex_table_new_request (self, "redo"));
}

const KexMatch *
kex_table_get_match (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return kex_table_peek_match (self)->match;
}

const char *
kex_table_get_match_id (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return kex_table_peek_match (self)->id;
}

gint64
kex_table_get_deadline (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), 0);

  return kex_table_peek_match (self)->deadline;
}

guint
kex_table_get_revision (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), 0);

  return kex_table_peek_match (self)->revision;
}

const char *
kex_table_get_pending_move (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  const char *text = kex_table_peek_match (self)->pending.text;

  return *text != '\0' ? text : NULL;
}
