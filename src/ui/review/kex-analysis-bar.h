#pragma once

#include "review/kex-review.h"

#include <adwaita.h>

/* Starts and cancels a review's analysis, and shows how far it is and what it found. Its arrows
 * activate `review.previous-turning-point` and `review.next-turning-point`. */

#define KEX_TYPE_ANALYSIS_BAR (kex_analysis_bar_get_type ())
G_DECLARE_FINAL_TYPE (KexAnalysisBar, kex_analysis_bar, KEX, ANALYSIS_BAR, AdwBin)

/* Once. */
void kex_analysis_bar_set_review (KexAnalysisBar *self, KexReview *review);
void kex_analysis_bar_forbid (KexAnalysisBar *self);
