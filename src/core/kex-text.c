#include "core/kex-text.h"

#define ZERO_WIDTH_NON_JOINER 0x200C
#define ZERO_WIDTH_JOINER 0x200D
#define BLACK_FLAG 0x1F3F4
#define TAG(ascii) (0xE0000 + (ascii))
#define CANCEL_TAG TAG (0x7F)
#define MAX_REGION_TAGS 7

#define LEFT_TO_RIGHT_MARK 0x200E
#define LEFT_TO_RIGHT_ISOLATE 0x2066
#define RIGHT_TO_LEFT_ISOLATE 0x2067
#define POP_ISOLATE 0x2069

/* More marks than any script needs on one letter would draw over the neighbouring lines. */
#define MAX_MARKS_IN_A_ROW 4

/* Letters and symbols that draw nothing: the Hangul fillers and the empty Braille cell. */
static gboolean
is_blank (gunichar c)
{
  return g_unichar_isspace (c) || c == 0x115F || c == 0x1160 || c == 0x3164 || c == 0xFFA0
         || c == 0x2800;
}

/* Emoji sequences and Persian need the joiners; after ASCII they could only disguise a name. */
static gboolean
is_hidden (gunichar c, gunichar previous)
{
  if (c == ZERO_WIDTH_JOINER || c == ZERO_WIDTH_NON_JOINER)
    return previous < 0x80 || g_unichar_type (previous) == G_UNICODE_FORMAT;
  return g_unichar_iscntrl (c) || g_unichar_type (c) == G_UNICODE_FORMAT;
}

/* How many characters at `p` make the black flag before them a region's, such as Scotland's. */
static gsize
count_flag_tags (const char *p)
{
  for (gsize count = 0; count <= MAX_REGION_TAGS; count++, p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      if (c == CANCEL_TAG && count > 0)
        return count + 1;
      if (c < TAG ('0') || c > TAG ('z'))
        break;
    }
  return 0;
}

char *
kex_text_dup_clean (const char *text, gsize max_chars)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_new (NULL);
  gunichar previous = ' ';
  gsize length = 0;
  guint marks = 0;

  for (const char *p = valid; *p != '\0' && length < max_chars; p = g_utf8_next_char (p))
    {
      const gunichar c = is_blank (g_utf8_get_char (p)) ? ' ' : g_utf8_get_char (p);
      gsize tags = c == BLACK_FLAG ? count_flag_tags (g_utf8_next_char (p)) : 0;

      if (is_hidden (c, previous) || (previous == ' ' && (c == ' ' || g_unichar_ismark (c))))
        continue;
      marks = g_unichar_ismark (c) ? marks + 1 : 0;
      if (marks > MAX_MARKS_IN_A_ROW)
        continue;

      g_string_append_unichar (clean, c);
      previous = c;
      length++;

      /* Tags are invisible too, so only a whole flag keeps them. */
      for (; tags > 0 && length + tags <= max_chars; tags--, length++)
        {
          p = g_utf8_next_char (p);
          g_string_append_unichar (clean, g_utf8_get_char (p));
        }
    }
  return g_strchomp (g_string_free (clean, FALSE));
}

/* The blocks that Unicode sets aside for right-to-left scripts. */
static gboolean
is_right_to_left (gunichar c)
{
  return (c >= 0x590 && c <= 0x8FF) || (c >= 0xFB1D && c <= 0xFDFF) || (c >= 0xFE70 && c <= 0xFEFC)
         || (c >= 0x10800 && c <= 0x10FFF) || (c >= 0x1E800 && c <= 0x1EFFF);
}

char *
kex_text_dup_isolated (const char *text)
{
  gboolean any = FALSE, last = FALSE;
  GString *isolated;

  g_return_val_if_fail (text != NULL, NULL);

  /* The last letter gives the direction, since a party is often called "NAME’s Game". */
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalpha (g_utf8_get_char (p)) || is_right_to_left (g_utf8_get_char (p)))
      {
        last = is_right_to_left (g_utf8_get_char (p));
        any |= last;
      }

  isolated = g_string_new (text);
  if (any)
    {
      g_string_prepend_unichar (isolated, last ? RIGHT_TO_LEFT_ISOLATE : LEFT_TO_RIGHT_ISOLATE);
      g_string_append_unichar (isolated, POP_ISOLATE);
      /* Pango takes a paragraph's direction from its first letter, even an isolated one. */
      g_string_prepend_unichar (isolated, LEFT_TO_RIGHT_MARK);
    }
  return g_string_free (isolated, FALSE);
}

char *
kex_text_dup_cut (const char *text, gsize max_bytes)
{
  const char *end;

  g_utf8_validate_len (text, strnlen (text, max_bytes), &end);
  return g_strndup (text, (gsize) (end - text));
}
