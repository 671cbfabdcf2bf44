#pragma once

#include "net/kex-message.h"

/* A chat's history is a GQueue of its latest lines, encoded, for those who come later. */
void kex_chat_history_add (GQueue *history, GBytes *line);
void kex_chat_history_clear (GQueue *history);

/* A line without its id and time, which it gets when it is sent. `text` is optional. */
JsonObject *kex_chat_message_new (const char *scope, const char *kind, guint player,
                                  const char *name, const char *text);
