#pragma once

#include "review/kex-review-analysis.h"

/* A turning point as a question: which move would have been better? */

/* Judges `move` in `before`, the match up to the turning point, on another thread. */
void kex_exercise_judge_async (const KexMatch *before, const KexTurningPoint *point, KexMove move,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);
/* FALSE only if it was cancelled. */
gboolean kex_exercise_judge_finish (GAsyncResult *result, KexVerdict *verdict);
