/* Takes off what mail programs, messengers and Markdown put around a record. Every line keeps its
 * number, for the messages. */

#include "core/record/kex-record-private.h"
#include "core/record/kex-record-scanner.h"

#define FENCE "```"
/* Longer than any message. GRegex checks all the rest of a text again after each match. */
#define MAX_WRAPPED_BYTES 65536

/* Untranslated, as are all these patterns. */
#define TAG_START "\\\\?\\[\\w++\\h*+[\"“„«]"
#define CLOCK "\\d:\\d\\d"
/* What follows in a pattern does not look inside a tag's value. */
#define OUTSIDE_VALUES "\"(?:\\\\.|[^\"\\\\\\n])*+\"(*SKIP)(*FAIL)|"

/* In this order. Each is a pattern and its replacement. */
static const char *const wrappings[][2] = {
  /* Quoting */
  { "^\\h*+(?:[>|]\\h*+)++", "" },
  /* "[17:02] Ada:", "1/3/25, 17:02 - Ada:" and "<Ada>" */
  { "^\\[[^][\"\\n]{0,30}" CLOCK "[^][\"\\n]{0,10}\\](?:[^:[\\n]{1,80}:(?!\\d))?", "" },
  { "^[\\d./, -]{0,20}" CLOCK "[\\w:\\h]{0,8}-[^:[\\n]{1,80}:(?!\\d)", "" },
  { "^<[^>\\n]{1,80}>", "" },
  /* "Our game: [Format…" */
  { "^[^][\"\\n]{1,200}:[\\h*`]*+(?=" TAG_START ")", "" },
  /* Bullets, emphasis, code and escaped brackets */
  { "^\\h*+[-*•]\\h++(?=\\S)", "" },
  { OUTSIDE_VALUES "(?:```|~~~)(?:[a-z]++$)?|\\*\\*|`|\\\\(?=[][*+.-])", "" },
  /* A long tag, wrapped */
  { "^(\\h*+\\[\\w++[^]\\n]{0,200}?)\\h*+\\n([^[\\n]{0,200}[\"”“»]\\h*+\\])", "\\1 \\2\n" },
  /* A signature */
  { "^--\\h*+$(*COMMIT)[^[]*+\\z", "" },
};

static gboolean
has_tag (const char *text, gsize length)
{
  g_autofree char *part = g_strndup (text, length);

  return g_regex_match_simple (TAG_START, part, 0, 0);
}

/* What surrounds a single block of code is talk, even where it names a move. */
static void
keep_code_block (char *text)
{
  char *start = strstr (text, FENCE);
  char *end = start != NULL ? strstr (start + strlen (FENCE), FENCE) : NULL;

  if (end == NULL || strstr (end + strlen (FENCE), FENCE) != NULL
      || has_tag (text, (gsize) (start - text)) || has_tag (end, strlen (end)))
    return;

  *end = '\0';
  for (char *p = text; p < start; p++)
    if (*p != '\n')
      *p = ' ';
}

/* As in a link, or the body of a mailto: address. */
static char *
dup_unescaped (const char *text)
{
  g_autofree char *bytes = NULL;
  char *decoded = NULL;

  if (strchr (text, '"') == NULL && (strstr (text, "%20") != NULL || strstr (text, "%22") != NULL))
    bytes = g_uri_unescape_string (text, NULL);
  if (bytes != NULL)
    decoded = kex_scanner_decode (bytes, strlen (bytes), NULL);
  return decoded != NULL ? decoded : g_strdup (text);
}

char *
kex_record_dup_unwrapped (const char *wrapped)
{
  char *text;

  if (strlen (wrapped) > MAX_WRAPPED_BYTES)
    return g_strdup (wrapped);

  text = dup_unescaped (wrapped);
  keep_code_block (text);
  for (gsize i = 0; i < G_N_ELEMENTS (wrappings); i++)
    {
      g_autoptr (GRegex) pattern = g_regex_new (wrappings[i][0], G_REGEX_MULTILINE, 0, NULL);
      char *next = g_regex_replace (pattern, text, -1, 0, wrappings[i][1], 0, NULL);

      /* NULL if the text is too much for the pattern. */
      if (next != NULL)
        {
          g_free (text);
          text = next;
        }
    }
  return text;
}
