#include "client/kex-roster.h"

#include "client/kex-values.h"
#include "core/kex-limits.h"
#include "core/kex-text.h"
#include "net/kex-identity.h"
#include "net/kex-message.h"

struct KexRoster
{
  char *own_key;
  GPtrArray *players;
  GHashTable *by_id;
  GHashTable *counted; /* the players updated during a census, else NULL */
  GQueue former_names; /* folded, the latest first */
  GListStore *listed;
  GListStore *standings;
};

KexRoster *
kex_roster_new (const char *own_key)
{
  KexRoster *self = g_new0 (KexRoster, 1);

  self->own_key = g_strdup (own_key);
  self->players = g_ptr_array_new_with_free_func (g_object_unref);
  self->by_id = g_hash_table_new (NULL, NULL);
  self->listed = g_list_store_new (KEX_TYPE_PLAYER);
  self->standings = g_list_store_new (KEX_TYPE_PLAYER);
  return self;
}

void
kex_roster_free (KexRoster *self)
{
  g_free (self->own_key);
  g_ptr_array_unref (self->players);
  g_hash_table_unref (self->by_id);
  g_clear_pointer (&self->counted, g_hash_table_unref);
  g_queue_clear_full (&self->former_names, g_free);
  g_object_unref (self->listed);
  g_object_unref (self->standings);
  g_free (self);
}

static void
retire_name (KexRoster *self, KexPlayer *player)
{
  g_queue_push_head (&self->former_names, kex_fold_name (kex_player_get_display_name (player), -1));
  if (self->former_names.length > KEX_MAX_PLAYERS)
    g_free (g_queue_pop_tail (&self->former_names));
}

/* `taken` maps each folded name in use to the last number that was put after it. */
static void
assign_name (KexRoster *self, KexPlayer *player, GHashTable *taken)
{
  const char *old = kex_player_get_display_name (player);
  g_autofree char *name = kex_text_dup_isolated (kex_player_get_name (player));
  g_autofree char *base = kex_fold_name (name, -1);
  g_autofree char *folded = g_strdup (base);
  g_autofree char *unique = g_strdup (name);
  guint number = MAX (1, GPOINTER_TO_UINT (g_hash_table_lookup (taken, base)));

  while (g_hash_table_contains (taken, folded))
    {
      g_free (unique);
      g_free (folded);
      unique = g_strdup_printf ("%s (%u)", name, ++number);
      folded = kex_fold_name (unique, -1);
    }
  g_hash_table_insert (taken, g_steal_pointer (&folded), GUINT_TO_POINTER (1));
  g_hash_table_insert (taken, g_steal_pointer (&base), GUINT_TO_POINTER (number));
  if (*old != '\0' && !g_str_equal (old, unique))
    retire_name (self, player);
  kex_player_set_display_name (player, unique);
}

/* In order of arrival, so that every computer numbers namesakes alike. */
static void
assign_names (KexRoster *self)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->players->len; i++)
    assign_name (self, self->players->pdata[i], taken);
}

static void
forget (KexRoster *self, KexPlayer *player)
{
  retire_name (self, player);
  kex_player_set_gone (player);
  if (self->counted != NULL)
    g_hash_table_remove (self->counted, player);
  g_hash_table_remove (self->by_id, GUINT_TO_POINTER (kex_player_get_id (player)));
  g_ptr_array_remove (self->players, player);
}

static KexPlayer *
add (KexRoster *self, guint id, const char *key, guint index)
{
  KexPlayer *player = kex_player_new (id, key, index, g_str_equal (key, self->own_key));
  guint position = self->players->len;

  while (position > 0 && kex_player_get_id (self->players->pdata[position - 1]) > id)
    position--;
  g_ptr_array_insert (self->players, (int) position, player);
  g_hash_table_insert (self->by_id, GUINT_TO_POINTER (id), player);
  return player;
}

KexPlayer *
kex_roster_update (KexRoster *self, JsonObject *message, gboolean *added)
{
  const guint id = kex_read_count (message, "id");
  const guint index = kex_read_count (message, "index");
  const char *key = kex_message_get_string (message, "key", NULL);
  KexPlayer *player = kex_roster_find (self, id);

  if (id == 0 || !kex_key_is_valid (key) || index >= KEX_MAX_PEOPLE_PER_KEY)
    return NULL;

  /* Two halves of a party that went on apart may have given one id to two people. */
  if (player != NULL
      && (kex_player_get_index (player) != index
          || !g_str_equal (kex_player_get_key (player), key)))
    forget (self, g_steal_pointer (&player));

  *added = player == NULL;
  if (*added)
    {
      /* Twice the limit: during a census, those who have gone are still here. */
      if (self->players->len >= 2 * KEX_MAX_PLAYERS)
        return NULL;
      player = add (self, id, key, index);
    }

  if (kex_player_update (player, message) && self->counted == NULL)
    assign_names (self);
  if (self->counted != NULL)
    g_hash_table_add (self->counted, player);
  return player;
}

void
kex_roster_remove (KexRoster *self, guint id)
{
  KexPlayer *player = kex_roster_find (self, id);

  if (player == NULL)
    return;

  forget (self, player);
  assign_names (self);
}

void
kex_roster_begin_census (KexRoster *self)
{
  g_clear_pointer (&self->counted, g_hash_table_unref);
  self->counted = g_hash_table_new (NULL, NULL);
}

void
kex_roster_end_census (KexRoster *self)
{
  g_autoptr (GHashTable) counted = g_steal_pointer (&self->counted);

  for (guint i = self->players->len; counted != NULL && i-- > 0;)
    if (!g_hash_table_contains (counted, self->players->pdata[i]))
      forget (self, self->players->pdata[i]);
  assign_names (self);
}

GPtrArray *
kex_roster_get_all (KexRoster *self)
{
  return self->players;
}

KexPlayer *
kex_roster_find (KexRoster *self, gint64 id)
{
  return id > 0 && id <= G_MAXINT ? g_hash_table_lookup (self->by_id, GUINT_TO_POINTER (id)) : NULL;
}

GPtrArray *
kex_roster_find_all (KexRoster *self, JsonArray *ids)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *players = g_ptr_array_new ();

  for (guint i = 0; i < kex_array_get_length (ids); i++)
    {
      KexPlayer *player = kex_roster_find (self, kex_array_get_int (ids, i, 0));

      if (player != NULL && g_hash_table_add (seen, player))
        g_ptr_array_add (players, player);
    }
  return players;
}

gboolean
kex_roster_any_is_local (KexRoster *self, JsonArray *ids)
{
  for (guint i = 0; i < kex_array_get_length (ids); i++)
    {
      KexPlayer *player = kex_roster_find (self, kex_array_get_int (ids, i, 0));

      if (player != NULL && kex_player_get_local (player))
        return TRUE;
    }
  return FALSE;
}

KexPlayer *
kex_roster_find_named (KexRoster *self, const char *folded)
{
  for (guint i = 0; i < self->players->len; i++)
    {
      g_autofree char *name =
          kex_fold_name (kex_player_get_display_name (self->players->pdata[i]), -1);

      if (g_str_equal (name, folded))
        return self->players->pdata[i];
    }
  return NULL;
}

gboolean
kex_roster_had_name (KexRoster *self, const char *folded)
{
  return g_queue_find_custom (&self->former_names, folded, (GCompareFunc) g_strcmp0) != NULL;
}

KexPlayer *
kex_roster_find_owner (KexRoster *self, const char *key)
{
  KexPlayer *owner = NULL;

  for (guint i = 0; i < self->players->len; i++)
    {
      KexPlayer *player = self->players->pdata[i];

      if (g_str_equal (kex_player_get_key (player), key)
          && (owner == NULL || kex_player_get_index (player) < kex_player_get_index (owner)))
        owner = player;
    }
  return owner;
}

/* More points, then more wins, then more draws, then fewer matches. The sort is stable. */
static int
compare_standings (gconstpointer a, gconstpointer b)
{
  KexPlayer *x = *(KexPlayer *const *) a;
  KexPlayer *y = *(KexPlayer *const *) b;

  if (kex_player_get_points (x) != kex_player_get_points (y))
    return (int) kex_player_get_points (y) - (int) kex_player_get_points (x);
  if (kex_player_get_wins (x) != kex_player_get_wins (y))
    return (int) kex_player_get_wins (y) - (int) kex_player_get_wins (x);
  if (kex_player_get_draws (x) != kex_player_get_draws (y))
    return (int) kex_player_get_draws (y) - (int) kex_player_get_draws (x);
  return (int) kex_player_get_played (x) - (int) kex_player_get_played (y);
}

void
kex_roster_publish (KexRoster *self, const char *host_key, GHashTable *busy, GHashTable *seated)
{
  g_autoptr (GPtrArray) standings = g_ptr_array_new ();
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();

  for (guint i = 0; i < self->players->len; i++)
    {
      KexPlayer *player = self->players->pdata[i];
      const gboolean present = kex_player_get_present (player);

      kex_player_set_hosting (player, g_str_equal (kex_player_get_key (player), host_key));
      kex_player_set_idle (player, present && !g_hash_table_contains (busy, player));
      if (present || g_hash_table_contains (seated, player))
        g_ptr_array_add (listed, player);
      if (kex_player_get_played (player) > 0)
        g_ptr_array_add (standings, player);
    }
  g_ptr_array_sort (standings, compare_standings);
  kex_update_store (self->listed, listed);
  kex_update_store (self->standings, standings);
}

GListModel *
kex_roster_get_listed (KexRoster *self)
{
  return G_LIST_MODEL (self->listed);
}

GListModel *
kex_roster_get_standings (KexRoster *self)
{
  return G_LIST_MODEL (self->standings);
}
