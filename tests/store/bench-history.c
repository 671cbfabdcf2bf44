/* Times a history of 10,000 matches, with and without its index, and the journal. */

#include "fixtures.h"
#include "library/kex-autosave.h"
#include "store/kex-journal.h"
#include "support/wait.h"

#include <time.h>

#define MATCHES 10000
#define ADDED 50
#define TABLES 100
#define ROUNDS 200

static double
get_ms (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
write_history (void)
{
  for (guint i = 0; i < MATCHES; i++)
    {
      g_autoptr (KexRecord) record = random_record (i % 4 == 0 ? "laser" : "kex", NULL, 0, i);
      g_autofree char *name = g_strdup_printf ("history/%u.kex", i);
      g_autofree char *text = kex_record_dup_text (record);

      set_contents (test_folder (), name, text);
    }
}

static double
time_listing (const char *label)
{
  g_autoptr (KexLibrary) library = kex_library_new (test_folder ());
  const double start = get_ms (CLOCK_PROCESS_CPUTIME_ID);
  const double main_start = get_ms (CLOCK_THREAD_CPUTIME_ID);
  GListModel *history = kex_library_get_history (library);
  double total;

  while (!kex_library_get_history_loaded (library))
    g_main_context_iteration (NULL, TRUE);
  total = get_ms (CLOCK_PROCESS_CPUTIME_ID) - start;
  g_print ("%s: %.0f ms of CPU, %.1f ms of it on the main thread\n", label, total,
           get_ms (CLOCK_THREAD_CPUTIME_ID) - main_start);
  g_assert_cmpuint (g_list_model_get_n_items (history), ==, MATCHES);
  kex_library_flush (library);
  run_pending ();
  return total;
}

static void
time_adding (void)
{
  g_autoptr (KexLibrary) library = kex_library_new (test_folder ());
  g_autoptr (KexAutosave) autosave = kex_autosave_new (library, "party");
  g_autoptr (KexRecord) record = random_record ("kex", NULL, 0, 1);
  GListModel *history = kex_library_get_history (library);
  double start;

  wait_until (kex_library_get_history_loaded (library));
  start = get_ms (CLOCK_THREAD_CPUTIME_ID);
  for (guint i = 1; i <= ADDED; i++)
    {
      g_autofree char *id = g_strdup_printf ("%u", i);

      kex_autosave_save_match (autosave, id, record);
      wait_until (g_list_model_get_n_items (history) == MATCHES + i);
    }
  g_print ("Adding a match: %.1f ms on the main thread\n",
           (get_ms (CLOCK_THREAD_CPUTIME_ID) - start) / ADDED);
  g_clear_object (&autosave);
  kex_library_flush (library);
}

static void
bench_history (void)
{
  double cold, warm;

  write_history ();
  cold = time_listing ("Listing without the index");
  warm = time_listing ("Listing with the index");
  g_print ("The index makes it %.0f times as quick\n", cold / warm);
  time_adding ();
}

static void
count_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_assert_true (kex_journal_write_finish (KEX_JOURNAL (source), result, NULL));
  ++*(guint *) user_data;
}

static void
bench_journal (void)
{
  g_autoptr (KexJournal) journal = kex_journal_new (test_folder ());
  g_autofree char *log = g_strnfill (1000, 'a');
  const double start = get_ms (CLOCK_PROCESS_CPUTIME_ID);
  guint written = 0;

  for (guint round = 1; round <= ROUNDS; round++)
    {
      for (guint table = 0; table < TABLES; table++)
        {
          g_autoptr (JsonObject) batch = json_object_new ();
          g_autofree char *name = g_strdup_printf ("table-%u", table);
          JsonObject *document = json_object_new ();

          json_object_set_int_member (document, "revision", round);
          json_object_set_string_member (document, "log", log);
          json_object_set_object_member (batch, name, document);
          kex_journal_write_async (journal, batch, count_written, &written);
        }
      wait_until (written == round * TABLES);
    }
  g_print ("A batch of 1 kB, with %d tables busy: %.0f microseconds of CPU\n", TABLES,
           (get_ms (CLOCK_PROCESS_CPUTIME_ID) - start) * 1e3 / written);
  kex_journal_close (journal);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/bench/history", bench_history);
  g_test_add_func ("/bench/journal", bench_journal);
  return g_test_run ();
}
