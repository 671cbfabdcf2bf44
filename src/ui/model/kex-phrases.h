#pragma once

#include "client/kex-table.h"
#include "core/kex-level.h"
#include "core/kex-match.h"
#include "ui/boards/kex-palette.h"

/* What the window says about a match: translated plain text. `own_seats` has a bit for each seat
 * that a person at this computer plays. */

#define KEX_SEAT_BIT(seat) (G_GUINT64_CONSTANT (1) << ((seat) -1))

/* "Your Turn", "Ada’s Turn", "You’re Up in 3"; once the match is over, its result. */
char *kex_phrases_dup_turn (const KexMatch *match, KexPalette *palette, guint64 own_seats);
/* "You Win!", "Ada Wins", "Draw". The match must be over, here and below. */
char *kex_phrases_dup_result (const KexMatch *match, KexPalette *palette, guint64 own_seats);
/* How it came to that. */
char *kex_phrases_dup_result_detail (const KexMatch *match, KexPalette *palette);
/* A puzzle was solved with the best possible score. */
gboolean kex_phrases_is_perfect (const KexMatch *match);
/* A puzzle's best possible score, and `own_best` unless it is 0. NULL if it is no puzzle. */
char *kex_phrases_dup_best_scores (const KexSetup *setup, guint own_best);

/* "Level 3 Bot", and "Level 3" */
char *kex_phrases_dup_bot (KexLevel level);
char *kex_phrases_dup_level (KexLevel level);
/* "Table 2: KEX, 8 × 8" */
char *kex_phrases_dup_table (KexTable *table);
