#include "core/kex-pairing.h"
#include "core/kex-places.h"
#include "games/kex-games.h"

/* A tournament of random matches, with the standings kept apart from the host's code. */
typedef struct
{
  KexTournamentPlan plan;
  guint n;
  GRand *rand;
  guint points[KEX_MAX_ENTRANTS];
  KexPairingEntrant history[KEX_MAX_ENTRANTS];
  guint meetings, repeats;
} Evening;

static int
compare_points (gconstpointer a, gconstpointer b, gpointer points)
{
  return (int) ((guint *) points)[*(const guint *) b]
         - (int) ((guint *) points)[*(const guint *) a];
}

/* Random moves for a while, then random resignations. */
static KexPlaces
play_at_random (Evening *evening, guint seats)
{
  const KexGame *game = evening->plan.setup.game;
  g_autoptr (KexMatch) match = NULL;
  KexSetup setup;

  g_assert_true (kex_setup_init (&setup, game, game->max_side > 0 ? "3x3" : NULL, seats, NULL));
  match = kex_match_new (&setup);
  for (guint ply = 0; !kex_match_is_over (match); ply++)
    {
      KexMove moves[KEX_MAX_MOVES];
      const guint n = ply < 12 ? game->list_moves (kex_match_get_position (match), moves) : 0;
      g_autofree char *resign =
          g_strdup_printf ("resign:%d", g_rand_int_range (evening->rand, 1, (int) seats + 1));

      if (n > 0)
        kex_match_append_move (match, moves[g_rand_int_range (evening->rand, 0, (int) n)], NULL);
      else
        kex_match_play (match, resign, NULL, NULL);
    }
  return kex_match_find_places (match);
}

static void
play_table (Evening *evening, const KexPairingTable *table, const guint *order)
{
  const KexPlaces places = play_at_random (evening, table->n_seats);
  guint total = 0;

  for (guint s = 0; s < table->n_seats; s++)
    {
      const guint who = order[table->entrants[s]];

      total += kex_places_count_points (&places, s + 1);
      evening->points[who] += kex_places_count_points (&places, s + 1);
      evening->history[who].firsts += s == 0;
      evening->history[who].lead += kex_pairing_measure_lead (s + 1, table->n_seats);
      for (guint o = 0; o < table->n_seats; o++)
        if (o != s)
          {
            evening->meetings++;
            evening->repeats += evening->history[who].met[order[table->entrants[o]]]++ > 0;
          }
    }
  g_assert_cmpuint (total, ==, table->n_seats * (table->n_seats - 1));
}

static void
check_seating (const KexPairing *pairing, const KexPairingEntrant *entrants, guint n, guint size)
{
  guint seen[KEX_MAX_ENTRANTS] = { 0 }, smallest = size, largest = 0;

  g_assert_cmpint (pairing->bye >= 0, ==, size == 2 && n % 2 == 1);
  if (pairing->bye >= 0)
    seen[pairing->bye]++;
  for (guint t = 0; t < pairing->n_tables; t++)
    {
      smallest = MIN (smallest, pairing->tables[t].n_seats);
      largest = MAX (largest, pairing->tables[t].n_seats);
      for (guint s = 0; s < pairing->tables[t].n_seats; s++)
        {
          seen[pairing->tables[t].entrants[s]]++;
          g_assert_cmpuint (entrants[pairing->tables[t].entrants[0]].firsts, <=,
                            entrants[pairing->tables[t].entrants[s]].firsts);
        }
    }
  g_assert_true (smallest >= 2 && largest <= size && largest - smallest <= 1);
  g_assert_cmpuint ((pairing->n_tables - 1) * size, <, n);
  for (guint i = 0; i < n; i++)
    {
      g_assert_cmpuint (seen[i], ==, 1);
      if (pairing->bye >= 0)
        g_assert_cmpuint (entrants[pairing->bye].byes + ((int) i > pairing->bye), <=,
                          entrants[i].byes);
    }
}

static void
play_round (Evening *evening)
{
  KexPairingEntrant entrants[KEX_MAX_ENTRANTS];
  const guint n = evening->n, size = evening->plan.setup.seats;
  guint order[KEX_MAX_ENTRANTS];
  KexPairing pairing, again;

  for (guint i = 0; i < n; i++)
    order[i] = i;
  g_qsort_with_data (order, (int) n, sizeof *order, compare_points, evening->points);
  for (guint i = 0; i < n; i++)
    {
      entrants[i] = evening->history[order[i]];
      for (guint j = 0; j < n; j++)
        entrants[i].met[j] = evening->history[order[i]].met[order[j]];
    }

  pairing = kex_pair_round (entrants, n, size);
  again = kex_pair_round (entrants, n, size);
  g_assert_cmpmem (&pairing, sizeof pairing, &again, sizeof again);
  check_seating (&pairing, entrants, n, size);
  for (guint t = 0; t < pairing.n_tables; t++)
    play_table (evening, &pairing.tables[t], order);
  if (pairing.bye >= 0)
    {
      evening->history[order[pairing.bye]].byes++;
      evening->points[order[pairing.bye]] += 2;
    }
}

static void
check_evening (const KexGame *game, guint n, guint size)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (100 * n + size);
  Evening evening = { .plan = kex_tournament_plan_suggest (game, n, size), .n = n, .rand = rand };
  const guint rounds = evening.plan.rounds;
  KexSetup setup;

  size = evening.plan.setup.seats;
  g_assert_true (kex_tournament_plan_check (&evening.plan, NULL));
  g_assert_true (kex_setup_init (&setup, game, evening.plan.setup.variant, size, NULL));
  for (guint round = 0; round < rounds; round++)
    play_round (&evening);

  /* Nobody meets twice once there is plenty of choice, and few do before. */
  if (n > 2 * rounds * (size - 1) && n >= size * (size + 1))
    g_assert_cmpuint (evening.repeats, ==, 0);
  if (n > 2 * size && rounds <= 3)
    g_assert_cmpuint (evening.repeats, <=, evening.meetings / 2);
  for (guint i = 0; i < n; i++)
    {
      g_assert_cmpuint (evening.history[i].firsts, <=, rounds / 2 + 1);
      g_assert_cmpint (ABS (evening.history[i].lead), <=, 2 * kex_pairing_measure_lead (1, 2));
    }
}

static void
test_every_number (gconstpointer id)
{
  const KexGame *game = kex_games_find (id);

  for (guint n = KEX_MIN_ENTRANTS; n <= KEX_MAX_ENTRANTS; n++)
    {
      check_evening (game, n, 0);
      for (guint size = 2; size <= MIN (game->max_seats, KEX_MAX_TOURNAMENT_TABLE); size++)
        check_evening (game, n, size);
    }
}

static void
test_strangers_sit_by_standing (void)
{
  static const KexPairingEntrant strangers[KEX_MAX_ENTRANTS];

  for (guint n = KEX_MIN_ENTRANTS; n <= KEX_MAX_ENTRANTS; n++)
    for (guint size = 2; size <= KEX_MAX_TOURNAMENT_TABLE; size++)
      {
        const KexPairing pairing = kex_pair_round (strangers, n, size);
        guint before = 0;

        for (guint t = 0; t < pairing.n_tables; before += pairing.tables[t++].n_seats)
          for (guint s = 0; s < pairing.tables[t].n_seats; s++)
            g_assert_cmpuint (pairing.tables[t].entrants[s] - before, <, pairing.tables[t].n_seats);
      }
}

static void
test_places (void)
{
  static const struct
  {
    const char *game, *variant, *log, *places, *points;
  } cases[] = {
    { "kex", "8x8", "a1 h8 resign:2", "0400", NULL },
    { "kex", "8x8", "resign:3 resign:1 resign:4", "3142", "2604" },
    { "kex", "2x2", "a1 a2 b1 a1", "122", "411" },
    { "kex", "3x3", "a1 a2 c3 a1", "030", NULL },
    { "laser", "classic", "resign:1", "21", "02" },
    { "laser", "classic", "draw", "11", "11" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KexMatch) match = NULL;
      KexPlaces places;
      KexSetup setup;

      kex_setup_init (&setup, kex_games_find (cases[i].game), cases[i].variant,
                      (guint) strlen (cases[i].places), NULL);
      match = kex_match_new_from_log (&setup, cases[i].log, NULL);
      places = kex_match_find_places (match);
      for (guint seat = 1; seat <= setup.seats; seat++)
        {
          g_assert_cmpint (places.of_seat[seat], ==, cases[i].places[seat - 1] - '0');
          if (cases[i].points != NULL)
            g_assert_cmpint (kex_places_count_points (&places, seat), ==,
                             cases[i].points[seat - 1] - '0');
        }
      g_assert_cmpuint (kex_match_find_biggest_move (match).seat, ==, i == 2 || i == 3 ? 1 : 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/places/order", test_places);
  g_test_add_func ("/pairing/by-standing", test_strangers_sit_by_standing);
  g_test_add_data_func ("/pairing/kex", "kex", test_every_number);
  g_test_add_data_func ("/pairing/laser", "laser", test_every_number);
  return g_test_run ();
}
