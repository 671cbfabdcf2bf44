#pragma once

#include "store/kex-archive.h"
#include "store/kex-worker.h"

/* Records on their way into a profile's archive. Of several states of a match that wait for a slow
 * disk, only the last is written; one that fails is tried again after the next that succeeds. */
typedef struct KexSaveQueue KexSaveQueue;

/* With `summary`, which it takes, or else with `error`. `moved` is as for kex_archive_put(). */
typedef void (*KexSaveDone) (GObject *owner, KexSummary *summary, gboolean moved,
                             const GError *error);

/* `owner` holds the queue, the folder and the worker, and is kept alive by each save. */
KexSaveQueue *kex_save_queue_new (GObject *owner, GFile *folder, KexWorker *worker,
                                  KexSaveDone done);
void kex_save_queue_free (KexSaveQueue *self);

/* Takes the record. */
void kex_save_queue_add (KexSaveQueue *self, const char *match_id, KexRecord *record);
void kex_save_queue_retry (KexSaveQueue *self);
void kex_save_queue_forget_unfinished (KexSaveQueue *self, const char *id_prefix);
gboolean kex_save_queue_is_empty (const KexSaveQueue *self);
