/* Whether a server that is left running stays the same size: bench-visitors KEX_SERVER [VISITORS]
 */

#include "load.h"

#include <stdlib.h>

#define VISITORS 10000
#define SAMPLES 10
#define ABANDONED_ONE_IN 4

/* Two strangers, with keys never seen before. */
static void
visit (Crowd *crowd, gboolean finishes)
{
  Table table;

  crowd_grow (crowd, 2);
  table = open_table (crowd, 0, 2, "3x3");
  do
    play (&table);
  while (finishes && !kex_match_is_over (table.match));
  kex_match_free (table.match);
  crowd_dismiss (crowd);
}

int
main (int argc, char **argv)
{
  const guint pairs = (argc > 2 ? (guint) g_ascii_strtoull (argv[2], NULL, 10) : VISITORS) / 2;
  Crowd *crowd;
  guint64 largest = 0;

  if (argc < 2 || pairs < SAMPLES)
    {
      g_printerr ("Usage: bench-visitors KEX_SERVER [VISITORS]\n");
      return EXIT_FAILURE;
    }

  load_begin (argv[1]);
  crowd = start_server ("visitors", 0);
  g_print ("Visitors  Memory KB  State folder KB, at most (target: both flat)\n");
  for (guint i = 1; i <= pairs; i++)
    {
      visit (crowd, i % ABANDONED_ONE_IN != 0);
      largest = MAX (largest, measure_state ("visitors"));
      if (i % (pairs / SAMPLES) != 0)
        continue;
      g_print ("%8u  %9.0f  %15" G_GUINT64_FORMAT "\n", 2 * i, crowd_get_host_kb (crowd),
               largest / 1024);
      largest = 0;
    }
  crowd_free (crowd);
  load_end ();
  return EXIT_SUCCESS;
}
