#include "core/kex-pairing.h"

#define FULL_LEAD 100

typedef struct
{
  const KexPairingEntrant *entrants;
  guint n_entrants;
  KexPairing pairing;
} Round;

int
kex_pairing_measure_lead (guint seat, guint n_seats)
{
  g_return_val_if_fail (n_seats >= 2 && seat >= 1 && seat <= n_seats, 0);

  return FULL_LEAD * ((int) (n_seats + 1) - (int) (2 * seat)) / (int) (n_seats - 1);
}

/* The lowest in the standings of those who have had the fewest. */
static int
choose_bye (const Round *round)
{
  guint chosen = 0;

  for (guint i = 1; i < round->n_entrants; i++)
    if (round->entrants[i].byes <= round->entrants[chosen].byes)
      chosen = i;
  return (int) chosen;
}

/* Down the standings, into tables whose sizes differ by one at most. */
static void
deal (Round *round, guint table_size)
{
  KexPairing *pairing = &round->pairing;
  const guint seated = round->n_entrants - (pairing->bye >= 0);
  guint8 next = 0;

  pairing->n_tables = (seated + table_size - 1) / table_size;
  for (guint t = 0; t < pairing->n_tables; t++)
    {
      KexPairingTable *table = &pairing->tables[t];

      table->n_seats = seated / pairing->n_tables + (t < seated % pairing->n_tables);
      for (guint s = 0; s < table->n_seats; s++)
        {
          next += next == pairing->bye;
          table->entrants[s] = next++;
        }
    }
}

/* How bad it is for two to share a table. Meeting again outweighs any distance in the standings,
 * and so does a duel of two who are both owed the first move, or the second. */
static guint
rate_pair (const Round *round, guint a, guint b, gboolean duel)
{
  const KexPairingEntrant *x = &round->entrants[a], *y = &round->entrants[b];
  const gboolean clash =
      duel && x->lead * y->lead > 0 && MIN (ABS (x->lead), ABS (y->lead)) > FULL_LEAD;

  return (4 * x->met[b] * x->met[b] + 2 * clash) * round->n_entrants + (a > b ? a - b : b - a);
}

static guint
rate_seat (const Round *round, const KexPairingTable *table, guint seat)
{
  guint cost = 0;

  for (guint other = 0; other < table->n_seats; other++)
    if (other != seat)
      cost += rate_pair (round, table->entrants[seat], table->entrants[other], table->n_seats == 2);
  return cost;
}

static void
swap (guint8 *a, guint8 *b)
{
  const guint8 held = *a;

  *a = *b;
  *b = held;
}

/* Makes every exchange of two players that leaves both tables better off in sum. */
static gboolean
trade (const Round *round, KexPairingTable *a, KexPairingTable *b)
{
  gboolean improved = FALSE;

  for (guint i = a->n_seats; i-- > 0;)
    for (guint j = 0; j < b->n_seats; j++)
      {
        const guint before = rate_seat (round, a, i) + rate_seat (round, b, j);

        swap (&a->entrants[i], &b->entrants[j]);
        if (rate_seat (round, a, i) + rate_seat (round, b, j) < before)
          improved = TRUE;
        else
          swap (&a->entrants[i], &b->entrants[j]);
      }
  return improved;
}

/* Hill climbing. It ends, since each exchange lowers a whole number. */
static void
improve (Round *round)
{
  KexPairing *pairing = &round->pairing;

  for (gboolean improved = TRUE; improved;)
    {
      improved = FALSE;
      for (guint a = 0; a < pairing->n_tables; a++)
        for (guint b = a + 1; b < pairing->n_tables; b++)
          improved |= trade (round, &pairing->tables[a], &pairing->tables[b]);
    }
}

/* Who has begun least often begins, then who has moved latest, then the lower in the standings. */
static int
compare_turns (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const KexPairingEntrant *entrants = ((const Round *) user_data)->entrants;
  const guint8 i = *(const guint8 *) a, j = *(const guint8 *) b;

  if (entrants[i].firsts != entrants[j].firsts)
    return (int) entrants[i].firsts - (int) entrants[j].firsts;
  return entrants[i].lead != entrants[j].lead ? entrants[i].lead - entrants[j].lead : j - i;
}

static int
find_best (const KexPairingTable *table)
{
  int best = KEX_MAX_ENTRANTS;

  for (guint s = 0; s < table->n_seats; s++)
    best = MIN (best, table->entrants[s]);
  return best;
}

static int
compare_tables (gconstpointer a, gconstpointer b, gpointer unused)
{
  return find_best (a) - find_best (b);
}

KexPairing
kex_pair_round (const KexPairingEntrant *entrants, guint n_entrants, guint table_size)
{
  Round round = { entrants, n_entrants, { .bye = -1 } };
  KexPairing *pairing = &round.pairing;

  g_return_val_if_fail (entrants != NULL && n_entrants >= 2 && n_entrants <= KEX_MAX_ENTRANTS,
                        *pairing);
  g_return_val_if_fail (table_size >= 2 && table_size <= KEX_MAX_TOURNAMENT_TABLE, *pairing);

  if (table_size == 2 && n_entrants % 2 == 1)
    pairing->bye = choose_bye (&round);
  deal (&round, table_size);
  improve (&round);
  for (guint t = 0; t < pairing->n_tables; t++)
    g_qsort_with_data (pairing->tables[t].entrants, (int) pairing->tables[t].n_seats,
                       sizeof (guint8), compare_turns, &round);
  g_qsort_with_data (pairing->tables, (int) pairing->n_tables, sizeof (KexPairingTable),
                     compare_tables, NULL);
  return *pairing;
}
