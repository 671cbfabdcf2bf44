#include "net/kex-json.h"

#include "core/kex-limits.h"

#include <errno.h>
#include <math.h>

#define REPLACEMENT_CHARACTER 0xFFFD

typedef struct
{
  const char *at;
  const char *end;
  GString *strings; /* a stack: each open member's name, then the string being read */
  guint depth;
} Reader;

static JsonNode *read_value (Reader *reader);

static char
peek (const Reader *reader)
{
  return *(reader->at < reader->end ? reader->at : "");
}

static gboolean
take (Reader *reader, char c)
{
  if (peek (reader) != c)
    return FALSE;
  reader->at++;
  return TRUE;
}

static gboolean
take_word (Reader *reader, const char *word)
{
  const gsize length = strlen (word);

  if ((gsize) (reader->end - reader->at) < length || memcmp (reader->at, word, length) != 0)
    return FALSE;
  reader->at += length;
  return TRUE;
}

static void
skip_space (Reader *reader)
{
  while (take (reader, ' ') || take (reader, '\n') || take (reader, '\r') || take (reader, '\t'))
    continue;
}

static gboolean
take_token (Reader *reader, char c)
{
  skip_space (reader);
  return take (reader, c);
}

static gboolean
take_digits (Reader *reader)
{
  const char *start = reader->at;

  while (g_ascii_isdigit (peek (reader)))
    reader->at++;
  return reader->at > start;
}

/* Returns 0 for anything but four hex digits. */
static gunichar
read_code_unit (Reader *reader)
{
  gunichar unit = 0;

  for (guint i = 0; i < 4; i++, reader->at++)
    {
      if (!g_ascii_isxdigit (peek (reader)))
        return 0;
      unit = unit * 16 + (gunichar) g_ascii_xdigit_value (*reader->at);
    }
  return unit;
}

static gunichar
read_unicode_escape (Reader *reader)
{
  const gunichar unit = read_code_unit (reader);
  const char *after = reader->at;

  if (unit < 0xD800 || unit > 0xDFFF)
    return unit;

  if (unit < 0xDC00 && take_word (reader, "\\u"))
    {
      const gunichar low = read_code_unit (reader);

      if (low >= 0xDC00 && low <= 0xDFFF)
        return 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
    }
  reader->at = after;
  return REPLACEMENT_CHARACTER;
}

static gunichar
read_escape (Reader *reader)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";

  for (guint i = 0; letters[i] != '\0'; i++)
    if (take (reader, letters[i]))
      return (gunichar) meanings[i];
  return take (reader, 'u') ? read_unicode_escape (reader) : 0;
}

/* Pushes the string, whose opening quote has been taken, with its terminator. */
static gboolean
push_string (Reader *reader)
{
  for (;;)
    {
      const char *start = reader->at;
      gunichar escaped;

      while ((guchar) peek (reader) >= ' ' && *reader->at != '"' && *reader->at != '\\')
        reader->at++;
      g_string_append_len (reader->strings, start, reader->at - start);

      if (take (reader, '"'))
        break;
      escaped = take (reader, '\\') ? read_escape (reader) : 0;
      if (escaped == 0)
        return FALSE;
      g_string_append_unichar (reader->strings, escaped);
    }
  g_string_append_c (reader->strings, '\0');
  return TRUE;
}

static JsonNode *
read_string (Reader *reader)
{
  const gsize top = reader->strings->len;

  if (!push_string (reader))
    return NULL;
  return json_node_init_string (json_node_alloc (), reader->strings->str + top);
}

static gboolean
take_number (Reader *reader)
{
  take (reader, '-');
  if (!take (reader, '0') && !take_digits (reader))
    return FALSE;
  if (take (reader, '.') && !take_digits (reader))
    return FALSE;
  if (!take (reader, 'e') && !take (reader, 'E'))
    return TRUE;
  if (!take (reader, '+'))
    take (reader, '-');
  return take_digits (reader);
}

static JsonNode *
read_number (Reader *reader)
{
  const char *start = reader->at;
  const gsize top = reader->strings->len;
  const char *digits;
  char *rest;
  gint64 integer;
  double real;

  if (!take_number (reader))
    return NULL;
  digits = g_string_append_len (reader->strings, start, reader->at - start)->str + top;

  errno = 0;
  integer = g_ascii_strtoll (digits, &rest, 10);
  if (*rest == '\0' && errno == 0)
    return json_node_init_int (json_node_alloc (), integer);

  real = g_ascii_strtod (digits, NULL);
  return isfinite (real) ? json_node_init_double (json_node_alloc (), real) : NULL;
}

static JsonNode *
read_array (Reader *reader)
{
  g_autoptr (JsonArray) array = json_array_new ();

  for (gboolean first = TRUE; !take_token (reader, ']'); first = FALSE)
    {
      JsonNode *element = first || take (reader, ',') ? read_value (reader) : NULL;

      if (element == NULL)
        return NULL;
      json_array_add_element (array, element);
    }
  return json_node_init_array (json_node_alloc (), array);
}

static gboolean
read_member (Reader *reader, JsonObject *object)
{
  const gsize top = reader->strings->len;
  JsonNode *value;

  if (!take_token (reader, '"') || !push_string (reader) || !take_token (reader, ':'))
    return FALSE;
  value = read_value (reader);
  if (value == NULL)
    return FALSE;

  json_object_set_member (object, reader->strings->str + top, value);
  g_string_truncate (reader->strings, top);
  return TRUE;
}

static JsonNode *
read_object (Reader *reader)
{
  g_autoptr (JsonObject) object = json_object_new ();

  /* Names that collide in the hash table would take quadratic time without the limit. */
  for (guint n = 0; !take_token (reader, '}'); n++)
    if (n == KEX_MAX_OBJECT_MEMBERS || (n > 0 && !take (reader, ','))
        || !read_member (reader, object))
      return NULL;
  return json_node_init_object (json_node_alloc (), object);
}

static JsonNode *
read_nested (Reader *reader, JsonNode *(*read_rest) (Reader *) )
{
  JsonNode *node = ++reader->depth <= KEX_MAX_MESSAGE_DEPTH ? read_rest (reader) : NULL;

  reader->depth--;
  return node;
}

static JsonNode *
read_value (Reader *reader)
{
  const gsize top = reader->strings->len;
  JsonNode *node;

  if (take_token (reader, '"'))
    node = read_string (reader);
  else if (take (reader, '{'))
    node = read_nested (reader, read_object);
  else if (take (reader, '['))
    node = read_nested (reader, read_array);
  else if (take_word (reader, "true"))
    node = json_node_init_boolean (json_node_alloc (), TRUE);
  else if (take_word (reader, "false"))
    node = json_node_init_boolean (json_node_alloc (), FALSE);
  else if (take_word (reader, "null"))
    node = json_node_init_null (json_node_alloc ());
  else
    node = read_number (reader);

  g_string_truncate (reader->strings, top);
  return node;
}

JsonObject *
kex_json_read (const char *text, gsize length)
{
  g_autoptr (GString) strings = g_string_sized_new (127);
  g_autoptr (JsonNode) root = NULL;
  Reader reader;

  if (length == 0 || !g_utf8_validate_len (text, length, NULL))
    return NULL;

  reader = (Reader){ .at = text, .end = text + length, .strings = strings };
  root = read_value (&reader);
  skip_space (&reader);
  if (root == NULL || reader.at != reader.end || !JSON_NODE_HOLDS_OBJECT (root))
    return NULL;
  return json_node_dup_object (root);
}
