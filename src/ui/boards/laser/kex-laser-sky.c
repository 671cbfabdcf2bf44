#include "ui/boards/laser/kex-laser-sky.h"

#include "ui/boards/kex-paint.h"
#include "ui/boards/kex-rim.h"
#include "ui/boards/laser/kex-laser-art.h"

#include <math.h>

#define CORNER_RADIUS 0.34F
#define STARS 260
/* Any will do, but the sky must not change when the window is resized. */
#define STAR_SEED 85

static void
paint_nebulae (cairo_t *cr, const KexLook *look)
{
  static const struct
  {
    double x, y, radius;
    guint32 night, day;
  } clouds[] = {
    { -2.8, 2.2, 4.6, 0x5a2bc4, 0xd9b8ff },
    { 3.4, -2.4, 4.4, 0x0f6ea8, 0xa4dcff },
    { 0.6, 0.2, 2.8, 0x8a2a86, 0xffd0e4 },
    { -4.2, -3.4, 2.6, 0x1d3fa8, 0xb7c6ff },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (clouds); i++)
    kex_paint_glow (cr, clouds[i].x, clouds[i].y, clouds[i].radius,
                    kex_color_fade (KEX_RGB (look->dark ? clouds[i].night : clouds[i].day),
                                    look->dark ? 0.36 : 0.75));
}

static void
paint_stars (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (STAR_SEED);
  const GdkRGBA color = look->dark ? KEX_WHITE : KEX_RGB (0x5560b0);

  for (guint i = 0; i < STARS; i++)
    {
      const double x = g_rand_double_range (rand, -0.5, 0.5) * sprite->width;
      const double y = g_rand_double_range (rand, -0.5, 0.5) * sprite->height;
      const double size = g_rand_double (rand);

      if (i % 20 == 0)
        kex_paint_glow (cr, x, y, 0.11, kex_color_fade (KEX_WHITE, look->dark ? 0.45 : 1));
      kex_path_circle (cr, x, y, 0.006 + (0.012 * size * size));
      kex_paint_color (cr, kex_color_fade (color, 0.2 + (0.5 * size)));
      cairo_fill (cr);
    }
}

static void
paint_squares (cairo_t *cr, const KexLook *look)
{
  for (int x = 0; x < KEX_LASER_FILES; x++)
    for (int y = 0; y < KEX_LASER_RANKS; y++)
      {
        cairo_save (cr);
        cairo_translate (cr, x - ((KEX_LASER_FILES - 1) / 2.0), y - ((KEX_LASER_RANKS - 1) / 2.0));
        kex_path_rounded (cr, 0.94, 0.94, 0.1);
        cairo_restore (cr);
        kex_paint_color (cr, kex_color_fade (KEX_WHITE, look->dark ? 0.025 : 0.3));
        cairo_fill_preserve (cr);
        kex_paint_stroke (cr,
                          kex_color_fade (kex_look_ink (look), look->high_contrast ? 0.6 : 0.09),
                          kex_look_pixels (look, 1));
      }
}

static void
paint_sky (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  kex_path_rounded (cr, sprite->width, sprite->height, CORNER_RADIUS);
  cairo_clip (cr);
  if (look->high_contrast)
    kex_paint_color (cr, look->dark ? KEX_BLACK : KEX_WHITE);
  else
    kex_paint_color (cr, look->dark ? KEX_RGB (0x080a1a) : KEX_RGB (0xdde3f7));
  cairo_paint (cr);

  if (!look->high_contrast)
    {
      paint_nebulae (cr, look);
      paint_stars (cr, sprite, look);
    }
  paint_squares (cr, look);
}

static void
draw_territories (const KexScene *scene)
{
  for (int file = 0; file < KEX_LASER_FILES; file++)
    for (int rank = 0; rank < KEX_LASER_RANKS; rank++)
      {
        const guint seat = kex_laser_get_territory ((KexLaserSquare){ file, rank });
        const graphene_point_t at = kex_board_grid_locate (scene->grid, file, rank);
        KexSprite sprite;

        if (seat == KEX_NO_SEAT)
          continue;
        sprite = kex_laser_art_territory (*kex_palette_get_color (scene->palette, seat));
        kex_canvas_draw (scene->canvas, &sprite, at.x, at.y);
      }
}

static void
draw_cannon (const KexScene *scene, guint seat)
{
  const KexLaserSquare square = kex_laser_get_emitter (seat);
  const graphene_point_t at = kex_board_grid_locate (scene->grid, square.file, square.rank);
  const gboolean below = at.y > 0;
  const KexSprite sprite =
      kex_laser_art_cannon (*kex_palette_get_color (scene->palette, seat), below);

  kex_canvas_draw (scene->canvas, &sprite, at.x, below ? KEX_LASER_RANKS : 0);
}

void
kex_laser_sky_draw (const KexScene *scene)
{
  const KexLook *look = &scene->canvas->look;
  const float cell = (float) look->cell;
  const KexSprite sky = { paint_sky, scene->frame.size.width / cell,
                          scene->frame.size.height / cell };

  kex_canvas_draw (scene->canvas, &sky, KEX_LASER_FILES / 2.0, KEX_LASER_RANKS / 2.0);
  kex_rim_draw (scene, (int) roundf (CORNER_RADIUS * cell));
  draw_territories (scene);
  draw_cannon (scene, KEX_LASER_BLUE);
  draw_cannon (scene, KEX_LASER_GREEN);
  if (look->cell >= KEX_LASER_SMALLEST_LABELLED_CELL)
    kex_scene_draw_coordinates (
        scene, 0.3, kex_color_fade (kex_look_ink (look), look->high_contrast ? 1 : 0.6));
}
