#pragma once

#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* The party's chat, a table's, and the private ones. A chat counts as read while it is on show. */
#define KEX_TYPE_CHAT_PANE (kex_chat_pane_get_type ())
G_DECLARE_FINAL_TYPE (KexChatPane, kex_chat_pane, KEX, CHAT_PANE, AdwBin)

KexChatPane *kex_chat_pane_new (KexParty *party, KexPartyColors *colors);

/* Whose chat to offer; NULL for none. */
void kex_chat_pane_set_table (KexChatPane *self, KexTable *table);
void kex_chat_pane_show_chat (KexChatPane *self, KexChat *chat);
/* Whether new lines of that chat can be seen just now. */
gboolean kex_chat_pane_is_showing (KexChatPane *self, KexChat *chat);
