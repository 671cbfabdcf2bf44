#pragma once

#include <gdk/gdk.h>

/* Colour arithmetic and the Cairo strokes that all the art shares. */

#define KEX_RGB(hex)                                                                               \
  ((GdkRGBA){ (float) (((hex) >> 16) & 255) / 255, (float) (((hex) >> 8) & 255) / 255,             \
              (float) ((hex) &255) / 255, 1 })
#define KEX_WHITE KEX_RGB (0xffffff)
#define KEX_BLACK KEX_RGB (0x000000)

typedef struct
{
  double at;
  GdkRGBA color;
} KexStop;

/* Expands to the last two arguments of a gradient: its stops and their number. */
#define KEX_STOPS(...)                                                                             \
  (const KexStop[]){ __VA_ARGS__ }, sizeof ((const KexStop[]){ __VA_ARGS__ }) / sizeof (KexStop)

/* An sRGB channel as an amount of light. */
double kex_color_linearize (double channel);
GdkRGBA kex_color_mix (GdkRGBA from, GdkRGBA to, double amount);
GdkRGBA kex_color_lighten (GdkRGBA color, double amount);
GdkRGBA kex_color_darken (GdkRGBA color, double amount);
GdkRGBA kex_color_fade (GdkRGBA color, double alpha);
/* As the eye sees it, from 0 to 1. */
double kex_color_lightness (GdkRGBA color);
/* As the eye sees it: black to white is 1. */
double kex_color_distance (GdkRGBA a, GdkRGBA b);
/* Players may pick black or white: this is the nearest colour that shows on a board. */
GdkRGBA kex_color_visible (GdkRGBA color, gboolean on_dark);

void kex_paint_color (cairo_t *cr, GdkRGBA color);
void kex_paint_linear (cairo_t *cr, double x0, double y0, double x1, double y1,
                       const KexStop *stops, gsize n_stops);
void kex_paint_radial (cairo_t *cr, double x, double y, double radius, const KexStop *stops,
                       gsize n_stops);
void kex_paint_stroke (cairo_t *cr, GdkRGBA color, double width);
/* A soft round light that has faded to nothing at `radius`. */
void kex_paint_glow (cairo_t *cr, double x, double y, double radius, GdkRGBA color);

void kex_path_circle (cairo_t *cr, double x, double y, double radius);
/* Centred on the origin, like the next one. */
void kex_path_rounded (cairo_t *cr, double width, double height, double radius);
void kex_path_text (cairo_t *cr, const char *text, double height);

/* How far `value` has come from `start` to `end`, from 0 to 1. */
double kex_progress (double value, double start, double end);
double kex_ease_out (double t);
double kex_ease_in_out (double t);
