#pragma once

#include "library/kex-profile.h"
#include "library/progress/kex-skill.h"

/* The results of a profile's owner, and what they add up to: see docs/progress.md. They are read in
 * the background, and until then there are none.
 *
 * Signals:
 *   changed ()                     the results have been read, or there is a new one
 *   failed (const char *message)   a full disk or a damaged file, as plain text */
#define KEX_TYPE_PROGRESS (kex_progress_get_type ())
G_DECLARE_FINAL_TYPE (KexProgress, kex_progress, KEX, PROGRESS, GObject)

/* Made when first asked for. Its failures come as those of the profile's library. */
KexProgress *kex_progress_get_for_profile (KexProfile *profile);
KexProgress *kex_progress_new (const char *folder, const char *owner);

/* The identity of the player whose results these are. */
const char *kex_progress_get_owner (KexProgress *self);
gboolean kex_progress_is_loaded (KexProgress *self);
/* Good until the next "changed". */
const KexSkill *kex_progress_get_skill (KexProgress *self, const KexGame *game);

/* Matches. The first result of one stands, even if it is undone. */

typedef struct
{
  const char *identity;
  const char *name;
  KexScore score; /* the owner's, against this person */
} KexFriendlyResult;

/* What a match did to the rating. */
typedef struct
{
  int rating, change;
  gboolean first_win; /* against that level */
} KexRatingStep;

/* Only a match that was followed from its first move, and got no help, is rated. */
void kex_progress_note_start (KexProgress *self, const char *match_id);
/* An undo, a hint, analysis or any other aid. */
void kex_progress_note_help (KexProgress *self, const char *match_id);
gboolean kex_progress_had_help (KexProgress *self, const char *match_id);
void kex_progress_add_duel (KexProgress *self, const char *match_id, const KexGame *game,
                            KexLevel level, KexScore score);
void kex_progress_add_friendly (KexProgress *self, const char *match_id, const KexGame *game,
                                const KexFriendlyResult *results, guint n_results);
/* NULL if the match was not rated. Good until the next "changed". */
const KexRatingStep *kex_progress_get_step (KexProgress *self, const char *match_id);

/* Puzzles. Each counts once a day. */

void kex_progress_add_puzzle (KexProgress *self, const GDate *day, const KexGame *game,
                              const char *id, guint rating, KexScore score);
void kex_progress_add_daily (KexProgress *self, const GDate *day);
gboolean kex_progress_has_daily (KexProgress *self, const GDate *day);
/* The days in a row whose puzzle was solved, up to `today` or, while that is open, yesterday. */
guint kex_progress_count_streak (KexProgress *self, const GDate *today);
