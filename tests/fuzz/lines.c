/* Changing bytes at random mostly breaks the JSON, and then tests only the parser. So most of the
 * time this moves whole lines, or swaps one value for another. */

#include "fuzz.h"

GStrv
split_lines (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);

  return g_strsplit (text, "\n", -1);
}

static gsize
pick (GRand *rand, gsize count)
{
  return g_rand_int (rand) % count;
}

/* What follows a random `opener`, up to one of `closers`. */
static gsize
pick_span (GRand *rand, const GString *text, char opener, const char *closers, gsize *length)
{
  const char *found = strchr (text->str + pick (rand, text->len + 1), opener);
  const gsize start = found != NULL ? (gsize) (found + 1 - text->str) : 0;

  *length = strcspn (text->str + start, closers);
  return start;
}

static void
replace_value (GRand *rand, GString *text)
{
  static const char *const values[] = {
    "0",
    "1",
    "2",
    "3",
    "4",
    "-1",
    "64",
    "65",
    "2147483647",
    "4294967296",
    "9223372036854775807",
    "-9223372036854775808",
    "0.5",
    "true",
    "false",
    "null",
    "\"\"",
    "[]",
    "{}",
    "[{}]",
  };
  gsize length;
  gsize start = pick_span (rand, text, ':', ",}\n", &length);
  g_autofree char *value = g_rand_boolean (rand)
                               ? g_strndup (text->str + start, length)
                               : g_strdup (values[pick (rand, G_N_ELEMENTS (values))]);

  start = pick_span (rand, text, ':', ",}\n", &length);
  g_string_insert (g_string_erase (text, (gssize) start, (gssize) length), (gssize) start, value);
}

static void
move_line (GRand *rand, GString *text)
{
  gsize length;
  const gsize start = pick_span (rand, text, '\n', "\n", &length);
  g_autofree char *line = g_strdup_printf ("%.*s\n", (int) length, text->str + start);

  if (g_rand_boolean (rand))
    g_string_erase (text, (gssize) start, (gssize) MIN (length + 1, text->len - start));
  if (g_ascii_isdigit (line[0]) && g_rand_boolean (rand))
    line[0] = (char) ('0' + pick (rand, 4));
  if (pick (rand, 4) != 0)
    g_string_insert (text, (gssize) pick_span (rand, text, '\n', "\n", &length), line);
}

gsize
LLVMFuzzerCustomMutator (guint8 *data, gsize size, gsize max_size, guint seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);
  const gsize way = pick (rand, 3);

  if (way == 0)
    return LLVMFuzzerMutate (data, size, max_size);
  if (way == 1)
    replace_value (rand, text);
  else
    move_line (rand, text);

  size = MIN (text->len, max_size);
  memcpy (data, text->str, size);
  return size;
}
