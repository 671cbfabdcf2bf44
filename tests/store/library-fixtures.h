#pragma once

#include "fixtures.h"
#include "library/kex-autosave.h"

/* Runs until the library has nothing left to do. */
void settle (KexLibrary *library);
/* With both its lists read. */
KexLibrary *open_library (const char *folder);
void save (KexAutosave *autosave, const char *match_id, const char *record_text);
void save_state (KexAutosave *autosave, const char *batch_text);

guint count_history (KexLibrary *library);
guint count_unfinished (KexLibrary *library);
/* Borrowed from the list. */
KexSavedMatch *get_match (GListModel *list, guint position);
JsonObject *load_state (KexLibrary *library, KexSavedMatch *match, GError **error);
