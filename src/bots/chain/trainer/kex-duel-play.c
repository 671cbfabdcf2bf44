#include "bots/chain/duel/kex-duel-tree.h"
#include "bots/chain/trainer/kex-duel-learner.h"

#define MAX_RANDOM_OPENING_MOVES 8
/* The end of a match is the hardest part, so most matches rush through some of their start. */
#define RUSHED_PERCENT 80
#define MAX_RUSHED_FILL_PERCENT 90
/* A search asks about many moves that nobody would play, so some of those are played. */
#define DETOUR_PERCENT 8
#define MAX_FIRST_MOVES 48
/* At full stakes, a move that trails the best by so many log-odds should be 1/e as likely. */
#define TOLERANCE 0.2F
#define DETOUR_TOLERANCE 1.0F
#define PLAY_TOLERANCE 0.02F
/* So many log-odds are taken off a move that was evaluated only once. */
#define CAUTION 0.2F
#define ROOT 1

typedef struct
{
  const KexTraining *training;
  KexDuelLearner *learner;
  KexDuelNode *nodes;
} Pupil;

typedef struct
{
  KexDuelExample example; /* its chance is the search's at first */
  float chosen;           /* the chance with the move that was made */
} Turn;

static KexMove
draw_move (GRand *rand, const KexPosition *position)
{
  KexMove moves[KEX_MAX_MOVES];

  return moves[kex_draw (rand, 1, kex_chain_game.list_moves (position, moves)) - 1];
}

static KexMove
guess_move (const Pupil *self, const KexDuelGrower *grower, const KexPosition *position)
{
  const guint rank = kex_happens (self->training->rand, 25) ? 1 : 0;
  KexDuelCandidate candidates[KEX_DUEL_N_CANDIDATES];

  grower->evaluator->evaluate (grower->network, position, 0, candidates);
  return candidates[candidates[rank].prior + KEX_DUEL_STEPS_PER_BIT > candidates[0].prior ? rank
                                                                                          : 0]
      .move;
}

static float
get_odds (const KexDuelNode *move, float stakes)
{
  const float chance = kex_duel_node_get_value (move) + 1e-3F;

  return logf (chance / (1.002F - chance)) - (CAUTION * stakes / sqrtf ((float) move->visits));
}

/* Fills in the example's chance and merits, and returns the move to make. */
static const KexDuelNode *
weigh_moves (const Pupil *self, float stakes, KexDuelExample *example)
{
  GRand *rand = self->training->rand;
  const float tolerance =
      kex_happens (rand, DETOUR_PERCENT) ? DETOUR_TOLERANCE : PLAY_TOLERANCE * stakes;
  const KexDuelNode *root = &self->nodes[ROOT], *best = &self->nodes[root->child], *chosen = best;
  float top = -G_MAXFLOAT, total = 0;

  for (guint32 index = root->child; index != 0; index = self->nodes[index].sibling)
    if (get_odds (&self->nodes[index], stakes) > top)
      {
        best = &self->nodes[index];
        top = get_odds (best, stakes);
      }

  example->chance = kex_duel_node_get_value (best);
  for (guint32 index = root->child; index != 0; index = self->nodes[index].sibling)
    {
      const KexDuelNode *move = &self->nodes[index];
      const float gap = get_odds (move, stakes) - top, weight = expf (MAX (gap / tolerance, -30));

      /* Where every move loses, none is to be learnt. */
      if (example->chance > 0)
        example->merits[move->candidate.move] =
            (guint8) ((G_MAXUINT8 * expf (MAX (gap / (TOLERANCE * stakes), -30))) + 0.5F);
      total += weight;
      if ((float) g_rand_double (rand) * total < weight)
        chosen = move;
    }
  return chosen;
}

/* Returns FALSE if a move wins at once. */
static gboolean
take_turn (const Pupil *self, KexDuelGrower *grower, KexPosition *position, Turn *turn)
{
  KexDuelNode *root = &self->nodes[ROOT];
  const KexDuelNode *chosen;

  grower->stakes = kex_duel_get_stakes (position, self->training->horizon);
  grower->next = ROOT + 1;
  kex_duel_node_init (root, grower, position, (KexDuelCandidate){ 0 });
  if (kex_duel_node_is_proven (root))
    return FALSE;

  for (; root->untried[0].prior > 0 && root->visits <= MAX_FIRST_MOVES; root->visits++)
    kex_duel_node_expand (root, grower, position);
  kex_duel_node_back_up (root, self->nodes);
  kex_duel_node_grow (root, grower, position, self->training->visits);

  *turn = (Turn){ .example.position = *position };
  chosen = weigh_moves (self, grower->stakes, &turn->example);
  turn->chosen = kex_duel_node_get_value (chosen);
  grower->kernel->play (position, chosen->candidate.move, position);
  return TRUE;
}

/* Goes back from the end. What a move gave away against the best one is added back, so that
 * exploring does not bias the targets. */
static void
teach (const Pupil *self, Turn *turns, guint n_turns, float rate)
{
  float next_chance = 1;

  for (guint i = n_turns; i-- > 0;)
    {
      KexDuelExample *example = &turns[i].example;
      const float surprise = 1 - next_chance - turns[i].chosen;

      if (example->chance > 0 && example->chance < 1)
        example->chance = CLAMP (example->chance + (self->training->lambda * surprise), 0, 1);
      kex_duel_learner_add (self->learner, example, rate);
      next_chance = example->chance;
    }
}

static guint
play (gpointer pupil, float rate)
{
  const Pupil *self = pupil;
  GRand *rand = self->training->rand;
  g_autoptr (GArray) turns = g_array_sized_new (FALSE, FALSE, sizeof (Turn), 128);
  const guint opening = kex_draw (rand, 0, MAX_RANDOM_OPENING_MOVES);
  guint width, height, rushed = opening;
  KexPosition position;
  KexDuelGrower grower;
  Turn turn;

  kex_draw_board (self->training, &width, &height);
  kex_start_position (width, height, 2, &position);
  grower = (KexDuelGrower){ kex_duel_learner_get_network (self->learner),
                            kex_duel_get_evaluator (&position), kex_chain_get_kernel (&position),
                            self->nodes };
  if (kex_happens (rand, RUSHED_PERCENT))
    rushed += kex_chain_count_pairs (width, height)
              * kex_draw (rand, MAX_RUSHED_FILL_PERCENT / 2, MAX_RUSHED_FILL_PERCENT) / 100;

  for (guint ply = 0; ply < rushed && kex_chain_game.turn (&position) != KEX_NO_SEAT; ply++)
    grower.kernel->play (&position,
                         ply < opening ? draw_move (rand, &position)
                                       : guess_move (self, &grower, &position),
                         &position);
  while (kex_chain_game.turn (&position) != KEX_NO_SEAT
         && take_turn (self, &grower, &position, &turn))
    g_array_append_val (turns, turn);

  teach (self, (Turn *) turns->data, turns->len, rate);
  return turns->len;
}

static gpointer
start (const KexTraining *training, gconstpointer weights)
{
  Pupil *self = g_new (Pupil, 1);

  *self = (Pupil){ training, kex_duel_learner_new (training, weights),
                   g_new (KexDuelNode, ROOT + 1 + MAX_FIRST_MOVES + training->visits) };
  return self;
}

static gconstpointer
get_weights (gconstpointer pupil)
{
  return kex_duel_learner_get_network (((const Pupil *) pupil)->learner);
}

static double
take_error (gpointer pupil)
{
  return kex_duel_learner_take_error (((Pupil *) pupil)->learner);
}

static void
free_pupil (gpointer pupil)
{
  Pupil *self = pupil;

  kex_duel_learner_free (self->learner);
  g_free (self->nodes);
  g_free (self);
}

const KexCourse kex_duel_course = {
  &kex_duel_network_format, start, play, get_weights, take_error, free_pupil,
};
