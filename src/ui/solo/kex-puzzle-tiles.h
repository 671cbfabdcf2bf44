#pragma once

#include "library/kex-profile.h"

#include <adwaita.h>

/* The start page's way to the daily puzzle and to the others. It reads neither the puzzles nor the
 * player's progress until it has been drawn. */
#define KEX_TYPE_PUZZLE_TILES (kex_puzzle_tiles_get_type ())
G_DECLARE_FINAL_TYPE (KexPuzzleTiles, kex_puzzle_tiles, KEX, PUZZLE_TILES, AdwBin)

GtkWidget *kex_puzzle_tiles_new (KexProfile *profile);
