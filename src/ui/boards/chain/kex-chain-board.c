#include "ui/boards/chain/kex-chain-board.h"

#include "games/chain/kex-chain-threats.h"
#include "ui/boards/chain/kex-chain-scene.h"

#include <glib/gi18n.h>

struct _KexChainBoard
{
  KexBoard parent_instance;

  KexChainGrid board;
  KexSquare pressed;
};

G_DEFINE_FINAL_TYPE (KexChainBoard, kex_chain_board, KEX_TYPE_BOARD)

static const KexPosition *
get_position (KexBoard *board)
{
  return kex_match_get_position (kex_board_get_shown (board));
}

static void
kex_chain_board_get_size (const KexSetup *setup, int *columns, int *rows)
{
  guint width = 0;
  guint height = 0;

  kex_setup_get_size (setup, &width, &height);
  *columns = (int) width;
  *rows = (int) height;
}

static void
kex_chain_board_get_margins (int cell, int *horizontal, int *vertical)
{
  *horizontal = *vertical = cell < KEX_SCENE_SMALLEST_LABELLED_CELL ? 4 : CLAMP (cell / 3, 17, 36);
}

static void
kex_chain_board_draw (KexBoard *board, const KexScene *scene)
{
  kex_chain_scene_draw (scene, &KEX_CHAIN_BOARD (board)->board);
}

static guint
kex_chain_board_get_stage (const KexPlayedMove *move, double elapsed_ms, KexSound *sound)
{
  double t = 0;
  const guint wave = kex_chain_scene_find_wave (&move->trace, elapsed_ms, &t);

  *sound = wave == 0 ? KEX_SOUND_PLACE : KEX_SOUND_EXPLODE;
  return wave + 1;
}

static void
kex_chain_board_load (KexBoard *board)
{
  kex_chain_read_grid (get_position (board), &KEX_CHAIN_BOARD (board)->board);
}

static void
kex_chain_board_interrupt (KexBoard *board)
{
  KEX_CHAIN_BOARD (board)->pressed = KEX_NO_SQUARE;
}

static guint
kex_chain_board_get_owner (KexBoard *board, KexSquare square)
{
  return KEX_CHAIN_BOARD (board)->board.cells[square].owner;
}

static char *
kex_chain_board_describe (KexBoard *board, KexSquare square)
{
  static const char *const few[] = { N_ ("one proton"), N_ ("two protons"), N_ ("three protons") };
  const guint count = KEX_CHAIN_BOARD (board)->board.cells[square].count;

  if (count == 0)
    return NULL;
  return count <= G_N_ELEMENTS (few) ? g_strdup (_ (few[count - 1]))
                                     : kex_chain_game.describe_material (count);
}

static void
kex_chain_board_find_threats (KexBoard *board, KexThreats *threats)
{
  kex_chain_find_threats (get_position (board), threats->seat, threats->threatened);
}

static void
kex_chain_board_activate (KexBoard *board, KexSquare square)
{
  g_autoptr (GError) error = NULL;

  if (kex_chain_check_move (get_position (board), (KexMove) square, &error))
    kex_board_choose (board, (KexMove) square);
  else
    kex_board_refuse (board, square, error->message);
}

static gboolean
kex_chain_board_press (KexBoard *board, KexSquare square, guint button)
{
  KEX_CHAIN_BOARD (board)->pressed = square;
  return button == GDK_BUTTON_PRIMARY;
}

/* As with a button, sliding off a cell takes the click back. */
static void
kex_chain_board_release (KexBoard *board, KexSquare square)
{
  if (square != KEX_NO_SQUARE && square == KEX_CHAIN_BOARD (board)->pressed)
    kex_chain_board_activate (board, square);
}

static const char *
kex_chain_board_point (KexBoard *board, KexSquare square)
{
  if (square == KEX_NO_SQUARE || !kex_chain_check_move (get_position (board), square, NULL))
    return NULL;
  return "pointer";
}

static void
kex_chain_board_class_init (KexChainBoardClass *klass)
{
  KexBoardClass *board_class = KEX_BOARD_CLASS (klass);

  board_class->get_size = kex_chain_board_get_size;
  board_class->get_margins = kex_chain_board_get_margins;
  board_class->draw = kex_chain_board_draw;
  board_class->get_stage = kex_chain_board_get_stage;
  board_class->load = kex_chain_board_load;
  board_class->interrupt = kex_chain_board_interrupt;
  board_class->get_owner = kex_chain_board_get_owner;
  board_class->describe = kex_chain_board_describe;
  board_class->find_threats = kex_chain_board_find_threats;
  board_class->press = kex_chain_board_press;
  board_class->release = kex_chain_board_release;
  board_class->activate = kex_chain_board_activate;
  board_class->point = kex_chain_board_point;
}

static void
kex_chain_board_init (KexChainBoard *self)
{
  self->pressed = KEX_NO_SQUARE;
}
