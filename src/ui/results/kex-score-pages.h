#pragma once

#include "library/kex-scoreboard.h"
#include "ui/model/kex-party-colors.h"

#include <gtk/gtk.h>

/* Standings for a screen that nobody scrolls: places, names and points, in whole rows. Where not
 * all fit, they take turns. */
#define KEX_TYPE_SCORE_PAGES (kex_score_pages_get_type ())
G_DECLARE_FINAL_TYPE (KexScorePages, kex_score_pages, KEX, SCORE_PAGES, GtkWidget)

/* The arguments are those of kex_score_grid_new(). */
GtkWidget *kex_score_pages_new (const KexScoreboard *board, KexPartyColors *colors,
                                const GPtrArray *notes);
