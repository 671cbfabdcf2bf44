#pragma once

#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* Who has the most points in this party. */
#define KEX_TYPE_STANDINGS (kex_standings_get_type ())
G_DECLARE_FINAL_TYPE (KexStandings, kex_standings, KEX, STANDINGS, AdwBin)

/* `brief` is for the whole room: it has only names and points, and while there is a tournament it
 * shows that instead. It is hidden while it has nothing to show. */
KexStandings *kex_standings_new (KexParty *party, KexPartyColors *colors, gboolean brief);
/* Held standings do not change, so as not to give away a winning move that is still being shown. */
void kex_standings_set_held (KexStandings *self, gboolean held);
