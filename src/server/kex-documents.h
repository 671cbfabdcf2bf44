#pragma once

#include "server/kex-server-private.h"

/* The party as the documents that keepers and storage hold. */

#define KEX_DOCUMENT_PARTY "party"
#define KEX_DOCUMENT_KEYS "keys"

void kex_documents_touch (KexServer *server, const char *name);
void kex_documents_touch_player (const KexHostPlayer *player);
void kex_documents_touch_table (const KexHostTable *table);
void kex_documents_touch_all (KexServer *server);

/* The touched documents, with null for deleted ones. */
JsonObject *kex_documents_take_changes (KexServer *server);
JsonObject *kex_documents_dup_all (KexServer *server);
gboolean kex_documents_restore (KexServer *server, JsonObject *documents, GError **error);

/* A number with room left to count on from it; 0 for anything else. */
guint kex_document_get_count (JsonObject *object, const char *name);
JsonArray *kex_document_list_strings (const GPtrArray *strings);
