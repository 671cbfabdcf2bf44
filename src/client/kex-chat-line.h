#pragma once

#include "client/kex-player.h"

typedef enum
{
  KEX_LINE_SAID,
  KEX_LINE_EMOTE, /* "/me waves": the text is "waves" */
  KEX_LINE_EVENT, /* the text is a whole translated sentence: "Ada joined" */
} KexLineKind;

/* One line of chat. It never changes, and its text is plain. */
#define KEX_TYPE_CHAT_LINE (kex_chat_line_get_type ())
G_DECLARE_FINAL_TYPE (KexChatLine, kex_chat_line, KEX, CHAT_LINE, GObject)

KexLineKind kex_chat_line_get_kind (KexChatLine *self);
/* Who spoke, or whom an event is about. NULL if nobody, or if the party has forgotten them. */
KexPlayer *kex_chat_line_get_player (KexChatLine *self);
/* The player's display name; never NULL. */
const char *kex_chat_line_get_name (KexChatLine *self);
const char *kex_chat_line_get_text (KexChatLine *self);
/* In the local time zone. */
GDateTime *kex_chat_line_get_time (KexChatLine *self);
/* Somebody else names a person at this computer. */
gboolean kex_chat_line_get_mention (KexChatLine *self);
