#pragma once

#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* The latest lines of the party's chat for a room to read, as many as fit. It knows no other
 * chat. */
#define KEX_TYPE_CHAT_TICKER (kex_chat_ticker_get_type ())
G_DECLARE_FINAL_TYPE (KexChatTicker, kex_chat_ticker, KEX, CHAT_TICKER, GtkWidget)

KexChatTicker *kex_chat_ticker_new (KexParty *party, KexPartyColors *colors);
/* A held one does not change, so as not to announce a winner too soon. */
void kex_chat_ticker_set_held (KexChatTicker *self, gboolean held);
