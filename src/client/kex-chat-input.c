/* What a person types into a chat: commands, recipients and completion. */

#include "client/kex-chat-private.h"
#include "client/kex-party-private.h"
#include "client/kex-values.h"
#include "core/kex-text.h"

#include <glib/gi18n.h>

/* Twice the limit leaves room for a command, and still shows when the rest is too long. */
#define MAX_INPUT_CHARS ((gsize) 2 * KEX_MAX_CHAT_CHARS)

static const char *const commands[] = { "/me", "/msg", NULL };

static KexChat *
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, KEX_PARTY_ERROR, KEX_PARTY_ERROR_INPUT, message);
  return NULL;
}

static KexChat *
say (KexChat *self, const char *text, gboolean emote, GError **error)
{
  static const char *const scopes[] = { "party", "table", "private", "team" };
  KexPlayer *peer = kex_chat_get_peer (self);
  KexTable *table = kex_party_find_table (kex_chat_get_party (self), kex_chat_get_table_id (self));
  JsonObject *request;

  if (g_utf8_strlen (text, -1) > KEX_MAX_CHAT_CHARS)
    {
      g_set_error (error, KEX_PARTY_ERROR, KEX_PARTY_ERROR_INPUT,
                   ngettext ("A message can have at most %d character",
                             "A message can have at most %d characters", KEX_MAX_CHAT_CHARS),
                   KEX_MAX_CHAT_CHARS);
      return NULL;
    }
  if (peer != NULL && !kex_player_get_present (peer))
    {
      g_set_error (error, KEX_PARTY_ERROR, KEX_PARTY_ERROR_INPUT, _ ("%s is not here just now"),
                   kex_player_get_display_name (peer));
      return NULL;
    }
  if (kex_chat_get_kind (self) == KEX_CHAT_TABLE
      && (table == NULL || kex_table_get_chat (table) != self || !kex_table_get_joined (table)))
    return refuse (error, _ ("You are no longer at that table, so nothing was sent"));

  request = kex_message_new ("chat");
  json_object_set_string_member (request, "scope", scopes[kex_chat_get_kind (self)]);
  json_object_set_string_member (request, "text", text);
  if (emote)
    json_object_set_boolean_member (request, "emote", TRUE);
  if (kex_chat_get_table_id (self) != 0)
    json_object_set_int_member (request, "table", kex_chat_get_table_id (self));
  if (peer != NULL)
    json_object_set_int_member (request, "to", kex_player_get_id (peer));
  kex_party_send (kex_chat_get_party (self), request);
  return self;
}

/* What follows `command`, or NULL if the input is another. */
static const char *
after_command (const char *input, const char *command)
{
  const gsize length = strlen (command);

  if (g_ascii_strncasecmp (input, command, length) != 0)
    return NULL;
  if (input[length] == '\0')
    return input + length;
  return input[length] == ' ' ? input + length + 1 : NULL;
}

/* Names may have spaces, so the longest that fits is meant, even if its player has gone: what is
 * for "Red Fox" must not reach "Red". `name_end` is set to the end of that name. */
static KexPlayer *
split_recipient (KexParty *party, const char *input, const char **name_end)
{
  KexRoster *roster = kex_party_get_roster (party);
  KexPlayer *recipient = NULL;

  *name_end = input;
  for (const char *end = input;
       *end != '\0' && g_utf8_strlen (input, end - input) <= 2 * KEX_MAX_NAME_CHARS;)
    {
      g_autofree char *name = NULL;
      KexPlayer *player;

      end += 1 + strcspn (end + 1, " ");
      name = kex_fold_name (input, end - input);
      player = kex_roster_find_named (roster, name);
      if (player != NULL || kex_roster_had_name (roster, name))
        {
          recipient = player;
          *name_end = end;
        }
    }

  /* Nor must a mistyped "Ada (2)" reach "Ada". */
  return g_regex_match_simple ("^ \\(\\d+\\)", *name_end, 0, 0) ? NULL : recipient;
}

/* Notes who has the name in "/msg NAME" whenever that part is edited, and only then. */
static void
address_draft (KexChat *self, const char *clean, const char *clean_before)
{
  KexDraft *draft = kex_chat_peek_draft (self);
  const char *end = after_command (clean, "/msg");
  KexPlayer *recipient = end != NULL && kex_chat_get_party (self) != NULL
                             ? split_recipient (kex_chat_get_party (self), end, &end)
                             : NULL;
  g_autofree char *address = recipient != NULL ? g_strndup (clean, end - clean) : NULL;

  if (draft->address != NULL && g_str_has_prefix (clean, draft->address)
      && (address == NULL || g_str_has_prefix (clean_before, address)))
    return;

  g_free (draft->address);
  draft->address = g_steal_pointer (&address);
  draft->recipient = recipient != NULL ? kex_player_get_id (recipient) : 0;
}

const char *
kex_chat_get_draft (KexChat *self)
{
  g_return_val_if_fail (KEX_IS_CHAT (self), NULL);

  return kex_chat_peek_draft (self)->text;
}

void
kex_chat_set_draft (KexChat *self, const char *text)
{
  g_return_if_fail (KEX_IS_CHAT (self));

  KexDraft *draft = kex_chat_peek_draft (self);
  g_autofree char *before = g_steal_pointer (&draft->text);
  g_autofree char *clean_before = kex_text_dup_clean (before, MAX_INPUT_CHARS);
  g_autofree char *clean = kex_text_dup_clean (text, MAX_INPUT_CHARS);

  draft->text = g_strdup (text);
  address_draft (self, clean, clean_before);
}

static KexChat *
whisper (KexChat *self, const char *input, GError **error)
{
  KexParty *party = kex_chat_get_party (self);
  const KexDraft *draft = kex_chat_peek_draft (self);
  const char *text;
  KexPlayer *recipient = split_recipient (party, input, &text);

  if (recipient == NULL && *input != '\0')
    return refuse (error, _ ("Nobody here has that name, so nothing was sent"));
  if (*text == '\0')
    return refuse (error, _ ("Type a name and a message after /msg"));
  if (draft->address != NULL && draft->recipient != kex_player_get_id (recipient))
    return refuse (error,
                   _ ("That name now means somebody else, so nothing was sent. Type it again."));
  if (kex_player_get_local (recipient))
    return refuse (error, _ ("That player is at this computer"));
  return say (kex_party_get_private_chat (party, recipient), text + 1, FALSE, error);
}

/* The secret is for the host alone, and never becomes a line. */
static KexChat *
ask_to_moderate (KexChat *self, const char *secret)
{
  JsonObject *request = kex_message_new ("moderate");

  json_object_set_string_member (request, "secret", secret);
  kex_party_send (kex_chat_get_party (self), request);
  return self;
}

KexChat *
kex_chat_send (KexChat *self, const char *input, GError **error)
{
  g_return_val_if_fail (KEX_IS_CHAT (self), NULL);

  g_autofree char *clean = kex_text_dup_clean (input, MAX_INPUT_CHARS);
  const char *action = after_command (clean, "/me");
  const char *message = after_command (clean, "/msg");
  const char *secret = after_command (clean, "/moderate");
  KexParty *party = kex_chat_get_party (self);

  if (*clean == '\0')
    return self;
  if (!kex_party_check_connected (party, error))
    return NULL;

  if (clean[0] != '/')
    return say (self, clean, FALSE, error);
  if (clean[1] == '/')
    return say (self, clean + 1, FALSE, error);
  if (message != NULL)
    return whisper (self, message, error);
  if (secret != NULL)
    return ask_to_moderate (self, secret);
  if (action == NULL)
    return refuse (error, _ ("Unknown command. Use /me or /msg, or start with // for a slash."));
  if (*action == '\0')
    return refuse (error, _ ("Type what you do after /me"));
  return say (self, action, TRUE, error);
}

/* Offers `word` if the text from `start` on is how it begins. */
static gboolean
offer (GStrvBuilder *builder, const char *text, const char *start, const char *word)
{
  g_autofree char *typed = kex_fold_name (start, -1);
  g_autofree char *folded = kex_fold_name (word, -1);
  g_autofree char *clean = kex_text_dup_clean (word, MAX_INPUT_CHARS);
  g_autofree char *completed = NULL;

  if (!g_str_has_prefix (folded, typed))
    return FALSE;

  completed = g_strdup_printf ("%.*s%s ", (int) (start - text), text, clean);
  g_strv_builder_add (builder, completed);
  return TRUE;
}

/* Tries each word as the start of the name, the earliest first. */
static void
offer_name (GStrvBuilder *builder, const char *text, const char *name)
{
  for (const char *start = text; *start != '\0'; start++)
    if ((start == text || start[-1] == ' ' || start[-1] == '@')
        && offer (builder, text, start, name))
      return;

  if (g_ascii_strcasecmp (text, "/msg ") == 0 || g_str_has_suffix (text, "@"))
    offer (builder, text, text + strlen (text), name);
}

GStrv
kex_chat_complete (KexChat *self, const char *before_cursor)
{
  g_return_val_if_fail (KEX_IS_CHAT (self), NULL);

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  KexParty *party = kex_chat_get_party (self);
  const GPtrArray *players =
      party != NULL ? kex_roster_get_all (kex_party_get_roster (party)) : NULL;

  for (guint i = 0; before_cursor[0] == '/' && commands[i] != NULL; i++)
    offer (builder, before_cursor, before_cursor, commands[i]);

  for (guint i = 0; players != NULL && i < players->len; i++)
    {
      KexPlayer *player = players->pdata[i];

      if (kex_player_get_present (player) && !kex_player_get_local (player))
        offer_name (builder, before_cursor, kex_player_get_display_name (player));
    }
  return g_strv_builder_end (builder);
}
