#pragma once

#include "core/kex-game.h"

/* What the history and the review both say of a match, as translated plain text. */

/* "KEX, 8 × 8" */
char *kex_words_dup_title (const KexSetup *setup);
/* "Ada won"; `winner` is only needed for a win, and `n_actions` for an unfinished match. */
char *kex_words_dup_result (const KexResult *result, const char *winner, guint n_actions);
