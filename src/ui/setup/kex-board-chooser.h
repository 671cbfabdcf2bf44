#pragma once

#include "core/kex-game.h"
#include "ui/boards/kex-palette.h"

#include <adwaita.h>

/* Chooses a game and its variant, and shows the board that they make.
 *
 * Signals:
 *   changed ()   the person has chosen another */
#define KEX_TYPE_BOARD_CHOOSER (kex_board_chooser_get_type ())
G_DECLARE_FINAL_TYPE (KexBoardChooser, kex_board_chooser, KEX, BOARD_CHOOSER, AdwBin)

/* Its number of seats is the game's default. */
const KexSetup *kex_board_chooser_get_setup (KexBoardChooser *self);
void kex_board_chooser_set_setup (KexBoardChooser *self, const KexSetup *setup);

/* Adds a choice that leaves the size to the number of players. Call it before setting the setup. */
void kex_board_chooser_offer_automatic (KexBoardChooser *self, gboolean chosen);
/* A game without sizes leaves this as it was. */
gboolean kex_board_chooser_get_automatic (KexBoardChooser *self);
/* The preview's, until another game is chosen. */
KexPalette *kex_board_chooser_get_palette (KexBoardChooser *self);
