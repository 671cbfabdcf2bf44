#include "bots/chain/trainer/kex-training.h"

#define MOMENTUM 0.9F
#define VARIANCE_MOMENTUM 0.995F
#define EPSILON 1e-5F
#define SETTLING_STEPS 500
#define CLASSIC_SIDE 8
#define CLASSIC_PERCENT 80

KEX_WIDEST void
kex_adam_descend (const KexAdam *self, gsize first, gsize count, float rate)
{
  float *restrict exact = self->exact + first, *restrict slope = self->slope + first;
  float *restrict mean = self->mean + first, *restrict variance = self->variance + first;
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

float
kex_adam_ease_in (float rate, guint step)
{
  return rate * (float) MIN (step, SETTLING_STEPS) / SETTLING_STEPS;
}

/* State 0 is off the board. */
gboolean
kex_pattern_is_learnt (guint pattern)
{
  const gboolean both_neighbours = (pattern & 00070) != 0 && (pattern & 00700) != 0;

  return (pattern & 00007) != 0 && both_neighbours == ((pattern & 07000) != 0)
         && pattern <= kex_pattern_mirror (pattern);
}

void
kex_patterns_randomize (float patterns[KEX_CHAIN_N_PATTERNS][KEX_CHAIN_N_CHANNELS], GRand *rand)
{
  for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
    {
      float own[KEX_CHAIN_N_STATES], near[KEX_CHAIN_N_STATES];

      for (guint state = 0; state < KEX_CHAIN_N_STATES; state++)
        {
          own[state] = kex_draw_weight (rand, 0.12);
          near[state] = kex_draw_weight (rand, 0.08);
        }
      for (guint pattern = 0; pattern < KEX_CHAIN_N_PATTERNS; pattern++)
        patterns[pattern][channel] =
            own[pattern & 7] + near[(pattern >> 3) & 7] + near[(pattern >> 6) & 7];
    }
}

guint
kex_draw (GRand *rand, guint least, guint most)
{
  return (guint) g_rand_int_range (rand, (gint32) least, (gint32) most + 1);
}

float
kex_draw_weight (GRand *rand, double range)
{
  return (float) g_rand_double_range (rand, -range, range);
}

gboolean
kex_happens (GRand *rand, guint percent)
{
  return kex_draw (rand, 1, 100) <= percent;
}

static void
draw_sides (GRand *rand, guint least, guint most, guint *width, guint *height)
{
  *width = kex_draw (rand, least, most);
  *height = kex_happens (rand, 50) ? *width : kex_draw (rand, least, most);
}

void
kex_draw_board (const KexTraining *training, guint *width, guint *height)
{
  GRand *rand = training->rand;

  if (training->large > 0 && kex_happens (rand, training->large))
    draw_sides (rand, CLASSIC_SIDE + 1, KEX_CHAIN_MAX_SIDE, width, height);
  else if (kex_happens (rand, CLASSIC_PERCENT))
    *width = *height = CLASSIC_SIDE;
  else
    draw_sides (rand, KEX_CHAIN_MIN_SIDE, kex_happens (rand, 25) ? KEX_CHAIN_MAX_SIDE : 10, width,
                height);
}

void
kex_start_position (guint width, guint height, guint seats, KexPosition *position)
{
  KexSetup setup = { .game = &kex_chain_game, .seats = MIN (seats, width * height) };

  g_snprintf (setup.variant, sizeof setup.variant, "%ux%u", width, height);
  kex_chain_game.start (&setup, position);
}
