#include "bots/kex/kex-chain-rater.h"

#include "bots/kex/kex-chain-facts.h"

#ifdef __AVX2__
#define VECTOR_SIZE 32
#else
#define VECTOR_SIZE 16
#endif

typedef gint16 Shorts __attribute__ ((vector_size (VECTOR_SIZE), may_alias));
typedef guint16 Totals __attribute__ ((vector_size (VECTOR_SIZE)));
typedef float Floats __attribute__ ((vector_size (VECTOR_SIZE), may_alias));
/* One number for each cell of a rank. */
typedef guint16 Rank __attribute__ ((vector_size (2 * KEX_BITS_STRIDE), aligned (2), may_alias));

#define N_PARTS (KEX_CHAIN_N_CHANNELS * sizeof (gint16) / VECTOR_SIZE)
#define N_HIDDEN_PARTS (KEX_CHAIN_N_HIDDEN * sizeof (float) / VECTOR_SIZE)

/* Arrays by spot have a ring of spots around the board, so that no edge needs a test. */
#define PITCH (KEX_BITS_STRIDE + 2)
#define N_SPOTS (PITCH * PITCH)

/* What a pattern sees in a cell. An occupied cell adds its load, 1 to 3, to STATE_EMPTY if it is
 * the seat's own, and else to STATE_OTHERS. */
enum
{
  STATE_OFF_BOARD = 0,
  STATE_EMPTY = 1,
  STATE_OTHERS = 4,
};

/* Where a pattern keeps the states of the cells next to its own, which has the lowest bits. */
enum
{
  SHIFT_BESIDE = 3,
  SHIFT_ABOVE = 6,
  SHIFT_DIAGONAL = 9,
};

typedef union
{
  Totals parts[N_PARTS];
  guint16 channels[KEX_CHAIN_N_CHANNELS];
} Activations;

typedef struct
{
  guint16 states[N_SPOTS];
  guint16 corners[KEX_CHAIN_N_CORNERS][N_SPOTS];
} Patterns;

/* A position as the seat to move sees it. Its moves are rated by what they change in this. */
typedef struct
{
  const KexChainNetwork *network;
  const KexPlanes *planes;
  KexStage stage; /* after a move */
  KexSides sides;
  Activations total;
  Activations cells[N_SPOTS];
  Patterns patterns;
} Survey;

static const int corner_x[KEX_CHAIN_N_CORNERS] = { -1, 1, -1, 1 };
static const int corner_y[KEX_CHAIN_N_CORNERS] = { -1, -1, 1, 1 };

KEX_INLINE int
get_spot (guint index)
{
  return (int) (index + (2 * (index / KEX_BITS_STRIDE)) + PITCH + 1);
}

/* All ones for each cell of the rank that is in the set. */
KEX_INLINE Rank
spread_rank (KexBits bits, guint y)
{
#if KEX_CHAIN_WIDE
  const Rank files = {
    1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768
  };
#else
  const Rank files = { 1, 2, 4, 8, 16, 32, 64, 128 };
#endif
  const guint first = y * KEX_BITS_STRIDE;
  const guint16 rank = (guint16) (kex_bits_word (bits, first / 64) >> (first % 64));

  /* No comparison: compilers take one apart lane by lane if the vector is wider than a register. */
  return (((files & rank) - 1) >> 15) - 1;
}

KEX_INLINE Rank
load_rank (const guint16 *first)
{
  return *(const Rank *) first;
}

/* Fills in the patterns of the cells on the board. */
static void
find_patterns (const KexPlanes *planes, const KexSides *sides, Patterns *patterns)
{
  const KexBits occupied = sides->mine | sides->others;
  const guint height = planes->head.height;

  memset (patterns->states, STATE_OFF_BOARD, sizeof patterns->states);
  for (guint y = 0; y < height; y++)
    *(Rank *) &patterns->states[get_spot (y * KEX_BITS_STRIDE)] =
        (spread_rank (planes->inside, y) & STATE_EMPTY)
        + (spread_rank (planes->load[0] & occupied, y) & 1)
        + (spread_rank (planes->load[1] & occupied, y) & 2)
        + (spread_rank (sides->others, y) & (STATE_OTHERS - STATE_EMPTY));

  for (guint y = 0; y < height; y++)
    for (guint corner = 0; corner < KEX_CHAIN_N_CORNERS; corner++)
      {
        const int spot = get_spot (y * KEX_BITS_STRIDE);
        const guint16 *own = &patterns->states[spot];
        const int beside = corner_x[corner], above = corner_y[corner] * PITCH;

        *(Rank *) &patterns->corners[corner][spot] =
            load_rank (own) | (load_rank (own + beside) << SHIFT_BESIDE)
            | (load_rank (own + above) << SHIFT_ABOVE)
            | (load_rank (own + above + beside) << SHIFT_DIAGONAL);
      }
}

KEX_INLINE Totals
clamp_activation (Shorts sum)
{
  const Shorts none = { 0 }, most = none + KEX_CHAIN_MAX_ACTIVATION;

#ifdef __AVX2__
  return (Totals) _mm256_min_epi16 (_mm256_max_epi16 ((__m256i) sum, (__m256i) none),
                                    (__m256i) most);
#else
  return (Totals) (((sum & (sum > none)) | (sum > most)) & most);
#endif
}

/* How much a corner's pattern grows with the state of the cell at (x, y) from the pattern's own. */
KEX_INLINE int
get_weight (guint corner, int x, int y)
{
  if ((x != 0 && x != corner_x[corner]) || (y != 0 && y != corner_y[corner]))
    return 0;
  if (x != 0 && y != 0)
    return 1 << SHIFT_DIAGONAL;
  return 1 << ((x != 0 ? SHIFT_BESIDE : 0) + (y != 0 ? SHIFT_ABOVE : 0));
}

/* The activations of a spot, with the state of the cell at (x, y) from it raised by `step`. */
KEX_INLINE Activations
activate (const KexChainNetwork *network, const Patterns *patterns, int spot, int x, int y,
          int step)
{
  const Shorts *rows[KEX_CHAIN_N_CORNERS];
  Activations cell;

  for (guint corner = 0; corner < KEX_CHAIN_N_CORNERS; corner++)
    rows[corner] =
        (const Shorts *)
            network->patterns[patterns->corners[corner][spot] + (step * get_weight (corner, x, y))];
  for (guint part = 0; part < N_PARTS; part++)
    cell.parts[part] =
        clamp_activation (rows[0][part] + rows[1][part] + rows[2][part] + rows[3][part]);
  return cell;
}

KEX_INLINE void
add_cell (Activations *total, Activations cell)
{
  for (guint part = 0; part < N_PARTS; part++)
    total->parts[part] += cell.parts[part];
}

KEX_INLINE void
replace_cell (Activations *total, const Activations *old, Activations cell)
{
  for (guint part = 0; part < N_PARTS; part++)
    total->parts[part] += cell.parts[part] - old->parts[part];
}

static float
run_head (const KexChainNetworkHead *head, const Activations *total, const KexStage *stage,
          const KexSides *sides)
{
  enum
  {
    LANES = VECTOR_SIZE / sizeof (float),
    N_SUMS = 4, /* apart, so that no addition waits for the one before */
  };
  const float gain = stage->per_cell * KEX_CHAIN_POOL_GAIN / KEX_CHAIN_ACTIVATION_ONE;
  float inputs[KEX_CHAIN_N_INPUTS], terms[KEX_CHAIN_N_HIDDEN];
  Floats sums[N_SUMS][N_HIDDEN_PARTS] = { 0 };

  for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
    inputs[channel] = gain * (float) total->channels[channel];
  kex_list_facts (stage, sides, &inputs[KEX_CHAIN_N_CHANNELS]);

#pragma GCC unroll 1
  for (guint first = 0; first < KEX_CHAIN_N_INPUTS; first += N_SUMS)
    for (guint i = 0; i < N_SUMS; i++)
      for (guint part = 0; part < N_HIDDEN_PARTS; part++)
        sums[i][part] += inputs[first + i] * ((const Floats *) head->input[first + i])[part];

  for (guint part = 0; part < N_HIDDEN_PARTS; part++)
    {
      const Floats sum = (sums[0][part] + sums[1][part]) + (sums[2][part] + sums[3][part])
                         + ((const Floats *) head->bias)[part];
      const Floats term =
          (Floats) ((__typeof__ (sum > 0)) sum & (sum > 0)) * ((const Floats *) head->output)[part];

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
  Activations total = { 0 };
  Patterns patterns;

  find_patterns (planes, &sides, &patterns);
  for (guint index; kex_bits_next (&iter, &index);)
    add_cell (&total, activate (network, &patterns, get_spot (index), 0, 0, 0));
  return run_head (&network->head, &total, &stage, &sides);
}

static void
survey (Survey *self, const KexChainNetwork *network, const KexPlanes *planes)
{
  const KexChainHead *head = &planes->head;
  Activations total = { 0 };

  self->network = network;
  self->planes = planes;
  self->stage = kex_stage_of (planes, head->turn, kex_chain_seat_after (head, head->turn), 1);
  self->sides = kex_sides_of (planes, head->turn);
  memset (self->patterns.corners, 0, sizeof self->patterns.corners);
  find_patterns (planes, &self->sides, &self->patterns);

  for (int y = 0; y < head->height + 2; y++)
    for (int spot = y * PITCH; spot < (y * PITCH) + head->width + 2; spot++)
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
  const int spot = get_spot (index);
  /* The first proton also uncovers the cell's bias. */
  const guint bias =
      kex_bits_get (planes->bias[0], index) + (2 * kex_bits_get (planes->bias[1], index));
  const int step = 1 + (self->patterns.states[spot] == STATE_EMPTY ? (int) bias : 0);
  const KexPlanes after = {
    .load = { planes->load[0] ^ cell, planes->load[1] | (planes->load[0] & cell) },
    .abandoned = planes->abandoned,
  };
  Activations total = self->total;
  KexSides sides = self->sides;

#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    {
      const int x = (i % 3) - 1, y = (i / 3) - 1, near = spot - x - (y * PITCH);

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
  Activations total = self->total;
  Patterns patterns;

  find_patterns (after, &sides, &patterns);
  for (guint index; kex_bits_next (&iter, &index);)
    replace_cell (&total, &self->cells[get_spot (index)],
                  activate (self->network, &patterns, get_spot (index), 0, 0, 0));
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

  survey (&base, network, planes);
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

static KexBits
grow_within (KexBits cells, KexBits area)
{
  for (KexBits fresh = cells; kex_bits_any (fresh); cells |= fresh)
    fresh = kex_bits_beside (fresh) & area & ~cells;
  return cells;
}

static guint
rate_captures (const KexChainNetwork *network, const KexPosition *position, guint min_captures,
               KexChainOption options[KEX_MAX_MOVES])
{
  const KexPlanes *planes = kex_planes_view (position);
  const KexBits loaded = kex_planes_loaded (planes);
  KexBits triggers = loaded & kex_planes_legal (planes, kex_planes_count_owner_bits (planes));
  guint n_options = 0;

  while (kex_bits_any (triggers))
    {
      const guint index = kex_bits_first (triggers);
      KexPlanes after;
      KexChainOption option = explode (planes, index, &after);

      if (after.head.turn == KEX_NO_SEAT)
        {
          options[0] = option;
          return 1;
        }
      if (option.captures >= min_captures)
        {
          option.rating = rate_planes (network, &after, planes->head.turn);
          options[n_options++] = option;
        }
      triggers &= ~grow_within (kex_bits_only (index), loaded);
    }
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
  Patterns patterns;

  find_patterns (planes, &sides, &patterns);
  inputs->n_cells = 0;
  for (guint index; kex_bits_next (&iter, &index); inputs->n_cells++)
    for (guint corner = 0; corner < KEX_CHAIN_N_CORNERS; corner++)
      inputs->patterns[inputs->n_cells][corner] = patterns.corners[corner][get_spot (index)];
  kex_list_facts (&stage, &sides, inputs->facts);
  inputs->prior = stage.prior;
}

const KexChainRater KEX_CHAIN_BUILT (kex_chain_rater) = {
  .rate_moves = rate_moves,
  .rate_captures = rate_captures,
  .rate_seat = rate_seat,
  .describe = describe,
};
