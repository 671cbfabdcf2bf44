#pragma once

#include "games/laser/kex-laser.h"

/* The KexLaserSquare of each piece of `seat` that the other side could hit if it were to move now.
 * A square may come more than once. */
GArray *kex_laser_find_threats (const KexPosition *position, guint seat);

static inline guint
kex_laser_get_enemy (guint seat)
{
  return seat == KEX_LASER_BLUE ? KEX_LASER_GREEN : KEX_LASER_BLUE;
}
