#include "playouts.h"

#include "games/chain/kex-chain-planes.h"

KEX_INLINE guint64
keep_nth_bit (guint64 bits, guint n)
{
#ifdef __BMI2__
  return _pdep_u64 ((guint64) 1 << n, bits);
#else
  for (; n > 0; n--)
    bits &= bits - 1;
  return bits & -bits;
#endif
}

KEX_INLINE KexBits
draw_cell (KexBits cells, Tally *tally)
{
  const guint n = tally_draw (tally, kex_bits_count (cells));
#if KEX_CHAIN_WIDE
  guint before[KEX_BITS_WORDS] = { 0 }, word = 0;

  for (guint i = 1; i < KEX_BITS_WORDS; i++)
    {
      before[i] = before[i - 1] + (guint) __builtin_popcountll (cells[i - 1]);
      word += n >= before[i];
    }
  return kex_bits_only (word * 64
                        + (guint) __builtin_ctzll (keep_nth_bit (cells[word], n - before[word])));
#else
  return keep_nth_bit (cells, n);
#endif
}

/* Returns whether the match goes on. */
KEX_INLINE gboolean
play_at_random (KexPlanes *planes, guint owner_bits, Tally *tally)
{
  kex_planes_play (planes, draw_cell (kex_planes_legal (planes, owner_bits), tally), owner_bits);
  return planes->head.turn != KEX_NO_SEAT;
}

/* With the seat to move a constant at each call, the rules lose their loops over owner planes. */
G_NO_INLINE static void
play_duel (const KexPlanes *start, Tally *result)
{
  KexPlanes planes = *start;
  Tally tally = *result;

  do
    planes.head.turn = 1;
  /* NOLINTNEXTLINE(misc-redundant-expression): one move for each seat */
  while (play_at_random (&planes, 1, &tally) && play_at_random (&planes, 1, &tally));
  tally_finish (&tally, kex_chain_first_seat (planes.head.in));
  *result = tally;
}

G_NO_INLINE static void
play_crowd (const KexPlanes *start, Tally *result)
{
  const guint owner_bits = KEX_PLANES_FEW_OWNER_BITS;
  KexPlanes planes = *start;
  Tally tally = *result;

  while (play_at_random (&planes, owner_bits, &tally))
    continue;
  tally_finish (&tally, kex_chain_first_seat (planes.head.in));
  *result = tally;
}

static void
run (const KexPosition *start, guint n_matches, Tally *tally)
{
  const KexPlanes *planes = kex_planes_view (start);

  g_assert (planes->head.seats == 2 || planes->head.seats == KEX_PLANES_FEW_SEATS);
  for (guint i = 0; i < n_matches; i++)
    (planes->head.seats == 2 ? play_duel : play_crowd) (planes, tally);
}

const Playouts KEX_CHAIN_BUILT (playouts) = { run };
