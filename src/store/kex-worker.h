#pragma once

#include <gio/gio.h>

/* Runs tasks off the main thread, one at a time and in order, which GTask's own pool does not. */
typedef struct KexWorker KexWorker;

KexWorker *kex_worker_new (void);
/* Waits first. */
void kex_worker_free (KexWorker *self);

/* As g_task_run_in_thread(), but a task that is cancelled before its turn is skipped. The task is
 * released in its own main context, so its source object is never finalized on the worker. */
void kex_worker_run (KexWorker *self, GTask *task, GTaskThreadFunc func);
/* Blocks until every task has run. */
void kex_worker_wait (KexWorker *self);
