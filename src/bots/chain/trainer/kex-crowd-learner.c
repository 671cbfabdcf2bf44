#include "bots/chain/trainer/kex-crowd-learner.h"

#define BATCH_SIZE 512
/* Enough matches that two examples of a batch rarely come from the same one. */
#define N_EXAMPLES 65536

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

struct KexCrowdLearner
{
  Weights exact, slope, mean, variance;
  KexChainNetwork *network; /* `exact`, rounded */
  Example *examples;
  guint64 n_added;
  guint n_steps;
  const KexTraining *training;
  float rate;
  double squared_error;
  guint64 n_errors;
};

static inline void
publish_pattern (KexCrowdLearner *self, guint pattern)
{
  gint16 row[KEX_CHAIN_N_CHANNELS];

  kex_row_round (self->exact.patterns[pattern], row);
  memcpy (self->network->patterns[pattern], row, sizeof row);
  memcpy (self->network->patterns[kex_pattern_mirror (pattern)], row, sizeof row);
}

static void
randomize (KexCrowdLearner *self)
{
  KexChainNetworkHead *head = &self->exact.head;

  kex_patterns_randomize (self->exact.patterns, self->training->rand);
  for (guint unit = 0; unit < KEX_CHAIN_N_HIDDEN; unit++)
    {
      for (guint input = 0; input < KEX_CHAIN_N_INPUTS; input++)
        head->input[input][unit] = kex_draw_weight (self->training->rand, 0.2);
      head->bias[unit] = 0.5F;
      head->output[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
    }
}

static void
adopt (KexCrowdLearner *self, const KexChainNetwork *network)
{
  self->exact.head = network->head;
  for (guint pattern = 0; pattern < KEX_CHAIN_N_PATTERNS; pattern++)
    for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
      self->exact.patterns[pattern][channel] =
          (float) network->patterns[pattern][channel] / KEX_CHAIN_ACTIVATION_ONE;
}

KexCrowdLearner *
kex_crowd_learner_new (const KexTraining *training, const KexChainNetwork *start)
{
  KexCrowdLearner *self = g_aligned_alloc0 (1, sizeof *self, 64);

  self->network = kex_weights_new (&kex_chain_network_format);
  self->examples = g_new (Example, N_EXAMPLES);
  self->training = training;
  if (start != NULL)
    adopt (self, start);
  else
    randomize (self);

  self->network->head = self->exact.head;
  for (guint pattern = 0; pattern < KEX_CHAIN_N_PATTERNS; pattern++)
    if (kex_pattern_is_learnt (pattern))
      publish_pattern (self, pattern);
  return self;
}

void
kex_crowd_learner_free (KexCrowdLearner *self)
{
  g_aligned_free (self->network);
  g_free (self->examples);
  g_aligned_free (self);
}

const KexTraining *
kex_crowd_learner_get_training (const KexCrowdLearner *self)
{
  return self->training;
}

const KexChainNetwork *
kex_crowd_learner_get_network (const KexCrowdLearner *self)
{
  return self->network;
}

void
kex_crowd_learner_set_rate (KexCrowdLearner *self, float rate)
{
  self->rate = rate;
}

KEX_WIDEST static float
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

KEX_WIDEST static void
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

KEX_WIDEST static void
take_step (KexCrowdLearner *self)
{
  const KexAdam adam = { (float *) &self->exact, (float *) &self->slope, (float *) &self->mean,
                         (float *) &self->variance };
  const float rate = kex_adam_ease_in (self->rate, self->n_steps++);

  kex_adam_descend (&adam, G_STRUCT_OFFSET (Weights, head) / sizeof (float),
                    sizeof self->exact.head / sizeof (float), rate);
  self->network->head = self->exact.head;

  for (guint pattern = 0; pattern < KEX_CHAIN_N_PATTERNS; pattern++)
    if (kex_pattern_is_learnt (pattern))
      {
        float image[KEX_CHAIN_N_CHANNELS];

        memcpy (image, self->slope.patterns[kex_pattern_mirror (pattern)], sizeof image);
        memset (self->slope.patterns[kex_pattern_mirror (pattern)], 0, sizeof image);
        for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
          self->slope.patterns[pattern][channel] += image[channel];
        kex_adam_descend (&adam, (gsize) pattern * KEX_CHAIN_N_CHANNELS, KEX_CHAIN_N_CHANNELS,
                          rate);
        publish_pattern (self, pattern);
      }
}

static void
learn (KexCrowdLearner *self, const Example *example)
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
learn_batch (KexCrowdLearner *self)
{
  const Example *batch[BATCH_SIZE];

  for (guint i = 0; i < BATCH_SIZE; i++)
    batch[i] = &self->examples[g_rand_int (self->training->rand) % MIN (self->n_added, N_EXAMPLES)];
  for (guint i = 0; i < BATCH_SIZE; i++)
    {
      for (gsize line = 0; line < sizeof (Example); line += 64)
        __builtin_prefetch ((const char *) batch[(i + 1) % BATCH_SIZE] + line);
      learn (self, batch[i]);
    }
  take_step (self);
}

void
kex_crowd_learner_add (KexCrowdLearner *self, const KexPosition *position, guint seat, float chance)
{
  self->examples[self->n_added++ % N_EXAMPLES] = (Example){ *position, seat, chance };
  for (guint i = 0; i < self->training->replays && self->n_added % BATCH_SIZE == 0; i++)
    learn_batch (self);
}

double
kex_crowd_learner_take_error (KexCrowdLearner *self)
{
  const double error = sqrt (self->squared_error / (double) MAX (self->n_errors, 1));

  self->squared_error = 0;
  self->n_errors = 0;
  return error;
}
