#pragma once

#include "ui/boards/kex-scene.h"

/* Space with the squares on it, the rim, the territories and the two cannons. */
void kex_laser_sky_draw (const KexScene *scene);
