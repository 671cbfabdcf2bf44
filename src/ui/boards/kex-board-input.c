#include "ui/boards/kex-board-input.h"

#include "ui/boards/kex-board-private.h"

#include <glib/gi18n.h>

/* Clicks this close together are one impatient gesture: if the first only skipped, so do all. */
#define BURST_MS 400

struct KexBoardInput
{
  KexBoard *board;
  KexBoardGrid *grid;
  KexBoardVoice *voice;
  gboolean proposed;
  guint pointed_seat;
  KexSquare clicked;
  guint swallowed; /* the time of the last click that was not taken as a move */
};

gboolean
kex_board_input_may_move (KexBoardInput *self)
{
  const KexMatch *shown = kex_board_get_shown (self->board);
  const guint seat = kex_board_get_active_seat (self->board);

  return shown != NULL && !kex_board_get_animating (self->board) && !self->proposed
         && seat != KEX_NO_SEAT && seat == kex_match_get_turn (shown);
}

static char *
dup_label (KexBoard *board, KexSquare square)
{
  KexBoardClass *klass = KEX_BOARD_GET_CLASS (board);
  g_autofree char *content = klass->describe (board, square);
  g_autofree char *name =
      g_strdup_printf ("%c%d", 'a' + KEX_SQUARE_X (square), 1 + KEX_SQUARE_Y (square));

  if (content == NULL)
    /* Translators: a square of the board, such as “c4, empty” */
    return g_strdup_printf (_ ("%s, empty"), name);

  return g_strjoin (
      ", ", name, content,
      kex_palette_get_name (kex_board_get_palette (board), klass->get_owner (board, square)), NULL);
}

void
kex_board_input_update_labels (KexBoardInput *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self->grid)))
    return;

  for (int y = 0; y < kex_board_grid_get_rows (self->grid); y++)
    for (int x = 0; x < kex_board_grid_get_columns (self->grid); x++)
      {
        const KexSquare square = KEX_SQUARE (x, y);
        g_autofree char *content = dup_label (self->board, square);
        g_autoptr (GString) label = g_string_new (content);

        kex_threats_describe_square (kex_board_get_threats (self->board), square, label);
        kex_board_cell_set_label (kex_board_grid_get_cell (self->grid, square), label->str);
      }
}

void
kex_board_input_update (KexBoardInput *self)
{
  KexBoardClass *klass = KEX_BOARD_GET_CLASS (self->board);
  const KexSquare square = kex_board_grid_get_pointed (self->grid);
  const guint seat = square == KEX_NO_SQUARE ? KEX_NO_SEAT : klass->get_owner (self->board, square);
  const char *cursor = NULL;

  if (kex_board_input_may_move (self))
    cursor = klass->point (self->board, square);
  else
    klass->interrupt (self->board);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->grid), cursor);
  gtk_widget_queue_draw (GTK_WIDGET (self->board));

  if (self->pointed_seat != seat)
    {
      self->pointed_seat = seat;
      g_object_notify (G_OBJECT (self->board), "pointed-seat");
    }
}

/* Whether a click or key may go on to choose a move. If not, it has been dealt with. */
static gboolean
admit (KexBoardInput *self, KexSquare square, guint time)
{
  const gboolean in_burst =
      time != GDK_CURRENT_TIME && self->swallowed != 0 && time - self->swallowed < BURST_MS;
  const guint turn = kex_match_get_turn (kex_board_get_shown (self->board));
  g_autofree char *reason = NULL;

  self->clicked = square;
  kex_board_voice_hide (self->voice);
  if (kex_board_get_animating (self->board) || self->proposed || in_burst)
    {
      self->swallowed = time;
      kex_board_skip (self->board);
      return FALSE;
    }

  if (kex_board_input_may_move (self))
    return TRUE;

  if (turn == KEX_NO_SEAT)
    reason = g_strdup (_ ("The match is over"));
  else
    reason = g_strdup_printf (_ ("It is %s’s turn"),
                              kex_palette_get_name (kex_board_get_palette (self->board), turn));
  kex_board_refuse (self->board, square, reason);
  return FALSE;
}

static gboolean
on_pressed (KexBoardInput *self, guint button, guint time)
{
  g_autoptr (KexBoard) board = g_object_ref (self->board);
  const KexSquare square = kex_board_grid_get_pointed (self->grid);
  const gboolean follow =
      admit (self, square, time) && KEX_BOARD_GET_CLASS (board)->press (board, square, button);

  kex_board_input_update (self);
  return follow;
}

static void
on_dragged (KexBoardInput *self)
{
  if (kex_board_input_may_move (self) && KEX_BOARD_GET_CLASS (self->board)->drag != NULL)
    KEX_BOARD_GET_CLASS (self->board)->drag (self->board);
}

static void
on_released (KexBoardInput *self, gboolean cancelled)
{
  g_autoptr (KexBoard) board = g_object_ref (self->board);

  self->clicked = kex_board_grid_get_pointed (self->grid);
  if (cancelled || !kex_board_input_may_move (self))
    KEX_BOARD_GET_CLASS (board)->interrupt (board);
  else
    KEX_BOARD_GET_CLASS (board)->release (board, self->clicked);
  kex_board_input_update (self);
}

static void
on_activated (KexBoardInput *self, guint time)
{
  g_autoptr (KexBoard) board = g_object_ref (self->board);
  const KexSquare square = kex_board_grid_get_cursor (self->grid);

  if (admit (self, square, time))
    KEX_BOARD_GET_CLASS (board)->activate (board, square);
  kex_board_input_update (self);
}

static gboolean
on_query_tooltip (KexBoardInput *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip,
                  KexBoardGrid *grid)
{
  const KexSquare square = kex_board_grid_get_pointed (grid);
  KexBoardCell *cell;
  GtkAllocation area;

  /* The pointer rests on the square last clicked, where a tip would cover every move. */
  if (square == KEX_NO_SQUARE || square == self->clicked || kex_board_get_animating (self->board)
      || self->pointed_seat == KEX_NO_SEAT)
    return FALSE;

  cell = kex_board_grid_get_cell (grid, square);
  gtk_widget_get_allocation (GTK_WIDGET (cell), &area);
  gtk_tooltip_set_text (tooltip, kex_board_cell_get_label (cell));
  gtk_tooltip_set_tip_area (tooltip, &area);
  return TRUE;
}

KexBoardInput *
kex_board_input_new (KexBoard *board, KexBoardVoice *voice)
{
  KexBoardInput *self = g_new (KexBoardInput, 1);
  KexBoardGrid *grid = kex_board_get_grid (board);

  *self = (KexBoardInput){ board, grid, voice, .clicked = KEX_NO_SQUARE };
  g_signal_connect_swapped (grid, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (grid, "dragged", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (grid, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (grid, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (grid, "pointed", G_CALLBACK (kex_board_input_update), self);
  g_signal_connect_swapped (grid, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  gtk_widget_set_has_tooltip (GTK_WIDGET (grid), TRUE);
  return self;
}

void
kex_board_input_free (KexBoardInput *self)
{
  g_free (self);
}

void
kex_board_input_set_proposed (KexBoardInput *self, gboolean proposed)
{
  self->proposed = proposed;
}

guint
kex_board_input_get_pointed_seat (KexBoardInput *self)
{
  return self->pointed_seat;
}
