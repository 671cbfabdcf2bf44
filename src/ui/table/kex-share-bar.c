#include "ui/table/kex-share-bar.h"

#include "ui/boards/kex-paint.h"

struct _KexShareBar
{
  GtkWidget parent_instance;

  KexTableView *view;
  guint seat;
};

G_DEFINE_FINAL_TYPE (KexShareBar, kex_share_bar, GTK_TYPE_WIDGET)

/* `start` and `length` are parts of the whole. */
static void
append_share (KexShareBar *self, GtkSnapshot *snapshot, guint seat, float start, float length)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float width = gtk_widget_get_width (widget);
  const GdkRGBA color =
      kex_color_visible (*kex_palette_get_color (kex_table_view_get_palette (self->view), seat),
                         adw_style_manager_get_dark (adw_style_manager_get_default ()));

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    start = 1 - start - length;
  gtk_snapshot_append_color (
      snapshot, &color,
      &GRAPHENE_RECT_INIT (start * width, 0, length * width, gtk_widget_get_height (widget)));
}

static void
kex_share_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KexShareBar *self = KEX_SHARE_BAR (widget);
  const KexMatch *match = kex_table_view_get_shown (self->view);
  const KexSetup *setup = kex_match_get_setup (match);
  float amounts[KEX_MAX_SEATS + 1] = { 0 };
  float total = 0, most = 0, before = 0;

  for (guint seat = 1; seat <= setup->seats; seat++)
    {
      amounts[seat] = setup->game->material (kex_match_get_position (match), seat);
      total += amounts[seat];
      most = MAX (most, amounts[seat]);
    }
  if (total == 0)
    return;

  if (self->seat != KEX_NO_SEAT)
    {
      append_share (self, snapshot, self->seat, 0, amounts[self->seat] / most);
      return;
    }
  for (guint seat = 1; seat <= setup->seats; seat++)
    {
      append_share (self, snapshot, seat, before / total, amounts[seat] / total);
      before += amounts[seat];
    }
}

static void
kex_share_bar_dispose (GObject *object)
{
  KexShareBar *self = KEX_SHARE_BAR (object);

  g_clear_object (&self->view);

  G_OBJECT_CLASS (kex_share_bar_parent_class)->dispose (object);
}

static void
kex_share_bar_class_init (KexShareBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_share_bar_dispose;
  widget_class->snapshot = kex_share_bar_snapshot;
  gtk_widget_class_set_css_name (widget_class, "sharebar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
kex_share_bar_init (KexShareBar *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
kex_share_bar_new (KexTableView *view, guint seat)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (view), NULL);

  KexShareBar *self = g_object_new (KEX_TYPE_SHARE_BAR, NULL);

  self->view = g_object_ref (view);
  self->seat = seat;
  g_signal_connect_object (view, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
