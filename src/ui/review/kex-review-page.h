#pragma once

#include "core/record/kex-record.h"
#include "ui/boards/kex-palette.h"

#include <adwaita.h>

/* The review of one match, as a whole page with its own header bar. Make one for each review.
 * It uses the window's action `win.back`.
 *
 * Signals:
 *   play-on (const KexRecord *record)   the unfinished match up to the shown position
 *   open-page (GtkWidget *page)         a floating page, to go on top of this one */

#define KEX_TYPE_REVIEW_PAGE (kex_review_page_get_type ())
G_DECLARE_FINAL_TYPE (KexReviewPage, kex_review_page, KEX, REVIEW_PAGE, AdwBin)

/* Copies the record. `palette` has the colours of its seats. The turning points of the player with
 * the identity `owner` are offered as exercises; without one, everybody's. */
GtkWidget *kex_review_page_new (const KexRecord *record, KexPalette *palette, const char *owner);

/* Turns off analysis, and playing on against bots, for a network match still being played. */
void kex_review_page_forbid_analysis (KexReviewPage *self);
