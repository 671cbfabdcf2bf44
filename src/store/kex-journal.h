#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* A folder that keeps a party's state: named JSON documents, changed in batches. However the
 * process ends, the folder holds every batch that was reported written, and no half of one.
 * Calls take effect in the order they are made, on one thread that all journals share. */

#define KEX_TYPE_JOURNAL (kex_journal_get_type ())
G_DECLARE_FINAL_TYPE (KexJournal, kex_journal, KEX, JOURNAL, GObject)

/* Touches nothing yet. The first load or write makes the folder and locks it, and fails with
 * G_IO_ERROR_BUSY while another journal has it. */
KexJournal *kex_journal_new (const char *folder);

/* Gives every document by name; none in a new folder. If part of the file is damaged, the rest is
 * loaded, a copy is set aside, and `damage` (optional) gets a message, else NULL. The documents
 * may then be of different ages, or missing. This one blocks. */
JsonObject *kex_journal_load (KexJournal *self, char **damage, GError **error);
void kex_journal_load_async (KexJournal *self, GAsyncReadyCallback callback, gpointer user_data);
JsonObject *kex_journal_load_finish (KexJournal *self, GAsyncResult *result, char **damage,
                                     GError **error);

/* Each member of `batch` replaces the document of its name, patches it if it is a patch (see
 * kex-patch.h), or deletes it if null. The batch is encoded before this returns. Callbacks are
 * optional, and come in order. A batch that fails, as on a full disk, is not forgotten: the next
 * write that succeeds, even an empty one, includes it.
 */
void kex_journal_write_async (KexJournal *self, JsonObject *batch, GAsyncReadyCallback callback,
                              gpointer user_data);
/* The same, but documents that `state` lacks are deleted. */
void kex_journal_replace_async (KexJournal *self, JsonObject *state, GAsyncReadyCallback callback,
                                gpointer user_data);
/* Writes what earlier batches could not, and waits until the disk itself has them all. A batch that
 * is only written outlives the process; one that is synced also outlives a power cut. */
void kex_journal_sync_async (KexJournal *self, GAsyncReadyCallback callback, gpointer user_data);
/* Finishes any of the three. */
gboolean kex_journal_write_finish (KexJournal *self, GAsyncResult *result, GError **error);

/* Unlocks the folder once every batch is written; a later load or write locks it again. */
void kex_journal_release (KexJournal *self);
/* The same, but blocks until then. For the end of the program. */
void kex_journal_close (KexJournal *self);
/* Deletes the folder, unless another journal has it or it holds damage that was set aside. */
void kex_journal_discard (KexJournal *self);
/* Blocks until every journal has done what it was asked. */
void kex_journal_flush_all (void);
