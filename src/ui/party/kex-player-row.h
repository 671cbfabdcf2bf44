#pragma once

#include "session/kex-session.h"
#include "ui/model/kex-party-colors.h"

#include <gtk/gtk.h>

/* Somebody in the party, seated or not. */
#define KEX_TYPE_PLAYER_ROW (kex_player_row_get_type ())
G_DECLARE_FINAL_TYPE (KexPlayerRow, kex_player_row, KEX, PLAYER_ROW, GtkListBoxRow)

GtkWidget *kex_player_row_new (KexSession *session, KexPartyColors *colors, KexPlayer *player);
