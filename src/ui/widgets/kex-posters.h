#pragma once

#include "core/kex-game.h"

#include <cairo.h>

#define KEX_POSTER_WIDTH 400.0
#define KEX_POSTER_HEIGHT 220.0

/* Draws a game's poster around the origin. `time` runs from 0 to 1, where the scene rests. A game
 * without a scene of its own gets an empty board. */
void kex_poster_draw (cairo_t *cr, const KexGame *game, double time);
