#include "fixtures.h"
#include "store/kex-journal.h"
#include "support/wait.h"

static void
write_batch (KexJournal *journal, const char *text)
{
  g_autoptr (JsonObject) batch = object_from (text);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  kex_journal_write_async (journal, batch, keep_result, &result);
  wait_until (result != NULL);
  kex_journal_write_finish (journal, result, &error);
  g_assert_no_error (error);
}

static JsonObject *
load (char **damage)
{
  g_autoptr (KexJournal) journal = kex_journal_new (test_folder ());
  g_autoptr (GError) error = NULL;
  JsonObject *state = kex_journal_load (journal, damage, &error);

  g_assert_no_error (error);
  return state;
}

static void
assert_holds (const char *expected, gboolean damaged)
{
  g_autofree char *damage = NULL;
  g_autoptr (JsonObject) state = load (&damage);

  assert_object (state, expected);
  g_assert_cmpint (damage != NULL, ==, damaged);
}

/* Gives the file's text. */
static char *
write_three_batches (void)
{
  g_autoptr (KexJournal) journal = kex_journal_new (test_folder ());

  write_batch (journal, "{'a': 1, 'b': {'text': 'line\\nbreak é'}, 'c': [1]}");
  write_batch (journal, "{'a': 2, 'd': 'middle'}");
  write_batch (journal, "{'a': 3, 'c': null}");
  kex_journal_close (journal);
  return dup_contents (test_folder (), "journal");
}

#define B "'b': {'text': 'line\\nbreak é'}"

static void
test_merges (void)
{
  g_autoptr (KexJournal) journal = kex_journal_new (test_folder ());
  g_autoptr (JsonObject) state = object_from ("{'a': 9, 'e': 5}");
  g_autoptr (JsonObject) batch = object_from ("{'f': 6}");

  assert_holds ("{}", FALSE);
  g_free (write_three_batches ());
  assert_holds ("{'a': 3, " B ", 'd': 'middle'}", FALSE);

  kex_journal_write_async (journal, batch, NULL, NULL);
  kex_journal_replace_async (journal, state, NULL, NULL);
  write_batch (journal, "{'g': 7}");
  kex_journal_close (journal);
  assert_holds ("{'a': 9, 'e': 5, 'g': 7}", FALSE);
}

static void
test_format_1 (void)
{
  g_autofree char *text = dup_contents (g_test_get_dir (G_TEST_DIST), "store/records/journal-1");

  set_contents (test_folder (), "journal", text);
  assert_holds ("{'party': {'name': 'Friday'}, 'table-2': {'log': 'a1'}}", FALSE);
}

#define MOVE(from, text)                                                                           \
  "{'table-2': [{'raise': 'r', 'from': " #from "}, {'append': 'log', 'text': '" text "'}]}"

static void
test_patches (void)
{
  g_autofree char *old = dup_contents (g_test_get_dir (G_TEST_DIST), "store/records/journal-1");
  g_autoptr (KexJournal) journal = kex_journal_new (test_folder ());
  g_autoptr (JsonObject) second = object_from (MOVE (2, " c3"));
  g_autofree char *text = NULL;

  set_contents (test_folder (), "journal", old);
  write_batch (journal, "{'party': null, 'table-2': {'r': 1, 'log': 'a1'}}");
  write_batch (journal, MOVE (1, " b2"));
  kex_journal_write_async (journal, second, NULL, NULL);
  write_batch (journal, MOVE (3, " d4"));
  write_batch (journal, "{'absent': [{'raise': 'r', 'from': 1}]}");
  kex_journal_close (journal);
  assert_holds ("{'table-2': {'r': 4, 'log': 'a1 b2 c3 d4'}}", FALSE);

  /* The release would take a patch for a document, so it must refuse the file. */
  text = dup_contents (test_folder (), "journal");
  g_assert_true (g_str_has_prefix (text, "kex-journal 2 "));
  g_assert_null (strstr (text, "a1 b2"));

  /* A lost move leaves no hole in the log. */
  *strstr (text, " b2") = '_';
  set_contents (test_folder (), "journal", text);
  assert_holds ("{'table-2': {'r': 1, 'log': 'a1'}}", TRUE);
}

static void
test_last_batch_cut_anywhere (void)
{
  g_autofree char *text = write_three_batches ();
  const gsize length = strlen (text);

  for (gsize cut = length - 1; text[cut - 1] != '\n'; cut--)
    {
      g_autofree char *start = g_strndup (text, cut);
      g_autoptr (KexJournal) journal = kex_journal_new (test_folder ());

      set_contents (test_folder (), "journal", start);
      write_batch (journal, "{'e':5}");
      kex_journal_close (journal);
      assert_holds ("{'a': 2, " B ", 'c': [1], 'd': 'middle', 'e': 5}", FALSE);
    }
}

static void
test_damage_costs_one_line (void)
{
  g_autofree char *text = write_three_batches ();

  *strstr (text, "middle") = 'f';
  set_contents (test_folder (), "journal", text);
  assert_holds ("{'a': 3, " B "}", TRUE);
  assert_holds ("{'a': 3, " B "}", FALSE);
  g_assert_cmpuint (count_files (test_folder (), "", "journal.damaged-"), ==, 1);

  set_contents (test_folder (), "journal", "kex-journal 1 3\n");
  assert_holds ("{}", TRUE);
  set_contents (test_folder (), "journal", "");
  assert_holds ("{}", TRUE);
}

static void
test_newer_is_left_alone (void)
{
  g_autoptr (KexJournal) journal = kex_journal_new (test_folder ());
  g_autoptr (JsonObject) batch = object_from ("{'a': 1}");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  set_contents (test_folder (), "journal", "kex-journal 3\nnew\n");
  g_assert_null (kex_journal_load (journal, NULL, &error));
  assert_contains (error->message, "newer Kex");

  kex_journal_write_async (journal, batch, NULL, NULL);
  kex_journal_discard (journal);
  kex_journal_flush_all ();
  run_pending ();
  text = dup_contents (test_folder (), "journal");
  g_assert_cmpstr (text, ==, "kex-journal 3\nnew\n");
}

static void
test_one_user_at_a_time (void)
{
  g_autoptr (KexJournal) first = kex_journal_new (test_folder ());
  g_autoptr (KexJournal) second = kex_journal_new (test_folder ());
  g_autoptr (GError) error = NULL;

  write_batch (first, "{'a': 1}");
  g_assert_null (kex_journal_load (second, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);

  kex_journal_release (first);
  write_batch (second, "{'b': 2}");
  kex_journal_close (second);
  assert_holds ("{'a': 1, 'b': 2}", FALSE);
}

/* Large enough that the file is rewritten every few dozen batches. */
static void
write_numbered_batch (KexJournal *journal, gint64 number)
{
  g_autofree char *padding = g_strnfill (60000, (char) ('a' + number % 26));
  g_autofree char *text = g_strdup_printf ("{'first': %" G_GINT64_FORMAT
                                           ", 'padding': '%s', 'last': %" G_GINT64_FORMAT "}",
                                           number, padding, number);

  write_batch (journal, text);
}

static void
test_stays_small (void)
{
  g_autoptr (KexJournal) journal = kex_journal_new (test_folder ());
  g_autofree char *text = NULL;

  for (gint64 number = 0; number < 120; number++)
    write_numbered_batch (journal, number);
  kex_journal_close (journal);
  text = dup_contents (test_folder (), "journal");
  g_assert_cmpuint (strlen (text), <, 3000000);
}

/* The child of test_kill(): prints each number once it is reported written. */
static int
write_until_killed (const char *folder)
{
  g_autoptr (KexJournal) journal = kex_journal_new (folder);
  g_autoptr (JsonObject) state = kex_journal_load (journal, NULL, NULL);

  for (gint64 number = json_object_get_int_member_with_default (state, "last", 0) + 1;
       number < 100000; number++)
    {
      write_numbered_batch (journal, number);
      g_print ("%" G_GINT64_FORMAT "\n", number);
    }
  return 1;
}

static gint64
kill_writer_after (guint batches, gulong microseconds)
{
  g_autoptr (GSubprocess) child = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", "write", test_folder (), NULL);
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));
  gint64 confirmed = 0;

  for (guint seen = 1;; seen++)
    {
      g_autofree char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);

      if (line == NULL)
        break;
      confirmed = g_ascii_strtoll (line, NULL, 10);
      if (seen == batches)
        {
          g_usleep (microseconds); /* moves the kill about within a write */
          g_subprocess_force_exit (child);
        }
    }
  g_assert_true (g_subprocess_wait (child, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);
  return confirmed;
}

static void
test_kill (void)
{
  for (guint round = 0; round < 12; round++)
    {
      const gint64 confirmed = kill_writer_after (1 + round % 4 * 3, round * 170UL);
      g_autofree char *damage = NULL;
      g_autoptr (JsonObject) state = load (&damage);
      const gint64 last = json_object_get_int_member (state, "last");

      g_assert_null (damage);
      g_assert_cmpint (last, >=, confirmed);
      g_assert_cmpint (json_object_get_int_member (state, "first"), ==, last);
      g_assert_cmpint ((guchar) *json_object_get_string_member (state, "padding"), ==,
                       'a' + last % 26);
      g_assert_cmpuint (count_files (test_folder (), "", ""), ==, 1);
    }
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "write"))
    return write_until_killed (argv[2]);

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/journal/merges", test_merges);
  g_test_add_func ("/journal/format-1", test_format_1);
  g_test_add_func ("/journal/patches", test_patches);
  g_test_add_func ("/journal/last-batch-cut-anywhere", test_last_batch_cut_anywhere);
  g_test_add_func ("/journal/damage-costs-one-line", test_damage_costs_one_line);
  g_test_add_func ("/journal/newer-is-left-alone", test_newer_is_left_alone);
  g_test_add_func ("/journal/one-user-at-a-time", test_one_user_at_a_time);
  g_test_add_func ("/journal/stays-small", test_stays_small);
  g_test_add_func ("/journal/kill", test_kill);
  return g_test_run ();
}
