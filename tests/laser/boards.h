#pragma once

#include "core/kex-match.h"
#include "games/laser/kex-laser.h"

/* A match with Blue to move, from pieces such as "Ke1 kf8 Cj4". */
KexMatch *match_with (const char *pieces);
KexMatch *match_from_layout (const char *layout);
/* Actions between spaces, all of which must be legal. */
void play_all (KexMatch *match, const char *actions);
/* The letter of the piece on a square, or a dot. */
int letter_on (const KexMatch *match, const char *square);
