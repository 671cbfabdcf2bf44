#include "ui/boards/kex-ball.h"

#include "core/kex-game.h"
#include "ui/boards/kex-paint.h"

#include <math.h>

/* Corners that lie in turn on the unit circle and on a smaller one, starting at the top. */
static void
path_star (cairo_t *cr, guint points, double inner)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < 2 * points; i++)
    {
      const double radius = i % 2 == 0 ? 1 : inner;

      cairo_line_to (cr, radius * sin (G_PI * i / points), -radius * cos (G_PI * i / points));
    }
  cairo_close_path (cr);
}

static void
path_triangle (cairo_t *cr)
{
  cairo_translate (cr, 0, 0.1);
  cairo_scale (cr, 1.12, 1.12);
  path_star (cr, 3, 0.5);
}

static void
path_ring (cairo_t *cr)
{
  kex_path_circle (cr, 0, 0, 0.92);
  cairo_scale (cr, -1, 1);
  kex_path_circle (cr, 0, 0, 0.5);
}

static void
path_square (cairo_t *cr)
{
  kex_path_rounded (cr, 1.5, 1.5, 0.14);
}

static void
path_plus (cairo_t *cr)
{
  cairo_new_sub_path (cr);
  for (guint arm = 0; arm < 4; arm++)
    {
      cairo_line_to (cr, -0.29, -0.96);
      cairo_line_to (cr, 0.29, -0.96);
      cairo_line_to (cr, 0.29, -0.29);
      cairo_rotate (cr, G_PI_2);
    }
  cairo_close_path (cr);
}

static void
path_five_points (cairo_t *cr)
{
  cairo_scale (cr, 1.14, 1.14);
  path_star (cr, 5, 0.44);
}

static void
path_diamond (cairo_t *cr)
{
  cairo_scale (cr, 0.78, 1.1);
  path_star (cr, 4, G_SQRT2 / 2);
}

static void
path_bar (cairo_t *cr)
{
  kex_path_rounded (cr, 1.9, 0.66, 0.16);
}

static void
path_moon (cairo_t *cr)
{
  cairo_rotate (cr, -0.45);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 0.95, 0.85, (2 * G_PI) - 0.85);
  cairo_arc_negative (cr, 0.42, 0, 0.74, (2 * G_PI) - 1.29, 1.29);
  cairo_close_path (cr);
}

static void
path_cross (cairo_t *cr)
{
  cairo_rotate (cr, G_PI_4);
  path_plus (cr);
}

static void
path_heart (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0.95);
  cairo_curve_to (cr, -1.7, -0.2, -0.6, -1.35, 0, -0.42);
  cairo_curve_to (cr, 0.6, -1.35, 1.7, -0.2, 0, 0.95);
  cairo_close_path (cr);
}

static void
path_bolt (cairo_t *cr)
{
  cairo_new_sub_path (cr);
  for (guint half = 0; half < 2; half++)
    {
      cairo_line_to (cr, 0.36, -1.15);
      cairo_line_to (cr, 0.16, -0.24);
      cairo_line_to (cr, 0.78, -0.24);
      cairo_rotate (cr, G_PI);
    }
  cairo_close_path (cr);
}

static void
path_columns (cairo_t *cr)
{
  cairo_rectangle (cr, -0.74, -0.8, 0.52, 1.6);
  cairo_rectangle (cr, 0.22, -0.8, 0.52, 1.6);
}

void
kex_path_symbol (cairo_t *cr, double radius, guint seat)
{
  static void (*const shapes[KEX_N_SHAPES]) (cairo_t *) = {
    path_five_points, path_ring, path_triangle, path_plus,  path_square, path_moon,
    path_diamond,     path_bar,  path_heart,    path_cross, path_bolt,   path_columns,
  };
  char number[12];

  if (seat == KEX_NO_SEAT)
    return;

  if (seat > KEX_N_SHAPES)
    {
      g_snprintf (number, sizeof number, "%u", seat);
      kex_path_text (cr, number, 2.3 * radius);
      return;
    }

  cairo_save (cr);
  cairo_scale (cr, radius, radius);
  shapes[seat - 1](cr);
  cairo_restore (cr);
}

void
kex_paint_ball (cairo_t *cr, double radius, GdkRGBA color, guint seat)
{
  const GdkRGBA bounce = kex_color_lighten (color, 0.5);
  const gboolean pale = kex_color_lightness (color) > 0.76;

  cairo_save (cr);
  cairo_scale (cr, radius, radius);

  kex_path_circle (cr, 0, 0, 1);
  kex_paint_radial (cr, -0.3, -0.4, 1.5,
                    KEX_STOPS ({ 0, kex_color_lighten (color, 0.38) }, { 0.42, color },
                               { 0.8, kex_color_darken (color, 0.3) },
                               { 1, kex_color_darken (color, 0.48) }));
  cairo_fill_preserve (cr);
  kex_paint_radial (
      cr, -0.14, -0.2, 1.25,
      KEX_STOPS ({ 0.83, kex_color_fade (bounce, 0) }, { 1, kex_color_fade (bounce, 0.75) }));
  cairo_fill (cr);

  cairo_save (cr);
  cairo_rotate (cr, -0.62);
  cairo_scale (cr, 1, 0.52);
  kex_paint_glow (cr, 0, -1.36, 0.44, kex_color_fade (KEX_WHITE, 0.9));
  cairo_restore (cr);

  if (seat != KEX_NO_SEAT)
    {
      cairo_translate (cr, 0, 0.05);
      kex_path_symbol (cr, 0.5, seat);
      kex_paint_color (cr, pale ? kex_color_fade (KEX_WHITE, 0.45)
                                : kex_color_fade (kex_color_darken (color, 0.7), 0.5));
      cairo_fill (cr);
      cairo_translate (cr, 0, -0.05);
      kex_path_symbol (cr, 0.5, seat);
      kex_paint_color (cr, pale ? kex_color_darken (color, 0.76) : KEX_WHITE);
      cairo_fill (cr);
    }

  cairo_restore (cr);
}
