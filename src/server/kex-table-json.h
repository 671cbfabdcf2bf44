#pragma once

#include "server/kex-host-table.h"

/* A table as a message and as a document. */

GBytes *kex_table_json_encode (const KexHostTable *table, gboolean with_log);
JsonObject *kex_table_json_dup_document (const KexHostTable *table);

/* Reads what `open` and a document share: game, variant, number of seats, log and settings. */
KexHostTable *kex_table_json_parse_setup (KexServer *server, JsonObject *object, GError **error);
/* The players must have been restored first. */
KexHostTable *kex_table_json_restore (KexServer *server, JsonObject *document, GError **error);
