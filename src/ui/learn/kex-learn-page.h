#pragma once

#include "core/kex-game.h"

#include <adwaita.h>

/* "How to Play": teaches each game's rules and strategy on its real board, beginning with those of
 * one game. Its last lesson leads to the action win.play. */
#define KEX_TYPE_LEARN_PAGE (kex_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (KexLearnPage, kex_learn_page, KEX, LEARN_PAGE, AdwBin)

GtkWidget *kex_learn_page_new (const KexGame *game);
