#include "games/laser/kex-laser-private.h"

#include <glib/gi18n.h>

static const KexVariant variants[] = {
  /* Translators: a starting layout of Laser Battle. */
  { "classic", N_ ("Classic") },
  /* Translators: a starting layout of Laser Battle, named after the Egyptian architect. */
  { "imhotep", N_ ("Imhotep") },
  /* Translators: a starting layout of Laser Battle. */
  { "dynasty", N_ ("Dynasty") },
  { NULL },
};

/* In the order of the variants. */
static const char *const layouts[] = {
  "....wkwb../..c......./...D....../a.C.xy.b.D/b.D.YX.a.C/......b.../.......A../..DWKW....",
  "....wkwy../........../...D..a.../aC..By..bD/bD..Yd..aC/...C..b.../........../..YWKW....",
  "....cwb.../.....k..../a...cwy.../b.x.D.B.../...d.b.X.D/...YWA...C/....K...../...DWA....",
};

static KexLaserState *
edit_state (KexPosition *position)
{
  return (KexLaserState *) position;
}

static const KexLaserState *
get_state (const KexPosition *position)
{
  return (const KexLaserState *) position;
}

static KexResult
judge (const KexLaserGrid *board)
{
  KexMove moves[KEX_MAX_MOVES];

  if (!kex_laser_grid_has_bases (board))
    return (KexResult){ KEX_OUTCOME_WIN, board->bases[0] != 0 ? KEX_LASER_BLUE : KEX_LASER_GREEN };
  if (board->quiet_moves >= KEX_LASER_MAX_QUIET_MOVES)
    return (KexResult){ KEX_OUTCOME_DRAW, .cause = KEX_DRAW_NO_PROGRESS };
  /* A mirror can always rotate. */
  if (!(board->pieces[board->side] & board->mirrors)
      && kex_laser_grid_list_moves (board, moves) == 0)
    return (KexResult){ KEX_OUTCOME_DRAW, .cause = KEX_DRAW_NO_MOVE };
  return (KexResult){ KEX_OUTCOME_NONE };
}

void
kex_laser_init_position (KexPosition *position, const KexLaserGrid *board)
{
  KexLaserState *state = edit_state (position);

  *position = (KexPosition){ 0 };
  state->board = *board;
  kex_laser_grid_aim (&state->board, 0);
  kex_laser_grid_aim (&state->board, 1);
  state->result = judge (&state->board);
}

static void
start (const KexSetup *setup, KexPosition *position)
{
  KexLaserGrid board;
  guint index = 0;

  while (index + 1 < G_N_ELEMENTS (layouts) && !g_str_equal (variants[index].id, setup->variant))
    index++;
  kex_laser_read_board (&board, layouts[index], NULL);
  kex_laser_init_position (position, &board);
}

static KexResult
get_result (const KexPosition *position)
{
  return get_state (position)->result;
}

static guint
get_turn (const KexPosition *position)
{
  const KexLaserState *state = get_state (position);

  return state->result.outcome == KEX_OUTCOME_NONE ? state->board.side + 1U : KEX_NO_SEAT;
}

static KexSeatStatus
get_seat_status (const KexPosition *position, guint seat)
{
  const KexLaserState *state = get_state (position);

  if (state->resigned == seat)
    return KEX_SEAT_RESIGNED;
  return state->board.bases[seat - 1] != 0 ? KEX_SEAT_IN : KEX_SEAT_OUT;
}

static guint
get_material (const KexPosition *position, guint seat)
{
  return kex_laser_bits_count (kex_laser_get_board (position)->pieces[seat - 1]);
}

static guint64
get_repetition_key (const KexPosition *position)
{
  return kex_laser_get_board (position)->key;
}

static guint
list_moves (const KexPosition *position, KexMove moves[KEX_MAX_MOVES])
{
  if (get_turn (position) == KEX_NO_SEAT)
    return 0;
  return kex_laser_grid_list_moves (kex_laser_get_board (position), moves);
}

void
kex_laser_move_pieces (KexPosition *position, KexMove move)
{
  kex_laser_grid_move_pieces (&edit_state (position)->board, move);
}

static void
apply (KexPosition *position, KexMove move, KexTrace *trace)
{
  KexLaserState *state = edit_state (position);

  kex_laser_move_pieces (position, move);
  if (trace != NULL)
    kex_laser_trace_beam (position, state->board.side + 1U, trace);
  kex_laser_grid_fire (&state->board);
  state->result = judge (&state->board);
}

static void
resign (KexPosition *position, guint seat)
{
  KexLaserState *state = edit_state (position);

  state->resigned = seat;
  state->result =
      (KexResult){ KEX_OUTCOME_WIN, seat == KEX_LASER_BLUE ? KEX_LASER_GREEN : KEX_LASER_BLUE };
}

static void
draw (KexPosition *position, KexDrawCause cause)
{
  edit_state (position)->result = (KexResult){ KEX_OUTCOME_DRAW, .cause = cause };
}

static guint64
count_sequences (const KexLaserGrid *board, guint depth)
{
  KexMove moves[KEX_MAX_MOVES];
  const guint count = kex_laser_grid_list_moves (board, moves);
  guint64 total = 0;

  if (depth == 1)
    return count;

  for (guint i = 0; i < count; i++)
    {
      KexLaserGrid next = *board;

      kex_laser_grid_play (&next, moves[i]);
      if (kex_laser_grid_has_bases (&next) && next.quiet_moves < KEX_LASER_MAX_QUIET_MOVES)
        total += count_sequences (&next, depth - 1);
    }
  return total;
}

static guint64
perft (const KexPosition *position, guint depth)
{
  if (depth == 0)
    return 1;
  return get_turn (position) == KEX_NO_SEAT
             ? 0
             : count_sequences (kex_laser_get_board (position), depth);
}

KexLaserPiece
kex_laser_get_piece (const KexPosition *position, KexLaserSquare square)
{
  guint cell, type, seat;

  if (!kex_laser_square_is_on_board (square))
    return (KexLaserPiece){ KEX_LASER_EMPTY };

  cell = kex_laser_get_board (position)->cells[kex_laser_pack_square (square)];
  type = kex_laser_cell_type (cell);
  seat = cell == KEX_LASER_CELL_EMPTY ? KEX_NO_SEAT : kex_laser_cell_side (cell) + 1;
  if (kex_laser_cell_is_mirror (cell))
    return (KexLaserPiece){ kex_laser_cell_is_alien (cell) ? KEX_LASER_ALIEN : KEX_LASER_SHIP, seat,
                            type % 4 };

  G_STATIC_ASSERT ((int) KEX_LASER_CELL_REINFORCED == (int) KEX_LASER_REINFORCED);
  return (KexLaserPiece){ type, seat };
}

guint
kex_laser_get_territory (KexLaserSquare square)
{
  const gboolean home_rank = square.rank == 0 || square.rank == KEX_LASER_RANKS - 1;

  if (square.file == 0 || (home_rank && square.file == KEX_LASER_FILES - 2))
    return KEX_LASER_GREEN;
  if (square.file == KEX_LASER_FILES - 1 || (home_rank && square.file == 1))
    return KEX_LASER_BLUE;
  return KEX_NO_SEAT;
}

static const KexLadder ladder = {
  .named = { KEX_LEVEL_3, KEX_LEVEL_5, KEX_LEVEL_9, KEX_LEVEL_10 },
  .ratings = { 400, 710, 995, 1300, 1605, 1905, 2240, 2585, 2860, 3400 },
};

const KexGame kex_laser_game = {
  .id = "laser",
  .title = N_ ("Laser Battle"),
  .summary = N_ ("Steer your laser with mirrors to hit the other base"),
  .variant_tag = "Layout",
  .variant_title = N_ ("Layout"),
  .variants = variants,
  .ladder = &ladder,
  .min_seats = 2,
  .max_seats = 2,
  .repetitions = 3,
  .start = start,
  .turn = get_turn,
  .result = get_result,
  .seat_status = get_seat_status,
  .material = get_material,
  .repetition_key = get_repetition_key,
  .list_moves = list_moves,
  .apply = apply,
  .resign = resign,
  .draw = draw,
  .perft = perft,
  .parse_move = kex_laser_parse_move,
  .format_move = kex_laser_format_move,
  .dup_board_text = kex_laser_dup_board_text,
  .dup_position_text = kex_laser_dup_position_text,
  .parse_position = kex_laser_parse_position,
  .describe_move = kex_laser_describe_move,
  .describe_material = kex_laser_describe_material,
  .view_position = kex_laser_view_position,
  .view_moves = kex_laser_view_moves,
  .view_trace = kex_laser_view_trace,
};
