#pragma once

#include "core/kex-game.h"

#include <gtk/gtk.h>

/* A game's poster, as a button that starts it against the computer. */
#define KEX_TYPE_GAME_CARD (kex_game_card_get_type ())
G_DECLARE_FINAL_TYPE (KexGameCard, kex_game_card, KEX, GAME_CARD, GtkButton)

GtkWidget *kex_game_card_new (const KexGame *game);
