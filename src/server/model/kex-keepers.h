#pragma once

#include "server/model/kex-changes.h"
#include "server/model/kex-quorum.h"

/* The list of the computers that keep a copy of the party: who gets on it and off it, and when, and
 * which of them has a lease. docs/protocol.md, "Keepers", has the rules. */
typedef struct KexKeepers KexKeepers;

/* Borrows `serial`, which is the party's. Without a `host`, it never has a keeper. */
KexKeepers *kex_keepers_new (KexChanges *changes, const guint64 *serial, const char *host);
void kex_keepers_free (KexKeepers *self);

/* Of KexModelKeeper, in order of arrival. */
const GPtrArray *kex_keepers_get_all (const KexKeepers *self);

/* For a guest that has just arrived from `address`; `offer` is NULL if it is no keeper. */
void kex_keepers_enrol (KexKeepers *self, const char *key, JsonObject *offer, const char *address);
void kex_keepers_update (KexKeepers *self, const char *key, JsonObject *offer, const char *address);
/* Puts one newcomer on the list, if its last change is safe. Call it at every commit. */
void kex_keepers_list_next (KexKeepers *self);
void kex_keepers_note_absent (KexKeepers *self, const char *key);
/* For one that knows it has left the party. */
void kex_keepers_release (KexKeepers *self, const char *key);
void kex_keepers_remove_absent (KexKeepers *self);

/* The other keeper of two, if it has this key and is willing; else NULL. */
const KexModelKeeper *kex_keepers_find_deputy (const KexKeepers *self, const char *key);
/* To that keeper: until the lease ends, nothing is safe that it lacks. */
void kex_keepers_grant_lease (KexKeepers *self, const KexModelKeeper *deputy);
/* Ends a lease that has run out, and strikes a keeper that has stayed away off the list. Call it
 * now and then while that is needed. `stored` is the last serial on this computer's disk. */
void kex_keepers_review (KexKeepers *self, guint64 stored);
gboolean kex_keepers_need_review (const KexKeepers *self);

void kex_keepers_note_kept (KexKeepers *self, const char *key, gint64 serial);
KexSafety kex_keepers_assess (KexKeepers *self);

/* Adds `keepers` and `deputy` to the party's document, which has its `features`. */
void kex_keepers_describe (const KexKeepers *self, JsonObject *party);
/* Takes the host off the list, if that document has a successor for it, and returns that. */
const KexModelKeeper *kex_keepers_abdicate (KexKeepers *self, JsonObject *party);
/* `appointed` is as in KexServerConfig. */
void kex_keepers_restore (KexKeepers *self, JsonObject *party, gboolean appointed);
