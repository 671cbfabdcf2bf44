#include "core/kex-text.h"
#include "games/laser/kex-laser-private.h"

#include <glib/gi18n.h>

/* Counting a reinforced shield as two, a piece has at most ten moves: a list holds them all. */
#define MAX_PIECES_PER_SIDE (KEX_MAX_MOVES / 10)
#define BOARD_TEXT_LENGTH (KEX_LASER_RANKS * (KEX_LASER_FILES + 1) - 1)

/* By cell type. */
static const char letters[] = ".KOWABCDXY";

void
kex_laser_format_square (KexLaserSquare square, char text[KEX_LASER_SQUARE_TEXT_SIZE])
{
  text[0] = (char) ('a' + square.file);
  text[1] = (char) ('1' + square.rank);
  text[2] = '\0';
}

void
kex_laser_format_move (KexMove move, char text[KEX_MOVE_TEXT_SIZE])
{
  const KexLaserMove decoded = kex_laser_decode_move (move);

  kex_laser_format_square (decoded.from, text);
  if (kex_laser_square_equal (decoded.from, decoded.to))
    g_strlcat (text, decoded.kind == KEX_LASER_CLOCKWISE ? "+" : "-", KEX_MOVE_TEXT_SIZE);
  else
    kex_laser_format_square (decoded.to, text + 2);
  if (decoded.kind == KEX_LASER_SPLIT)
    g_strlcat (text, "s", KEX_MOVE_TEXT_SIZE);
}

static gboolean
read_square (const char *text, KexLaserSquare *square)
{
  if (text[0] == '\0')
    return FALSE;

  *square = (KexLaserSquare){ text[0] - 'a', text[1] - '1' };
  return kex_laser_square_is_on_board (*square);
}

gboolean
kex_laser_parse_move (const KexPosition *position, const char *text, KexMove *move, GError **error)
{
  g_autofree char *quoted = NULL;
  KexLaserSquare from, to;

  if (read_square (text, &from))
    {
      if (g_str_equal (text + 2, "+") || g_str_equal (text + 2, "-"))
        return kex_laser_find_rotation (position, from, text[2] == '+', move, error);
      if (read_square (text + 2, &to) && (text[4] == '\0' || g_str_equal (text + 4, "s")))
        return kex_laser_find_step (position, from, to, text[4] == 's', move, error);
    }

  quoted = kex_text_dup_clean (text, KEX_MOVE_TEXT_SIZE);
  g_set_error (error, KEX_GAME_ERROR, KEX_GAME_ERROR_NOTATION,
               _ ("“%s” is not a move such as e4e3, d1d2s or c1+"), quoted);
  return FALSE;
}

char
kex_laser_get_letter (const KexPosition *position, KexLaserSquare square)
{
  const guint cell = kex_laser_get_board (position)->cells[kex_laser_pack_square (square)];
  const char letter = letters[kex_laser_cell_type (cell)];

  return kex_laser_cell_side (cell) ? g_ascii_tolower (letter) : letter;
}

char *
kex_laser_dup_board_text (const KexPosition *position)
{
  GString *text = g_string_sized_new (BOARD_TEXT_LENGTH);

  for (int rank = KEX_LASER_RANKS - 1; rank >= 0; rank--)
    {
      for (int file = 0; file < KEX_LASER_FILES; file++)
        g_string_append_c (text, kex_laser_get_letter (position, (KexLaserSquare){ file, rank }));
      if (rank > 0)
        g_string_append_c (text, '/');
    }
  return g_string_free (text, FALSE);
}

char *
kex_laser_dup_position_text (const KexPosition *position)
{
  const KexLaserGrid *board = kex_laser_get_board (position);
  g_autofree char *text = kex_laser_dup_board_text (position);

  return g_strdup_printf ("%s %u %u", text, board->side + 1U, board->quiet_moves);
}

static gboolean
refuse_position (GError **error, const char *cause)
{
  g_set_error_literal (error, KEX_GAME_ERROR, KEX_GAME_ERROR_NOTATION, cause);
  return FALSE;
}

static gboolean
read_piece (KexLaserGrid *board, char letter, guint square, guint counts[2], GError **error)
{
  const char *found = strchr (letters, g_ascii_toupper (letter));
  const guint side = g_ascii_islower (letter);
  guint type;

  if (found == NULL)
    return refuse_position (error, _ ("A square is “.” or one of the letters KOWABCDXY"));

  type = found - letters;
  if (type == KEX_LASER_CELL_EMPTY)
    return TRUE;
  if (!(kex_laser_tables.allowed[side] & kex_laser_bit (square)))
    return refuse_position (error, _ ("A piece stands in the other side’s territory"));
  if (type == KEX_LASER_CELL_BASE && board->bases[side] != 0)
    return refuse_position (error, _ ("A side has only one base station"));

  counts[side] += type == KEX_LASER_CELL_REINFORCED ? 2 : 1;
  if (counts[side] > MAX_PIECES_PER_SIDE)
    return refuse_position (error, _ ("A side has too many pieces"));

  kex_laser_grid_put (board, square, type + side * KEX_LASER_CELL_GREEN);
  return TRUE;
}

static gboolean
has_board_shape (const char *text)
{
  for (guint i = 0; i < BOARD_TEXT_LENGTH; i++)
    if (text[i] == '\0' || (text[i] == '/') != (i % (KEX_LASER_FILES + 1) == KEX_LASER_FILES))
      return FALSE;
  return text[BOARD_TEXT_LENGTH] == '\0';
}

gboolean
kex_laser_read_board (KexLaserGrid *board, const char *text, GError **error)
{
  guint counts[2] = { 0 };

  kex_laser_grid_init_empty (board);
  if (!has_board_shape (text))
    return refuse_position (error, _ ("A board is 8 ranks of 10 squares, joined by “/”"));

  for (int rank = KEX_LASER_RANKS - 1; rank >= 0; rank--, text++)
    for (int file = 0; file < KEX_LASER_FILES; file++, text++)
      if (!read_piece (board, *text, KEX_LASER_AT (file, rank), counts, error))
        return FALSE;

  return board->bases[0] != 0 || board->bases[1] != 0
         || refuse_position (error, _ ("The board has no base station"));
}

gboolean
kex_laser_parse_position (const char *text, KexSetup *setup, KexPosition *position, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, " ", 4);
  KexLaserGrid board;
  guint64 seat, quiet_moves;

  if (g_strv_length (fields) != 3
      || !g_ascii_string_to_unsigned (fields[1], 10, KEX_LASER_BLUE, KEX_LASER_GREEN, &seat, NULL)
      || !g_ascii_string_to_unsigned (fields[2], 10, 0, KEX_LASER_MAX_QUIET_MOVES, &quiet_moves,
                                      NULL))
    return refuse_position (error, _ ("A position is a board, the seat to move (1 or 2) and the "
                                      "number of moves since the last hit (0 to 200)"));
  if (!kex_laser_read_board (&board, fields[0], error))
    return FALSE;

  board.side = seat - 1;
  board.key = board.side ? ~board.key : board.key;
  board.quiet_moves = quiet_moves;
  kex_laser_init_position (position, &board);
  return kex_setup_init (setup, &kex_laser_game, NULL, 0, error);
}
