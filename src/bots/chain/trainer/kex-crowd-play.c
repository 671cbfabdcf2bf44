#include "bots/chain/trainer/kex-crowd-learner.h"

#define MAX_RANDOM_OPENING_MOVES 8
#define RANDOM_MOVE_PERCENT 4
#define BLUR 0.04F

typedef struct
{
  KexPosition after;
  guint seat;
  float best;   /* the seat's chance with its best move */
  float chosen; /* and with the move that it made */
} Turn;

static Turn
take_turn (const KexCrowdLearner *learner, const KexPosition *position, gboolean at_random)
{
  GRand *rand = kex_crowd_learner_get_training (learner)->rand;
  KexChainOption options[KEX_MAX_MOVES];
  const guint n_options = kex_chain_get_rater (position)->rate_moves (
      kex_crowd_learner_get_network (learner), position, options);
  const KexChainOption best = kex_chain_take_best (options, n_options);
  const KexChainOption *any = &options[kex_draw (rand, 0, n_options - 1)];
  const KexChainOption *chosen = at_random || kex_happens (rand, RANDOM_MOVE_PERCENT)
                                     ? any
                                     : kex_chain_pick_noisy (options, n_options, BLUR, rand);
  Turn turn = { *position, kex_chain_game.turn (position), kex_chain_chance_of (best.rating),
                kex_chain_chance_of (chosen->rating) };

  kex_chain_game.apply (&turn.after, chosen->move, NULL);
  return turn;
}

/* Goes back from the end, keeping for each seat the return from its next turn on. What a move
 * gave away against the best one is added back, so that exploring does not bias the targets. */
static void
teach (KexCrowdLearner *learner, const Turn *turns, guint n_turns)
{
  const KexTraining *training = kex_crowd_learner_get_training (learner);
  float returns[KEX_CHAIN_MAX_SEATS + 1] = { 0 };

  returns[turns[n_turns - 1].seat] = 1;
  for (guint i = n_turns - 1; i-- > 0;)
    {
      const Turn *turn = &turns[i];
      const KexChainHead *head = kex_chain_get_head (&turn->after);
      float *mine = &returns[turn->seat];

      kex_crowd_learner_add (learner, &turn->after, turn->seat, *mine);
      if (i % 2 == 0)
        {
          const guint seat = kex_chain_seat_after (head, kex_draw (training->rand, 1, head->seats));

          kex_crowd_learner_add (learner, &turn->after, seat, returns[seat]);
        }

      *mine = turn->best + (training->lambda * (*mine - turn->chosen));
      *mine = CLAMP (*mine, 0, 1);
    }
}

static guint
play (gpointer pupil, float rate)
{
  KexCrowdLearner *learner = pupil;
  GRand *rand = kex_crowd_learner_get_training (learner)->rand;
  g_autoptr (GArray) turns = g_array_sized_new (FALSE, FALSE, sizeof (Turn), 128);
  const guint opening = kex_draw (rand, 0, MAX_RANDOM_OPENING_MOVES);
  KexPosition position;
  guint width, height;

  kex_draw_board (kex_crowd_learner_get_training (learner), &width, &height);
  kex_start_position (width, height,
                      kex_draw (rand, 3, kex_happens (rand, 5) ? KEX_CHAIN_MAX_SEATS : 10),
                      &position);
  while (kex_chain_game.turn (&position) != KEX_NO_SEAT)
    {
      const Turn turn = take_turn (learner, &position, turns->len < opening);

      g_array_append_val (turns, turn);
      position = turn.after;
    }

  kex_crowd_learner_set_rate (learner, rate);
  teach (learner, &g_array_index (turns, Turn, 0), turns->len);
  return turns->len;
}

static gpointer
start (const KexTraining *training, gconstpointer weights)
{
  return kex_crowd_learner_new (training, weights);
}

static gconstpointer
get_weights (gconstpointer pupil)
{
  return kex_crowd_learner_get_network (pupil);
}

static double
take_error (gpointer pupil)
{
  return kex_crowd_learner_take_error (pupil);
}

const KexCourse kex_crowd_course = {
  &kex_chain_network_format,
  start,
  play,
  get_weights,
  take_error,
  (GDestroyNotify) kex_crowd_learner_free,
};
