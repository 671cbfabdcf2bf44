#pragma once

#include "client/kex-chat-line-private.h"
#include "client/kex-party.h"

/* What has been typed into a chat and not sent. */
typedef struct
{
  char *text;
  char *address;   /* the "/msg NAME" that it starts with, or NULL */
  guint recipient; /* the id of the player who had that name when it was typed */
} KexDraft;

/* `table_id` is for a table's or a team's chat, and `peer` for a private one. */
KexChat *kex_chat_new (KexParty *party, KexChatKind kind, guint table_id, KexPlayer *peer);

/* Returns whether the line counts as unread. A `past` line that is here already is dropped. */
gboolean kex_chat_add (KexChat *self, KexChatLine *line, gboolean past);

/* NULL once the party is gone. */
KexParty *kex_chat_get_party (KexChat *self);
guint kex_chat_get_table_id (KexChat *self);
KexDraft *kex_chat_peek_draft (KexChat *self);
