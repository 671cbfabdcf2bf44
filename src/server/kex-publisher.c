#include "server/kex-publisher.h"

#include "server/kex-team-publisher.h"
#include "server/kex-views.h"
#include "server/model/kex-chat-history.h"
#include "server/model/kex-ranking.h"
#include "server/model/kex-succession.h"
#include "server/model/kex-table-json.h"
#include "server/model/kex-team-json.h"

#include <glib/gi18n.h>

/* A dedicated server gathers the news that nobody is waiting for, and then lets it wait for another
 * message to the same guest. A write costs far more than its bytes, and so the cost of a busy table
 * does not grow with the number of guests elsewhere. The protocol allows 250 ms for both. */
#define GATHER_MS 30
#define DEFER_MS 220

struct KexPublisher
{
  KexModel *model;
  KexGuests *guests;
  const KexScheduler *scheduler;
  KexCommitHook commit;
  GHashTable *player_lines; /* by id: every arrival gets them all */
  KexViews *views;
  KexTeamPublisher *teams;
  GBytes *hosts; /* the message as last sent */
  gint64 last_chat_id;

  /* Sets of the ids that the lobby has yet to be told of */
  GHashTable *stale_players;
  GHashTable *stale_tables;
  guint gather_timer;
  guint defer_timer;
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

static gboolean
wants_views (const KexGuest *guest)
{
  return (kex_guest_get_computer (guest)->features & KEX_FEATURE_VIEWS) != 0;
}

static void
send_table (const KexPublisher *self, const KexModelTable *table, const char *key)
{
  const KexComputer *computer = kex_players_find_computer (self->model->players, key);
  const gboolean there = kex_model_table_is_visited_by (table, computer);
  g_autoptr (JsonObject) message = dup_table_message (self, table, there);
  g_autoptr (GBytes) line = NULL;

  if (there && (computer->features & KEX_FEATURE_VIEWS))
    kex_views_describe (self->views, table, message);
  line = table->teams->len > 0 && !(computer->features & KEX_FEATURE_TEAMS)
             ? kex_team_json_encode_plain (message)
             : kex_message_encode (message);
  kex_guest_send_line (kex_guests_find (self->guests, key), line);
}

/* Sends a `table` with teams to those of `guests` who do not know teams, and takes them out. */
static void
send_without_teams (KexPublisher *self, const KexModelTable *table, GPtrArray *guests)
{
  for (guint i = guests->len; table->teams->len > 0 && i-- > 0;)
    {
      const KexComputer *computer = kex_guest_get_computer (guests->pdata[i]);

      if (!(computer->features & KEX_FEATURE_TEAMS))
        send_table (self, table, kex_guest_get_key (g_ptr_array_remove_index (guests, i)));
    }
}

/* Takes `message`, and adds the view for those who want it. */
static void
send_to_table (KexPublisher *self, const KexModelTable *table, JsonObject *message)
{
  g_autoptr (GPtrArray) guests = kex_guests_list_by_table (self->guests, table, TRUE);
  g_autoptr (GBytes) plain = kex_message_encode (message);
  g_autoptr (GBytes) with_view = NULL;

  if (kex_message_is (message, "table"))
    send_without_teams (self, table, guests);
  for (guint i = 0; i < guests->len; i++)
    {
      if (with_view == NULL && wants_views (guests->pdata[i]))
        {
          kex_views_describe (self->views, table, message);
          with_view = kex_message_encode (message);
        }
      kex_guest_send_line (guests->pdata[i], wants_views (guests->pdata[i]) ? with_view : plain);
    }
  json_object_unref (message);
}

static void
send_player (KexPublisher *self, guint id)
{
  const KexModelPlayer *player = kex_players_find (self->model->players, id);

  if (player != NULL)
    send_line (kex_guests_list (self->guests), get_player_line (self, player));
}

static void
on_overdue (gpointer user_data)
{
  KexPublisher *self = user_data;
  const guint next_ms = kex_guests_send_overdue (self->guests);

  self->defer_timer = next_ms > 0 ? g_timeout_add_once (next_ms, on_overdue, self) : 0;
  kex_commit_hook_call (self->commit);
}

/* Takes `guests` and `lines`. */
static void
send_news (KexPublisher *self, GPtrArray *guests, GBytes *lines)
{
  if (self->model->dedicated)
    {
      kex_guests_defer (guests, lines, DEFER_MS);
      if (self->defer_timer == 0)
        self->defer_timer = g_timeout_add_once (DEFER_MS, on_overdue, self);
    }
  else
    g_ptr_array_foreach (guests, (GFunc) kex_guest_send_line, lines);
  g_ptr_array_unref (guests);
  g_bytes_unref (lines);
}

static void
send_stale_players (KexPublisher *self)
{
  g_autoptr (GList) ids = g_hash_table_get_keys (self->stale_players);
  g_autoptr (GByteArray) lines = g_byte_array_new ();

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      const KexModelPlayer *player =
          kex_players_find (self->model->players, GPOINTER_TO_UINT (id->data));
      GBytes *line = player != NULL ? get_player_line (self, player) : NULL;

      if (line != NULL)
        g_byte_array_append (lines, g_bytes_get_data (line, NULL), (guint) g_bytes_get_size (line));
    }
  g_hash_table_remove_all (self->stale_players);
  if (lines->len > 0)
    send_news (self, kex_guests_list (self->guests),
               g_byte_array_free_to_bytes (g_steal_pointer (&lines)));
}

static gboolean
send_stale_table (gpointer id, gpointer unused, gpointer user_data)
{
  KexPublisher *self = user_data;
  const KexModelTable *table = kex_model_find_table (self->model, GPOINTER_TO_UINT (id));
  g_autoptr (JsonObject) message = NULL;
  GPtrArray *guests;

  if (table == NULL)
    return TRUE;

  message = dup_table_message (self, table, FALSE);
  guests = kex_guests_list_by_table (self->guests, table, FALSE);
  send_without_teams (self, table, guests);
  send_news (self, guests, kex_message_encode (message));
  return TRUE;
}

static void
send_gathered (KexPublisher *self)
{
  g_clear_handle_id (&self->gather_timer, g_source_remove);
  send_stale_players (self);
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
  kex_views_forget (self->views, change->id);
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
  send_to_table (self, table, message);
}

static void
tell_table (KexPublisher *self, const KexChange *change)
{
  const KexModelTable *table = kex_model_find_table (self->model, change->id);

  if (table == NULL)
    return;

  send_to_table (self, table, dup_table_message (self, table, TRUE));
  gather (self, self->stale_tables, table->id);
}

static void
tell_fetch (KexPublisher *self, const KexChange *change)
{
  const KexModelTable *table = kex_model_find_table (self->model, change->id);

  if (table != NULL)
    send_table (self, table, change->key);
}

static void
send_tournament (KexGuest *guest, JsonObject *message)
{
  if (guest != NULL && (kex_guest_get_computer (guest)->features & KEX_FEATURE_TOURNAMENTS))
    kex_guest_send (guest, message);
}

static void
tell_tournament (KexPublisher *self, const KexChange *change)
{
  g_autoptr (JsonObject) message = kex_ranking_dup_message (self->model);
  g_autoptr (GPtrArray) guests = kex_guests_list (self->guests);

  /* It names tables. */
  send_gathered (self);
  g_ptr_array_foreach (guests, (GFunc) send_tournament, message);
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

  if (table == NULL)
    return;

  send_history (&table->chat, kex_guests_find (self->guests, change->key));
  kex_team_publisher_send_history (self->teams, table, change->key);
}

static void
tell_arrival (KexPublisher *self, const KexChange *change)
{
  const KexModel *model = self->model;
  const GPtrArray *players = kex_players_get_all (model->players);
  const KexComputer *computer = kex_players_find_computer (model->players, change->key);
  g_autoptr (GPtrArray) visited = kex_model_list_tables (model, computer);
  g_autoptr (JsonObject) tournament = kex_ranking_dup_message (model);
  KexGuest *guest = kex_guests_find (self->guests, change->key);

  for (guint i = 0; i < players->len; i++)
    kex_guest_send_line (guest, get_player_line (self, players->pdata[i]));
  for (guint i = 0; i < model->tables->len; i++)
    send_table (self, model->tables->pdata[i], change->key);
  send_tournament (guest, tournament);
  if (computer->browser && self->hosts != NULL)
    kex_guest_send_line (guest, self->hosts);
  send_history (&model->chat, guest);
  send_history (&computer->private_chat, guest);
  for (guint i = 0; i < visited->len; i++)
    {
      send_history (&((const KexModelTable *) visited->pdata[i])->chat, guest);
      kex_team_publisher_send_history (self->teams, visited->pdata[i], change->key);
    }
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
  else if (table != NULL && json_object_has_member (change->message, "team"))
    kex_team_publisher_send_chat (self->teams, table, kex_read_count (change->message, "team"),
                                  live, past);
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
stamp_chat (KexPublisher *self, JsonObject *line)
{
  const gint64 now = g_get_real_time ();

  /* Taken from the clock, so that a new or restarted host does not use an id again. */
  self->last_chat_id = MAX (self->last_chat_id + 1, now);
  json_object_set_int_member (line, "id", self->last_chat_id);
  json_object_set_int_member (line, "time", now / G_USEC_PER_SEC);
}

static void
tell_chat (KexPublisher *self, const KexChange *change)
{
  g_autoptr (GBytes) live = NULL;
  g_autoptr (GBytes) past = NULL;

  stamp_chat (self, change->message);
  live = kex_message_encode (change->message);
  json_object_set_boolean_member (change->message, "past", TRUE);
  past = kex_message_encode (change->message);
  deliver_chat (self, change, live, past);
}

static void
tell_notice (KexPublisher *self, const KexChange *change)
{
  stamp_chat (self, change->message);
  kex_guest_send (kex_guests_find (self->guests, change->key), change->message);
}

static void
tell_reply (KexPublisher *self, const KexChange *change)
{
  kex_guest_send (kex_guests_find (self->guests, change->key), change->message);
}

static void
tell_code (KexPublisher *self, const KexChange *change)
{
  JsonObject *message = kex_message_new ("code");

  kex_model_describe_invitation (self->model, message);
  send_message (kex_guests_list (self->guests), message);
}

static void
tell_hosts (KexPublisher *self, JsonObject *party)
{
  g_autoptr (JsonObject) message = kex_succession_dup_hosts (party);
  g_autoptr (GPtrArray) guests = kex_guests_list (self->guests);
  g_autoptr (GBytes) former = self->hosts;

  self->hosts = kex_message_encode (message);
  if (former != NULL && g_bytes_equal (former, self->hosts))
    return;

  for (guint i = 0; i < guests->len; i++)
    if (kex_guest_get_computer (guests->pdata[i])->browser)
      kex_guest_send_line (guests->pdata[i], self->hosts);
}

/* As a line that someone says, since an older Kex shows no kind of event that it does not know. */
static void
explain_lack (KexPublisher *self, KexGuest *guest)
{
  static const struct
  {
    KexFeatures feature;
    const char *text;
  } notices[] = {
    { KEX_FEATURE_BROWSERS,
      N_ ("Some players here use a browser, and messages to them are not encrypted. You need a "
          "newer Kex to see who they are, or to take over as their host.") },
    { KEX_FEATURE_TEAMS,
      N_ ("Teams play in this party. You can watch, but you need a newer Kex to join one.") },
  };
  const KexFeatures lack = kex_guest_note_lack (guest, self->model->in_use);

  for (gsize i = 0; i < G_N_ELEMENTS (notices); i++)
    if (lack & notices[i].feature)
      {
        g_autoptr (JsonObject) line =
            kex_chat_message_new ("party", "say", 0, "Kex", _ (notices[i].text));

        stamp_chat (self, line);
        kex_guest_send (guest, line);
      }
}

void
kex_publisher_follow_party (KexPublisher *self, JsonObject *party)
{
  JsonArray *keepers = kex_message_get_array (party, "keepers");

  if (party != NULL)
    tell_hosts (self, party);
  for (guint i = 0; i < kex_array_get_length (keepers); i++)
    {
      KexGuest *guest = kex_guests_find (
          self->guests, kex_message_get_string (kex_array_get_object (keepers, i), "key", ""));

      if (guest != NULL)
        explain_lack (self, guest);
    }
}

void
kex_publisher_follow_changes (KexPublisher *self)
{
  static void (*const tellers[KEX_N_CHANGE_KINDS]) (KexPublisher *, const KexChange *) = {
    [KEX_CHANGE_CODE] = tell_code,        [KEX_CHANGE_ARRIVAL] = tell_arrival,
    [KEX_CHANGE_PLAYER] = tell_player,    [KEX_CHANGE_ACTION] = tell_action,
    [KEX_CHANGE_TABLE] = tell_table,      [KEX_CHANGE_TABLE_GONE] = tell_table_gone,
    [KEX_CHANGE_STANDINGS] = tell_player, [KEX_CHANGE_TOURNAMENT] = tell_tournament,
    [KEX_CHANGE_FETCH] = tell_fetch,      [KEX_CHANGE_VISIT] = tell_visit,
    [KEX_CHANGE_CHAT] = tell_chat,        [KEX_CHANGE_PLAYER_GONE] = tell_player_gone,
    [KEX_CHANGE_REPLY] = tell_reply,      [KEX_CHANGE_NOTICE] = tell_notice,
  };
  const KexChange *change;

  for (guint i = 0; (change = kex_changes_get (self->model->changes, i)) != NULL; i++)
    if (tellers[change->kind] != NULL)
      tellers[change->kind](self, change);
  kex_team_publisher_follow_changes (self->teams);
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
    .views = kex_views_new (),
    .teams = kex_team_publisher_new (model, guests, commit),
    .stale_players = g_hash_table_new (NULL, NULL),
    .stale_tables = g_hash_table_new (NULL, NULL),
  };
  return self;
}

void
kex_publisher_free (KexPublisher *self)
{
  g_clear_handle_id (&self->gather_timer, g_source_remove);
  g_clear_handle_id (&self->defer_timer, g_source_remove);
  g_clear_pointer (&self->hosts, g_bytes_unref);
  kex_views_free (self->views);
  kex_team_publisher_free (self->teams);
  g_hash_table_unref (self->player_lines);
  g_hash_table_unref (self->stale_players);
  g_hash_table_unref (self->stale_tables);
  g_free (self);
}
