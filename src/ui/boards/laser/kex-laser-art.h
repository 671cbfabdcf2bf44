#pragma once

#include "games/laser/kex-laser.h"
#include "ui/boards/kex-canvas.h"

/* The sprites of Laser Battle. A facing here is as it lies on the screen. */

KexSprite kex_laser_art_piece (KexLaserPiece piece, GdkRGBA color);
/* The outline that a destroyed piece leaves. */
KexSprite kex_laser_art_ghost (KexLaserPiece piece, GdkRGBA color);
/* Centred where its beam enters the board. */
KexSprite kex_laser_art_cannon (GdkRGBA color, gboolean points_up);
KexSprite kex_laser_art_territory (GdkRGBA color);
/* Where a held piece may go. */
KexSprite kex_laser_art_target (GdkRGBA color, gboolean occupied);
KexSprite kex_laser_art_turn_arrow (gboolean clockwise);
KexSprite kex_laser_art_spark (GdkRGBA color);
