#pragma once

#include "ui/boards/kex-scene.h"

/* The rounded edge of a board, which lies on the scene's frame. `radius` is in pixels. */

/* How far, in pixels, the light of the rim reaches beyond it. */
#define KEX_RIM_HALO 6

/* Fills all that lies within. */
void kex_rim_fill (const KexScene *scene, int radius, GdkRGBA color);
/* The line itself, lit in the colour of the turn. */
void kex_rim_draw (const KexScene *scene, int radius);
