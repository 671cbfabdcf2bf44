#include "review/kex-hint.h"

#include "bots/kex-bot.h"

#define HINT_MS 500

void
kex_hint_find_async (const KexMatch *match, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer user_data)
{
  const KexBudget budget = { .level = KEX_LEVEL_EXTREME, .movetime_ms = HINT_MS };

  g_return_if_fail (!kex_match_is_over (match));

  kex_bot_think_async (match, &budget, "hint", cancellable, callback, user_data);
}

gboolean
kex_hint_find_finish (GAsyncResult *result, KexMove *move, GError **error)
{
  KexThought thought;

  g_return_val_if_fail (G_IS_TASK (result), FALSE);

  if (!kex_bot_think_finish (result, &thought, error))
    return FALSE;

  *move = thought.move;
  return TRUE;
}
