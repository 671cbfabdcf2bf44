#pragma once

#include "library/progress/kex-progress.h"

#include <adwaita.h>

/* How the player is doing, in each game. */
#define KEX_TYPE_PROGRESS_PAGE (kex_progress_page_get_type ())
G_DECLARE_FINAL_TYPE (KexProgressPage, kex_progress_page, KEX, PROGRESS_PAGE, AdwBin)

GtkWidget *kex_progress_page_new (KexProgress *progress);
