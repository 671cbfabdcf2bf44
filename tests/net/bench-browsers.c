/* Compares browsers with Kex's own guests at the real kex-server: bench-browsers KEX_SERVER */

#include "load.h"

#include <stdlib.h>

#define PLAYERS 64
#define MOVES 3000

/* In both parties one guest stays in the lobby. The two tables take turns, so that they meet the
 * same load on the machine. */
static void
measure (void)
{
  g_autoptr (Crowd) natives = start_server ("natives", 1 + PLAYERS);
  g_autoptr (Crowd) browsers = start_server ("browsers", 1);
  const double kb_before = crowd_get_host_kb (browsers);
  gint64 native_times[MOVES], browser_times[MOVES];
  Table native_table, browser_table;
  double native_time, browser_time;

  crowd_add_browsers (browsers, PLAYERS);
  native_table = open_table (natives, 1, PLAYERS, "16x16");
  browser_table = open_table (browsers, 1, PLAYERS, "16x16");
  for (guint i = 0; i < MOVES; i++)
    {
      native_times[i] = play (&native_table);
      browser_times[i] = play (&browser_table);
    }

  native_time = find_median (native_times, MOVES);
  browser_time = find_median (browser_times, MOVES);
  g_print ("A move to %d browsers: %.0f us; to as many of Kex: %.0f us; ratio %.2f (target 2)\n",
           PLAYERS, browser_time, native_time, browser_time / native_time);
  g_print ("The host's memory for each browser: %.1f KB, their table included (target 100)\n",
           (crowd_get_host_kb (browsers) - kb_before) / PLAYERS);
  kex_match_free (native_table.match);
  kex_match_free (browser_table.match);
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      g_printerr ("Usage: bench-browsers KEX_SERVER\n");
      return EXIT_FAILURE;
    }
  load_begin (argv[1]);
  measure ();
  load_end ();
  return EXIT_SUCCESS;
}
