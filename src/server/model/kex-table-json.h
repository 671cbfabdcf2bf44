#pragma once

#include "server/model/kex-model.h"

/* A table as a message and as a document. */

JsonObject *kex_table_json_dup_message (const KexModelTable *table, gboolean with_log);
/* The message for the last action in its log. */
JsonObject *kex_table_json_dup_action (const KexModelTable *table);
JsonObject *kex_table_json_dup_document (const KexModelTable *table);
/* What the last action changed in the document, unless it ended the match. */
JsonArray *kex_table_json_dup_patch (const KexModelTable *table);

/* Reads what `open` and a document share: game, variant, number of seats, log and settings. */
KexModelTable *kex_table_json_parse_setup (JsonObject *object, GError **error);
/* Adds the table to the model, whose players must have been restored first. */
gboolean kex_table_json_restore (KexModel *model, JsonObject *document, GError **error);
