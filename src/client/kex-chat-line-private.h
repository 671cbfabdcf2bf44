#pragma once

#include "client/kex-chat-line.h"
#include "client/kex-roster.h"

/* Reads a `chat` message; NULL if there is nothing to show. `name` is whom it is about, for when
 * that is no player of the roster. */
KexChatLine *kex_chat_line_new (JsonObject *message, KexRoster *roster, const char *name);

/* Whether one is the other, sent again. */
gboolean kex_chat_line_equal (KexChatLine *a, KexChatLine *b);
