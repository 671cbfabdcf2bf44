#include "ui/boards/kex-blast.h"

#include "ui/boards/kex-paint.h"

#include <math.h>

#define SPARKS 18

static void
paint_ring (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const GdkRGBA color = kex_color_visible (sprite->color, look->dark);
  const double radius = sprite->width / 2;

  kex_paint_radial (cr, 0, 0, radius,
                    KEX_STOPS ({ 0.5, kex_color_fade (color, 0) },
                               { 0.86, kex_color_fade (color, 0.4) },
                               { 0.94, kex_color_lighten (color, look->dark ? 0.6 : 0) },
                               { 1, kex_color_fade (color, 0) }));
  cairo_paint (cr);
}

static void
paint_shock (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const GdkRGBA color = kex_color_visible (sprite->color, look->dark);
  const GdkRGBA tip = kex_color_lighten (color, look->dark ? 0.75 : 0);

  cairo_save (cr);
  cairo_scale (cr, 0.74, 0.74);
  paint_ring (cr, sprite, look);
  cairo_restore (cr);

  for (guint i = 0; i < SPARKS; i++)
    {
      const double reach = 0.62 + (0.35 * fmod (i * 0.618, 1));

      cairo_rotate (cr, (2 * G_PI / SPARKS) + (0.12 * sin (i * 2.4)));
      kex_paint_linear (cr, reach - 0.3, 0, reach, 0,
                        KEX_STOPS ({ 0, kex_color_fade (color, 0) }, { 1, tip }));
      cairo_move_to (cr, reach - 0.3, 0);
      cairo_arc (cr, reach, 0, 0.02, -G_PI_2, G_PI_2);
      cairo_fill (cr);
    }
}

static void
paint_fireball (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  kex_paint_glow (cr, 0, 0, 0.75, sprite->color);
  kex_paint_glow (cr, 0, 0, 0.48, KEX_WHITE);
  kex_paint_glow (cr, 0, 0, 0.3, KEX_WHITE);
}

void
kex_blast_draw (KexCanvas *canvas, graphene_point_t at, GdkRGBA color, double size, double t)
{
  const double fire = kex_progress (t, 0, 0.6);

  kex_canvas_draw_posed (canvas, &(KexSprite){ paint_fireball, 1.5F, 1.5F, color }, at.x, at.y,
                         (KexPose){ .scale = size * (0.3 + (0.22 * kex_ease_out (fire))),
                                    .opacity = 1 - (fire * fire) });
  kex_canvas_draw_posed (
      canvas, &(KexSprite){ paint_shock, 2, 2, color }, at.x, at.y,
      (KexPose){ .scale = size * (0.14 + (0.36 * kex_ease_out (t))), .opacity = 1 - (t * t) });
}

void
kex_blast_draw_ripple (KexCanvas *canvas, graphene_point_t at, GdkRGBA color, double t)
{
  kex_canvas_draw_posed (
      canvas, &(KexSprite){ paint_ring, 1.4F, 1.4F, color }, at.x, at.y,
      (KexPose){ .scale = 0.35 + (0.65 * kex_ease_out (t)), .opacity = 0.8 * (1 - t) });
}
