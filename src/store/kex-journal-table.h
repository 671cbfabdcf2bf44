#pragma once

#include <json-glib/json-glib.h>

/* Documents, or changes to them, by name and already encoded, so that they can pass between
 * threads. Patches pile up behind their document, and are applied only when it is needed whole. */

GHashTable *kex_journal_table_new (void);
/* Each member is a document, a patch, or null for a deletion. */
void kex_journal_table_add_object (GHashTable *table, JsonObject *changes);
/* Puts later changes on top, and leaves `source` empty. */
void kex_journal_table_move (GHashTable *table, GHashTable *source);
/* Deletes each of `documents` that the table does not name. */
void kex_journal_table_delete_others (GHashTable *table, GHashTable *documents);
/* Applies `changes` to `documents`, and takes out of `changes` those that made no difference. */
void kex_journal_table_apply (GHashTable *documents, GHashTable *changes);

/* `"name":value`, for each entry. */
GPtrArray *kex_journal_table_list_members (GHashTable *table);
/* The text of one object with all of them. */
char *kex_journal_table_dup_text (GHashTable *table);
