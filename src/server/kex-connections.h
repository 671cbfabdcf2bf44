#pragma once

#include "server/kex-commit-hook.h"
#include "server/kex-guests.h"

/* Turns what connections do into changes of the model: arriving, asking, breaking, staying away. */
typedef struct KexConnections KexConnections;

KexConnections *kex_connections_new (KexModel *model, KexGuests *guests, KexCommitHook commit);
/* `bye` is optional, and for those who are not admitted yet. */
void kex_connections_free (KexConnections *self, JsonObject *bye);

/* `first` is the guest's first message, or NULL if that is still to come. */
void kex_connections_accept (KexConnections *self, KexChannel *channel, JsonObject *first);
/* Drops the guest as if its connection had broken. `reason` is optional. */
void kex_connections_lose (KexConnections *self, KexGuest *guest, const char *reason);
/* Starts the time for which the computers of a restored party keep everything. */
void kex_connections_expect_all (KexConnections *self);
/* Acts on the changes that concern connections and keepers. */
void kex_connections_follow_changes (KexConnections *self);
