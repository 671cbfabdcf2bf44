#pragma once

#include "server/kex-request.h"

/* Chat: who gets which line, and the recent lines kept for those who come later. */

gboolean kex_relay_handle_chat (KexRequest *request, GError **error);

/* `text` is optional. */
void kex_relay_party_event (const KexHostPlayer *player, const char *kind, const char *text);
void kex_relay_table_event (KexHostTable *table, const KexHostSeat *seat, const char *kind);

void kex_relay_send_history (const GQueue *history, KexGuest *guest);
void kex_relay_clear_history (GQueue *history);
