#include "server/requests/kex-fields.h"

typedef enum
{
  TYPE_NUMBER,
  TYPE_BOOLEAN,
  TYPE_TEXT,
  TYPE_OBJECT,
  TYPE_TEXTS,
  TYPE_OBJECTS,
} Type;

typedef struct
{
  const char *names;
  Type type;
  const char *members; /* of an object */
} Field;

/* A name has one type in every message. These are untranslated. */
static const Field fields[] = {
  { "table revision tag person seat index player to turn_seconds port strength", TYPE_NUMBER,
    NULL },
  { "accept ban covered emote hints shuffle start willing", TYPE_BOOLEAN, NULL },
  { "move kind level game variant log scope text name party code secret", TYPE_TEXT, NULL },
  { "table_size rounds round", TYPE_NUMBER, NULL },
  { "resting", TYPE_BOOLEAN, NULL },
  { "wanted screen", TYPE_BOOLEAN, NULL },
  { "address", TYPE_TEXT, NULL },
  { "flexible auto_board force wanted paused", TYPE_BOOLEAN, NULL },
  { "addresses features", TYPE_TEXTS, NULL },
  { "seats", TYPE_OBJECTS, "kind level strength person mode name members" },
  { "members", TYPE_OBJECTS, "kind level strength person" },
  { "mode", TYPE_TEXT, NULL },
  { "teams", TYPE_NUMBER, NULL },
  { "people", TYPE_OBJECTS, "index name" },
  { "keeper", TYPE_OBJECT, "willing port addresses features" },
};

static gboolean
has_word (const char *words, const char *word)
{
  const gsize length = strlen (word);

  for (const char *at = words; length > 0 && (at = strstr (at, word)) != NULL; at += length)
    if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
      return strchr (word, ' ') == NULL;
  return FALSE;
}

static const Field *
find_field (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (has_word (fields[i].names, name))
      return &fields[i];
  g_assert_not_reached ();
}

static gboolean
has_type (JsonNode *node, Type type, const char *members)
{
  const GType held = json_node_get_value_type (node);

  switch (type)
    {
    case TYPE_NUMBER:
      return held == G_TYPE_INT64;
    case TYPE_BOOLEAN:
      if (held == G_TYPE_INT64 && (guint64) json_node_get_int (node) <= 1)
        json_node_set_boolean (node, json_node_get_int (node) == 1);
      return json_node_get_value_type (node) == G_TYPE_BOOLEAN;
    case TYPE_TEXT:
      return held == G_TYPE_STRING;
    case TYPE_OBJECT:
      return held == JSON_TYPE_OBJECT
             && kex_fields_check (json_node_get_object (node), members) == NULL;
    case TYPE_TEXTS:
    case TYPE_OBJECTS:
      break;
    }

  if (held != JSON_TYPE_ARRAY)
    return FALSE;
  for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
    if (!has_type (json_array_get_element (json_node_get_array (node), i),
                   type == TYPE_TEXTS ? TYPE_TEXT : TYPE_OBJECT, members))
      return FALSE;
  return TRUE;
}

const char *
kex_fields_check (JsonObject *message, const char *names)
{
  g_autoptr (GList) members = NULL;

  g_return_val_if_fail (message != NULL && names != NULL, NULL);

  members = json_object_get_members (message);
  for (const GList *link = members; link != NULL; link = link->next)
    {
      const char *name = link->data;
      JsonNode *node = json_object_get_member (message, name);
      const Field *field = has_word (names, name) ? find_field (name) : NULL;

      if (field != NULL && JSON_NODE_HOLDS_NULL (node))
        json_object_remove_member (message, g_intern_string (name));
      else if (field != NULL && !has_type (node, field->type, field->members))
        return name;
    }
  return NULL;
}
