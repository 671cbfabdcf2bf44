#pragma once

#include "library/progress/kex-progress.h"

#include <adwaita.h>

/* Puzzles of one game on the real board, one after another. */
#define KEX_TYPE_PUZZLE_PAGE (kex_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (KexPuzzlePage, kex_puzzle_page, KEX, PUZZLE_PAGE, AdwBin)

/* Begins with today's puzzle, and goes on in its game. */
GtkWidget *kex_puzzle_page_new_daily (KexProgress *progress);
/* The endless run. */
GtkWidget *kex_puzzle_page_new (KexProgress *progress, const KexGame *game);
