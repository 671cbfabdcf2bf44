#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* The blocking half of a KexJournal; docs/records.md has the format. */
typedef struct KexJournalFile KexJournalFile;

/* Documents are passed about already encoded, in tables from name to `"name":document`. In a table
 * of changes, NULL deletes the document. */
GHashTable *kex_journal_table_new (void);
void kex_journal_table_add_object (GHashTable *table, JsonObject *documents);
/* Leaves `source` empty. */
void kex_journal_table_move (GHashTable *table, GHashTable *source);

/* Locks the folder and reads it. `damage` may get a message even so. */
KexJournalFile *kex_journal_file_open (GFile *folder, char **damage, GError **error);
/* Only closing may follow. */
void kex_journal_file_delete (KexJournalFile *self);
void kex_journal_file_close (KexJournalFile *self);

JsonObject *kex_journal_file_dup_documents (KexJournalFile *self);
/* Takes the changes out of their table, and keeps them for the next call if this one fails. With
 * `replace`, every other document is deleted. */
gboolean kex_journal_file_write (KexJournalFile *self, GHashTable *changes, gboolean replace,
                                 GError **error);
/* After a write that succeeded: waits until the disk itself has it. */
gboolean kex_journal_file_sync (KexJournalFile *self, GError **error);
