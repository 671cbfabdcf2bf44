#pragma once

#include "core/kex-game.h"

#include <gtk/gtk.h>

/* A game's poster, cropped to whatever size it is given. It stands still unless asked to play. */
#define KEX_TYPE_GAME_ART (kex_game_art_get_type ())
G_DECLARE_FINAL_TYPE (KexGameArt, kex_game_art, KEX, GAME_ART, GtkWidget)

void kex_game_art_set_game (KexGameArt *self, const KexGame *game);
/* Brings the scene to life, once. */
void kex_game_art_play (KexGameArt *self);
