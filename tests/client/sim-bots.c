/* Takes the place of the bots' threads: a random move after a moment on the virtual clock. */

#include "bots/kex-bot.h"

#define THINKING_MS 200

static gboolean
on_thought (gpointer task)
{
  g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

void
kex_bot_think_async (const KexMatch *match, const KexBudget *budget, const char *owner,
                     GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);
  KexMove moves[KEX_MAX_MOVES];
  const guint count =
      kex_match_get_game (match)->list_moves (kex_match_get_position (match), moves);

  g_task_set_task_data (task, GUINT_TO_POINTER (moves[g_random_int () % count]), NULL);
  g_timeout_add_full (G_PRIORITY_DEFAULT, THINKING_MS, on_thought, task, g_object_unref);
}

gboolean
kex_bot_think_finish (GAsyncResult *result, KexThought *thought, GError **error)
{
  *thought = (KexThought){ .move = GPOINTER_TO_UINT (g_task_get_task_data (G_TASK (result))) };
  return g_task_propagate_boolean (G_TASK (result), error);
}
