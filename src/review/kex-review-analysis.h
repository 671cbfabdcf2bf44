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
 * counts `progress` up to KEX_ANALYSIS_STEPS, atomically. If cancelled, the result means nothing.
 */
GArray *kex_analysis_run (const KexMatch *match, int *progress, GCancellable *cancellable);
