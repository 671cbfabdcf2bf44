#pragma once

#include "ui/boards/laser/kex-laser-hand.h"

/* The buttons beside a selected piece. They activate laser.turn (b, clockwise), laser.split and
 * laser.fire. */
#define KEX_TYPE_LASER_TOOLS (kex_laser_tools_get_type ())
G_DECLARE_FINAL_TYPE (KexLaserTools, kex_laser_tools, KEX, LASER_TOOLS, GtkBox)

/* Shows the buttons that the piece has a use for, if any. */
void kex_laser_tools_update (KexLaserTools *self, const KexLaserHand *hand,
                             const KexPosition *position);
/* Puts them clear of the squares that the piece on `cell` may move to. */
void kex_laser_tools_place (KexLaserTools *self, const GtkAllocation *grid,
                            const GtkAllocation *cell);
