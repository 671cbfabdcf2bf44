#pragma once

#include "net/kex-password.h"
#include "server/model/kex-changes.h"

/* Who may come in: the password, the browsers' code, the keys that have given either, and the keys
 * that are banned. */
typedef struct KexAccess KexAccess;

KexAccess *kex_access_new (KexChanges *changes);
void kex_access_free (KexAccess *self);

/* NULL for no password. */
KexVerifier *kex_access_get_verifier (const KexAccess *self);
void kex_access_set_verifier (KexAccess *self, KexVerifier *verifier);

const char *kex_access_get_code (const KexAccess *self);
/* NULL, or anything else that is no code, makes a new one. */
void kex_access_set_code (KexAccess *self, const char *code);

gboolean kex_access_is_admitted (const KexAccess *self, const char *key);
gboolean kex_access_is_banned (const KexAccess *self, const char *key);
/* Remembers a key that needed the password or the code. */
void kex_access_admit (KexAccess *self, const char *key, gboolean browser);
/* The key needs the password again, or with `ban` stays out. */
void kex_access_revoke (KexAccess *self, const char *key, gboolean ban);
void kex_access_revoke_all (KexAccess *self);
void kex_access_pardon (KexAccess *self);

/* The document `keys`. */
JsonObject *kex_access_dup_keys (const KexAccess *self);
void kex_access_restore_keys (KexAccess *self, JsonObject *document);
