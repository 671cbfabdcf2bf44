#pragma once

#include "review/kex-review-step.h"
#include "ui/boards/kex-palette.h"

#include <gtk/gtk.h>

/* One action in the review's move list. Its advice button activates `review.show-better`. */

#define KEX_TYPE_MOVE_ROW (kex_move_row_get_type ())
G_DECLARE_FINAL_TYPE (KexMoveRow, kex_move_row, KEX, MOVE_ROW, GtkBox)

/* For a list of KexReviewStep. */
GtkListItemFactory *kex_move_row_new_factory (KexPalette *palette);

/* "Ada: c4", for the caption and for screen readers. */
char *kex_move_row_dup_sentence (KexReviewStep *step, KexPalette *palette);
