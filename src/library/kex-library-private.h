#pragma once

#include "library/kex-autosave.h"
#include "store/kex-archive.h"
#include "store/kex-key-store.h"
#include "store/kex-worker.h"

struct _KexLibrary
{
  GObject parent_instance;

  GFile *folder;
  KexWorker *worker; /* the only one to touch the folders */
  KexKeyStore *scores;

  GListStore *unfinished;
  GListStore *history; /* NULL until it is asked for */
  gboolean history_loaded;

  GHashTable *autosaves; /* party key → KexAutosave, not owned */
  GHashTable *unsaved;   /* match id → its latest save, while under way or failed */
  guint listing;         /* counts listings of the unfinished, as only the last one holds */
  gint64 quiet_until;
};

void kex_library_report (KexLibrary *self, const char *message);
/* A full disk fails at every move, and is only told of now and then. */
void kex_library_report_unsaved (KexLibrary *self, const GError *error);

/* An open party is not offered as unfinished, and its state is not cleared away. */
void kex_library_open_party (KexLibrary *self, const char *party_key, KexAutosave *autosave);
void kex_library_close_party (KexLibrary *self, const char *party_key);

void kex_library_add_score (KexLibrary *self, const KexSetup *setup, guint score);
/* Takes the summary; NULL only removes the match. */
void kex_library_update_history (KexLibrary *self, const char *match_id, KexSummary *summary);
void kex_library_delete_id (KexLibrary *self, KexArchiveSection section, const char *match_id);

GHashTable *kex_library_new_unsaved_table (void);
/* Takes the record. */
void kex_library_save (KexLibrary *self, const char *match_id, KexRecord *record);
void kex_library_retry_saves (KexLibrary *self);
void kex_library_forget_unfinished_saves (KexLibrary *self, const char *id_prefix);

/* Takes the summary. */
KexSavedMatch *kex_saved_match_new (KexSummary *summary, KexArchiveSection section);
const KexSummary *kex_saved_match_get_summary (KexSavedMatch *self);
KexArchiveSection kex_saved_match_get_shelf (KexSavedMatch *self);
