#include "failover/kex-replica.h"

#include "core/kex-limits.h"
#include "core/kex-match.h"
#include "games/kex-games.h"
#include "net/kex-json.h"
#include "net/kex-protocol.h"
#include "store/kex-patch.h"

#define MAX_DOCUMENTS (KEX_MAX_PLAYERS + KEX_MAX_TABLES + KEX_MAX_RESULTS + 64)
#define MAX_BYTES ((gsize) 8 * KEX_MAX_SEND_QUEUE_BYTES)

struct KexReplica
{
  JsonObject *documents;
  GHashTable *sizes; /* of each document, by name */
  gsize bytes;

  /* A change of which only a part has arrived */
  JsonObject *arriving;
  gsize arriving_bytes;
  gboolean arriving_whole;
};

gboolean
kex_progress_is_after (KexProgress a, KexProgress b)
{
  return a.epoch != b.epoch ? a.epoch > b.epoch : a.serial > b.serial;
}

KexProgress
kex_progress_read (JsonObject *message)
{
  JsonObject *object = kex_message_get_object (message, "copy");

  return (KexProgress){ kex_read_count (object, "epoch"),
                        kex_message_get_int (object, "serial", 0) };
}

void
kex_progress_write (KexProgress progress, JsonObject *message)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "epoch", progress.epoch);
  json_object_set_int_member (object, "serial", progress.serial);
  json_object_set_object_member (message, "copy", object);
}

KexReplica *
kex_replica_new (void)
{
  KexReplica *self = g_new0 (KexReplica, 1);

  self->documents = json_object_new ();
  self->sizes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
kex_replica_free (KexReplica *self)
{
  json_object_unref (self->documents);
  g_hash_table_unref (self->sizes);
  g_clear_pointer (&self->arriving, json_object_unref);
  g_free (self);
}

static gsize
measure (JsonObject *object)
{
  g_autoptr (GString) text = g_string_new (NULL);

  kex_json_write (text, object);
  return text->len;
}

/* A patch costs no measuring of its whole document. */
static void
apply_patch (KexReplica *self, const char *name, JsonArray *patch)
{
  JsonObject *document = kex_message_get_object (self->documents, name);
  const gsize size = GPOINTER_TO_SIZE (g_hash_table_lookup (self->sizes, name));
  gsize growth = 0;

  if (document == NULL)
    return;

  json_object_set_object_member (self->documents, name,
                                 kex_patch_apply (patch, document, NULL, &growth));
  g_hash_table_insert (self->sizes, g_strdup (name), GSIZE_TO_POINTER (size + growth));
  self->bytes += growth;
}

static void
apply_document (JsonObject *change, const char *name, JsonNode *node, gpointer user_data)
{
  KexReplica *self = user_data;
  JsonObject *document = kex_message_get_object (change, name);
  const gsize size = document != NULL ? strlen (name) + measure (document) : 0;

  if (kex_patch_from_node (node) != NULL)
    {
      apply_patch (self, name, kex_patch_from_node (node));
      return;
    }

  self->bytes -= GPOINTER_TO_SIZE (g_hash_table_lookup (self->sizes, name));
  self->bytes += size;
  if (document != NULL)
    {
      json_object_set_object_member (self->documents, name, json_object_ref (document));
      g_hash_table_insert (self->sizes, g_strdup (name), GSIZE_TO_POINTER (size));
    }
  else if (g_hash_table_remove (self->sizes, name))
    json_object_remove_member (self->documents, name);
}

void
kex_replica_apply (KexReplica *self, JsonObject *change, gboolean replace)
{
  if (replace)
    {
      json_object_unref (self->documents);
      self->documents = json_object_new ();
      g_hash_table_remove_all (self->sizes);
      self->bytes = 0;
    }
  json_object_foreach_member (change, apply_document, self);
}

static void
add_member (JsonObject *from, const char *name, JsonNode *node, gpointer to)
{
  json_object_set_member (to, name, json_node_copy (node));
}

static gboolean
would_fit (const KexReplica *self)
{
  const guint held = self->arriving_whole ? 0 : json_object_get_size (self->documents);

  /* A change may replace every document there is. */
  return held + json_object_get_size (self->arriving) <= 2 * MAX_DOCUMENTS
         && (self->arriving_whole ? 0 : self->bytes) + self->arriving_bytes <= MAX_BYTES;
}

static gboolean
do_patches_fit (const KexReplica *self, JsonObject *change)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;
  gboolean fits = TRUE;

  json_object_iter_init (&iter, change);
  while (fits && json_object_iter_next (&iter, &name, &node))
    if (kex_patch_from_node (node) != NULL)
      {
        JsonObject *document = kex_message_get_object (self->documents, name);

        if (document == NULL || self->arriving_whole)
          return FALSE;
        json_object_unref (kex_patch_apply (kex_patch_from_node (node), document, &fits, NULL));
      }
  return fits;
}

KexKeepResult
kex_replica_receive (KexReplica *self, JsonObject *message, JsonObject **change)
{
  JsonObject *part = kex_message_get_object (message, "documents");
  const gboolean reset = kex_message_get_bool (message, "reset", FALSE);
  g_autoptr (JsonObject) complete = NULL;

  if (reset || self->arriving == NULL)
    {
      g_clear_pointer (&self->arriving, json_object_unref);
      self->arriving = json_object_new ();
      self->arriving_bytes = 0;
      self->arriving_whole = reset;
    }
  if (part != NULL)
    {
      json_object_foreach_member (part, add_member, self->arriving);
      self->arriving_bytes += measure (part);
    }

  if (!would_fit (self) || (!self->arriving_whole && self->bytes == 0))
    {
      g_clear_pointer (&self->arriving, json_object_unref);
      return KEX_KEEP_REFUSED;
    }
  if (kex_message_get_bool (message, "more", FALSE))
    return KEX_KEEP_PARTIAL;

  complete = g_steal_pointer (&self->arriving);
  if (!do_patches_fit (self, complete))
    return KEX_KEEP_REFUSED;

  kex_replica_apply (self, complete, self->arriving_whole);
  if (self->arriving_whole)
    return KEX_KEEP_REPLACED;
  if (change != NULL)
    *change = g_steal_pointer (&complete);
  return KEX_KEEP_CHANGED;
}

GPtrArray *
kex_replica_dup_messages (KexReplica *self)
{
  GPtrArray *messages = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_autoptr (GList) names = json_object_get_members (self->documents);

  for (const GList *link = names; link != NULL; link = link->next)
    {
      JsonObject *message = kex_message_new ("keep");
      JsonObject *part = json_object_new ();

      json_object_set_member (part, link->data,
                              json_object_dup_member (self->documents, link->data));
      json_object_set_object_member (message, "documents", part);
      json_object_set_boolean_member (message, "reset", link->prev == NULL);
      json_object_set_boolean_member (message, "more", link->next != NULL);
      g_ptr_array_add (messages, message);
    }
  return messages;
}

JsonObject *
kex_replica_get_documents (KexReplica *self)
{
  return self->documents;
}

static JsonObject *
get_party (KexReplica *self)
{
  return kex_message_get_object (self->documents, "party");
}

KexProgress
kex_replica_get_progress (KexReplica *self)
{
  return (KexProgress){
    .epoch = kex_read_count (get_party (self), "epoch"),
    .serial =
        kex_message_get_int (kex_message_get_object (self->documents, "counters"), "serial", 0),
  };
}

const char *
kex_replica_get_party_id (KexReplica *self)
{
  return kex_message_get_string (get_party (self), "id", "");
}

const char *
kex_replica_get_host (KexReplica *self)
{
  return kex_message_get_string (get_party (self), "host", "");
}

JsonArray *
kex_replica_get_keepers (KexReplica *self)
{
  return kex_message_get_array (get_party (self), "keepers");
}

const char *
kex_replica_get_deputy (KexReplica *self)
{
  return kex_message_get_string (get_party (self), "deputy", "");
}

JsonObject *
kex_replica_find_keeper (KexReplica *self, const char *key)
{
  JsonArray *keepers = kex_replica_get_keepers (self);

  g_return_val_if_fail (key != NULL, NULL);

  for (guint i = 0; i < kex_array_get_length (keepers); i++)
    if (g_strcmp0 (kex_message_get_string (kex_array_get_object (keepers, i), "key", NULL), key)
        == 0)
      return kex_array_get_object (keepers, i);
  return NULL;
}

KexFitness
kex_replica_get_fitness (KexReplica *self, const char *key)
{
  JsonObject *keeper = kex_replica_find_keeper (self, key);

  if (!kex_message_get_bool (keeper, "willing", FALSE))
    return KEX_FITNESS_UNWILLING;
  return kex_features_cover (keeper, get_party (self)) ? KEX_FITNESS_FULL
                                                       : KEX_FITNESS_LACKS_FEATURES;
}

JsonArray *
kex_replica_get_banned (KexReplica *self)
{
  return kex_message_get_array (kex_message_get_object (self->documents, "keys"), "banned");
}

static gboolean
table_obeys_rules (JsonObject *table)
{
  g_autoptr (KexMatch) match = NULL;
  KexSetup setup;

  if (kex_read_setup (table, kex_games_find, &setup, NULL))
    match = kex_match_new_from_log (&setup, kex_message_get_string (table, "log", ""), NULL);
  return match != NULL;
}

gboolean
kex_replica_obeys_rules (KexReplica *self)
{
  g_autoptr (GList) names = json_object_get_members (self->documents);

  for (const GList *link = names; link != NULL; link = link->next)
    if (g_str_has_prefix (link->data, "table-")
        && !table_obeys_rules (kex_message_get_object (self->documents, link->data)))
      return FALSE;
  return TRUE;
}
