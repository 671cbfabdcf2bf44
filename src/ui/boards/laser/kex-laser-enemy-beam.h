#pragma once

#include "ui/boards/kex-threats.h"

/* The threats of Laser Battle: where the enemy's beam runs, and what one move would let it hit. */

void kex_laser_enemy_beam_find (const KexPosition *position, KexThreats *threats);
void kex_laser_enemy_beam_draw (const KexScene *scene, const KexThreats *threats);
