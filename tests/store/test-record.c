#include "core/record/kex-record-date.h"
#include "fixtures.h"
#include "games/kex-games.h"
#include "store/kex-record-file.h"

#include <unistd.h>

#define TAGS "[Format \"1\"]\n[Game \"kex\"]\n[Size \"8x8\"]\n[Seats \"3\"]\n"
#define NAME "[Player1 \"Zoë O'Neil \\\"Max\\\"\"]\n"
#define ACTIONS "\na1 h8 a8 a1 resign:3 h8\n"
#define CLEAN TAGS NAME ACTIONS

static void
assert_reads_as (const char *data, gsize length, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KexRecord) record = kex_record_parse (data, length, kex_games_find, &error);
  g_autofree char *text = NULL;

  g_assert_no_error (error);
  text = kex_record_dup_text (record);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_forms (void)
{
  static const char *const forms[] = {
    CLEAN,
    "\xEF\xBB\xBF" CLEAN,
    TAGS "[Player1 \"Zo\xEB O'Neil \\\"Max\\\"\"]" ACTIONS,
    "[Size \"8×8\"]\n[Seats \"3\"]\n[Player1 \"Zo\xEB O'Neil \\\"Max\\\"\"]" ACTIONS,
    "[Size \x93"
    "8\xD7"
    "8\x94]\n[Seats \"3\"]\n" NAME ACTIONS,
    "[FORMAT \"1\"]\n[game \"KEX\"]\n[SIZE \"8X8\"]\n[seats \"3\"]\n" NAME
    "A1 H8 A8 A1 RESIGN:3 H8",
    "\n\n [ Game\u00A0\" kex \" ] \n\n\t[Seats\"3\u00A0\"]\n" NAME
    "a1\u00A0h8  a8\u202Fa1 resign : 3 h8 ",
    "Friday’s final\n==============\n\n" CLEAN,
    "[Final] Ada against Grace\n" CLEAN,
    "[«Finale»] Ada contre Grace\n" CLEAN,
    "[Seats “3”]\n[Size „8 x 8“]\n[Player1 “Zoë O’Neil \\“Max\\””]" ACTIONS,
    TAGS NAME "1. a1 h8 a8\n2.a1 resign:3 2... h8",
    TAGS NAME "a1,h8, a8;a1 ; resign:3,h8,",
    "{a [Game \"laser\"]}" TAGS "{b}" NAME "a1{c}h8 {two\nlines, 1. b2} a8 a1 resign:3 h8 {}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_reads_as (forms[i], strlen (forms[i]), CLEAN);
}

static void
test_pasted_forms (void)
{
  static const char *const forms[] = {
    "Look!\n\nZoë wrote:\n>> [Seats \"3\"]\n> > " NAME ">\n> a1 h8 a8\na1 resign:3\n> h8\n\nAt 8?",
    TAGS "[Player1\n\"Zoë O'Neil \\\"Max\\\"\"]" ACTIONS,
    "> [Seats \"3\"]\n> [Player1 \"Zoë \n> O'Neil \\\"Max\\\"\"]" ACTIONS "-- \nZoë, room B12\n",
    "[20:15] Zoë: " CLEAN,
    "[1/3/25, 8:15 PM] Zoë:\n" CLEAN "\nSent from my phone",
    "01/03/2025, 20:15 - Zoë: " CLEAN,
    "<zoe> [Seats \"3\"]\n<zoe> " NAME "<zoe> a1 h8 a8 a1 resign:3 h8",
    "Our game: " CLEAN,
    "b2\n```pgn\n" CLEAN "```\nWhy not b2?",
    "See ```" CLEAN "```",
    "~~~\n" CLEAN "~~~\n",
    "\\[Seats \"3\"\\]\n" NAME "- `a1 h8`\n- a8 **a1**\n* resign:3 h8",
    "[Seats «\u00A03\u00A0»]\n" NAME "1. a1 1… h8 1) a8 2. … a1 resign:3 h8.",
    ("%5BSeats%20%223%22%5D%0D%0A%5BPlayer1%20%22Zo%C3%AB%20O'Neil%20%5C%22Max%5C%22%22%5D%0A"
     "a1%20h8%20a8%20a1%20resign%3A3%20h8"),
    TAGS NAME "1. a1! h8?! $6 a8$1 (1... b2 {:)} (c3) d4) ; not b2\n% mine\n2. a1 resign:3 h8 *",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_test_message ("case %" G_GSIZE_FORMAT, i);
      assert_reads_as (forms[i], strlen (forms[i]), CLEAN);
    }
}

static void
test_endings (void)
{
  static const char *const cases[][2] = {
    { WON_MATCH "# 1-0", "a1 b1 a1" },
    { WON_MATCH " 1 – 0 Well played!", "a1 b1 a1" },
    { WON_MATCH "\nThat b1 was bad", "a1 b1 a1" },
    { "a1 resign:1 0:1", "a1 resign:1" },
    { "[Game \"laser\"] c1+\n\n> draw", "c1+ draw" },
    { "[Game \"laser\"] c1− c7b7 c1 — draw 1/2-1/2", "c1- c7b7 c1- draw" },
    { "[Game \"laser\"] c1+\n\ndraw ½–½", "c1+ draw" },
    { "A1 is the best start\n[Seats \"2\"] b2", "b2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KexRecord) record = record_from (cases[i][0]);
      g_autofree char *log = kex_match_dup_log (kex_record_get_match (record));

      g_assert_cmpstr (log, ==, cases[i][1]);
    }
}

static void
test_warnings (void)
{
  static const char *const cases[][2] = {
    { "[Result \"1-0\"] [Date \"????.??.??\"]" WON_MATCH, NULL },
    { "[Result \"*\"] [Date \"2025.03.01\"]" OPEN_MATCH, NULL },
    { "[Result \"Grace sulked\"]" WON_MATCH, NULL },
    { "[Result \"0-1\"]" WON_MATCH, "seat 1 wins" },
    { "[Result \"1/2-1/2\"]" OPEN_MATCH, "do not end the match" },
    { "[Date \"01/03/2025\"]" WON_MATCH, "“01/03/2025” could be either" },
    { "[Result \"0-1\"] [Date \"Friday\"]" WON_MATCH, "wins. The date “Friday” cannot be read" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KexRecord) record = record_from (cases[i][0]);
      g_autofree char *warning = kex_record_dup_warning (record);

      if (cases[i][1] != NULL)
        assert_contains (warning, cases[i][1]);
      else
        g_assert_cmpstr (warning, ==, NULL);
    }
}

static void
test_dates (void)
{
  static const char *const cases[][2] = {
    { "2025-03-01t20:15:30+01:00", "2025-03-01 20:15:30" },
    { "2025-03-01 20:15", "2025-03-01 20:15:00" },
    { " 2025/3/1, 12:05 a.m. ", "2025-03-01 00:05:00" },
    { "Sat, 1 Mar 2025 20:15:30 +0100", "2025-03-01 20:15:30" },
    { "March 1st, 2025 at 8:15\u202FPM", "2025-03-01 20:15:00" },
    { "2025.03.01", "2025-03-01" },
    { "2025–03–01", "2025-03-01" },
    { "20250301", "2025-03-01" },
    { "1. 3. 2025", "2025-03-01" },
    { "13/03/2025", "2025-03-13" },
    { "03/13/2025", "2025-03-13" },
    { "3/3/2025", "2025-03-03" },
    { "03-01-2025" },
    { "01.03.25" },
    { "2025-02-30" },
    { "2025.??.??" },
    { "1 Smarch 2025" },
    { "2025-03-01 25:00" },
    { "2025-03-01 20:15 +99" },
    { "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gboolean has_time;
      g_autoptr (GDateTime) date = kex_record_date_parse (cases[i][0], &has_time, NULL);
      g_autofree char *text =
          date != NULL ? g_date_time_format (date, has_time ? "%F %T" : "%F") : NULL;

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_line_endings (void)
{
  static const char *const endings[] = { "\r\n", "\r", "\xC2\x85", "\u2028" };
  g_auto (GStrv) lines = g_strsplit (CLEAN, "\n", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *text = g_strjoinv (endings[i], lines);
      g_autofree char *wrong = g_strconcat (text, "z9", NULL);
      g_autoptr (GError) error = NULL;

      assert_reads_as (text, strlen (text), CLEAN);
      g_assert_null (kex_record_parse (wrong, strlen (wrong), kex_games_find, &error));
      assert_contains (error->message, "Line 8: ");
    }
}

static void
test_utf16 (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *data =
          g_convert ("\uFEFF" CLEAN, -1, encodings[i], "UTF-8", NULL, &length, NULL);

      assert_reads_as (data, length, CLEAN);
      g_assert_null (kex_record_parse (data + 2, length - 2, kex_games_find, NULL));
      g_assert_null (kex_record_parse (data, length - 1, kex_games_find, NULL));
    }
}

static void
test_defaults_and_unknown_tags (void)
{
  static const char laser[] = "[Game \"laser\"] [Weather \"rain\"] c1 +";

  assert_reads_as ("a1", 2,
                   "[Format \"1\"]\n[Game \"kex\"]\n[Size \"8x8\"]\n[Seats \"2\"]\n\na1\n");
  assert_reads_as (
      laser, strlen (laser),
      "[Format \"1\"]\n[Game \"laser\"]\n[Layout \"classic\"]\n[Weather \"rain\"]\n\nc1+\n");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    KexRecordError code;
    const char *message;
  } cases[] = {
    { " \n", KEX_RECORD_ERROR_SYNTAX, "Line 1: There are no tags" },
    { "\n[Format \"2\"]\n<new>", KEX_RECORD_ERROR_NEWER_FORMAT, "Line 2: The record has format 2" },
    { "[Format \"one\"]", KEX_RECORD_ERROR_SETUP, "Line 1: The tag Format must be a whole number" },
    { "\n[Game \"chess\"]", KEX_RECORD_ERROR_SETUP, "Line 2: There is no game called “chess”" },
    { "[Seats \"2\"]\n[Size \"17x8\"]", KEX_RECORD_ERROR_SETUP, "Line 2: “17x8”" },
    { "[Size \"2x2\"]\n[Seats \"5\"]", KEX_RECORD_ERROR_SETUP, "Line 2: " },
    { "[Seats \"0\"]", KEX_RECORD_ERROR_SETUP, "Line 1: The tag Seats" },
    { "[Seats \"2\"]\n[seats \"3\"]", KEX_RECORD_ERROR_SYNTAX, "another value on line 1" },
    { "[Size 5x5]\n[Seats \"3\"]\na1", KEX_RECORD_ERROR_SYNTAX, "Line 1: A tag must have" },
    { "Size \"5x5\"]\n[Seats \"3\"]\na1", KEX_RECORD_ERROR_SYNTAX, "Line 1: A tag must have" },
    { "[Size \"5x5\"\n[Seats \"3\"]", KEX_RECORD_ERROR_SYNTAX, "Line 1: A tag must end" },
    { "[Player1 \"A \"B\"\"]", KEX_RECORD_ERROR_SYNTAX, "Line 1: A tag must end" },
    { "a1 h8\n[Seats \"3\"]", KEX_RECORD_ERROR_SYNTAX, "Line 1: Tags must stand above" },
    { CLEAN CLEAN, KEX_RECORD_ERROR_SYNTAX, "Line 8: Tags must stand above" },
    { "a1\n{never\nclosed", KEX_RECORD_ERROR_SYNTAX, "Line 2: A comment begins" },
    { "a1\n\x81", KEX_RECORD_ERROR_SYNTAX, "Line 2: This is not text" },
    { "a1 {\n}\na1", KEX_RECORD_ERROR_ACTION, "(action 2, “a1”)" },
    { "a1\nb\x01"
      "2",
      KEX_RECORD_ERROR_ACTION, "Line 2: " },
    { "a1 h8 1-0", KEX_RECORD_ERROR_RESULT, "1-0, but the moves do not end the match" },
    { WON_MATCH "\n0-1", KEX_RECORD_ERROR_RESULT, "Line 2: The result is given as 0-1" },
    { "a1 * h8", KEX_RECORD_ERROR_SYNTAX, "The result must come last" },
    { WON_MATCH " 1-0\n\n" OPEN_MATCH, KEX_RECORD_ERROR_SYNTAX, "one match" },
    { WON_MATCH "\n\nRematch\n" OPEN_MATCH, KEX_RECORD_ERROR_ACTION, "Line 3: " },
    { "a1 (b2 h8", KEX_RECORD_ERROR_SYNTAX, "A variation begins" },
    { "[Seats \"2\"] (a1 h8)", KEX_RECORD_ERROR_ACTION, "“(a1”" },
    { "a1 h8\nbb", KEX_RECORD_ERROR_ACTION, "“bb”" },
    { "a1; hh; b2", KEX_RECORD_ERROR_ACTION, "“hh”" },
    { "a1 h8\n\nand then b2", KEX_RECORD_ERROR_ACTION, "Line 3: " },
    { "Hi\n```\n> [Player1\n> \"Ada\"]\n> a1 z9\n```", KEX_RECORD_ERROR_ACTION, "Line 5: " },
    { WON_MATCH "\nb2", KEX_RECORD_ERROR_ACTION, "Line 2: The match is already over" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("case %" G_GSIZE_FORMAT, i);
      g_assert_null (
          kex_record_parse (cases[i].text, strlen (cases[i].text), kex_games_find, &error));
      g_assert_error (error, KEX_RECORD_ERROR, (int) cases[i].code);
      assert_contains (error->message, cases[i].message);
    }
}

static void
test_limits (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");
  g_autoptr (GError) error = NULL;
  g_autoptr (KexRecord) record = NULL;

  /* Many tags on one line: a reader that looked back or ahead for each would never finish. */
  for (guint i = 0; text->len < KEX_MAX_RECORD_BYTES - 16; i++)
    g_string_append_printf (text, "[T%u \"\"]", i);
  while (text->len < KEX_MAX_RECORD_BYTES)
    g_string_append_c (text, ' ');
  record = record_from (text->str);
  g_assert_cmpstr (kex_record_get_tag (record, "t70000"), ==, "");

  g_assert_null (kex_record_parse (text->str, text->len + 1, kex_games_find, &error));
  g_assert_error (error, KEX_RECORD_ERROR, KEX_RECORD_ERROR_TOO_LARGE);
  g_clear_error (&error);

  memset (text->str, '`', text->len);
  g_assert_null (kex_record_parse (text->str, text->len, kex_games_find, NULL));

  g_assert_null (kex_record_file_load (endless, NULL, &error));
  g_assert_error (error, KEX_RECORD_ERROR, KEX_RECORD_ERROR_TOO_LARGE);
  assert_contains (error->message, "/dev/zero");
}

static void
test_typed_name_is_kept (void)
{
  g_autoptr (KexRecord) record = record_from ("[Player1 \" C:\\new “x”] {y}, 8×8\u00A0’ \"]");

  g_assert_cmpstr (kex_record_get_tag (record, "Player1"), ==, " C:\\new “x”] {y}, 8×8\u00A0’ ");
}

static void
test_names_of_pgn (void)
{
  g_autoptr (KexRecord) record = record_from ("[White \"A\"] [Player1 \"Ada\"] [Black \"Grace\"]");
  g_autofree char *first = kex_record_dup_player_name (record, 1);
  g_autofree char *second = kex_record_dup_player_name (record, 2);

  g_assert_cmpstr (first, ==, "Ada");
  g_assert_cmpstr (second, ==, "Grace");
}

static void
test_any_name_survives (void)
{
  static const char *const pieces[] = { "\"", "\\", "]",       "[",      "{",      "}",
                                        "\n", "\r", "\t",      " ",      "“",      "”",
                                        "’",  "ë",  "\u00A0",  "\u2028", "\u202E", "\uFEFF",
                                        "😀",  "a",  "\\x{0a}", "\x7F",   ";" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (KexRecord) record = record_from (OPEN_MATCH);

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (GString) name = g_string_new (NULL);
      g_autoptr (KexRecord) read = NULL;
      g_autofree char *text = NULL;

      for (int n = g_rand_int_range (rand, 0, 7); n > 0; n--)
        g_string_append (name, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
      kex_record_set_player (record, 1, name->str, NULL);
      text = kex_record_dup_text (record);
      read = record_from (text);
      g_assert_cmpstr (kex_record_get_tag (read, "Player1"), ==, name->str);
      g_assert_cmpuint (kex_match_get_length (kex_record_get_match (read)), ==, 2);
    }
}

static void
test_every_game_round_trips (void)
{
  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    for (guint32 seed = 0; seed < 10; seed++)
      {
        g_autoptr (KexRecord) record = random_record ((*game)->id, NULL, 0, seed);
        g_autofree char *text = kex_record_dup_text (record);
        g_autoptr (KexRecord) read = record_from (text);
        const KexMatch *match = kex_record_get_match (record);

        g_assert_cmpuint (kex_match_count_shared (match, kex_record_get_match (read)), ==,
                          kex_match_get_length (match));
      }
}

static void
test_format_1 (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "store", "records", "format-1.kex", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (KexRecord) record = kex_record_file_load (file, NULL, NULL);
  const KexMatch *match = kex_record_get_match (record);
  g_autofree char *board =
      kex_match_get_game (match)->dup_board_text (kex_match_get_position (match));
  g_autofree char *shown = kex_record_dup_player_name (record, 2);
  g_autoptr (GDateTime) date = kex_record_dup_date (record);
  KexLevel level;

  g_assert_cmpstr (board, ==, "1:3,1:2,./1:1,.,1:2/.,1:1,.");
  g_assert_cmpstr (kex_record_get_tag (record, "Player1"), ==, "O'Neil \"Max\"");
  g_assert_cmpstr (kex_record_get_tag (record, "Player2"), ==, "Zoë \\ two\nlines");
  g_assert_cmpstr (shown, ==, "Zoë \\ two lines");
  g_assert_cmpstr (kex_record_get_player_id (record, 1), ==, "5f2c/0");
  g_assert_false (kex_record_get_bot (record, 2, &level));
  g_assert_true (kex_record_get_bot (record, 3, &level));
  g_assert_cmpint (level, ==, KEX_LEVEL_9);
  g_assert_cmpint (g_date_time_to_unix (date), ==, 1740856500);
}

static void
test_save_keeps_link (void)
{
  g_autofree char *path = g_build_filename (test_folder (), "link.kex", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (KexRecord) record = record_from (CLEAN);
  g_autofree char *text = NULL;

  set_contents (test_folder (), "real.kex", "old");
  g_assert_cmpint (symlink ("real.kex", path), ==, 0);
  g_assert_true (kex_record_file_save (file, record, NULL));
  text = dup_contents (test_folder (), "real.kex");
  g_assert_cmpstr (text, ==, CLEAN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/record/forms", test_forms);
  g_test_add_func ("/record/pasted-forms", test_pasted_forms);
  g_test_add_func ("/record/endings", test_endings);
  g_test_add_func ("/record/warnings", test_warnings);
  g_test_add_func ("/record/dates", test_dates);
  g_test_add_func ("/record/line-endings", test_line_endings);
  g_test_add_func ("/record/utf-16", test_utf16);
  g_test_add_func ("/record/defaults-and-unknown-tags", test_defaults_and_unknown_tags);
  g_test_add_func ("/record/refusals", test_refusals);
  g_test_add_func ("/record/limits", test_limits);
  g_test_add_func ("/record/typed-name-is-kept", test_typed_name_is_kept);
  g_test_add_func ("/record/names-of-pgn", test_names_of_pgn);
  g_test_add_func ("/record/any-name-survives", test_any_name_survives);
  g_test_add_func ("/record/every-game-round-trips", test_every_game_round_trips);
  g_test_add_func ("/record/format-1", test_format_1);
  g_test_add_func ("/record/save-keeps-link", test_save_keeps_link);
  return g_test_run ();
}
