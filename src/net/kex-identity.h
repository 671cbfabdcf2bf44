#pragma once

#include <gio/gio.h>
#include <gnutls/gnutls.h>

#define KEX_KEY_LENGTH 64

/* This computer's self-signed certificate and private key. */
#define KEX_TYPE_IDENTITY (kex_identity_get_type ())
G_DECLARE_FINAL_TYPE (KexIdentity, kex_identity, KEX, IDENTITY, GObject)

/* One that is kept nowhere. */
KexIdentity *kex_identity_new (GError **error);

/* Reads the PEM file, or makes it and its folder, for the owner's eyes only. A damaged file is an
 * error, and is left as it is. */
KexIdentity *kex_identity_load (const char *path, GError **error);

/* The fingerprint: the certificate's SHA-256 in lower-case hex. */
const char *kex_identity_get_key (KexIdentity *self);

/* Makes `session`, which must not outlive the identity, speak TLS 1.3 with this certificate. */
gboolean kex_identity_apply (KexIdentity *self, gnutls_session_t session);

char *kex_key_from_certificate (const gnutls_datum_t *der);
/* Takes NULL. */
gboolean kex_key_is_valid (const char *key);
