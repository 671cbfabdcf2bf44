#include "store/kex-journal-table.h"

#include "store/kex-patch.h"

#define DELETED "null"

typedef struct
{
  char *document; /* or DELETED; NULL if the entry is only a patch */
  GString *steps; /* of its patches, between commas */
} Entry;

static void
entry_free (Entry *entry)
{
  g_string_free (entry->steps, TRUE);
  g_free (entry->document);
  g_free (entry);
}

GHashTable *
kex_journal_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) entry_free);
}

static gboolean
is_deletion (const Entry *entry)
{
  return g_strcmp0 (entry->document, DELETED) == 0;
}

/* `document` may be NULL. */
static void
put (GHashTable *table, const char *name, const char *document, const char *steps)
{
  Entry *entry = g_hash_table_lookup (table, name);

  if (entry == NULL || document != NULL)
    {
      entry = g_new (Entry, 1);
      *entry = (Entry){ g_strdup (document), g_string_new (NULL) };
      g_hash_table_insert (table, g_strdup (name), entry);
    }
  if (*steps != '\0' && !is_deletion (entry))
    g_string_append (entry->steps->len > 0 ? g_string_append_c (entry->steps, ',') : entry->steps,
                     steps);
}

static void
add_member (JsonObject *changes, const char *name, JsonNode *node, gpointer table)
{
  g_autofree char *text = json_to_string (node, FALSE);

  if (kex_patch_from_node (node) != NULL)
    {
      text[strlen (text) - 1] = '\0';
      put (table, name, NULL, text + 1);
    }
  else
    put (table, name, text, "");
}

void
kex_journal_table_add_object (GHashTable *table, JsonObject *changes)
{
  g_return_if_fail (table != NULL && changes != NULL);

  json_object_foreach_member (changes, add_member, table);
}

static gboolean
move_entry (gpointer name, gpointer value, gpointer table)
{
  const Entry *entry = value;

  put (table, name, entry->document, entry->steps->str);
  return TRUE;
}

void
kex_journal_table_move (GHashTable *table, GHashTable *source)
{
  g_hash_table_foreach_remove (source, move_entry, table);
}

static void
delete_unless_named (gpointer name, gpointer value, gpointer table)
{
  if (!g_hash_table_contains (table, name))
    put (table, name, DELETED, "");
}

void
kex_journal_table_delete_others (GHashTable *table, GHashTable *documents)
{
  g_hash_table_foreach (documents, delete_unless_named, table);
}

/* Returns TRUE if it makes no difference. */
static gboolean
apply_entry (gpointer name, gpointer value, gpointer documents)
{
  const Entry *change = value;
  const Entry *held = g_hash_table_lookup (documents, name);

  if (is_deletion (change))
    return !g_hash_table_remove (documents, name);
  if (held == NULL ? change->document == NULL
                   : held->steps->len + change->steps->len == 0
                         && g_strcmp0 (held->document, change->document) == 0)
    return TRUE;

  put (documents, name, change->document, change->steps->str);
  return FALSE;
}

void
kex_journal_table_apply (GHashTable *documents, GHashTable *changes)
{
  g_hash_table_foreach_remove (changes, apply_entry, documents);
}

/* Where a damaged line has cost a patch, the later ones do not fit and the document stays older. */
static void
fold (Entry *entry)
{
  g_autofree char *steps = g_strconcat ("[", entry->steps->str, "]", NULL);
  g_autoptr (JsonNode) patch = json_from_string (steps, NULL);
  g_autoptr (JsonNode) node = json_from_string (entry->document, NULL);

  g_string_free (entry->steps, TRUE);
  entry->steps = g_string_new (NULL);
  if (patch == NULL || node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    return;

  json_node_take_object (
      node, kex_patch_apply (json_node_get_array (patch), json_node_get_object (node), NULL, NULL));
  g_free (entry->document);
  entry->document = json_to_string (node, FALSE);
}

static void
list_member (gpointer name, gpointer value, gpointer members)
{
  g_autoptr (JsonNode) key = json_node_init_string (json_node_alloc (), name);
  g_autofree char *key_text = json_to_string (key, FALSE);
  Entry *entry = value;

  if (entry->document != NULL && entry->steps->len > 0)
    fold (entry);
  g_ptr_array_add (members, entry->document != NULL
                                ? g_strconcat (key_text, ":", entry->document, NULL)
                                : g_strconcat (key_text, ":[", entry->steps->str, "]", NULL));
}

GPtrArray *
kex_journal_table_list_members (GHashTable *table)
{
  GPtrArray *members = g_ptr_array_new_with_free_func (g_free);

  g_hash_table_foreach (table, list_member, members);
  return members;
}

char *
kex_journal_table_dup_text (GHashTable *table)
{
  g_autoptr (GPtrArray) members = kex_journal_table_list_members (table);
  GString *text = g_string_new ("{");

  for (guint i = 0; i < members->len; i++)
    g_string_append (i > 0 ? g_string_append_c (text, ',') : text, members->pdata[i]);
  return g_string_free (g_string_append_c (text, '}'), FALSE);
}
