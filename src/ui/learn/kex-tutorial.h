#pragma once

#include "core/kex-game.h"

#include <adwaita.h>

/* "How to Play": teaches each game's rules and strategy on its real board. It has no header bar,
 * and fits any size from 360 by 500.
 *
 * Signals:
 *   play-requested (const char *game_id)   the last lesson is done, and the newcomer wants a game
 */

#define KEX_TYPE_TUTORIAL (kex_tutorial_get_type ())
G_DECLARE_FINAL_TYPE (KexTutorial, kex_tutorial, KEX, TUTORIAL, AdwBin)

/* Goes to the first lesson of a game. The newcomer can change games and chapters in the widget. */
void kex_tutorial_start (KexTutorial *self, const KexGame *game);
