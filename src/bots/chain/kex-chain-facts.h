#pragma once

#include "bots/chain/kex-chain-network.h"
#include "games/chain/kex-chain-planes.h"

/* What the network is told about the board as a whole, which no pattern of 3×3 cells can show:
 * above all, how far each side's chains would run. */

/* If all of one side's loaded cells went off: the cells that would explode, and those hit. */
typedef struct
{
  KexBits fired;
  KexBits hit;
} KexBlast;

/* A position from one seat's side. */
typedef struct
{
  KexBits mine;
  KexBits others;
  KexBlast my_blast;
  KexBlast their_blast;
} KexSides;

/* The facts that stay the same for every move of a position that puts nobody out. */
typedef struct
{
  float per_cell;
  float fill; /* 1 when the board holds enough protons for an endless chain */
  float size;
  float per_rival;
  float wait; /* the share of the rivals that move before the seat does */
  float prior;
} KexStage;

/* `fired` is known to explode. Each cell explodes only once here, which few chains exceed. */
KEX_INLINE KexBlast
kex_blast_spread (const KexPlanes *planes, KexBits fired)
{
  for (;;)
    {
      const KexBits north = kex_bits_north (fired), south = kex_bits_south (fired);
      const KexBits east = kex_bits_east (fired), west = kex_bits_west (fired);
      const KexBits file = north | south, rank = east | west;
      const KexBits twice = (north & south) | (east & west) | (file & rank);
      const KexBits thrice = (north & south & rank) | (east & west & file);
      const KexBits fresh = (((file | rank) & kex_planes_loaded (planes))
                             | (twice & planes->load[1]) | (thrice & planes->load[0]))
                            & ~fired;

      if (!kex_bits_any (fresh))
        return (KexBlast){ fired, file | rank };
      fired |= fresh;
    }
}

/* Brings the blasts up to date after protons were added without an explosion. */
KEX_INLINE void
kex_sides_spread (KexSides *self, const KexPlanes *planes)
{
  const KexBits loaded = kex_planes_loaded (planes) & ~planes->abandoned;

  self->my_blast = kex_blast_spread (planes, self->my_blast.fired | (loaded & self->mine));
  self->their_blast = kex_blast_spread (planes, self->their_blast.fired | (loaded & self->others));
}

KEX_INLINE KexSides
kex_sides_of (const KexPlanes *planes, guint seat)
{
  const KexBits occupied = planes->occupied;
  const KexBits not_mine = kex_planes_not_of (planes, seat, kex_planes_count_owner_bits (planes));
  KexSides self = { .mine = occupied & ~not_mine, .others = occupied & not_mine };

  kex_sides_spread (&self, planes);
  return self;
}

/* A rough natural logarithm that, unlike the C library's, is the same on every system. */
KEX_INLINE float
kex_rough_log (guint number)
{
  const guint whole = 31 - (guint) __builtin_clz (number);

  return (float) G_LN2 * ((float) whole + ((float) number / (float) (1U << whole)) - 1);
}

/* For a position in which `turn` is to move, `added` protons after `planes`. */
KEX_INLINE KexStage
kex_stage_of (const KexPlanes *planes, guint seat, guint turn, guint added)
{
  const KexChainHead *head = &planes->head;
  const guint cells = (guint) head->width * head->height;
  const guint rivals = kex_chain_count_seats_in (head) - 1;
  const guint64 between = (kex_chain_seat_bit (seat) - 1) ^ (kex_chain_seat_bit (turn) - 1);
  const guint64 earlier = head->in & (turn <= seat ? between : ~between);

  return (KexStage){
    .per_cell = 1 / (float) cells,
    .fill = (float) (kex_planes_count_protons (planes, planes->inside) + added)
            / (float) kex_chain_count_pairs (head->width, head->height),
    .size = kex_rough_log (cells) - kex_rough_log (64),
    .per_rival = 1 / (float) rivals,
    .wait = (float) __builtin_popcountll (earlier) / (float) rivals,
    .prior = -kex_rough_log (rivals),
  };
}

KEX_INLINE void
kex_list_facts (const KexStage *stage, const KexSides *sides, float facts[KEX_CHAIN_N_FACTS])
{
  const KexBlast *mine = &sides->my_blast, *theirs = &sides->their_blast;
  const float share = 4 * stage->per_cell;

  facts[0] = (2 * stage->fill) - 1;
  facts[1] = stage->size;
  facts[2] = 1 - stage->per_rival;
  facts[3] = 1 - stage->wait;
  facts[4] = stage->prior / 2;
  facts[5] = share * (float) kex_bits_count (sides->mine & theirs->hit);
  facts[6] = share * (float) kex_bits_count (sides->others & mine->hit);
  facts[7] = share * (float) kex_bits_count (theirs->fired);
  facts[8] = share * (float) kex_bits_count (mine->fired);
  facts[9] = share * (float) kex_bits_count (sides->mine & theirs->fired);
  facts[10] = 4 / (float) (2 + kex_bits_count (sides->mine & ~theirs->hit));
  facts[11] = 4 / (float) (2 + kex_bits_count (sides->others & ~mine->hit));
}
