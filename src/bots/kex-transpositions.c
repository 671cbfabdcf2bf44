#include "bots/kex-transpositions.h"

#include <sys/mman.h>

#define MIN_PAIRS (1U << 8)
#define MAX_PAIRS (1U << 19)
#define NODES_PER_PAIR 8
#define NODES_PER_MS 5000
#define BITS_PER_DEPTH 3

static guint64
estimate_nodes (const KexBounds *bounds)
{
  guint64 nodes = G_MAXUINT32;

  if (bounds->nodes > 0)
    nodes = MIN (nodes, bounds->nodes);
  if (bounds->ms > 0)
    nodes = MIN (nodes, (guint64) bounds->ms * NODES_PER_MS);
  if (bounds->depth > 0 && bounds->depth < 10)
    nodes = MIN (nodes, G_GUINT64_CONSTANT (64) << (BITS_PER_DEPTH * bounds->depth));
  return nodes;
}

static gsize
get_size (const KexTranspositions *self)
{
  return (self->mask + 1) * sizeof *self->pairs;
}

/* Mapped, not allocated: the memory comes zeroed, and goes back to the system after each move. */
void
kex_transpositions_init (KexTranspositions *self, const KexBounds *bounds)
{
  const guint64 wanted = CLAMP (estimate_nodes (bounds) / NODES_PER_PAIR, MIN_PAIRS, MAX_PAIRS);

  self->mask = (G_GUINT64_CONSTANT (1) << g_bit_storage (wanted - 1)) - 1;
  self->pairs =
      mmap (NULL, get_size (self), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (self->pairs == MAP_FAILED)
    g_error ("No memory for a transposition table of %zu bytes", get_size (self));
  madvise (self->pairs, get_size (self), MADV_HUGEPAGE);
}

void
kex_transpositions_clear (KexTranspositions *self)
{
  if (self->pairs != NULL)
    munmap (g_steal_pointer (&self->pairs), get_size (self));
}
