#pragma once

#include "bots/chain/kex-chain-network.h"
#include "games/chain/kex-chain-planes.h"

/* The first layer of both networks: the patterns around each cell, and the vectors that they
 * select. */

#ifdef __AVX2__
#define KEX_VECTOR_SIZE 32
#else
#define KEX_VECTOR_SIZE 16
#endif

typedef gint16 KexShorts __attribute__ ((vector_size (KEX_VECTOR_SIZE), may_alias));
typedef guint16 KexTotals __attribute__ ((vector_size (KEX_VECTOR_SIZE)));
typedef float KexFloats __attribute__ ((vector_size (KEX_VECTOR_SIZE), may_alias));
/* One number for each cell of a rank. */
typedef guint16 KexRank __attribute__ ((vector_size (2 * KEX_BITS_STRIDE), aligned (2), may_alias));

#define KEX_N_PARTS (KEX_CHAIN_N_CHANNELS * sizeof (gint16) / KEX_VECTOR_SIZE)

/* Arrays by spot have a ring of spots around the board, so that no edge needs a test. */
#define KEX_PITCH (KEX_BITS_STRIDE + 2)
#define KEX_N_SPOTS (KEX_PITCH * KEX_PITCH)

/* What a pattern sees in a cell. An occupied cell adds its load, 1 to 3, to KEX_STATE_EMPTY if it
 * is the seat's own, and else to KEX_STATE_OTHERS. */
enum
{
  KEX_STATE_OFF_BOARD = 0,
  KEX_STATE_EMPTY = 1,
  KEX_STATE_OTHERS = 4,
};

/* Where a pattern keeps the states of the cells next to its own, which has the lowest bits. */
enum
{
  KEX_SHIFT_BESIDE = 3,
  KEX_SHIFT_ABOVE = 6,
  KEX_SHIFT_DIAGONAL = 9,
};

typedef union
{
  KexTotals parts[KEX_N_PARTS];
  guint16 channels[KEX_CHAIN_N_CHANNELS];
} KexActivations;

typedef struct
{
  guint16 states[KEX_N_SPOTS];
  guint16 corners[KEX_CHAIN_N_CORNERS][KEX_N_SPOTS];
} KexPatterns;

static const int kex_corner_x[KEX_CHAIN_N_CORNERS] = { -1, 1, -1, 1 };
static const int kex_corner_y[KEX_CHAIN_N_CORNERS] = { -1, -1, 1, 1 };

KEX_INLINE int
kex_get_spot (guint index)
{
  return (int) (index + (2 * (index / KEX_BITS_STRIDE)) + KEX_PITCH + 1);
}

/* All ones for each cell of the rank that is in the set. */
KEX_INLINE KexRank
kex_rank_spread (KexBits bits, guint y)
{
#if KEX_CHAIN_WIDE
  const KexRank files = { 1,   2,   4,    8,    16,   32,   64,    128,
                          256, 512, 1024, 2048, 4096, 8192, 16384, 32768 };
#else
  const KexRank files = { 1, 2, 4, 8, 16, 32, 64, 128 };
#endif
  const guint first = y * KEX_BITS_STRIDE;
  const guint16 rank = (guint16) (kex_bits_word (bits, first / 64) >> (first % 64));

  /* No comparison: compilers take one apart lane by lane if the vector is wider than a register. */
  return (((files & rank) - 1) >> 15) - 1;
}

KEX_INLINE KexRank
kex_rank_load (const guint16 *first)
{
  return *(const KexRank *) first;
}

/* Fills in the patterns of the cells on the board. */
static inline void
kex_patterns_find (KexPatterns *patterns, const KexPlanes *planes, KexBits mine, KexBits others)
{
  const KexBits occupied = mine | others;
  const guint height = planes->head.height;

  memset (patterns->states, KEX_STATE_OFF_BOARD, sizeof patterns->states);
  for (guint y = 0; y < height; y++)
    *(KexRank *) &patterns->states[kex_get_spot (y * KEX_BITS_STRIDE)] =
        (kex_rank_spread (planes->inside, y) & KEX_STATE_EMPTY)
        + (kex_rank_spread (planes->load[0] & occupied, y) & 1)
        + (kex_rank_spread (planes->load[1] & occupied, y) & 2)
        + (kex_rank_spread (others, y) & (KEX_STATE_OTHERS - KEX_STATE_EMPTY));

  for (guint y = 0; y < height; y++)
    for (guint corner = 0; corner < KEX_CHAIN_N_CORNERS; corner++)
      {
        const int spot = kex_get_spot (y * KEX_BITS_STRIDE);
        const guint16 *own = &patterns->states[spot];
        const int beside = kex_corner_x[corner], above = kex_corner_y[corner] * KEX_PITCH;

        *(KexRank *) &patterns->corners[corner][spot] =
            kex_rank_load (own) | (kex_rank_load (own + beside) << KEX_SHIFT_BESIDE)
            | (kex_rank_load (own + above) << KEX_SHIFT_ABOVE)
            | (kex_rank_load (own + above + beside) << KEX_SHIFT_DIAGONAL);
      }
}

KEX_INLINE KexTotals
kex_clamp_activation (KexShorts sum)
{
  const KexShorts none = { 0 }, most = none + KEX_CHAIN_MAX_ACTIVATION;

#ifdef __AVX2__
  return (KexTotals) _mm256_min_epi16 (_mm256_max_epi16 ((__m256i) sum, (__m256i) none),
                                       (__m256i) most);
#else
  return (KexTotals) (((sum & (sum > none)) | (sum > most)) & most);
#endif
}

KEX_INLINE KexFloats
kex_floats_rectify (KexFloats sum)
{
  return (KexFloats) ((__typeof__ (sum > 0)) sum & (sum > 0));
}
