/* Times the rules against the plain reference on the same random matches. */

#include "playouts.h"
#include "positions.h"
#include "reference.h"

#include <time.h>

#define ROUNDS 9
/* The fast rules play on for so many times as long, on matches that they have not seen: a branch
 * predictor would learn a short run by heart. */
#define FAST_MATCHES_FACTOR 20

static double
read_cpu_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + ((double) now.tv_nsec / 1e9);
}

static void
run_reference (guint side, guint seats, guint n_matches, Tally *tally)
{
  for (guint i = 0; i < n_matches; i++)
    {
      Reference reference;
      int mover = KEX_NO_SEAT;

      reference_start (&reference, (int) side, (int) side, (int) seats);
      while (reference.turn != KEX_NO_SEAT)
        {
          KexMove moves[KEX_MAX_MOVES];

          mover = reference.turn;
          reference_play (&reference,
                          moves[tally_draw (tally, reference_list_moves (&reference, moves))]);
        }
      tally_finish (tally, (guint) mover);
    }
}

static void
compare (guint side, guint seats, guint n_matches)
{
  static const Playouts *const builds[] = { KEX_CHAIN_LIST_BUILDS (playouts) };
  g_autoptr (KexMatch) match = start_match (side, side, seats);
  const KexPosition *start = kex_match_get_position (match);
  const Playouts *fast = builds[kex_chain_choose_build (kex_chain_get_head (start))];
  double plain_moves = 0, plain_seconds = 0, fast_moves = 0, fast_seconds = 0;

  for (guint round = 0; round < ROUNDS; round++)
    {
      Tally expected = { .random = round }, tally = expected;

      plain_seconds -= read_cpu_seconds ();
      run_reference (side, seats, n_matches, &expected);
      plain_seconds += read_cpu_seconds ();
      plain_moves += (double) expected.moves;

      fast_seconds -= read_cpu_seconds ();
      fast->run (start, n_matches, &tally);
      if (tally.checksum != expected.checksum)
        g_error ("The rules and the reference played different matches");
      fast->run (start, n_matches * FAST_MATCHES_FACTOR, &tally);
      fast_seconds += read_cpu_seconds ();
      fast_moves += (double) tally.moves;
    }

  g_print ("%2ux%-2u %u seats: %6.1f million moves/s, reference %5.2f: %5.1fx\n", side, side, seats,
           fast_moves / fast_seconds / 1e6, plain_moves / plain_seconds / 1e6,
           fast_moves / fast_seconds / (plain_moves / plain_seconds));
}

int
main (void)
{
  compare (8, 2, 500);
  compare (8, 8, 500);
  compare (16, 2, 40);
  compare (16, 8, 40);
  return EXIT_SUCCESS;
}
