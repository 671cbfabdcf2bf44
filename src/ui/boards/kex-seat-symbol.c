#include "ui/boards/kex-seat-symbol.h"

#include "ui/boards/kex-ball.h"

#define NATURAL_SIZE 24

struct _KexSeatSymbol
{
  GtkWidget parent_instance;

  KexPalette *palette;
  guint seat;
};

enum
{
  PROP_PALETTE = 1,
  PROP_SEAT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (KexSeatSymbol, kex_seat_symbol, GTK_TYPE_WIDGET)

static void
kex_seat_symbol_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = NATURAL_SIZE;
}

static void
kex_seat_symbol_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KexSeatSymbol *self = KEX_SEAT_SYMBOL (widget);
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  cairo_t *cr;

  if (self->palette == NULL || self->seat == KEX_NO_SEAT || MIN (width, height) < 1)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, width / 2, height / 2);
  kex_paint_ball (cr, MIN (width, height) / 2, *kex_palette_get_color (self->palette, self->seat),
                  kex_palette_get_symbol (self->palette, self->seat));
  cairo_destroy (cr);
}

static void
kex_seat_symbol_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KexSeatSymbol *self = KEX_SEAT_SYMBOL (object);

  if (id == PROP_PALETTE)
    g_value_set_object (value, self->palette);
  else if (id == PROP_SEAT)
    g_value_set_uint (value, self->seat);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
kex_seat_symbol_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KexSeatSymbol *self = KEX_SEAT_SYMBOL (object);

  if (id == PROP_PALETTE)
    kex_seat_symbol_set_palette (self, g_value_get_object (value));
  else if (id == PROP_SEAT)
    kex_seat_symbol_set_seat (self, g_value_get_uint (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
kex_seat_symbol_dispose (GObject *object)
{
  g_clear_object (&KEX_SEAT_SYMBOL (object)->palette);

  G_OBJECT_CLASS (kex_seat_symbol_parent_class)->dispose (object);
}

static void
kex_seat_symbol_class_init (KexSeatSymbolClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = kex_seat_symbol_get_property;
  object_class->set_property = kex_seat_symbol_set_property;
  object_class->dispose = kex_seat_symbol_dispose;
  widget_class->measure = kex_seat_symbol_measure;
  widget_class->snapshot = kex_seat_symbol_snapshot;

  properties[PROP_PALETTE] = g_param_spec_object ("palette", NULL, NULL, KEX_TYPE_PALETTE, flags);
  properties[PROP_SEAT] = g_param_spec_uint ("seat", NULL, NULL, 0, KEX_MAX_SEATS, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "seat-symbol");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
kex_seat_symbol_init (KexSeatSymbol *self)
{
}

GtkWidget *
kex_seat_symbol_new (KexPalette *palette, guint seat)
{
  g_return_val_if_fail (KEX_IS_PALETTE (palette), NULL);

  return g_object_new (KEX_TYPE_SEAT_SYMBOL, "palette", palette, "seat", seat, NULL);
}

void
kex_seat_symbol_set_palette (KexSeatSymbol *self, KexPalette *palette)
{
  g_return_if_fail (KEX_IS_SEAT_SYMBOL (self));

  if (self->palette == palette)
    return;

  if (self->palette != NULL)
    g_signal_handlers_disconnect_by_data (self->palette, self);
  g_set_object (&self->palette, palette);
  if (palette != NULL)
    g_signal_connect_object (palette, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                             G_CONNECT_SWAPPED);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PALETTE]);
}

void
kex_seat_symbol_set_seat (KexSeatSymbol *self, guint seat)
{
  g_return_if_fail (KEX_IS_SEAT_SYMBOL (self));
  g_return_if_fail (seat <= KEX_MAX_SEATS);

  if (self->seat == seat)
    return;

  self->seat = seat;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEAT]);
}
