#include "store/kex-patch.h"

void
kex_patch_add_raise (JsonArray *patch, const char *name, gint64 from)
{
  JsonObject *step;

  g_return_if_fail (patch != NULL && name != NULL);

  step = json_object_new ();
  json_object_set_string_member (step, "raise", name);
  json_object_set_int_member (step, "from", from);
  json_array_add_object_element (patch, step);
}

void
kex_patch_add_append (JsonArray *patch, const char *name, const char *text)
{
  JsonObject *step;

  g_return_if_fail (patch != NULL && name != NULL && text != NULL);

  step = json_object_new ();
  json_object_set_string_member (step, "append", name);
  json_object_set_string_member (step, "text", text);
  json_array_add_object_element (patch, step);
}

JsonArray *
kex_patch_from_node (JsonNode *node)
{
  JsonArray *list;
  JsonNode *first;

  g_return_val_if_fail (node != NULL, NULL);

  list = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  first =
      list != NULL && json_array_get_length (list) > 0 ? json_array_get_element (list, 0) : NULL;
  return first != NULL && JSON_NODE_HOLDS_OBJECT (first)
                 && json_object_has_member (json_node_get_object (first), "raise")
             ? list
             : NULL;
}

/* `name` may be NULL. */
static JsonNode *
find (JsonObject *object, const char *name, GType type)
{
  JsonNode *node = name != NULL ? json_object_get_member (object, name) : NULL;

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

static const char *
find_text (JsonObject *object, const char *name)
{
  JsonNode *node = find (object, name, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : NULL;
}

static gboolean
apply_raise (JsonObject *step, JsonObject *document)
{
  const char *name = find_text (step, "raise");
  JsonNode *number = find (document, name, G_TYPE_INT64);
  JsonNode *from = find (step, "from", G_TYPE_INT64);

  if (number == NULL || from == NULL || json_node_get_int (number) != json_node_get_int (from)
      || json_node_get_int (from) == G_MAXINT64)
    return FALSE;

  json_object_set_int_member (document, name, json_node_get_int (from) + 1);
  return TRUE;
}

static gboolean
apply_append (JsonObject *step, JsonObject *document, gsize *growth)
{
  const char *name = find_text (step, "append");
  const char *start = find_text (document, name);
  const char *end = find_text (step, "text");
  g_autofree char *whole = start != NULL && end != NULL ? g_strconcat (start, end, NULL) : NULL;

  if (whole == NULL)
    return FALSE;

  json_object_set_string_member (document, name, whole);
  *growth += strlen (end);
  return TRUE;
}

static gboolean
apply_step (JsonNode *step, JsonObject *document, gsize *growth)
{
  return JSON_NODE_HOLDS_OBJECT (step)
         && (apply_raise (json_node_get_object (step), document)
             || apply_append (json_node_get_object (step), document, growth));
}

static void
copy_member (JsonObject *from, const char *name, JsonNode *node, gpointer to)
{
  json_object_set_member (to, name, json_node_copy (node));
}

JsonObject *
kex_patch_apply (JsonArray *patch, JsonObject *document, gboolean *fits, gsize *growth)
{
  JsonObject *copy;
  gsize bytes = 0;
  guint done = 0;

  g_return_val_if_fail (patch != NULL && document != NULL, NULL);

  copy = json_object_new ();
  json_object_foreach_member (document, copy_member, copy);
  while (done < json_array_get_length (patch)
         && apply_step (json_array_get_element (patch, done), copy, &bytes))
    done++;

  if (fits != NULL)
    *fits = done == json_array_get_length (patch);
  if (growth != NULL)
    *growth = bytes;
  return copy;
}
