#include "net/kex-identity.h"

#include "net/kex-net-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <gnutls/crypto.h>
#include <gnutls/x509.h>

/* Only the fingerprint is ever checked. RFC 5280 reads this date as "never expires". */
#define END_OF_YEAR_9999 ((time_t) MIN (G_GINT64_CONSTANT (253402300799), G_MAXLONG))

struct _KexIdentity
{
  GObject parent_instance;

  GTlsCertificate *certificate;
  char *key;
};

G_DEFINE_FINAL_TYPE (KexIdentity, kex_identity, G_TYPE_OBJECT)

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (gnutls_x509_crt_t, gnutls_x509_crt_deinit, NULL)
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (gnutls_x509_privkey_t, gnutls_x509_privkey_deinit, NULL)

static void
kex_identity_finalize (GObject *object)
{
  KexIdentity *self = KEX_IDENTITY (object);

  g_object_unref (self->certificate);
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
    g_set_error (error, KEX_NET_ERROR, KEX_NET_ERROR_BAD_IDENTITY,
                 _ ("Could not make a key for this computer: %s"), gnutls_strerror (status));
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
  GTlsCertificate *certificate = g_tls_certificate_new_from_pem (pem, -1, error);
  g_autoptr (GByteArray) private_key = NULL;
  KexIdentity *self;

  if (certificate == NULL)
    return NULL;

  self = g_object_new (KEX_TYPE_IDENTITY, NULL);
  self->certificate = certificate;
  self->key = kex_key_from_certificate (certificate);

  g_object_get (certificate, "private-key", &private_key, NULL);
  if (private_key == NULL)
    {
      g_set_error_literal (error, KEX_NET_ERROR, KEX_NET_ERROR_BAD_IDENTITY,
                           _ ("It holds no private key."));
      g_clear_object (&self);
    }
  return self;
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

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    g_file_get_contents (path, &pem, NULL, &cause);
  else
    pem = create_file (path, &cause);

  self = pem != NULL ? new_from_pem (pem, &cause) : NULL;
  if (self != NULL)
    return self;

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

GTlsCertificate *
kex_identity_get_certificate (KexIdentity *self)
{
  g_return_val_if_fail (KEX_IS_IDENTITY (self), NULL);

  return self->certificate;
}

char *
kex_key_from_certificate (GTlsCertificate *certificate)
{
  g_autoptr (GByteArray) der = NULL;

  g_object_get (certificate, "certificate", &der, NULL);
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, der->data, der->len);
}

gboolean
kex_key_is_valid (const char *key)
{
  return key != NULL && strspn (key, "0123456789abcdef") == KEX_KEY_LENGTH
         && key[KEX_KEY_LENGTH] == '\0';
}
