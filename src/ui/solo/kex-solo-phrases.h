#pragma once

#include "library/progress/kex-skill.h"
#include "review/puzzles/kex-puzzle.h"

/* What the pages for one player share. All text is translated and plain. */

/* "640", or "640?" while it is provisional. */
char *kex_solo_dup_rating (const KexRatingCurve *curve);
/* "Rating 640 (+40)" */
char *kex_solo_dup_rating_change (int rating, int change);
/* "Puzzle rating 640 · 12 solved" */
char *kex_solo_dup_puzzle_summary (const KexSkill *skill);
/* "Win in 2" */
char *kex_solo_dup_task (guint moves);
/* "Solved 3 days in a row" */
char *kex_solo_dup_streak (guint days);
const char *kex_solo_get_grade_title (KexGrade grade);

/* By the local clock. */
GDate kex_solo_get_today (void);
/* The boards offered for a meltdown, the smallest first, ended by NULL. */
const char *const *kex_solo_get_meltdown_sizes (void);
