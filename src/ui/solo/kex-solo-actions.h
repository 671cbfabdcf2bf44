#pragma once

#include "library/kex-profile.h"

#include <gio/gio.h>

/* The group "solo": daily, puzzles, run (game), progress, meltdown (game, variant) and play-level
 * (game, variant, the level's number).
 *
 * Signals:
 *   begin (KexIntent *intent)
 *   page (GtkWidget *page)      a new page is to be shown */
#define KEX_TYPE_SOLO_ACTIONS (kex_solo_actions_get_type ())
G_DECLARE_FINAL_TYPE (KexSoloActions, kex_solo_actions, KEX, SOLO_ACTIONS, GSimpleActionGroup)

KexSoloActions *kex_solo_actions_new (KexProfile *profile);
/* Against a bot of the level fixed in the settings, or else of the one that suits the player. */
void kex_solo_actions_play (KexSoloActions *self, const KexGame *game);
