#pragma once

#include "core/kex-match.h"

/* What a match notes as it goes, so that a view after each move need not replay the log. */

/* The position before the last move, or the start if there is none. */
const KexPosition *kex_match_get_position_before (const KexMatch *self);
/* One more than the seats that were left when this one went out; 0 while it is in. */
guint kex_match_get_exit_place (const KexMatch *self, guint seat);
