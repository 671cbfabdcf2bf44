#pragma once

#include "net/kex-net-error.h"

#include <json-glib/json-glib.h>

#define KEX_PROTOCOL_VERSION 1
#define KEX_DEFAULT_PORT 18585

/* A message is a JSON object with a string member "type". */
JsonObject *kex_message_new (const char *type);
/* A host's last message. */
JsonObject *kex_message_new_bye (const char *reason);
gboolean kex_message_is (JsonObject *message, const char *type);

/* One line, with its newline. Any object will do. */
GBytes *kex_message_encode (JsonObject *message);

/* Reads one line, with or without its newline, within KEX_MAX_MESSAGE_BYTES and
 * KEX_MAX_MESSAGE_DEPTH. Every string in the result is valid UTF-8. */
JsonObject *kex_message_decode (const char *line, gsize length, GError **error);

/* These take a NULL object, a missing member and one of another type alike, and never warn. */
const char *kex_message_get_string (JsonObject *object, const char *name, const char *fallback);
gint64 kex_message_get_int (JsonObject *object, const char *name, gint64 fallback);
gboolean kex_message_get_bool (JsonObject *object, const char *name, gboolean fallback);
JsonArray *kex_message_get_array (JsonObject *object, const char *name);
JsonObject *kex_message_get_object (JsonObject *object, const char *name);

/* The same for the elements of an array, which may be NULL or too short. */
guint kex_array_get_length (JsonArray *array);
const char *kex_array_get_string (JsonArray *array, guint index, const char *fallback);
gint64 kex_array_get_int (JsonArray *array, guint index, gint64 fallback);
JsonObject *kex_array_get_object (JsonArray *array, guint index);
