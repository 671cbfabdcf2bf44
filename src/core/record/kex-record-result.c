/* A record's result is what its actions lead to. One that is stated, as in PGN, is only checked. */

#include "core/kex-text.h"
#include "core/record/kex-record-date.h"
#include "core/record/kex-record-private.h"

#include <glib/gi18n.h>

#define TAG_RESULT "Result"
#define UNKNOWN_DATE "????.??.??"

/* Untranslated. */
#define DASH "\\h*[:\\p{Pd}\\x{2212}]\\h*"
#define HALF "(?:1/2|½|0[.,]5)"
#define RESULT "(?:\\*|1" DASH "0|0" DASH "1|" HALF "(?:" DASH HALF ")?)(?![\\w*])"

gsize
kex_record_measure_result (const char *text)
{
  static GRegex *pattern;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *start = NULL;
  int end = 0;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new (RESULT, G_REGEX_ANCHORED, 0, NULL));
  if (g_ascii_isalpha (*text))
    return 0;

  start = kex_text_dup_cut (text, KEX_MAX_NAME_CHARS);
  if (g_regex_match (pattern, start, 0, &match))
    g_match_info_fetch_pos (match, 0, NULL, &end);
  return (gsize) end;
}

static gboolean
fits (const KexResult *result, const char *stated)
{
  if (*stated == '*')
    return TRUE;
  if (*stated == '1' && stated[1] != '/')
    return result->outcome == KEX_OUTCOME_SOLVED
           || (result->outcome == KEX_OUTCOME_WIN && result->winner == 1);
  if (*stated == '0' && g_str_has_suffix (stated, "1"))
    return result->outcome == KEX_OUTCOME_WIN && result->winner == 2;
  return result->outcome == KEX_OUTCOME_DRAW;
}

char *
kex_record_dup_contradiction (const KexMatch *match, const char *stated)
{
  const KexResult result = kex_match_get_result (match);

  if (fits (&result, stated))
    return NULL;

  switch (result.outcome)
    {
    case KEX_OUTCOME_WIN:
      return g_strdup_printf (_ ("The result is given as %s, but by the moves seat %u wins."),
                              stated, result.winner);
    case KEX_OUTCOME_DRAW:
      return g_strdup_printf (_ ("The result is given as %s, but by the moves it is a draw."),
                              stated);
    case KEX_OUTCOME_SOLVED:
      return g_strdup_printf (_ ("The result is given as %s, but the moves solve a puzzle."),
                              stated);
    case KEX_OUTCOME_NONE:
      break;
    }
  /* Translators: the words in quotes are notation, and stay as they are. */
  return g_strdup_printf (_ ("The result is given as %s, but the moves do not end the match. "
                             "It may lack an action such as “resign:2” or “draw”."),
                          stated);
}

char *
kex_record_dup_warning (const KexRecord *self)
{
  const char *result, *date;
  g_autofree char *stated = NULL;
  g_autofree char *contradiction = NULL;
  g_autoptr (GDateTime) parsed = NULL;
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  result = kex_record_get_tag (self, TAG_RESULT);
  stated = kex_text_dup_clean (result != NULL ? result : "", KEX_MAX_NAME_CHARS);
  if (*stated != '\0' && kex_record_measure_result (stated) == strlen (stated))
    contradiction = kex_record_dup_contradiction (kex_record_get_match (self), stated);

  date = kex_record_get_tag (self, KEX_TAG_DATE);
  if (date != NULL && !g_str_equal (date, UNKNOWN_DATE))
    parsed = kex_record_date_parse (date, NULL, &error);

  if (error == NULL)
    return g_steal_pointer (&contradiction);
  return contradiction != NULL ? g_strjoin (" ", contradiction, error->message, NULL)
                               : g_strdup (error->message);
}
