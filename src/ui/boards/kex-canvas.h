#pragma once

#include <gtk/gtk.h>

/* Draws a board from sprites: art that is painted with Cairo once for each size and look, and only
 * copied from then on. It lies on whole pixels, which is what the software renderer does fastest.
 *
 * Places are in cells from the grid's top left corner, as it lies on the screen. */

typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  int cell;          /* in logical pixels */
  int scale;         /* device pixels to a logical one */
  gboolean software; /* the window has no GPU to draw with */
} KexLook;

typedef struct KexSprite KexSprite;

/* The origin is the sprite's centre, and the unit a cell. */
typedef void (*KexSpritePaint) (cairo_t *cr, const KexSprite *sprite, const KexLook *look);

/* The sprite is its own key: `paint` may depend on nothing but it and the look. */
struct KexSprite
{
  KexSpritePaint paint;
  float width, height;
  GdkRGBA color;
  guint seat;
  guint variant;
};

typedef struct
{
  double scale;
  double degrees; /* clockwise */
  double opacity;
} KexPose;

typedef struct
{
  GtkSnapshot *snapshot; /* only while drawing */
  KexLook look;
  GHashTable *pictures;
  gsize bytes;
  GHashTable *poses; /* for the software renderer: pictures that are scaled and faded already */
  gsize pose_bytes;
} KexCanvas;

void kex_canvas_init (KexCanvas *self);
void kex_canvas_clear (KexCanvas *self);
/* The snapshot's origin must be the grid's top left corner. */
void kex_canvas_begin (KexCanvas *self, GtkSnapshot *snapshot, const KexLook *look);

/* Centres the sprite on the nearest pixel. */
void kex_canvas_draw (KexCanvas *self, const KexSprite *sprite, double x, double y);
/* Turning is several times as dear on the software renderer: for the few things that move. */
void kex_canvas_draw_posed (KexCanvas *self, const KexSprite *sprite, double x, double y,
                            KexPose pose);
void kex_canvas_draw_faded (KexCanvas *self, const KexSprite *sprite, double x, double y,
                            double opacity);
/* A rounded line just inside the cell whose centre is given; `width` is in pixels. */
void kex_canvas_outline_cell (KexCanvas *self, double x, double y, GdkRGBA color, float width);

/* The length of so many logical pixels, in cells. */
static inline double
kex_look_pixels (const KexLook *look, double pixels)
{
  return pixels / look->cell;
}

/* The colour of marks that belong to no seat. */
GdkRGBA kex_look_ink (const KexLook *look);
GdkRGBA kex_look_hint (const KexLook *look);
