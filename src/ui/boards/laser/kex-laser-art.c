#include "ui/boards/laser/kex-laser-art.h"

#include "ui/boards/kex-ball.h"
#include "ui/boards/kex-paint.h"

#include <math.h>

/* Half a mirror's length, along its diagonal. */
#define MIRROR_REACH 0.5
#define SHIELD_SIDE 0.66

static KexSprite
piece_sprite (KexSpritePaint paint, KexLaserPiece piece, GdkRGBA color)
{
  return (KexSprite){ paint, 1, 1, color, piece.seat, (piece.kind * 4) + piece.facing };
}

static KexLaserKind
kind_of (const KexSprite *sprite)
{
  return sprite->variant / 4;
}

/* Afterwards the mirror lies along the x axis and faces up. */
static void
face_up (cairo_t *cr, const KexSprite *sprite)
{
  cairo_rotate (cr, G_PI_4 + (G_PI_2 * (sprite->variant % 4)));
}

static void
path_hull (cairo_t *cr, const KexSprite *sprite)
{
  cairo_save (cr);
  switch (kind_of (sprite))
    {
    case KEX_LASER_SHIP:
      face_up (cr, sprite);
      cairo_move_to (cr, -MIRROR_REACH, 0);
      cairo_line_to (cr, MIRROR_REACH, 0);
      cairo_line_to (cr, MIRROR_REACH, 0.045);
      cairo_arc (cr, 0, 0.45, 0.065, G_PI_4, 3 * G_PI_4);
      cairo_line_to (cr, -MIRROR_REACH, 0.045);
      cairo_close_path (cr);
      break;
    case KEX_LASER_ALIEN:
      face_up (cr, sprite);
      kex_path_rounded (cr, 1.12, 0.2, 0.1);
      break;
    case KEX_LASER_BASE:
      kex_path_circle (cr, 0, 0, 0.39);
      break;
    default:
      kex_path_rounded (cr, SHIELD_SIDE, SHIELD_SIDE, 0.1);
    }
  cairo_restore (cr);

  if (kind_of (sprite) == KEX_LASER_SHIELD)
    kex_path_rounded (cr, 0.42, 0.42, 0.035);
}

static void
paint_hull (cairo_t *cr, const KexSprite *sprite, const KexLook *look, GdkRGBA color)
{
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (guint ring = 1; ring <= 4; ring++)
    {
      path_hull (cr, sprite);
      kex_paint_stroke (
          cr, kex_color_fade (look->dark ? color : kex_look_ink (look), look->dark ? 0.08 : 0.035),
          0.04 * ring);
    }

  path_hull (cr, sprite);
  kex_paint_linear (cr, -0.3, -0.4, 0.3, 0.4,
                    KEX_STOPS ({ 0, kex_color_lighten (color, 0.3) }, { 0.45, color },
                               { 1, kex_color_darken (color, 0.45) }));
  cairo_fill_preserve (cr);
  if (look->high_contrast)
    kex_paint_stroke (cr, kex_look_ink (look), 0.03);
  else
    kex_paint_stroke (
        cr, look->dark ? kex_color_lighten (color, 0.4) : kex_color_darken (color, 0.45), 0.02);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

/* A strip of polished glass at height `y`, with the sheen that it throws upward. */
static void
paint_mirror (cairo_t *cr, const KexLook *look, double length, double y)
{
  const GdkRGBA sheen = look->dark ? KEX_RGB (0xcfeeff) : KEX_WHITE;

  cairo_save (cr);
  cairo_translate (cr, 0, y);

  cairo_save (cr);
  cairo_rectangle (cr, -1, -1, 2, 1);
  cairo_clip (cr);
  cairo_scale (cr, length * 0.62, 0.24);
  kex_paint_glow (cr, 0, 0, 1, kex_color_fade (sheen, look->dark ? 0.5 : 1));
  cairo_restore (cr);

  kex_path_rounded (cr, length, 0.085, 0.04);
  kex_paint_linear (cr, -length / 2, 0, length / 2, 0,
                    KEX_STOPS ({ 0, KEX_RGB (0xb5c8e6) }, { 0.3, KEX_WHITE },
                               { 0.55, KEX_RGB (0xd4e6fb) }, { 0.72, KEX_WHITE },
                               { 1, KEX_RGB (0xb5c8e6) }));
  cairo_fill_preserve (cr);
  kex_paint_stroke (cr, KEX_RGB (0x1c2240), MAX (0.014, kex_look_pixels (look, 0.7)));
  cairo_restore (cr);
}

/* The seat's symbol, so that the sides differ by more than colour. */
static void
paint_badge (cairo_t *cr, const KexSprite *sprite, double radius, GdkRGBA color)
{
  kex_path_symbol (cr, radius, sprite->seat);
  kex_paint_color (cr, color);
  cairo_fill (cr);
}

static void
paint_station (cairo_t *cr, const KexSprite *sprite, GdkRGBA color)
{
  kex_path_circle (cr, 0, 0, 0.31);
  kex_paint_color (cr, kex_color_darken (color, 0.78));
  cairo_fill (cr);
  for (guint port = 0; port < 8; port++)
    kex_path_circle (cr, 0.35 * cos (port * G_PI_4), 0.35 * sin (port * G_PI_4), 0.02);
  kex_paint_color (cr, KEX_WHITE);
  cairo_fill (cr);
  kex_paint_glow (cr, 0, 0, 0.36, color);
  kex_paint_ball (cr, 0.24, sprite->color, sprite->seat);
}

static void
paint_piece (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const GdkRGBA color = kex_color_visible (sprite->color, look->dark);
  const GdkRGBA badge = kex_color_fade (KEX_WHITE, 0.9);
  const double facing = G_PI_4 + (G_PI_2 * (sprite->variant % 4));

  paint_hull (cr, sprite, look, color);
  switch (kind_of (sprite))
    {
    case KEX_LASER_BASE:
      paint_station (cr, sprite, color);
      break;
    case KEX_LASER_REINFORCED:
      kex_path_rounded (cr, 0.42, 0.42, 0.035);
      kex_paint_stroke (cr, kex_color_fade (KEX_WHITE, 0.4), 0.022);
      paint_badge (cr, sprite, 0.1, badge);
      break;
    case KEX_LASER_SHIP:
      cairo_save (cr);
      cairo_translate (cr, -0.235 * sin (facing), 0.235 * cos (facing));
      paint_badge (cr, sprite, 0.08, badge);
      cairo_restore (cr);
      face_up (cr, sprite);
      paint_mirror (cr, look, 2.08 * MIRROR_REACH, 0);
      break;
    case KEX_LASER_ALIEN:
      cairo_save (cr);
      face_up (cr, sprite);
      paint_mirror (cr, look, 0.74, -0.105);
      cairo_rotate (cr, G_PI);
      paint_mirror (cr, look, 0.74, -0.105);
      cairo_restore (cr);
      paint_badge (cr, sprite, 0.05, badge);
      break;
    default:
      paint_badge (cr, sprite, 0.055, color);
    }
}

KexSprite
kex_laser_art_piece (KexLaserPiece piece, GdkRGBA color)
{
  return piece_sprite (paint_piece, piece, color);
}

static void
paint_ghost (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const GdkRGBA color = kex_color_visible (sprite->color, look->dark);
  const double dashes[] = { 0.04, 0.07 };

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  path_hull (cr, sprite);
  kex_paint_color (cr, kex_color_fade (color, 0.16));
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  kex_paint_stroke (cr, kex_color_fade (color, 0.85), 0.026);
}

KexSprite
kex_laser_art_ghost (KexLaserPiece piece, GdkRGBA color)
{
  return piece_sprite (paint_ghost, piece, color);
}

static void
paint_cannon (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const GdkRGBA color = kex_color_visible (sprite->color, look->dark);
  const GdkRGBA metal = look->dark ? KEX_RGB (0x2b3154) : KEX_RGB (0xf4f6fc);

  if (!sprite->variant)
    cairo_rotate (cr, G_PI);

  kex_paint_glow (cr, 0, 0, 0.4, kex_color_fade (color, 0.8));
  cairo_move_to (cr, -0.09, 0.02);
  cairo_line_to (cr, 0.09, 0.02);
  cairo_line_to (cr, 0.12, 0.15);
  cairo_line_to (cr, 0.3, 0.25);
  cairo_line_to (cr, 0.34, 0.48);
  cairo_line_to (cr, -0.34, 0.48);
  cairo_line_to (cr, -0.3, 0.25);
  cairo_line_to (cr, -0.12, 0.15);
  cairo_close_path (cr);
  kex_paint_linear (cr, 0, 0, 0, 0.3, KEX_STOPS ({ 0, color }, { 1, metal }));
  cairo_fill_preserve (cr);
  kex_paint_stroke (cr, color, 0.035);
  kex_paint_glow (cr, 0, 0.01, 0.13, KEX_WHITE);
}

KexSprite
kex_laser_art_cannon (GdkRGBA color, gboolean points_up)
{
  return (KexSprite){ paint_cannon, 1, 1.1F, color, KEX_NO_SEAT, points_up };
}

static void
paint_territory (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const GdkRGBA color = kex_color_visible (sprite->color, look->dark);

  kex_path_rounded (cr, 0.94, 0.94, 0.1);
  kex_paint_color (cr, kex_color_fade (color, 0.15));
  cairo_fill_preserve (cr);
  cairo_save (cr);
  cairo_clip (cr);
  for (int stripe = -4; stripe <= 4; stripe++)
    {
      cairo_move_to (cr, (stripe * 0.25) - 0.5, 0.5);
      cairo_rel_line_to (cr, 1, -1);
    }
  kex_paint_stroke (cr, kex_color_fade (color, look->high_contrast ? 0.45 : 0.1), 0.05);
  cairo_restore (cr);
  kex_path_rounded (cr, 0.94, 0.94, 0.1);
  kex_paint_stroke (cr, kex_color_fade (color, 0.35), kex_look_pixels (look, 1));
}

KexSprite
kex_laser_art_territory (GdkRGBA color)
{
  return (KexSprite){ paint_territory, 1, 1, color };
}

static void
paint_target (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const GdkRGBA color =
      kex_color_lighten (kex_color_visible (sprite->color, look->dark), look->dark ? 0.5 : 0);

  kex_path_rounded (cr, 0.92, 0.92, 0.1);
  kex_paint_color (cr, kex_color_fade (color, 0.14));
  cairo_fill_preserve (cr);
  if (sprite->variant)
    {
      kex_paint_stroke (cr, color, 0.045);
      return;
    }
  cairo_new_path (cr);
  kex_path_circle (cr, 0, 0, 0.1);
  kex_paint_color (cr, color);
  cairo_fill (cr);
}

KexSprite
kex_laser_art_target (GdkRGBA color, gboolean occupied)
{
  return (KexSprite){ paint_target, 1, 1, color, KEX_NO_SEAT, occupied };
}

static void
paint_turn_arrow (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const double radius = 0.56;

  if (!sprite->variant)
    cairo_scale (cr, -1, 1);
  cairo_arc (cr, 0, 0, radius, -2.4, -0.7);
  cairo_rotate (cr, -0.7);
  cairo_move_to (cr, radius - 0.13, -0.11);
  cairo_line_to (cr, radius, 0.02);
  cairo_line_to (cr, radius + 0.09, -0.14);
  kex_paint_stroke (cr, kex_look_hint (look), 0.06);
}

KexSprite
kex_laser_art_turn_arrow (gboolean clockwise)
{
  return (KexSprite){ paint_turn_arrow, 1.4F, 1.4F, .variant = clockwise };
}

static void
paint_spark (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  kex_paint_glow (cr, 0, 0, 0.45, kex_color_visible (sprite->color, look->dark));
  kex_paint_glow (cr, 0, 0, 0.2, KEX_WHITE);
  for (guint ray = 0; ray < 2; ray++)
    {
      cairo_save (cr);
      cairo_scale (cr, ray == 0 ? 1 : 0.08, ray == 0 ? 0.08 : 1);
      kex_paint_glow (cr, 0, 0, 0.45, KEX_WHITE);
      cairo_restore (cr);
    }
}

KexSprite
kex_laser_art_spark (GdkRGBA color)
{
  return (KexSprite){ paint_spark, 0.9F, 0.9F, color };
}
