#include "bots/chain/kex-chain-one-ply.h"

#include "bots/chain/duel/kex-duel-eval.h"
#include "bots/chain/kex-chain-rater.h"

/* The eye goes first to the cells around the last move, and around the seat's own last move. */
#define NEAR_DISTANCE 1

/* Appeals and noise are in log-odds, like the ratings that they are added to. */
typedef struct
{
  double notice_near; /* the chance to think of a move at all */
  double notice_far;
  double care;           /* the chance, each turn, to weigh what the others can do in return */
  float capture_appeal;  /* for each cell */
  float building_appeal; /* for filling a cell, the more so the nearer it comes to exploding */
  float noise;
  float foresight; /* in a duel, how far it follows an exchange of chains: from 0 to 1 */
} Skill;

/* Tuned so that each level scores about 80% against the one below. */
static const Skill skills[KEX_CHAIN_FIRST_SEARCHING_LEVEL] = {
  [KEX_LEVEL_1] = { 0.65, 0.15, 0.1, 0.3F, 0.5F, 0.25F, 0 },
  [KEX_LEVEL_2] = { 0.8, 0.28, 0.5, 0.25F, 0.4F, 0.15F, 0 },
  [KEX_LEVEL_3] = { 0.88, 0.43, 0.98, 0.04F, 0.06F, 0.1F, 0 },
  [KEX_LEVEL_4] = { 0.9, 0.48, 1, 0.03F, 0.05F, 0.1F, 0.11F },
  [KEX_LEVEL_5] = { 0.92, 0.57, 1, 0.025F, 0.04F, 0.08F, 0.35F },
  [KEX_LEVEL_6] = { 0.95, 0.75, 1, 0.014F, 0.028F, 0.055F, 0.62F },
};

static gboolean
is_near (KexMove a, KexMove b)
{
  return abs ((int) kex_chain_move_get_x (a) - (int) kex_chain_move_get_x (b)) <= NEAR_DISTANCE
         && abs ((int) kex_chain_move_get_y (a) - (int) kex_chain_move_get_y (b)) <= NEAR_DISTANCE;
}

static gboolean
catches_the_eye (const KexMatch *match, KexMove move)
{
  const guint length = kex_match_get_length (match);

  for (guint i = length; i-- > 0;)
    {
      const KexAction *action = kex_match_get_action (match, i);
      const gboolean own = action->seat == kex_match_get_turn (match);

      if (action->kind == KEX_ACTION_MOVE && (own || i + 1 == length)
          && is_near (action->move, move))
        return TRUE;
      if (own)
        break;
    }
  return FALSE;
}

static float
get_appeal (const Skill *skill, const KexChainGrid *board, KexChainOption option)
{
  if (option.explodes)
    return skill->capture_appeal * (float) option.captures;
  return skill->building_appeal * (float) (board->cells[option.move].count + 1)
         / (float) kex_chain_grid_get_critical_mass (board, option.move);
}

/* The duel network plays out each side's captures and the answers, which the other does not. */
static float
rate_with_foresight (const Skill *skill, const KexPosition *position, KexChainOption option)
{
  KexDuelCandidate replies[KEX_DUEL_N_CANDIDATES];
  KexPosition after;
  float deep;

  if (skill->foresight == 0 || kex_chain_count_seats_in (kex_chain_get_head (position)) > 2)
    return option.rating;

  kex_chain_get_kernel (position)->play (position, option.move, &after);
  if (kex_chain_get_head (&after)->turn == KEX_NO_SEAT)
    return KEX_CHAIN_WIN_RATING;

  deep = -kex_duel_get_evaluator (&after)->evaluate (kex_duel_network_get_shipped (), &after, 0,
                                                     replies);
  return option.rating + (skill->foresight * (deep - option.rating));
}

/* Foresight is of no use in a crowd, so there it goes into overlooking less. */
static double
get_notice (const Skill *skill, const KexMatch *match, KexMove move)
{
  const KexChainHead *head = kex_chain_get_head (kex_match_get_position (match));
  const double notice = catches_the_eye (match, move) ? skill->notice_near : skill->notice_far;

  if (kex_chain_count_seats_in (head) == 2)
    return notice;
  return notice + ((1 - notice) * sqrt (skill->foresight));
}

static KexMove
choose (const KexQuestion *question, const KexChainOption *options, guint n_options)
{
  const Skill *skill = &skills[question->budget.level];
  const KexPosition *position = kex_match_get_position (question->match);
  g_autoptr (GRand) rand = g_rand_new_with_seed (question->budget.seed);
  const gboolean careful = g_rand_double (rand) < skill->care;
  KexChainOption noticed[KEX_MAX_MOVES];
  KexChainGrid board;
  guint n_noticed = 0;

  kex_chain_read_grid (position, &board);
  while (n_noticed == 0)
    for (guint i = 0; i < n_options; i++)
      {
        KexChainOption option = options[i];

        if (g_rand_double (rand) >= get_notice (skill, question->match, option.move))
          continue;

        option.rating = (careful ? rate_with_foresight (skill, position, option) : 0)
                        + get_appeal (skill, &board, option);
        noticed[n_noticed++] = option;
      }
  return kex_chain_pick_noisy (noticed, n_noticed, skill->noise, rand)->move;
}

KexThought
kex_chain_one_ply_think (const KexQuestion *question)
{
  const KexPosition *position = kex_match_get_position (question->match);
  KexChainOption options[KEX_MAX_MOVES];
  const guint n_options = kex_chain_get_rater (position)->rate_moves (
      kex_chain_network_get_shipped (), position, options);
  const float rating = kex_chain_take_best (options, n_options).rating;
  const KexThought thought = {
    .move = choose (question, options, n_options),
    .score = (int) (100 * rating),
    .mate = rating == KEX_CHAIN_WIN_RATING,
    .chance = kex_chain_chance_of (rating),
    .depth = 1,
    .nodes = n_options,
  };

  if (question->progress != NULL)
    question->progress (&thought, question->user_data);
  return thought;
}
