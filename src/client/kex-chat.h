#pragma once

#include "client/kex-chat-line.h"

typedef enum
{
  KEX_CHAT_PARTY,
  KEX_CHAT_TABLE,
  KEX_CHAT_PRIVATE,
  KEX_CHAT_TEAM,
} KexChatKind;

/* One conversation: a GListModel of KexChatLine, oldest first, without muted players' lines.
 *
 * Read-only properties "unread" (guint) and "mentioned" (gboolean). Events, own lines and the
 * history that a late arrival is sent never count as unread. */
#define KEX_TYPE_CHAT (kex_chat_get_type ())
G_DECLARE_FINAL_TYPE (KexChat, kex_chat, KEX, CHAT, GObject)

KexChatKind kex_chat_get_kind (KexChat *self);
/* The other end of a private chat, else NULL. */
KexPlayer *kex_chat_get_peer (KexChat *self);
guint kex_chat_get_unread (KexChat *self);
/* An unread line is a mention. */
gboolean kex_chat_get_mentioned (KexChat *self);
void kex_chat_mark_read (KexChat *self);

/* What has been typed here and not sent; never NULL. Set it after every edit: a "/msg" then goes to
 * nobody but the player who had that name when it was typed. */
const char *kex_chat_get_draft (KexChat *self);
void kex_chat_set_draft (KexChat *self, const char *text);

/* Sends what a person typed: plain text, "/me TEXT", "/msg NAME TEXT", or "//" for a leading
 * slash. Returns the chat that the line will appear in. On an unknown command or recipient, text
 * that is too long, or no connection, it returns NULL and sends nothing: keep the text in the entry
 * and show the error. Blank input sends nothing and returns `self`. */
KexChat *kex_chat_send (KexChat *self, const char *input, GError **error);

/* The ways to complete the name or command that `before_cursor` ends in, each a replacement for
 * the whole of `before_cursor`, in order: cycle through them on Tab. Never NULL. */
GStrv kex_chat_complete (KexChat *self, const char *before_cursor);
