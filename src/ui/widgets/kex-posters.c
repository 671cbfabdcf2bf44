#include "ui/widgets/kex-posters.h"

#include <math.h>

/* Scenes are laid out in cells, with (0, 0) in the middle. */
#define CELL 50.0
#define COLUMNS 9
#define ROWS 7

typedef guint32 Color; /* 0xRRGGBB */

enum
{
  WHITE = 0xffffff,
  BLACK = 0x000000,
  RED = 0xff4d5e,
  BLUE = 0x3d9bff,
  GREEN = 0x3ddc84,
  YELLOW = 0xffcf3f,
  CYAN = 0x5fe3ff,
};

static double
channel (Color color, int shift)
{
  return (color >> shift & 0xff) / 255.0;
}

static void
set_color (cairo_t *cr, Color color, double alpha)
{
  cairo_set_source_rgba (cr, channel (color, 16), channel (color, 8), channel (color, 0), alpha);
}

/* `light` above 0 mixes in white, and below 0 black. */
static void
add_stop (cairo_pattern_t *pattern, double offset, Color color, double light, double alpha)
{
  double keep = 1 - fabs (light);
  double add = MAX (light, 0);

  cairo_pattern_add_color_stop_rgba (pattern, offset, channel (color, 16) * keep + add,
                                     channel (color, 8) * keep + add,
                                     channel (color, 0) * keep + add, alpha);
}

static void
fill_with (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source (cr, pattern);
  cairo_fill (cr);
  cairo_pattern_destroy (pattern);
}

static void
add_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

static void
add_tile (cairo_t *cr, double x, double y, double half, double radius)
{
  double inner = half - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + inner, y + inner, radius, 0, G_PI_2);
  cairo_arc (cr, x - inner, y + inner, radius, G_PI_2, G_PI);
  cairo_arc (cr, x - inner, y - inner, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, x + inner, y - inner, radius, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path (cr);
}

static void
draw_glow (cairo_t *cr, double x, double y, double radius, Color color, double alpha)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (x, y, 0, x, y, radius);

  add_stop (glow, 0, color, 0.8, alpha);
  add_stop (glow, 0.3, color, 0, alpha * 0.5);
  add_stop (glow, 1, color, 0, 0);
  add_circle (cr, x, y, radius);
  fill_with (cr, glow);
}

static void
draw_ball (cairo_t *cr, double x, double y, double radius, Color color)
{
  cairo_pattern_t *shade = cairo_pattern_create_radial (x - radius * 0.3, y - radius * 0.45,
                                                        radius * 0.05, x, y, radius * 1.05);

  set_color (cr, BLACK, 0.25);
  add_circle (cr, x, y + radius * 0.25, radius);
  cairo_fill (cr);

  add_stop (shade, 0, color, 0.75, 1);
  add_stop (shade, 0.45, color, 0, 1);
  add_stop (shade, 1, color, -0.3, 1);
  add_circle (cr, x, y, radius);
  fill_with (cr, shade);
}

/* Leaves the context in cells. */
static void
draw_board (cairo_t *cr, Color from, Color to, double tilt)
{
  const double x = KEX_POSTER_WIDTH / 2, y = KEX_POSTER_HEIGHT / 2;
  cairo_pattern_t *sky = cairo_pattern_create_linear (-x, -y, x, y);

  add_stop (sky, 0, from, 0, 1);
  add_stop (sky, 1, to, 0, 1);
  cairo_rectangle (cr, -x - 1, -y - 1, 2 * x + 2, 2 * y + 2);
  fill_with (cr, sky);

  cairo_rotate (cr, tilt);
  cairo_scale (cr, CELL, CELL);
  set_color (cr, WHITE, 0.07);
  for (int row = -ROWS / 2; row <= ROWS / 2; row++)
    for (int column = -COLUMNS / 2; column <= COLUMNS / 2; column++)
      {
        add_tile (cr, column, row, 0.46, 0.14);
        cairo_fill (cr);
      }
}

static void
draw_protons (cairo_t *cr, int x, int y, Color color, int count, double time)
{
  double orbit = count == 1 ? 0 : 0.1 + 0.03 * count;

  set_color (cr, color, 0.2);
  add_tile (cr, x, y, 0.46, 0.14);
  cairo_fill (cr);
  for (int i = 0; i < count; i++)
    {
      double angle = 2 * G_PI * (time + (double) i / count) + x * 1.7 + y;

      draw_ball (cr, x + orbit * cos (angle), y + orbit * sin (angle), 0.175, color);
    }
}

static void
draw_explosion (cairo_t *cr, double progress)
{
  double strength = MIN (1, 2.2 * sin (G_PI * progress));
  double reach = 0.15 + 1.35 * progress;

  draw_glow (cr, 0, 0, 0.8 + 2 * progress, 0xff9d3f, strength);
  cairo_set_line_width (cr, 0.035);
  for (int ring = 1; ring <= 2; ring++)
    {
      set_color (cr, 0xffe9b0, strength * (1 - progress) * 1.3 / ring);
      add_circle (cr, 0, 0, progress * (0.3 + ring * 0.95));
      cairo_stroke (cr);
    }

  for (int side = 0; side < 4; side++)
    {
      double dx = cos (side * G_PI_2), dy = sin (side * G_PI_2);
      cairo_pattern_t *trail = cairo_pattern_create_linear (0, 0, dx * reach, dy * reach);

      add_stop (trail, 0, YELLOW, 0.8, 0);
      add_stop (trail, 1, YELLOW, 0.3, 0.85 * strength);
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, dx * reach - dy * 0.17, dy * reach + dx * 0.17);
      cairo_line_to (cr, dx * reach + dy * 0.17, dy * reach - dx * 0.17);
      fill_with (cr, trail);
      draw_ball (cr, dx * reach, dy * reach, 0.02 + 0.18 * strength, YELLOW);
    }
}

static void
draw_chain (cairo_t *cr, double time)
{
  static const struct
  {
    int x, y;
    Color color;
    int count;
  } cells[] = {
    { -4, -1, GREEN, 1 }, { -3, -2, RED, 2 }, { -3, 0, RED, 3 },    { -3, 1, RED, 1 },
    { -2, -1, RED, 3 },   { -2, 1, RED, 2 },  { -2, 0, YELLOW, 1 }, { -1, -2, GREEN, 2 },
    { -1, 1, YELLOW, 3 }, { -2, -2, RED, 1 }, { 0, 2, YELLOW, 2 },  { 1, -1, BLUE, 3 },
    { 1, 1, YELLOW, 2 },  { 2, 0, BLUE, 3 },  { 2, 2, GREEN, 3 },   { 3, -1, BLUE, 2 },
    { 3, 1, BLUE, 1 },    { 4, 0, BLUE, 2 },  { 3, 2, GREEN, 2 },   { 1, -2, BLUE, 1 },
  };

  draw_board (cr, 0x5a2bb8, 0x1d1048, -0.19);
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    draw_protons (cr, cells[i].x, cells[i].y, cells[i].color, cells[i].count, time);
  draw_explosion (cr, fmod (time + 0.52, 1));
}

/* The mirror faces north-west before it is turned clockwise. */
static void
draw_mirror (cairo_t *cr, int x, int y, int quarter_turns, gboolean ship, Color color)
{
  const double half = 0.33;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, quarter_turns * G_PI_2);
  cairo_move_to (cr, -half, half);
  cairo_line_to (cr, half, -half);
  if (ship)
    {
      cairo_line_to (cr, half, half);
      cairo_close_path (cr);
    }
  set_color (cr, color, 1);
  cairo_set_line_width (cr, ship ? 0.08 : 0.2);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);

  set_color (cr, WHITE, 1);
  cairo_set_line_width (cr, 0.08);
  cairo_move_to (cr, -half, half);
  cairo_line_to (cr, half, -half);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_shield (cairo_t *cr, int x, int y, gboolean reinforced, Color color)
{
  set_color (cr, color, 1);
  cairo_set_line_width (cr, 0.11);
  add_tile (cr, x, y, 0.26, 0.06);
  if (reinforced)
    cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

static void
draw_beam (cairo_t *cr, double time)
{
  static const double corners[][2] = { { -5, 1 }, { -2, 1 }, { -2, -1 }, { 0, -1 },
                                       { 0, 1 },  { 2, 1 },  { 2, -1 },  { 2.7, -1 } };
  static const double widths[] = { 0.34, 0.2, 0.1 };
  const double length = 13.7;
  double left = time * length;
  double x = corners[0][0], y = corners[0][1];

  cairo_move_to (cr, x, y);
  for (guint i = 1; i < G_N_ELEMENTS (corners) && left > 0; i++)
    {
      double leg = hypot (corners[i][0] - x, corners[i][1] - y);
      double part = MIN (left / leg, 1);

      x += (corners[i][0] - x) * part;
      y += (corners[i][1] - y) * part;
      cairo_line_to (cr, x, y);
      left -= leg;
    }
  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      set_color (cr, CYAN, 0.1 + 0.12 * i * i);
      cairo_set_line_width (cr, widths[i]);
      cairo_stroke_preserve (cr);
    }
  set_color (cr, WHITE, 1);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke (cr);
  draw_glow (cr, x, y, 0.4 + 0.9 * pow (time, 12), CYAN, 1);
}

static void
draw_duel (cairo_t *cr, double time)
{
  g_autoptr (GRand) stars = g_rand_new_with_seed (85);

  draw_board (cr, 0x071233, 0x0b4f63, 0.13);
  for (int i = 0; i < 50; i++)
    {
      double x = g_rand_double_range (stars, -4.5, 4.5);
      double y = g_rand_double_range (stars, -2.8, 2.8);

      set_color (cr, WHITE, g_rand_double_range (stars, 0.2, 0.8));
      add_circle (cr, x, y, g_rand_double_range (stars, 0.01, 0.028));
      cairo_fill (cr);
    }

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_mirror (cr, -2, 1, 0, TRUE, BLUE);
  draw_mirror (cr, -2, -1, 2, TRUE, BLUE);
  draw_mirror (cr, 0, -1, 1, FALSE, BLUE);
  draw_mirror (cr, 0, 1, 1, TRUE, GREEN);
  draw_mirror (cr, 2, 1, 0, FALSE, GREEN);
  draw_mirror (cr, 2, -1, 2, TRUE, BLUE);
  draw_shield (cr, 3, 0, TRUE, GREEN);
  draw_shield (cr, 3, -2, FALSE, GREEN);
  draw_shield (cr, -3, -1, FALSE, BLUE);
  draw_ball (cr, -3, 0, 0.32, BLUE);
  draw_ball (cr, 3, -1, 0.32, GREEN);
  draw_beam (cr, time);
}

void
kex_poster_draw (cairo_t *cr, const KexGame *game, double time)
{
  g_return_if_fail (game != NULL);

  if (g_str_equal (game->id, "kex"))
    draw_chain (cr, time);
  else if (g_str_equal (game->id, "laser"))
    draw_duel (cr, time);
  else
    draw_board (cr, 0x3d3846, 0x241f31, 0);
}
