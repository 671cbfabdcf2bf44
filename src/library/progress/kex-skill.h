#pragma once

#include "core/kex-game.h"
#include "library/progress/kex-glicko.h"

/* What the player's results in one game add up to. Plain data, fed the oldest result first. */

/* In half points. */
typedef enum
{
  KEX_SCORE_LOSS,
  KEX_SCORE_DRAW,
  KEX_SCORE_WIN,
} KexScore;

#define KEX_N_SCORES (KEX_SCORE_WIN + 1)

typedef struct
{
  gint64 time; /* in microseconds, as all times here */
  int rating;
} KexRatingPoint;

typedef struct
{
  KexRating first, now;
  GArray *points; /* a KexRatingPoint after each rated result */
} KexRatingCurve;

typedef struct
{
  char *identity;
  char *name; /* the latest */
  guint scores[KEX_N_SCORES];
} KexFriend;

typedef struct
{
  const KexGame *game;
  KexRatingCurve matches;
  guint scores[KEX_N_LEVELS][KEX_N_SCORES]; /* of rated matches */
  KexLevel level;                           /* the one that suits the player */
  int level_streak;                         /* wins at it in a row, or minus the losses */
  KexLevel last_level;
  guint losses_in_a_row; /* against `last_level` */
  GPtrArray *friends;    /* KexFriend, the one last played first */

  KexRatingCurve puzzles;
  GHashTable *attempts; /* how often each puzzle was tried, by its id */
  guint puzzles_solved;
} KexSkill;

KexSkill *kex_skill_new (const KexGame *game);
void kex_skill_free (KexSkill *self);

/* A match against one bot. Even one that is not rated moves `level`. */
void kex_skill_add_duel (KexSkill *self, gint64 time, KexLevel level, KexScore score,
                         gboolean rated);
void kex_skill_add_friendly (KexSkill *self, const char *identity, const char *name,
                             KexScore score);
void kex_skill_add_puzzle (KexSkill *self, gint64 time, const char *id, guint rating,
                           KexScore score);

gboolean kex_skill_has_beaten (const KexSkill *self, KexLevel level);
/* What to offer after a match with that score: the next level after a win, and an easier one after
 * two losses in a row. */
gboolean kex_skill_suggest_change (const KexSkill *self, KexLevel played, KexScore score,
                                   KexLevel *level);
guint kex_skill_count_attempts (const KexSkill *self, const char *puzzle_id);

int kex_rating_curve_get_rating (const KexRatingCurve *self);
/* It rests on too few results to say much. */
gboolean kex_rating_curve_is_provisional (const KexRatingCurve *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexSkill, kex_skill_free)
