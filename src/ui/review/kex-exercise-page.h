#pragma once

#include "review/kex-review.h"
#include "ui/boards/kex-palette.h"

#include <adwaita.h>

/* Asks for the better move at each turning point of one player, as a whole page with its own header
 * bar. It uses the window's action `win.back`. */
#define KEX_TYPE_EXERCISE_PAGE (kex_exercise_page_get_type ())
G_DECLARE_FINAL_TYPE (KexExercisePage, kex_exercise_page, KEX, EXERCISE_PAGE, AdwBin)

/* The review must have exercises for that identity. */
GtkWidget *kex_exercise_page_new (KexReview *review, KexPalette *palette, const char *identity);
