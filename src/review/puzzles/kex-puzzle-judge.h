#pragma once

#include "core/kex-match.h"

#include <gio/gio.h>

/* Decides, off the main thread, whether the seat that has just moved still wins with `moves_left`
 * more moves. The match must not be over, and is copied. */
void kex_puzzle_judge_async (const KexMatch *match, guint moves_left, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
/* The match, played on: to that win against the longest defence, or else by one reply that spoils
 * it. Fails only with G_IO_ERROR_CANCELLED. */
KexMatch *kex_puzzle_judge_finish (GAsyncResult *result, gboolean *wins, GError **error);
