#pragma once

#include "core/kex-game.h"

#include <adwaita.h>

/* How to Play, with a header bar. */
#define KEX_TYPE_LEARN_PAGE (kex_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (KexLearnPage, kex_learn_page, KEX, LEARN_PAGE, AdwBin)

GtkWidget *kex_learn_page_new (const KexGame *game);
