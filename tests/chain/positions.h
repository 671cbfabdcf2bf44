#pragma once

#include "core/kex-match.h"

/* Each fails the test if what it is given is not legal. */

KexMatch *start_match (guint width, guint height, guint seats);
KexMatch *match_at (const char *position_text);
/* `actions` are separated by single spaces. */
void play_actions (KexMatch *match, const char *actions);
void play_random_move (KexMatch *match, GRand *rand);
