#include "bots/kex/trainer/kex-self-play.h"

#include "bots/kex/kex-chain-duel.h"

#define CLASSIC_PERCENT 80
#define MAX_RANDOM_OPENING_MOVES 8
#define RANDOM_MOVE_PERCENT 1
/* A search asks about many moves that nobody would play, so those are learnt too. */
#define DETOUR_PERCENT 25
#define BLUR 0.04F

typedef struct
{
  KexPosition after;
  guint seat;
  float best;   /* the seat's chance with its best move */
  float chosen; /* and with the move that it made */
} Turn;

typedef struct
{
  const KexSelfPlay *settings;
  KexLearner *learner;
  GRand *rand;
  const KexChainRater *rater;
  KexTranspositions table;
} Table;

static guint
draw (GRand *rand, guint least, guint most)
{
  return (guint) g_rand_int_range (rand, (gint32) least, (gint32) most + 1);
}

static gboolean
happens (GRand *rand, guint percent)
{
  return draw (rand, 1, 100) <= percent;
}

static void
start (gboolean crowd, GRand *rand, KexPosition *position)
{
  KexSetup setup = { .game = &kex_chain_game, .seats = 2 };
  guint width = 8, height = 8;

  if (!happens (rand, CLASSIC_PERCENT))
    {
      const guint most = happens (rand, 25) ? KEX_CHAIN_MAX_SIDE : 10;

      width = draw (rand, KEX_CHAIN_MIN_SIDE, most);
      height = happens (rand, 50) ? width : draw (rand, KEX_CHAIN_MIN_SIDE, most);
    }
  if (crowd)
    setup.seats = draw (rand, 3, happens (rand, 5) ? KEX_CHAIN_MAX_SEATS : 10);

  setup.seats = MIN (setup.seats, width * height);
  g_snprintf (setup.variant, sizeof setup.variant, "%ux%u", width, height);
  kex_chain_game.start (&setup, position);
}

static KexThought
look_ahead (const Table *self, const KexPosition *position)
{
  const KexQuestion question = { .budget = { .depth = self->settings->depth, .threads = 1 } };
  const KexChainDuel duel = { kex_learner_get_network (self->learner), position, &self->table,
                              g_rand_int (self->rand) };
  KexSearch search;

  kex_search_init (&search, &question, &(KexBounds){ 0 });
  return kex_chain_duel_think (&duel, &search);
}

/* Teaches the chance of a random move by the best answer to it. For duels only. */
static void
take_detour (const Table *self, const KexPosition *position, KexMove move)
{
  KexChainOption answers[KEX_MAX_MOVES];
  KexPosition after = *position;
  guint n_answers;

  kex_chain_game.apply (&after, move, NULL);
  if (kex_chain_game.turn (&after) == KEX_NO_SEAT)
    return;

  n_answers = self->rater->rate_moves (kex_learner_get_network (self->learner), &after, answers);
  kex_learner_add (self->learner, &after, kex_chain_game.turn (position),
                   kex_chain_chance_of (-kex_chain_take_best (answers, n_answers).rating));
}

static Turn
take_turn (const Table *self, const KexPosition *position, gboolean at_random)
{
  const gboolean crowd = self->settings->crowd;
  KexChainOption options[KEX_MAX_MOVES];
  const guint n_options =
      self->rater->rate_moves (kex_learner_get_network (self->learner), position, options);
  const KexChainOption best = kex_chain_take_best (options, n_options);
  const KexChainOption *any = &options[draw (self->rand, 0, n_options - 1)];
  const KexChainOption *chosen =
      at_random || happens (self->rand, crowd ? 4 * RANDOM_MOVE_PERCENT : RANDOM_MOVE_PERCENT)
          ? any
          : kex_chain_pick_blurred (options, n_options, BLUR, self->rand);
  Turn turn = { *position, kex_chain_game.turn (position), kex_chain_chance_of (best.rating),
                kex_chain_chance_of (chosen->rating) };
  KexMove move = chosen->move;

  if (!crowd && happens (self->rand, DETOUR_PERCENT))
    take_detour (self, position, any->move);
  if (!crowd && self->settings->depth > 0 && chosen != any)
    {
      const KexThought thought = look_ahead (self, position);

      turn.best = turn.chosen = (float) thought.chance;
      move = thought.move;
    }

  kex_chain_game.apply (&turn.after, move, NULL);
  return turn;
}

static guint
draw_seat (GRand *rand, const KexChainHead *head)
{
  return kex_chain_seat_after (head, draw (rand, 1, head->seats));
}

/* Goes back from the end, keeping for each seat the return from its next turn on. What a move
 * gave away against the best one is added back, so that exploring does not bias the targets. */
static void
teach (const Table *self, const Turn *turns, guint n_turns)
{
  float returns[KEX_CHAIN_MAX_SEATS + 1] = { 0 };

  returns[turns[n_turns - 1].seat] = 1;
  for (guint i = n_turns - 1; i-- > 0;)
    {
      const Turn *turn = &turns[i];
      float *mine = &returns[turn->seat];

      if (!self->settings->crowd)
        *mine = 1 - returns[turns[i + 1].seat];
      kex_learner_add (self->learner, &turn->after, turn->seat, *mine);
      if (self->settings->crowd && i % 2 == 0)
        {
          const guint seat = draw_seat (self->rand, kex_chain_get_head (&turn->after));

          kex_learner_add (self->learner, &turn->after, seat, returns[seat]);
        }

      *mine = turn->best + (self->settings->lambda * (*mine - turn->chosen));
      *mine = CLAMP (*mine, 0, 1);
    }
}

guint
kex_self_play_run (const KexSelfPlay *self, KexLearner *learner, GRand *rand)
{
  g_autoptr (GArray) turns = g_array_sized_new (FALSE, FALSE, sizeof (Turn), 128);
  const guint opening = draw (rand, 0, MAX_RANDOM_OPENING_MOVES);
  Table table = { self, learner, rand };
  KexPosition position;

  start (self->crowd, rand, &position);
  table.rater = kex_chain_get_rater (&position);
  if (self->depth > 0)
    kex_transpositions_init (&table.table, &(KexBounds){ .nodes = 1 });

  while (kex_chain_game.turn (&position) != KEX_NO_SEAT)
    {
      const Turn turn = take_turn (&table, &position, turns->len < opening);

      g_array_append_val (turns, turn);
      position = turn.after;
    }

  kex_transpositions_clear (&table.table);
  teach (&table, &g_array_index (turns, Turn, 0), turns->len);
  return turns->len;
}
