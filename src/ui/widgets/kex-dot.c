#include "ui/widgets/kex-dot.h"

struct _KexDot
{
  GtkWidget parent_instance;

  GdkRGBA color;
};

G_DEFINE_FINAL_TYPE (KexDot, kex_dot, GTK_TYPE_WIDGET)

static void
kex_dot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  gtk_snapshot_append_color (
      snapshot, &KEX_DOT (widget)->color,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

static void
kex_dot_class_init (KexDotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = kex_dot_snapshot;
  gtk_widget_class_set_css_name (widget_class, "dot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
kex_dot_init (KexDot *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
kex_dot_set_color (KexDot *self, const GdkRGBA *color)
{
  g_return_if_fail (KEX_IS_DOT (self));

  self->color = *color;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
