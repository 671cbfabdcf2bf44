#pragma once

#include "core/kex-game.h"

/* The move that most plainly shows up the last one, in an unfinished position of two seats: one
 * that wins, or else does not lose to the next move and takes most. It looks two moves ahead, so it
 * is quick enough for the main thread. */
KexMove kex_refutation_find (const KexGame *game, const KexPosition *position);
