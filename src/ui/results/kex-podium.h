#pragma once

#include "library/kex-scoreboard.h"
#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* The best three on their steps, under confetti that falls whenever it comes into view. */
#define KEX_TYPE_PODIUM (kex_podium_get_type ())
G_DECLARE_FINAL_TYPE (KexPodium, kex_podium, KEX, PODIUM, AdwBin)

void kex_podium_show (KexPodium *self, const KexScoreboard *board, KexPartyColors *colors);
