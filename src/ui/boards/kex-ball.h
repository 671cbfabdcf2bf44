#pragma once

#include "core/kex-look.h"

#include <gdk/gdk.h>

/* What stands for a seat everywhere: a glossy ball with the seat's symbol. The first twelve seats
 * have shapes that differ without colour; the others have their number. All is centred on the
 * origin. */

/* KEX_NO_SEAT gives a plain ball and an empty path, as for an open seat. */
void kex_paint_ball (cairo_t *cr, double radius, GdkRGBA color, guint seat);
void kex_path_symbol (cairo_t *cr, double radius, guint seat);
