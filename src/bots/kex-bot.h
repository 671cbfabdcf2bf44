#pragma once

#include "core/kex-level.h"
#include "core/kex-match.h"

#include <gio/gio.h>

/* How a bot is to think. With no limit set, the level decides how far it looks and which
 * oversights it makes; a limit replaces the level's own bounds. */
typedef struct
{
  KexLevel level;
  guint32 seed; /* with one thread and no time limit, the same seed gives the same move */
  guint depth;
  guint64 nodes;
  guint movetime_ms;
  gboolean cpu_time; /* count the thinking thread's CPU time, which load cannot spoil */
  gboolean infinite; /* until cancelled */
  guint threads;     /* 0: as many as the level wants */
} KexBudget;

typedef struct
{
  KexMove move;
  int score;     /* for the mover, in the bot's own hundredths */
  int mate;      /* plies to a forced win, negative for a loss, else 0 */
  double chance; /* the mover's expected result, from 0 to 1 */
  guint depth;
  guint64 nodes;
} KexThought;

/* Called on the thinking thread after each finished depth. */
typedef void (*KexThoughtFunc) (const KexThought *thought, gpointer user_data);

typedef struct
{
  const KexMatch *match; /* not over */
  KexBudget budget;
  GCancellable *cancellable; /* optional */
  KexThoughtFunc progress;   /* optional */
  gpointer user_data;
} KexQuestion;

/* What each game's bot implements. It may run on several threads at once, and when cancelled it
 * returns its best legal move so far within 50 ms. */
typedef KexThought (*KexThinkFunc) (const KexQuestion *question);

/* What a bot may add to speed up kex-mate.h: FALSE only if no move of the seat to move wins. */
typedef gboolean (*KexWinFilter) (const KexPosition *position);

/* NULL if the game's bot has none. */
KexWinFilter kex_bot_get_win_filter (const KexGame *game);

/* Thinks on the calling thread, with the bot of the match's game. */
KexThought kex_bot_think (const KexQuestion *question);

/* Thinks about a copy of the match in the process's one bounded pool. Waiting questions are
 * served in turn by `owner`, any string, so that one with many cannot starve another. */
void kex_bot_think_async (const KexMatch *match, const KexBudget *budget, const char *owner,
                          GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data);
/* Fails only with G_IO_ERROR_CANCELLED. */
gboolean kex_bot_think_finish (GAsyncResult *result, KexThought *thought, GError **error);
