#include "ui/table/kex-move-log.h"

#include "ui/boards/kex-seat-symbol.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define MAX_ROWS 30

struct _KexMoveLog
{
  AdwBin parent_instance;

  GtkWidget *scroller;
  GtkListBox *list;
  GtkWidget *empty_box; /* not the list's placeholder, which the Tab key cannot enter */
  GtkLabel *placeholder;

  KexTableView *view;
  KexMatch *listed;
};

G_DEFINE_FINAL_TYPE (KexMoveLog, kex_move_log, ADW_TYPE_BIN)

static char *
describe (const KexMatch *before, const KexAction *action)
{
  if (action->kind == KEX_ACTION_RESIGN)
    return g_strdup (C_ ("player", "Resigned"));
  if (action->kind == KEX_ACTION_DRAW)
    return g_strdup (C_ ("result", "Draw"));
  return kex_match_get_game (before)->describe_move (kex_match_get_position (before), action->move);
}

static void
add_row (KexMoveLog *self, const KexAction *action)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkWidget *symbol = kex_seat_symbol_new (kex_table_view_get_palette (self->view), action->seat);
  g_autofree char *text = describe (self->listed, action);

  gtk_widget_set_valign (symbol, GTK_ALIGN_START);
  gtk_box_append (box, symbol);
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, NULL));
  gtk_list_box_prepend (self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box,
                                                  "activatable", FALSE, "focusable", FALSE, NULL));
}

static void
keep_rows (KexMoveLog *self, int count)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, count)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

static void
update (KexMoveLog *self)
{
  const KexMatch *shown = kex_table_view_get_shown (self->view);
  guint length = kex_match_get_length (shown);

  if (kex_match_count_shared (self->listed, shown) < kex_match_get_length (self->listed))
    {
      kex_match_truncate (self->listed, 0);
      keep_rows (self, 0);
    }
  for (guint i = kex_match_get_length (self->listed); i < length; i++)
    {
      if (i + MAX_ROWS >= length)
        add_row (self, kex_match_get_action (shown, i));
      kex_match_append (self->listed, kex_match_get_action (shown, i), NULL);
    }
  keep_rows (self, MAX_ROWS);
  gtk_widget_set_visible (self->scroller, length > 0);
  gtk_widget_set_visible (self->empty_box, length == 0);
}

static void
kex_move_log_finalize (GObject *object)
{
  KexMoveLog *self = KEX_MOVE_LOG (object);

  g_clear_object (&self->view);
  kex_match_free (self->listed);

  G_OBJECT_CLASS (kex_move_log_parent_class)->finalize (object);
}

static void
kex_move_log_class_init (KexMoveLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_move_log_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("table/kex-move-log.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexMoveLog, scroller);
  gtk_widget_class_bind_template_child (widget_class, KexMoveLog, list);
  gtk_widget_class_bind_template_child (widget_class, KexMoveLog, empty_box);
  gtk_widget_class_bind_template_child (widget_class, KexMoveLog, placeholder);
}

static void
kex_move_log_init (KexMoveLog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_move_log_new (KexTableView *view)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (view), NULL);

  KexMoveLog *self = g_object_new (KEX_TYPE_MOVE_LOG, NULL);
  const KexSetup *setup = kex_table_get_setup (kex_table_view_get_table (view));

  self->view = g_object_ref (view);
  self->listed = kex_match_new (setup);
  gtk_label_set_label (self->placeholder, _ (setup->game->summary));
  g_signal_connect_object (view, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
