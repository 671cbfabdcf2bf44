#include "server/model/kex-players.h"

#include "core/kex-text.h"
#include "net/kex-identity.h"
#include "net/kex-lineup.h"
#include "net/kex-protocol.h"
#include "server/model/kex-chat-history.h"

struct KexPlayers
{
  KexChanges *changes;
  GPtrArray *all;
  GHashTable *by_id;
  GHashTable *computers;  /* by key */
  GHashTable *moderators; /* set of keys */
};

static void
computer_free (KexComputer *computer)
{
  kex_chat_history_clear (&computer->private_chat);
  g_ptr_array_unref (computer->players);
  g_free (computer->key);
  g_free (computer);
}

static void
player_free (KexModelPlayer *player)
{
  g_free (player->name);
  g_free (player);
}

KexPlayers *
kex_players_new (KexChanges *changes, const char *host, const char *const *moderators)
{
  KexPlayers *self = g_new (KexPlayers, 1);

  self->changes = changes;
  self->all = g_ptr_array_new_with_free_func ((GDestroyNotify) player_free);
  self->by_id = g_hash_table_new (NULL, NULL);
  self->computers =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) computer_free);
  self->moderators = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_add (self->moderators, g_strdup (host));
  for (guint i = 0; moderators != NULL && moderators[i] != NULL; i++)
    g_hash_table_add (self->moderators, g_strdup (moderators[i]));
  return self;
}

void
kex_players_free (KexPlayers *self)
{
  g_ptr_array_unref (self->all);
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->computers);
  g_hash_table_unref (self->moderators);
  g_free (self);
}

const GPtrArray *
kex_players_get_all (const KexPlayers *self)
{
  return self->all;
}

KexModelPlayer *
kex_players_find (const KexPlayers *self, gint64 id)
{
  return id > 0 && id <= G_MAXINT ? g_hash_table_lookup (self->by_id, GUINT_TO_POINTER (id)) : NULL;
}

KexComputer *
kex_players_find_computer (const KexPlayers *self, const char *key)
{
  g_return_val_if_fail (key != NULL, NULL);

  return g_hash_table_lookup (self->computers, key);
}

KexComputer *
kex_players_ensure_computer (KexPlayers *self, const char *key)
{
  KexComputer *computer = kex_players_find_computer (self, key);

  if (computer == NULL)
    {
      computer = g_new0 (KexComputer, 1);
      computer->key = g_strdup (key);
      computer->players = g_ptr_array_new ();
      computer->moderator = g_hash_table_contains (self->moderators, key);
      g_hash_table_insert (self->computers, computer->key, computer);
    }
  return computer;
}

void
kex_players_remove_computer (KexPlayers *self, KexComputer *computer)
{
  g_return_if_fail (computer != NULL && computer->players->len == 0);

  g_hash_table_remove (self->computers, computer->key);
}

void
kex_players_make_moderator (KexPlayers *self, KexComputer *computer)
{
  g_hash_table_add (self->moderators, g_strdup (computer->key));
  computer->moderator = TRUE;
  for (guint i = 0; i < computer->players->len; i++)
    kex_changes_note (self->changes, KEX_CHANGE_PLAYER,
                      ((const KexModelPlayer *) computer->players->pdata[i])->id);
}

KexModelPlayer *
kex_players_add (KexPlayers *self, KexComputer *computer, guint id, guint index, guint look,
                 const char *name)
{
  KexModelPlayer *player;

  g_return_val_if_fail (id > 0 && kex_players_find (self, id) == NULL, NULL);

  player = g_new (KexModelPlayer, 1);
  *player = (KexModelPlayer){ .changes = self->changes,
                              .id = id,
                              .computer = computer,
                              .index = index,
                              .look = look,
                              .name = g_strdup (name) };
  g_ptr_array_add (computer->players, player);
  g_ptr_array_add (self->all, player);
  g_hash_table_insert (self->by_id, GUINT_TO_POINTER (id), player);
  kex_changes_note (self->changes, KEX_CHANGE_PLAYER, id);
  return player;
}

KexModelPlayer *
kex_players_restore (KexPlayers *self, JsonObject *document)
{
  const guint id = kex_read_count (document, "id");
  const char *key = kex_message_get_string (document, "key", NULL);
  guint index = 0;
  g_autofree char *name = kex_person_parse (document, &index);
  KexComputer *computer;
  KexModelPlayer *player;

  if (id == 0 || name == NULL || !kex_key_is_valid (key) || self->all->len >= KEX_MAX_PLAYERS
      || kex_players_find (self, id) != NULL)
    return NULL;

  computer = kex_players_ensure_computer (self, key);
  if (kex_computer_find_player (computer, index) != NULL)
    return NULL;

  computer->missed = kex_message_get_bool (document, "gone", FALSE);
  computer->presence = computer->missed ? KEX_PRESENCE_GONE : KEX_PRESENCE_AWAY;
  computer->browser = kex_message_get_bool (document, "browser", FALSE);
  player = kex_players_add (self, computer, id, index, kex_read_look (document), name);
  player->played = kex_read_count (document, "played");
  player->wins = kex_read_count (document, "wins");
  player->draws = kex_read_count (document, "draws");
  /* An older host kept no points: its matches count as duels. */
  player->points = json_object_has_member (document, "points") ? kex_read_count (document, "points")
                                                               : 2 * player->wins + player->draws;
  return player;
}

void
kex_players_remove (KexPlayers *self, KexModelPlayer *player)
{
  KexComputer *computer = player->computer;

  kex_changes_note (self->changes, KEX_CHANGE_PLAYER_GONE, player->id);
  g_hash_table_remove (self->by_id, GUINT_TO_POINTER (player->id));
  g_ptr_array_remove (computer->players, player);
  g_ptr_array_remove (self->all, player);
  if (computer->players->len == 0 && computer->presence == KEX_PRESENCE_GONE)
    g_hash_table_remove (self->computers, computer->key);
}

KexModelPlayer *
kex_computer_find_player (const KexComputer *self, gint64 index)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->players->len; i++)
    if (((const KexModelPlayer *) self->players->pdata[i])->index == index)
      return self->players->pdata[i];
  return NULL;
}

void
kex_model_player_describe (const KexModelPlayer *self, JsonObject *object)
{
  json_object_set_int_member (object, "id", self->id);
  json_object_set_string_member (object, "key", self->computer->key);
  json_object_set_int_member (object, "index", self->index);
  json_object_set_string_member (object, "name", self->name);
  json_object_set_int_member (object, "look", self->look);
  json_object_set_int_member (object, "played", self->played);
  json_object_set_int_member (object, "wins", self->wins);
  json_object_set_int_member (object, "draws", self->draws);
  json_object_set_int_member (object, "points", self->points);
  if (self->computer->browser)
    json_object_set_boolean_member (object, "browser", TRUE);
}

void
kex_model_player_announce (const KexModelPlayer *self, const char *kind, const char *text)
{
  g_autoptr (JsonObject) line = kex_chat_message_new ("party", kind, self->id, self->name, text);

  kex_changes_add (self->changes, KEX_CHANGE_CHAT, 0, NULL, line);
}

char *
kex_person_parse (JsonObject *object, guint *index)
{
  const gint64 number = kex_message_get_int (object, "index", -1);
  g_autofree char *name =
      kex_text_dup_clean (kex_message_get_string (object, "name", ""), KEX_MAX_NAME_CHARS);

  if (number < 0 || number >= KEX_MAX_PEOPLE_PER_KEY || *name == '\0')
    return NULL;

  *index = (guint) number;
  return g_steal_pointer (&name);
}
