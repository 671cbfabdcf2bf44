#include "core/kex-match.h"
#include "core/kex-text.h"
#include "games/kex-games.h"

#define SCOTLAND "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"

static void
test_clean_text (void)
{
  static const char *const cases[][2] = {
    { "<b>A&B</b> O'Neil", "<b>A&B</b> O'Neil" },
    { "  two\r\n\tlines ", "two lines" },
    { "\x1b[31mred\x7f", "[31mred" },
    { "a\xe2\x80\xae"
      "b\xe2\x80\xac",
      "ab" },
    { "A\u200bd\u200da\u3164", "Ada" },
    { "one\u2028two", "one two" },
    { "👩\u200d🔬 می\u200cرود", "👩\u200d🔬 می\u200cرود" },
    { "e\u0301\u0301\u0301\u0301\u0301\u0301", "e\u0301\u0301\u0301\u0301" },
    { "Al" SCOTLAND, "Al" SCOTLAND },
    { "fourteen chars" SCOTLAND, "fourteen chars🏴" },
    { "A\U000E0067\U000E007F 🏴\U000E0067", "A 🏴" },
    { "bad\xff", "bad\ufffd" },
    { "ääääääääääääääääääääää", "ääääääääääääääääääää" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *clean = kex_text_dup_clean (cases[i][0], 20);

      g_assert_cmpstr (clean, ==, cases[i][1]);
    }
}

static void
test_cut_text (void)
{
  g_autofree char *cut = kex_text_dup_cut ("aä€", 5);
  g_autofree char *whole = kex_text_dup_cut ("aä€", 6);

  g_assert_cmpstr (cut, ==, "aä");
  g_assert_cmpstr (whole, ==, "aä€");
}

static void
test_setups (void)
{
  static const char *const bad_sizes[] = { "1x8", "8x17", "8", "8x", "x8", "8x8x8", "", "99999x2" };
  const KexGame *kex = kex_games_find ("KEX");
  KexSetup setup;

  g_assert_true (kex_setup_init (&setup, kex, " 6 × 09 ", 0, NULL));
  g_assert_cmpstr (setup.variant, ==, "6x9");
  g_assert_cmpuint (setup.seats, ==, 2);
  g_assert_true (kex_setup_init (&setup, kex_games_find ("laser"), "IMHOTEP", 0, NULL));
  g_assert_cmpstr (setup.variant, ==, "imhotep");

  for (gsize i = 0; i < G_N_ELEMENTS (bad_sizes); i++)
    g_assert_false (kex_setup_init (&setup, kex, bad_sizes[i], 2, NULL));
  g_assert_false (kex_setup_init (&setup, kex, "2x2", 5, NULL));
  g_assert_false (kex_setup_init (&setup, kex, "16x16", 65, NULL));
  g_assert_false (kex_setup_init (&setup, kex_games_find ("laser"), "8x8", 2, NULL));
}

static KexMatch *
new_match (const char *game, const char *variant, const char *log)
{
  KexSetup setup;

  g_assert_true (kex_setup_init (&setup, kex_games_find (game), variant, 2, NULL));
  return kex_match_new_from_log (&setup, log, NULL);
}

static void
test_log (void)
{
  g_autoptr (KexMatch) match = new_match ("kex", "3x2", "A1 c2 a1");
  g_autoptr (KexMatch) other = new_match ("kex", "3x2", "a1 c2 b1 resign:2");
  g_autofree char *digest =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, "1:1,.,1:2/.,1:1,. 2 mm", -1);
  g_autofree char *log = NULL;
  char hash[KEX_HASH_SIZE];

  g_assert_false (kex_match_play (match, "draw", NULL, NULL));
  g_assert_false (kex_match_play (match, "resign:3", NULL, NULL));
  kex_match_format_hash (match, hash);
  g_assert_cmpmem (hash, strlen (hash), digest, 16);
  log = kex_match_dup_log (match);
  g_assert_cmpstr (log, ==, "a1 c2 a1");
  g_assert_cmpuint (kex_match_count_shared (match, other), ==, 2);
  g_assert_cmpuint (kex_match_get_result (other).winner, ==, 1);
}

static void
test_undo_forgets_repetitions (void)
{
  g_autoptr (KexMatch) match = new_match ("laser", NULL, "e1e2 f8f7 e2e1 f7f8 e1e2 f8f7 e2e1 f7f8");

  g_assert_cmpint (kex_match_get_result (match).cause, ==, KEX_DRAW_REPETITION);
  kex_match_truncate (match, 3);
  g_assert_true (kex_match_play (match, "f7f8", NULL, NULL));
  g_assert_false (kex_match_is_over (match));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/clean", test_clean_text);
  g_test_add_func ("/text/cut", test_cut_text);
  g_test_add_func ("/setup/variants", test_setups);
  g_test_add_func ("/match/log", test_log);
  g_test_add_func ("/match/undo-forgets-repetitions", test_undo_forgets_repetitions);
  return g_test_run ();
}
