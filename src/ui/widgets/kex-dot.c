#include "ui/widgets/kex-dot.h"

#include "ui/boards/kex-ball.h"

struct _KexDot
{
  GtkWidget parent_instance;

  GdkRGBA color;
  guint symbol; /* or 0 */
};

G_DEFINE_FINAL_TYPE (KexDot, kex_dot, GTK_TYPE_WIDGET)

static void
kex_dot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const KexDot *self = KEX_DOT (widget);
  const float side = (float) gtk_widget_get_width (widget);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, side, gtk_widget_get_height (widget));
  cairo_t *cr;

  gtk_snapshot_append_color (snapshot, &self->color, &bounds);
  if (self->symbol == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_translate (cr, side / 2, side / 2);
  kex_paint_ball (cr, side / 2, self->color, self->symbol);
  cairo_destroy (cr);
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

void
kex_dot_set_symbol (KexDot *self, guint symbol)
{
  g_return_if_fail (KEX_IS_DOT (self));

  self->symbol = symbol;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
