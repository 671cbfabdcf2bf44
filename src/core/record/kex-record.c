#include "core/record/kex-record-private.h"

#include "core/kex-text.h"
#include "core/record/kex-record-date.h"

#include <glib/gi18n.h>

#define TAG_PLAYER "Player"
#define TAG_PLAYER_ID "Id"
#define TAG_MEMBERS "Members"
#define MAX_SHOWN_MEMBERS_CHARS 400
#define TAG_BOT "Bot"

#define ACTIONS_PER_LINE 16

typedef struct
{
  char *name;
  char *value; /* NULL once unset */
} Tag;

struct KexRecord
{
  KexMatch *match;
  GPtrArray *tags;     /* Tag, in the order of writing */
  GHashTable *by_name; /* lower-case name → Tag */
};

G_DEFINE_QUARK (kex_record_error_quark, kex_record_error)

static void
tag_free (gpointer data)
{
  Tag *tag = data;

  g_free (tag->name);
  g_free (tag->value);
  g_free (tag);
}

KexRecord *
kex_record_new (const KexMatch *match)
{
  KexRecord *self = g_new0 (KexRecord, 1);

  self->match = kex_match_copy (match);
  self->tags = g_ptr_array_new_with_free_func (tag_free);
  self->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

KexRecord *
kex_record_copy (const KexRecord *self)
{
  KexRecord *copy = kex_record_new (self->match);

  for (guint i = 0; i < self->tags->len; i++)
    {
      const Tag *tag = g_ptr_array_index (self->tags, i);

      kex_record_set_tag (copy, tag->name, tag->value);
    }
  return copy;
}

void
kex_record_free (KexRecord *self)
{
  kex_match_free (self->match);
  g_hash_table_unref (self->by_name);
  g_ptr_array_unref (self->tags);
  g_free (self);
}

const KexMatch *
kex_record_get_match (const KexRecord *self)
{
  return self->match;
}

void
kex_record_set_match (KexRecord *self, const KexMatch *match)
{
  g_autoptr (KexMatch) old = NULL;

  g_return_if_fail (
      kex_setup_equal (kex_match_get_setup (self->match), kex_match_get_setup (match)));

  old = self->match;
  self->match = kex_match_copy (match);
}

gboolean
kex_record_is_setup_tag (const KexGame *game, const char *name)
{
  const char *const names[] = { KEX_TAG_FORMAT, KEX_TAG_GAME, KEX_TAG_SEATS, game->variant_tag };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (name, names[i]) == 0)
      return TRUE;
  return FALSE;
}

static Tag *
find_tag (const KexRecord *self, const char *name)
{
  g_autofree char *key = g_ascii_strdown (name, -1);

  return g_hash_table_lookup (self->by_name, key);
}

const char *
kex_record_get_tag (const KexRecord *self, const char *name)
{
  const Tag *tag = find_tag (self, name);

  return tag != NULL ? tag->value : NULL;
}

void
kex_record_set_tag (KexRecord *self, const char *name, const char *value)
{
  Tag *tag = find_tag (self, name);
  g_autofree char *old = NULL;

  g_return_if_fail (!kex_record_is_setup_tag (kex_match_get_game (self->match), name));

  if (tag == NULL)
    {
      tag = g_new0 (Tag, 1);
      tag->name = g_strdup (name);
      g_ptr_array_add (self->tags, tag);
      g_hash_table_insert (self->by_name, g_ascii_strdown (name, -1), tag);
    }
  old = tag->value;
  tag->value = value != NULL ? g_utf8_make_valid (value, -1) : NULL;
}

static const char *
get_seat_tag (const KexRecord *self, const char *stem, guint seat)
{
  g_autofree char *name = g_strdup_printf ("%s%u", stem, seat);

  return kex_record_get_tag (self, name);
}

static void
set_seat_tag (KexRecord *self, const char *stem, guint seat, const char *value)
{
  g_autofree char *name = g_strdup_printf ("%s%u", stem, seat);

  kex_record_set_tag (self, name, value);
}

void
kex_record_set_player (KexRecord *self, guint seat, const char *name, const char *id)
{
  set_seat_tag (self, TAG_PLAYER, seat, name);
  set_seat_tag (self, TAG_PLAYER_ID, seat, id);
}

static const char *
get_name_tag (const KexRecord *self, guint seat)
{
  const char *name = get_seat_tag (self, TAG_PLAYER, seat);

  if (name != NULL || seat > 2)
    return name;
  /* Untranslated: the tags of PGN. */
  return kex_record_get_tag (self, seat == 1 ? "White" : "Black");
}

char *
kex_record_dup_player_name (const KexRecord *self, guint seat)
{
  const char *value = get_name_tag (self, seat);
  g_autofree char *name = kex_text_dup_clean (value != NULL ? value : "", KEX_MAX_NAME_CHARS);

  return *name != '\0' ? g_steal_pointer (&name) : g_strdup_printf (_ ("Player %u"), seat);
}

const char *
kex_record_get_player_id (const KexRecord *self, guint seat)
{
  return get_seat_tag (self, TAG_PLAYER_ID, seat);
}

void
kex_record_set_members (KexRecord *self, guint seat, const char *names)
{
  set_seat_tag (self, TAG_MEMBERS, seat, names);
}

char *
kex_record_dup_full_name (const KexRecord *self, guint seat)
{
  const char *value = get_seat_tag (self, TAG_MEMBERS, seat);
  g_autofree char *name = kex_record_dup_player_name (self, seat);
  g_autofree char *members =
      kex_text_dup_clean (value != NULL ? value : "", MAX_SHOWN_MEMBERS_CHARS);

  return *members != '\0' ? g_strdup_printf ("%s (%s)", name, members) : g_steal_pointer (&name);
}

void
kex_record_set_bot (KexRecord *self, guint seat, KexLevel level)
{
  set_seat_tag (self, TAG_BOT, seat,
                kex_ladder_get_id (kex_match_get_game (self->match)->ladder, level));
}

gboolean
kex_record_get_bot (const KexRecord *self, guint seat, KexLevel *level)
{
  return kex_ladder_parse (kex_match_get_game (self->match)->ladder,
                           get_seat_tag (self, TAG_BOT, seat), level);
}

void
kex_record_set_date (KexRecord *self, GDateTime *date)
{
  g_autofree char *text = g_date_time_format (date, "%Y-%m-%dT%H:%M:%S%:z");

  kex_record_set_tag (self, KEX_TAG_DATE, text);
}

GDateTime *
kex_record_dup_date (const KexRecord *self)
{
  const char *value = kex_record_get_tag (self, KEX_TAG_DATE);

  return value != NULL ? kex_record_date_parse (value, NULL, NULL) : NULL;
}

static void
write_tag (GString *text, const char *name, const char *value)
{
  g_string_append_printf (text, "[%s \"", name);
  for (const char *p = value; *p != '\0'; p++)
    {
      if (*p == '"' || *p == '\\')
        g_string_append_c (text, '\\');
      if (g_ascii_iscntrl (*p))
        g_string_append_printf (text, KEX_CONTROL_ESCAPE "%02x}", (guint) *p);
      else
        g_string_append_c (text, *p);
    }
  g_string_append (text, "\"]\n");
}

static void
write_setup (GString *text, const KexSetup *setup)
{
  g_autofree char *seats = g_strdup_printf ("%u", setup->seats);

  write_tag (text, KEX_TAG_FORMAT, G_STRINGIFY (KEX_RECORD_FORMAT));
  write_tag (text, KEX_TAG_GAME, setup->game->id);
  write_tag (text, setup->game->variant_tag, setup->variant);
  if (setup->game->min_seats != setup->game->max_seats)
    write_tag (text, KEX_TAG_SEATS, seats);
}

char *
kex_record_dup_text (const KexRecord *self)
{
  const guint length = kex_match_get_length (self->match);
  GString *text = g_string_new (NULL);

  write_setup (text, kex_match_get_setup (self->match));
  for (guint i = 0; i < self->tags->len; i++)
    {
      const Tag *tag = g_ptr_array_index (self->tags, i);

      if (tag->value != NULL)
        write_tag (text, tag->name, tag->value);
    }

  for (guint i = 0; i < length; i++)
    {
      char action[KEX_MOVE_TEXT_SIZE];

      kex_action_format (kex_match_get_action (self->match, i), kex_match_get_game (self->match),
                         action);
      g_string_append_c (text, i % ACTIONS_PER_LINE == 0 ? '\n' : ' ');
      g_string_append (text, action);
    }
  if (length > 0)
    g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}
