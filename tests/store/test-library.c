#include "library-fixtures.h"
#include "library/kex-record-io.h"
#include "support/wait.h"

#include <signal.h>

#define assert_text(call, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *text_ = (call);                                                               \
    g_assert_cmpstr (text_, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

static void
test_continue_and_finish (void)
{
  g_autoptr (KexLibrary) library = open_library (test_folder ());
  g_autoptr (KexAutosave) autosave = kex_autosave_new (library, "../party");
  g_autoptr (JsonObject) state = NULL;
  KexSavedMatch *match;

  save_state (autosave, "{'party': 1}");
  save (autosave, "1", "[Party \"Friday\"]" OPEN_MATCH);
  g_assert_cmpuint (count_unfinished (library), ==, 0);
  g_clear_object (&autosave);
  g_assert_cmpuint (count_unfinished (library), ==, 1);

  match = get_match (kex_library_get_unfinished (library), 0);
  assert_text (kex_saved_match_dup_title (match), "KEX, 2 × 2");
  assert_text (kex_saved_match_dup_players (match), "Ada, Grace");
  assert_text (kex_saved_match_dup_result (match), "2 moves played");
  g_assert_cmpstr (kex_saved_match_get_party_name (match), ==, "Friday");
  state = load_state (library, match, NULL);
  assert_object (state, "{'party': 1}");

  autosave = kex_autosave_new (library, "../party");
  g_assert_cmpuint (count_unfinished (library), ==, 0);
  save (autosave, "1", "[Members1 \"Kim, Lee\"]" WON_MATCH);
  g_clear_object (&autosave);
  g_assert_cmpuint (count_unfinished (library), ==, 0);
  g_assert_cmpuint (count_history (library), ==, 1);
  match = get_match (kex_library_get_history (library), 0);
  assert_text (kex_saved_match_dup_result (match), "Ada won");
  assert_text (kex_saved_match_dup_players (match), "Ada (Kim, Lee), Grace");
  g_assert_cmpuint (count_files (test_folder (), "parties", ""), ==, 0);
}

static void
test_undo_leaves_history (void)
{
  g_autoptr (KexLibrary) library = open_library (test_folder ());
  g_autoptr (KexAutosave) autosave = kex_autosave_new (library, "party");

  save (autosave, "1", WON_MATCH);
  save (autosave, "2", WON_MATCH);
  g_assert_cmpuint (count_history (library), ==, 2);
  save (autosave, "2", WON_MATCH);
  g_assert_cmpuint (count_history (library), ==, 2);
  save (autosave, "2", OPEN_MATCH);
  g_assert_cmpuint (count_history (library), ==, 1);

  kex_autosave_drop_match (autosave, "1");
  kex_autosave_drop_match (autosave, "2");
  g_clear_object (&autosave);
  g_assert_cmpuint (count_unfinished (library), ==, 0);
  g_assert_cmpuint (count_files (test_folder (), "history", ".kex"), ==, 1);
}

static void
test_delete_unfinished (void)
{
  g_autoptr (KexLibrary) library = open_library (test_folder ());
  g_autoptr (JsonObject) state = NULL;

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (KexAutosave) autosave = kex_autosave_new (library, i == 0 ? "one" : "two");

      save_state (autosave, "{'party': 1}");
      save (autosave, "1", OPEN_MATCH);
      save (autosave, "2", OPEN_MATCH);
    }
  g_assert_cmpuint (count_unfinished (library), ==, 2);

  kex_library_delete (library, get_match (kex_library_get_unfinished (library), 0));
  g_assert_cmpuint (count_unfinished (library), ==, 1);
  g_assert_cmpuint (count_files (test_folder (), "parties", ""), ==, 1);
  state = load_state (library, get_match (kex_library_get_unfinished (library), 0), NULL);
  assert_object (state, "{'party': 1}");
  settle (library);
}

static void
assert_dates (const char *expected)
{
  g_autoptr (KexLibrary) library = open_library (test_folder ());
  g_autoptr (GString) dates = g_string_new (NULL);

  for (guint i = 0; i < count_history (library); i++)
    {
      g_autofree char *date =
          kex_saved_match_dup_date (get_match (kex_library_get_history (library), i));

      g_string_append_printf (dates, "%s;", date);
    }
  g_assert_cmpstr (dates->str, ==, expected);
}

static void
test_history_follows_its_files (void)
{
  g_autoptr (KexLibrary) library = NULL;

  set_contents (test_folder (), "history/a.kex", "[Date \"2001.02.03\"]" WON_MATCH);
  set_contents (test_folder (), "history/b.kex", "[Date \"2003-04-05\"]" WON_MATCH);
  set_contents (test_folder (), "history/b.kex.AB12CD", "left by a kill");
  assert_dates ("5 Apr 2003;3 Feb 2001;");
  assert_dates ("5 Apr 2003;3 Feb 2001;");
  g_assert_cmpuint (count_files (test_folder (), "history", "b.kex"), ==, 1);

  set_contents (test_folder (), "history/a.kex", "[Date \"2004.02.03\"] " WON_MATCH);
  assert_dates ("3 Feb 2004;5 Apr 2003;");
  set_contents (test_folder (), "history/index", "damaged");
  assert_dates ("3 Feb 2004;5 Apr 2003;");

  library = open_library (test_folder ());
  kex_library_delete (library, get_match (kex_library_get_history (library), 0));
  g_assert_cmpuint (count_history (library), ==, 1);
  assert_dates ("5 Apr 2003;");
  kex_library_clear_history (library);
  g_assert_cmpuint (count_history (library), ==, 0);
  g_assert_cmpuint (count_files (test_folder (), "history", ""), ==, 0);
}

static void
test_dates_hold_in_every_time_zone (void)
{
  static const char *const zones[] = { "-08", "+14", "-12", "UTC" };

  set_contents (test_folder (), "history/a.kex", "[Date \"2001.02.03\"]" WON_MATCH);
  set_contents (test_folder (), "history/b.kex", "[Date \"2002-03-04 23:30\"]" WON_MATCH);
  set_contents (test_folder (), "history/c.kex", "[Date \"03/04/2005\"]" WON_MATCH);
  for (gsize i = 0; i < G_N_ELEMENTS (zones); i++)
    {
      g_setenv ("TZ", zones[i], TRUE);
      assert_dates ("Unknown date;4 Mar 2002;3 Feb 2001;");
    }
}

static void
test_damaged_record_is_told_once (void)
{
  set_contents (test_folder (), "history/good.kex", WON_MATCH);
  set_contents (test_folder (), "history/bad.kex", "a1 a1");
  for (guint visit = 0; visit < 2; visit++)
    {
      g_autoptr (KexLibrary) library = kex_library_new (test_folder ());
      const GPtrArray *failures = watch_failures (library);

      kex_library_get_history (library);
      g_assert_cmpuint (count_history (library), ==, 1);
      g_assert_cmpuint (failures->len, ==, visit == 0);
      if (visit == 0)
        assert_contains (failures->pdata[0], "bad.kex”. Line 1: ");
    }
  g_assert_cmpuint (count_files (test_folder (), "history", ".kex"), ==, 2);
}

static void
test_lost_state_leaves_the_moves (void)
{
  g_autoptr (KexLibrary) library = open_library (test_folder ());
  g_autoptr (KexAutosave) autosave = kex_autosave_new (library, "party");
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (KexRecord) record = NULL;
  g_autoptr (GError) error = NULL;
  KexSavedMatch *match;

  save (autosave, "1", OPEN_MATCH);
  g_clear_object (&autosave);
  g_assert_cmpuint (count_unfinished (library), ==, 1);
  match = get_match (kex_library_get_unfinished (library), 0);
  g_assert_null (load_state (library, match, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  kex_library_load_record_async (library, match, NULL, keep_result, &result);
  wait_until (result != NULL);
  record = kex_library_load_record_finish (library, result, NULL);
  g_assert_cmpuint (kex_match_get_length (kex_record_get_match (record)), ==, 2);
  settle (library);
}

static void
on_best_score (KexLibrary *library, guint score, guint *told)
{
  *told = score;
}

static void
test_best_score (void)
{
  g_autoptr (KexLibrary) library = open_library (test_folder ());
  g_autoptr (KexAutosave) autosave = kex_autosave_new (library, "party");
  g_autoptr (KexRecord) record = random_record ("kex", "3x3", 1, 1);
  g_autoptr (KexRecord) by_bot = kex_record_copy (record);
  const KexMatch *match = kex_record_get_match (record);
  guint told = 0;

  g_signal_connect (library, "best-score", G_CALLBACK (on_best_score), &told);
  kex_record_set_bot (by_bot, 1, KEX_LEVEL_9);
  kex_autosave_save_match (autosave, "1", by_bot);
  g_assert_cmpuint (told, ==, 0);

  kex_autosave_save_match (autosave, "2", record);
  g_assert_cmpuint (told, ==, kex_match_get_length (match));
  g_assert_cmpuint (kex_library_get_best_score (library, kex_match_get_setup (match)), ==, told);
  g_clear_object (&autosave);
  settle (library);
}

/* The child of test_kill(). */
static int
play_and_die (const char *folder)
{
  g_autoptr (KexLibrary) library = open_library (folder);
  g_autoptr (KexAutosave) autosave = kex_autosave_new (library, "party");

  save_state (autosave, "{'party': 1}");
  save (autosave, "1", OPEN_MATCH);
  settle (library);
  save (autosave, "1", "[Size \"2x2\"] a1 b1 a2");
  return raise (SIGKILL);
}

static void
test_kill (void)
{
  g_autoptr (GSubprocess) child = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "/proc/self/exe",
                                                    "die", test_folder (), NULL);
  g_autoptr (KexLibrary) library = NULL;
  g_autoptr (JsonObject) state = NULL;

  g_assert_true (g_subprocess_wait (child, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);

  library = open_library (test_folder ());
  g_assert_cmpuint (count_unfinished (library), ==, 1);
  state = load_state (library, get_match (kex_library_get_unfinished (library), 0), NULL);
  assert_object (state, "{'party': 1}");
  settle (library);
}

static void
test_import_and_export (void)
{
  g_autoptr (KexRecord) record = record_from ("[Player1 \"../A\"] [Date \"2025.03.01\"] a1 b2");
  g_autofree char *name = kex_record_io_dup_file_name (record);
  g_autoptr (GFile) file = g_file_new_build_filename (test_folder (), name, NULL);
  g_autoptr (GInputStream) pasted = g_memory_input_stream_new_from_data ("a1\na1", -1, NULL);
  g_autoptr (GAsyncResult) saved = NULL;
  g_autoptr (GAsyncResult) opened = NULL;
  g_autoptr (GAsyncResult) read = NULL;
  g_autoptr (KexRecord) copy = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (name, ==, "___A - Player 2 2025-03-01.kex");
  kex_record_io_save_async (file, record, keep_result, &saved);
  wait_until (saved != NULL);
  g_assert_true (kex_record_io_save_finish (saved, NULL));

  kex_record_io_open_async (file, NULL, keep_result, &opened);
  kex_record_io_read_async (pasted, NULL, keep_result, &read);
  wait_until (opened != NULL && read != NULL);
  copy = kex_record_io_open_finish (opened, NULL);
  g_assert_cmpstr (kex_record_get_tag (copy, "Player1"), ==, "../A");
  g_assert_null (kex_record_io_open_finish (read, &error));
  assert_contains (error->message, "Line 2: ");
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "die"))
    return play_and_die (argv[2]);

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/library/continue-and-finish", test_continue_and_finish);
  g_test_add_func ("/library/undo-leaves-history", test_undo_leaves_history);
  g_test_add_func ("/library/delete-unfinished", test_delete_unfinished);
  g_test_add_func ("/library/history-follows-its-files", test_history_follows_its_files);
  g_test_add_func ("/library/damaged-record-is-told-once", test_damaged_record_is_told_once);
  g_test_add_func ("/library/lost-state-leaves-the-moves", test_lost_state_leaves_the_moves);
  g_test_add_func ("/library/best-score", test_best_score);
  g_test_add_func ("/library/kill", test_kill);
  g_test_add_func ("/library/import-and-export", test_import_and_export);
  g_test_add_func ("/library/dates-hold-in-every-time-zone", test_dates_hold_in_every_time_zone);
  return g_test_run ();
}
