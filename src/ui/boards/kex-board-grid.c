#include "ui/boards/kex-board-grid.h"

#include <math.h>

struct _KexBoardGrid
{
  GtkWidget parent_instance;

  KexBoardCell *cells[KEX_SQUARE_STRIDE * KEX_SQUARE_STRIDE];
  int columns, rows;
  gboolean turned;

  KexSquare cursor;
  gboolean by_keyboard;
  gboolean has_pointer;
  graphene_point_t pointer; /* in pixels */
  KexSquare pointed;
  gboolean following;
};

enum
{
  PRESSED,
  DRAGGED,
  RELEASED,
  ACTIVATED,
  POINTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (KexBoardGrid, kex_board_grid, GTK_TYPE_WIDGET)

static KexSquare
square_on_screen (KexBoardGrid *self, int column, int row)
{
  if (column < 0 || column >= self->columns || row < 0 || row >= self->rows)
    return KEX_NO_SQUARE;

  return self->turned ? KEX_SQUARE (self->columns - 1 - column, row)
                      : KEX_SQUARE (column, self->rows - 1 - row);
}

static KexSquare
square_under_pointer (KexBoardGrid *self)
{
  const graphene_point_t at = kex_board_grid_get_pointer (self);

  return self->has_pointer ? square_on_screen (self, (int) floorf (at.x), (int) floorf (at.y))
                           : KEX_NO_SQUARE;
}

static void
update_pointed (KexBoardGrid *self)
{
  const KexSquare pointed = self->by_keyboard ? self->cursor : square_under_pointer (self);

  /* The cursor may have come or gone on the same square. */
  if (pointed == self->pointed && pointed != self->cursor)
    return;

  self->pointed = pointed;
  g_signal_emit (self, signals[POINTED], 0);
}

static void
move_cursor (KexBoardGrid *self, KexSquare square, gboolean by_keyboard)
{
  self->cursor = square;
  gtk_widget_grab_focus (GTK_WIDGET (self->cells[square]));
  self->by_keyboard = by_keyboard;
  update_pointed (self);
}

static void
move_pointer (KexBoardGrid *self, double x, double y)
{
  const KexSquare before = square_under_pointer (self);

  self->pointer = GRAPHENE_POINT_INIT (x, y);
  self->has_pointer = TRUE;

  /* GTK repeats the pointer's place after a layout; that must not take the keyboard's cursor. */
  if (square_under_pointer (self) != before)
    {
      self->by_keyboard = FALSE;
      update_pointed (self);
    }
}

static void
on_pointer_left (KexBoardGrid *self)
{
  if (self->following)
    return;

  self->has_pointer = FALSE;
  update_pointed (self);
}

static void
on_drag_begin (KexBoardGrid *self, double x, double y, GtkGesture *gesture)
{
  move_pointer (self, x, y);
  if (square_under_pointer (self) == KEX_NO_SQUARE)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  move_cursor (self, square_under_pointer (self), FALSE);
  g_signal_emit (self, signals[PRESSED], 0,
                 gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)),
                 gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture)),
                 &self->following);
}

static void
on_drag_update (KexBoardGrid *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  move_pointer (self, x + dx, y + dy);
  if (self->following)
    g_signal_emit (self, signals[DRAGGED], 0);
}

static void
release (KexBoardGrid *self, gboolean cancelled)
{
  if (!self->following)
    return;

  self->following = FALSE;
  g_signal_emit (self, signals[RELEASED], 0, cancelled);
}

static void
on_drag_cancel (KexBoardGrid *self)
{
  release (self, TRUE);
}

static void
on_drag_end (KexBoardGrid *self, double dx, double dy, GtkEventController *gesture)
{
  g_autoptr (KexBoardGrid) alive = g_object_ref (self);
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);
  const gboolean touch = event != NULL && gdk_event_get_event_type (event) == GDK_TOUCH_END;

  release (alive, FALSE);
  if (touch)
    on_pointer_left (alive);
}

static void
activate (KexBoardGrid *self, KexSquare square, guint time)
{
  move_cursor (self, square, TRUE);
  g_signal_emit (self, signals[ACTIVATED], 0, time);
}

static void
on_cell_activated (KexBoardGrid *self, KexBoardCell *cell)
{
  for (KexSquare square = 0; square < (KexSquare) G_N_ELEMENTS (self->cells); square++)
    if (self->cells[square] == cell)
      {
        activate (self, square, GDK_CURRENT_TIME);
        return;
      }
}

static gboolean
on_key_pressed (KexBoardGrid *self, guint key, guint code, GdkModifierType state,
                GtkEventController *controller)
{
  static const struct
  {
    guint key, keypad;
    int right, down;
  } steps[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0 },
    { GDK_KEY_Up, GDK_KEY_KP_Up, 0, -1 },
    { GDK_KEY_Down, GDK_KEY_KP_Down, 0, 1 },
    { GDK_KEY_Home, GDK_KEY_KP_Home, -KEX_SQUARE_STRIDE, 0 },
    { GDK_KEY_End, GDK_KEY_KP_End, KEX_SQUARE_STRIDE, 0 },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, -KEX_SQUARE_STRIDE },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, KEX_SQUARE_STRIDE },
  };
  const graphene_point_t at = kex_board_grid_locate_square (self, self->cursor);

  if ((state & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    {
      activate (self, self->cursor, gtk_event_controller_get_current_event_time (controller));
      return GDK_EVENT_STOP;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (key == steps[i].key || key == steps[i].keypad)
      {
        const int column = CLAMP ((int) at.x + steps[i].right, 0, self->columns - 1);
        const int row = CLAMP ((int) at.y + steps[i].down, 0, self->rows - 1);

        move_cursor (self, square_on_screen (self, column, row), TRUE);
        return GDK_EVENT_STOP;
      }

  return GDK_EVENT_PROPAGATE;
}

static void
on_focus_left (KexBoardGrid *self)
{
  self->by_keyboard = FALSE;
  update_pointed (self);
}

/* The whole grid is one stop of the Tab key. */
static gboolean
kex_board_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  KexBoardGrid *self = KEX_BOARD_GRID (widget);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  if (self->columns == 0 || gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  move_cursor (self, self->cursor, gtk_window_get_focus_visible (window));
  return TRUE;
}

static gboolean
kex_board_grid_grab_focus (GtkWidget *widget)
{
  KexBoardGrid *self = KEX_BOARD_GRID (widget);

  return self->columns > 0 && gtk_widget_grab_focus (GTK_WIDGET (self->cells[self->cursor]));
}

static void
kex_board_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KexBoardGrid *self = KEX_BOARD_GRID (widget);
  const int cell = width / MAX (self->columns, 1);

  for (int row = 0; row < self->rows; row++)
    for (int column = 0; column < self->columns; column++)
      {
        GtkWidget *child = GTK_WIDGET (self->cells[square_on_screen (self, column, row)]);

        gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
        gtk_widget_size_allocate (child, &(GtkAllocation){ column * cell, row * cell, cell, cell },
                                  -1);
      }
}

static void
remove_cells (KexBoardGrid *self)
{
  self->columns = self->rows = 0;
  self->pointed = KEX_NO_SQUARE;
  self->by_keyboard = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (self->cells); i++)
    if (self->cells[i] != NULL)
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->cells[i])));
}

static void
kex_board_grid_dispose (GObject *object)
{
  remove_cells (KEX_BOARD_GRID (object));

  G_OBJECT_CLASS (kex_board_grid_parent_class)->dispose (object);
}

static void
kex_board_grid_class_init (KexBoardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType type = KEX_TYPE_BOARD_GRID;

  G_OBJECT_CLASS (klass)->dispose = kex_board_grid_dispose;
  widget_class->focus = kex_board_grid_focus;
  widget_class->grab_focus = kex_board_grid_grab_focus;
  widget_class->size_allocate = kex_board_grid_size_allocate;

  signals[PRESSED] = g_signal_new ("pressed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_BOOLEAN, 2, G_TYPE_UINT, G_TYPE_UINT);
  signals[DRAGGED] =
      g_signal_new ("dragged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[RELEASED] = g_signal_new ("released", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  signals[ACTIVATED] = g_signal_new ("activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[POINTED] =
      g_signal_new ("pointed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "board-grid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
kex_board_grid_init (KexBoardGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->pointed = KEX_NO_SQUARE;

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (move_pointer), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (move_pointer), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);

  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}

void
kex_board_grid_set_passive (KexBoardGrid *self)
{
  g_return_if_fail (KEX_IS_BOARD_GRID (self) && self->columns == 0);

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
kex_board_grid_set_size (KexBoardGrid *self, int columns, int rows)
{
  const gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  g_return_if_fail (MIN (columns, rows) > 0 && MAX (columns, rows) <= KEX_SQUARE_STRIDE);

  if (self->columns == columns && self->rows == rows)
    return;

  remove_cells (self);
  for (int y = rows - 1; y >= 0 && gtk_widget_get_visible (GTK_WIDGET (self)); y--)
    for (int x = 0; x < columns; x++)
      {
        KexBoardCell *cell = g_object_new (KEX_TYPE_BOARD_CELL, NULL);

        g_signal_connect_swapped (cell, "activated", G_CALLBACK (on_cell_activated), self);
        gtk_widget_set_parent (GTK_WIDGET (cell), GTK_WIDGET (self));
        self->cells[KEX_SQUARE (x, y)] = cell;
      }

  self->columns = columns;
  self->rows = rows;
  self->cursor = KEX_SQUARE (0, 0);
  if (focused)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

int
kex_board_grid_get_columns (KexBoardGrid *self)
{
  return self->columns;
}

int
kex_board_grid_get_rows (KexBoardGrid *self)
{
  return self->rows;
}

void
kex_board_grid_set_turned (KexBoardGrid *self, gboolean turned)
{
  self->turned = turned;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  update_pointed (self);
}

gboolean
kex_board_grid_get_turned (KexBoardGrid *self)
{
  return self->turned;
}

KexBoardCell *
kex_board_grid_get_cell (KexBoardGrid *self, KexSquare square)
{
  g_return_val_if_fail (square >= 0 && square < (KexSquare) G_N_ELEMENTS (self->cells), NULL);

  return self->cells[square];
}

graphene_point_t
kex_board_grid_locate (KexBoardGrid *self, double x, double y)
{
  return self->turned ? GRAPHENE_POINT_INIT (self->columns - x - 0.5, y + 0.5)
                      : GRAPHENE_POINT_INIT (x + 0.5, self->rows - y - 0.5);
}

graphene_point_t
kex_board_grid_locate_square (KexBoardGrid *self, KexSquare square)
{
  const int y = KEX_SQUARE_Y (square);

  return kex_board_grid_locate (self, KEX_SQUARE_X (square), y);
}

KexSquare
kex_board_grid_get_pointed (KexBoardGrid *self)
{
  return self->pointed;
}

graphene_point_t
kex_board_grid_get_pointer (KexBoardGrid *self)
{
  const float cells_per_pixel =
      (float) self->columns / (float) MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1);

  return GRAPHENE_POINT_INIT (self->pointer.x * cells_per_pixel, self->pointer.y * cells_per_pixel);
}

KexSquare
kex_board_grid_get_cursor (KexBoardGrid *self)
{
  return self->cursor;
}

gboolean
kex_board_grid_shows_cursor (KexBoardGrid *self)
{
  return self->by_keyboard;
}
