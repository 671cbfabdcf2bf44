#include "net/kex-identity.h"
#include "net/kex-party-code.h"

#define SECRET "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"

static void
test_new (void)
{
  g_autoptr (GHashTable) codes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < 20; i++)
    {
      char *code = kex_party_code_new ();
      g_autofree char *shown = kex_party_code_format (code);

      g_assert_true (kex_party_code_is_valid (code));
      g_assert_null (strpbrk (code, "01BGILOQSZ"));
      g_assert_true (kex_party_code_matches (code, shown));
      g_assert_true (g_hash_table_add (codes, code));
    }
}

static void
test_typed (void)
{
  static const char *const right[] = {
    "K25W68HA",  "k25w68ha",  " k25w 68ha\n",   "K25W-68HA",        "K25W–68HA.",
    "#K25W68HA", "kzsw gbha", "K25W\u00a068HA", "Ｋ２５Ｗ６８ＨＡ",
  };
  static const char *const wrong[] = {
    NULL, "", "K25W68H", "K25W68HAA", "K25W68HC", "K25W68HÄ", "K25W68HA\xff", "K25W68HAO",
  };

  for (guint i = 0; i < G_N_ELEMENTS (right); i++)
    g_assert_true (kex_party_code_matches ("K25W68HA", right[i]));
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (kex_party_code_matches ("K25W68HA", wrong[i]));
  g_assert_false (kex_party_code_matches (NULL, "K25W68HA"));
  g_assert_false (kex_party_code_matches ("", ""));
}

static void
test_format (void)
{
  g_autofree char *shown = kex_party_code_format ("K25W68HA");
  g_autofree char *link = kex_party_code_format_link ("K25W68HA", "fd00::1", 18585);

  g_assert_cmpstr (shown, ==, "K25W 68HA");
  g_assert_cmpstr (link, ==, "http://[fd00::1]:18585/#K25W68HA");
}

/* Saved parties know their browsers by this key, so it must never change. */
static void
test_browser_key (void)
{
  g_autofree char *capitals = g_ascii_strup (SECRET, -1);
  g_autofree char *key = kex_key_from_browser_secret (SECRET);
  g_autofree char *same = kex_key_from_browser_secret (capitals);

  g_assert_true (kex_key_is_valid (key));
  g_assert_cmpstr (key, ==, "a58ecfa65a07414425269bac1bbed5df9c5dfff06cb4020e74114208bf3809bd");
  g_assert_cmpstr (key, ==, same);
  g_assert_null (kex_key_from_browser_secret (NULL));
  g_assert_null (kex_key_from_browser_secret (SECRET "0"));
  capitals[0] = 'g';
  g_assert_null (kex_key_from_browser_secret (capitals));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/party-code/new", test_new);
  g_test_add_func ("/party-code/typed", test_typed);
  g_test_add_func ("/party-code/format", test_format);
  g_test_add_func ("/party-code/browser-key", test_browser_key);
  return g_test_run ();
}
