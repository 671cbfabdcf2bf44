#include "ui/boards/kex-board-state.h"

#include <glib/gi18n.h>

/* Clicks this close together are one impatient gesture: if the first only skipped, so do all. */
#define BURST_MS 400

static guint move_chosen_signal;
static guint refused_signal;

gboolean
kex_board_may_move (KexBoard *self)
{
  const KexBoardPrivate *priv = kex_board_get_state (self);

  return priv->playback.shown != NULL && !priv->playback.playing && !priv->proposed
         && priv->active_seat != KEX_NO_SEAT
         && priv->active_seat == kex_match_get_turn (priv->playback.shown);
}

static char *
dup_label (KexBoard *self, KexSquare square)
{
  KexBoardClass *klass = KEX_BOARD_GET_CLASS (self);
  g_autofree char *content = klass->describe (self, square);
  g_autofree char *name =
      g_strdup_printf ("%c%d", 'a' + KEX_SQUARE_X (square), 1 + KEX_SQUARE_Y (square));

  if (content == NULL)
    /* Translators: a square of the board, such as “c4, empty” */
    return g_strdup_printf (_ ("%s, empty"), name);

  return g_strjoin (
      ", ", name, content,
      kex_palette_get_name (kex_board_get_palette (self), klass->get_owner (self, square)), NULL);
}

void
kex_board_update_labels (KexBoard *self)
{
  KexBoardGrid *grid = kex_board_get_grid (self);

  for (int y = 0; y < kex_board_grid_get_rows (grid); y++)
    for (int x = 0; x < kex_board_grid_get_columns (grid); x++)
      {
        g_autofree char *label = dup_label (self, KEX_SQUARE (x, y));

        kex_board_cell_set_label (kex_board_grid_get_cell (grid, KEX_SQUARE (x, y)), label);
      }
}

void
kex_board_update_input (KexBoard *self)
{
  KexBoardPrivate *priv = kex_board_get_state (self);
  KexBoardClass *klass = KEX_BOARD_GET_CLASS (self);
  const KexSquare square = kex_board_grid_get_pointed (priv->grid);
  const guint seat = square == KEX_NO_SQUARE ? KEX_NO_SEAT : klass->get_owner (self, square);
  const char *cursor = NULL;

  if (kex_board_may_move (self))
    cursor = klass->point (self, square);
  else
    klass->interrupt (self);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (priv->grid), cursor);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (priv->pointed_seat != seat)
    {
      priv->pointed_seat = seat;
      g_object_notify (G_OBJECT (self), "pointed-seat");
    }
}

/* Whether a click or key may go on to choose a move. If not, it has been dealt with. */
static gboolean
admit (KexBoard *self, KexSquare square, guint time)
{
  KexBoardPrivate *priv = kex_board_get_state (self);
  const gboolean in_burst =
      time != GDK_CURRENT_TIME && priv->swallowed != 0 && time - priv->swallowed < BURST_MS;
  const guint turn = kex_match_get_turn (priv->playback.shown);
  g_autofree char *reason = NULL;

  priv->clicked = square;
  kex_board_voice_hide (priv->voice);
  if (priv->playback.playing || priv->proposed || in_burst)
    {
      priv->swallowed = time;
      kex_board_skip (self);
      return FALSE;
    }

  if (kex_board_may_move (self))
    return TRUE;

  if (turn == KEX_NO_SEAT)
    reason = g_strdup (_ ("The match is over"));
  else
    reason = g_strdup_printf (_ ("It is %s’s turn"), kex_palette_get_name (priv->palette, turn));
  kex_board_refuse (self, square, reason);
  return FALSE;
}

static gboolean
on_pressed (KexBoard *self, guint button, guint time, KexBoardGrid *grid)
{
  g_autoptr (KexBoard) alive = g_object_ref (self);
  const KexSquare square = kex_board_grid_get_pointed (grid);
  const gboolean follow =
      admit (alive, square, time) && KEX_BOARD_GET_CLASS (alive)->press (alive, square, button);

  kex_board_update_input (alive);
  return follow;
}

static void
on_dragged (KexBoard *self)
{
  if (kex_board_may_move (self) && KEX_BOARD_GET_CLASS (self)->drag != NULL)
    KEX_BOARD_GET_CLASS (self)->drag (self);
}

static void
on_released (KexBoard *self, gboolean cancelled, KexBoardGrid *grid)
{
  g_autoptr (KexBoard) alive = g_object_ref (self);

  kex_board_get_state (alive)->clicked = kex_board_grid_get_pointed (grid);
  if (cancelled || !kex_board_may_move (alive))
    KEX_BOARD_GET_CLASS (alive)->interrupt (alive);
  else
    KEX_BOARD_GET_CLASS (alive)->release (alive, kex_board_grid_get_pointed (grid));
  kex_board_update_input (alive);
}

static void
on_activated (KexBoard *self, guint time, KexBoardGrid *grid)
{
  g_autoptr (KexBoard) alive = g_object_ref (self);
  const KexSquare square = kex_board_grid_get_cursor (grid);

  if (admit (alive, square, time))
    KEX_BOARD_GET_CLASS (alive)->activate (alive, square);
  kex_board_update_input (alive);
}

static gboolean
on_query_tooltip (KexBoard *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip,
                  KexBoardGrid *grid)
{
  const KexSquare square = kex_board_grid_get_pointed (grid);
  KexBoardCell *cell;
  GtkAllocation area;

  /* The pointer rests on the square last clicked, where a tip would cover every move. */
  if (square == KEX_NO_SQUARE || square == kex_board_get_state (self)->clicked
      || kex_board_get_animating (self) || kex_board_get_pointed_seat (self) == KEX_NO_SEAT)
    return FALSE;

  cell = kex_board_grid_get_cell (grid, square);
  gtk_widget_get_allocation (GTK_WIDGET (cell), &area);
  gtk_tooltip_set_text (tooltip, kex_board_cell_get_label (cell));
  gtk_tooltip_set_tip_area (tooltip, &area);
  return TRUE;
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (!kex_board_get_animating (KEX_BOARD (widget)))
    return GDK_EVENT_PROPAGATE;

  kex_board_skip (KEX_BOARD (widget));
  return GDK_EVENT_STOP;
}

void
kex_board_input_class_init (KexBoardClass *klass)
{
  move_chosen_signal = g_signal_new ("move-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  refused_signal = g_signal_new ("refused", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, on_escape, NULL);
}

void
kex_board_input_init (KexBoard *self)
{
  KexBoardGrid *grid = kex_board_get_grid (self);

  kex_board_get_state (self)->clicked = KEX_NO_SQUARE;
  g_signal_connect_swapped (grid, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (grid, "dragged", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (grid, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (grid, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (grid, "pointed", G_CALLBACK (kex_board_update_input), self);
  g_signal_connect_swapped (grid, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  gtk_widget_set_has_tooltip (GTK_WIDGET (grid), TRUE);
}

void
kex_board_choose (KexBoard *self, KexMove move)
{
  KexBoardPrivate *priv = kex_board_get_state (self);
  char text[KEX_MOVE_TEXT_SIZE];

  g_return_if_fail (kex_board_may_move (self));

  priv->game->format_move (move, text);
  priv->proposed = TRUE;
  kex_board_update_input (self);
  g_signal_emit (self, move_chosen_signal, 0, text);
}

void
kex_board_refuse (KexBoard *self, KexSquare square, const char *reason)
{
  const KexBoardPrivate *priv = kex_board_get_state (self);

  kex_board_voice_explain (priv->voice, GTK_WIDGET (kex_board_grid_get_cell (priv->grid, square)),
                           reason);
  g_signal_emit (self, refused_signal, 0, reason);
}

void
kex_board_announce (KexBoard *self, const char *text)
{
  const KexBoardPrivate *priv = kex_board_get_state (self);
  KexBoardCell *cell = kex_board_grid_get_cell (priv->grid, kex_board_grid_get_cursor (priv->grid));

  kex_board_voice_announce (priv->voice, GTK_WIDGET (cell), text);
}
