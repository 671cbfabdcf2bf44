#pragma once

#include "client/kex-party.h"

#include <adwaita.h>

/* Asks for the game, the table size and the number of rounds, and starts the tournament. */
#define KEX_TYPE_TOURNAMENT_DIALOG (kex_tournament_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KexTournamentDialog, kex_tournament_dialog, KEX, TOURNAMENT_DIALOG,
                      AdwMessageDialog)

void kex_tournament_dialog_show (KexParty *party, GtkWidget *parent);
