/* What the host says, none of which is taken on trust. */

#include "client/kex-chat-private.h"
#include "client/kex-party-private.h"
#include "client/kex-previews.h"
#include "client/kex-table-private.h"
#include "client/kex-table-teams.h"
#include "client/kex-tournament.h"
#include "client/kex-values.h"
#include "core/kex-text.h"

#include <glib/gi18n.h>

static void
emit_mute_changed (KexParty *self)
{
  g_signal_emit_by_name (self, "mute-changed");
}

static void
on_player (KexParty *self, JsonObject *message)
{
  KexPlayer *known = kex_party_find_player (self, kex_read_count (message, "id"));
  g_autofree char *old_name = known != NULL ? g_strdup (kex_player_get_name (known)) : NULL;
  gboolean added = FALSE;
  KexPlayer *player = kex_roster_update (kex_party_get_roster (self), message, &added);

  if (player == NULL)
    return;

  /* After a restart, this is how the friends at this computer are remembered. */
  if (kex_player_get_local (player)
      && kex_party_get_person (self, kex_player_get_index (player)) == NULL)
    kex_party_set_person (self, kex_player_get_index (player), kex_player_get_name (player));
  if (added)
    {
      g_signal_emit_by_name (self, "player-added", player);
      g_signal_connect_object (player, "notify::muted", G_CALLBACK (emit_mute_changed), self,
                               G_CONNECT_SWAPPED);
    }
  kex_party_settle (self,
                    old_name != NULL && !g_str_equal (old_name, kex_player_get_name (player)));
}

static void
on_player_gone (KexParty *self, JsonObject *message)
{
  kex_roster_remove (kex_party_get_roster (self), kex_read_count (message, "id"));
  kex_party_settle (self, TRUE);
}

static void
on_table (KexParty *self, JsonObject *message)
{
  gboolean added = FALSE;
  KexTable *table = kex_table_list_ensure (kex_party_get_table_list (self), message, &added);

  if (table == NULL)
    return;

  if (added)
    g_signal_emit_by_name (self, "table-added", table);
  kex_table_list_update (kex_party_get_table_list (self), table, message);
  kex_party_settle (self, FALSE);
}

static void
on_table_gone (KexParty *self, JsonObject *message)
{
  kex_table_list_remove (kex_party_get_table_list (self), kex_read_count (message, "id"));
  kex_party_settle (self, FALSE);
}

static void
on_action (KexParty *self, JsonObject *message)
{
  KexTable *table = kex_party_find_table (self, kex_read_count (message, "table"));

  if (table != NULL)
    kex_table_apply_action (table, message);
}

static void
on_votes (KexParty *self, JsonObject *message)
{
  KexTable *table = kex_party_find_table (self, kex_read_count (message, "table"));

  if (table != NULL)
    kex_table_apply_votes (table, message);
}

static void
on_tournament (KexParty *self, JsonObject *message)
{
  kex_tournament_update (kex_party_get_tournament (self), message);
}

static void
on_preview (KexParty *self, JsonObject *message)
{
  kex_previews_update (kex_party_get_previews (self), message);
}

static KexChat *
find_private_chat (KexParty *self, JsonObject *message)
{
  KexPlayer *from = kex_party_find_player (self, kex_read_count (message, "player"));
  KexPlayer *to = kex_party_find_player (self, kex_read_count (message, "to"));

  if (from == NULL || to == NULL || kex_player_get_local (from) == kex_player_get_local (to))
    return NULL;
  return kex_party_get_private_chat (self, kex_player_get_local (from) ? to : from);
}

/* For a line that is about no known player: one who has gone, a bot or a team. */
static char *
dup_speaker_name (JsonObject *message, KexTable *table)
{
  g_autofree char *name = kex_read_text (message, "name", KEX_MAX_NAME_CHARS);
  const guint id = kex_read_count (message, "player");

  for (guint seat = 1; id != 0 && table != NULL && seat <= kex_table_get_setup (table)->seats;
       seat++)
    if (kex_seat_get_player (kex_table_get_seat (table, seat)) == NULL
        && kex_seat_get_holder_id (kex_table_get_seat (table, seat)) == id)
      return g_strdup (kex_seat_get_display_name (kex_table_get_seat (table, seat)));
  return kex_text_dup_isolated (*name != '\0' ? name : _ ("Player"));
}

static void
on_chat (KexParty *self, JsonObject *message)
{
  KexTable *table = kex_party_find_table (self, kex_read_count (message, "table"));
  const char *scope = kex_message_get_string (message, "scope", "");
  const gboolean past = kex_message_get_bool (message, "past", FALSE);
  g_autofree char *name = dup_speaker_name (message, table);
  g_autoptr (KexChatLine) line = kex_chat_line_new (message, kex_party_get_roster (self), name);
  KexChat *chat = NULL;

  if (line == NULL)
    return;

  if (g_str_equal (scope, "party"))
    chat = kex_party_get_chat (self);
  else if (g_str_equal (scope, "table") && table != NULL)
    chat = kex_table_get_chat (table);
  else if (g_str_equal (scope, "team") && table != NULL)
    chat = kex_table_get_team_chat (table);
  else if (g_str_equal (scope, "private"))
    chat = find_private_chat (self, message);

  if (chat != NULL && kex_chat_add (chat, line, past))
    g_signal_emit_by_name (self, "line-added", chat, line);
  if (table != NULL && !past
      && g_str_equal (kex_message_get_string (message, "kind", ""), "declined"))
    kex_table_note_declined (table, kex_chat_line_get_player (line));
}

/* The host's own text is in the host's language, so it is the last resort. */
static const char *
word_error (const char *code, const char *request)
{
  static const struct
  {
    const char *code;
    const char *request;
    const char *text;
  } errors[] = {
    { "no-table", NULL, N_ ("That table has closed") },
    { "no-player", NULL, N_ ("That player has left") },
    { "no-seat", "sit-out", N_ ("The tournament is full") },
    { "no-seat", "play-next", N_ ("Every seat is taken") },
    { "no-seat", NULL, N_ ("That seat is no longer free") },
    { "paused", NULL, N_ ("The match is paused") },
    { "stale", NULL, N_ ("The board changed before your move arrived") },
    { "stalled", NULL, N_ ("The host is waiting for the other computers") },
    { "not-allowed", "move", N_ ("It is not your turn") },
    { "not-allowed", "moderate", N_ ("That is not the server’s secret, or it has been used") },
    { "not-allowed", NULL, N_ ("The host does not allow you to do that") },
    { "wrong-state", "sit", N_ ("That match has already started") },
    { "wrong-state", "start", N_ ("Every seat needs a player or a bot first") },
    { "wrong-state", NULL, N_ ("That is not possible just now") },
    { "limit", "chat", N_ ("You are sending messages too quickly") },
    { "limit", "open", N_ ("There are too many tables. Close one first.") },
    { "limit", NULL, N_ ("The party is full") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (errors); i++)
    if (g_str_equal (code, errors[i].code)
        && (errors[i].request == NULL || g_str_equal (request, errors[i].request)))
      return _ (errors[i].text);
  return NULL;
}

static void
on_error (KexParty *self, JsonObject *message)
{
  KexTable *table = kex_party_find_table (self, kex_read_count (message, "table"));
  const char *request = kex_message_get_string (message, "request", "");
  const char *code = kex_message_get_string (message, "code", "");
  const char *text = word_error (code, request);
  g_autofree char *own_words = kex_read_text (message, "text", KEX_MAX_CHAT_CHARS);
  g_autoptr (GError) error = NULL;

  if (table != NULL)
    kex_table_note_error (table, message);
  /* Nobody asked for a fetch or a keeper's notes, and two who ask for one rematch both get it. */
  if (g_strv_contains ((const char *const[]){ "fetch", "keeper", "kept", NULL }, request)
      || (g_str_equal (request, "rematch")
          && (g_str_equal (code, "stale") || g_str_equal (code, "wrong-state"))))
    return;

  if (g_str_equal (code, "stalled") && kex_party_get_disk_trouble (self) != NULL)
    text = kex_party_get_disk_trouble (self);
  if (text == NULL)
    text = *own_words != '\0' ? own_words : _ ("The host does not allow you to do that");
  error = g_error_new_literal (KEX_PARTY_ERROR, KEX_PARTY_ERROR_REFUSED, text);
  g_signal_emit_by_name (self, "refused", error);
}

void
kex_party_receive (KexParty *self, JsonObject *message)
{
  g_return_if_fail (KEX_IS_PARTY (self));

  static const struct
  {
    const char *type;
    void (*handle) (KexParty *self, JsonObject *message);
  } handlers[] = {
    { "action", on_action },
    { "preview", on_preview },
    { "table", on_table },
    { "votes", on_votes },
    { "player", on_player },
    { "chat", on_chat },
    { "error", on_error },
    { "table-gone", on_table_gone },
    { "tournament", on_tournament },
    { "welcome", kex_party_take_welcome },
    { "ready", kex_party_take_ready },
    { "player-gone", on_player_gone },
    { "code", kex_party_take_code },
    { "stalled", kex_party_take_stalled },
  };
  /* A signal handler may let go of the party. */
  g_autoptr (KexParty) held = g_object_ref (self);

  if (kex_party_connection_get_state (kex_party_get_connection (self)) == KEX_CONNECTION_DETACHED)
    return;
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (kex_message_is (message, handlers[i].type))
      handlers[i].handle (self, message);
}
