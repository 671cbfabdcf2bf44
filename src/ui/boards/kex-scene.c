#include "ui/boards/kex-scene.h"

#include "ui/boards/kex-paint.h"

static void
paint_coordinate (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  char text[12];

  g_snprintf (text, sizeof text, sprite->variant >= 'a' ? "%c" : "%u", sprite->variant);
  kex_path_text (cr, text, sprite->height * 0.7);
  kex_paint_color (cr, sprite->color);
  cairo_fill (cr);
}

void
kex_scene_draw_coordinates (const KexScene *scene, double offset, GdkRGBA color)
{
  const KexLook *look = &scene->canvas->look;
  const int rows = kex_board_grid_get_rows (scene->grid);
  const float size = (float) kex_look_pixels (look, CLAMP (look->cell * 0.25, 13, 26));
  KexSprite label = { paint_coordinate, size, size, color };

  if (look->cell < KEX_SCENE_SMALLEST_LABELLED_CELL)
    return;

  for (int x = 0; x < kex_board_grid_get_columns (scene->grid); x++)
    {
      label.variant = 'a' + x;
      kex_canvas_draw (scene->canvas, &label, kex_board_grid_locate (scene->grid, x, 0).x,
                       rows + offset);
    }
  for (int y = 0; y < rows; y++)
    {
      label.variant = 1 + y;
      kex_canvas_draw (scene->canvas, &label, -offset, kex_board_grid_locate (scene->grid, 0, y).y);
    }
}

static void
paint_hint (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const double radius = 0.41;
  const double dash = 2 * G_PI * radius / 24;
  const GdkRGBA color = kex_look_hint (look);

  kex_paint_radial (cr, 0, 0, 0.62,
                    KEX_STOPS ({ 0.2, kex_color_fade (color, 0) },
                               { 0.66, kex_color_fade (color, 0.4) },
                               { 1, kex_color_fade (color, 0) }));
  cairo_paint (cr);
  cairo_set_dash (cr, &dash, 1, 0);
  kex_path_circle (cr, 0, 0, radius);
  kex_paint_stroke (cr, color, 0.05);
}

void
kex_scene_draw_hint (const KexScene *scene, graphene_point_t at)
{
  kex_canvas_draw (scene->canvas, &(KexSprite){ paint_hint, 1.25F, 1.25F }, at.x, at.y);
}

static void
paint_corners (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const double edge = 0.465;
  const double radius = 0.15;

  for (guint corner = 0; corner < 4; corner++)
    {
      cairo_move_to (cr, edge, 0.22);
      cairo_arc (cr, edge - radius, edge - radius, radius, 0, G_PI_2);
      cairo_line_to (cr, 0.22, edge);
      cairo_rotate (cr, G_PI_2);
    }
  kex_paint_stroke (cr, kex_look_ink (look), MAX (0.038, kex_look_pixels (look, 1.5)));
}

void
kex_scene_draw_last_move (const KexScene *scene, graphene_point_t at, double opacity)
{
  kex_canvas_draw_faded (scene->canvas, &(KexSprite){ paint_corners, 1, 1 }, at.x, at.y, opacity);
}

void
kex_scene_draw_cursor (const KexScene *scene)
{
  const KexLook *look = &scene->canvas->look;
  const float width = CLAMP ((float) look->cell / 16, 2, 5);
  const graphene_point_t at =
      kex_board_grid_locate_square (scene->grid, kex_board_grid_get_cursor (scene->grid));

  if (!kex_board_grid_shows_cursor (scene->grid))
    return;

  /* Two tones, so that it shows on any colour. */
  kex_canvas_outline_cell (scene->canvas, at.x, at.y, look->dark ? KEX_BLACK : KEX_WHITE,
                           width + 2);
  kex_canvas_outline_cell (scene->canvas, at.x, at.y, kex_look_ink (look), width);
}
