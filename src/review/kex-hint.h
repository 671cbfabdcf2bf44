#pragma once

#include "core/kex-match.h"

#include <gio/gio.h>

/* Finds a good move for the seat whose turn it is, in about half a second. The match must not be
 * over. Cancel it when the match changes; that is the only way it fails. */
void kex_hint_find_async (const KexMatch *match, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data);
gboolean kex_hint_find_finish (GAsyncResult *result, KexMove *move, GError **error);
