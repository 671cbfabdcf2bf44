#pragma once

#include "library/kex-autosave.h"
#include "store/kex-archive.h"

/* What the library does for an autosave. */

void kex_library_report (KexLibrary *self, const char *message);
/* A full disk fails at every move, and is only told of now and then. */
void kex_library_report_unsaved (KexLibrary *self, const GError *error);

/* An open party is not offered as unfinished, and its state is not cleared away. */
void kex_library_open_party (KexLibrary *self, const char *party_key, KexAutosave *autosave);
void kex_library_close_party (KexLibrary *self, const char *party_key);
/* NULL unless the party is open. */
KexAutosave *kex_library_find_party (KexLibrary *self, const char *party_key);
KexJournal *kex_library_new_journal (KexLibrary *self, const char *party_key);

/* Takes the record. */
void kex_library_save (KexLibrary *self, const char *match_id, KexRecord *record);
void kex_library_drop_unfinished (KexLibrary *self, const char *match_id);
void kex_library_add_score (KexLibrary *self, const KexSetup *setup, guint score);

/* Takes the summary. */
KexSavedMatch *kex_saved_match_new (KexSummary *summary, KexArchiveSection section);
const KexSummary *kex_saved_match_get_summary (KexSavedMatch *self);
KexArchiveSection kex_saved_match_get_section (KexSavedMatch *self);
