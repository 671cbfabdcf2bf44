#pragma once

#include "library/kex-library.h"

#include <json-glib/json-glib.h>

/* Keeps one party in the library while it is being played. Failures come as the library's `failed`
 * signal. Once this is dropped, or the process is killed, the party is among the library's
 * unfinished games if one of its matches is; otherwise its state is deleted. */

#define KEX_TYPE_AUTOSAVE (kex_autosave_get_type ())
G_DECLARE_FINAL_TYPE (KexAutosave, kex_autosave, KEX, AUTOSAVE, GObject)

/* Carries on with what is saved under `party_id`, which may be any text. */
KexAutosave *kex_autosave_new (KexLibrary *library, const char *party_id);

/* The party's documents, as for kex_journal_write_async() and kex_journal_replace_async().
 * Callbacks are optional, and come in order once the batch is on disk or has failed. They have no
 * source object, and come even if the autosave has been dropped. */
void kex_autosave_write_state (KexAutosave *self, JsonObject *batch, GAsyncReadyCallback callback,
                               gpointer user_data);
void kex_autosave_replace_state (KexAutosave *self, JsonObject *state, GAsyncReadyCallback callback,
                                 gpointer user_data);
/* Likewise, once all that was written before would outlive a power cut. */
void kex_autosave_sync (KexAutosave *self, GAsyncReadyCallback callback, gpointer user_data);
/* Whether that write or sync succeeded. If so, all earlier ones are on disk too, even those that
 * had failed. Calling it is optional. */
gboolean kex_autosave_write_finish (GAsyncResult *result);

/* Call after every change to a match that someone here plays. `match_id` is any text that stays
 * the same for this match, also after continuing, and differs for a rematch. A finished match moves
 * to the history, and back if that is undone; a solved puzzle counts towards the best score. A
 * record without a date is given the present one. */
void kex_autosave_save_match (KexAutosave *self, const char *match_id, const KexRecord *record);
/* For an unfinished match that can no longer be continued, as when its table was closed. */
void kex_autosave_drop_match (KexAutosave *self, const char *match_id);

/* The documents of the party of an unfinished game, to continue it. */
void kex_autosave_load_state_async (KexLibrary *library, KexSavedMatch *match,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer user_data);
JsonObject *kex_autosave_load_state_finish (GAsyncResult *result, GError **error);
