#include "ui/boards/kex-threats.h"

#include "ui/boards/kex-paint.h"

#include <glib/gi18n.h>

#define SIGN_SIZE 0.36
#define SMALLEST_SIGN_PIXELS 16
#define SIGN_COLOR KEX_RGB (0xffd21f)
#define MAX_NAMED_SQUARES 8

/* Its shape, and black on a light ground, make it readable without colour. */
static void
paint_sign (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  cairo_scale (cr, sprite->width, sprite->height);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, 0, -0.42);
  cairo_line_to (cr, 0.45, 0.38);
  cairo_line_to (cr, -0.45, 0.38);
  cairo_close_path (cr);
  kex_paint_color (cr, SIGN_COLOR);
  cairo_fill_preserve (cr);
  kex_paint_stroke (cr, KEX_BLACK, 0.07);

  cairo_move_to (cr, 0, -0.13);
  cairo_line_to (cr, 0, 0.07);
  kex_paint_stroke (cr, KEX_BLACK, 0.1);
  kex_path_circle (cr, 0, 0.235, 0.06);
  cairo_fill (cr);
}

void
kex_threats_draw (const KexThreats *self, const KexScene *scene)
{
  g_return_if_fail (self != NULL && scene != NULL);

  const float size =
      (float) CLAMP (kex_look_pixels (&scene->canvas->look, SMALLEST_SIGN_PIXELS), SIGN_SIZE, 0.7);
  const KexSprite sign = { paint_sign, size, size };
  const double offset = 0.5 - (size / 2);

  if (self->seat == KEX_NO_SEAT || scene->playing)
    return;

  for (KexSquare square = 0; square < KEX_THREATS_SQUARES; square++)
    if (self->threatened[square])
      {
        const graphene_point_t at = kex_board_grid_locate_square (scene->grid, square);

        kex_canvas_draw (scene->canvas, &sign, at.x + offset, at.y - offset);
      }
}

void
kex_threats_describe_square (const KexThreats *self, KexSquare square, GString *label)
{
  g_return_if_fail (self != NULL && square >= 0 && square < KEX_THREATS_SQUARES);

  if (self->threatened[square])
    /* Translators: the end of a square's description, as in “c4, one proton, Ada, under threat” */
    g_string_append_printf (label, ", %s", _ ("under threat"));
  if (self->in_beam[square])
    g_string_append_printf (label, ", %s", _ ("in the enemy’s beam"));
}

char *
kex_threats_dup_summary (const KexThreats *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (KexSquare square = 0; square < KEX_THREATS_SQUARES; square++)
    if (self->threatened[square])
      g_string_append_printf (names, "%s%c%d", count++ > 0 ? ", " : "", 'a' + KEX_SQUARE_X (square),
                              1 + KEX_SQUARE_Y (square));

  if (count == 0)
    return g_strdup (_ ("Nothing is under threat"));
  if (count > MAX_NAMED_SQUARES)
    return g_strdup_printf (
        ngettext ("%u cell is under threat", "%u cells are under threat", count), count);
  /* Translators: %s is a list of squares, such as “a1, b2” */
  return g_strdup_printf (_ ("Under threat: %s"), names->str);
}
