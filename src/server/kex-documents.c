#include "server/kex-documents.h"

#include "core/kex-text.h"
#include "net/kex-identity.h"
#include "server/kex-keepers.h"
#include "server/kex-presence.h"
#include "server/kex-roster.h"
#include "server/kex-table-json.h"

#include <glib/gi18n.h>

#define FORMAT 1
#define COUNTERS "counters"
#define PLAYER_PREFIX "player-"
#define TABLE_PREFIX "table-"
#define MAX_COUNT (1 << 30)
#define MAX_SERIAL (G_GINT64_CONSTANT (1) << 52)

guint
kex_document_get_count (JsonObject *object, const char *name)
{
  const gint64 count = kex_message_get_int (object, name, 0);

  return count > 0 && count <= MAX_COUNT ? (guint) count : 0;
}

JsonArray *
kex_document_list_strings (const GPtrArray *strings)
{
  JsonArray *list = json_array_sized_new (strings->len);

  for (guint i = 0; i < strings->len; i++)
    json_array_add_string_element (list, strings->pdata[i]);
  return list;
}

static char *
name_player (const KexHostPlayer *player)
{
  return g_strdup_printf (PLAYER_PREFIX "%u", player->id);
}

static char *
name_table (const KexHostTable *table)
{
  return g_strdup_printf (TABLE_PREFIX "%u", table->id);
}

void
kex_documents_touch (KexServer *server, const char *name)
{
  g_hash_table_add (server->dirty, g_strdup (name));
}

void
kex_documents_touch_player (const KexHostPlayer *player)
{
  g_hash_table_add (player->computer->server->dirty, name_player (player));
}

void
kex_documents_touch_table (const KexHostTable *table)
{
  g_hash_table_add (table->server->dirty, name_table (table));
}

static void
add_all_names (KexServer *server, GHashTable *names)
{
  g_hash_table_add (names, g_strdup (KEX_DOCUMENT_PARTY));
  g_hash_table_add (names, g_strdup (KEX_DOCUMENT_KEYS));
  for (guint i = 0; i < server->players->len; i++)
    g_hash_table_add (names, name_player (server->players->pdata[i]));
  for (guint i = 0; i < server->tables->len; i++)
    g_hash_table_add (names, name_table (server->tables->pdata[i]));
}

void
kex_documents_touch_all (KexServer *server)
{
  add_all_names (server, server->dirty);
}

static JsonObject *
describe_party (KexServer *server)
{
  JsonObject *document = json_object_new ();

  json_object_set_int_member (document, "format", FORMAT);
  json_object_set_string_member (document, "id", server->id);
  json_object_set_int_member (document, "epoch", server->epoch);
  json_object_set_string_member (document, "name", server->name);
  json_object_set_string_member (document, "host", server->key);
  json_object_set_array_member (document, "keepers", kex_keepers_describe (server));
  if (server->verifier != NULL)
    json_object_set_object_member (document, "verifier", kex_verifier_to_json (server->verifier));
  return document;
}

static JsonObject *
describe_keys (const KexServer *server)
{
  JsonObject *document = json_object_new ();

  json_object_set_array_member (document, "admitted", kex_document_list_strings (server->admitted));
  json_object_set_array_member (document, "banned", kex_document_list_strings (server->banned));
  return document;
}

static JsonObject *
describe_counters (const KexServer *server)
{
  JsonObject *document = json_object_new ();

  json_object_set_int_member (document, "serial", (gint64) server->serial);
  json_object_set_int_member (document, "next_player", server->next_player);
  json_object_set_int_member (document, "next_table", server->next_table);
  return document;
}

static gint64
get_id (const char *name)
{
  return g_ascii_strtoll (strchr (name, '-') + 1, NULL, 10);
}

/* NULL for a player or table that is gone. */
static JsonObject *
describe (KexServer *server, const char *name)
{
  if (g_str_has_prefix (name, TABLE_PREFIX))
    {
      const KexHostTable *table = kex_host_table_find (server, get_id (name));

      return table != NULL ? kex_table_json_dup_document (table) : NULL;
    }
  if (g_str_has_prefix (name, PLAYER_PREFIX))
    {
      const KexHostPlayer *player = kex_host_player_find (server, get_id (name));

      return player != NULL ? kex_host_player_dup_document (player) : NULL;
    }
  return g_str_equal (name, KEX_DOCUMENT_KEYS) ? describe_keys (server) : describe_party (server);
}

static JsonObject *
describe_named (KexServer *server, GHashTable *names)
{
  JsonObject *documents = json_object_new ();
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, names);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    {
      JsonObject *document = describe (server, name);

      if (document != NULL)
        json_object_set_object_member (documents, name, document);
      else
        json_object_set_null_member (documents, name);
    }
  json_object_set_object_member (documents, COUNTERS, describe_counters (server));
  return documents;
}

JsonObject *
kex_documents_take_changes (KexServer *server)
{
  JsonObject *documents = describe_named (server, server->dirty);

  g_hash_table_remove_all (server->dirty);
  return documents;
}

JsonObject *
kex_documents_dup_all (KexServer *server)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_all_names (server, names);
  return describe_named (server, names);
}

static void
note_damage (KexServer *server, const char *name, const char *cause)
{
  g_autofree char *clean_name = kex_text_dup_clean (name, KEX_MAX_NAME_CHARS);

  if (server->damage == NULL)
    server->damage = g_string_new (NULL);
  else
    g_string_append_c (server->damage, '\n');
  /* Translators: a part of a saved party, such as “table-3”, and what is wrong with it. */
  g_string_append_printf (server->damage, _ ("“%s” was left out: %s"), clean_name, cause);
}

static void
restore_keys (GPtrArray *keys, JsonArray *list)
{
  for (guint i = 0; i < kex_array_get_length (list) && keys->len < KEX_MAX_REMEMBERED_KEYS; i++)
    if (kex_key_is_valid (kex_array_get_string (list, i, NULL)))
      g_ptr_array_add (keys, g_strdup (kex_array_get_string (list, i, NULL)));
}

static gboolean
restore_party (KexServer *server, JsonObject *party, GError **error)
{
  const gint64 format = kex_message_get_int (party, "format", 0);
  const char *id = kex_message_get_string (party, "id", "");
  JsonObject *verifier = kex_message_get_object (party, "verifier");

  server->verifier = kex_verifier_from_json (verifier);
  if (format != FORMAT || !g_uuid_string_is_valid (id)
      || (verifier != NULL && server->verifier == NULL))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           format > FORMAT ? _ ("The party was saved by a newer version of Kex")
                                           : _ ("The saved party is damaged"));
      return FALSE;
    }

  g_free (server->id);
  server->id = g_strdup (id);
  server->epoch = MAX (kex_document_get_count (party, "epoch"), 1);
  server->host_is_new = !g_str_equal (kex_message_get_string (party, "host", ""), server->key);
  if (*server->name == '\0')
    kex_server_set_name (server, kex_message_get_string (party, "name", ""));
  kex_keepers_restore (server, kex_message_get_array (party, "keepers"));
  return TRUE;
}

static int
compare_by_id (gconstpointer a, gconstpointer b)
{
  const gint64 x = get_id (a), y = get_id (b);

  return (x > y) - (x < y);
}

static GList *
list_names (JsonObject *documents, const char *prefix)
{
  g_autoptr (GList) all = json_object_get_members (documents);
  GList *names = NULL;

  for (const GList *link = all; link != NULL; link = link->next)
    if (g_str_has_prefix (link->data, prefix)
        && !json_object_get_null_member (documents, link->data))
      names = g_list_prepend (names, link->data);
  return g_list_sort (names, compare_by_id);
}

static void
restore_players (KexServer *server, JsonObject *documents)
{
  g_autoptr (GList) names = list_names (documents, PLAYER_PREFIX);

  for (const GList *link = names; link != NULL; link = link->next)
    {
      const KexHostPlayer *player =
          kex_host_player_restore (server, kex_message_get_object (documents, link->data));

      if (player == NULL)
        note_damage (server, link->data, _ ("Its name or key is missing"));
      else if (!player->computer->restored)
        {
          player->computer->restored = TRUE;
          kex_presence_expect (player->computer);
        }
    }
}

static void
restore_tables (KexServer *server, JsonObject *documents)
{
  g_autoptr (GList) names = list_names (documents, TABLE_PREFIX);

  for (const GList *link = names; link != NULL; link = link->next)
    {
      g_autoptr (GError) error = NULL;
      KexHostTable *table =
          kex_table_json_restore (server, kex_message_get_object (documents, link->data), &error);

      if (table == NULL)
        {
          note_damage (server, link->data, error->message);
          continue;
        }
      g_ptr_array_add (server->tables, table);
      server->next_table = MAX (server->next_table, table->id + 1);
    }
}

gboolean
kex_documents_restore (KexServer *server, JsonObject *documents, GError **error)
{
  JsonObject *party = kex_message_get_object (documents, KEX_DOCUMENT_PARTY);
  JsonObject *counters = kex_message_get_object (documents, COUNTERS);
  JsonObject *keys = kex_message_get_object (documents, KEX_DOCUMENT_KEYS);
  const gint64 serial = kex_message_get_int (counters, "serial", 0);

  /* A dedicated server gets its name and password from its options, and the rest is still good. */
  if (party == NULL && server->dedicated)
    note_damage (server, KEX_DOCUMENT_PARTY, _ ("It is missing, so the party has a new id"));
  else if (!restore_party (server, party, error))
    return FALSE;

  server->serial = (guint64) CLAMP (serial, 0, MAX_SERIAL);
  server->next_player = MAX (kex_document_get_count (counters, "next_player"), 1);
  server->next_table = MAX (kex_document_get_count (counters, "next_table"), 1);
  restore_keys (server->admitted, kex_message_get_array (keys, "admitted"));
  restore_keys (server->banned, kex_message_get_array (keys, "banned"));
  restore_players (server, documents);
  restore_tables (server, documents);
  return TRUE;
}
