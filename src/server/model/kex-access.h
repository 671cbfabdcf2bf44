#pragma once

#include "net/kex-password.h"
#include "server/model/kex-changes.h"

/* Who may come in: the password, the keys that have given it, and the keys that are banned. */
typedef struct KexAccess KexAccess;

KexAccess *kex_access_new (KexChanges *changes);
void kex_access_free (KexAccess *self);

/* NULL for no password. Setting it forgets the admitted keys. */
KexVerifier *kex_access_get_verifier (const KexAccess *self);
void kex_access_set_verifier (KexAccess *self, KexVerifier *verifier);

gboolean kex_access_is_admitted (const KexAccess *self, const char *key);
gboolean kex_access_is_banned (const KexAccess *self, const char *key);
void kex_access_admit (KexAccess *self, const char *key);
/* The key needs the password again, or with `ban` stays out. */
void kex_access_revoke (KexAccess *self, const char *key, gboolean ban);
void kex_access_pardon (KexAccess *self);

/* The document `keys`. */
JsonObject *kex_access_dup_keys (const KexAccess *self);
void kex_access_restore_keys (KexAccess *self, JsonObject *document);

JsonArray *kex_list_strings (const GPtrArray *strings);
