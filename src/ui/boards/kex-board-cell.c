#include "ui/boards/kex-board-cell.h"

struct _KexBoardCell
{
  GtkWidget parent_instance;

  char *label;
};

static guint activated_signal;

G_DEFINE_FINAL_TYPE (KexBoardCell, kex_board_cell, GTK_TYPE_WIDGET)

static void
activate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, activated_signal, 0);
}

static void
kex_board_cell_finalize (GObject *object)
{
  g_free (KEX_BOARD_CELL (object)->label);

  G_OBJECT_CLASS (kex_board_cell_parent_class)->finalize (object);
}

static void
kex_board_cell_class_init (KexBoardCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_board_cell_finalize;

  activated_signal = g_signal_new ("activated", KEX_TYPE_BOARD_CELL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "cell.activate", NULL, activate);
  gtk_widget_class_set_css_name (widget_class, "board-cell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
kex_board_cell_init (KexBoardCell *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

const char *
kex_board_cell_get_label (KexBoardCell *self)
{
  g_return_val_if_fail (KEX_IS_BOARD_CELL (self), NULL);

  return self->label;
}

void
kex_board_cell_set_label (KexBoardCell *self, const char *label)
{
  g_return_if_fail (KEX_IS_BOARD_CELL (self));

  if (g_strcmp0 (self->label, label) == 0)
    return;

  g_free (self->label);
  self->label = g_strdup (label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}
