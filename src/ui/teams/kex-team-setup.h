#pragma once

#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* The teams of a waiting room: the choice for who runs the table, the teams, and how they move. */
#define KEX_TYPE_TEAM_SETUP (kex_team_setup_get_type ())
G_DECLARE_FINAL_TYPE (KexTeamSetup, kex_team_setup, KEX, TEAM_SETUP, AdwBin)

KexTeamSetup *kex_team_setup_new (KexParty *party, KexPartyColors *colors);
void kex_team_setup_set_table (KexTeamSetup *self, KexTable *table);
