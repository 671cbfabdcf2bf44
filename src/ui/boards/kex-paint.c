#include "ui/boards/kex-paint.h"

#include <math.h>
#include <pango/pangocairo.h>

typedef struct
{
  double l, a, b;
} Oklab;

double
kex_color_linearize (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static Oklab
to_oklab (GdkRGBA color)
{
  const double r = kex_color_linearize (color.red);
  const double g = kex_color_linearize (color.green);
  const double b = kex_color_linearize (color.blue);
  const double l = cbrt ((0.4122 * r) + (0.5363 * g) + (0.0514 * b));
  const double m = cbrt ((0.2119 * r) + (0.6807 * g) + (0.1074 * b));
  const double s = cbrt ((0.0883 * r) + (0.2817 * g) + (0.6300 * b));

  return (Oklab){ (0.2105 * l) + (0.7936 * m) - (0.0041 * s),
                  (1.9780 * l) - (2.4286 * m) + (0.4506 * s),
                  (0.0259 * l) + (0.7828 * m) - (0.8087 * s) };
}

GdkRGBA
kex_color_mix (GdkRGBA from, GdkRGBA to, double amount)
{
  const float t = (float) amount;

  return (GdkRGBA){ from.red + ((to.red - from.red) * t),
                    from.green + ((to.green - from.green) * t),
                    from.blue + ((to.blue - from.blue) * t),
                    from.alpha + ((to.alpha - from.alpha) * t) };
}

GdkRGBA
kex_color_lighten (GdkRGBA color, double amount)
{
  return kex_color_mix (color, KEX_WHITE, amount);
}

GdkRGBA
kex_color_darken (GdkRGBA color, double amount)
{
  /* Shadows that lean to blue keep yellow and orange from turning to mud. */
  return kex_color_mix (color, KEX_RGB (0x0c0420), amount);
}

GdkRGBA
kex_color_fade (GdkRGBA color, double alpha)
{
  color.alpha *= (float) alpha;
  return color;
}

double
kex_color_lightness (GdkRGBA color)
{
  return to_oklab (color).l;
}

double
kex_color_distance (GdkRGBA a, GdkRGBA b)
{
  const Oklab p = to_oklab (a);
  const Oklab q = to_oklab (b);

  return hypot (p.l - q.l, hypot (p.a - q.a, p.b - q.b));
}

GdkRGBA
kex_color_visible (GdkRGBA color, gboolean on_dark)
{
  const double lightness = kex_color_lightness (color);

  if (on_dark)
    return kex_color_lighten (color, MAX (0, 0.58 - lightness));
  return kex_color_darken (color, MAX (0, lightness - 0.74) * 1.3);
}

void
kex_paint_color (cairo_t *cr, GdkRGBA color)
{
  gdk_cairo_set_source_rgba (cr, &color);
}

static void
take_gradient (cairo_t *cr, cairo_pattern_t *gradient, const KexStop *stops, gsize n_stops)
{
  for (gsize i = 0; i < n_stops; i++)
    {
      const GdkRGBA *color = &stops[i].color;

      cairo_pattern_add_color_stop_rgba (gradient, stops[i].at, color->red, color->green,
                                         color->blue, color->alpha);
    }
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

void
kex_paint_linear (cairo_t *cr, double x0, double y0, double x1, double y1, const KexStop *stops,
                  gsize n_stops)
{
  take_gradient (cr, cairo_pattern_create_linear (x0, y0, x1, y1), stops, n_stops);
}

void
kex_paint_radial (cairo_t *cr, double x, double y, double radius, const KexStop *stops,
                  gsize n_stops)
{
  take_gradient (cr, cairo_pattern_create_radial (x, y, 0, x, y, radius), stops, n_stops);
}

void
kex_paint_stroke (cairo_t *cr, GdkRGBA color, double width)
{
  kex_paint_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
kex_paint_glow (cairo_t *cr, double x, double y, double radius, GdkRGBA color)
{
  kex_paint_radial (cr, x, y, radius,
                    KEX_STOPS ({ 0, color }, { 0.25, kex_color_fade (color, 0.8) },
                               { 0.5, kex_color_fade (color, 0.4) },
                               { 0.75, kex_color_fade (color, 0.11) },
                               { 1, kex_color_fade (color, 0) }));
  kex_path_circle (cr, x, y, radius);
  cairo_fill (cr);
}

void
kex_path_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
kex_path_rounded (cairo_t *cr, double width, double height, double radius)
{
  const double x = (width / 2) - radius;
  const double y = (height / 2) - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, G_PI_2);
  cairo_arc (cr, -x, y, radius, G_PI_2, G_PI);
  cairo_arc (cr, -x, -y, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, x, -y, radius, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path (cr);
}

void
kex_path_text (cairo_t *cr, const char *text, double height)
{
  /* Laid out large and scaled down, so that hinting does not bend the outlines. */
  const double size = 100;
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  /* untranslated */
  PangoFontDescription *font =
      pango_font_description_from_string ("Adwaita Sans, Cantarell, Sans Bold");
  PangoRectangle box;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, NULL, &box);

  cairo_save (cr);
  cairo_scale (cr, height / size, height / size);
  cairo_move_to (cr, -box.width / 2.0,
                 (0.34 * size) - pango_units_to_double (pango_layout_get_baseline (layout)));
  pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);

  pango_font_description_free (font);
  g_object_unref (layout);
  g_object_unref (context);
}

double
kex_progress (double value, double start, double end)
{
  if (value >= end)
    return 1;
  return value <= start ? 0 : (value - start) / (end - start);
}

double
kex_ease_out (double t)
{
  return 1 - pow (1 - t, 3);
}

double
kex_ease_in_out (double t)
{
  return t * t * (3 - (2 * t));
}
