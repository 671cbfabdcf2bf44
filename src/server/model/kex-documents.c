#include "server/model/kex-documents.h"

#include "core/kex-text.h"
#include "games/kex-games.h"
#include "server/model/kex-table-json.h"

#include <glib/gi18n.h>

#define FORMAT 1
#define KEYS "keys"
#define COUNTERS "counters"
#define PLAYER_PREFIX "player-"
#define TABLE_PREFIX "table-"
#define RESULT_PREFIX "result-"
#define TOURNAMENT "tournament"
#define MAX_SERIAL (G_GINT64_CONSTANT (1) << 52)

JsonObject *
kex_documents_dup_party (const KexModel *model)
{
  const KexVerifier *verifier = kex_access_get_verifier (model->access);
  JsonObject *document = json_object_new ();

  json_object_set_int_member (document, "format", FORMAT);
  json_object_set_string_member (document, "id", model->id);
  json_object_set_int_member (document, "epoch", model->epoch);
  json_object_set_string_member (document, "name", model->name);
  json_object_set_string_member (document, "host", model->host);
  json_object_set_string_member (document, "code", kex_access_get_code (model->access));
  kex_write_features (document, model->in_use);
  kex_unknown_add_features (model->unknown, json_object_get_array_member (document, "features"));
  if (verifier != NULL)
    json_object_set_object_member (document, "verifier", kex_verifier_to_json (verifier));
  kex_keepers_describe (model->keepers, document);
  return document;
}

static void
add_party (const KexModel *model, guint id, JsonObject *documents)
{
  json_object_set_object_member (documents, KEX_DOCUMENT_PARTY, kex_documents_dup_party (model));
}

static void
add_counters (const KexModel *model, JsonObject *documents)
{
  JsonObject *document = json_object_new ();

  json_object_set_int_member (document, "serial", (gint64) model->serial);
  json_object_set_int_member (document, "next_player", model->next_player);
  json_object_set_int_member (document, "next_table", model->next_table);
  json_object_set_object_member (documents, COUNTERS, document);
}

static void
add_player (const KexModel *model, guint id, JsonObject *documents)
{
  g_autofree char *name = g_strdup_printf (PLAYER_PREFIX "%u", id);
  const KexModelPlayer *player = kex_players_find (model->players, id);
  JsonObject *document = player != NULL ? json_object_new () : NULL;

  if (player != NULL)
    {
      kex_model_player_describe (player, document);
      json_object_set_boolean_member (document, "gone",
                                      player->computer->presence == KEX_PRESENCE_GONE);
    }
  json_object_set_object_member (documents, name, document);
}

static void
add_table (const KexModel *model, guint id, JsonObject *documents)
{
  g_autofree char *name = g_strdup_printf (TABLE_PREFIX "%u", id);
  const KexModelTable *table = kex_model_find_table (model, id);

  json_object_set_object_member (documents, name,
                                 table != NULL ? kex_table_json_dup_document (table) : NULL);
}

/* Any other change to the table comes later, and puts the whole document in its place. */
static void
add_patch (const KexModel *model, guint id, JsonObject *documents)
{
  g_autofree char *name = g_strdup_printf (TABLE_PREFIX "%u", id);
  const KexModelTable *table = kex_model_find_table (model, id);

  if (table != NULL)
    json_object_set_array_member (documents, name, kex_table_json_dup_patch (table));
}

static void
add_result (const KexModel *model, guint id, JsonObject *documents)
{
  g_autofree char *name = g_strdup_printf (RESULT_PREFIX "%u", id);
  const KexModelResult *result = kex_results_find (model->results, id);

  json_object_set_object_member (documents, name,
                                 result != NULL ? kex_model_result_dup_document (result) : NULL);
}

static void
add_tournament (const KexModel *model, guint id, JsonObject *documents)
{
  json_object_set_object_member (documents, TOURNAMENT,
                                 kex_model_tournament_dup_document (&model->tournament));
}

static void
add_keys (const KexModel *model, guint id, JsonObject *documents)
{
  json_object_set_object_member (documents, KEYS, kex_access_dup_keys (model->access));
}

/* Each adds the document that a change is to, or null if that is gone. */
static void (*const adders[KEX_N_CHANGE_KINDS]) (const KexModel *, guint, JsonObject *) = {
  [KEX_CHANGE_PARTY] = add_party,        [KEX_CHANGE_KEYS] = add_keys,
  [KEX_CHANGE_PLAYER] = add_player,      [KEX_CHANGE_STANDINGS] = add_player,
  [KEX_CHANGE_PLAYER_GONE] = add_player, [KEX_CHANGE_ACTION] = add_table,
  [KEX_CHANGE_TABLE] = add_table,        [KEX_CHANGE_TABLE_GONE] = add_table,
  [KEX_CHANGE_RESULT] = add_result,      [KEX_CHANGE_TOURNAMENT] = add_tournament,
};

gboolean
kex_documents_have_changed (const KexModel *model)
{
  const KexChange *change;

  for (guint i = 0; (change = kex_changes_get (model->changes, i)) != NULL; i++)
    if (adders[change->kind] != NULL)
      return TRUE;
  return FALSE;
}

JsonObject *
kex_documents_dup_changes (const KexModel *model, gboolean patches)
{
  JsonObject *documents = json_object_new ();
  const KexChange *change;

  for (guint i = 0; (change = kex_changes_get (model->changes, i)) != NULL; i++)
    if (patches && change->kind == KEX_CHANGE_ACTION)
      add_patch (model, change->id, documents);
    else if (adders[change->kind] != NULL)
      adders[change->kind](model, change->id, documents);
  add_counters (model, documents);
  kex_unknown_add_members (model->unknown, documents);
  return documents;
}

JsonObject *
kex_documents_dup_all (const KexModel *model)
{
  const GPtrArray *players = kex_players_get_all (model->players);
  const GPtrArray *results = kex_results_get_all (model->results);
  JsonObject *documents = json_object_new ();

  add_party (model, 0, documents);
  add_keys (model, 0, documents);
  for (guint i = 0; i < players->len; i++)
    add_player (model, ((const KexModelPlayer *) players->pdata[i])->id, documents);
  for (guint i = 0; i < model->tables->len; i++)
    add_table (model, ((const KexModelTable *) model->tables->pdata[i])->id, documents);
  for (guint i = 0; i < results->len; i++)
    add_result (model, ((const KexModelResult *) results->pdata[i])->id, documents);
  if (model->tournament.stage != KEX_STAGE_NONE)
    add_tournament (model, 0, documents);
  add_counters (model, documents);
  kex_unknown_add_members (model->unknown, documents);
  kex_unknown_add_documents (model->unknown, documents);
  return documents;
}

static void
note_damage (GString *damage, const char *name, const char *cause)
{
  g_autofree char *clean_name = kex_text_dup_clean (name, KEX_MAX_NAME_CHARS);

  if (damage->len > 0)
    g_string_append_c (damage, '\n');
  /* Translators: a part of a saved party, such as “table-3”, and what is wrong with it. */
  g_string_append_printf (damage, _ ("“%s” was left out: %s"), clean_name, cause);
}

static gboolean
restore_party (KexModel *model, JsonObject *party, GError **error)
{
  const gint64 format = kex_message_get_int (party, "format", 0);
  const char *id = kex_message_get_string (party, "id", "");
  JsonObject *stored_verifier = kex_message_get_object (party, "verifier");
  g_autoptr (KexVerifier) verifier = kex_verifier_from_json (stored_verifier);

  if (format != FORMAT || !g_uuid_string_is_valid (id)
      || (stored_verifier != NULL && verifier == NULL))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           format > FORMAT ? _ ("The party was saved by a newer version of Kex")
                                           : _ ("The saved party is damaged"));
      return FALSE;
    }

  g_free (model->id);
  model->id = g_strdup (id);
  model->epoch = MAX (kex_read_count (party, "epoch"), 1);
  model->host_is_new = !g_str_equal (kex_message_get_string (party, "host", ""), model->host);
  if (*model->name == '\0')
    kex_model_set_name (model, kex_message_get_string (party, "name", ""));
  kex_access_set_verifier (model->access, verifier);
  kex_access_set_code (model->access, kex_message_get_string (party, "code", NULL));
  return TRUE;
}

static gint64
get_id (const char *name)
{
  return g_ascii_strtoll (strchr (name, '-') + 1, NULL, 10);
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
restore_players (KexModel *model, JsonObject *documents, GString *damage)
{
  g_autoptr (GList) names = list_names (documents, PLAYER_PREFIX);

  for (const GList *link = names; link != NULL; link = link->next)
    {
      const KexModelPlayer *player =
          kex_players_restore (model->players, kex_message_get_object (documents, link->data));

      if (player == NULL)
        note_damage (damage, link->data, _ ("Its name or key is missing"));
      else
        model->next_player = MAX (model->next_player, player->id + 1);
    }
}

/* A table of a game, or with a feature, that only a newer Kex has. */
static gboolean
is_from_the_future (JsonObject *table)
{
  g_autoptr (JsonObject) known = json_object_new ();
  const char *game = kex_message_get_string (table, "game", NULL);

  kex_write_features (known, KEX_HOST_FEATURES);
  return (game != NULL && kex_games_find (game) == NULL) || !kex_features_cover (known, table);
}

static void
restore_tables (KexModel *model, JsonObject *documents, GString *damage)
{
  g_autoptr (GList) names = list_names (documents, TABLE_PREFIX);

  for (const GList *link = names; link != NULL; link = link->next)
    {
      g_autoptr (GError) error = NULL;
      JsonObject *document = kex_message_get_object (documents, link->data);

      if (is_from_the_future (document))
        {
          kex_unknown_keep_document (model->unknown, link->data, document);
          note_damage (damage, link->data, _ ("It needs a newer version of Kex"));
        }
      else if (!kex_table_json_restore (model, document, &error))
        note_damage (damage, link->data, error->message);
    }
}

/* What cannot be read here is passed on as unknown. */
static void
restore_results (KexModel *model, JsonObject *documents, GString *damage)
{
  g_autoptr (GList) names = list_names (documents, RESULT_PREFIX);
  JsonObject *tournament = kex_message_get_object (documents, TOURNAMENT);
  const char *cause = _ ("It is damaged, or needs a newer version of Kex");

  for (const GList *link = names; link != NULL; link = link->next)
    if (!kex_results_restore (model->results, get_id (link->data),
                              kex_message_get_object (documents, link->data)))
      note_damage (damage, link->data, cause);
  if (tournament != NULL && !kex_model_tournament_restore (&model->tournament, tournament))
    note_damage (damage, TOURNAMENT, cause);
}

static void
keep_unknown (KexModel *model, JsonObject *documents)
{
  g_autoptr (JsonObject) understood = kex_documents_dup_all (model);
  g_autoptr (GList) names = json_object_get_members (documents);

  json_object_set_null_member (kex_message_get_object (understood, KEX_DOCUMENT_PARTY), "deputy");
  kex_unknown_keep_members (model->unknown, documents, understood);
  for (const GList *link = names; link != NULL; link = link->next)
    {
      const char *name = link->data;
      JsonObject *document = kex_message_get_object (documents, name);

      if (document != NULL && !json_object_has_member (understood, name)
          && !g_str_has_prefix (name, PLAYER_PREFIX) && !g_str_has_prefix (name, TABLE_PREFIX))
        kex_unknown_keep_document (model->unknown, name, document);
    }
}

gboolean
kex_documents_restore (KexModel *model, JsonObject *documents, GString *damage, GError **error)
{
  JsonObject *party = kex_message_get_object (documents, KEX_DOCUMENT_PARTY);
  JsonObject *counters = kex_message_get_object (documents, COUNTERS);
  const gint64 serial = kex_message_get_int (counters, "serial", 0);

  /* A dedicated server gets its name and password from its options, and the rest is still good. */
  if (party == NULL && model->dedicated)
    note_damage (damage, KEX_DOCUMENT_PARTY, _ ("It is missing, so the party has a new id"));
  else if (!restore_party (model, party, error))
    return FALSE;

  model->serial = (guint64) CLAMP (serial, 0, MAX_SERIAL);
  model->next_player = MAX (kex_read_count (counters, "next_player"), 1);
  model->next_table = MAX (kex_read_count (counters, "next_table"), 1);
  kex_access_restore_keys (model->access, kex_message_get_object (documents, KEYS));
  restore_players (model, documents, damage);
  restore_tables (model, documents, damage);
  restore_results (model, documents, damage);
  kex_model_update_features (model);
  keep_unknown (model, documents);
  return TRUE;
}
