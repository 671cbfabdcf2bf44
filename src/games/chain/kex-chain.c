#include "games/chain/kex-chain.h"

#include "games/chain/kex-chain-kernel.h"
#include "games/chain/kex-chain-text.h"
#include "games/chain/kex-chain-view.h"

#include <glib/gi18n.h>

/* Each wave is a little quicker than the one before, down to a pace that the eye can follow. */
#define FIRST_WAVE_MS 300
#define QUICKEST_WAVE_MS 80
#define NEXT_WAVE_PERCENT 91

G_STATIC_ASSERT (KEX_CHAIN_MAX_SEATS <= KEX_MAX_SEATS && KEX_CHAIN_MAX_CELLS <= KEX_MAX_MOVES);

static const KexVariant sizes[] = {
  { "8x8", N_ ("Classic") }, { "5x5", N_ ("Quick") },  { "6x9", N_ ("Tall") },
  { "12x12", N_ ("Large") }, { "16x16", N_ ("Huge") }, { NULL },
};

static KexChainGrid
get_empty_board (const KexSetup *setup)
{
  guint width = 0, height = 0;

  kex_setup_get_size (setup, &width, &height);
  return (KexChainGrid){ .width = (guint8) width, .height = (guint8) height };
}

static gboolean
check_setup (const KexSetup *setup, GError **error)
{
  const KexChainGrid board = get_empty_board (setup);
  const guint cells = (guint) board.width * board.height;

  if (setup->seats <= cells)
    return TRUE;

  g_set_error (error, KEX_GAME_ERROR, KEX_GAME_ERROR_SETUP,
               ngettext ("A %u×%u board has room for at most %u seat",
                         "A %u×%u board has room for at most %u seats", cells),
               board.width, board.height, cells);
  return FALSE;
}

static guint
best_score (const KexSetup *setup)
{
  const KexChainGrid board = get_empty_board (setup);

  return kex_chain_count_pairs (board.width, board.height);
}

static void
start (const KexSetup *setup, KexPosition *position)
{
  const KexChainGrid board = get_empty_board (setup);

  *position = (KexPosition){ 0 };
  *(KexChainHead *) position = (KexChainHead){
    .in = (kex_chain_seat_bit (setup->seats) << 1) - 1,
    .width = board.width,
    .height = board.height,
    .seats = (guint16) setup->seats,
    .turn = 1,
  };
  kex_chain_get_kernel (position)->write_board (position, &board);
}

static guint
turn (const KexPosition *position)
{
  return kex_chain_get_head (position)->turn;
}

static guint
material (const KexPosition *position, guint seat)
{
  return kex_chain_get_kernel (position)->count_protons (position, seat);
}

static KexResult
result (const KexPosition *position)
{
  const KexChainHead *head = kex_chain_get_head (position);

  if (head->turn != KEX_NO_SEAT)
    return (KexResult){ .outcome = KEX_OUTCOME_NONE };
  if (head->seats == 1)
    return (KexResult){ .outcome = KEX_OUTCOME_SOLVED, .score = material (position, 1) };
  return (KexResult){ .outcome = KEX_OUTCOME_WIN, .winner = kex_chain_first_seat (head->in) };
}

static KexSeatStatus
seat_status (const KexPosition *position, guint seat)
{
  const KexChainHead *head = kex_chain_get_head (position);

  if ((head->in & kex_chain_seat_bit (seat)) != 0)
    return KEX_SEAT_IN;
  return (head->resigned & kex_chain_seat_bit (seat)) != 0 ? KEX_SEAT_RESIGNED : KEX_SEAT_OUT;
}

static guint
list_moves (const KexPosition *position, KexMove moves[KEX_MAX_MOVES])
{
  return kex_chain_get_kernel (position)->list_moves (position, moves);
}

static guint
count_explosions (const KexChainGrid *board)
{
  guint explosions = 0;

  for (KexMove cell = 0; cell < KEX_CHAIN_MAX_CELLS; cell++)
    explosions += board->cells[cell].count > 0
                  && board->cells[cell].count >= kex_chain_grid_get_critical_mass (board, cell);
  return explosions;
}

/* Returns how long all the waves take. */
static guint
time_waves (KexChainWave *waves, guint n_waves)
{
  const guint allowed = KEX_MAX_SHOW_MS - KEX_CHAIN_PLACE_MS;
  guint pace = FIRST_WAVE_MS, natural = 0, total = 0;

  for (guint i = 0; i < n_waves; i++)
    {
      waves[i].show_ms = pace;
      natural += pace;
      pace = MAX (pace * NEXT_WAVE_PERCENT / 100, QUICKEST_WAVE_MS);
    }
  if (natural <= allowed)
    return natural;

  for (guint i = 0; i < n_waves; i++)
    {
      waves[i].show_ms = waves[i].show_ms * allowed / natural;
      total += waves[i].show_ms;
    }
  return total;
}

static void
apply (KexPosition *position, KexMove move, KexTrace *trace)
{
  const KexChainKernel *kernel = kex_chain_get_kernel (position);
  g_autoptr (GArray) waves = NULL;

  if (trace == NULL)
    {
      kernel->play (position, move, position);
      return;
    }

  waves = g_array_new (FALSE, FALSE, sizeof (KexChainWave));
  kernel->play_traced (position, move, waves);
  trace->show_ms = KEX_CHAIN_PLACE_MS;
  if (waves->len == 0)
    return;

  trace->show_ms += time_waves (&g_array_index (waves, KexChainWave, 0), waves->len);
  for (guint i = 0; i < waves->len; i++)
    trace->impact += count_explosions (&g_array_index (waves, KexChainWave, i).before);
  trace->steps = g_steal_pointer (&waves);
}

static void
resign (KexPosition *position, guint seat)
{
  kex_chain_get_kernel (position)->resign (position, seat);
}

static guint64
perft (const KexPosition *position, guint depth)
{
  return kex_chain_get_kernel (position)->perft (position, depth);
}

static guint
count_captures (const GArray *waves, guint seat)
{
  const KexChainGrid *first = &g_array_index (waves, KexChainWave, 0).before;
  const KexChainGrid *last = &g_array_index (waves, KexChainWave, waves->len - 1).after;
  guint captures = 0;

  for (KexMove cell = 0; cell < KEX_CHAIN_MAX_CELLS; cell++)
    captures += first->cells[cell].owner != KEX_NO_SEAT && first->cells[cell].owner != seat
                && first->cells[cell].owner != last->cells[cell].owner;
  return captures;
}

static char *
describe_move (const KexPosition *before, KexMove move)
{
  g_auto (KexTrace) trace = { 0 };
  g_autofree char *waves = NULL;
  KexPosition after = *before;
  char cell[KEX_MOVE_TEXT_SIZE];
  guint captures;

  kex_chain_format_move (move, cell);
  apply (&after, move, &trace);
  if (trace.steps == NULL)
    return g_strdup (cell);

  /* Translators: a cell such as “c4”, and the length of the chain reaction that it set off */
  waves = g_strdup_printf (ngettext ("%s: %u wave", "%s: %u waves", trace.steps->len), cell,
                           trace.steps->len);
  captures = count_captures (trace.steps, turn (before));
  if (captures == 0)
    return g_steal_pointer (&waves);

  /* Translators: the first part is like “c4: 3 waves” */
  return g_strdup_printf (ngettext ("%s, %u cell captured", "%s, %u cells captured", captures),
                          waves, captures);
}

static char *
describe_material (guint amount)
{
  return g_strdup_printf (ngettext ("%u proton", "%u protons", amount), amount);
}

void
kex_chain_read_grid (const KexPosition *position, KexChainGrid *board)
{
  kex_chain_get_kernel (position)->read_board (position, board);
}

gboolean
kex_chain_check_move (const KexPosition *position, KexMove move, GError **error)
{
  char cell[KEX_MOVE_TEXT_SIZE];
  KexChainGrid board;
  guint owner;

  kex_chain_format_move (move, cell);
  kex_chain_read_grid (position, &board);
  if (kex_chain_move_get_x (move) >= board.width || kex_chain_move_get_y (move) >= board.height)
    {
      g_set_error (error, KEX_GAME_ERROR, KEX_GAME_ERROR_ILLEGAL, _ ("%s is not on the board"),
                   cell);
      return FALSE;
    }

  owner = board.cells[move].owner;
  if (turn (position) == KEX_NO_SEAT)
    g_set_error_literal (error, KEX_GAME_ERROR, KEX_GAME_ERROR_ILLEGAL,
                         _ ("The match is already over"));
  else if (owner == KEX_NO_SEAT || owner == turn (position))
    return TRUE;
  else if (seat_status (position, owner) == KEX_SEAT_RESIGNED)
    g_set_error (error, KEX_GAME_ERROR, KEX_GAME_ERROR_ILLEGAL,
                 _ ("%s belongs to a player who resigned: only an explosion can take it"), cell);
  else
    g_set_error (error, KEX_GAME_ERROR, KEX_GAME_ERROR_ILLEGAL,
                 _ ("%s belongs to another player: play an empty cell or one of your own"), cell);
  return FALSE;
}

static const KexLadder ladder = {
  .named = { KEX_LEVEL_2, KEX_LEVEL_3, KEX_LEVEL_9, KEX_LEVEL_10 },
  .ratings = { 400, 605, 865, 1095, 1325, 1580, 1795, 2040, 2285, 3000 },
};

const KexGame kex_chain_game = {
  .id = "kex",
  .title = N_ ("KEX"),
  .summary = N_ ("Load the cells, set off chain reactions and take the whole board"),
  .variant_tag = "Size",
  .variant_title = N_ ("Board Size"),
  .variants = sizes,
  .min_side = KEX_CHAIN_MIN_SIDE,
  .max_side = KEX_CHAIN_MAX_SIDE,
  .ladder = &ladder,
  .min_seats = 1,
  .max_seats = KEX_CHAIN_MAX_SEATS,
  .has_chains = TRUE,
  .solved_word = "meltdown",
  .check_setup = check_setup,
  .best_score = best_score,
  .start = start,
  .turn = turn,
  .result = result,
  .seat_status = seat_status,
  .material = material,
  .list_moves = list_moves,
  .apply = apply,
  .resign = resign,
  .perft = perft,
  .parse_move = kex_chain_parse_move,
  .format_move = kex_chain_format_move,
  .dup_board_text = kex_chain_dup_board_text,
  .dup_position_text = kex_chain_dup_position_text,
  .parse_position = kex_chain_parse_position,
  .describe_move = describe_move,
  .describe_material = describe_material,
  .view_position = kex_chain_view_position,
  .view_moves = kex_chain_view_moves,
  .view_trace = kex_chain_view_trace,
};
