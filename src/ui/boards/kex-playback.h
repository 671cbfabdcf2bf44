#pragma once

#include "core/kex-match.h"

/* Brings a shown match up to the real one, a move at a time. It has no clock of its own. */

typedef struct
{
  KexAction action;
  KexPosition before, after;
  KexTrace trace;
} KexPlayedMove;

typedef struct
{
  KexMatch *shown, *target; /* NULL until the first match is set */
  /* The move being played, or else the last one shown; its seat is KEX_NO_SEAT if there is none. */
  KexPlayedMove move;
  gboolean playing;
  double elapsed_ms; /* of `move`, by its trace's own reckoning */
} KexPlayback;

void kex_playback_clear (KexPlayback *self);

/* Whether `match` is the target, or the target with more actions. */
gboolean kex_playback_leads_to (const KexPlayback *self, const KexMatch *match);
void kex_playback_set_target (KexPlayback *self, const KexMatch *match);
/* Shows the target at once. */
void kex_playback_jump (KexPlayback *self);
/* Lets time pass, and returns whether the shown match has advanced. A move that set nothing off
 * takes no time, so that it never holds up the next player. Each move that is now shown is
 * appended to `finished`, as a KexPlayedMove without its trace. */
gboolean kex_playback_advance (KexPlayback *self, double ms, double speed, GArray *finished);
