#pragma once

#include "bots/kex-search.h"

/* A transposition table that threads share without locks: a slot holds its key XORed with its
 * entry, so one torn by two writers matches no key. */

typedef enum
{
  KEX_BOUND_UPPER = 1,
  KEX_BOUND_LOWER = 2,
  KEX_BOUND_EXACT = KEX_BOUND_UPPER | KEX_BOUND_LOWER,
} KexBound;

typedef union
{
  struct
  {
    KexMove move;
    gint16 score;
    gint8 depth;
    guint8 bound; /* KexBound */
  };
  guint64 bits;
} KexTransposition;

/* The first slot keeps the deepest entry, the second the latest. */
typedef struct
{
  struct
  {
    guint64 check;
    guint64 bits;
  } slots[2];
} KexTranspositionPair;

typedef struct
{
  KexTranspositionPair *pairs;
  guint64 mask;
} KexTranspositions;

/* Empty, and sized for what a search within those bounds will store. */
void kex_transpositions_init (KexTranspositions *self, const KexBounds *bounds);
void kex_transpositions_clear (KexTranspositions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KexTranspositions, kex_transpositions_clear)

static inline void
kex_transpositions_prefetch (const KexTranspositions *self, guint64 key)
{
  __builtin_prefetch (&self->pairs[key & self->mask]);
}

static inline gboolean
kex_transpositions_find (const KexTranspositions *self, guint64 key, KexTransposition *entry)
{
  const KexTranspositionPair *pair = &self->pairs[key & self->mask];

  for (guint i = 0; i < G_N_ELEMENTS (pair->slots); i++)
    {
      entry->bits = __atomic_load_n (&pair->slots[i].bits, __ATOMIC_RELAXED);
      if ((__atomic_load_n (&pair->slots[i].check, __ATOMIC_RELAXED) ^ entry->bits) == key
          && entry->bound != 0)
        return TRUE;
    }
  entry->bits = 0;
  return FALSE;
}

static inline void
kex_transpositions_store (const KexTranspositions *self, guint64 key, KexTransposition entry)
{
  KexTranspositionPair *pair = &self->pairs[key & self->mask];
  const KexTransposition deepest = {
    .bits = __atomic_load_n (&pair->slots[0].bits, __ATOMIC_RELAXED),
  };
  const guint64 check = __atomic_load_n (&pair->slots[0].check, __ATOMIC_RELAXED);
  const guint i = entry.depth >= deepest.depth || (check ^ deepest.bits) == key ? 0 : 1;

  __atomic_store_n (&pair->slots[i].check, key ^ entry.bits, __ATOMIC_RELAXED);
  __atomic_store_n (&pair->slots[i].bits, entry.bits, __ATOMIC_RELAXED);
}

/* Whether the entry's score, as the caller has adjusted it, settles a search of that window. */
static inline gboolean
kex_transposition_cuts (KexTransposition entry, int score, int alpha, int beta)
{
  return entry.bound == KEX_BOUND_EXACT || (entry.bound == KEX_BOUND_LOWER && score >= beta)
         || (entry.bound == KEX_BOUND_UPPER && score <= alpha);
}
