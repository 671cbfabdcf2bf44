#pragma once

#include "core/record/kex-record.h"
#include "review/kex-review-step.h"

/* A match laid open: a GListModel of its KexReviewStep. A `length` below names the position after
 * so many actions.
 * Signal: analysis-changed (), for its state and its progress. */

#define KEX_TYPE_REVIEW (kex_review_get_type ())
G_DECLARE_FINAL_TYPE (KexReview, kex_review, KEX, REVIEW, GObject)

typedef enum
{
  KEX_ANALYSIS_IDLE,
  KEX_ANALYSIS_RUNNING,
  KEX_ANALYSIS_DONE,
} KexAnalysisState;

/* Copies the record. */
KexReview *kex_review_new (const KexRecord *record);

const KexRecord *kex_review_get_record (KexReview *self);
const KexSetup *kex_review_get_setup (KexReview *self);
guint kex_review_get_length (KexReview *self);
/* NULL unless `number` is from 1 to the length. */
KexReviewStep *kex_review_get_step (KexReview *self, guint number);
KexMatch *kex_review_dup_match (KexReview *self, guint length);
const KexPosition *kex_review_get_position (KexReview *self, guint length);
/* Fills in each seat's share of the board, seat 1 first. They add up to 1. */
void kex_review_get_shares (KexReview *self, guint length, double shares[KEX_MAX_SEATS]);
/* The number of the move that set off most, the last of equals; 0 if none set off anything. */
guint kex_review_get_biggest_move (KexReview *self);

/* FALSE for a puzzle, which has no winner whose chances could turn, and before the first move. */
gboolean kex_review_can_analyse (KexReview *self);
/* Starts on one thread of its own, unless it is running or done. */
void kex_review_analyse (KexReview *self);
void kex_review_cancel_analysis (KexReview *self);
KexAnalysisState kex_review_get_analysis_state (KexReview *self);
/* From 0 to 1. */
double kex_review_get_progress (KexReview *self);
/* In the order of play; none until the analysis is done. */
const KexTurningPoint *kex_review_get_turning_points (KexReview *self, guint *count);
/* The turning points of the player with that identity, or everybody's if they had no seat. */
GArray *kex_review_dup_exercises (KexReview *self, const char *identity);
/* Like the shares, each seat's chance of winning. The analysis must be done. */
void kex_review_get_chances (KexReview *self, guint length, double chances[KEX_MAX_SEATS]);
