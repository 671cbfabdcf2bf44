#include "bots/chain/kex-chain-rater.h"

#include "bots/chain/kex-chain-facts.h"
#include "bots/chain/kex-chain-patterns.h"

#define N_HIDDEN_PARTS (KEX_CHAIN_N_HIDDEN * sizeof (float) / KEX_VECTOR_SIZE)

/* A position as the seat to move sees it. Its moves are rated by what they change in this. */
typedef struct
{
  const KexChainNetwork *network;
  const KexPlanes *planes;
  KexStage stage; /* after a move */
  KexSides sides;
  KexActivations total;
  KexActivations cells[KEX_N_SPOTS];
  KexPatterns patterns;
} Survey;

/* How much a corner's pattern grows with the state of the cell at (x, y) from the pattern's own. */
KEX_INLINE int
get_weight (guint corner, int x, int y)
{
  if ((x != 0 && x != kex_corner_x[corner]) || (y != 0 && y != kex_corner_y[corner]))
    return 0;
  if (x != 0 && y != 0)
    return 1 << KEX_SHIFT_DIAGONAL;
  return 1 << ((x != 0 ? KEX_SHIFT_BESIDE : 0) + (y != 0 ? KEX_SHIFT_ABOVE : 0));
}

/* The activations of a spot, with the state of the cell at (x, y) from it raised by `step`. */
KEX_INLINE KexActivations
activate (const KexChainNetwork *network, const KexPatterns *patterns, int spot, int x, int y,
          int step)
{
  const KexShorts *rows[KEX_CHAIN_N_CORNERS];
  KexActivations cell;

  for (guint corner = 0; corner < KEX_CHAIN_N_CORNERS; corner++)
    rows[corner] =
        (const KexShorts *)
            network->patterns[patterns->corners[corner][spot] + (step * get_weight (corner, x, y))];
  for (guint part = 0; part < KEX_N_PARTS; part++)
    cell.parts[part] =
        kex_clamp_activation (rows[0][part] + rows[1][part] + rows[2][part] + rows[3][part]);
  return cell;
}

KEX_INLINE void
add_cell (KexActivations *total, KexActivations cell)
{
  for (guint part = 0; part < KEX_N_PARTS; part++)
    total->parts[part] += cell.parts[part];
}

KEX_INLINE void
replace_cell (KexActivations *total, const KexActivations *old, KexActivations cell)
{
  for (guint part = 0; part < KEX_N_PARTS; part++)
    total->parts[part] += cell.parts[part] - old->parts[part];
}

static float
run_head (const KexChainNetworkHead *head, const KexActivations *total, const KexStage *stage,
          const KexSides *sides)
{
  enum
  {
    LANES = KEX_VECTOR_SIZE / sizeof (float),
    N_SUMS = 4, /* apart, so that no addition waits for the one before */
  };
  const float gain = stage->per_cell * KEX_CHAIN_POOL_GAIN / KEX_CHAIN_ACTIVATION_ONE;
  float inputs[KEX_CHAIN_N_INPUTS], terms[KEX_CHAIN_N_HIDDEN];
  KexFloats sums[N_SUMS][N_HIDDEN_PARTS] = { 0 };

  for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
    inputs[channel] = gain * (float) total->channels[channel];
  kex_list_facts (stage, sides, &inputs[KEX_CHAIN_N_CHANNELS]);

#pragma GCC unroll 1
  for (guint first = 0; first < KEX_CHAIN_N_INPUTS; first += N_SUMS)
    for (guint i = 0; i < N_SUMS; i++)
      for (guint part = 0; part < N_HIDDEN_PARTS; part++)
        sums[i][part] += inputs[first + i] * ((const KexFloats *) head->input[first + i])[part];

  for (guint part = 0; part < N_HIDDEN_PARTS; part++)
    {
      const KexFloats sum = (sums[0][part] + sums[1][part]) + (sums[2][part] + sums[3][part])
                            + ((const KexFloats *) head->bias)[part];
      const KexFloats term = kex_floats_rectify (sum) * ((const KexFloats *) head->output)[part];

      memcpy (&terms[part * LANES], &term, sizeof term);
    }

  /* In one fixed order, whatever the width of the vectors. */
  for (guint i = 0; i < 4; i++)
    terms[i] = (terms[i] + terms[i + 8]) + (terms[i + 4] + terms[i + 12]);
  terms[0] = (terms[0] + terms[2]) + (terms[1] + terms[3]) + stage->prior;
  return CLAMP (terms[0], -KEX_CHAIN_MAX_RATING, KEX_CHAIN_MAX_RATING);
}

static float
rate_planes (const KexChainNetwork *network, const KexPlanes *planes, guint seat)
{
  const KexStage stage = kex_stage_of (planes, seat, planes->head.turn, 0);
  const KexSides sides = kex_sides_of (planes, seat);
  KexBitsIter iter = kex_bits_iterate (planes->inside);
  KexActivations total = { 0 };
  KexPatterns patterns;

  kex_patterns_find (&patterns, planes, sides.mine, sides.others);
  for (guint index; kex_bits_next (&iter, &index);)
    add_cell (&total, activate (network, &patterns, kex_get_spot (index), 0, 0, 0));
  return run_head (&network->head, &total, &stage, &sides);
}

static void
accumulator (Survey *self, const KexChainNetwork *network, const KexPlanes *planes)
{
  const KexChainHead *head = &planes->head;
  KexActivations total = { 0 };

  self->network = network;
  self->planes = planes;
  self->stage = kex_stage_of (planes, head->turn, kex_chain_seat_after (head, head->turn), 1);
  self->sides = kex_sides_of (planes, head->turn);
  memset (self->patterns.corners, 0, sizeof self->patterns.corners);
  kex_patterns_find (&self->patterns, planes, self->sides.mine, self->sides.others);

  for (int y = 0; y < head->height + 2; y++)
    for (int spot = y * KEX_PITCH; spot < (y * KEX_PITCH) + head->width + 2; spot++)
      {
        self->cells[spot] = activate (network, &self->patterns, spot, 0, 0, 0);
        add_cell (&total, self->cells[spot]);
      }
  self->total = total;
}

static float
rate_quiet_move (const Survey *self, guint index)
{
  const KexPlanes *planes = self->planes;
  const KexBits cell = kex_bits_only (index);
  const int spot = kex_get_spot (index);
  /* The first proton also uncovers the cell's bias. */
  const guint bias =
      kex_bits_get (planes->bias[0], index) + (2 * kex_bits_get (planes->bias[1], index));
  const int step = 1 + (self->patterns.states[spot] == KEX_STATE_EMPTY ? (int) bias : 0);
  const KexPlanes after = {
    .load = { planes->load[0] ^ cell, planes->load[1] | (planes->load[0] & cell) },
    .abandoned = planes->abandoned,
  };
  KexActivations total = self->total;
  KexSides sides = self->sides;

#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    {
      const int x = (i % 3) - 1, y = (i / 3) - 1, near = spot - x - (y * KEX_PITCH);

      replace_cell (&total, &self->cells[near],
                    activate (self->network, &self->patterns, near, x, y, step));
    }

  sides.mine |= cell;
  kex_sides_spread (&sides, &after);
  return run_head (&self->network->head, &total, &self->stage, &sides);
}

static float
rate_explosion (const Survey *self, const KexPlanes *after)
{
  const KexPlanes *before = self->planes;
  const guint seat = before->head.turn;
  const KexStage stage = after->head.in == before->head.in
                             ? self->stage
                             : kex_stage_of (after, seat, after->head.turn, 0);
  const KexSides sides = kex_sides_of (after, seat);
  const KexBits changed = (before->load[0] ^ after->load[0]) | (before->load[1] ^ after->load[1])
                          | (self->sides.others ^ sides.others);
  const KexBits band = changed | kex_bits_east (changed) | kex_bits_west (changed);
  KexBitsIter iter =
      kex_bits_iterate ((band | kex_bits_north (band) | kex_bits_south (band)) & after->inside);
  KexActivations total = self->total;
  KexPatterns patterns;

  kex_patterns_find (&patterns, after, sides.mine, sides.others);
  for (guint index; kex_bits_next (&iter, &index);)
    replace_cell (&total, &self->cells[kex_get_spot (index)],
                  activate (self->network, &patterns, kex_get_spot (index), 0, 0, 0));
  return run_head (&self->network->head, &total, &stage, &sides);
}

/* Fills in all of the option but the rating of a move that does not win. */
static KexChainOption
explode (const KexPlanes *before, guint index, KexPlanes *after)
{
  const guint seat = before->head.turn, owner_bits = kex_planes_count_owner_bits (before);
  const KexBits rivals = kex_planes_rivals_of (before, seat, owner_bits);

  *after = *before;
  kex_planes_play (after, kex_bits_only (index), owner_bits);
  return (KexChainOption){
    .rating = KEX_CHAIN_WIN_RATING,
    .move = (guint8) kex_bits_move_at (index),
    .captures = (guint8) kex_bits_count (rivals & ~kex_planes_rivals_of (after, seat, owner_bits)),
    .explodes = TRUE,
  };
}

static guint
rate_moves (const KexChainNetwork *network, const KexPosition *position,
            KexChainOption options[KEX_MAX_MOVES])
{
  const KexPlanes *planes = kex_planes_view (position);
  const KexBits legal = kex_planes_legal (planes, kex_planes_count_owner_bits (planes));
  KexBitsIter loud = kex_bits_iterate (legal & kex_planes_loaded (planes));
  KexBitsIter quiet = kex_bits_iterate (legal & ~kex_planes_loaded (planes));
  guint n_options = 0;
  Survey base;

  accumulator (&base, network, planes);
  for (guint index; kex_bits_next (&loud, &index); n_options++)
    {
      KexPlanes after;

      options[n_options] = explode (planes, index, &after);
      if (after.head.turn == KEX_NO_SEAT)
        {
          options[0] = options[n_options];
          return 1;
        }
      options[n_options].rating = rate_explosion (&base, &after);
    }

  for (guint index; kex_bits_next (&quiet, &index);)
    options[n_options++] =
        (KexChainOption){ rate_quiet_move (&base, index), (guint8) kex_bits_move_at (index) };
  return n_options;
}

static float
rate_seat (const KexChainNetwork *network, const KexPosition *position, guint seat)
{
  return rate_planes (network, kex_planes_view (position), seat);
}

static void
describe (const KexPosition *position, guint seat, KexChainInputs *inputs)
{
  const KexPlanes *planes = kex_planes_view (position);
  const KexStage stage = kex_stage_of (planes, seat, planes->head.turn, 0);
  const KexSides sides = kex_sides_of (planes, seat);
  KexBitsIter iter = kex_bits_iterate (planes->inside);
  KexPatterns patterns;

  kex_patterns_find (&patterns, planes, sides.mine, sides.others);
  inputs->n_cells = 0;
  for (guint index; kex_bits_next (&iter, &index); inputs->n_cells++)
    for (guint corner = 0; corner < KEX_CHAIN_N_CORNERS; corner++)
      inputs->patterns[inputs->n_cells][corner] = patterns.corners[corner][kex_get_spot (index)];
  kex_list_facts (&stage, &sides, inputs->facts);
  inputs->prior = stage.prior;
}

const KexChainRater KEX_CHAIN_BUILT (kex_chain_rater) = {
  .rate_moves = rate_moves,
  .rate_seat = rate_seat,
  .describe = describe,
};
