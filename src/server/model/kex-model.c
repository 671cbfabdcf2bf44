#include "server/model/kex-model.h"

#include "core/kex-text.h"
#include "server/model/kex-chat-history.h"

KexModel *
kex_model_new (const char *host, const char *const *moderators, gboolean dedicated, guint32 seed)
{
  KexModel *self = g_new0 (KexModel, 1);

  self->id = g_uuid_string_random ();
  self->name = g_strdup ("");
  self->host = g_strdup (host);
  self->dedicated = dedicated;
  self->epoch = self->next_player = self->next_table = 1;
  self->rand = g_rand_new_with_seed (seed);
  self->offered = KEX_HOST_FEATURES;
  self->unknown = kex_unknown_new ();
  self->changes = kex_changes_new ();
  self->access = kex_access_new (self->changes);
  self->keepers = kex_keepers_new (self->changes, &self->serial, dedicated ? NULL : host);
  self->players = kex_players_new (self->changes, host, moderators);
  self->results = kex_results_new (self->changes, self->players);
  self->tables = g_ptr_array_new_with_free_func ((GDestroyNotify) kex_model_table_free);
  return self;
}

void
kex_model_free (KexModel *self)
{
  g_ptr_array_unref (self->tables);
  kex_results_free (self->results);
  kex_players_free (self->players);
  kex_keepers_free (self->keepers);
  kex_access_free (self->access);
  kex_changes_free (self->changes);
  kex_chat_history_clear (&self->chat);
  kex_unknown_free (self->unknown);
  g_free (self->url);
  g_free (self->secret_hash);
  g_free (self->new_moderator);
  g_rand_free (self->rand);
  g_free (self->host);
  g_free (self->name);
  g_free (self->id);
  g_free (self);
}

void
kex_model_set_name (KexModel *self, const char *name)
{
  g_autofree char *former = self->name;

  self->name = kex_text_dup_clean (name, KEX_MAX_PARTY_NAME_CHARS);
  kex_changes_note (self->changes, KEX_CHANGE_PARTY, 0);
}

void
kex_model_describe_invitation (const KexModel *self, JsonObject *message)
{
  json_object_set_string_member (message, "code", kex_access_get_code (self->access));
  if (self->url != NULL)
    json_object_set_string_member (message, "url", self->url);
  kex_write_features (message, self->offered);
}

void
kex_model_update_features (KexModel *self)
{
  const GPtrArray *players = kex_players_get_all (self->players);
  KexFeatures in_use = KEX_FEATURES_NONE;

  for (guint i = 0; i < players->len; i++)
    {
      const KexComputer *computer = ((const KexModelPlayer *) players->pdata[i])->computer;

      if (computer->browser && computer->presence != KEX_PRESENCE_GONE)
        in_use |= KEX_FEATURE_BROWSERS;
    }
  if (kex_model_tournament_is_running (&self->tournament))
    in_use |= KEX_FEATURE_TOURNAMENTS;
  for (guint i = 0; i < self->tables->len; i++)
    if (((const KexModelTable *) self->tables->pdata[i])->teams->len > 0)
      in_use |= KEX_FEATURE_TEAMS;
  if (in_use != self->in_use)
    kex_changes_note (self->changes, KEX_CHANGE_PARTY, 0);
  self->in_use = in_use;
}

char *
kex_model_hash_secret (const char *secret)
{
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *c = secret; *c != '\0'; c++)
    if (g_ascii_isalnum (*c))
      g_string_append_c (plain, g_ascii_tolower (*c));
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, plain->str, -1);
}

/* Of the first table with at least this id. */
static guint
find_position (const KexModel *self, gint64 id)
{
  guint low = 0, high = self->tables->len;

  while (low < high)
    {
      const guint middle = (low + high) / 2;

      if (((const KexModelTable *) self->tables->pdata[middle])->id < id)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

KexModelTable *
kex_model_find_table (const KexModel *self, gint64 id)
{
  const guint position = find_position (self, id);
  KexModelTable *table = position < self->tables->len ? self->tables->pdata[position] : NULL;

  return table != NULL && table->id == id ? table : NULL;
}

/* `wanted` if no table has it, else the lowest that none has. */
static guint
choose_table_number (const KexModel *self, guint wanted)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  guint number = MAX (wanted, 1);

  for (guint i = 0; i < self->tables->len; i++)
    g_hash_table_add (
        taken, GUINT_TO_POINTER (((const KexModelTable *) self->tables->pdata[i])->lineup.number));
  for (guint next = 1; g_hash_table_contains (taken, GUINT_TO_POINTER (number)); next++)
    number = next;
  return number;
}

void
kex_model_add_table (KexModel *self, KexModelTable *table)
{
  g_return_if_fail (table->id > 0 && kex_model_find_table (self, table->id) == NULL);

  table->lineup.number = choose_table_number (self, table->lineup.number);
  g_ptr_array_insert (self->tables, (int) find_position (self, table->id), table);
  self->next_table = MAX (self->next_table, table->id + 1);
  table->changes = self->changes;
  table->results = self->results;
  kex_model_table_touch (table);
}

void
kex_model_close_table (KexModel *self, KexModelTable *table)
{
  g_return_if_fail (table->changes == self->changes);

  kex_changes_note (self->changes, KEX_CHANGE_TABLE_GONE, table->id);
  g_ptr_array_remove (self->tables, table);
}

GPtrArray *
kex_model_list_tables (const KexModel *self, const KexComputer *computer)
{
  GPtrArray *tables = g_ptr_array_new ();

  for (guint i = 0; i < self->tables->len; i++)
    if (kex_model_table_is_visited_by (self->tables->pdata[i], computer))
      g_ptr_array_add (tables, self->tables->pdata[i]);
  return tables;
}

static gboolean
is_named_by_a_table (const KexModel *self, const KexModelPlayer *player)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (kex_model_table_names (self->tables->pdata[i], player))
      return TRUE;
  return FALSE;
}

void
kex_model_prune_player (KexModel *self, KexModelPlayer *player)
{
  const gboolean entered = self->tournament.stage != KEX_STAGE_NONE
                           && kex_model_tournament_find (&self->tournament, player->id) >= 0;

  if (player->played == 0 && !entered && !is_named_by_a_table (self, player))
    kex_players_remove (self->players, player);
}

gboolean
kex_model_make_room (KexModel *self, guint players)
{
  const GPtrArray *all = kex_players_get_all (self->players);

  for (guint i = 0; i < all->len && all->len + players > KEX_MAX_PLAYERS;)
    {
      KexModelPlayer *player = all->pdata[i];

      if (player->computer->presence == KEX_PRESENCE_GONE && !is_named_by_a_table (self, player))
        kex_players_remove (self->players, player);
      else
        i++;
    }
  return all->len + players <= KEX_MAX_PLAYERS;
}
