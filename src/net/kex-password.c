#include "net/kex-password.h"

#include "core/kex-limits.h"

#include <gnutls/crypto.h>

#define ITERATIONS 200000
#define SALT_BYTES 16
#define NONCE_BYTES 16

typedef struct
{
  guint8 bytes[32];
} Digest;

struct _KexVerifier
{
  guint8 salt[SALT_BYTES];
  guint iterations;
  Digest stored_key;
  Digest server_key;
};

/* What a guest's thread works on. */
typedef struct
{
  char *password;
  KexVerifier verifier;
  GBytes *transcript;
  char *signature;
} Proving;

static void
fill_randomly (guint8 *bytes, gsize size)
{
  if (gnutls_rnd (GNUTLS_RND_RANDOM, bytes, size) < 0)
    g_error ("The system has no source of random numbers");
}

static Digest
hmac (const Digest *key, gconstpointer data, gsize size)
{
  Digest result;

  if (gnutls_hmac_fast (GNUTLS_MAC_SHA256, key->bytes, sizeof key->bytes, data, size, result.bytes)
      < 0)
    g_error ("GnuTLS lacks HMAC-SHA-256");
  return result;
}

static Digest
sign (const Digest *key, GBytes *transcript)
{
  return hmac (key, g_bytes_get_data (transcript, NULL), g_bytes_get_size (transcript));
}

static Digest
hash (const Digest *data)
{
  Digest result;

  if (gnutls_hash_fast (GNUTLS_DIG_SHA256, data->bytes, sizeof data->bytes, result.bytes) < 0)
    g_error ("GnuTLS lacks SHA-256");
  return result;
}

static Digest
exclusive_or (Digest a, Digest b)
{
  for (gsize i = 0; i < sizeof a.bytes; i++)
    a.bytes[i] ^= b.bytes[i];
  return a;
}

static char *
to_base64 (Digest digest)
{
  return g_base64_encode (digest.bytes, sizeof digest.bytes);
}

static void
set_base64 (JsonObject *object, const char *name, const guint8 *bytes, gsize size)
{
  g_autofree char *text = g_base64_encode (bytes, size);

  json_object_set_string_member (object, name, text);
}

static gboolean
from_base64 (const char *text, guint8 *bytes, gsize size)
{
  gsize found = 0;
  g_autofree guint8 *decoded = text != NULL ? g_base64_decode (text, &found) : NULL;

  if (decoded == NULL || found != size)
    return FALSE;
  memcpy (bytes, decoded, size);
  return TRUE;
}

static gboolean
get_base64 (JsonObject *object, const char *name, guint8 *bytes, gsize size)
{
  return from_base64 (kex_message_get_string (object, name, NULL), bytes, size);
}

static void
write_parameters (const KexVerifier *self, JsonObject *object)
{
  set_base64 (object, "salt", self->salt, sizeof self->salt);
  json_object_set_int_member (object, "iterations", self->iterations);
}

/* A false host would ask for few iterations to crack the proof, or many to stall the guest. */
static gboolean
read_parameters (KexVerifier *self, JsonObject *object)
{
  const gint64 iterations = kex_message_get_int (object, "iterations", 0);

  self->iterations = (guint) iterations;
  return iterations >= KEX_MIN_PASSWORD_ITERATIONS && iterations <= KEX_MAX_PASSWORD_ITERATIONS
         && get_base64 (object, "salt", self->salt, sizeof self->salt);
}

/* Fills in both keys from the salt and iterations, and returns the client key. */
static Digest
derive_keys (KexVerifier *self, const char *password)
{
  g_autofree char *valid = g_utf8_make_valid (password, -1);
  g_autofree char *normal = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  const gnutls_datum_t secret = { (guint8 *) normal, (guint) strlen (normal) };
  const gnutls_datum_t salt = { self->salt, sizeof self->salt };
  Digest salted;
  Digest client_key;

  if (gnutls_pbkdf2 (GNUTLS_MAC_SHA256, &secret, &salt, self->iterations, salted.bytes,
                     sizeof salted.bytes)
      < 0)
    g_error ("GnuTLS lacks PBKDF2");

  /* Untranslated: fixed by SCRAM. */
  client_key = hmac (&salted, "Client Key", strlen ("Client Key"));
  /* Untranslated, likewise. */
  self->server_key = hmac (&salted, "Server Key", strlen ("Server Key"));
  self->stored_key = hash (&client_key);
  return client_key;
}

/* The nonce, then the binding: a proof is worthless on any other connection. */
static GBytes *
new_transcript (JsonObject *challenge, KexChannel *channel)
{
  GBytes *binding = kex_channel_get_binding (channel);
  guint8 nonce[NONCE_BYTES];
  GByteArray *transcript;

  if (!get_base64 (challenge, "nonce", nonce, sizeof nonce))
    return NULL;

  transcript = g_byte_array_append (g_byte_array_new (), nonce, sizeof nonce);
  g_byte_array_append (transcript, g_bytes_get_data (binding, NULL),
                       (guint) g_bytes_get_size (binding));
  return g_byte_array_free_to_bytes (transcript);
}

KexVerifier *
kex_verifier_new (const char *password)
{
  KexVerifier *self = g_atomic_rc_box_new0 (KexVerifier);

  g_return_val_if_fail (password != NULL, NULL);

  self->iterations = ITERATIONS;
  fill_randomly (self->salt, sizeof self->salt);
  derive_keys (self, password);
  return self;
}

static void
make_verifier (GTask *task, gpointer source, gpointer password, GCancellable *cancellable)
{
  g_task_return_pointer (task, kex_verifier_new (password), (GDestroyNotify) kex_verifier_unref);
}

void
kex_verifier_new_async (const char *password, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_return_if_fail (password != NULL);

  g_task_set_task_data (task, g_strdup (password), g_free);
  g_task_run_in_thread (task, make_verifier);
}

KexVerifier *
kex_verifier_new_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
kex_verifier_matches (const KexVerifier *self, const char *password)
{
  g_return_val_if_fail (self != NULL && password != NULL, FALSE);

  KexVerifier other = *self;

  derive_keys (&other, password);
  return gnutls_memcmp (other.stored_key.bytes, self->stored_key.bytes, sizeof (Digest)) == 0;
}

KexVerifier *
kex_verifier_ref (KexVerifier *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

void
kex_verifier_unref (KexVerifier *self)
{
  g_atomic_rc_box_release (self);
}

JsonObject *
kex_verifier_to_json (const KexVerifier *self)
{
  JsonObject *object = json_object_new ();

  g_return_val_if_fail (self != NULL, NULL);

  write_parameters (self, object);
  set_base64 (object, "stored_key", self->stored_key.bytes, sizeof (Digest));
  set_base64 (object, "server_key", self->server_key.bytes, sizeof (Digest));
  return object;
}

KexVerifier *
kex_verifier_from_json (JsonObject *object)
{
  KexVerifier verifier;

  if (read_parameters (&verifier, object)
      && get_base64 (object, "stored_key", verifier.stored_key.bytes, sizeof (Digest))
      && get_base64 (object, "server_key", verifier.server_key.bytes, sizeof (Digest)))
    return g_atomic_rc_box_dup (sizeof verifier, &verifier);
  return NULL;
}

JsonObject *
kex_verifier_new_challenge (const KexVerifier *self)
{
  JsonObject *challenge = kex_message_new ("challenge");
  guint8 nonce[NONCE_BYTES];

  g_return_val_if_fail (self != NULL, NULL);

  fill_randomly (nonce, sizeof nonce);
  write_parameters (self, challenge);
  set_base64 (challenge, "nonce", nonce, sizeof nonce);
  return challenge;
}

char *
kex_verifier_check (const KexVerifier *self, JsonObject *challenge, KexChannel *channel,
                    const char *proof)
{
  g_return_val_if_fail (self != NULL && KEX_IS_CHANNEL (channel), NULL);

  g_autoptr (GBytes) transcript = new_transcript (challenge, channel);
  Digest claim;

  if (transcript == NULL || !from_base64 (proof, claim.bytes, sizeof claim.bytes))
    return NULL;

  claim = exclusive_or (claim, sign (&self->stored_key, transcript));
  claim = hash (&claim);
  if (gnutls_memcmp (claim.bytes, self->stored_key.bytes, sizeof claim.bytes) != 0)
    return NULL;
  return to_base64 (sign (&self->server_key, transcript));
}

static void
proving_free (gpointer data)
{
  Proving *proving = data;

  g_free (proving->password);
  g_clear_pointer (&proving->transcript, g_bytes_unref);
  g_free (proving->signature);
  g_free (proving);
}

static void
prove (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Proving *proving = data;
  const Digest client_key = derive_keys (&proving->verifier, proving->password);
  const Digest mask = sign (&proving->verifier.stored_key, proving->transcript);

  proving->signature = to_base64 (sign (&proving->verifier.server_key, proving->transcript));
  g_task_return_pointer (task, to_base64 (exclusive_or (client_key, mask)), g_free);
}

void
kex_password_prove_async (const char *password, JsonObject *challenge, KexChannel *channel,
                          GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Proving *proving = g_new0 (Proving, 1);
  GError *error = NULL;

  g_return_if_fail (password != NULL && KEX_IS_CHANNEL (channel));

  g_task_set_task_data (task, proving, proving_free);
  proving->password = g_strdup (password);
  proving->transcript = new_transcript (challenge, channel);

  if (proving->transcript != NULL && read_parameters (&proving->verifier, challenge))
    {
      g_task_run_in_thread (task, prove);
      return;
    }
  kex_net_error_set (&error, KEX_NET_ERROR_MALFORMED);
  g_task_return_error (task, error);
}

char *
kex_password_prove_finish (GAsyncResult *result, char **signature, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  Proving *proving = g_task_get_task_data (G_TASK (result));
  char *proof = g_task_propagate_pointer (G_TASK (result), error);

  *signature = proof != NULL ? g_steal_pointer (&proving->signature) : NULL;
  return proof;
}
