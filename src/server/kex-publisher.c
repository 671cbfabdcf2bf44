#include "server/kex-publisher.h"

#include "server/model/kex-chat-history.h"
#include "server/model/kex-table-json.h"

/* A dedicated server gathers the news that nobody is waiting for, so that the cost of a busy table
 * does not grow with the number of guests elsewhere. */
#define GATHER_MS 250

struct KexPublisher
{
  KexModel *model;
  KexGuests *guests;
  const KexScheduler *scheduler;
  KexCommitHook commit;
  GHashTable *player_lines; /* by id: every arrival gets them all */
  gint64 last_chat_id;

  /* Sets of the ids that the lobby has yet to be told of */
  GHashTable *stale_players;
  GHashTable *stale_tables;
  guint gather_timer;
};

/* Takes `guests`. */
static void
send_line (GPtrArray *guests, GBytes *line)
{
  g_ptr_array_foreach (guests, (GFunc) kex_guest_send_line, line);
  g_ptr_array_unref (guests);
}

/* Takes `guests` and `message`. */
static void
send_message (GPtrArray *guests, JsonObject *message)
{
  g_autoptr (GBytes) line = kex_message_encode (message);

  send_line (guests, line);
  json_object_unref (message);
}

static GBytes *
get_player_line (KexPublisher *self, const KexModelPlayer *player)
{
  GBytes *line = g_hash_table_lookup (self->player_lines, GUINT_TO_POINTER (player->id));
  g_autoptr (JsonObject) message = NULL;

  if (line != NULL)
    return line;

  message = kex_message_new ("player");
  kex_model_player_describe (player, message);
  json_object_set_boolean_member (message, "present",
                                  player->computer->presence == KEX_PRESENCE_HERE);
  json_object_set_boolean_member (message, "moderator", player->computer->moderator);
  line = kex_message_encode (message);
  g_hash_table_insert (self->player_lines, GUINT_TO_POINTER (player->id), line);
  return line;
}

static JsonObject *
dup_table_message (const KexPublisher *self, const KexModelTable *table, gboolean with_log)
{
  JsonObject *message = kex_table_json_dup_message (table, with_log);

  kex_scheduler_describe_clock (self->scheduler, table, message);
  return message;
}

static void
send_player (KexPublisher *self, guint id)
{
  const KexModelPlayer *player = kex_players_find (self->model->players, id);

  if (player != NULL)
    send_line (kex_guests_list (self->guests), get_player_line (self, player));
}

static gboolean
send_stale_player (gpointer id, gpointer unused, gpointer self)
{
  send_player (self, GPOINTER_TO_UINT (id));
  return TRUE;
}

static gboolean
send_stale_table (gpointer id, gpointer unused, gpointer user_data)
{
  KexPublisher *self = user_data;
  const KexModelTable *table = kex_model_find_table (self->model, GPOINTER_TO_UINT (id));

  if (table != NULL)
    send_message (kex_guests_list_by_table (self->guests, table, FALSE),
                  dup_table_message (self, table, FALSE));
  return TRUE;
}

static void
send_gathered (KexPublisher *self)
{
  g_clear_handle_id (&self->gather_timer, g_source_remove);
  g_hash_table_foreach_remove (self->stale_players, send_stale_player, self);
  g_hash_table_foreach_remove (self->stale_tables, send_stale_table, self);
}

static void
on_gathered (gpointer user_data)
{
  KexPublisher *self = user_data;

  self->gather_timer = 0;
  send_gathered (self);
  kex_commit_hook_call (self->commit);
}

static void
gather (KexPublisher *self, GHashTable *stale, guint id)
{
  g_hash_table_add (stale, GUINT_TO_POINTER (id));
  if (!self->model->dedicated)
    send_gathered (self);
  else if (self->gather_timer == 0)
    self->gather_timer = g_timeout_add_once (GATHER_MS, on_gathered, self);
}

static void
tell_player (KexPublisher *self, const KexChange *change)
{
  g_hash_table_remove (self->player_lines, GUINT_TO_POINTER (change->id));
  if (change->kind == KEX_CHANGE_STANDINGS)
    gather (self, self->stale_players, change->id);
  else
    send_player (self, change->id);
}

static void
tell_gone (KexPublisher *self, const char *type, guint id)
{
  JsonObject *message = kex_message_new (type);

  json_object_set_int_member (message, "id", id);
  send_message (kex_guests_list (self->guests), message);
}

static void
tell_player_gone (KexPublisher *self, const KexChange *change)
{
  /* Some guests may still see the player at a table. */
  send_gathered (self);
  g_hash_table_remove (self->player_lines, GUINT_TO_POINTER (change->id));
  tell_gone (self, "player-gone", change->id);
}

static void
tell_table_gone (KexPublisher *self, const KexChange *change)
{
  tell_gone (self, "table-gone", change->id);
}

static void
tell_action (KexPublisher *self, const KexChange *change)
{
  const KexModelTable *table = kex_model_find_table (self->model, change->id);
  JsonObject *message;

  if (table == NULL)
    return;

  message = kex_table_json_dup_action (table);
  kex_scheduler_describe_clock (self->scheduler, table, message);
  send_message (kex_guests_list_by_table (self->guests, table, TRUE), message);
}

static void
tell_table (KexPublisher *self, const KexChange *change)
{
  const KexModelTable *table = kex_model_find_table (self->model, change->id);

  if (table == NULL)
    return;

  send_message (kex_guests_list_by_table (self->guests, table, TRUE),
                dup_table_message (self, table, TRUE));
  gather (self, self->stale_tables, table->id);
}

static void
send_table (const KexPublisher *self, const KexModelTable *table, const char *key)
{
  const KexComputer *computer = kex_players_find_computer (self->model->players, key);
  g_autoptr (JsonObject) message =
      dup_table_message (self, table, kex_model_table_is_visited_by (table, computer));

  kex_guest_send (kex_guests_find (self->guests, key), message);
}

static void
tell_fetch (KexPublisher *self, const KexChange *change)
{
  const KexModelTable *table = kex_model_find_table (self->model, change->id);

  if (table != NULL)
    send_table (self, table, change->key);
}

static void
send_history (const GQueue *history, KexGuest *guest)
{
  for (const GList *link = history->head; link != NULL; link = link->next)
    kex_guest_send_line (guest, link->data);
}

static void
tell_visit (KexPublisher *self, const KexChange *change)
{
  const KexModelTable *table = kex_model_find_table (self->model, change->id);

  if (table != NULL)
    send_history (&table->chat, kex_guests_find (self->guests, change->key));
}

static void
tell_arrival (KexPublisher *self, const KexChange *change)
{
  const KexModel *model = self->model;
  const GPtrArray *players = kex_players_get_all (model->players);
  const KexComputer *computer = kex_players_find_computer (model->players, change->key);
  g_autoptr (GPtrArray) visited = kex_model_list_tables (model, computer);
  KexGuest *guest = kex_guests_find (self->guests, change->key);

  for (guint i = 0; i < players->len; i++)
    kex_guest_send_line (guest, get_player_line (self, players->pdata[i]));
  for (guint i = 0; i < model->tables->len; i++)
    send_table (self, model->tables->pdata[i], change->key);
  send_history (&model->chat, guest);
  send_history (&computer->private_chat, guest);
  for (guint i = 0; i < visited->len; i++)
    send_history (&((const KexModelTable *) visited->pdata[i])->chat, guest);
}

static void
send_private (const KexPublisher *self, KexComputer *computer, GBytes *live, GBytes *past)
{
  kex_guest_send_line (kex_guests_find (self->guests, computer->key), live);
  kex_chat_history_add (&computer->private_chat, past);
}

static void
deliver_chat (KexPublisher *self, const KexChange *change, GBytes *live, GBytes *past)
{
  KexModel *model = self->model;
  KexModelTable *table = kex_model_find_table (model, kex_read_count (change->message, "table"));
  const KexModelPlayer *to =
      kex_players_find (model->players, kex_read_count (change->message, "to"));

  if (g_str_equal (kex_message_get_string (change->message, "scope", ""), "party"))
    {
      send_line (kex_guests_list (self->guests), live);
      kex_chat_history_add (&model->chat, past);
    }
  else if (table != NULL)
    {
      send_line (kex_guests_list_by_table (self->guests, table, TRUE), live);
      kex_chat_history_add (&table->chat, past);
    }
  else if (to != NULL)
    {
      send_private (self, to->computer, live, past);
      if (!g_str_equal (to->computer->key, change->key))
        send_private (self, kex_players_find_computer (model->players, change->key), live, past);
    }
}

static void
tell_chat (KexPublisher *self, const KexChange *change)
{
  const gint64 now = g_get_real_time ();
  g_autoptr (GBytes) live = NULL;
  g_autoptr (GBytes) past = NULL;

  /* Taken from the clock, so that a new or restarted host does not use an id again. */
  self->last_chat_id = MAX (self->last_chat_id + 1, now);
  json_object_set_int_member (change->message, "id", self->last_chat_id);
  json_object_set_int_member (change->message, "time", now / G_USEC_PER_SEC);
  live = kex_message_encode (change->message);
  json_object_set_boolean_member (change->message, "past", TRUE);
  past = kex_message_encode (change->message);
  deliver_chat (self, change, live, past);
}

static void
tell_reply (KexPublisher *self, const KexChange *change)
{
  kex_guest_send (kex_guests_find (self->guests, change->key), change->message);
}

void
kex_publisher_follow_changes (KexPublisher *self)
{
  static void (*const tellers[KEX_N_CHANGE_KINDS]) (KexPublisher *, const KexChange *) = {
    [KEX_CHANGE_ARRIVAL] = tell_arrival,
    [KEX_CHANGE_PLAYER] = tell_player,
    [KEX_CHANGE_ACTION] = tell_action,
    [KEX_CHANGE_TABLE] = tell_table,
    [KEX_CHANGE_TABLE_GONE] = tell_table_gone,
    [KEX_CHANGE_STANDINGS] = tell_player,
    [KEX_CHANGE_FETCH] = tell_fetch,
    [KEX_CHANGE_VISIT] = tell_visit,
    [KEX_CHANGE_CHAT] = tell_chat,
    [KEX_CHANGE_PLAYER_GONE] = tell_player_gone,
    [KEX_CHANGE_REPLY] = tell_reply,
  };
  const KexChange *change;

  for (guint i = 0; (change = kex_changes_get (self->model->changes, i)) != NULL; i++)
    if (tellers[change->kind] != NULL)
      tellers[change->kind](self, change);
}

KexPublisher *
kex_publisher_new (KexModel *model, KexGuests *guests, const KexScheduler *scheduler,
                   KexCommitHook commit)
{
  KexPublisher *self = g_new (KexPublisher, 1);

  *self = (KexPublisher){
    .model = model,
    .guests = guests,
    .scheduler = scheduler,
    .commit = commit,
    .player_lines = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_bytes_unref),
    .stale_players = g_hash_table_new (NULL, NULL),
    .stale_tables = g_hash_table_new (NULL, NULL),
  };
  return self;
}

void
kex_publisher_free (KexPublisher *self)
{
  g_clear_handle_id (&self->gather_timer, g_source_remove);
  g_hash_table_unref (self->player_lines);
  g_hash_table_unref (self->stale_players);
  g_hash_table_unref (self->stale_tables);
  g_free (self);
}
