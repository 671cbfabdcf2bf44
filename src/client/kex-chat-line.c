#include "client/kex-chat-line-private.h"

#include "client/kex-values.h"
#include "core/kex-limits.h"
#include "core/kex-text.h"
#include "net/kex-message.h"

#include <glib/gi18n.h>

/* The start of the year 9000: any zone's local time is then one that GDateTime can hold. */
#define LATEST_TIME G_GINT64_CONSTANT (221845392000)

struct _KexChatLine
{
  GObject parent_instance;

  gint64 id;
  gint64 seconds;
  KexLineKind kind;
  KexPlayer *player;
  char *name;
  char *text;
  GDateTime *time;
  gboolean mention;
};

G_DEFINE_FINAL_TYPE (KexChatLine, kex_chat_line, G_TYPE_OBJECT)

static void
kex_chat_line_finalize (GObject *object)
{
  KexChatLine *self = KEX_CHAT_LINE (object);

  g_clear_object (&self->player);
  g_free (self->name);
  g_free (self->text);
  g_clear_pointer (&self->time, g_date_time_unref);

  G_OBJECT_CLASS (kex_chat_line_parent_class)->finalize (object);
}

static void
kex_chat_line_class_init (KexChatLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_chat_line_finalize;
}

static void
kex_chat_line_init (KexChatLine *self)
{
}

static char *
word_event (const char *kind, const char *name, const char *detail)
{
  g_autofree char *old_name = kex_text_dup_isolated (detail);

  if (g_str_equal (kind, "joined"))
    return g_strdup_printf (_ ("%s joined"), name);
  if (g_str_equal (kind, "left"))
    return g_strdup_printf (_ ("%s left"), name);
  if (g_str_equal (kind, "dropped"))
    return g_strdup_printf (_ ("%s lost the connection"), name);
  if (g_str_equal (kind, "returned"))
    return g_strdup_printf (_ ("%s is back"), name);
  if (g_str_equal (kind, "renamed"))
    return g_strdup_printf (_ ("%s is now called %s"), old_name, name);
  if (g_str_equal (kind, "removed"))
    return g_strdup_printf (_ ("%s was removed"), name);
  if (g_str_equal (kind, "banned"))
    return g_strdup_printf (_ ("%s was banned"), name);
  if (g_str_equal (kind, "hosting"))
    return g_strdup_printf (_ ("%s is now the host"), name);
  if (g_str_equal (kind, "covered"))
    return g_strdup_printf (_ ("A bot now plays for %s"), name);
  if (g_str_equal (kind, "uncovered"))
    return g_strdup_printf (_ ("%s is playing again"), name);
  if (g_str_equal (kind, "timed-out"))
    return g_strdup_printf (_ ("%s ran out of time, so a bot made the move"), name);
  if (g_str_equal (kind, "undone"))
    return g_strdup_printf (_ ("%s took back a move"), name);
  if (g_str_equal (kind, "won"))
    return g_strdup_printf (_ ("%s won at table %s"), name, detail);
  if (g_str_equal (kind, "team-won"))
    return g_strdup_printf (_ ("%s’s team won at table %s"), name, detail);
  if (g_str_equal (kind, "bot-won"))
    return g_strdup_printf (_ ("A bot won at table %s"), detail);
  if (g_str_equal (kind, "drawn"))
    return g_strdup_printf (_ ("The match at table %s was drawn"), detail);
  if (g_str_equal (kind, "tournament"))
    return g_strdup_printf (_ ("%s started a tournament"), name);
  if (g_str_equal (kind, "champion"))
    return g_strdup_printf (_ ("%s wins the tournament!"), name);
  if (g_str_equal (kind, "reset"))
    return g_strdup_printf (_ ("%s reset the standings"), name);
  if (g_str_equal (kind, "declined"))
    return g_strdup_printf (_ ("%s declined the offer"), name);
  return NULL;
}

/* Both are folded. "Al" is not in "also". */
static gboolean
contains_word (const char *text, const char *word)
{
  for (const char *at = strstr (text, word); at != NULL; at = strstr (g_utf8_next_char (at), word))
    if ((at == text || !g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (at))))
        && !g_unichar_isalnum (g_utf8_get_char (at + strlen (word))))
      return TRUE;
  return FALSE;
}

static gboolean
names_someone_here (const char *text, KexRoster *roster)
{
  g_autofree char *folded = kex_fold_name (text, -1);
  const GPtrArray *players = kex_roster_get_all (roster);

  for (guint i = 0; i < players->len; i++)
    if (kex_player_get_local (players->pdata[i]))
      {
        g_autofree char *name = kex_fold_name (kex_player_get_name (players->pdata[i]), -1);

        if (*name != '\0' && contains_word (folded, name))
          return TRUE;
      }
  return FALSE;
}

KexChatLine *
kex_chat_line_new (JsonObject *message, KexRoster *roster, const char *name)
{
  g_autoptr (KexChatLine) self = g_object_new (KEX_TYPE_CHAT_LINE, NULL);
  g_autofree char *text = kex_read_text (message, "text", KEX_MAX_CHAT_CHARS);
  const char *kind = kex_message_get_string (message, "kind", "");
  const gint64 seconds = kex_message_get_int (message, "time", 0);

  self->id = kex_message_get_int (message, "id", 0);
  self->seconds = CLAMP (seconds, 0, LATEST_TIME);
  self->name = g_strdup (name);
  g_set_object (&self->player, kex_roster_find (roster, kex_read_count (message, "player")));

  if (g_str_equal (kind, "say") || g_str_equal (kind, "emote"))
    {
      self->kind = g_str_equal (kind, "say") ? KEX_LINE_SAID : KEX_LINE_EMOTE;
      self->mention = (self->player == NULL || !kex_player_get_local (self->player))
                      && names_someone_here (text, roster);
      self->text = g_steal_pointer (&text);
    }
  else
    {
      self->kind = KEX_LINE_EVENT;
      self->text = word_event (kind, kex_chat_line_get_name (self), text);
    }
  return self->text != NULL && *self->text != '\0' ? g_steal_pointer (&self) : NULL;
}

/* A new host may count its lines from the start, so the id alone does not tell. */
gboolean
kex_chat_line_equal (KexChatLine *a, KexChatLine *b)
{
  return a->id == b->id && a->seconds == b->seconds && a->kind == b->kind
         && (a->kind == KEX_LINE_EVENT || g_str_equal (a->text, b->text));
}

const char *
kex_chat_line_get_name (KexChatLine *self)
{
  g_return_val_if_fail (KEX_IS_CHAT_LINE (self), NULL);

  const char *name = self->player != NULL ? kex_player_get_display_name (self->player) : "";

  return *name != '\0' ? name : self->name;
}

GDateTime *
kex_chat_line_get_time (KexChatLine *self)
{
  g_return_val_if_fail (KEX_IS_CHAT_LINE (self), NULL);

  if (self->time == NULL)
    self->time = g_date_time_new_from_unix_local (self->seconds);
  return self->time;
}

KexLineKind
kex_chat_line_get_kind (KexChatLine *self)
{
  g_return_val_if_fail (KEX_IS_CHAT_LINE (self), KEX_LINE_SAID);

  return self->kind;
}

KexPlayer *
kex_chat_line_get_player (KexChatLine *self)
{
  g_return_val_if_fail (KEX_IS_CHAT_LINE (self), NULL);

  return self->player;
}

const char *
kex_chat_line_get_text (KexChatLine *self)
{
  g_return_val_if_fail (KEX_IS_CHAT_LINE (self), NULL);

  return self->text;
}

gboolean
kex_chat_line_get_mention (KexChatLine *self)
{
  g_return_val_if_fail (KEX_IS_CHAT_LINE (self), FALSE);

  return self->mention;
}
