#include "ui/solo/kex-solo-phrases.h"

#include <glib/gi18n.h>

char *
kex_solo_dup_rating (const KexRatingCurve *curve)
{
  return g_strdup_printf ("%d%s", kex_rating_curve_get_rating (curve),
                          kex_rating_curve_is_provisional (curve) ? "?" : "");
}

char *
kex_solo_dup_rating_change (int rating, int change)
{
  /* Translators: the player's rating, and how much it has just changed */
  return g_strdup_printf (_ ("Rating %d (%s%d)"), rating, change < 0 ? "−" : "+", ABS (change));
}

char *
kex_solo_dup_puzzle_summary (const KexSkill *skill)
{
  g_return_val_if_fail (skill != NULL, NULL);

  g_autofree char *rating = kex_solo_dup_rating (&skill->puzzles);

  if (skill->puzzles.points->len == 0)
    return g_strdup (_ ("No puzzles tried yet"));
  return g_strdup_printf (ngettext ("Puzzle rating %s · %u solved", "Puzzle rating %s · %u solved",
                                    skill->puzzles_solved),
                          rating, skill->puzzles_solved);
}

char *
kex_solo_dup_task (guint moves)
{
  /* Translators: a puzzle's task, with the number of the player's own moves */
  return g_strdup_printf (ngettext ("Win in %u", "Win in %u", moves), moves);
}

char *
kex_solo_dup_streak (guint days)
{
  if (days < 2)
    return g_strdup (_ ("Solved"));
  return g_strdup_printf (ngettext ("Solved %u day in a row", "Solved %u days in a row", days),
                          days);
}

const char *
kex_solo_get_grade_title (KexGrade grade)
{
  static const char *const titles[] = {
    [KEX_GRADE_TRIVIAL] = NC_ ("puzzle", "Warm-Up"),
    [KEX_GRADE_EASY] = NC_ ("puzzle", "Easy"),
    [KEX_GRADE_MEDIUM] = NC_ ("puzzle", "Medium"),
    [KEX_GRADE_HARD] = NC_ ("puzzle", "Hard"),
  };

  g_return_val_if_fail (grade < G_N_ELEMENTS (titles), NULL);

  return g_dpgettext2 (NULL, "puzzle", titles[grade]);
}

GDate
kex_solo_get_today (void)
{
  const char *pretended = g_getenv ("KEX_TODAY");
  GDate today;

  g_date_clear (&today, 1);
  if (pretended != NULL)
    g_date_set_parse (&today, pretended);
  if (!g_date_valid (&today))
    g_date_set_time_t (&today, time (NULL));
  return today;
}

const char *const *
kex_solo_get_meltdown_sizes (void)
{
  static const char *const sizes[] = { "3x3", "4x4", "5x5", "6x6", "6x9", "8x8", NULL };

  return sizes;
}
