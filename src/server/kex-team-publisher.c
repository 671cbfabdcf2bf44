#include "server/kex-team-publisher.h"

#include "server/model/kex-chat-history.h"
#include "server/model/kex-table-teams.h"

/* However many vote, and however often, a guest hears of it once in this time. */
#define GATHER_MS 150
/* More would not fit what watching the lobby may cost. */
#define MAX_VIEWED_TABLES 4

struct KexTeamPublisher
{
  KexModel *model;
  KexGuests *guests;
  KexCommitHook commit;
  GHashTable *stale;   /* the ids of the tables whose votes are yet to be told */
  GHashTable *viewers; /* the keys of those who asked for previews */
  guint timer;
};

static gboolean
is_member (const KexModelTeam *team, const KexGuest *guest)
{
  return kex_model_team_find_member (team, kex_guest_get_computer (guest)) != NULL;
}

/* Not even another team of bots, which a person could join. */
static gboolean
faces_only_bots (const KexModelTable *table)
{
  guint bots = 0;

  for (guint number = 1; number <= table->seats->len; number++)
    bots += kex_model_table_get_seat (table, number)->holder == KEX_HOLDER_BOT;
  return bots + 1 == table->seats->len;
}

static JsonArray *
list_votes (const KexModelTeam *team, gboolean with_players)
{
  g_autoptr (GPtrArray) moves = kex_model_team_rank_moves (team);
  JsonArray *list = json_array_sized_new (moves->len);

  for (guint i = 0; i < moves->len; i++)
    {
      JsonObject *entry = json_object_new ();
      g_autoptr (JsonArray) players = json_array_new ();

      for (guint j = 0; j < team->votes->len; j++)
        if (g_str_equal (g_array_index (team->votes, KexVote, j).move, moves->pdata[i]))
          json_array_add_int_element (players, g_array_index (team->votes, KexVote, j).player->id);
      json_object_set_string_member (entry, "move", moves->pdata[i]);
      json_object_set_int_member (entry, "count", json_array_get_length (players));
      if (with_players)
        json_object_set_array_member (entry, "players", json_array_ref (players));
      json_array_add_object_element (list, entry);
    }
  return list;
}

/* Takes `votes`, which is optional. */
static GBytes *
encode_votes (const KexModelTable *table, const KexModelTeam *team, JsonArray *votes)
{
  g_autoptr (JsonObject) message = kex_message_new ("votes");

  json_object_set_int_member (message, "table", table->id);
  json_object_set_int_member (message, "revision", table->revision);
  json_object_set_int_member (message, "ply", kex_match_get_length (table->match));
  json_object_set_int_member (message, "seat", kex_match_get_turn (table->match));
  json_object_set_int_member (message, "voted", team->votes->len);
  json_object_set_int_member (message, "voters", kex_model_team_count_voters (team));
  json_object_set_boolean_member (message, "public", faces_only_bots (table));
  if (votes != NULL)
    json_object_set_array_member (message, "votes", votes);
  return kex_message_encode (message);
}

static gboolean
is_viewed (const KexTeamPublisher *self, const KexModelTable *table)
{
  const GPtrArray *tables = self->model->tables;
  guint earlier = 0;

  for (guint i = 0; tables->pdata[i] != table; i++)
    earlier += kex_model_table_get_voting_team (tables->pdata[i]) != NULL;
  return earlier < MAX_VIEWED_TABLES;
}

/* The first `at_table` of the guests are at the table. */
static void
send_to (const KexTeamPublisher *self, const KexModelTable *table, const GPtrArray *guests,
         guint at_table)
{
  const KexModelTeam *team = kex_model_table_get_voting_team (table);
  g_autoptr (GBytes) for_members = encode_votes (table, team, list_votes (team, TRUE));
  g_autoptr (GBytes) for_others = encode_votes (table, team, NULL);
  g_autoptr (GBytes) for_viewers =
      encode_votes (table, team, faces_only_bots (table) ? list_votes (team, FALSE) : NULL);

  for (guint i = 0; i < guests->len; i++)
    {
      KexGuest *guest = guests->pdata[i];

      if (!(kex_guest_get_computer (guest)->features & KEX_FEATURE_TEAMS))
        continue;
      if (is_member (team, guest))
        kex_guest_send_line (guest, for_members);
      else if (g_hash_table_contains (self->viewers, kex_guest_get_key (guest)))
        kex_guest_send_line (guest, for_viewers);
      else if (i < at_table)
        kex_guest_send_line (guest, for_others);
    }
}

static void
send_votes (const KexTeamPublisher *self, const KexModelTable *table)
{
  g_autoptr (GPtrArray) guests = kex_guests_list_by_table (self->guests, table, TRUE);
  const guint at_table = guests->len;

  if (g_hash_table_size (self->viewers) > 0 && is_viewed (self, table))
    g_ptr_array_extend_and_steal (guests, kex_guests_list_by_table (self->guests, table, FALSE));
  send_to (self, table, guests, at_table);
}

static gboolean
send_stale (gpointer id, gpointer unused, gpointer user_data)
{
  const KexTeamPublisher *self = user_data;
  const KexModelTable *table = kex_model_find_table (self->model, GPOINTER_TO_UINT (id));

  if (table != NULL && kex_model_table_get_voting_team (table) != NULL)
    send_votes (self, table);
  return TRUE;
}

static gboolean
is_gone (gpointer key, gpointer unused, gpointer guests)
{
  return kex_guests_find (guests, key) == NULL;
}

static void
on_gathered (gpointer user_data)
{
  KexTeamPublisher *self = user_data;

  self->timer = 0;
  g_hash_table_foreach_remove (self->stale, send_stale, self);
  kex_commit_hook_call (self->commit);
}

static void
gather (KexTeamPublisher *self, const KexModelTable *table)
{
  if (table == NULL || kex_model_table_get_voting_team (table) == NULL)
    return;

  g_hash_table_add (self->stale, GUINT_TO_POINTER (table->id));
  if (self->timer == 0)
    self->timer = g_timeout_add_once (GATHER_MS, on_gathered, self);
}

static void
add_viewer (KexTeamPublisher *self, const char *key)
{
  g_hash_table_foreach_remove (self->viewers, is_gone, self->guests);
  g_hash_table_add (self->viewers, g_strdup (key));
  for (guint i = 0; i < self->model->tables->len; i++)
    gather (self, self->model->tables->pdata[i]);
}

void
kex_team_publisher_follow_changes (KexTeamPublisher *self)
{
  const KexChange *change;

  g_return_if_fail (self != NULL);

  for (guint i = 0; (change = kex_changes_get (self->model->changes, i)) != NULL; i++)
    if (change->kind == KEX_CHANGE_VOTES || change->kind == KEX_CHANGE_ACTION
        || change->kind == KEX_CHANGE_TABLE || change->kind == KEX_CHANGE_FETCH)
      gather (self, kex_model_find_table (self->model, change->id));
    else if (change->kind == KEX_CHANGE_PREVIEWS && change->id != 0)
      add_viewer (self, change->key);
    else if (change->kind == KEX_CHANGE_PREVIEWS || change->kind == KEX_CHANGE_ARRIVAL)
      g_hash_table_remove (self->viewers, change->key);
}

void
kex_team_publisher_send_chat (const KexTeamPublisher *self, const KexModelTable *table, guint id,
                              GBytes *live, GBytes *past)
{
  g_autoptr (GPtrArray) guests = NULL;

  g_return_if_fail (self != NULL && table != NULL);

  guests = kex_guests_list_by_table (self->guests, table, TRUE);
  for (guint i = 0; i < table->teams->len; i++)
    {
      KexModelTeam *team = table->teams->pdata[i];

      if (team->id != id)
        continue;
      kex_chat_history_add (&team->chat, past);
      for (guint j = 0; j < guests->len; j++)
        if (is_member (team, guests->pdata[j]))
          kex_guest_send_line (guests->pdata[j], live);
    }
}

void
kex_team_publisher_send_history (const KexTeamPublisher *self, const KexModelTable *table,
                                 const char *key)
{
  KexGuest *guest;

  g_return_if_fail (self != NULL && table != NULL);

  guest = kex_guests_find (self->guests, key);
  for (guint i = 0; guest != NULL && i < table->teams->len; i++)
    {
      const KexModelTeam *team = table->teams->pdata[i];

      for (const GList *link = is_member (team, guest) ? team->chat.head : NULL; link != NULL;
           link = link->next)
        kex_guest_send_line (guest, link->data);
    }
}

KexTeamPublisher *
kex_team_publisher_new (KexModel *model, KexGuests *guests, KexCommitHook commit)
{
  KexTeamPublisher *self = g_new (KexTeamPublisher, 1);

  *self = (KexTeamPublisher){ .model = model, .guests = guests, .commit = commit };
  self->stale = g_hash_table_new (NULL, NULL);
  self->viewers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
kex_team_publisher_free (KexTeamPublisher *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_unref (self->stale);
  g_hash_table_unref (self->viewers);
  g_free (self);
}
