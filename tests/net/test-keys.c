#include "core/kex-limits.h"
#include "net/kex-identity.h"
#include "net/kex-password.h"
#include "support/wait.h"

#include <glib/gstdio.h>

typedef struct
{
  char *proof;
  char *signature;
  GError *error;
} Answer;

static void
answer_clear (Answer *answer)
{
  g_free (answer->proof);
  g_free (answer->signature);
  g_clear_error (&answer->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Answer, answer_clear)

static void
keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static Answer
prove (const char *password, JsonObject *challenge, KexChannel *channel)
{
  g_autoptr (GAsyncResult) result = NULL;
  Answer answer = { NULL };

  kex_password_prove_async (password, challenge, channel, NULL, keep_result, &result);
  wait_until (result != NULL);
  answer.proof = kex_password_prove_finish (result, &answer.signature, &answer.error);
  return answer;
}

static KexChannel *
new_channel (void)
{
  g_autoptr (KexChannel) other = NULL;
  KexChannel *channel;

  kex_channel_new_pair ("a", "b", &channel, &other);
  return channel;
}

/* Made off the main thread, and then handed on as to a successor. */
static KexVerifier *
new_stored_verifier (const char *password)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (KexVerifier) verifier = NULL;
  g_autoptr (JsonObject) json = NULL;

  kex_verifier_new_async (password, NULL, keep_result, &result);
  wait_until (result != NULL);
  verifier = kex_verifier_new_finish (result, NULL);
  json = kex_verifier_to_json (verifier);
  return kex_verifier_from_json (json);
}

static void
test_proof (void)
{
  g_autoptr (KexVerifier) verifier = new_stored_verifier ("caf\u00E9");
  g_autoptr (JsonObject) challenge = kex_verifier_new_challenge (verifier);
  g_autoptr (JsonObject) later = kex_verifier_new_challenge (verifier);
  g_autoptr (KexChannel) channel = new_channel ();
  g_autoptr (KexChannel) relayed = new_channel ();
  g_auto (Answer) right = prove ("cafe\u0301", challenge, channel);
  g_auto (Answer) wrong = prove ("cafe", challenge, channel);
  g_autofree char *signature = kex_verifier_check (verifier, challenge, channel, right.proof);

  g_assert_nonnull (signature);
  g_assert_cmpstr (signature, ==, right.signature);
  g_assert_cmpstr (signature, !=, wrong.signature);
  g_assert_null (kex_verifier_check (verifier, challenge, channel, wrong.proof));
  g_assert_null (kex_verifier_check (verifier, challenge, relayed, right.proof));
  g_assert_null (kex_verifier_check (verifier, later, channel, right.proof));
  g_assert_null (kex_verifier_check (verifier, challenge, channel, ""));
  g_assert_null (kex_verifier_check (verifier, challenge, channel, NULL));
}

static void
test_false_challenge (void)
{
  static const gint64 iterations[] = { -1, KEX_MIN_PASSWORD_ITERATIONS - 1,
                                       KEX_MAX_PASSWORD_ITERATIONS + 1, G_MAXINT64 };
  g_autoptr (KexVerifier) verifier = kex_verifier_new ("secret");
  g_autoptr (JsonObject) challenge = kex_verifier_new_challenge (verifier);
  g_autoptr (KexChannel) channel = new_channel ();

  g_assert_null (kex_verifier_from_json (challenge));
  g_assert_null (kex_verifier_from_json (NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (iterations); i++)
    {
      g_auto (Answer) answer = { NULL };

      json_object_set_int_member (challenge, "iterations", iterations[i]);
      answer = prove ("secret", challenge, channel);
      g_assert_error (answer.error, KEX_NET_ERROR, KEX_NET_ERROR_MALFORMED);
    }
}

static void
test_identity_is_kept (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "new", "key.pem", NULL);
  g_autoptr (KexIdentity) made = kex_identity_load (path, NULL);
  g_autoptr (KexIdentity) loaded = kex_identity_load (path, NULL);
  g_autoptr (KexIdentity) other = kex_identity_new (NULL);
  GStatBuf status;

  g_assert_true (kex_key_is_valid (kex_identity_get_key (made)));
  g_assert_cmpstr (kex_identity_get_key (made), ==, kex_identity_get_key (loaded));
  g_assert_cmpstr (kex_identity_get_key (made), !=, kex_identity_get_key (other));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
}

static void
test_damaged_identity (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "key.pem", NULL);
  g_autoptr (KexIdentity) made = kex_identity_load (path, NULL);
  g_autofree char *pem = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &pem, &length, NULL));
  for (gsize kept = 0; kept < length - 100; kept += 100)
    {
      g_autoptr (GError) error = NULL;
      GStatBuf status;

      g_assert_true (g_file_set_contents (path, pem, (gssize) kept, NULL));
      g_assert_null (kex_identity_load (path, &error));
      g_assert_nonnull (strstr (error->message, path));
      g_assert_no_errno (g_stat (path, &status));
      g_assert_cmpint (status.st_size, ==, kept);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/password/proof", test_proof);
  g_test_add_func ("/password/false-challenge", test_false_challenge);
  g_test_add_func ("/identity/kept", test_identity_is_kept);
  g_test_add_func ("/identity/damaged", test_damaged_identity);
  return g_test_run ();
}
