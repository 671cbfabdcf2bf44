#include "core/kex-text.h"
#include "core/record/kex-record-private.h"
#include "core/record/kex-record-scanner.h"

#include <glib/gi18n.h>

#define DEFAULT_GAME "kex"

typedef struct
{
  char *name;
  char *value;
  guint line;
} Tag;

typedef struct
{
  KexScanner scanner;
  KexScanner title;    /* at its first line; the cursor is NULL if there is none */
  GPtrArray *tags;     /* Tag */
  GHashTable *by_name; /* lower-case name → Tag */
} Reader;

static void
tag_free (gpointer data)
{
  Tag *tag = data;

  g_free (tag->name);
  g_free (tag->value);
  g_free (tag);
}

static void
reader_clear (Reader *self)
{
  g_hash_table_unref (self->by_name);
  g_ptr_array_unref (self->tags);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static const Tag *
find_tag (const Reader *self, const char *name)
{
  g_autofree char *key = g_ascii_strdown (name, -1);

  return g_hash_table_lookup (self->by_name, key);
}

/* Without stray spaces, and fit to be quoted in a message. */
static char *
dup_tidy (const char *text)
{
  return kex_text_dup_clean (text, KEX_MAX_NAME_CHARS);
}

static gboolean
read_number (const Tag *tag, guint *number, GError **error)
{
  g_autofree char *text = dup_tidy (tag->value);
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT, &value, NULL))
    return kex_scanner_fail (error, KEX_RECORD_ERROR_SETUP, tag->line,
                             _ ("The tag %s must be a whole number from 1 up, not “%s”"), tag->name,
                             text);
  *number = (guint) value;
  return TRUE;
}

static gboolean
check_format (const Tag *tag, GError **error)
{
  guint format = 0;

  if (!read_number (tag, &format, error))
    return FALSE;
  return format <= KEX_RECORD_FORMAT
         || kex_scanner_fail (
             error, KEX_RECORD_ERROR_NEWER_FORMAT, tag->line,
             _ ("The record has format %u and needs a newer Kex; this one reads up to format %d"),
             format, KEX_RECORD_FORMAT);
}

static gboolean
read_tag (Reader *self, GError **error)
{
  Tag *tag = g_new0 (Tag, 1);
  const Tag *earlier;
  g_autofree char *name = NULL;

  g_ptr_array_add (self->tags, tag);
  tag->line = self->scanner.line;
  if (!kex_scanner_read_tag (&self->scanner, &tag->name, &tag->value, error))
    return FALSE;

  earlier = find_tag (self, tag->name);
  if (earlier != NULL && !g_str_equal (earlier->value, tag->value))
    {
      name = dup_tidy (tag->name);
      return kex_scanner_fail (error, KEX_RECORD_ERROR_SYNTAX, tag->line,
                               _ ("The tag %s already has another value on line %u"), name,
                               earlier->line);
    }
  g_hash_table_insert (self->by_name, g_ascii_strdown (tag->name, -1), tag);

  /* Checked at once, as a newer format may go on in a way that would only confuse. */
  return g_ascii_strcasecmp (tag->name, KEX_TAG_FORMAT) != 0 || check_format (tag, error);
}

/* Only text above a tag is a title: in a record without tags, all of it is actions. */
static void
skip_title (Reader *self)
{
  KexScanner ahead = self->scanner;
  KexScanner title = { 0 };

  while (kex_scanner_skip (&ahead, NULL) && *ahead.cursor != '\0')
    {
      if (kex_scanner_sees_tag (&ahead))
        {
          self->scanner = ahead;
          self->title = title;
          return;
        }
      if (title.cursor == NULL)
        title = ahead;
      g_free (kex_scanner_read_line (&ahead));
    }
}

static gboolean
read_tags (Reader *self, GError **error)
{
  while (kex_scanner_skip (&self->scanner, error))
    {
      if (*self->scanner.cursor != '[' && !kex_scanner_sees_tag (&self->scanner))
        return TRUE;
      if (!read_tag (self, error))
        return FALSE;
    }
  return FALSE;
}

static const KexGame *
read_game (const Reader *self, KexGameLookup lookup, GError **error)
{
  const Tag *tag = find_tag (self, KEX_TAG_GAME);
  g_autofree char *id = dup_tidy (tag != NULL ? tag->value : DEFAULT_GAME);
  const KexGame *game = lookup (id);

  if (game == NULL)
    kex_scanner_fail (error, KEX_RECORD_ERROR_SETUP, tag != NULL ? tag->line : 1,
                      _ ("There is no game called “%s”"), id);
  return game;
}

static gboolean
read_setup (const Reader *self, const KexGame *game, KexSetup *setup, GError **error)
{
  const Tag *variant_tag = find_tag (self, game->variant_tag);
  const Tag *seats_tag = find_tag (self, KEX_TAG_SEATS);
  const char *variant = variant_tag != NULL ? variant_tag->value : NULL;
  const Tag *culprit = variant_tag;
  g_autoptr (GError) cause = NULL;
  guint seats = 0;

  if (seats_tag != NULL && !read_number (seats_tag, &seats, error))
    return FALSE;
  if (kex_setup_init (setup, game, variant, seats, &cause))
    return TRUE;

  if (kex_setup_init (setup, game, variant, 0, NULL))
    culprit = seats_tag;
  return kex_scanner_fail (error, KEX_RECORD_ERROR_SETUP, culprit != NULL ? culprit->line : 1, "%s",
                           cause->message);
}

static gboolean
play (KexMatch *match, const char *action, guint line, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *quoted = NULL;

  if (*action == '[')
    return kex_scanner_fail (error, KEX_RECORD_ERROR_SYNTAX, line,
                             _ ("Tags must stand above the actions, and a record holds one match"));
  if (kex_match_play (match, action, NULL, &cause))
    return TRUE;

  quoted = kex_text_dup_clean (action, KEX_MOVE_TEXT_SIZE);
  return kex_scanner_fail (error, KEX_RECORD_ERROR_ACTION, line,
                           /* Translators: the cause, the action's number, and its text. */
                           _ ("%s (action %u, “%s”)"), cause->message,
                           kex_match_get_length (match) + 1, quoted);
}

/* Whether the rest is talk, such as "Good game!" or a signature. Where the match could go on, a
 * mistyped move must not pass for that, so talk needs a paragraph of its own with no move in it. */
static gboolean
sees_afterword (const KexScanner *scanner, const KexMatch *match, guint last_action_line)
{
  if (kex_match_get_length (match) == 0 || kex_record_measure_result (scanner->cursor) > 0
      || kex_scanner_sees_notation (scanner) || *scanner->cursor == '(')
    return FALSE;
  if (kex_match_is_over (match))
    return strstr (scanner->cursor, "\"]") == NULL;
  return scanner->line > last_action_line + 1 && !kex_scanner_has_notation_left (scanner);
}

/* Nothing but talk may follow it. */
static gboolean
read_result (KexScanner *scanner, const KexMatch *match, GError **error)
{
  g_autofree char *stated =
      g_strndup (scanner->cursor, kex_record_measure_result (scanner->cursor));
  g_autofree char *contradiction = kex_record_dup_contradiction (match, stated);
  const guint line = scanner->line;

  scanner->cursor += strlen (stated);
  if (kex_scanner_skip_remarks (scanner, NULL) && kex_scanner_has_notation_left (scanner)
      && (kex_scanner_sees_notation (scanner) || !sees_afterword (scanner, match, line)))
    return kex_scanner_fail (error, KEX_RECORD_ERROR_SYNTAX, line,
                             _ ("The result must come last, and a record holds one match"));
  return contradiction == NULL
         || kex_scanner_fail (error, KEX_RECORD_ERROR_RESULT, line, "%s", contradiction);
}

static gboolean
read_actions (KexScanner *scanner, KexMatch *match, GError **error)
{
  for (guint line = scanner->line; kex_scanner_skip_remarks (scanner, error); line = scanner->line)
    {
      g_autofree char *action = NULL;

      if (*scanner->cursor == '\0' || sees_afterword (scanner, match, line))
        return TRUE;
      if (kex_record_measure_result (scanner->cursor) > 0)
        return read_result (scanner, match, error);
      if (*scanner->cursor == '(' && kex_match_get_length (match) > 0)
        {
          if (!kex_scanner_skip_variation (scanner, error))
            return FALSE;
          continue;
        }
      action = kex_scanner_read_action (scanner);
      if (action != NULL && !play (match, action, scanner->line, error))
        return FALSE;
    }
  return FALSE;
}

/* Moves that were put above the tags must not be dropped as a title. */
static gboolean
check_title (KexScanner title, const KexSetup *setup, GError **error)
{
  g_autofree char *text = kex_scanner_read_line (&title);
  g_autoptr (KexMatch) match = kex_match_new (setup);
  KexScanner scanner = { text, title.line };

  while (kex_scanner_skip (&scanner, NULL) && *scanner.cursor != '\0')
    {
      g_autofree char *action = kex_scanner_read_action (&scanner);

      if (action != NULL && !kex_match_play (match, action, NULL, NULL))
        return TRUE;
    }
  if (kex_match_get_length (match) == 0 || kex_match_get_action (match, 0)->kind != KEX_ACTION_MOVE)
    return TRUE;
  return kex_scanner_fail (error, KEX_RECORD_ERROR_SYNTAX, title.line,
                           _ ("Tags must stand above the actions, and a record holds one match"));
}

static KexRecord *
read_record (Reader *self, KexGameLookup lookup, GError **error)
{
  g_autoptr (KexMatch) match = NULL;
  const KexGame *game;
  KexRecord *record;
  KexSetup setup;

  skip_title (self);
  if (!read_tags (self, error))
    return NULL;
  game = read_game (self, lookup, error);
  if (game == NULL || !read_setup (self, game, &setup, error))
    return NULL;
  if (self->title.cursor != NULL && !check_title (self->title, &setup, error))
    return NULL;

  match = kex_match_new (&setup);
  if (!read_actions (&self->scanner, match, error))
    return NULL;
  if (self->tags->len == 0 && kex_match_get_length (match) == 0)
    {
      kex_scanner_fail (error, KEX_RECORD_ERROR_SYNTAX, 1, _ ("There are no tags and no actions"));
      return NULL;
    }

  record = kex_record_new (match);
  for (guint i = 0; i < self->tags->len; i++)
    {
      const Tag *tag = g_ptr_array_index (self->tags, i);

      if (!kex_record_is_setup_tag (game, tag->name))
        kex_record_set_tag (record, tag->name, tag->value);
    }
  return record;
}

static KexRecord *
read_text (const char *text, KexGameLookup lookup, GError **error)
{
  g_auto (Reader) reader = {
    .scanner = { text, 1 },
    .tags = g_ptr_array_new_with_free_func (tag_free),
    .by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };

  return read_record (&reader, lookup, error);
}

KexRecord *
kex_record_parse (const char *data, gsize length, KexGameLookup lookup, GError **error)
{
  g_autofree char *text = NULL;
  g_autofree char *unwrapped = NULL;
  KexRecord *record;

  g_return_val_if_fail (lookup != NULL, NULL);

  if (length > KEX_MAX_RECORD_BYTES)
    {
      g_autofree char *limit = g_format_size_full (KEX_MAX_RECORD_BYTES, G_FORMAT_SIZE_IEC_UNITS);

      g_set_error (error, KEX_RECORD_ERROR, KEX_RECORD_ERROR_TOO_LARGE,
                   _ ("A record cannot be larger than %s"), limit);
      return NULL;
    }

  text = kex_scanner_decode (data, length, error);
  if (text == NULL)
    return NULL;

  /* What reads as it stands is not touched: a name or a comment may look like any wrapping. */
  record = read_text (text, lookup, NULL);
  if (record != NULL)
    return record;

  unwrapped = kex_record_dup_unwrapped (text);
  return read_text (unwrapped, lookup, error);
}
