#include "review/kex-exercise.h"

typedef struct
{
  KexMatch *before;
  KexTurningPoint point;
  KexMove move;
  KexVerdict verdict;
} Trial;

static void
free_trial (gpointer data)
{
  Trial *self = data;

  kex_match_free (self->before);
  g_free (self);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Trial *self = data;

  self->verdict = kex_analysis_judge (self->before, &self->point, self->move, cancellable);
  g_task_return_boolean (task, TRUE);
}

void
kex_exercise_judge_async (const KexMatch *before, const KexTurningPoint *point, KexMove move,
                          GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_return_if_fail (before != NULL && point != NULL);

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const Trial trial = { kex_match_copy (before), *point, move };

  g_task_set_task_data (task, g_memdup2 (&trial, sizeof trial), free_trial);
  g_task_run_in_thread (task, judge_in_thread);
}

gboolean
kex_exercise_judge_finish (GAsyncResult *result, KexVerdict *verdict)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL) && verdict != NULL, FALSE);

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return FALSE;

  *verdict = ((const Trial *) g_task_get_task_data (G_TASK (result)))->verdict;
  return TRUE;
}
