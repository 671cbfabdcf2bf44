#include "net/kex-identity.h"

#include "net/kex-net-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <gnutls/crypto.h>
#include <gnutls/x509.h>

/* Only the fingerprint is ever checked. RFC 5280 reads this date as "never expires". */
#define END_OF_YEAR_9999 ((time_t) MIN (G_GINT64_CONSTANT (253402300799), G_MAXLONG))

#define ONLY_TLS_1_3 "NORMAL:-VERS-ALL:+VERS-TLS1.3" /* untranslated */

struct _KexIdentity
{
  GObject parent_instance;

  gnutls_certificate_credentials_t credentials;
  gnutls_priority_t priority;
  char *key;
};

G_DEFINE_FINAL_TYPE (KexIdentity, kex_identity, G_TYPE_OBJECT)

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (gnutls_x509_crt_t, gnutls_x509_crt_deinit, NULL)
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (gnutls_x509_privkey_t, gnutls_x509_privkey_deinit, NULL)

static void
kex_identity_finalize (GObject *object)
{
  KexIdentity *self = KEX_IDENTITY (object);

  g_clear_pointer (&self->credentials, gnutls_certificate_free_credentials);
  g_clear_pointer (&self->priority, gnutls_priority_deinit);
  g_free (self->key);

  G_OBJECT_CLASS (kex_identity_parent_class)->finalize (object);
}

static void
kex_identity_class_init (KexIdentityClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_identity_finalize;
}

static void
kex_identity_init (KexIdentity *self)
{
}

static gboolean
succeeds (int status, GError **error)
{
  if (status < 0)
    g_set_error_literal (error, KEX_NET_ERROR, KEX_NET_ERROR_BAD_IDENTITY,
                         gnutls_strerror (status));
  return status >= 0;
}

static gboolean
sign_own_certificate (gnutls_x509_crt_t certificate, gnutls_x509_privkey_t key, GError **error)
{
  guint8 serial[16] = { 1 };

  return succeeds (gnutls_rnd (GNUTLS_RND_NONCE, serial + 1, sizeof serial - 1), error)
         && succeeds (gnutls_x509_crt_set_version (certificate, 3), error)
         && succeeds (gnutls_x509_crt_set_serial (certificate, serial, sizeof serial), error)
         && succeeds (gnutls_x509_crt_set_dn (certificate, "CN=Kex", NULL), error)
         && succeeds (gnutls_x509_crt_set_activation_time (certificate, 0), error)
         && succeeds (gnutls_x509_crt_set_expiration_time (certificate, END_OF_YEAR_9999), error)
         && succeeds (gnutls_x509_crt_set_key (certificate, key), error)
         && succeeds (gnutls_x509_crt_sign2 (certificate, certificate, key, GNUTLS_DIG_SHA256, 0),
                      error);
}

static char *
generate_pem (GError **error)
{
  const guint bits = GNUTLS_CURVE_TO_BITS (GNUTLS_ECC_CURVE_SECP256R1);
  g_auto (gnutls_x509_privkey_t) key = NULL;
  g_auto (gnutls_x509_crt_t) certificate = NULL;
  char certificate_pem[2048];
  char key_pem[2048];
  gsize certificate_size = sizeof certificate_pem;
  gsize key_size = sizeof key_pem;

  if (succeeds (gnutls_x509_privkey_init (&key), error)
      && succeeds (gnutls_x509_privkey_generate (key, GNUTLS_PK_ECDSA, bits, 0), error)
      && succeeds (gnutls_x509_crt_init (&certificate), error)
      && sign_own_certificate (certificate, key, error)
      && succeeds (gnutls_x509_crt_export (certificate, GNUTLS_X509_FMT_PEM, certificate_pem,
                                           &certificate_size),
                   error)
      && succeeds (gnutls_x509_privkey_export_pkcs8 (key, GNUTLS_X509_FMT_PEM, NULL,
                                                     GNUTLS_PKCS_PLAIN, key_pem, &key_size),
                   error))
    return g_strconcat (certificate_pem, key_pem, NULL);
  return NULL;
}

static KexIdentity *
new_from_pem (const char *pem, GError **error)
{
  g_autoptr (KexIdentity) self = g_object_new (KEX_TYPE_IDENTITY, NULL);
  const gnutls_datum_t text = { (guint8 *) pem, (guint) strlen (pem) };
  gnutls_datum_t der;

  if (!succeeds (gnutls_priority_init (&self->priority, ONLY_TLS_1_3, NULL), error)
      || !succeeds (gnutls_certificate_allocate_credentials (&self->credentials), error)
      || !succeeds (gnutls_certificate_set_x509_key_mem (self->credentials, &text, &text,
                                                         GNUTLS_X509_FMT_PEM),
                    error)
      || !succeeds (gnutls_certificate_get_crt_raw (self->credentials, 0, 0, &der), error))
    return NULL;

  self->key = kex_key_from_certificate (&der);
  return g_steal_pointer (&self);
}

KexIdentity *
kex_identity_new (GError **error)
{
  g_autofree char *pem = generate_pem (error);

  return pem != NULL ? new_from_pem (pem, error) : NULL;
}

static char *
create_file (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *pem = generate_pem (error);

  if (pem == NULL)
    return NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    {
      const int cause = errno;

      g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (cause),
                           g_strerror (cause));
      return NULL;
    }
  if (!g_file_set_contents_full (
          path, pem, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error))
    return NULL;
  return g_steal_pointer (&pem);
}

KexIdentity *
kex_identity_load (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *pem = NULL;
  g_autofree char *shown_path = NULL;
  KexIdentity *self;

  g_return_val_if_fail (path != NULL, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    g_file_get_contents (path, &pem, NULL, &cause);
  else
    pem = create_file (path, &cause);

  self = pem != NULL ? new_from_pem (pem, &cause) : NULL;
  if (self != NULL)
    return self;

  g_assert (cause != NULL);
  shown_path = g_filename_display_name (path);
  g_set_error (error, KEX_NET_ERROR, KEX_NET_ERROR_BAD_IDENTITY,
               /* Translators: a file's path, then the reason */
               _ ("Could not use the key file “%s”: %s"), shown_path, cause->message);
  return NULL;
}

const char *
kex_identity_get_key (KexIdentity *self)
{
  g_return_val_if_fail (KEX_IS_IDENTITY (self), NULL);

  return self->key;
}

gboolean
kex_identity_apply (KexIdentity *self, gnutls_session_t session)
{
  g_return_val_if_fail (KEX_IS_IDENTITY (self), FALSE);

  return gnutls_priority_set (session, self->priority) >= 0
         && gnutls_credentials_set (session, GNUTLS_CRD_CERTIFICATE, self->credentials) >= 0;
}

char *
kex_key_from_certificate (const gnutls_datum_t *der)
{
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, der->data, der->size);
}

gboolean
kex_key_is_valid (const char *key)
{
  return key != NULL && strspn (key, "0123456789abcdef") == KEX_KEY_LENGTH
         && key[KEX_KEY_LENGTH] == '\0';
}
