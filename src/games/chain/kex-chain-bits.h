#pragma once

#include "games/chain/kex-chain.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

/* A set of cells, one bit for each, row by row from the south-west. A file that includes this is
 * compiled once for each build in meson.build: narrow builds keep boards up to 8×8 in one word,
 * wide builds keep any board in a vector of four. The operators & | ^ ~ work on both. */

#define KEX_INLINE G_ALWAYS_INLINE static inline

/* Gives an exported symbol the suffix of the build being compiled. */
#define KEX_CHAIN_BUILT(name) G_PASTE (name##_, KEX_CHAIN_BUILD)

#if KEX_CHAIN_WIDE

#define KEX_BITS_WORDS 4
#define KEX_BITS_STRIDE 16
#define KEX_BITS_WEST_FILE G_GUINT64_CONSTANT (0x0001000100010001)

/* Aligned as a KexPosition is. */
typedef guint64 KexBits __attribute__ ((vector_size (32), aligned (8)));

#define KEX_BITS_NONE ((KexBits){ 0 })

KEX_INLINE guint64
kex_bits_word (KexBits bits, guint word)
{
  return bits[word];
}

KEX_INLINE gboolean
kex_bits_any (KexBits bits)
{
#ifdef __AVX2__
  return !_mm256_testz_si256 ((__m256i) bits, (__m256i) bits);
#else
  return (bits[0] | bits[1] | bits[2] | bits[3]) != 0;
#endif
}

KEX_INLINE KexBits
kex_bits_only (guint index)
{
  const KexBits words = { 0, 1, 2, 3 };

  return (KexBits) (words == (guint64) (index / 64)) & ((guint64) 1 << (index % 64));
}

KEX_INLINE KexBits
kex_bits_north (KexBits bits)
{
  return (bits << 16) | (__builtin_shufflevector (bits, KEX_BITS_NONE, 4, 0, 1, 2) >> 48);
}

KEX_INLINE KexBits
kex_bits_south (KexBits bits)
{
  return (bits >> 16) | (__builtin_shufflevector (bits, KEX_BITS_NONE, 1, 2, 3, 4) << 48);
}

#else

#define KEX_BITS_WORDS 1
#define KEX_BITS_STRIDE 8
#define KEX_BITS_WEST_FILE G_GUINT64_CONSTANT (0x0101010101010101)

typedef guint64 KexBits;

#define KEX_BITS_NONE ((KexBits) 0)

KEX_INLINE guint64
kex_bits_word (KexBits bits, guint word)
{
  return bits;
}

KEX_INLINE gboolean
kex_bits_any (KexBits bits)
{
  return bits != 0;
}

KEX_INLINE KexBits
kex_bits_only (guint index)
{
  return (KexBits) 1 << index;
}

KEX_INLINE KexBits
kex_bits_north (KexBits bits)
{
  return bits << KEX_BITS_STRIDE;
}

KEX_INLINE KexBits
kex_bits_south (KexBits bits)
{
  return bits >> KEX_BITS_STRIDE;
}

#endif

KEX_INLINE KexBits
kex_bits_east (KexBits bits)
{
  return (bits << 1) & ~KEX_BITS_WEST_FILE;
}

KEX_INLINE KexBits
kex_bits_west (KexBits bits)
{
  return (bits & ~KEX_BITS_WEST_FILE) >> 1;
}

KEX_INLINE KexBits
kex_bits_beside (KexBits bits)
{
  return kex_bits_north (bits) | kex_bits_south (bits) | kex_bits_east (bits)
         | kex_bits_west (bits);
}

/* Every cell if `bit` is 1, none if it is 0. */
KEX_INLINE KexBits
kex_bits_fill (guint bit)
{
  return KEX_BITS_NONE - (guint64) bit;
}

KEX_INLINE guint
kex_bits_get (KexBits bits, guint index)
{
  return (guint) (kex_bits_word (bits, index / 64) >> (index % 64)) & 1;
}

KEX_INLINE guint
kex_bits_count (KexBits bits)
{
  int count = 0;

  for (guint word = 0; word < KEX_BITS_WORDS; word++)
    count += __builtin_popcountll (kex_bits_word (bits, word));
  return (guint) count;
}

/* The set must not be empty. */
KEX_INLINE guint
kex_bits_first (KexBits bits)
{
  guint word = 0;

  while (word + 1 < KEX_BITS_WORDS && kex_bits_word (bits, word) == 0)
    word++;
  return (word * 64) + (guint) __builtin_ctzll (kex_bits_word (bits, word));
}

typedef struct
{
  KexBits bits;
  guint64 rest;
  guint word;
} KexBitsIter;

KEX_INLINE KexBitsIter
kex_bits_iterate (KexBits bits)
{
  return (KexBitsIter){ .bits = bits, .rest = kex_bits_word (bits, 0) };
}

KEX_INLINE gboolean
kex_bits_next (KexBitsIter *iter, guint *index)
{
  while (iter->rest == 0)
    {
      if (iter->word + 1 == KEX_BITS_WORDS)
        return FALSE;
      iter->rest = kex_bits_word (iter->bits, ++iter->word);
    }

  *index = (iter->word * 64) + (guint) __builtin_ctzll (iter->rest);
  iter->rest &= iter->rest - 1;
  return TRUE;
}

KEX_INLINE guint
kex_bits_index_of (KexMove move)
{
  return (kex_chain_move_get_y (move) * KEX_BITS_STRIDE) + kex_chain_move_get_x (move);
}

KEX_INLINE KexMove
kex_bits_move_at (guint index)
{
  return kex_chain_move_at (index % KEX_BITS_STRIDE, index / KEX_BITS_STRIDE);
}
