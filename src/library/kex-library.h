#pragma once

#include "core/record/kex-record.h"
#include "library/kex-saved-match.h"
#include "store/kex-key-store.h"

#include <gio/gio.h>

/* What one profile keeps of its matches. Only kex_library_flush() waits for the disk.
 *
 * Signals:
 *   failed (const char *message)  a full disk or a damaged file, as plain text for a toast
 *   best-score (guint score)      a puzzle was just solved better than ever before
 * Property: history-loaded (gboolean) */

#define KEX_TYPE_LIBRARY (kex_library_get_type ())
G_DECLARE_FINAL_TYPE (KexLibrary, kex_library, KEX, LIBRARY, GObject)

/* `folder` is the profile's data folder. */
KexLibrary *kex_library_new (const char *folder);

/* Lists of KexSavedMatch, latest first, that fill in the background. */

/* One for each party that has an unfinished match and is not being played now. */
GListModel *kex_library_get_unfinished (KexLibrary *self);
/* Finished matches; only read once this is first called. */
GListModel *kex_library_get_history (KexLibrary *self);
gboolean kex_library_get_history_loaded (KexLibrary *self);

/* These take a member of either list. */
void kex_library_delete (KexLibrary *self, KexSavedMatch *match);
void kex_library_load_record_async (KexLibrary *self, KexSavedMatch *match,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer user_data);
KexRecord *kex_library_load_record_finish (KexLibrary *self, GAsyncResult *result, GError **error);

void kex_library_clear_history (KexLibrary *self);

/* For kex-past-standings.h. */
KexKeyStore *kex_library_get_past_standings (KexLibrary *self);

/* The player's own best for a puzzle; 0 if it was never solved. */
guint kex_library_get_best_score (KexLibrary *self, const KexSetup *setup);

/* Blocks until everything is written. For the end of the program. */
void kex_library_flush (KexLibrary *self);
