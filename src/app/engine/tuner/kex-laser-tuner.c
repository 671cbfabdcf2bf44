/* Learns Laser Battle's evaluation by self-play, and prints kex-laser-weights.c. The same options
 * give the same weights. A tool for developers: its text is untranslated. */

#include "bots/laser/kex-laser-bot.h"
#include "bots/laser/kex-laser-shots.h"

#include <math.h>

#define MAX_OPENING_MOVES 12
#define MAX_GAME_MOVES 240
#define RANDOM_MOVE_CHANCE 0.04
/* How much of a position's target comes from what followed it, rather than from its own search. */
#define LAMBDA 0.8
#define WINDOW_GENERATIONS 12
#define DECAY 0.0007F
#define CALIBRATION_BINS 10
#define WEIGHTS_PER_LINE 16

typedef struct
{
  guint start, middle, end; /* the mover's features, then the other side's */
  float target;
} Sample;

typedef struct
{
  GArray *samples;
  GArray *features; /* guint16 */
} Generation;

typedef struct
{
  double chance; /* Blue's, by the search */
  gboolean random;
  guint side;
  int sample; /* or -1 */
} Turn;

typedef struct
{
  GRand *rand;
  guint nodes;
  KexLaserWeights weights;
  float logits[KEX_LASER_WEIGHTS];
  GPtrArray *generations;
  guint decided;
  struct
  {
    double expected, actual;
    guint count;
  } bins[CALIBRATION_BINS];
} Tuner;

static void
generation_free (gpointer data)
{
  Generation *generation = data;

  g_array_unref (generation->samples);
  g_array_unref (generation->features);
  g_free (generation);
}

static int
get_gain (const KexLaserGrid *board, KexMove move)
{
  KexLaserGrid next = *board;

  kex_laser_grid_move_pieces (&next, move);
  return kex_laser_get_gain (next.cells[next.ends[board->side]], board->side);
}

/* Tries a few times for a move that does not shoot its own side. */
static KexMove
pick_random_move (GRand *rand, const KexLaserGrid *board)
{
  KexMove moves[KEX_MAX_MOVES];
  const int count = (int) kex_laser_grid_list_moves (board, moves);
  KexMove move;
  guint tries = 8;

  do
    move = moves[g_rand_int_range (rand, 0, count)];
  while (get_gain (board, move) < 0 && --tries > 0);
  return move;
}

static int
add_sample (Generation *generation, const KexLaserGrid *board)
{
  Sample sample = { .start = generation->features->len };

  kex_laser_list_features (board, board->side, generation->features);
  sample.middle = generation->features->len;
  kex_laser_list_features (board, !board->side, generation->features);
  sample.end = generation->features->len;
  g_array_append_val (generation->samples, sample);
  return (int) generation->samples->len - 1;
}

static Turn
play_turn (Tuner *self, Generation *generation, KexMatch *match)
{
  const KexLaserGrid *board = kex_laser_get_board (kex_match_get_position (match));
  const KexQuestion question = {
    match, { KEX_LEVEL_EXTREME, g_rand_int (self->rand), .nodes = self->nodes, .threads = 1 }
  };
  const KexThought thought = kex_laser_think_with (&question, &self->weights);
  const Turn turn = {
    .chance = board->side ? 1 - thought.chance : thought.chance,
    .random = thought.mate == 0 && g_rand_double (self->rand) < RANDOM_MOVE_CHANCE,
    .side = board->side,
    /* The search finds hits itself; the evaluation is for the positions between them. */
    .sample = get_gain (board, thought.move) > 0 ? -1 : add_sample (generation, board),
  };

  kex_match_append_move (match, turn.random ? pick_random_move (self->rand, board) : thought.move,
                         NULL);
  return turn;
}

static void
note_calibration (Tuner *self, double expected, double actual)
{
  const guint bin = MIN ((guint) (expected * CALIBRATION_BINS), CALIBRATION_BINS - 1);

  self->bins[bin].expected += expected;
  self->bins[bin].actual += actual;
  self->bins[bin].count++;
}

static void
set_targets (Tuner *self, Generation *generation, const Turn *turns, guint count, double result)
{
  double target = result;

  while (count-- > 0)
    {
      const Turn *turn = &turns[count];

      note_calibration (self, turn->chance, result);
      target = turn->random ? turn->chance : LAMBDA * target + (1 - LAMBDA) * turn->chance;
      if (turn->sample >= 0)
        g_array_index (generation->samples, Sample, turn->sample).target =
            (float) (turn->side ? 1 - target : target);
    }
}

static void
play_game (Tuner *self, Generation *generation, const char *layout)
{
  g_autoptr (KexMatch) match = NULL;
  Turn turns[MAX_GAME_MOVES];
  KexSetup setup;
  KexResult result;
  guint count = 0;

  kex_setup_init (&setup, &kex_laser_game, layout, 0, NULL);
  match = kex_match_new (&setup);
  for (int left = g_rand_int_range (self->rand, 0, MAX_OPENING_MOVES + 1);
       left > 0 && !kex_match_is_over (match); left--)
    kex_match_append_move (
        match, pick_random_move (self->rand, kex_laser_get_board (kex_match_get_position (match))),
        NULL);
  while (count < MAX_GAME_MOVES && !kex_match_is_over (match))
    turns[count++] = play_turn (self, generation, match);

  result = kex_match_get_result (match);
  self->decided += result.outcome == KEX_OUTCOME_WIN;
  if (count == MAX_GAME_MOVES && result.outcome == KEX_OUTCOME_NONE)
    set_targets (self, generation, turns, count, turns[count - 1].chance);
  else
    set_targets (self, generation, turns, count,
                 result.outcome == KEX_OUTCOME_DRAW ? 0.5 : result.winner == KEX_LASER_BLUE);
}

/* One step of logistic regression. */
static void
learn_sample (float *logits, const Sample *sample, const guint16 *features, float rate)
{
  const float keep = 1 - rate * DECAY;
  float sum = 0, step;

  for (guint i = sample->start; i < sample->end; i++)
    sum += i < sample->middle ? logits[features[i]] : -logits[features[i]];
  step = rate * (sample->target - 1 / (1 + expf (-sum)));
  for (guint i = sample->start; i < sample->end; i++)
    logits[features[i]] = logits[features[i]] * keep + (i < sample->middle ? step : -step);
}

static void
learn (Tuner *self, guint steps, float rate)
{
  while (steps-- > 0)
    {
      const Generation *generation =
          self->generations->pdata[g_rand_int_range (self->rand, 0, (int) self->generations->len)];
      const int index = g_rand_int_range (self->rand, 0, (int) generation->samples->len);

      learn_sample (self->logits, &g_array_index (generation->samples, Sample, index),
                    &g_array_index (generation->features, guint16, 0), rate);
    }

  for (guint i = 0; i < KEX_LASER_WEIGHTS; i++)
    self->weights.all[i] = (gint16) lround (self->logits[i] * KEX_LASER_SCORE_SCALE);
}

static void
run_generation (Tuner *self, guint number, guint games)
{
  const KexVariant *layout = kex_laser_game.variants;
  Generation *generation = g_new (Generation, 1);

  generation->samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  generation->features = g_array_new (FALSE, FALSE, sizeof (guint16));
  g_ptr_array_add (self->generations, generation);
  if (self->generations->len > MIN (WINDOW_GENERATIONS, number / 2 + 1))
    g_ptr_array_remove_index (self->generations, 0);

  self->decided = 0;
  memset (self->bins, 0, sizeof self->bins);
  for (guint i = 0; i < games || generation->samples->len == 0; i++)
    {
      play_game (self, generation, layout->id);
      layout = layout[1].id != NULL ? layout + 1 : kex_laser_game.variants;
    }

  learn (self, 12 * generation->samples->len, 0.002F);
  learn (self, 6 * generation->samples->len, 0.0003F);
  /* untranslated */
  g_printerr ("generation %u: %u positions, %u games decided\n", number, generation->samples->len,
              self->decided);
}

static void
print_results (const Tuner *self)
{
  for (guint i = 0; i < CALIBRATION_BINS; i++)
    if (self->bins[i].count > 0)
      g_printerr ("chance %.2f scored %.2f (%u)\n", self->bins[i].expected / self->bins[i].count,
                  self->bins[i].actual / self->bins[i].count, self->bins[i].count);

  /* untranslated */
  g_print ("/* Written by kex-laser-tuner: see docs/bot-laser.md. */\n\n"
           "#include \"bots/laser/kex-laser-eval.h\"\n\n"
           "/* clang-format off */\nconst KexLaserWeights kex_laser_weights = { {");
  for (guint i = 0; i < KEX_LASER_WEIGHTS; i++)
    g_print ("%s%4d,", i % WEIGHTS_PER_LINE == 0 ? "\n " : " ", self->weights.all[i]);
  g_print ("\n} };\n/* clang-format on */\n");
}

static void
set_first_weights (Tuner *self, gboolean resume)
{
  if (resume)
    self->weights = kex_laser_weights;
  else
    for (guint type = KEX_LASER_CELL_SHIELD; type < KEX_LASER_CELL_ALIEN; type++)
      self->weights.named.piece[type] = type == KEX_LASER_CELL_REINFORCED ? 200 : 100;

  for (guint i = 0; i < KEX_LASER_WEIGHTS; i++)
    self->logits[i] = (float) (self->weights.all[i] / KEX_LASER_SCORE_SCALE);
}

int
main (int argc, char **argv)
{
  int seed = 1, generations = 30, games = 300, nodes = 1500;
  gboolean resume = FALSE;
  /* untranslated */
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of all chance", "N" },
    { "generations", 0, 0, G_OPTION_ARG_INT, &generations, "Rounds of play and learning", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games in each round", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes for each move", "N" },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &resume, "Start from the built-in weights", NULL },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("> kex-laser-weights.c");
  g_autoptr (GPtrArray) window = g_ptr_array_new_with_free_func (generation_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GRand) rand = NULL;
  Tuner self;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error)
      || MIN (generations, MIN (games, nodes)) < 1)
    {
      /* untranslated */
      g_printerr ("%s\n", error != NULL ? error->message : "Counts must be at least 1");
      return EXIT_FAILURE;
    }

  rand = g_rand_new_with_seed (seed);
  self = (Tuner){ .rand = rand, .nodes = nodes, .generations = window };
  set_first_weights (&self, resume);
  for (int i = 1; i <= generations; i++)
    run_generation (&self, i, games);
  print_results (&self);
  return EXIT_SUCCESS;
}
