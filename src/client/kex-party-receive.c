/* What the host says, none of which is taken on trust. */

#include "client/kex-chat-private.h"
#include "client/kex-party-private.h"
#include "client/kex-table-private.h"
#include "client/kex-values.h"

#include <glib/gi18n.h>

/* From `welcome` to `ready` the lists stay as they were, so that reconnecting does not flicker. */
static void
settle (KexParty *self)
{
  g_autoptr (KexTable) table = NULL;

  if (self->census != NULL)
    return;

  kex_party_refresh (self);
  if (self->arrived)
    g_set_object (&table, kex_party_find_table (self, self->latest_table));
  self->arrived = FALSE;
  if (table != NULL && table->joined)
    g_signal_emit_by_name (self, "table-joined", table);
}

static void
remove_table (KexParty *self, KexTable *table)
{
  g_autoptr (KexTable) held = g_object_ref (table);

  g_ptr_array_remove (self->tables, table);
  kex_table_note_closed (table);
}

static void
on_welcome (KexParty *self, JsonObject *message)
{
  g_autofree char *name = kex_read_text (message, "name", KEX_MAX_PARTY_NAME_CHARS);

  if (self->ready || self->census != NULL)
    return;

  g_free (self->host_key);
  self->host_key = g_strdup (kex_channel_get_peer_key (self->channel));
  self->epoch = kex_read_count (message, "epoch");
  self->census = g_hash_table_new (NULL, NULL);
  kex_roster_begin_census (self->roster);
  kex_party_set_name (self, name);
}

static void
on_ready (KexParty *self, JsonObject *message)
{
  g_autoptr (GHashTable) census = g_steal_pointer (&self->census);
  KexTable *current;

  if (census == NULL)
    return;

  kex_roster_end_census (self->roster);
  for (guint i = self->tables->len; i-- > 0;)
    if (!g_hash_table_contains (census,
                                GUINT_TO_POINTER (kex_table_get_id (self->tables->pdata[i]))))
      remove_table (self, self->tables->pdata[i]);

  current = kex_party_get_current_table (self);
  if (self->arrived && current != NULL)
    self->latest_table = current->id;
  self->ready = TRUE;
  settle (self);
}

static void
on_stalled (KexParty *self, JsonObject *message)
{
  self->stalled = kex_message_get_bool (message, "stalled", FALSE);
  settle (self);
}

static void
on_player (KexParty *self, JsonObject *message)
{
  gboolean added = FALSE;
  KexPlayer *player = kex_roster_update (self->roster, message, &added);

  if (player == NULL)
    return;

  /* After a restart, this is how the friends at this computer are remembered. */
  if (kex_player_get_local (player) && self->people[kex_player_get_index (player)] == NULL)
    self->people[kex_player_get_index (player)] = g_strdup (kex_player_get_name (player));
  if (added)
    kex_party_adopt_player (self, player);
  settle (self);
}

static void
on_player_gone (KexParty *self, JsonObject *message)
{
  kex_roster_remove (self->roster, kex_read_count (message, "id"));
  settle (self);
}

static KexTable *
add_table (KexParty *self, guint id, const KexSetup *setup)
{
  KexTable *table = kex_table_new (self, id, setup);
  guint position = self->tables->len;

  while (position > 0 && kex_table_get_id (self->tables->pdata[position - 1]) > id)
    position--;
  g_ptr_array_insert (self->tables, (int) position, table);
  kex_party_adopt_chat (self, table->chat);
  g_signal_emit_by_name (self, "table-added", table);
  return table;
}

static void
on_table (KexParty *self, JsonObject *message)
{
  const guint id = kex_read_count (message, "id");
  KexTable *table = kex_party_find_table (self, id);
  gboolean was_joined;
  KexSetup setup;

  if (id == 0 || !kex_table_read_setup (message, &setup))
    return;

  if (table != NULL && !kex_setup_equal (&table->setup, &setup))
    remove_table (self, g_steal_pointer (&table));
  /* Twice the limit: until `ready`, the tables that have closed are still here. */
  if (table == NULL && self->tables->len >= 2 * KEX_MAX_TABLES)
    return;
  if (table == NULL)
    table = add_table (self, id, &setup);
  if (self->census != NULL)
    g_hash_table_add (self->census, GUINT_TO_POINTER (id));

  was_joined = table->joined;
  kex_table_update (table, message);
  if (table->joined && !was_joined)
    {
      self->arrived = TRUE;
      self->latest_table = id;
    }
  settle (self);
}

static void
on_table_gone (KexParty *self, JsonObject *message)
{
  KexTable *table = kex_party_find_table (self, kex_read_count (message, "id"));

  if (table == NULL)
    return;

  if (self->census != NULL)
    g_hash_table_remove (self->census, GUINT_TO_POINTER (table->id));
  remove_table (self, table);
  settle (self);
}

static void
on_action (KexParty *self, JsonObject *message)
{
  KexTable *table = kex_party_find_table (self, kex_read_count (message, "table"));

  if (table != NULL)
    kex_table_apply_action (table, message);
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

/* For a line that is about no known player: one who has gone, or a bot. */
static char *
dup_speaker_name (JsonObject *message, KexTable *table)
{
  g_autofree char *name = kex_read_text (message, "name", KEX_MAX_NAME_CHARS);
  const guint id = kex_read_count (message, "player");

  for (guint seat = 1; id != 0 && table != NULL && seat <= table->setup.seats; seat++)
    if (kex_seat_get_bot_id (kex_table_get_seat (table, seat)) == id)
      return g_strdup (kex_seat_get_display_name (kex_table_get_seat (table, seat)));
  return g_strdup (*name != '\0' ? name : _ ("Player"));
}

static void
on_chat (KexParty *self, JsonObject *message)
{
  KexTable *table = kex_party_find_table (self, kex_read_count (message, "table"));
  const char *scope = kex_message_get_string (message, "scope", "");
  const gboolean past = kex_message_get_bool (message, "past", FALSE);
  g_autofree char *name = dup_speaker_name (message, table);
  g_autoptr (KexChatLine) line = kex_chat_line_new (message, self->roster, name);
  KexChat *chat = NULL;

  if (line == NULL)
    return;

  if (g_str_equal (scope, "party"))
    chat = self->chat;
  else if (g_str_equal (scope, "table") && table != NULL)
    chat = table->chat;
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
    { "no-seat", NULL, N_ ("That seat is no longer free") },
    { "stale", NULL, N_ ("The board changed before your move arrived") },
    { "stalled", NULL, N_ ("The host is waiting for the other computers") },
    { "not-allowed", "move", N_ ("It is not your turn") },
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

  if (text == NULL)
    text = *own_words != '\0' ? own_words : _ ("The host does not allow you to do that");
  error = g_error_new_literal (KEX_PARTY_ERROR, KEX_PARTY_ERROR_REFUSED, text);
  g_signal_emit_by_name (self, "refused", error);
}

void
kex_party_receive (KexParty *self, JsonObject *message)
{
  static const struct
  {
    const char *type;
    void (*handle) (KexParty *self, JsonObject *message);
  } handlers[] = {
    { "action", on_action },   { "table", on_table }, { "player", on_player },
    { "chat", on_chat },       { "error", on_error }, { "table-gone", on_table_gone },
    { "welcome", on_welcome }, { "ready", on_ready }, { "player-gone", on_player_gone },
    { "stalled", on_stalled },
  };
  /* A signal handler may let go of the party. */
  g_autoptr (KexParty) held = g_object_ref (self);

  for (guint i = 0; self->channel != NULL && i < G_N_ELEMENTS (handlers); i++)
    if (kex_message_is (message, handlers[i].type))
      handlers[i].handle (self, message);
}

void
kex_party_attach (KexParty *self, KexChannel *channel)
{
  kex_party_detach (self);
  self->channel = g_object_ref (channel);
}

void
kex_party_detach (KexParty *self)
{
  if (self->channel == NULL)
    return;

  g_clear_object (&self->channel);
  g_clear_pointer (&self->census, g_hash_table_unref);
  self->ready = FALSE;
  self->stalled = FALSE;
  for (guint i = 0; i < self->tables->len; i++)
    kex_table_note_link_lost (self->tables->pdata[i]);
  kex_party_refresh (self);
}
