#pragma once

#include "server/kex-connections.h"

/* Whatever enters the server (a message, a timer, a bot's answer) changes the model and ends with
 * a commit. That alone tells keepers, storage and guests, and the guests only once it is safe. */
typedef struct KexCommit KexCommit;

KexCommit *kex_commit_new (KexModel *model, KexOutbox *outbox, KexGuests *guests,
                           KexConnections *connections, KexCommitHook hook);
void kex_commit_free (KexCommit *self);

/* Returns the documents for storage: all of them the first time, and NULL if none has changed. */
JsonObject *kex_commit_run (KexCommit *self);
/* Storage holds the changes up to this serial. Until the first call, it is not waited for. */
void kex_commit_set_stored (KexCommit *self, guint64 serial);
