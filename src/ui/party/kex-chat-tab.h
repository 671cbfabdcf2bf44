#pragma once

#include "client/kex-chat.h"

#include <gtk/gtk.h>

/* Names one chat, and counts what is unread in it. */
#define KEX_TYPE_CHAT_TAB (kex_chat_tab_get_type ())
G_DECLARE_FINAL_TYPE (KexChatTab, kex_chat_tab, KEX, CHAT_TAB, GtkToggleButton)

KexChatTab *kex_chat_tab_new (KexChat *chat);
KexChat *kex_chat_tab_get_chat (KexChatTab *self);
