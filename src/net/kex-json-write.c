#include "net/kex-json.h"

#include <math.h>

static void write_node (GString *out, JsonNode *node);

static void
write_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (;; text++)
    {
      const char *start = text;

      while ((guchar) *text >= ' ' && *text != '"' && *text != '\\')
        text++;
      g_string_append_len (out, start, text - start);

      if (*text == '\0')
        break;
      if (*text == '\n')
        g_string_append (out, "\\n");
      else if ((guchar) *text < ' ')
        g_string_append_printf (out, "\\u%04x", (guchar) *text);
      else
        g_string_append_c (g_string_append_c (out, '\\'), *text);
    }
  g_string_append_c (out, '"');
}

static void
write_value (GString *out, JsonNode *node)
{
  const GType type = json_node_get_value_type (node);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (type == G_TYPE_STRING && json_node_get_string (node) != NULL)
    write_string (out, json_node_get_string (node));
  else if (type == G_TYPE_INT64)
    g_string_append_len (
        out, digits,
        g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, json_node_get_int (node)));
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (out, json_node_get_boolean (node) ? "true" : "false");
  else if (type == G_TYPE_DOUBLE && isfinite (json_node_get_double (node)))
    g_string_append (out, g_ascii_dtostr (digits, sizeof digits, json_node_get_double (node)));
  else
    g_string_append (out, "null");
}

static void
write_array (GString *out, JsonArray *array)
{
  const guint length = json_array_get_length (array);

  g_string_append_c (out, '[');
  for (guint i = 0; i < length; i++)
    {
      if (i > 0)
        g_string_append_c (out, ',');
      write_node (out, json_array_get_element (array, i));
    }
  g_string_append_c (out, ']');
}

static void
write_node (GString *out, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    kex_json_write (out, json_node_get_object (node));
  else if (JSON_NODE_HOLDS_ARRAY (node))
    write_array (out, json_node_get_array (node));
  else
    write_value (out, node);
}

void
kex_json_write (GString *out, JsonObject *object)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  g_string_append_c (out, '{');
  json_object_iter_init_ordered (&iter, object);
  for (gboolean first = TRUE; json_object_iter_next_ordered (&iter, &name, &node); first = FALSE)
    {
      if (!first)
        g_string_append_c (out, ',');
      write_string (out, name);
      g_string_append_c (out, ':');
      write_node (out, node);
    }
  g_string_append_c (out, '}');
}
