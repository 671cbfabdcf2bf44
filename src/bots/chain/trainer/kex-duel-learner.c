#include "bots/chain/trainer/kex-duel-learner.h"

#define BATCH_SIZE 1024
#define N_EXAMPLES (1U << 19)
/* How much the moves count beside the chance, with which they share the tables. */
#define MOVES_WEIGHT 0.15F

#define CHANNELS KEX_CHAIN_N_CHANNELS
#define ROWS_PER_CELL (KEX_CHAIN_N_CORNERS + 1)
#define ROWS_PER_PHASE (KEX_CHAIN_N_PATTERNS + KEX_DUEL_N_FATES)
#define N_ROWS (KEX_DUEL_N_PHASES * ROWS_PER_PHASE)

/* One number for each weight of a network, in the same order. */
typedef struct
{
  float rows[N_ROWS][CHANNELS];
  KexDuelHead head;
} Weights;

/* What the backward pass needs of the forward pass. */
typedef struct
{
  guint16 rows[KEX_CHAIN_MAX_CELLS][ROWS_PER_CELL];
  float sums[KEX_CHAIN_MAX_CELLS][CHANNELS];
  float cells[KEX_CHAIN_MAX_CELLS][CHANNELS];
  float inputs[KEX_DUEL_N_INPUTS];
  float hidden[KEX_DUEL_N_HIDDEN];
  float policy[CHANNELS];
  float gain;
  /* The slopes of the loss by the rating, and by each cell's appeal. */
  float error;
  float move_errors[KEX_CHAIN_MAX_CELLS];
} Pass;

struct KexDuelLearner
{
  Weights exact, slope, mean, variance;
  guint8 touched[N_ROWS];
  const KexTraining *training;
  KexDuelNetwork *network; /* `exact`, rounded */
  KexDuelExample *examples;
  guint64 n_added;
  guint n_steps;
  double squared_error;
  guint64 n_errors;
};

static gint16 *
get_row (const KexDuelNetwork *network, guint row)
{
  return (gint16 *) network->phases + ((gsize) row * CHANNELS);
}

static void
publish_row (KexDuelLearner *self, guint row)
{
  const guint pattern = row % ROWS_PER_PHASE;

  kex_row_round (self->exact.rows[row], get_row (self->network, row));
  if (pattern < KEX_CHAIN_N_PATTERNS)
    kex_row_round (self->exact.rows[row],
                   get_row (self->network, row - pattern + kex_pattern_mirror (pattern)));
}

/* The phases start alike, and a fate as the sum of its marks. */
static void
randomize (Weights *weights, GRand *rand)
{
  float (*fates)[CHANNELS] = &weights->rows[KEX_CHAIN_N_PATTERNS];
  KexDuelHead *head = &weights->head;

  kex_patterns_randomize (weights->rows, rand);
  for (guint mark = KEX_CHAIN_N_STATES; mark < KEX_DUEL_N_FATES; mark *= 2)
    for (guint channel = 0; channel < CHANNELS; channel++)
      {
        const float weight = kex_draw_weight (rand, 0.2);

        for (guint fate = 0; fate < KEX_DUEL_N_FATES; fate++)
          fates[fate][channel] += (fate & mark) != 0 ? weight : 0;
      }
  for (gsize phase = 1; phase < KEX_DUEL_N_PHASES; phase++)
    memcpy (weights->rows[phase * ROWS_PER_PHASE], weights->rows, ROWS_PER_PHASE * sizeof *fates);

  for (guint unit = 0; unit < KEX_DUEL_N_HIDDEN; unit++)
    {
      for (guint input = 0; input < KEX_DUEL_N_INPUTS; input++)
        head->input[input][unit] = kex_draw_weight (rand, 0.15);
      for (guint channel = 0; channel < CHANNELS; channel++)
        head->policy[unit][channel] = kex_draw_weight (rand, 0.05);
      head->bias[unit] = 0.5F;
      head->output[unit] = unit % 2 == 0 ? 0.15F : -0.15F;
    }
}

static void
adopt (Weights *weights, const KexDuelNetwork *network)
{
  weights->head = network->head;
  for (guint row = 0; row < N_ROWS; row++)
    for (guint channel = 0; channel < CHANNELS; channel++)
      weights->rows[row][channel] =
          (float) get_row (network, row)[channel] / KEX_CHAIN_ACTIVATION_ONE;
}

KexDuelLearner *
kex_duel_learner_new (const KexTraining *training, const KexDuelNetwork *start)
{
  KexDuelLearner *self = g_aligned_alloc0 (1, sizeof *self, 64);

  self->training = training;
  self->network = kex_weights_new (&kex_duel_network_format);
  self->examples = g_new (KexDuelExample, N_EXAMPLES);
  if (start != NULL)
    adopt (&self->exact, start);
  else
    randomize (&self->exact, training->rand);

  self->network->head = self->exact.head;
  for (guint row = 0; row < N_ROWS; row++)
    if (row % ROWS_PER_PHASE >= KEX_CHAIN_N_PATTERNS
        || kex_pattern_is_learnt (row % ROWS_PER_PHASE))
      publish_row (self, row);
  return self;
}

void
kex_duel_learner_free (KexDuelLearner *self)
{
  g_aligned_free (self->network);
  g_free (self->examples);
  g_aligned_free (self);
}

const KexDuelNetwork *
kex_duel_learner_get_network (const KexDuelLearner *self)
{
  return self->network;
}

static void
find_rows (const KexDuelInputs *seen, Pass *pass)
{
  const guint first = seen->phase * ROWS_PER_PHASE;

  for (guint cell = 0; cell < seen->n_cells; cell++)
    {
      for (guint corner = 0; corner < KEX_CHAIN_N_CORNERS; corner++)
        {
          const guint pattern = seen->cells[cell].patterns[corner];

          pass->rows[cell][corner] =
              (guint16) (first + MIN (pattern, kex_pattern_mirror (pattern)));
        }
      pass->rows[cell][KEX_CHAIN_N_CORNERS] =
          (guint16) (first + KEX_CHAIN_N_PATTERNS + seen->cells[cell].fate);
    }
}

static inline void
add_scaled (float *restrict sum, const float *restrict row, float factor)
{
#pragma GCC unroll 1
  for (guint i = 0; i < CHANNELS; i++)
    sum[i] += factor * row[i];
}

/* In one fixed order, which vectors of any width can follow. */
static inline float
dot (const float *a, const float *b)
{
  float terms[8];

#pragma GCC unroll 1
  for (guint i = 0; i < 8; i++)
    terms[i] = ((a[i] * b[i]) + (a[i + 8] * b[i + 8]))
               + ((a[i + 16] * b[i + 16]) + (a[i + 24] * b[i + 24]));
  return ((terms[0] + terms[4]) + (terms[1] + terms[5]))
         + ((terms[2] + terms[6]) + (terms[3] + terms[7]));
}

/* Returns the rating. */
KEX_WIDEST static float
run_forward (const Weights *restrict weights, const KexDuelInputs *restrict seen,
             Pass *restrict pass)
{
  const float most = (float) KEX_CHAIN_MAX_ACTIVATION / KEX_CHAIN_ACTIVATION_ONE;
  const KexDuelHead *head = &weights->head;

  pass->gain = KEX_CHAIN_POOL_GAIN / (float) seen->n_cells;
  memset (pass->inputs, 0, sizeof pass->inputs);
  for (guint cell = 0; cell < seen->n_cells; cell++)
    {
      const guint16 *rows = pass->rows[cell];

      for (guint i = 0; i < CHANNELS; i++)
        {
          const float sum = weights->rows[rows[0]][i] + weights->rows[rows[1]][i]
                            + weights->rows[rows[2]][i] + weights->rows[rows[3]][i]
                            + weights->rows[rows[4]][i];
          const float positive = MAX (sum, 0);

          pass->sums[cell][i] = sum;
          pass->cells[cell][i] = MIN (positive, most);
        }
      add_scaled (pass->inputs, pass->cells[cell], pass->gain);
    }
  memcpy (&pass->inputs[CHANNELS], seen->facts, sizeof seen->facts);

  memcpy (pass->hidden, head->bias, sizeof pass->hidden);
  for (guint input = 0; input < KEX_DUEL_N_INPUTS; input++)
    add_scaled (pass->hidden, head->input[input], pass->inputs[input]);
  memcpy (pass->policy, head->policy_bias, sizeof pass->policy);
  for (guint unit = 0; unit < KEX_DUEL_N_HIDDEN; unit++)
    {
      pass->hidden[unit] = MAX (pass->hidden[unit], 0);
      add_scaled (pass->policy, head->policy[unit], pass->hidden[unit]);
    }
  return dot (pass->hidden, head->output);
}

KEX_WIDEST static void
compare_moves (const KexDuelInputs *seen, const guint8 merits[KEX_MAX_MOVES], Pass *pass)
{
  float *errors = pass->move_errors, top = -G_MAXFLOAT, total = 0, total_merit = 0;

  for (guint cell = 0; cell < seen->n_cells; cell++)
    {
      errors[cell] = seen->cells[cell].legal ? dot (pass->policy, pass->cells[cell]) : -G_MAXFLOAT;
      top = MAX (top, errors[cell]);
    }
  for (guint cell = 0; cell < seen->n_cells; cell++)
    {
      errors[cell] = seen->cells[cell].legal ? expf (MAX (errors[cell] - top, -30)) : 0;
      total += errors[cell];
      total_merit += (float) merits[seen->cells[cell].move];
    }
  for (guint cell = 0; cell < seen->n_cells; cell++)
    errors[cell] = total_merit > 0
                       ? MOVES_WEIGHT
                             * ((errors[cell] / total)
                                - ((float) merits[seen->cells[cell].move] / total_merit))
                       : 0;
}

/* Gives the slope by each cell's activations, as far as it comes through their mean. */
static inline void
run_head_backward (const KexDuelHead *restrict head, guint n_cells, const Pass *restrict pass,
                   KexDuelHead *restrict slope, float *restrict by_channel)
{
  float by_policy[CHANNELS] = { 0 }, by_unit[KEX_DUEL_N_HIDDEN];

  for (guint cell = 0; cell < n_cells; cell++)
    add_scaled (by_policy, pass->cells[cell], pass->move_errors[cell]);
  add_scaled (slope->policy_bias, by_policy, 1);
  add_scaled (slope->output, pass->hidden, pass->error);

  for (guint unit = 0; unit < KEX_DUEL_N_HIDDEN; unit++)
    {
      add_scaled (slope->policy[unit], by_policy, pass->hidden[unit]);
      /* A trickle through a unit that is off lets it come back to life. */
      by_unit[unit] = ((pass->error * head->output[unit]) + dot (by_policy, head->policy[unit]))
                      * (pass->hidden[unit] > 0 ? 1 : 0.01F);
    }
  add_scaled (slope->bias, by_unit, 1);
  for (guint input = 0; input < KEX_DUEL_N_INPUTS; input++)
    add_scaled (slope->input[input], by_unit, pass->inputs[input]);
  for (guint channel = 0; channel < CHANNELS; channel++)
    by_channel[channel] = pass->gain * dot (by_unit, head->input[channel]);
}

KEX_WIDEST static void
run_backward (KexDuelLearner *restrict self, guint n_cells, const Pass *restrict pass)
{
  float by_channel[CHANNELS];

  run_head_backward (&self->exact.head, n_cells, pass, &self->slope.head, by_channel);
  for (guint cell = 0; cell < n_cells; cell++)
    {
      float passed[CHANNELS];

      for (guint i = 0; i < CHANNELS; i++)
        {
          const float slope = by_channel[i] + (pass->move_errors[cell] * pass->policy[i]);

          passed[i] = pass->sums[cell][i] == pass->cells[cell][i] ? slope : 0;
        }
      for (guint i = 0; i < ROWS_PER_CELL; i++)
        {
          add_scaled (self->slope.rows[pass->rows[cell][i]], passed, 1);
          self->touched[pass->rows[cell][i]] = TRUE;
        }
    }
}

static void
learn (KexDuelLearner *self, const KexDuelExample *example)
{
  KexDuelInputs seen;
  Pass pass;

  if (!kex_duel_get_evaluator (&example->position)->describe (&example->position, &seen))
    return;

  find_rows (&seen, &pass);
  pass.error = kex_chain_chance_of (run_forward (&self->exact, &seen, &pass)) - example->chance;
  compare_moves (&seen, example->merits, &pass);
  run_backward (self, seen.n_cells, &pass);
  self->squared_error += pass.error * pass.error;
  self->n_errors++;
}

KEX_WIDEST static void
take_step (KexDuelLearner *self, float rate)
{
  const KexAdam adam = { (float *) &self->exact, (float *) &self->slope, (float *) &self->mean,
                         (float *) &self->variance };

  kex_adam_descend (&adam, (gsize) N_ROWS * CHANNELS, sizeof (KexDuelHead) / sizeof (float), rate);
  self->network->head = self->exact.head;
  for (guint row = 0; row < N_ROWS; row++)
    if (self->touched[row])
      {
        kex_adam_descend (&adam, (gsize) row * CHANNELS, CHANNELS, rate);
        publish_row (self, row);
        self->touched[row] = FALSE;
      }
}

static void
learn_batch (KexDuelLearner *self, float rate)
{
  const KexDuelExample *batch[BATCH_SIZE];

  for (guint i = 0; i < BATCH_SIZE; i++)
    batch[i] = &self->examples[g_rand_int (self->training->rand) % MIN (self->n_added, N_EXAMPLES)];
  for (guint i = 0; i < BATCH_SIZE; i++)
    {
      for (gsize line = 0; line < sizeof (KexDuelExample); line += 64)
        __builtin_prefetch ((const char *) batch[(i + 1) % BATCH_SIZE] + line);
      learn (self, batch[i]);
    }
  take_step (self, kex_adam_ease_in (rate, self->n_steps++));
}

void
kex_duel_learner_add (KexDuelLearner *self, const KexDuelExample *example, float rate)
{
  self->examples[self->n_added++ % N_EXAMPLES] = *example;
  for (guint i = 0; i < self->training->replays && self->n_added % BATCH_SIZE == 0; i++)
    learn_batch (self, rate);
}

double
kex_duel_learner_take_error (KexDuelLearner *self)
{
  const double error = sqrt (self->squared_error / (double) MAX (self->n_errors, 1));

  self->squared_error = 0;
  self->n_errors = 0;
  return error;
}
