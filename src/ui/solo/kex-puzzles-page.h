#pragma once

#include "library/kex-profile.h"

#include <adwaita.h>

/* The choice of an endless run or a meltdown, with how the player has done at each. */
#define KEX_TYPE_PUZZLES_PAGE (kex_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (KexPuzzlesPage, kex_puzzles_page, KEX, PUZZLES_PAGE, AdwBin)

GtkWidget *kex_puzzles_page_new (KexProfile *profile);
