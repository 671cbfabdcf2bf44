#pragma once

#include "core/kex-game.h"

#include <gio/gio.h>

/* An exhaustive search for forced wins in a match of two seats, with no pruning and no evaluation.
 * Lengths count the winner's own moves. It knows no history, so no draw by repetition: a quickest
 * win repeats nothing. All of these block, for up to a few seconds at four moves. Once the
 * cancellable (optional) is cancelled, their results mean nothing. */

#define KEX_MAX_MATE 4

/* The fewest moves in which the seat to move wins against every defence; 0 if over `limit`. */
guint kex_mate_find (const KexGame *game, const KexPosition *position, guint limit, KexMove *first,
                     GCancellable *cancellable);

/* The moves that win within `limit`, as far as `moves` has room for them; returns how many. */
guint kex_mate_list (const KexGame *game, const KexPosition *position, guint limit, KexMove *moves,
                     guint room, GCancellable *cancellable);

/* Finds the reply with which the seat to move holds out longest, and returns how many moves the
 * other then needs: 0 if every reply ends the match, and `limit` + 1 if it escapes. */
guint kex_mate_defend (const KexGame *game, const KexPosition *position, guint limit,
                       KexMove *reply, GCancellable *cancellable);
