#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* The button at the end of a player's row: message, mute, remove; or, for oneself, rename. */
#define KEX_TYPE_PLAYER_MENU (kex_player_menu_get_type ())
G_DECLARE_FINAL_TYPE (KexPlayerMenu, kex_player_menu, KEX, PLAYER_MENU, AdwBin)

GtkWidget *kex_player_menu_new (KexSession *session, KexPlayer *player);
/* For whoever holds the seat, which can also go to a bot. It is blank while no person does. */
GtkWidget *kex_player_menu_new_for_seat (KexSession *session, KexTable *table, KexSeat *seat);
