#pragma once

#include "ui/party/kex-chat-pane.h"
#include "ui/table/kex-table-view.h"

/* Beside the board: the player list above the chat. Away from a running match it lists the whole
 * party, and in a presentation the standings take the chat's place. */
#define KEX_TYPE_SIDE_PANEL (kex_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (KexSidePanel, kex_side_panel, KEX, SIDE_PANEL, AdwBin)

KexSidePanel *kex_side_panel_new (KexSession *session, KexPartyColors *colors);

/* The table on show, or NULL in the lobby. */
void kex_side_panel_set_view (KexSidePanel *self, KexTableView *view);
void kex_side_panel_set_presenting (KexSidePanel *self, gboolean presenting);
KexChatPane *kex_side_panel_get_chat (KexSidePanel *self);
