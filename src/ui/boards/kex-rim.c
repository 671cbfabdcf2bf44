#include "ui/boards/kex-rim.h"

#include "ui/boards/kex-paint.h"

#include <math.h>

/* Everything here is made of four corners and straight pieces. In software, a rounded clip or
 * border is rasterized anew whenever a cell inside it changes, and a new colour would redraw the
 * whole board. */

#define LINE 2
#define THICKNESS (KEX_RIM_HALO + LINE)
/* One at the centre of each pixel, and a clear one on either side, which smooths the corners. */
#define N_STOPS (THICKNESS + 2)

typedef enum
{
  RIM_PLAIN,
  RIM_LIT,
} RimKind;

/* The colour of the stop with that index, counted from the inside. */
static GdkRGBA
shade (GdkRGBA color, RimKind kind, int stop)
{
  const int ring = stop - 1 - LINE;

  if (stop == 0 || (ring >= 0 && kind == RIM_PLAIN))
    return kex_color_fade (color, 0);
  return ring < 0 ? color
                  : kex_color_fade (color, 0.3 * pow (1 - ((double) ring / KEX_RIM_HALO), 2.2));
}

/* Moves to the centre of the corner's curve. The variant counts clockwise from the top left. */
static void
enter_corner (cairo_t *cr, const KexSprite *sprite)
{
  cairo_rotate (cr, sprite->variant * G_PI_2);
  cairo_translate (cr, sprite->width / 2, sprite->height / 2);
}

static void
paint_filled_corner (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  enter_corner (cr, sprite);
  kex_path_circle (cr, 0, 0, sprite->width);
  kex_paint_color (cr, sprite->color);
  cairo_fill (cr);
}

static void
paint_corner (cairo_t *cr, const KexSprite *sprite, const KexLook *look, RimKind kind)
{
  const double radius = sprite->width + kex_look_pixels (look, 0.5);
  KexStop stops[N_STOPS];

  for (int i = 0; i < N_STOPS; i++)
    stops[i] = (KexStop){ 1 - (kex_look_pixels (look, N_STOPS - 1 - i) / radius),
                          shade (sprite->color, kind, i) };
  enter_corner (cr, sprite);
  kex_paint_radial (cr, 0, 0, radius, stops, N_STOPS);
  cairo_paint (cr);
}

static void
paint_plain_corner (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  paint_corner (cr, sprite, look, RIM_PLAIN);
}

static void
paint_lit_corner (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  paint_corner (cr, sprite, look, RIM_LIT);
}

/* Puts a square of `side` pixels into each corner of `box`. */
static void
draw_corners (KexCanvas *canvas, const graphene_rect_t *box, int side, KexSpritePaint paint,
              GdkRGBA color)
{
  const float size = (float) kex_look_pixels (&canvas->look, side);
  graphene_vec2_t centres[4];
  graphene_rect_t inner;

  graphene_rect_inset_r (box, (float) side / 2, (float) side / 2, &inner);
  graphene_rect_get_vertices (&inner, centres);
  for (guint i = 0; i < G_N_ELEMENTS (centres); i++)
    kex_canvas_draw (canvas, &(KexSprite){ paint, size, size, color, .variant = i },
                     kex_look_pixels (&canvas->look, graphene_vec2_get_x (&centres[i])),
                     kex_look_pixels (&canvas->look, graphene_vec2_get_y (&centres[i])));
}

/* Draws the straight piece whose inner edge is centred on `middle`. */
static void
draw_side (GtkSnapshot *snapshot, graphene_point_t middle, graphene_point_t outward, float length,
           const GskColorStop stops[N_STOPS])
{
  const graphene_point_t along = { fabsf (outward.y) * length, fabsf (outward.x) * length };
  const graphene_point_t start = { middle.x - (outward.x / 2), middle.y - (outward.y / 2) };
  const graphene_point_t end = { start.x + (outward.x * (N_STOPS - 1)),
                                 start.y + (outward.y * (N_STOPS - 1)) };
  graphene_rect_t box;

  graphene_rect_init (&box, middle.x - (along.x / 2), middle.y - (along.y / 2),
                      along.x + (outward.x * THICKNESS), along.y + (outward.y * THICKNESS));
  gtk_snapshot_append_linear_gradient (snapshot, &box, &start, &end, stops, N_STOPS);
}

static void
draw_sides (const KexScene *scene, int radius, GdkRGBA color, RimKind kind)
{
  static const graphene_point_t outwards[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  const graphene_size_t size = scene->frame.size;
  graphene_point_t centre;
  GskColorStop stops[N_STOPS];

  for (int i = 0; i < N_STOPS; i++)
    stops[i] = (GskColorStop){ (float) i / (N_STOPS - 1), shade (color, kind, i) };
  graphene_rect_get_center (&scene->frame, &centre);

  for (gsize i = 0; i < G_N_ELEMENTS (outwards); i++)
    {
      const graphene_point_t outward = outwards[i];
      const graphene_point_t middle = { centre.x + (outward.x * ((size.width / 2) - LINE)),
                                        centre.y + (outward.y * ((size.height / 2) - LINE)) };

      draw_side (scene->canvas->snapshot, middle, outward,
                 (outward.x == 0 ? size.width : size.height) - (2.0F * (float) radius), stops);
    }
}

void
kex_rim_fill (const KexScene *scene, int radius, GdkRGBA color)
{
  const graphene_rect_t *frame = &scene->frame;
  GtkSnapshot *snapshot = scene->canvas->snapshot;
  graphene_rect_t band;

  draw_corners (scene->canvas, frame, radius, paint_filled_corner, color);
  graphene_rect_inset_r (frame, 0, (float) radius, &band);
  gtk_snapshot_append_color (snapshot, &color, &band);

  graphene_rect_inset_r (frame, (float) radius, 0, &band);
  band.size.height = (float) radius;
  gtk_snapshot_append_color (snapshot, &color, &band);
  band.origin.y += frame->size.height - (float) radius;
  gtk_snapshot_append_color (snapshot, &color, &band);
}

void
kex_rim_draw (const KexScene *scene, int radius)
{
  const KexLook *look = &scene->canvas->look;
  const RimKind kind = scene->turn == KEX_NO_SEAT ? RIM_PLAIN : RIM_LIT;
  const GdkRGBA color =
      kind == RIM_LIT
          ? kex_color_visible (*kex_palette_get_color (scene->palette, scene->turn), look->dark)
          : kex_color_fade (kex_look_ink (look), look->high_contrast ? 1 : 0.2);
  graphene_rect_t outer;

  /* A tighter curve has no room for the line. */
  radius = MAX (radius, LINE + 1);
  graphene_rect_inset_r (&scene->frame, -KEX_RIM_HALO, -KEX_RIM_HALO, &outer);
  draw_corners (scene->canvas, &outer, radius + KEX_RIM_HALO,
                kind == RIM_LIT ? paint_lit_corner : paint_plain_corner, color);
  draw_sides (scene, radius, color, kind);
}
