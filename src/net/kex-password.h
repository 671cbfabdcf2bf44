#pragma once

#include "net/kex-channel.h"

#include <gio/gio.h>

/* After SCRAM: hello, challenge {salt, iterations, nonce}, proof {proof}, welcome {signature}. */

/* What a host keeps in place of the password. Immutable. */
typedef struct _KexVerifier KexVerifier;

/* Slow on purpose: from a running main loop, use the asynchronous form. */
KexVerifier *kex_verifier_new (const char *password);
void kex_verifier_new_async (const char *password, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
KexVerifier *kex_verifier_new_finish (GAsyncResult *result, GError **error);

/* As slow as making one. */
gboolean kex_verifier_matches (const KexVerifier *self, const char *password);

KexVerifier *kex_verifier_ref (KexVerifier *self);
void kex_verifier_unref (KexVerifier *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexVerifier, kex_verifier_unref)

JsonObject *kex_verifier_to_json (const KexVerifier *self);
/* NULL unless `object`, which may be NULL, holds a verifier. */
KexVerifier *kex_verifier_from_json (JsonObject *object);

/* A whole `challenge` message with a fresh nonce. The host sends it, and keeps it for the check. */
JsonObject *kex_verifier_new_challenge (const KexVerifier *self);

/* Returns the signature for `welcome`, or NULL if `proof` is wrong or NULL. Quick. */
char *kex_verifier_check (const KexVerifier *self, JsonObject *challenge, KexChannel *channel,
                          const char *proof);

/* The guest's side, off the main thread. Fails with KEX_NET_ERROR_MALFORMED if the challenge is
 * bad, or asks for too little or too much work. */
void kex_password_prove_async (const char *password, JsonObject *challenge, KexChannel *channel,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);

/* Returns the proof to send, and in `signature` what an honest host's `welcome` will carry. */
char *kex_password_prove_finish (GAsyncResult *result, char **signature, GError **error);
