#include "bots/kex/trainer/kex-learner.h"

#define BATCH_SIZE 512
/* Enough matches that two examples of a batch rarely come from the same one. */
#define N_EXAMPLES 65536
#define MOMENTUM 0.9F
#define VARIANCE_MOMENTUM 0.995F
#define EPSILON 1e-5F
/* Four of these must fit 16 bits. */
#define MAX_PATTERN_WEIGHT 16.0F

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDEST __attribute__ ((target_clones ("avx512f", "avx2", "default")))
#else
#define WIDEST
#endif

typedef struct
{
  KexPosition position;
  guint seat;
  float chance;
} Example;

/* One number for each weight of a network. */
typedef struct
{
  float patterns[KEX_CHAIN_N_PATTERNS][KEX_CHAIN_N_CHANNELS];
  KexChainNetworkHead head;
} Weights;

/* What the backward pass needs of the forward pass. */
typedef struct
{
  gint16 sums[KEX_CHAIN_MAX_CELLS][KEX_CHAIN_N_CHANNELS];
  float inputs[KEX_CHAIN_N_INPUTS];
  float hidden[KEX_CHAIN_N_HIDDEN];
  float gain;
} Pass;

struct KexLearner
{
  Weights exact, slope, mean, variance;
  KexChainNetwork *network; /* `exact`, rounded */
  Example *examples;
  guint64 n_added;
  guint replays; /* how often an example is learnt from, on average */
  guint n_steps;
  GRand *rand;
  float rate;
  double squared_error;
  guint64 n_errors;
};

/* A pattern and its image in the diagonal share their weights, which makes the network rate all
 * eight images of a board alike. */
static guint
mirror (guint pattern)
{
  return (pattern & 07007) | ((pattern & 00070) << 3) | ((pattern & 00700) >> 3);
}

/* Leaves out mirror images, and patterns that no board has. State 0 is off the board. */
static gboolean
is_learnt (guint pattern)
{
  const gboolean both_neighbours = (pattern & 00070) != 0 && (pattern & 00700) != 0;

  return (pattern & 00007) != 0 && both_neighbours == ((pattern & 07000) != 0)
         && pattern <= mirror (pattern);
}

static inline void
publish_pattern (KexLearner *self, guint pattern)
{
  gint16 row[KEX_CHAIN_N_CHANNELS];

  for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
    {
      const float weight =
          CLAMP (self->exact.patterns[pattern][channel], -MAX_PATTERN_WEIGHT, MAX_PATTERN_WEIGHT);

      row[channel] = (gint16) ((weight * KEX_CHAIN_ACTIVATION_ONE) + copysignf (0.5F, weight));
    }
  memcpy (self->network->patterns[pattern], row, sizeof row);
  memcpy (self->network->patterns[mirror (pattern)], row, sizeof row);
}

static float
draw (KexLearner *self, double range)
{
  return (float) g_rand_double_range (self->rand, -range, range);
}

/* Patterns start as sums over their cells, so that like patterns begin alike. */
static void
randomize (KexLearner *self)
{
  KexChainNetworkHead *head = &self->exact.head;

  for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
    {
      float own[8], near[8];

      for (guint state = 0; state < G_N_ELEMENTS (own); state++)
        {
          own[state] = draw (self, 0.12);
          near[state] = draw (self, 0.08);
        }
      for (guint pattern = 0; pattern < KEX_CHAIN_N_PATTERNS; pattern++)
        self->exact.patterns[pattern][channel] =
            own[pattern & 7] + near[(pattern >> 3) & 7] + near[(pattern >> 6) & 7];
    }

  for (guint unit = 0; unit < KEX_CHAIN_N_HIDDEN; unit++)
    {
      for (guint input = 0; input < KEX_CHAIN_N_INPUTS; input++)
        head->input[input][unit] = draw (self, 0.2);
      head->bias[unit] = 0.5F;
      head->output[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
    }
}

static void
adopt (KexLearner *self, const KexChainNetwork *network)
{
  self->exact.head = network->head;
  for (guint pattern = 0; pattern < KEX_CHAIN_N_PATTERNS; pattern++)
    for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
      self->exact.patterns[pattern][channel] =
          (float) network->patterns[pattern][channel] / KEX_CHAIN_ACTIVATION_ONE;
}

KexLearner *
kex_learner_new (const KexChainNetwork *start, guint replays, GRand *rand)
{
  KexLearner *self = g_aligned_alloc0 (1, sizeof *self, 64);

  self->network = kex_chain_network_new ();
  self->examples = g_new (Example, N_EXAMPLES);
  self->replays = replays;
  self->rand = rand;
  if (start != NULL)
    adopt (self, start);
  else
    randomize (self);

  self->network->head = self->exact.head;
  for (guint pattern = 0; pattern < KEX_CHAIN_N_PATTERNS; pattern++)
    if (is_learnt (pattern))
      publish_pattern (self, pattern);
  return self;
}

void
kex_learner_free (KexLearner *self)
{
  kex_chain_network_free (self->network);
  g_free (self->examples);
  g_aligned_free (self);
}

const KexChainNetwork *
kex_learner_get_network (const KexLearner *self)
{
  return self->network;
}

void
kex_learner_set_rate (KexLearner *self, float rate)
{
  self->rate = rate;
}

WIDEST static float
run_forward (const KexChainNetwork *restrict network, const KexChainInputs *restrict seen,
             Pass *restrict pass)
{
  guint16 totals[KEX_CHAIN_N_CHANNELS] = { 0 };
  float rating = seen->prior;

  for (guint cell = 0; cell < seen->n_cells; cell++)
    {
      const guint16 *patterns = seen->patterns[cell];
      const gint16 *a = network->patterns[patterns[0]], *b = network->patterns[patterns[1]];
      const gint16 *c = network->patterns[patterns[2]], *d = network->patterns[patterns[3]];

      for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
        {
          const gint16 sum = (gint16) (a[channel] + b[channel] + c[channel] + d[channel]);
          const gint16 positive = MAX (sum, 0);

          pass->sums[cell][channel] = sum;
          totals[channel] += MIN (positive, KEX_CHAIN_MAX_ACTIVATION);
        }
    }

  pass->gain = KEX_CHAIN_POOL_GAIN / (float) seen->n_cells;
  for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
    pass->inputs[channel] = pass->gain * (float) totals[channel] / KEX_CHAIN_ACTIVATION_ONE;
  memcpy (&pass->inputs[KEX_CHAIN_N_CHANNELS], seen->facts, sizeof seen->facts);

  memcpy (pass->hidden, network->head.bias, sizeof pass->hidden);
  for (guint input = 0; input < KEX_CHAIN_N_INPUTS; input++)
#pragma GCC unroll 1
    for (guint unit = 0; unit < KEX_CHAIN_N_HIDDEN; unit++)
      pass->hidden[unit] += pass->inputs[input] * network->head.input[input][unit];
  for (guint unit = 0; unit < KEX_CHAIN_N_HIDDEN; unit++)
    rating += MAX (pass->hidden[unit], 0) * network->head.output[unit];
  return rating;
}

WIDEST static void
run_backward (const KexChainNetworkHead *restrict head, const KexChainInputs *restrict seen,
              const Pass *restrict pass, float error, Weights *restrict slope)
{
  float by_unit[KEX_CHAIN_N_HIDDEN], by_channel[KEX_CHAIN_N_CHANNELS] = { 0 };

  for (guint unit = 0; unit < KEX_CHAIN_N_HIDDEN; unit++)
    {
      /* A trickle through a unit that is off lets it come back to life. */
      by_unit[unit] = error * head->output[unit] * (pass->hidden[unit] > 0 ? 1 : 0.01F);
      slope->head.output[unit] += error * MAX (pass->hidden[unit], 0);
      slope->head.bias[unit] += by_unit[unit];
    }
  for (guint input = 0; input < KEX_CHAIN_N_INPUTS; input++)
#pragma GCC unroll 1
    for (guint unit = 0; unit < KEX_CHAIN_N_HIDDEN; unit++)
      slope->head.input[input][unit] += pass->inputs[input] * by_unit[unit];
  for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
    for (guint unit = 0; unit < KEX_CHAIN_N_HIDDEN; unit++)
      by_channel[channel] += pass->gain * by_unit[unit] * head->input[channel][unit];

  for (guint cell = 0; cell < seen->n_cells; cell++)
    {
      float passed[KEX_CHAIN_N_CHANNELS];

      for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
        passed[channel] = (guint16) pass->sums[cell][channel] < KEX_CHAIN_MAX_ACTIVATION
                              ? by_channel[channel]
                              : 0;
      for (guint corner = 0; corner < KEX_CHAIN_N_CORNERS; corner++)
        {
          float *row = slope->patterns[seen->patterns[cell][corner]];

          for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
            row[channel] += passed[channel];
        }
    }
}

/* Moves `count` weights, from `offset` bytes into the Weights, and clears their slopes. */
WIDEST static void
descend (KexLearner *self, gsize offset, gsize count, float rate)
{
  float *restrict exact = G_STRUCT_MEMBER_P (&self->exact, offset);
  float *restrict slope = G_STRUCT_MEMBER_P (&self->slope, offset);
  float *restrict mean = G_STRUCT_MEMBER_P (&self->mean, offset);
  float *restrict variance = G_STRUCT_MEMBER_P (&self->variance, offset);
  /* Keeps the averages of unused weights from decaying into subnormal numbers, which are slow. */
  const float floor = 1e-15F;

  for (gsize i = 0; i < count; i++)
    {
      const float step = slope[i] + floor;

      mean[i] += (1 - MOMENTUM) * (step - mean[i]);
      variance[i] += (1 - VARIANCE_MOMENTUM) * ((step * step) - variance[i]);
      exact[i] -= rate * mean[i] / (sqrtf (variance[i]) + EPSILON);
      slope[i] = 0;
    }
}

WIDEST static void
take_step (KexLearner *self)
{
  /* Adam's averages need some steps to settle. */
  const float rate = self->rate * (float) MIN (self->n_steps, 500) / 500;

  self->n_steps++;
  descend (self, G_STRUCT_OFFSET (Weights, head), sizeof self->exact.head / sizeof (float), rate);
  self->network->head = self->exact.head;

  for (guint pattern = 0; pattern < KEX_CHAIN_N_PATTERNS; pattern++)
    if (is_learnt (pattern))
      {
        float image[KEX_CHAIN_N_CHANNELS];

        memcpy (image, self->slope.patterns[mirror (pattern)], sizeof image);
        memset (self->slope.patterns[mirror (pattern)], 0, sizeof image);
        for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
          self->slope.patterns[pattern][channel] += image[channel];
        descend (self, pattern * sizeof image, KEX_CHAIN_N_CHANNELS, rate);
        publish_pattern (self, pattern);
      }
}

static void
learn (KexLearner *self, const Example *example)
{
  KexChainInputs seen;
  Pass pass;
  float error;

  kex_chain_get_rater (&example->position)->describe (&example->position, example->seat, &seen);
  error = kex_chain_chance_of (run_forward (self->network, &seen, &pass)) - example->chance;
  run_backward (&self->network->head, &seen, &pass, error, &self->slope);
  self->squared_error += error * error;
  self->n_errors++;
}

static void
learn_batch (KexLearner *self)
{
  const Example *batch[BATCH_SIZE];

  for (guint i = 0; i < BATCH_SIZE; i++)
    batch[i] = &self->examples[g_rand_int (self->rand) % MIN (self->n_added, N_EXAMPLES)];
  for (guint i = 0; i < BATCH_SIZE; i++)
    {
      for (gsize line = 0; line < sizeof (Example); line += 64)
        __builtin_prefetch ((const char *) batch[(i + 1) % BATCH_SIZE] + line);
      learn (self, batch[i]);
    }
  take_step (self);
}

void
kex_learner_add (KexLearner *self, const KexPosition *position, guint seat, float chance)
{
  self->examples[self->n_added++ % N_EXAMPLES] = (Example){ *position, seat, chance };
  for (guint i = 0; i < self->replays && self->n_added % BATCH_SIZE == 0; i++)
    learn_batch (self);
}

double
kex_learner_take_error (KexLearner *self)
{
  const double error = sqrt (self->squared_error / (double) MAX (self->n_errors, 1));

  self->squared_error = 0;
  self->n_errors = 0;
  return error;
}
