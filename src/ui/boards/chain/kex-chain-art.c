#include "ui/boards/chain/kex-chain-art.h"

#include "core/kex-game.h"
#include "ui/boards/kex-ball.h"
#include "ui/boards/kex-paint.h"

#include <math.h>

#define TILE_SIDE 0.93
#define TILE_RADIUS 0.15
#define FLYING_RADIUS 0.19
/* In cells of fewer pixels, a symbol on a ball is a smudge: the symbol stands for the proton. */
#define SMALLEST_BALL_CELL 32

typedef union
{
  struct
  {
    guint8 count, mass, layers;
  };
  guint variant;
} CellKey;

GdkRGBA
kex_chain_art_panel (const KexLook *look)
{
  if (look->high_contrast)
    return look->dark ? KEX_BLACK : KEX_WHITE;
  return look->dark ? KEX_RGB (0x0d1020) : KEX_RGB (0xe1e6f2);
}

static GdkRGBA
tile_color (const KexLook *look)
{
  return look->dark ? KEX_RGB (0x1a1f36) : KEX_RGB (0xfbfcff);
}

static void
paint_tile (cairo_t *cr, const KexLook *look, GdkRGBA face, GdkRGBA edge, double edge_width)
{
  const double inner = TILE_SIDE - edge_width;

  if (!look->dark)
    {
      cairo_translate (cr, 0, 0.018);
      kex_path_rounded (cr, TILE_SIDE, TILE_SIDE, TILE_RADIUS);
      kex_paint_color (cr, kex_color_fade (kex_look_ink (look), 0.1));
      cairo_fill (cr);
      cairo_translate (cr, 0, -0.018);
    }

  kex_path_rounded (cr, TILE_SIDE, TILE_SIDE, TILE_RADIUS);
  kex_paint_linear (cr, 0, -0.5, 0, 0.5,
                    KEX_STOPS ({ 0, kex_color_lighten (face, look->dark ? 0.025 : 0.25) },
                               { 1, kex_color_darken (face, look->dark ? 0.14 : 0.015) }));
  cairo_fill (cr);
  kex_path_rounded (cr, inner, inner, TILE_RADIUS - (edge_width / 2));
  kex_paint_stroke (cr, edge, edge_width);
}

/* Moves to where one of `count` things lies on a ring. */
static void
translate_to_slot (cairo_t *cr, guint slot, guint count, double ring)
{
  const double first = count == 2 ? -2.1 : count == 4 ? -G_PI_4 : 0;
  const double angle = first + (2 * G_PI * slot / count);

  cairo_translate (cr, ring * sin (angle), (count == 3 ? ring * 0.18 : 0) - (ring * cos (angle)));
}

/* Its dots say how many protons make it explode. */
static void
paint_empty_tile (cairo_t *cr, const KexLook *look, guint mass)
{
  const GdkRGBA ink = kex_look_ink (look);

  paint_tile (cr, look, tile_color (look), kex_color_fade (ink, look->high_contrast ? 0.6 : 0.045),
              kex_look_pixels (look, 1));

  for (guint i = 0; i < mass; i++)
    {
      cairo_save (cr);
      translate_to_slot (cr, i, mass, 0.03 + (0.011 * mass));
      kex_path_circle (cr, 0, 0, 0.024);
      cairo_restore (cr);
    }
  kex_paint_color (cr, kex_color_fade (ink, look->high_contrast ? 0.5 : 0.13));
  cairo_fill (cr);
}

static void
paint_owned_tile (cairo_t *cr, const KexLook *look, GdkRGBA color, gboolean hot)
{
  const double hairline = kex_look_pixels (look, 1);
  const GdkRGBA face = kex_color_mix (tile_color (look), color, hot ? 0.3 : 0.13);

  if (hot)
    paint_tile (cr, look, face, kex_color_lighten (color, look->dark ? 0.2 : 0),
                MAX (0.036, 1.6 * hairline));
  else
    paint_tile (cr, look, face, kex_color_fade (color, look->high_contrast ? 0.9 : 0.2), hairline);

  if (look->cell < SMALLEST_BALL_CELL || look->high_contrast)
    return;

  cairo_save (cr);
  kex_path_rounded (cr, TILE_SIDE, TILE_SIDE, TILE_RADIUS);
  cairo_clip (cr);
  if (look->dark)
    kex_paint_glow (cr, 0, 0, hot ? 0.66 : 0.5, kex_color_fade (color, hot ? 0.95 : 0.6));
  if (hot)
    {
      /* Rays, as if it could hardly hold together. */
      for (guint ray = 0; ray < 12; ray++)
        {
          cairo_move_to (cr, 0, 0);
          cairo_arc (cr, 0, 0, 0.7, (ray - 0.2) * G_PI / 6, (ray + 0.2) * G_PI / 6);
        }
      kex_paint_radial (cr, 0, 0, 0.6,
                        KEX_STOPS ({ 0.3, kex_color_fade (KEX_WHITE, look->dark ? 0.3 : 0.9) },
                                   { 1, kex_color_fade (KEX_WHITE, 0) }));
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

static void
paint_proton (cairo_t *cr, const KexSprite *sprite, const KexLook *look, double radius)
{
  const GdkRGBA visible = kex_color_visible (sprite->color, look->dark);

  if (look->cell >= SMALLEST_BALL_CELL || sprite->seat > KEX_N_SHAPES)
    {
      kex_paint_glow (cr, 0, radius * 0.22, radius * 1.32,
                      kex_color_fade (kex_color_darken (sprite->color, 0.7), look->dark ? 1 : 0.8));
      kex_paint_ball (cr, radius, sprite->color, sprite->seat);
      if (look->high_contrast)
        {
          kex_path_circle (cr, 0, 0, radius);
          kex_paint_stroke (cr, kex_look_ink (look), kex_look_pixels (look, 1.2));
        }
      return;
    }

  kex_path_symbol (cr, radius * 0.92, sprite->seat);
  kex_paint_color (cr, look->dark ? kex_color_lighten (visible, 0.3)
                                  : kex_color_darken (visible, 0.22));
  cairo_fill (cr);
}

static void
paint_mark (cairo_t *cr, const KexLook *look)
{
  const double corner = -TILE_SIDE / 2;
  const double reach = corner + MAX (0.26, kex_look_pixels (look, 8));

  cairo_save (cr);
  kex_path_rounded (cr, TILE_SIDE, TILE_SIDE, TILE_RADIUS);
  cairo_clip (cr);
  cairo_move_to (cr, corner, corner);
  cairo_line_to (cr, reach, corner);
  cairo_line_to (cr, corner, reach);
  kex_paint_color (cr, kex_look_ink (look));
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_cell (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  static const struct
  {
    double ring, radius;
  } clusters[] = { { 0, 0.245 }, { 0.185, 0.205 }, { 0.205, 0.19 }, { 0.235, 0.175 } };
  const CellKey key = { .variant = sprite->variant };
  const guint size = CLAMP (key.count, 1, G_N_ELEMENTS (clusters)) - 1;

  if ((key.layers & KEX_CHAIN_TILE) != 0 && key.count == 0)
    paint_empty_tile (cr, look, key.mass);
  else if ((key.layers & KEX_CHAIN_TILE) != 0)
    paint_owned_tile (cr, look, kex_color_visible (sprite->color, look->dark),
                      key.count + 1 >= key.mass);
  if ((key.layers & KEX_CHAIN_MARK) != 0)
    paint_mark (cr, look);

  for (guint i = 0; i < key.count && (key.layers & KEX_CHAIN_PROTONS) != 0; i++)
    {
      cairo_save (cr);
      translate_to_slot (cr, i, key.count, clusters[size].ring);
      paint_proton (cr, sprite, look, clusters[size].radius);
      cairo_restore (cr);
    }
}

KexSprite
kex_chain_art_cell (GdkRGBA color, guint seat, guint count, guint mass, KexChainLayers layers)
{
  CellKey key = { .variant = 0 };

  key.count = count;
  key.layers = layers;
  /* Cells that look alike share a sprite. */
  key.mass = count == 0 ? mass : count + 1 >= mass ? 0 : G_MAXUINT8;
  return (KexSprite){ paint_cell, 1, 1, color, seat, key.variant };
}

static void
paint_flash (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const double heat = (double) sprite->variant / KEX_CHAIN_FLASH_LEVELS;
  const GdkRGBA color = kex_color_visible (sprite->color, look->dark);

  paint_tile (cr, look, kex_color_mix (tile_color (look), color, 0.6 * heat),
              kex_color_fade (color, heat), 0.03);
  kex_paint_glow (cr, 0, 0, 0.45, kex_color_fade (KEX_WHITE, 0.7 * heat * heat));
}

KexSprite
kex_chain_art_flash (GdkRGBA color, guint level)
{
  return (KexSprite){ paint_flash, 1, 1, color, KEX_NO_SEAT, level };
}

static void
paint_comet (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const GdkRGBA color = kex_color_visible (sprite->color, look->dark);

  cairo_save (cr);
  cairo_rotate (cr, G_PI_2 * sprite->variant);
  cairo_move_to (cr, -0.7, 0);
  cairo_arc (cr, 0, 0, FLYING_RADIUS, -G_PI_2, G_PI_2);
  kex_paint_linear (cr, -0.7, 0, 0, 0,
                    KEX_STOPS ({ 0, kex_color_fade (color, 0) },
                               { 1, kex_color_lighten (color, look->dark ? 0.55 : 0.1) }));
  cairo_fill (cr);
  cairo_restore (cr);

  kex_paint_glow (cr, 0, 0, 0.36, color);
  kex_paint_ball (cr, FLYING_RADIUS, sprite->color, sprite->seat);
}

KexSprite
kex_chain_art_comet (GdkRGBA color, guint seat, guint direction)
{
  const gboolean level = direction % 2 == 0;

  return (KexSprite){ paint_comet, level ? 1.4F : 0.72F, level ? 0.72F : 1.4F, color, seat,
                      direction };
}

static void
paint_lone_proton (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  paint_proton (cr, sprite, look, FLYING_RADIUS);
}

KexSprite
kex_chain_art_proton (GdkRGBA color, guint seat)
{
  return (KexSprite){ paint_lone_proton, 0.5F, 0.5F, color, seat };
}
