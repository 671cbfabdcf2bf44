#include "bots/chain/duel/kex-duel-eval.h"

#include "bots/chain/duel/kex-duel-exchange.h"
#include "bots/chain/kex-chain-patterns.h"

#define N_BITS (KEX_BITS_STRIDE * KEX_BITS_STRIDE)
#define N_FLOAT_PARTS (KEX_DUEL_N_HIDDEN * sizeof (float) / KEX_VECTOR_SIZE)
#define POLICY_ONE 2048
/* A key sorts moves by their appeal, and has the move in its low byte. */
#define KEY_STEP 256

G_STATIC_ASSERT (KEX_DUEL_N_HIDDEN == KEX_CHAIN_N_CHANNELS);

typedef union
{
  KexFloats parts[N_FLOAT_PARTS];
  float units[KEX_DUEL_N_HIDDEN];
} Layer;

typedef struct
{
  KexPatterns patterns;
  guint16 fates[N_BITS];
  guint phase;
  float inputs[KEX_DUEL_N_INPUTS];
} Sight;

KEX_INLINE void
look (const KexPlanes *planes, const KexOutlook *outlook, Sight *sight)
{
  const KexBits marks[] = {
    outlook->my_chains.all.hit,
    outlook->their_chains.all.hit,
    outlook->my_soundest.fired,
    outlook->their_chains.biggest.fired,
    outlook->my_soundest.answer,
    outlook->their_biggest.answer,
    outlook->fatal,
  };

  G_STATIC_ASSERT (KEX_CHAIN_N_STATES << G_N_ELEMENTS (marks) == KEX_DUEL_N_FATES);

  kex_patterns_find (&sight->patterns, planes, outlook->mine, planes->occupied & ~outlook->mine);
  for (guint y = 0; y < planes->head.height; y++)
    {
      KexRank fates = kex_rank_load (&sight->patterns.states[kex_get_spot (y * KEX_BITS_STRIDE)]);

      for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
        fates |= kex_rank_spread (marks[i], y) & (guint16) (KEX_CHAIN_N_STATES << i);
      *(KexRank *) &sight->fates[(gsize) y * KEX_BITS_STRIDE] = fates;
    }
  sight->phase = kex_outlook_list_facts (outlook, planes, &sight->inputs[KEX_CHAIN_N_CHANNELS]);
}

KEX_INLINE void
activate (const KexDuelNetwork *network, const KexPlanes *planes, Sight *sight,
          KexActivations cells[N_BITS])
{
  const KexDuelTables *tables = &network->phases[sight->phase];
  const guint width = planes->head.width, height = planes->head.height;
  const float gain = KEX_CHAIN_POOL_GAIN / KEX_CHAIN_ACTIVATION_ONE / (float) (width * height);
  KexActivations total = { 0 };

  for (guint y = 0; y < height; y++)
    for (guint x = 0; x < width; x++)
      {
        const guint index = (y * KEX_BITS_STRIDE) + x;
        const guint spot = ((y + 1) * KEX_PITCH) + x + 1;

        for (guint part = 0; part < KEX_N_PARTS; part++)
          {
            KexShorts sum = ((const KexShorts *) tables->fates[sight->fates[index]])[part];

            for (guint corner = 0; corner < KEX_CHAIN_N_CORNERS; corner++)
              sum += ((const KexShorts *)
                          tables->patterns[sight->patterns.corners[corner][spot]])[part];
            cells[index].parts[part] = kex_clamp_activation (sum);
            total.parts[part] += cells[index].parts[part];
          }
      }
  for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
    sight->inputs[channel] = gain * (float) total.channels[channel];
}

/* Two sums, so that fewer additions wait for the one before. */
KEX_INLINE Layer
run_layer (const float *inputs, guint n_inputs, const float (*weights)[KEX_DUEL_N_HIDDEN],
           const float *bias)
{
  Layer even, odd = { 0 };

  memcpy (&even, bias, sizeof even);
#pragma GCC unroll 1
  for (guint i = 0; i < n_inputs; i += 2)
    for (guint part = 0; part < N_FLOAT_PARTS; part++)
      {
        even.parts[part] += inputs[i] * ((const KexFloats *) weights[i])[part];
        odd.parts[part] += inputs[i + 1] * ((const KexFloats *) weights[i + 1])[part];
      }
  for (guint part = 0; part < N_FLOAT_PARTS; part++)
    even.parts[part] += odd.parts[part];
  return even;
}

KEX_INLINE float
get_rating (const KexDuelHead *head, const Layer *hidden)
{
  float terms[8] = { 0 };

  /* In one fixed order, whatever the width of the vectors. */
  for (guint first = 0; first < KEX_DUEL_N_HIDDEN; first += G_N_ELEMENTS (terms))
    for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
      terms[i] += hidden->units[first + i] * head->output[first + i];
  terms[0] = ((terms[0] + terms[4]) + (terms[2] + terms[6]))
             + ((terms[1] + terms[5]) + (terms[3] + terms[7]));
  return CLAMP (terms[0], -KEX_CHAIN_MAX_RATING, KEX_CHAIN_MAX_RATING);
}

/* Returns how many moves there are. */
KEX_INLINE guint
list_keys (const KexPlanes *planes, const Layer *policy, const KexActivations cells[N_BITS],
           guint32 keys[N_BITS])
{
  const float scale = (float) (KEX_DUEL_STEPS_PER_BIT / G_LN2) / KEX_CHAIN_ACTIVATION_ONE;
  KexBitsIter iter =
      kex_bits_iterate (kex_planes_legal (planes, kex_planes_count_owner_bits (planes)));
  gint16 weights[KEX_CHAIN_N_CHANNELS];
  guint n_keys = 0;

  for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
    {
      const gint32 weight = (gint32) (policy->units[channel] * scale * POLICY_ONE);
      const gint32 most = (gint32) (KEX_DUEL_MAX_POLICY * scale * POLICY_ONE);

      weights[channel] = (gint16) CLAMP (weight, -most, most);
    }

  for (guint index; kex_bits_next (&iter, &index);)
    {
      gint32 appeal = 0;

#pragma GCC unroll 1
      for (guint channel = 0; channel < KEX_CHAIN_N_CHANNELS; channel++)
        appeal += weights[channel] * (gint16) cells[index].channels[channel];
      keys[n_keys++] = ((guint32) (appeal & -KEY_STEP) ^ (1U << 31)) | kex_bits_move_at (index);
    }
  return n_keys;
}

/* The keys above the limit wrap around, so that a bare minimum does it, which vectors are good at.
 */
KEX_INLINE guint32
find_key_up_to (const guint32 *keys, guint n_keys, guint32 limit)
{
  guint32 nearest = limit;

  for (guint i = 0; i < n_keys; i++)
    nearest = MIN (nearest, limit - keys[i]);
  return limit - nearest;
}

KEX_INLINE int
count_steps_down (guint32 key, guint32 top)
{
  return (int) MIN ((top - key) / POLICY_ONE, KEX_DUEL_CERTAIN);
}

KEX_INLINE void
pick_candidates (guint32 keys[N_BITS + 8], guint n_moves, guint skip,
                 KexDuelCandidate candidates[KEX_DUEL_N_CANDIDATES])
{
  /* Whole vectors spare the loops a tail. */
  const guint n_keys = (n_moves + 7) & ~7U;
  guint32 key, top, total = 0;
  int shared;

  memset (&keys[n_moves], 0, 8 * sizeof *keys);
  key = top = find_key_up_to (keys, n_keys, G_MAXUINT32);
  for (guint i = 0; i < n_keys; i++)
    {
      const guint steps = (guint) count_steps_down (keys[i], top);

      total += ((1U << 16) - ((steps % KEX_DUEL_STEPS_PER_BIT) << 11))
               >> (steps / KEX_DUEL_STEPS_PER_BIT);
    }
  shared = (int) (kex_rough_log (total) * (float) (KEX_DUEL_STEPS_PER_BIT / G_LN2))
           - (16 * KEX_DUEL_STEPS_PER_BIT);

  for (guint rank = 0; rank < MIN (skip + KEX_DUEL_N_CANDIDATES, n_moves); rank++)
    {
      key = rank == 0 ? top : find_key_up_to (keys, n_keys, key - 1);
      if (rank >= skip)
        {
          const int prior = KEX_DUEL_CERTAIN - shared - count_steps_down (key, top);

          candidates[rank - skip] =
              (KexDuelCandidate){ (guint8) key, (guint8) CLAMP (prior, 1, KEX_DUEL_CERTAIN) };
        }
    }
}

static float
evaluate (const KexDuelNetwork *network, const KexPosition *position, guint skip,
          KexDuelCandidate candidates[KEX_DUEL_N_CANDIDATES])
{
  const KexPlanes *planes = kex_planes_view (position);
  const KexDuelHead *head = &network->head;
  KexOutlook outlook;
  const KexBits winner = kex_outlook_init (&outlook, planes);
  KexActivations cells[N_BITS];
  guint32 keys[N_BITS + 8];
  Layer hidden, policy;
  Sight sight;

  memset (candidates, 0, KEX_DUEL_N_CANDIDATES * sizeof *candidates);
  if (kex_bits_any (winner))
    {
      candidates[0] = (KexDuelCandidate){ (guint8) kex_bits_move_at (kex_bits_first (winner)),
                                          KEX_DUEL_CERTAIN };
      return KEX_CHAIN_WIN_RATING;
    }

  look (planes, &outlook, &sight);
  activate (network, planes, &sight, cells);
  hidden = run_layer (sight.inputs, KEX_DUEL_N_INPUTS, head->input, head->bias);
  for (guint part = 0; part < N_FLOAT_PARTS; part++)
    hidden.parts[part] = kex_floats_rectify (hidden.parts[part]);
  policy = run_layer (hidden.units, KEX_DUEL_N_HIDDEN, head->policy, head->policy_bias);
  pick_candidates (keys, list_keys (planes, &policy, cells, keys), skip, candidates);
  return get_rating (head, &hidden);
}

static gboolean
describe (const KexPosition *position, KexDuelInputs *inputs)
{
  const KexPlanes *planes = kex_planes_view (position);
  const KexBits legal = kex_planes_legal (planes, kex_planes_count_owner_bits (planes));
  KexBitsIter iter = kex_bits_iterate (planes->inside);
  KexOutlook outlook;
  Sight sight;

  if (kex_bits_any (kex_outlook_init (&outlook, planes)))
    return FALSE;

  look (planes, &outlook, &sight);
  inputs->phase = sight.phase;
  memcpy (inputs->facts, &sight.inputs[KEX_CHAIN_N_CHANNELS], sizeof inputs->facts);
  inputs->n_cells = 0;
  for (guint index; kex_bits_next (&iter, &index); inputs->n_cells++)
    {
      for (guint corner = 0; corner < KEX_CHAIN_N_CORNERS; corner++)
        inputs->cells[inputs->n_cells].patterns[corner] =
            sight.patterns.corners[corner][kex_get_spot (index)];
      inputs->cells[inputs->n_cells].fate = sight.fates[index];
      inputs->cells[inputs->n_cells].move = (guint8) kex_bits_move_at (index);
      inputs->cells[inputs->n_cells].legal = (guint8) kex_bits_get (legal, index);
    }
  return TRUE;
}

const KexDuelEvaluator KEX_CHAIN_BUILT (kex_duel_evaluator) = {
  .evaluate = evaluate,
  .describe = describe,
};
