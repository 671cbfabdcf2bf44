#include "library/progress/kex-skill.h"

#include <math.h>

/* Everybody starts low, and with so wide a deviation that a strong player soon rises. */
static const KexRating first_match_rating = { 500, 500, 0.09 };
static const KexRating first_puzzle_rating = { 600, 350, 0.09 };

/* A level's rating is measured, and a puzzle's only estimated. */
#define LEVEL_DEVIATION 50
#define PUZZLE_DEVIATION 150
#define PROVISIONAL_DEVIATION 110
/* Each result is a rating period, and so are this many days without one. */
#define DAYS_IN_PERIOD 5
/* As many wins go up as losses go down, so the level settles where the player wins half. */
#define STREAK_TO_MOVE 2

static KexRatingCurve
make_curve (KexRating first)
{
  return (KexRatingCurve){ first, first, g_array_new (FALSE, FALSE, sizeof (KexRatingPoint)) };
}

static void
extend_curve (KexRatingCurve *self, gint64 time, const KexRatedGame *game)
{
  KexRatingPoint point = { time };

  if (self->points->len > 0)
    {
      const gint64 last = g_array_index (self->points, KexRatingPoint, self->points->len - 1).time;
      const double days = MAX ((double) time - (double) last, 0) / G_TIME_SPAN_DAY;

      kex_rating_age (&self->now, days / DAYS_IN_PERIOD, self->first.deviation);
    }
  kex_rating_update (&self->now, game, 1);
  self->now.rating = MAX (self->now.rating, 0);
  point.rating = kex_rating_curve_get_rating (self);
  g_array_append_val (self->points, point);
}

int
kex_rating_curve_get_rating (const KexRatingCurve *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return (int) lround (self->now.rating);
}

gboolean
kex_rating_curve_is_provisional (const KexRatingCurve *self)
{
  g_return_val_if_fail (self != NULL, TRUE);

  return self->now.deviation > PROVISIONAL_DEVIATION;
}

static void
free_friend (gpointer data)
{
  KexFriend *friend = data;

  g_free (friend->identity);
  g_free (friend->name);
  g_free (friend);
}

KexSkill *
kex_skill_new (const KexGame *game)
{
  KexSkill *self;

  g_return_val_if_fail (game != NULL, NULL);

  self = g_new0 (KexSkill, 1);
  self->game = game;
  self->matches = make_curve (first_match_rating);
  self->friends = g_ptr_array_new_with_free_func (free_friend);
  self->puzzles = make_curve (first_puzzle_rating);
  self->attempts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
kex_skill_free (KexSkill *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->matches.points);
  g_ptr_array_unref (self->friends);
  g_array_unref (self->puzzles.points);
  g_hash_table_unref (self->attempts);
  g_free (self);
}

static void
move_to (KexSkill *self, int level)
{
  self->level = CLAMP (level, KEX_LEVEL_1, KEX_LEVEL_10);
  self->level_streak = 0;
}

/* A win against an easier level says nothing new, and neither does a loss against a harder one. */
static void
follow_result (KexSkill *self, KexLevel level, KexScore score, gboolean first_win)
{
  if (score == KEX_SCORE_WIN && level >= self->level)
    self->level_streak = MAX (self->level_streak, 0) + 1;
  else if (score == KEX_SCORE_LOSS && level <= self->level)
    self->level_streak = MIN (self->level_streak, 0) - 1;
  else
    return;

  if (first_win)
    move_to (self, (int) level + 1);
  else if (self->level_streak >= STREAK_TO_MOVE)
    move_to (self, (int) self->level + 1);
  else if (self->level_streak <= -STREAK_TO_MOVE)
    move_to (self, (int) self->level - 1);
}

void
kex_skill_add_duel (KexSkill *self, gint64 time, KexLevel level, KexScore score, gboolean rated)
{
  g_return_if_fail (self != NULL && level < KEX_N_LEVELS && score < KEX_N_SCORES);

  follow_result (self, level, score,
                 rated && score == KEX_SCORE_WIN && !kex_skill_has_beaten (self, level));
  if (score != KEX_SCORE_LOSS || level != self->last_level)
    self->losses_in_a_row = 0;
  self->losses_in_a_row += score == KEX_SCORE_LOSS;
  self->last_level = level;
  if (!rated)
    return;

  self->scores[level][score]++;
  extend_curve (
      &self->matches, time,
      &(KexRatedGame){ self->game->ladder->ratings[level], LEVEL_DEVIATION, score / 2.0 });
}

static gboolean
has_identity (gconstpointer friend, gconstpointer identity)
{
  return g_str_equal (((const KexFriend *) friend)->identity, identity);
}

void
kex_skill_add_friendly (KexSkill *self, const char *identity, const char *name, KexScore score)
{
  KexFriend *friend;
  guint index;

  g_return_if_fail (self != NULL && identity != NULL && name != NULL && score < KEX_N_SCORES);

  if (g_ptr_array_find_with_equal_func (self->friends, identity, has_identity, &index))
    friend = g_ptr_array_steal_index (self->friends, index);
  else
    {
      friend = g_new0 (KexFriend, 1);
      friend->identity = g_strdup (identity);
    }
  g_free (friend->name);
  friend->name = g_strdup (name);
  friend->scores[score]++;
  g_ptr_array_insert (self->friends, 0, friend);
}

void
kex_skill_add_puzzle (KexSkill *self, gint64 time, const char *id, guint rating, KexScore score)
{
  g_return_if_fail (self != NULL && id != NULL && score < KEX_N_SCORES);

  g_hash_table_insert (self->attempts, g_strdup (id),
                       GUINT_TO_POINTER (kex_skill_count_attempts (self, id) + 1));
  self->puzzles_solved += score != KEX_SCORE_LOSS;
  extend_curve (&self->puzzles, time, &(KexRatedGame){ rating, PUZZLE_DEVIATION, score / 2.0 });
}

gboolean
kex_skill_has_beaten (const KexSkill *self, KexLevel level)
{
  g_return_val_if_fail (self != NULL && level < KEX_N_LEVELS, FALSE);

  return self->scores[level][KEX_SCORE_WIN] > 0;
}

gboolean
kex_skill_suggest_change (const KexSkill *self, KexLevel played, KexScore score, KexLevel *level)
{
  g_return_val_if_fail (self != NULL && level != NULL, FALSE);

  if (score == KEX_SCORE_WIN && played < KEX_LEVEL_10)
    *level = played + 1;
  else if (score == KEX_SCORE_LOSS && played > KEX_LEVEL_1
           && self->losses_in_a_row >= STREAK_TO_MOVE)
    *level = played - 1;
  else
    return FALSE;
  return TRUE;
}

guint
kex_skill_count_attempts (const KexSkill *self, const char *puzzle_id)
{
  g_return_val_if_fail (self != NULL && puzzle_id != NULL, 0);

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->attempts, puzzle_id));
}
