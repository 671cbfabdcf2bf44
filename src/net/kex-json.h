#pragma once

#include <json-glib/json-glib.h>

/* JSON text for the wire. json-glib 1.6's own parser cannot face strangers: it has no depth limit,
 * asserts on a broken surrogate pair, and takes comments and single quotes, which would defeat a
 * check made beforehand. Its generator leaves some control characters unescaped. */

/* Strict RFC 8259, within the limits on depth and members, without U+0000. NULL if `text` is
 * anything but one such object. */
JsonObject *kex_json_read (const char *text, gsize length);

void kex_json_write (GString *out, JsonObject *object);
