#include "core/record/kex-record-scanner.h"

#include "core/record/kex-record-private.h"

#include <glib/gi18n.h>

#define UTF8_MARK "\xEF\xBB\xBF"
#define GUILLEMETS "«»"
#define CURLY_QUOTES "“”„‟" GUILLEMETS
#define CURLY_APOSTROPHES "‘’‚"
#define DASHES "-‐‑‒–—−"
#define JUDGEMENTS "!?#‼⁇⁈⁉"

gboolean
kex_scanner_fail (GError **error, int code, guint line, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: where a game record is wrong, and why. */
  g_set_error (error, KEX_RECORD_ERROR, code, _ ("Line %u: %s"), line, cause);
  return FALSE;
}

static char *
fail_to_decode (guint line, GError **error)
{
  kex_scanner_fail (error, KEX_RECORD_ERROR_SYNTAX, line,
                    _ ("This is not text in UTF-8, UTF-16 or Windows-1252"));
  return NULL;
}

/* Line by line, as a name in Windows-1252 may have been pasted into a UTF-8 file. */
static char *
decode_lines (const char *data, gsize length, GError **error)
{
  g_autoptr (GString) text = g_string_sized_new (length);
  const char *const end = data + length;

  for (guint line = 1; data < end; line++)
    {
      gssize size = 0;
      g_autofree char *converted = NULL;

      while (data + size < end && data[size] != '\n' && data[size] != '\r')
        if (data[size++] == '\0')
          return fail_to_decode (line, error);

      if (g_utf8_validate (data, size, NULL))
        g_string_append_len (text, data, size);
      else if ((converted = g_convert (data, size, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL)))
        g_string_append (text, converted);
      else
        return fail_to_decode (line, error);

      data += size;
      if (data < end)
        {
          g_string_append_c (text, '\n');
          data += end - data >= 2 && data[0] == '\r' && data[1] == '\n' ? 2 : 1;
        }
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

static gboolean
has_mark (const char *data, gsize length, const char *mark)
{
  return length >= strlen (mark) && memcmp (data, mark, strlen (mark)) == 0;
}

char *
kex_scanner_decode (const char *data, gsize length, GError **error)
{
  g_autofree char *narrow = NULL;
  gsize narrow_length;

  if (has_mark (data, length, UTF8_MARK))
    return decode_lines (data + strlen (UTF8_MARK), length - strlen (UTF8_MARK), error);
  if (!has_mark (data, length, "\xFF\xFE") && !has_mark (data, length, "\xFE\xFF"))
    return decode_lines (data, length, error);

  narrow = g_convert (data, (gssize) length, "UTF-8", "UTF-16", NULL, &narrow_length, NULL);
  return narrow != NULL ? decode_lines (narrow, narrow_length, error) : fail_to_decode (1, error);
}

static gboolean
is_one_of (const char *p, const char *set)
{
  return *p != '\0' && g_utf8_strchr (set, -1, g_utf8_get_char (p)) != NULL;
}

static gboolean
is_line_end (const char *p)
{
  const gunichar c = g_utf8_get_char (p);

  return c == '\n' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/* The last three have no width. */
static gboolean
is_space (const char *p)
{
  const gunichar c = g_utf8_get_char (p);

  return !is_line_end (p)
         && (g_unichar_isspace (c) || c == '\v' || c == 0x200B || c == 0x2060 || c == 0xFEFF);
}

static gboolean
is_separator (const char *p)
{
  return *p == ',' || *p == ';' || is_space (p) || is_line_end (p);
}

static gboolean
is_quote (const char *p)
{
  return is_one_of (p, "\"" CURLY_QUOTES);
}

static const char *
after_spaces (const char *p)
{
  while (is_space (p))
    p = g_utf8_next_char (p);
  return p;
}

static const char *
after_name (const char *p)
{
  while (g_ascii_isalnum (*p) || *p == '_' || *p == '-')
    p++;
  return p;
}

static gboolean
closes_tag (const char *p)
{
  return is_quote (p) && *after_spaces (g_utf8_next_char (p)) == ']';
}

static const char *
after_line (const char *p)
{
  while (*p != '\0' && !is_line_end (p))
    p = g_utf8_next_char (p);
  return p;
}

/* Every move has a digit in it, and so has a move's number and a result. */
static gboolean
is_notation (const char *word)
{
  if (*word == '[' || g_ascii_strncasecmp (word, "resign", strlen ("resign")) == 0
      || g_ascii_strncasecmp (word, "draw", strlen ("draw")) == 0)
    return TRUE;
  for (; *word != '\0' && !is_separator (word); word = g_utf8_next_char (word))
    if (g_unichar_isdigit (g_utf8_get_char (word)))
      return TRUE;
  return FALSE;
}

/* In PGN a semicolon begins a comment, but it also parts actions, even mistyped ones. */
static gboolean
is_line_comment (const char *p)
{
  const char *word = after_spaces (p + 1);

  if (*p != ';' || !g_unichar_isalpha (g_utf8_get_char (word)) || is_notation (word))
    return FALSE;
  while (*word != '\0' && *word != ';' && !is_line_end (word))
    word = g_utf8_next_char (word);
  return *word != ';';
}

/* Returns `p` if no remark begins there. */
static const char *
after_remark (const char *p)
{
  if (is_line_comment (p) || (*p == '%' && !is_notation (p)))
    return after_line (p);
  if (*p == '$' && g_ascii_isdigit (p[1]))
    return p + 1 + strspn (p + 1, G_CSET_DIGITS);
  return is_one_of (p, JUDGEMENTS "…") ? g_utf8_next_char (p) : p + strspn (p, ".");
}

static gboolean
skip (KexScanner *self, gboolean remarks, GError **error)
{
  guint comment_line = 0;

  for (const char *next; *self->cursor != '\0'; self->cursor = next)
    {
      next = g_utf8_next_char (self->cursor);
      if (is_line_end (self->cursor))
        self->line++;
      else if (comment_line > 0)
        comment_line = *self->cursor == '}' ? 0 : comment_line;
      else if (*self->cursor == '{')
        comment_line = self->line;
      else if (remarks && after_remark (self->cursor) != self->cursor)
        next = after_remark (self->cursor);
      else if (!is_separator (self->cursor))
        break;
    }

  return comment_line == 0
         || kex_scanner_fail (error, KEX_RECORD_ERROR_SYNTAX, comment_line,
                              _ ("A comment begins here and is never closed with “}”"));
}

gboolean
kex_scanner_skip (KexScanner *self, GError **error)
{
  return skip (self, FALSE, error);
}

gboolean
kex_scanner_skip_remarks (KexScanner *self, GError **error)
{
  return skip (self, TRUE, error);
}

gboolean
kex_scanner_skip_variation (KexScanner *self, GError **error)
{
  const guint first_line = self->line;
  guint depth = 0;

  do
    {
      if (!kex_scanner_skip (self, error))
        return FALSE;
      if (*self->cursor == '\0')
        return kex_scanner_fail (error, KEX_RECORD_ERROR_SYNTAX, first_line,
                                 _ ("A variation begins here and is never closed with “)”"));
      depth += (*self->cursor == '(') - (*self->cursor == ')');
      self->cursor = g_utf8_next_char (self->cursor);
    }
  while (depth > 0);
  return TRUE;
}

gboolean
kex_scanner_sees_notation (const KexScanner *self)
{
  return is_notation (self->cursor);
}

/* A letter or a colon before a digit is a move or a resignation; "at 8" and "17:02" are not. */
gboolean
kex_scanner_has_notation_left (const KexScanner *self)
{
  return g_regex_match_simple (
      "\\b\\pL\\d|\\pL:\\d|\\[\\w++\\h*+\\p{P}|^[^\\w\\n]*+draw[^\\w\\n]*+$", self->cursor,
      G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

/* Passing over a mistyped first tag as a title would silently change the setup. */
gboolean
kex_scanner_sees_tag (const KexScanner *self)
{
  const char *p = self->cursor;

  if (*p == '[')
    {
      const char *name = after_spaces (p + 1);
      const char *value = after_spaces (after_name (name));
      const char *end = after_spaces (after_name (value));

      /* [«Finale»] is a title. */
      if (is_one_of (value, GUILLEMETS))
        return value > name;
      if (is_quote (value) || is_one_of (value, "'=:" CURLY_APOSTROPHES))
        return TRUE;
      /* [Game laser] is a tag without its quotes; [Final] and [Round 2] Ada and Grace are not. */
      if (end > value && *end == ']' && is_line_end (after_spaces (end + 1)))
        return TRUE;
    }
  for (; *p != '\0' && !is_line_end (p); p = g_utf8_next_char (p))
    if (closes_tag (p) && !is_one_of (p, GUILLEMETS))
      return TRUE;
  return FALSE;
}

/* Appends the character at `p`, or the one that an escape there stands for. Any other backslash
 * stands for itself. */
static const char *
read_character (const char *p, GString *value)
{
  if (p[0] == '\\' && (p[1] == '\\' || p[1] == '"'))
    {
      g_string_append_c (value, p[1]);
      return p + 2;
    }
  if (strncmp (p, KEX_CONTROL_ESCAPE, strlen (KEX_CONTROL_ESCAPE)) == 0)
    {
      const char *hex = p + strlen (KEX_CONTROL_ESCAPE);

      if (g_ascii_isxdigit (hex[0]) && g_ascii_isxdigit (hex[1]) && hex[2] == '}')
        {
          const int c = g_ascii_xdigit_value (hex[0]) * 16 + g_ascii_xdigit_value (hex[1]);

          if (c != 0 && g_ascii_iscntrl (c))
            {
              g_string_append_c (value, (char) c);
              return hex + 3;
            }
        }
    }
  g_string_append_unichar (value, g_utf8_get_char (p));
  return g_utf8_next_char (p);
}

/* Both start after the opening quote and return the closing one, or NULL. */

static const char *
read_straight_value (const char *p, GString *value)
{
  while (*p != '\0' && *p != '\n' && *p != '"')
    p = read_character (p, value);
  return *p == '"' ? p : NULL;
}

/* Whatever curled the outer quotes has curled the inner ones too. */
static const char *
read_curly_value (const char *p, GString *value)
{
  while (*p != '\0' && *p != '\n')
    {
      if (closes_tag (p))
        return p;
      if (*p == '\\' && is_quote (p + 1))
        {
          g_string_append_c (value, '"');
          p = g_utf8_next_char (p + 1);
        }
      else if (is_one_of (p, CURLY_APOSTROPHES))
        {
          g_string_append_c (value, '\'');
          p = g_utf8_next_char (p);
        }
      else
        p = read_character (p, value);
    }
  return NULL;
}

static const char *
read_value (const char *quote, GString *value)
{
  const char *close = *quote == '"' ? read_straight_value (quote + 1, value) : NULL;

  if (close != NULL)
    return closes_tag (close) ? close : NULL;
  return read_curly_value (g_utf8_next_char (quote), g_string_truncate (value, 0));
}

gboolean
kex_scanner_read_tag (KexScanner *self, char **name, char **value, GError **error)
{
  const char *start = after_spaces (g_utf8_next_char (self->cursor));
  const char *end = after_name (start);
  const char *quote = after_spaces (end);
  g_autoptr (GString) text = g_string_new (NULL);

  if (*self->cursor != '[' || end == start || !is_quote (quote))
    return kex_scanner_fail (error, KEX_RECORD_ERROR_SYNTAX, self->line,
                             _ ("A tag must have the form [Name \"value\"]"));

  quote = read_value (quote, text);
  if (quote == NULL)
    return kex_scanner_fail (
        error, KEX_RECORD_ERROR_SYNTAX, self->line,
        _ ("A tag must end with \"] on the same line, and a quote inside it is written \\\""));

  self->cursor = after_spaces (g_utf8_next_char (quote)) + 1;
  *name = g_strndup (start, (gsize) (end - start));
  *value = g_strdup (text->str);
  return TRUE;
}

char *
kex_scanner_read_line (KexScanner *self)
{
  const char *start = self->cursor;

  self->cursor = after_line (start);
  return g_strndup (start, (gsize) (self->cursor - start));
}

static gboolean
skip_move_number (KexScanner *self)
{
  const char *p = self->cursor;

  while (g_ascii_isdigit (*p))
    p++;
  if (p == self->cursor || !is_one_of (after_spaces (p), ".…)"))
    return FALSE;

  self->cursor = g_utf8_next_char (after_spaces (p));
  return TRUE;
}

char *
kex_scanner_read_action (KexScanner *self)
{
  GString *action;

  if (skip_move_number (self))
    return NULL;

  action = g_string_new (NULL);
  do
    {
      const gunichar c = is_one_of (self->cursor, DASHES) ? '-' : g_utf8_get_char (self->cursor);
      const char *next;

      /* A control character must spoil the action, not vanish when its text is cleaned. */
      g_string_append_unichar (action, g_unichar_iscntrl (c) ? 0xFFFD : c);
      self->cursor = g_utf8_next_char (self->cursor);

      /* No action begins or ends like this, so "resign: 2" and "c1 +" are one each. */
      next = after_spaces (self->cursor);
      if (c == ':' || is_one_of (next, ":+" DASHES))
        self->cursor = next;
    }
  while (*self->cursor != '\0' && !is_separator (self->cursor)
         && !is_one_of (self->cursor, "{($.…" JUDGEMENTS));
  return g_string_free (action, FALSE);
}
