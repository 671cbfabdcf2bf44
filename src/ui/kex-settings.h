#pragma once

#include "library/kex-profile.h"
#include "ui/boards/kex-board.h"

/* Chooses the settings of this process, once, and makes `profile` follow them. The default profile
 * uses the desktop's store; a named one has a file in its folder. */
gboolean kex_settings_open (KexProfile *profile, GError **error);

GSettings *kex_settings_get_default (void);
/* Makes a board follow the preferences, and be heard. */
void kex_settings_bind_board (KexBoard *board);
