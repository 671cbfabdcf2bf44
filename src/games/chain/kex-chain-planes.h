#pragma once

#include "games/chain/kex-chain-bits.h"
#include "games/chain/kex-chain-kernel.h"

/* The rules of KEX on bit planes.
 *
 * A cell's load is its count plus a bias of 4 minus its critical mass, so every cell explodes at a
 * load of 4, and the top plane of the loads is the next wave. */

#define KEX_PLANES_MAX_OWNER_BITS 6
#define KEX_PLANES_FEW_OWNER_BITS 3
#define KEX_PLANES_FEW_SEATS (1 << KEX_PLANES_FEW_OWNER_BITS)

typedef struct G_GNUC_MAY_ALIAS
{
  KexChainHead head;
  KexBits inside;
  KexBits bias[2];
  KexBits load[3];
  KexBits occupied;
  KexBits abandoned;                        /* the cells of seats that have resigned */
  KexBits owner[KEX_PLANES_MAX_OWNER_BITS]; /* the seat less one; 0 in an empty cell */
} KexPlanes;

G_STATIC_ASSERT (sizeof (KexPlanes) <= sizeof (KexPosition));
G_STATIC_ASSERT (KEX_CHAIN_MAX_SEATS == 1 << KEX_PLANES_MAX_OWNER_BITS);

/* Called before the first wave and after each. The owners are not yet brought up to date: `taken`
 * has the cells that are the mover's by now. */
typedef void (*KexPlanesWatcher) (const KexPlanes *planes, const KexBits *taken, GArray *waves);

KEX_INLINE const KexPlanes *
kex_planes_view (const KexPosition *position)
{
  return (const KexPlanes *) position;
}

/* How many of the owner planes are in use: none for one seat, one for two. Functions take this as
 * `owner_bits`, so that a caller with a constant gets code made for it. */
KEX_INLINE guint
kex_planes_count_owner_bits (const KexPlanes *self)
{
  const guint bits = 31 - (guint) __builtin_clz ((2U * self->head.seats) - 1);

  return MIN (bits, KEX_PLANES_MAX_OWNER_BITS);
}

/* For when `occupied` is out of date, as it is during a chain. */
KEX_INLINE KexBits
kex_planes_find_occupied (const KexPlanes *self)
{
  return (self->load[0] ^ self->bias[0]) | (self->load[1] ^ self->bias[1]) | self->load[2];
}

/* The cells that one more proton sets off. */
KEX_INLINE KexBits
kex_planes_loaded (const KexPlanes *self)
{
  return self->load[0] & self->load[1];
}

/* Empty cells count as seat 1's here. */
KEX_INLINE KexBits
kex_planes_not_of (const KexPlanes *self, guint seat, guint owner_bits)
{
  KexBits others = KEX_BITS_NONE;

  for (guint bit = 0; bit < owner_bits; bit++)
    others |= self->owner[bit] ^ kex_bits_fill (((seat - 1) >> bit) & 1);
  return others;
}

KEX_INLINE KexBits
kex_planes_cells_of (const KexPlanes *self, guint seat, guint owner_bits)
{
  return self->occupied & ~kex_planes_not_of (self, seat, owner_bits);
}

/* The cells of the other seats that are in. */
KEX_INLINE KexBits
kex_planes_rivals_of (const KexPlanes *self, guint seat, guint owner_bits)
{
  /* With two seats, a resignation ends the match. */
  const KexBits abandoned = owner_bits > 1 ? self->abandoned : KEX_BITS_NONE;

  return self->occupied & kex_planes_not_of (self, seat, owner_bits) & ~abandoned;
}

KEX_INLINE guint
kex_planes_owner_at (const KexPlanes *self, guint index, guint owner_bits)
{
  guint owner = 0;

  for (guint bit = 0; bit < owner_bits; bit++)
    owner |= kex_bits_get (self->owner[bit], index) << bit;
  return owner + 1;
}

KEX_INLINE guint
kex_planes_count_protons (const KexPlanes *self, KexBits cells)
{
  return kex_bits_count (self->load[0] & cells) + (2 * kex_bits_count (self->load[1] & cells))
         + (4 * kex_bits_count (self->load[2] & cells)) - kex_bits_count (self->bias[0] & cells)
         - (2 * kex_bits_count (self->bias[1] & cells));
}

/* The match must not be over. */
KEX_INLINE KexBits
kex_planes_legal (const KexPlanes *self, guint owner_bits)
{
  return self->inside & ~(self->occupied & kex_planes_not_of (self, self->head.turn, owner_bits));
}

/* Explodes every unstable cell, and returns the cells that were hit. */
KEX_INLINE KexBits
kex_planes_wave (KexPlanes *self)
{
  const KexBits exploding = self->load[2];
  const KexBits north = kex_bits_north (exploding) & self->inside;
  const KexBits south = kex_bits_south (exploding);
  const KexBits east = (exploding << 1) & (self->inside & ~KEX_BITS_WEST_FILE);
  const KexBits west = kex_bits_west (exploding);
  const KexBits odd_in_file = north ^ south, both_in_file = north & south;
  const KexBits odd_in_rank = east ^ west, both_in_rank = east & west;

  /* A chain starts at one cell, so the cells of a wave all have one colour of a chessboard, and
   * none of them is hit. That leaves room in the same sum to give them their bias back. */
  const KexBits ones = (odd_in_file ^ odd_in_rank) | (exploding & self->bias[0]);
  const KexBits twos =
      (both_in_file ^ both_in_rank) | (odd_in_file & odd_in_rank) | (exploding & self->bias[1]);
  const KexBits fours = both_in_file & both_in_rank;
  const KexBits carry = self->load[0] & ones;
  const KexBits half = self->load[1] ^ twos;

  self->load[2] = fours | (self->load[1] & twos) | (half & carry);
  self->load[1] = half ^ carry;
  self->load[0] ^= ones;
  return north | south | east | west;
}

KEX_INLINE void
kex_planes_give (KexPlanes *self, KexBits cells, guint seat, guint owner_bits)
{
  for (guint bit = 0; bit < owner_bits; bit++)
    self->owner[bit] |= cells & kex_bits_fill (((seat - 1) >> bit) & 1);
}

/* Which of up to eight seats own any of the cells. It tries them all, as that needs no branch. */
KEX_INLINE guint64
kex_planes_find_owners (const KexPlanes *self, KexBits cells)
{
  guint owners = 0;

#pragma GCC unroll 8
  for (guint seat = KEX_PLANES_FEW_SEATS; seat > 0; seat--)
    owners +=
        owners
        + (guint) kex_bits_any (cells & ~kex_planes_not_of (self, seat, KEX_PLANES_FEW_OWNER_BITS));
  return owners;
}

/* Puts out each seat that loses its last cell when `lost` goes. */
KEX_INLINE void
kex_planes_put_out (KexPlanes *self, KexBits rivals, KexBits lost, guint owner_bits)
{
  const KexBits kept = rivals & ~lost;

  if (owner_bits <= KEX_PLANES_FEW_OWNER_BITS)
    {
      self->head.in = kex_planes_find_owners (self, kept) | kex_chain_seat_bit (self->head.turn);
      return;
    }

  while (kex_bits_any (lost))
    {
      const guint seat = kex_planes_owner_at (self, kex_bits_first (lost), owner_bits);
      const KexBits others = kex_planes_not_of (self, seat, owner_bits);

      if (!kex_bits_any (kept & ~others))
        self->head.in &= ~kex_chain_seat_bit (seat);
      lost &= others;
    }
}

/* Runs the chain that starts at `cell`, and returns whether it ends the match. A seat's first move
 * sets nothing off, so by now every seat that is in has moved and owns a cell. */
KEX_INLINE gboolean
kex_planes_chain (KexPlanes *self, KexBits cell, guint owner_bits, KexPlanesWatcher watcher,
                  GArray *waves)
{
  const guint seat = self->head.turn;
  const gboolean solo = owner_bits == 0;
  const KexBits rivals = kex_planes_rivals_of (self, seat, owner_bits);
  KexBits standing = solo ? self->inside : rivals;
  KexBits taken = cell;

  if (watcher != NULL)
    watcher (self, &taken, waves);
  do
    {
      const KexBits exploding = self->load[2];
      const KexBits hit = kex_planes_wave (self);

      taken |= hit;
      standing &= ~(solo ? exploding : hit);
      if (watcher != NULL)
        watcher (self, &taken, waves);
    }
  while (kex_bits_any (self->load[2]) && kex_bits_any (standing));

  if (!kex_bits_any (standing))
    self->head.in = kex_chain_seat_bit (seat);
  else if (owner_bits > 1)
    kex_planes_put_out (self, rivals, rivals & taken, owner_bits);

  if (owner_bits > 1)
    self->abandoned &= ~taken;
  for (guint bit = 0; bit < owner_bits; bit++)
    self->owner[bit] &= ~taken;
  self->occupied = kex_planes_find_occupied (self);
  kex_planes_give (self, taken & self->occupied, seat, owner_bits);
  return !kex_bits_any (standing);
}

KEX_INLINE void
kex_planes_play_watched (KexPlanes *self, KexBits cell, guint owner_bits, KexPlanesWatcher watcher,
                         GArray *waves)
{
  const guint seat = self->head.turn;
  const KexBits carry = self->load[0] & cell;

  self->load[2] = self->load[1] & carry;
  self->load[1] ^= carry;
  self->load[0] ^= cell;
  self->occupied |= cell;
  self->head.moved |= kex_chain_seat_bit (seat);

  if (!kex_bits_any (self->load[2]))
    kex_planes_give (self, cell, seat, owner_bits);
  else if (kex_planes_chain (self, cell, owner_bits, watcher, waves))
    {
      self->head.turn = KEX_NO_SEAT;
      return;
    }
  self->head.turn =
      (guint16) (owner_bits == 1 ? 3 - seat : kex_chain_seat_after (&self->head, seat));
}

/* `cell` holds one legal cell. Two seats and five to eight, the most searched cases, get code of
 * their own. */
KEX_INLINE void
kex_planes_play (KexPlanes *self, KexBits cell, guint owner_bits)
{
  if (owner_bits == 1)
    kex_planes_play_watched (self, cell, 1, NULL, NULL);
  else if (owner_bits == KEX_PLANES_FEW_OWNER_BITS)
    kex_planes_play_watched (self, cell, KEX_PLANES_FEW_OWNER_BITS, NULL, NULL);
  else
    kex_planes_play_watched (self, cell, owner_bits, NULL, NULL);
}
