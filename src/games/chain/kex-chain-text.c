#include "games/chain/kex-chain-text.h"

#include "games/chain/kex-chain-kernel.h"

#include <glib/gi18n.h>

#define NOT_MOVED 'n'
#define MOVED 'm'
#define RESIGNED 'r'
#define NO_TURN "-"

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, KEX_GAME_ERROR, KEX_GAME_ERROR_NOTATION, cause);
  return FALSE;
}

static gboolean
read_number (const char *text, guint max, guint *number)
{
  guint64 value;

  if (*text == '0' || !g_ascii_string_to_unsigned (text, 10, 1, max, &value, NULL))
    return FALSE;

  *number = (guint) value;
  return TRUE;
}

gboolean
kex_chain_parse_move (const KexPosition *position, const char *text, KexMove *move, GError **error)
{
  const KexChainHead *head = kex_chain_get_head (position);
  guint file, rank;

  if (!g_ascii_islower (text[0]) || !read_number (text + 1, 99, &rank))
    {
      g_autofree char *valid = g_utf8_make_valid (text, -1);
      g_autofree char *shown =
          g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), KEX_MOVE_TEXT_SIZE));

      g_set_error (error, KEX_GAME_ERROR, KEX_GAME_ERROR_NOTATION,
                   _ ("“%s” is not a cell, such as “b2”"), shown);
      return FALSE;
    }

  file = (guint) (text[0] - 'a');
  if (file >= head->width || rank > head->height)
    {
      g_set_error (error, KEX_GAME_ERROR, KEX_GAME_ERROR_ILLEGAL, _ ("%s is not on the board"),
                   text);
      return FALSE;
    }

  *move = kex_chain_move_at (file, rank - 1);
  return kex_chain_check_move (position, *move, error);
}

void
kex_chain_format_move (KexMove move, char text[KEX_MOVE_TEXT_SIZE])
{
  g_snprintf (text, KEX_MOVE_TEXT_SIZE, "%c%u", (int) ('a' + kex_chain_move_get_x (move)),
              kex_chain_move_get_y (move) + 1);
}

/* Every action is hashed through its position text, so this avoids printf. */
void
kex_chain_append_cell (GString *text, KexChainCell cell)
{
  if (cell.count == 0)
    {
      g_string_append_c (text, '.');
      return;
    }

  g_string_append_c (text, (char) ('0' + cell.count));
  g_string_append_c (text, ':');
  if (cell.owner >= 10)
    g_string_append_c (text, (char) ('0' + (cell.owner / 10)));
  g_string_append_c (text, (char) ('0' + (cell.owner % 10)));
}

static GString *
format_board (const KexPosition *position)
{
  GString *text = g_string_new (NULL);
  KexChainGrid board;

  kex_chain_read_grid (position, &board);
  for (guint y = board.height; y-- > 0;)
    for (guint x = 0; x < board.width; x++)
      {
        if (text->len > 0)
          g_string_append_c (text, x > 0 ? ',' : '/');
        kex_chain_append_cell (text, board.cells[kex_chain_move_at (x, y)]);
      }
  return text;
}

char *
kex_chain_dup_board_text (const KexPosition *position)
{
  return g_string_free (format_board (position), FALSE);
}

static char
get_seat_letter (const KexChainHead *head, guint seat)
{
  if ((head->resigned & kex_chain_seat_bit (seat)) != 0)
    return RESIGNED;
  return (head->moved & kex_chain_seat_bit (seat)) != 0 ? MOVED : NOT_MOVED;
}

char *
kex_chain_dup_position_text (const KexPosition *position)
{
  const KexChainHead *head = kex_chain_get_head (position);
  GString *text = format_board (position);

  if (head->turn == KEX_NO_SEAT)
    g_string_append (text, " " NO_TURN " ");
  else
    g_string_append_printf (text, " %u ", head->turn);
  for (guint seat = 1; seat <= head->seats; seat++)
    g_string_append_c (text, get_seat_letter (head, seat));
  return g_string_free (text, FALSE);
}

static gboolean
parse_cell (const char *text, KexChainCell *cell, GError **error)
{
  guint owner;

  if (g_str_equal (text, "."))
    return TRUE;
  if (text[0] < '1' || text[0] > '0' + KEX_CHAIN_MAX_COUNT || text[1] != ':'
      || !read_number (text + 2, KEX_CHAIN_MAX_SEATS, &owner))
    return refuse (error, _ ("A cell is written “.”, or as its count and seat, such as “2:1”"));

  *cell = (KexChainCell){ .count = (guint8) (text[0] - '0'), .owner = (guint8) owner };
  return TRUE;
}

static gboolean
parse_board (const char *text, KexChainGrid *board, GError **error)
{
  g_auto (GStrv) ranks = g_strsplit (text, "/", KEX_CHAIN_MAX_SIDE + 1);
  const guint height = g_strv_length (ranks);

  *board = (KexChainGrid){ .height = (guint8) height };
  for (guint i = 0; i < height; i++)
    {
      g_auto (GStrv) cells = g_strsplit (ranks[i], ",", KEX_CHAIN_MAX_SIDE + 1);
      const guint width = g_strv_length (cells);

      if (i > 0 && width != board->width)
        return refuse (error, _ ("The ranks of the board differ in length"));
      if (MIN (width, height) < KEX_CHAIN_MIN_SIDE || MAX (width, height) > KEX_CHAIN_MAX_SIDE)
        return refuse (error, _ ("The board must be 2 to 16 cells wide and high"));

      board->width = (guint8) width;
      for (guint x = 0; x < width; x++)
        if (!parse_cell (cells[x], &board->cells[kex_chain_move_at (x, height - 1 - i)], error))
          return FALSE;
    }
  return TRUE;
}

static gboolean
parse_seats (const char *turn, const char *letters, KexChainHead *head, GError **error)
{
  static const char known[] = { NOT_MOVED, MOVED, RESIGNED, '\0' };
  const gsize seats = strlen (letters);
  guint seat = KEX_NO_SEAT;

  if (seats > KEX_CHAIN_MAX_SEATS || strspn (letters, known) != seats)
    return refuse (error, _ ("Each of up to 64 seats needs one letter: n, m or r"));
  if (!g_str_equal (turn, NO_TURN) && !read_number (turn, (guint) seats, &seat))
    return refuse (error, _ ("The seat to move is not one of the seats"));

  head->seats = (guint16) seats;
  head->turn = (guint16) seat;
  for (seat = 1; seat <= seats; seat++)
    if (letters[seat - 1] == NOT_MOVED)
      head->in |= kex_chain_seat_bit (seat);
    else if (letters[seat - 1] == MOVED)
      head->moved |= kex_chain_seat_bit (seat);
    else
      head->resigned |= kex_chain_seat_bit (seat);
  return TRUE;
}

/* Also brings in the seats that have moved and own a cell. */
static gboolean
check_cells (const KexChainGrid *board, KexChainHead *head, GError **error)
{
  guint empty = (guint) board->width * board->height;

  for (KexMove move = 0; move < KEX_CHAIN_MAX_CELLS; move++)
    {
      const KexChainCell cell = board->cells[move];
      const guint mass = kex_chain_grid_get_critical_mass (board, move);

      if (cell.count == 0)
        continue;
      if (cell.owner > head->seats)
        return refuse (error, _ ("A cell belongs to a seat that does not exist"));
      if (((head->moved | head->resigned) & kex_chain_seat_bit (cell.owner)) == 0)
        return refuse (error, _ ("A cell belongs to a seat that has not moved"));
      /* Only the chain that ends a match leaves cells unstable. */
      if (cell.count >= (head->turn == KEX_NO_SEAT ? 2 * mass : mass))
        return refuse (error, _ ("A cell holds too many protons"));

      head->in |= head->moved & kex_chain_seat_bit (cell.owner);
      empty--;
    }

  if (empty < (guint) __builtin_popcountll (head->in & ~head->moved))
    return refuse (error, _ ("There are too few empty cells for the seats that have not moved"));
  return TRUE;
}

static gboolean
check_turn (const KexChainHead *head, GError **error)
{
  const guint64 waiting = head->in & ~head->moved;
  const guint seats_in = kex_chain_count_seats_in (head);

  if (seats_in == 0)
    return refuse (error, _ ("No seat is left in the match"));
  if (head->turn == KEX_NO_SEAT)
    return (seats_in == 1 && (head->seats > 1 || waiting == 0))
           || refuse (error, _ ("The match is not over, so a seat must be to move"));
  if (seats_in == 1 && head->seats > 1)
    return refuse (error, _ ("The match is over, so no seat can be to move"));
  if ((head->in & kex_chain_seat_bit (head->turn)) == 0)
    return refuse (error, _ ("The seat to move is out"));

  /* The rules count on this: a chain could never put out a seat that has not moved. */
  if (waiting != 0
      && (head->turn != kex_chain_first_seat (waiting) || head->moved >> (head->turn - 1) != 0))
    return refuse (error, _ ("The seats must make their first moves in order"));
  return TRUE;
}

gboolean
kex_chain_parse_position (const char *text, KexSetup *setup, KexPosition *position, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, " ", 4);
  char size[KEX_VARIANT_SIZE];
  KexChainHead head = { 0 };
  KexChainGrid board;
  KexSetup parsed;

  if (g_strv_length (fields) != 3 || *fields[0] == '\0' || *fields[2] == '\0')
    return refuse (error, _ ("A position is a board, the seat to move and a letter for each seat"));
  if (!parse_board (fields[0], &board, error) || !parse_seats (fields[1], fields[2], &head, error))
    return FALSE;

  head.width = board.width;
  head.height = board.height;
  g_snprintf (size, sizeof size, "%ux%u", board.width, board.height);
  if (!kex_setup_init (&parsed, &kex_chain_game, size, head.seats, error)
      || !check_cells (&board, &head, error) || !check_turn (&head, error))
    return FALSE;

  *setup = parsed;
  *position = (KexPosition){ 0 };
  *(KexChainHead *) position = head;
  kex_chain_get_kernel (position)->write_board (position, &board);
  return TRUE;
}
