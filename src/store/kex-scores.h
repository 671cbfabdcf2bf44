#pragma once

#include "core/kex-game.h"
#include "store/kex-key-store.h"

/* The player's best score for each puzzle, where lower is better. */

/* `folder` is the profile's. */
KexKeyStore *kex_scores_open (const char *folder);
/* 0 if it was never solved. */
guint kex_scores_get_best (KexKeyStore *scores, const KexSetup *setup);
/* Returns whether it is a new best. */
gboolean kex_scores_add (KexKeyStore *scores, const KexSetup *setup, guint score);
