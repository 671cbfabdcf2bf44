#include "core/kex-text.h"

#define ZERO_WIDTH_NON_JOINER 0x200C
#define ZERO_WIDTH_JOINER 0x200D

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

      if (is_hidden (c, previous) || (previous == ' ' && (c == ' ' || g_unichar_ismark (c))))
        continue;
      marks = g_unichar_ismark (c) ? marks + 1 : 0;
      if (marks > MAX_MARKS_IN_A_ROW)
        continue;

      g_string_append_unichar (clean, c);
      previous = c;
      length++;
    }
  return g_strchomp (g_string_free (clean, FALSE));
}

char *
kex_text_dup_cut (const char *text, gsize max_bytes)
{
  const char *end;

  g_utf8_validate_len (text, strnlen (text, max_bytes), &end);
  return g_strndup (text, (gsize) (end - text));
}
