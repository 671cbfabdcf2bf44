#pragma once

#include "bots/chain/duel/kex-duel-network.h"
#include "bots/chain/kex-chain-facts.h"

/* What the chains on the board would do: each side's captures, and the answers to them. No pattern
 * of cells shows this, and near the end of a duel it decides everything. */

/* With no more of the other's cells out of a chain's reach, every way to set it off is tried. */
#define KEX_NEARLY_WON 5

/* One side's chains, each taken by itself. */
typedef struct
{
  KexBlast all;
  KexBlast biggest; /* by its captures */
  KexBits trigger;  /* of the biggest */
  guint most, next_most;
  guint n_capturing;
} KexArsenal;

/* A chain, and the other side's biggest answer to it. */
typedef struct
{
  KexBits fired;
  KexBits answer;  /* the cells that it hits */
  guint regained;  /* by the answer */
  guint survivors; /* of the side that began */
  int gain;
  gboolean possible;
} KexRecordIo;

/* A position from the side of the seat to move. */
typedef struct
{
  KexBits mine, theirs;
  KexArsenal my_chains, their_chains;
  KexRecordIo my_biggest, my_soundest, their_biggest;
  KexBits fatal; /* the triggers of my captures that lose at once */
} KexOutlook;

KEX_INLINE KexBits
kex_bits_lowest (KexBits bits)
{
  return kex_bits_only (kex_bits_first (bits));
}

KEX_INLINE KexBits
kex_bits_grow_within (KexBits cells, KexBits area)
{
  for (KexBits fresh = cells; kex_bits_any (fresh); cells |= fresh)
    fresh = kex_bits_beside (fresh) & area & ~cells;
  return cells;
}

/* The cells that explode along with all their neighbours. A chain that starts at one of them sets
 * it off again, and may then reach further than kex_blast_spread() tells. */
KEX_INLINE KexBits
kex_blast_get_core (KexBlast blast, const KexPlanes *planes)
{
  return blast.fired & ~kex_bits_beside (planes->inside & ~blast.fired);
}

/* The whole chain, until it stops or has taken all `victims`. Only the loads of `after` count. */
KEX_INLINE KexBlast
kex_blast_run (const KexPlanes *planes, KexBits trigger, KexBits victims, KexPlanes *after)
{
  KexBlast blast = { 0 };

  *after = (KexPlanes){
    .inside = planes->inside,
    .bias = { planes->bias[0], planes->bias[1] },
    .load = { planes->load[0] ^ trigger, planes->load[1] ^ trigger, trigger },
  };
  do
    {
      blast.fired |= after->load[2];
      blast.hit |= kex_planes_wave (after);
    }
  while (kex_bits_any (after->load[2]) && kex_bits_any (victims & ~blast.hit));
  return blast;
}

/* Returns the chain's captures. */
KEX_INLINE guint
kex_arsenal_add (KexArsenal *self, KexBits trigger, KexBlast blast, KexBits victims)
{
  const guint captures = kex_bits_count (blast.hit & victims);

  self->all.fired |= blast.fired;
  self->all.hit |= blast.hit;
  self->n_capturing += captures > 0;
  self->next_most = MAX (self->next_most, MIN (self->most, captures));
  if (captures > self->most)
    {
      self->most = captures;
      self->biggest = blast;
      self->trigger = trigger;
    }
  return captures;
}

/* A cell that another's chain sets off hardly reaches further than that chain, so it is left out.
 */
KEX_INLINE KexArsenal
kex_arsenal_of (const KexPlanes *planes, KexBits own, KexBits victims)
{
  const KexBits triggers = kex_planes_loaded (planes) & own;
  KexArsenal self = { 0 };
  KexBits core;

  for (KexBits left = triggers; kex_bits_any (left); left &= ~self.all.fired)
    {
      const KexBits trigger = kex_bits_lowest (left);

      kex_arsenal_add (&self, trigger, kex_blast_spread (planes, trigger), victims);
    }

  core = kex_blast_get_core (self.biggest, planes) & triggers;
  if (kex_bits_any (core))
    {
      KexPlanes after;

      core = kex_bits_lowest (core);
      kex_arsenal_add (&self, core, kex_blast_run (planes, core, victims, &after), victims);
    }
  return self;
}

/* For a chain that led to `after`. */
KEX_INLINE KexRecordIo
kex_record_io_of (const KexPlanes *after, KexBlast blast, KexBits own, KexBits victims)
{
  const KexBits held = (own | blast.hit) & kex_planes_find_occupied (after);
  const KexArsenal answers = kex_arsenal_of (after, victims & ~blast.hit, held);

  return (KexRecordIo){
    .fired = blast.fired,
    .answer = answers.biggest.hit,
    .regained = answers.most,
    .survivors = kex_bits_count (held) - answers.most,
    .gain = (int) kex_bits_count (victims & blast.hit) - (int) answers.most,
    .possible = TRUE,
  };
}

/* Returns the first of the triggers whose chain takes all `victims`, if there is one. */
KEX_INLINE KexBits
kex_find_winner (const KexPlanes *planes, KexBits triggers, KexBits victims)
{
  for (; kex_bits_any (triggers); triggers ^= kex_bits_lowest (triggers))
    {
      KexPlanes after;

      if (!kex_bits_any (
              victims & ~kex_blast_run (planes, kex_bits_lowest (triggers), victims, &after).hit))
        return kex_bits_lowest (triggers);
    }
  return KEX_BITS_NONE;
}

/* `group` is loaded cells that touch, and so explode together. Returns the trigger of a chain that
 * wins, if it sees one. */
KEX_INLINE KexBits
kex_outlook_try_group (KexOutlook *self, const KexPlanes *planes, KexBits group)
{
  KexBlast blast = kex_blast_spread (planes, group);
  const KexBits core = kex_blast_get_core (blast, planes) & group & self->mine;
  const KexBits trigger = kex_bits_lowest (kex_bits_any (core) ? core : group & self->mine);
  const guint most_before = self->my_chains.most;
  KexRecordIo exchange;
  KexPlanes after;
  guint left;

  if (!kex_bits_any (blast.hit & self->theirs))
    {
      kex_arsenal_add (&self->my_chains, trigger, blast, self->theirs);
      return KEX_BITS_NONE;
    }

  blast = kex_blast_run (planes, trigger, self->theirs, &after);
  left = kex_bits_count (self->theirs & ~blast.hit);
  if (left == 0)
    return trigger;

  exchange = kex_record_io_of (&after, blast, self->mine, self->theirs);
  if (kex_arsenal_add (&self->my_chains, trigger, blast, self->theirs) > most_before)
    self->my_biggest = exchange;
  if (exchange.survivors == 0)
    self->fatal |= group;
  else if (!self->my_soundest.possible || exchange.gain > self->my_soundest.gain)
    self->my_soundest = exchange;
  return left <= KEX_NEARLY_WON ? kex_find_winner (planes, core & ~trigger, self->theirs)
                                : KEX_BITS_NONE;
}

/* Returns the trigger of a chain that wins, if it sees one, and then leaves the rest unfinished. */
KEX_INLINE KexBits
kex_outlook_init (KexOutlook *self, const KexPlanes *planes)
{
  const guint seat = planes->head.turn, owner_bits = kex_planes_count_owner_bits (planes);
  const KexBits loaded = kex_planes_loaded (planes);

  *self = (KexOutlook){
    .mine = kex_planes_cells_of (planes, seat, owner_bits),
    .theirs = kex_planes_rivals_of (planes, seat, owner_bits),
  };
  for (KexBits left = loaded & self->mine; kex_bits_any (left);)
    {
      const KexBits group = kex_bits_grow_within (kex_bits_lowest (left), loaded);
      const KexBits winner = kex_outlook_try_group (self, planes, group);

      if (kex_bits_any (winner))
        return winner;
      left &= ~group;
    }

  self->their_chains = kex_arsenal_of (planes, self->theirs, self->mine);
  if (self->their_chains.most > 0)
    {
      KexPlanes after;
      const KexBlast blast = kex_blast_run (planes, self->their_chains.trigger, self->mine, &after);

      if (kex_bits_any (self->mine & ~blast.hit))
        self->their_biggest = kex_record_io_of (&after, blast, self->theirs, self->mine);
    }
  return KEX_BITS_NONE;
}

/* Large where few cells are left, which is where each one counts. */
KEX_INLINE float
kex_scarcity (guint cells)
{
  return 4 / (float) (2 + cells);
}

/* Returns the end of the facts. */
KEX_INLINE float *
kex_list_side_facts (const KexPlanes *planes, KexBits own, const KexArsenal *chains,
                     const KexArsenal *threats, const KexRecordIo *biggest, float share,
                     float *facts)
{
  const guint cells = kex_bits_count (own);
  const KexBits safe = planes->inside & ~threats->all.hit;

  *facts++ = (share * (float) cells) - 2;
  *facts++ = share * (float) kex_bits_count (own & threats->all.hit);
  *facts++ = kex_scarcity (kex_bits_count (own & safe));
  *facts++ = kex_scarcity (cells - threats->most);
  *facts++ = 2 * share * (float) kex_bits_count (safe & own & ~kex_planes_loaded (planes));
  *facts++ = 2 * share * (float) kex_bits_count (safe & ~planes->occupied);
  *facts++ = share * (float) kex_bits_count (own & threats->all.fired);
  *facts++ = share * (float) kex_bits_count (chains->all.fired);
  *facts++ = share * (float) kex_bits_count (chains->biggest.fired);
  *facts++ = share * (float) chains->most;
  *facts++ = share * (float) chains->next_most;
  *facts++ = (float) MIN (chains->n_capturing, 8) / 3;
  *facts++ = share * (float) biggest->regained;
  *facts++ = biggest->possible ? kex_scarcity (biggest->survivors) : 0;
  *facts++ = biggest->possible && biggest->survivors == 0 ? 1 : 0;
  return facts;
}

/* Returns the phase of the match. */
KEX_INLINE guint
kex_outlook_list_facts (const KexOutlook *self, const KexPlanes *planes, float *facts)
{
  const guint cells = (guint) planes->head.width * planes->head.height;
  const guint pairs = kex_chain_count_pairs (planes->head.width, planes->head.height);
  const guint protons = kex_planes_count_protons (planes, planes->inside);
  const float share = 4 / (float) cells, fill = (float) protons / (float) pairs;
  const KexRecordIo *soundest = &self->my_soundest;

  facts = kex_list_side_facts (planes, self->mine, &self->my_chains, &self->their_chains,
                               &self->my_biggest, share, facts);
  facts = kex_list_side_facts (planes, self->theirs, &self->their_chains, &self->my_chains,
                               &self->their_biggest, share, facts);
  *facts++ = (2 * fill) - 1;
  *facts++ = 6 * MAX (fill - 0.85F, 0);
  *facts++ = kex_rough_log (cells) - kex_rough_log (64);
  *facts++ = (float) ((protons + pairs) % 2);
  *facts++ = self->their_chains.most > 0 && !self->their_biggest.possible ? 1 : 0;
  *facts++ =
      share * (float) kex_bits_count (self->my_chains.all.fired & self->their_chains.all.fired);
  *facts++ = soundest->possible ? 1 : 0;
  *facts++ = 2 * share * (float) soundest->gain;
  *facts++ = share * (float) soundest->regained;
  *facts = soundest->possible ? kex_scarcity (soundest->survivors) : 0;
  return (guint) (fill > 0.6F) + (guint) (fill > 0.87F);
}
