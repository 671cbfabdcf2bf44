#pragma once

#include "ui/boards/kex-scene.h"

/* On a phone, the squares need the room of the ranks' numbers. */
#define KEX_LASER_SMALLEST_LABELLED_CELL 36

/* Space with the squares on it, the rim, the territories and the two cannons. */
void kex_laser_sky_draw (const KexScene *scene);
