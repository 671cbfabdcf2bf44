#pragma once

#include "server/kex-commit-hook.h"
#include "server/model/kex-model.h"

/* Sees to it that somebody moves at every table: it asks the bots, and runs the turn timers. */
typedef struct KexScheduler KexScheduler;

KexScheduler *kex_scheduler_new (KexModel *model, KexCommitHook commit);
void kex_scheduler_free (KexScheduler *self);

/* Starts or stops a bot or a timer, as each table that has changed now needs. */
void kex_scheduler_follow_changes (KexScheduler *self);
/* Adds `clock_ms` while the table's timer runs. */
void kex_scheduler_describe_clock (const KexScheduler *self, const KexModelTable *table,
                                   JsonObject *message);
