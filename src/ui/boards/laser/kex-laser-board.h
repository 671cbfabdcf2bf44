#pragma once

#include "ui/boards/kex-board-private.h"

/* The board of Laser Battle. */

#define KEX_TYPE_LASER_BOARD (kex_laser_board_get_type ())
G_DECLARE_FINAL_TYPE (KexLaserBoard, kex_laser_board, KEX, LASER_BOARD, KexBoard)
