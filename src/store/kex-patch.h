#pragma once

#include <json-glib/json-glib.h>

/* A patch is a list of steps that change a document, so that a move costs the same however long
 * the log is. One patch after another is their steps in one list.
 *
 *   {"raise":NAME,"from":N}    the number NAME, which must be N, becomes N + 1
 *   {"append":NAME,"text":S}   the string NAME gets S at its end */

void kex_patch_add_raise (JsonArray *patch, const char *name, gint64 from);
void kex_patch_add_append (JsonArray *patch, const char *name, const char *text);

/* NULL unless the node is a patch: a list that begins with a `raise`, which ties it to one state of
 * its document. */
JsonArray *kex_patch_from_node (JsonNode *node);
/* Takes any content. Returns a patched copy, which stops before the first step that does not fit.
 * Then `fits` is FALSE. `growth` gets the bytes that were appended. Both are optional. */
JsonObject *kex_patch_apply (JsonArray *patch, JsonObject *document, gboolean *fits, gsize *growth);
