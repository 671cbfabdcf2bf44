#pragma once

#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* The party's tournament: its standings with where everybody sits, and in the end the podium. It
 * is hidden while there is none. */
#define KEX_TYPE_TOURNAMENT_CARD (kex_tournament_card_get_type ())
G_DECLARE_FINAL_TYPE (KexTournamentCard, kex_tournament_card, KEX, TOURNAMENT_CARD, GtkBox)

/* One that is `presenting` is for the whole room: it names the round, and has neither buttons
 * nor the podium. Sizes follow the font's. */
GtkWidget *kex_tournament_card_new (KexParty *party, KexPartyColors *colors, gboolean presenting);
