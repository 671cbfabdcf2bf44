#pragma once

#include "store/kex-journal-table.h"

#include <gio/gio.h>

/* The blocking half of a KexJournal; docs/records.md has the format. */
typedef struct KexJournalFile KexJournalFile;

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
