#include "ui/boards/laser/kex-laser-light.h"

#include "ui/boards/kex-paint.h"
#include "ui/boards/laser/kex-laser-art.h"

#include <math.h>

#define DASH 0.125F
#define DANGER KEX_RGB (0xff4d5e)

/* A beam starts and ends at the board's edge, half a square short of its outer points. */
static graphene_point_t
locate_corner (const KexScene *scene, const KexTrace *trace, guint index)
{
  const KexLaserSquare square = g_array_index (trace->steps, KexLaserBeamPoint, index).square;
  const graphene_point_t at = kex_board_grid_locate (scene->grid, square.file, square.rank);

  return (graphene_point_t){ CLAMP (at.x, 0, KEX_LASER_FILES), CLAMP (at.y, 0, KEX_LASER_RANKS) };
}

/* In pixels. Beams only run along ranks and files. */
static graphene_rect_t
bound_stretch (const KexScene *scene, graphene_point_t from, graphene_point_t to, float width)
{
  const float cell = (float) scene->canvas->look.cell;
  const float half = MAX (1, roundf (width * cell / 2));
  const gboolean level = from.y == to.y;
  graphene_rect_t box = GRAPHENE_RECT_INIT (roundf (from.x * cell), roundf (from.y * cell),
                                            (to.x - from.x) * cell, (to.y - from.y) * cell);

  return *graphene_rect_inset (&box, level ? 0 : -half, level ? -half : 0);
}

static void
draw_line (const KexScene *scene, graphene_point_t from, graphene_point_t to, GdkRGBA color,
           float width)
{
  const graphene_rect_t box = bound_stretch (scene, from, to, width);

  gtk_snapshot_append_color (scene->canvas->snapshot, &color, &box);
}

static void
draw_glowing_line (const KexScene *scene, graphene_point_t from, graphene_point_t to, GdkRGBA color,
                   double opacity)
{
  const graphene_rect_t box = bound_stretch (scene, from, to, 0.46F);
  const graphene_point_t across =
      from.y == to.y ? (graphene_point_t){ box.origin.x, box.origin.y + box.size.height }
                     : (graphene_point_t){ box.origin.x + box.size.width, box.origin.y };
  const GskColorStop stops[] = {
    { 0, kex_color_fade (color, 0) },
    { 0.3F, kex_color_fade (color, 0.28 * opacity) },
    { 0.42F, kex_color_fade (color, opacity) },
    { 0.58F, kex_color_fade (color, opacity) },
    { 0.7F, kex_color_fade (color, 0.28 * opacity) },
    { 1, kex_color_fade (color, 0) },
  };

  gtk_snapshot_append_linear_gradient (scene->canvas->snapshot, &box, &box.origin, &across, stops,
                                       G_N_ELEMENTS (stops));
  draw_line (scene, from, to, kex_color_fade (KEX_WHITE, opacity), 0.04F);
}

void
kex_laser_light_draw_shot (const KexScene *scene, const KexTrace *trace, GdkRGBA color,
                           double reach, double opacity)
{
  const KexSprite spark = kex_laser_art_spark (color);
  graphene_point_t from = locate_corner (scene, trace, 0);

  color = kex_color_visible (color, scene->canvas->look.dark);
  for (guint i = 1; i < trace->steps->len && reach > 0; i++)
    {
      graphene_point_t to = locate_corner (scene, trace, i);
      const float length = graphene_point_distance (&from, &to, NULL, NULL);

      if (reach < length)
        graphene_point_interpolate (&from, &to, reach / length, &to);
      reach -= length;
      draw_glowing_line (scene, from, to, color, opacity);
      kex_canvas_draw_faded (scene->canvas, &spark, from.x, from.y, opacity);
      from = to;
    }
  kex_canvas_draw_posed (scene->canvas, &spark, from.x, from.y,
                         (KexPose){ .scale = 1.4, .opacity = opacity });
}

void
kex_laser_light_draw_afterglow (const KexScene *scene, const KexTrace *trace, GdkRGBA color)
{
  color = kex_color_visible (color, scene->canvas->look.dark);
  for (guint i = 1; i < trace->steps->len; i++)
    {
      const graphene_point_t from = locate_corner (scene, trace, i - 1);
      const graphene_point_t to = locate_corner (scene, trace, i);

      draw_line (scene, from, to, kex_color_fade (color, 0.1), 0.14F);
      draw_line (scene, from, to, kex_color_fade (color, 0.45), 0.03F);
    }
}

void
kex_laser_light_draw_preview (const KexScene *scene, const KexTrace *trace, GdkRGBA color)
{
  const KexLook *look = &scene->canvas->look;
  const KexLaserBeamPoint *end = kex_laser_light_get_end (trace);
  graphene_point_t to = locate_corner (scene, trace, 0);

  color = kex_color_lighten (kex_color_visible (color, look->dark), look->dark ? 0.45 : 0);
  for (guint i = 1; i < trace->steps->len; i++)
    {
      const graphene_point_t from = to;
      guint parts;

      to = locate_corner (scene, trace, i);
      parts = (guint) roundf (graphene_point_distance (&from, &to, NULL, NULL) / DASH);
      for (guint part = 0; part < parts; part += 2)
        {
          graphene_point_t start, stop;

          graphene_point_interpolate (&from, &to, (part + 0.5) / parts, &start);
          graphene_point_interpolate (&from, &to, (part + 1.5) / parts, &stop);
          draw_line (scene, start, stop, kex_color_fade (color, 0.8), 0.04F);
        }
    }

  if (end->event != KEX_LASER_BEAM_LEAVES)
    kex_canvas_outline_cell (scene->canvas, to.x, to.y,
                             end->piece.seat == scene->turn ? DANGER : kex_look_hint (look),
                             MAX (2, (float) look->cell / 20));
}

/* The variant is the number of quarter turns from pointing right. */
static void
paint_arrowhead (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  cairo_rotate (cr, sprite->variant * G_PI_2);
  cairo_move_to (cr, 0.14, 0);
  cairo_line_to (cr, -0.12, 0.13);
  cairo_line_to (cr, -0.12, -0.13);
  kex_paint_color (cr, sprite->color);
  cairo_fill (cr);
}

void
kex_laser_light_draw_warning (const KexScene *scene, const KexTrace *trace, GdkRGBA color)
{
  g_return_if_fail (scene != NULL && trace != NULL);

  KexSprite arrowhead = { paint_arrowhead, 0.3F, 0.3F,
                          kex_color_visible (color, scene->canvas->look.dark) };

  for (guint i = 1; i < trace->steps->len; i++)
    {
      const graphene_point_t from = locate_corner (scene, trace, i - 1);
      const graphene_point_t to = locate_corner (scene, trace, i);
      const float length = graphene_point_distance (&from, &to, NULL, NULL);

      draw_line (scene, from, to, arrowhead.color, 0.05F);
      arrowhead.variant = to.x > from.x ? 0 : to.y > from.y ? 1 : to.x < from.x ? 2 : 3;
      for (guint step = 0; step + 1 <= (guint) length; step++)
        {
          graphene_point_t at;

          graphene_point_interpolate (&from, &to, (step + 0.5) / length, &at);
          kex_canvas_draw (scene->canvas, &arrowhead, at.x, at.y);
        }
    }
}
