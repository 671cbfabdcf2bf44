#pragma once

#include "core/kex-match.h"
#include "review/kex-review-analysis.h"

/* One action of a review, in words. All its text is translated plain text.
 * Signal: changed (), once the analysis has marked it. */

#define KEX_TYPE_REVIEW_STEP (kex_review_step_get_type ())
G_DECLARE_FINAL_TYPE (KexReviewStep, kex_review_step, KEX, REVIEW_STEP, GObject)

KexReviewStep *kex_review_step_new (const KexGame *game, const KexPosition *before,
                                    const KexAction *action, guint number);

/* From 1: the length of the match once this action is played. */
guint kex_review_step_get_number (KexReviewStep *self);
/* KEX_NO_SEAT for an agreed draw. */
guint kex_review_step_get_seat (KexReviewStep *self);
/* Without the player's name. */
char *kex_review_step_dup_text (KexReviewStep *self);

/* Both give NULL unless it is a turning point. */
const KexTurningPoint *kex_review_step_get_turning_point (KexReviewStep *self);
char *kex_review_step_dup_advice (KexReviewStep *self);
void kex_review_step_mark (KexReviewStep *self, const KexTurningPoint *point);
