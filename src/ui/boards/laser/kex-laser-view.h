#pragma once

#include "ui/boards/kex-board-private.h"

/* The board of Laser Battle. */

#define KEX_TYPE_LASER_VIEW (kex_laser_view_get_type ())
G_DECLARE_FINAL_TYPE (KexLaserView, kex_laser_view, KEX, LASER_VIEW, KexBoard)
