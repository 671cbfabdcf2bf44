#include "net/kex-message.h"

#include "core/kex-limits.h"
#include "net/kex-json.h"

JsonObject *
kex_message_new (const char *type)
{
  JsonObject *message = json_object_new ();

  g_return_val_if_fail (type != NULL, NULL);

  json_object_set_string_member (message, "type", type);
  return message;
}

JsonObject *
kex_message_new_bye (const char *reason)
{
  g_return_val_if_fail (reason != NULL, NULL);

  JsonObject *bye = kex_message_new ("bye");

  json_object_set_string_member (bye, "reason", reason);

  return bye;
}

gboolean
kex_message_is (JsonObject *message, const char *type)
{
  return g_strcmp0 (kex_message_get_string (message, "type", NULL), type) == 0;
}

GBytes *
kex_message_encode (JsonObject *message)
{
  GString *line = g_string_sized_new (255);

  g_return_val_if_fail (message != NULL, NULL);

  kex_json_write (line, message);
  g_string_append_c (line, '\n');
  return g_string_free_to_bytes (line);
}

JsonObject *
kex_message_decode (const char *line, gsize length, GError **error)
{
  g_autoptr (JsonObject) message = NULL;

  if (length > KEX_MAX_MESSAGE_BYTES)
    {
      kex_net_error_set (error, KEX_NET_ERROR_TOO_LONG);
      return NULL;
    }

  message = kex_json_read (line, length);
  if (kex_message_get_string (message, "type", NULL) == NULL)
    {
      kex_net_error_set (error, KEX_NET_ERROR_MALFORMED);
      return NULL;
    }
  return g_steal_pointer (&message);
}

static JsonNode *
typed (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

static JsonNode *
get_member (JsonObject *object, const char *name, GType type)
{
  return object != NULL ? typed (json_object_get_member (object, name), type) : NULL;
}

static JsonNode *
get_element (JsonArray *array, guint index, GType type)
{
  if (index >= kex_array_get_length (array))
    return NULL;
  return typed (json_array_get_element (array, index), type);
}

const char *
kex_message_get_string (JsonObject *object, const char *name, const char *fallback)
{
  JsonNode *node = get_member (object, name, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : fallback;
}

gint64
kex_message_get_int (JsonObject *object, const char *name, gint64 fallback)
{
  JsonNode *node = get_member (object, name, G_TYPE_INT64);

  return node != NULL ? json_node_get_int (node) : fallback;
}

gboolean
kex_message_get_bool (JsonObject *object, const char *name, gboolean fallback)
{
  JsonNode *node = get_member (object, name, G_TYPE_BOOLEAN);

  return node != NULL ? json_node_get_boolean (node) : fallback;
}

JsonArray *
kex_message_get_array (JsonObject *object, const char *name)
{
  JsonNode *node = get_member (object, name, JSON_TYPE_ARRAY);

  return node != NULL ? json_node_get_array (node) : NULL;
}

JsonObject *
kex_message_get_object (JsonObject *object, const char *name)
{
  JsonNode *node = get_member (object, name, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}

guint
kex_array_get_length (JsonArray *array)
{
  return array != NULL ? json_array_get_length (array) : 0;
}

const char *
kex_array_get_string (JsonArray *array, guint index, const char *fallback)
{
  JsonNode *node = get_element (array, index, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : fallback;
}

gint64
kex_array_get_int (JsonArray *array, guint index, gint64 fallback)
{
  JsonNode *node = get_element (array, index, G_TYPE_INT64);

  return node != NULL ? json_node_get_int (node) : fallback;
}

JsonObject *
kex_array_get_object (JsonArray *array, guint index)
{
  JsonNode *node = get_element (array, index, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}
