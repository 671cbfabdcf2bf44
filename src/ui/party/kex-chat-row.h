#pragma once

#include "ui/model/kex-party-colors.h"

#include <gtk/gtk.h>

/* One line of chat. */
#define KEX_TYPE_CHAT_ROW (kex_chat_row_get_type ())
G_DECLARE_FINAL_TYPE (KexChatRow, kex_chat_row, KEX, CHAT_ROW, GtkListBoxRow)

GtkWidget *kex_chat_row_new (KexChatLine *line, KexPartyColors *colors);
