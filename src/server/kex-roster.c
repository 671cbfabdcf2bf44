#include "server/kex-roster.h"

#include "core/kex-limits.h"
#include "core/kex-text.h"
#include "net/kex-identity.h"
#include "server/kex-documents.h"
#include "server/kex-host-table.h"
#include "server/kex-lobby.h"
#include "server/kex-relay.h"

KexComputer *
kex_computer_ensure (KexServer *server, const char *key)
{
  KexComputer *self = g_hash_table_lookup (server->computers, key);

  if (self == NULL)
    {
      self = g_new0 (KexComputer, 1);
      self->server = server;
      self->key = g_strdup (key);
      self->players = g_ptr_array_new ();
      g_hash_table_insert (server->computers, self->key, self);
    }
  return self;
}

void
kex_computer_free (KexComputer *self)
{
  g_clear_handle_id (&self->absence_timer, g_source_remove);
  kex_relay_clear_history (&self->private_chat);
  g_ptr_array_unref (self->players);
  g_free (self->key);
  g_free (self);
}

gboolean
kex_computer_is_moderator (const KexComputer *self)
{
  return g_str_equal (self->key, self->server->key)
         || g_strv_contains ((const char *const *) self->server->moderators, self->key);
}

gboolean
kex_computer_is_gone (const KexComputer *self)
{
  return self->guest == NULL && self->absence_timer == 0;
}

KexHostPlayer *
kex_computer_find_player (const KexComputer *self, gint64 index)
{
  for (guint i = 0; i < self->players->len; i++)
    {
      KexHostPlayer *player = self->players->pdata[i];

      if (player->index == index)
        return player;
    }
  return NULL;
}

static gboolean
is_named_by_a_table (const KexHostPlayer *self)
{
  const GPtrArray *tables = self->computer->server->tables;

  for (guint i = 0; i < tables->len; i++)
    if (kex_host_table_names (tables->pdata[i], self))
      return TRUE;
  return FALSE;
}

static void
forget_player (KexHostPlayer *self)
{
  kex_lobby_publish_player_gone (self);
  g_ptr_array_remove (self->computer->players, self);
  g_ptr_array_remove (self->computer->server->players, self);
}

void
kex_host_player_prune (KexHostPlayer *self)
{
  if (self->played == 0 && !is_named_by_a_table (self))
    forget_player (self);
}

static void
forget_if_empty (KexComputer *self)
{
  if (self->players->len == 0)
    g_hash_table_remove (self->server->computers, self->key);
}

void
kex_computer_prune (KexComputer *self)
{
  for (guint i = self->players->len; i > 0; i--)
    kex_host_player_prune (self->players->pdata[i - 1]);
  forget_if_empty (self);
}

gboolean
kex_roster_make_room (KexServer *server, guint players)
{
  for (guint i = 0; i < server->players->len && server->players->len + players > KEX_MAX_PLAYERS;)
    {
      KexHostPlayer *player = server->players->pdata[i];
      KexComputer *computer = player->computer;

      if (kex_computer_is_gone (computer) && !is_named_by_a_table (player))
        {
          forget_player (player);
          forget_if_empty (computer);
        }
      else
        i++;
    }
  return server->players->len + players <= KEX_MAX_PLAYERS;
}

KexHostPlayer *
kex_host_player_add (KexComputer *computer, guint id, guint index, const char *name)
{
  KexHostPlayer *self = g_new0 (KexHostPlayer, 1);

  self->id = id;
  self->computer = computer;
  self->index = index;
  self->name = g_strdup (name);
  g_ptr_array_add (computer->players, self);
  g_ptr_array_add (computer->server->players, self);
  return self;
}

void
kex_host_player_free (KexHostPlayer *self)
{
  g_clear_pointer (&self->line, g_bytes_unref);
  g_free (self->name);
  g_free (self);
}

KexHostPlayer *
kex_host_player_find (KexServer *server, gint64 id)
{
  for (guint i = 0; i < server->players->len; i++)
    {
      KexHostPlayer *player = server->players->pdata[i];

      if (player->id == id)
        return player;
    }
  return NULL;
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

static void
describe (const KexHostPlayer *self, JsonObject *object)
{
  json_object_set_int_member (object, "id", self->id);
  json_object_set_string_member (object, "key", self->computer->key);
  json_object_set_int_member (object, "index", self->index);
  json_object_set_string_member (object, "name", self->name);
  json_object_set_int_member (object, "played", self->played);
  json_object_set_int_member (object, "wins", self->wins);
  json_object_set_int_member (object, "draws", self->draws);
}

JsonObject *
kex_host_player_dup_document (const KexHostPlayer *self)
{
  JsonObject *document = json_object_new ();

  describe (self, document);
  return document;
}

void
kex_host_player_encode (KexHostPlayer *self)
{
  g_autoptr (JsonObject) message = kex_message_new ("player");

  describe (self, message);
  json_object_set_boolean_member (message, "present", self->computer->guest != NULL);
  json_object_set_boolean_member (message, "moderator", kex_computer_is_moderator (self->computer));
  g_clear_pointer (&self->line, g_bytes_unref);
  self->line = kex_message_encode (message);
}

KexHostPlayer *
kex_host_player_restore (KexServer *server, JsonObject *document)
{
  const guint id = kex_document_get_count (document, "id");
  const char *key = kex_message_get_string (document, "key", NULL);
  guint index = 0;
  g_autofree char *name = kex_person_parse (document, &index);
  KexComputer *computer;
  KexHostPlayer *self;

  if (id == 0 || name == NULL || !kex_key_is_valid (key) || server->players->len >= KEX_MAX_PLAYERS
      || kex_host_player_find (server, id) != NULL)
    return NULL;

  computer = kex_computer_ensure (server, key);
  if (kex_computer_find_player (computer, index) != NULL)
    return NULL;

  self = kex_host_player_add (computer, id, index, name);
  self->played = kex_document_get_count (document, "played");
  self->wins = kex_document_get_count (document, "wins");
  self->draws = kex_document_get_count (document, "draws");
  server->next_player = MAX (server->next_player, id + 1);
  kex_host_player_encode (self);
  return self;
}
