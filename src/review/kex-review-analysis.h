#pragma once

#include "core/kex-match.h"

#include <gio/gio.h>

/* A move that threw away much of its player's chance. */
typedef struct
{
  guint number; /* of the action, from 1 */
  KexMove better;
  double chance_if_better;
  double chance_as_played;
} KexTurningPoint;

#define KEX_ANALYSIS_STEPS 1000

/* Blocks, and gives KexTurningPoint in the order of play; the same ones for the same match. It
 * counts `progress` up to KEX_ANALYSIS_STEPS, atomically. `chances` gets a row for the start and
 * one after each action, with each seat's chance of winning. If cancelled, the results mean
 * nothing.
 */
GArray *kex_analysis_run (const KexMatch *match, double *chances, int *progress,
                          GCancellable *cancellable);

typedef struct
{
  gboolean is_good; /* about as good as the better move */
  double chance;
  KexMove reply; /* to a move that is not good, unless it ended the match */
} KexVerdict;

/* Blocks, and weighs another move for a turning point. `before` is the match up to that point. */
KexVerdict kex_analysis_judge (const KexMatch *before, const KexTurningPoint *point, KexMove move,
                               GCancellable *cancellable);
