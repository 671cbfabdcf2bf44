#pragma once

#include "library/kex-scoreboard.h"
#include "store/kex-key-store.h"

/* The last standings of the latest parties and tournaments, to look up afterwards. */

#define KEX_MAX_PAST_STANDINGS 50

/* `folder` is the profile's. */
KexKeyStore *kex_past_standings_open (const char *folder);
/* Replaces what was kept under that id. */
void kex_past_standings_keep (KexKeyStore *store, const char *id, const KexScoreboard *board);
/* Of KexScoreboard, latest first. */
GPtrArray *kex_past_standings_list (KexKeyStore *store);
void kex_past_standings_clear (KexKeyStore *store);
