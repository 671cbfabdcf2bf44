#include "ui/boards/kex-palette.h"

#include "ui/boards/kex-board-kinds.h"
#include "ui/boards/kex-paint.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <math.h>

/* Colours nearer than this are taken for one another at a glance. */
#define DISTINCT 0.1

struct _KexPalette
{
  GObject parent_instance;

  GdkRGBA colors[KEX_MAX_SEATS];
  char *names[KEX_MAX_SEATS];
  guint symbols[KEX_MAX_SEATS];
  guint marked_seat;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (KexPalette, kex_palette, G_TYPE_OBJECT)

static gboolean
is_seat (guint seat)
{
  return seat >= 1 && seat <= KEX_MAX_SEATS;
}

static void
kex_palette_finalize (GObject *object)
{
  KexPalette *self = KEX_PALETTE (object);

  for (guint i = 0; i < KEX_MAX_SEATS; i++)
    g_free (self->names[i]);

  G_OBJECT_CLASS (kex_palette_parent_class)->finalize (object);
}

static void
kex_palette_class_init (KexPaletteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_palette_finalize;

  changed_signal = g_signal_new ("changed", KEX_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
kex_palette_init (KexPalette *self)
{
}

KexPalette *
kex_palette_new (const KexGame *game)
{
  KexPalette *self = g_object_new (KEX_TYPE_PALETTE, NULL);

  for (guint seat = 1; seat <= KEX_MAX_SEATS; seat++)
    {
      self->colors[seat - 1] = kex_palette_default_color (game, seat);
      self->symbols[seat - 1] = seat;
      self->names[seat - 1] = g_strdup_printf (_ ("Player %u"), seat);
    }

  return self;
}

const GdkRGBA *
kex_palette_get_color (KexPalette *self, guint seat)
{
  g_return_val_if_fail (KEX_IS_PALETTE (self), NULL);
  g_return_val_if_fail (is_seat (seat), &self->colors[0]);

  return &self->colors[seat - 1];
}

void
kex_palette_set_color (KexPalette *self, guint seat, const GdkRGBA *color)
{
  GdkRGBA opaque;

  g_return_if_fail (KEX_IS_PALETTE (self));
  g_return_if_fail (is_seat (seat));

  opaque = (GdkRGBA){ color->red, color->green, color->blue, 1 };
  if (gdk_rgba_equal (&self->colors[seat - 1], &opaque))
    return;

  self->colors[seat - 1] = opaque;
  g_signal_emit (self, changed_signal, 0);
}

static void
set_number (KexPalette *self, guint *field, guint value)
{
  if (*field == value)
    return;

  *field = value;
  g_signal_emit (self, changed_signal, 0);
}

guint
kex_palette_get_symbol (KexPalette *self, guint seat)
{
  g_return_val_if_fail (KEX_IS_PALETTE (self), 0);

  return is_seat (seat) ? self->symbols[seat - 1] : 0;
}

void
kex_palette_set_symbol (KexPalette *self, guint seat, guint symbol)
{
  g_return_if_fail (KEX_IS_PALETTE (self) && is_seat (seat));

  set_number (self, &self->symbols[seat - 1], symbol);
}

guint
kex_palette_get_marked_seat (KexPalette *self)
{
  g_return_val_if_fail (KEX_IS_PALETTE (self), KEX_NO_SEAT);

  return self->marked_seat;
}

void
kex_palette_set_marked_seat (KexPalette *self, guint seat)
{
  g_return_if_fail (KEX_IS_PALETTE (self));

  set_number (self, &self->marked_seat, seat);
}

const char *
kex_palette_get_name (KexPalette *self, guint seat)
{
  g_return_val_if_fail (KEX_IS_PALETTE (self), NULL);
  g_return_val_if_fail (is_seat (seat), "");

  return self->names[seat - 1];
}

void
kex_palette_set_name (KexPalette *self, guint seat, const char *name)
{
  g_return_if_fail (KEX_IS_PALETTE (self));
  g_return_if_fail (is_seat (seat));
  g_return_if_fail (name != NULL);

  if (g_str_equal (self->names[seat - 1], name))
    return;

  g_free (self->names[seat - 1]);
  self->names[seat - 1] = g_strdup (name);
  g_signal_emit (self, changed_signal, 0);
}

GdkRGBA
kex_palette_default_color (const KexGame *game, guint seat)
{
  static const guint32 chosen[] = {
    0xff4560, 0x2f8fff, 0xffc526, 0x22bf6a, 0xa45cff, 0x2fe0e6,
    0xff8420, 0xff7fd0, 0xb4ee3c, 0xdde2f0, 0x9c6238, 0x12808c,
  };
  const KexBoardKind *kind = kex_board_kinds_find (game);
  GdkRGBA color = KEX_BLACK;

  g_return_val_if_fail (is_seat (seat), color);

  if (kind != NULL && seat <= G_N_ELEMENTS (kind->colors) && kind->colors[seat - 1] != 0)
    return KEX_RGB (kind->colors[seat - 1]);
  if (seat <= G_N_ELEMENTS (chosen))
    return KEX_RGB (chosen[seat - 1]);

  /* Steps of the golden angle never come back to a hue, and keep neighbours far apart. */
  gtk_hsv_to_rgb (fmodf ((float) seat * 0.381966F, 1), seat % 3 == 0 ? 0.45F : 0.85F,
                  seat % 3 == 1 ? 0.7F : 0.95F, &color.red, &color.green, &color.blue);
  return color;
}

static double
distance_to_nearest (GdkRGBA color, const GdkRGBA *others, guint n_others)
{
  double nearest = G_MAXDOUBLE;

  for (guint i = 0; i < n_others; i++)
    nearest = fmin (nearest, kex_color_distance (color, others[i]));

  return nearest;
}

gboolean
kex_palette_is_distinct (GdkRGBA color, const GdkRGBA *others, guint n_others)
{
  return distance_to_nearest (color, others, n_others) >= DISTINCT;
}

GdkRGBA
kex_palette_distinct_color (const KexGame *game, guint seat, const GdkRGBA *taken, guint n_taken)
{
  GdkRGBA best = kex_palette_default_color (game, seat);
  double best_distance = distance_to_nearest (best, taken, n_taken);

  for (guint other = 1; other <= KEX_MAX_SEATS && best_distance < DISTINCT; other++)
    {
      const GdkRGBA color = kex_palette_default_color (NULL, other);
      const double distance = distance_to_nearest (color, taken, n_taken);

      if (distance > best_distance)
        {
          best = color;
          best_distance = distance;
        }
    }

  return best;
}
