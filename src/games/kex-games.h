#pragma once

#include "core/kex-game.h"

/* Every game, the default first, ended by NULL. */
const KexGame *const *kex_games_get_all (void);

/* In any letter case; NULL if there is none, or `id` is NULL. A KexGameLookup. */
const KexGame *kex_games_find (const char *id);
