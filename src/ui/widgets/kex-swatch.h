#pragma once

#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* A player's colour, as a button that opens the picker. */
#define KEX_TYPE_SWATCH (kex_swatch_get_type ())
G_DECLARE_FINAL_TYPE (KexSwatch, kex_swatch, KEX, SWATCH, AdwBin)

/* Shows the symbol of a seat at the table that `colors` follows. */
GtkWidget *kex_swatch_new_for_seat (KexPartyColors *colors, KexSeat *seat);
GtkWidget *kex_swatch_new_for_player (KexPartyColors *colors, KexPlayer *player);
