#include "core/record/kex-record-date.h"

#include "core/kex-text.h"
#include "core/record/kex-record.h"

#include <glib/gi18n.h>

#define MAX_DATE_CHARS 64

/* Untranslated, as are all these patterns. */
#define YEAR "(?<year>\\d{4})"
#define MONTH "(?<month>\\d\\d?)"
#define MONTH_NAME "(?<name>[a-z]{3,})\\.?"
#define DAY "(?<day>\\d\\d?)(?:st|nd|rd|th)?"
#define WEEKDAY "(?:[a-z]{3}(?:[a-z]*day)?,? )??"
/* With full stops the day comes first everywhere; with slashes and dashes it depends. */
#define ANY_DAY                                                                                    \
  "(?:" YEAR "[-./] ?" MONTH "[-./] ?" DAY "|" YEAR "(?<month>\\d\\d)(?<day>\\d\\d)"               \
  "|" DAY "\\. ?" MONTH "\\. ?" YEAR "|" DAY "(?<unsure>[-/])" MONTH "[-/]" YEAR "|" DAY           \
  "\\.?[ -]" MONTH_NAME ",?[ -]" YEAR "|" MONTH_NAME " " DAY ",? " YEAR ")"
#define TIME                                                                                       \
  "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d))?(?: ?(?<half>[ap])\\.?m\\.?)?"         \
  "(?: ?(?<utc>Z|UTC|GMT)?(?<offset>[-+]\\d\\d(?::?\\d\\d)?)?)"
#define DATE "^" WEEKDAY ANY_DAY "\\.?(?:(?:T|,? (?:at )?)" TIME ")?$"

static const GRegex *
get_pattern (void)
{
  static GRegex *pattern;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new (DATE, G_REGEX_CASELESS | G_REGEX_DUPNAMES, 0, NULL));
  return pattern;
}

/* NULL if the group took no part in the match. */
static char *
dup_group (const GMatchInfo *match, const char *name)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);

  return text != NULL && *text != '\0' ? g_ascii_strdown (text, -1) : NULL;
}

static int
get_number (const GMatchInfo *match, const char *name, int otherwise)
{
  g_autofree char *text = dup_group (match, name);

  return text != NULL ? (int) g_ascii_strtoll (text, NULL, 10) : otherwise;
}

/* In English only, so that a record means the same to everyone. 0 if it is none. */
static int
get_month (const GMatchInfo *match)
{
  static const char *const names[] = { "january",   "february", "march",    "april",
                                       "may",       "june",     "july",     "august",
                                       "september", "october",  "november", "december" };
  g_autofree char *name = dup_group (match, "name");

  for (int i = 0; name != NULL && i < (int) G_N_ELEMENTS (names); i++)
    if (g_str_has_prefix (names[i], name))
      return i + 1;
  return get_number (match, "month", 0);
}

static int
get_hour (const GMatchInfo *match)
{
  g_autofree char *half = dup_group (match, "half");
  const int hour = get_number (match, "hour", 12);

  return half == NULL || hour > 12 ? hour : hour % 12 + (*half == 'p' ? 12 : 0);
}

/* NULL for an offset that there is not. */
static GTimeZone *
dup_zone (const GMatchInfo *match)
{
  g_autofree char *offset = dup_group (match, "offset");
  g_autofree char *utc = dup_group (match, "utc");

  if (offset != NULL)
    return g_time_zone_new_identifier (offset);
  return utc != NULL ? g_time_zone_new_utc () : g_time_zone_new_local ();
}

static GDateTime *
read_match (const GMatchInfo *match, gboolean *ambiguous)
{
  g_autoptr (GTimeZone) zone = dup_zone (match);
  g_autofree char *unsure = dup_group (match, "unsure");
  const int day = get_number (match, "day", 0), month = get_month (match);
  const gboolean swapped = unsure != NULL && month > 12;

  *ambiguous = unsure != NULL && day != month && MIN (day, month) >= 1 && MAX (day, month) <= 12;
  if (zone == NULL || *ambiguous)
    return NULL;
  return g_date_time_new (zone, get_number (match, "year", 0), swapped ? day : month,
                          swapped ? month : day, get_hour (match), get_number (match, "minute", 0),
                          get_number (match, "second", 0));
}

static GDateTime *
read_typed (const char *text, gboolean *has_time, GError **error)
{
  g_autofree char *clean = kex_text_dup_clean (text, MAX_DATE_CHARS);
  g_autoptr (GString) plain = g_string_new (clean);
  g_autoptr (GMatchInfo) match = NULL;
  gboolean ambiguous = FALSE;
  GDateTime *date = NULL;

  g_string_replace (plain, "–", "-", 0);
  if (g_regex_match (get_pattern (), plain->str, 0, &match))
    {
      date = read_match (match, &ambiguous);
      *has_time = get_number (match, "hour", -1) >= 0;
    }

  if (ambiguous)
    g_set_error (error, KEX_RECORD_ERROR, KEX_RECORD_ERROR_DATE,
                 _ ("The date “%s” could be either of two days. Write it like 2025-12-31."), clean);
  else if (date == NULL)
    g_set_error (error, KEX_RECORD_ERROR, KEX_RECORD_ERROR_DATE,
                 _ ("The date “%s” cannot be read. Write it like 2025-12-31."), clean);
  return date;
}

GDateTime *
kex_record_date_parse (const char *text, gboolean *has_time, GError **error)
{
  g_autoptr (GTimeZone) local = NULL;
  g_autofree char *upper = NULL;
  gboolean timed = TRUE;
  GDateTime *date;

  g_return_val_if_fail (text != NULL, NULL);

  local = g_time_zone_new_local ();
  upper = g_ascii_strup (text, -1);
  date = g_date_time_new_from_iso8601 (upper, local);
  if (date == NULL)
    date = read_typed (text, &timed, error);
  if (has_time != NULL)
    *has_time = timed;
  return date;
}
