#pragma once

#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* One team in the waiting room. It is hidden while no team holds the seat. */
#define KEX_TYPE_TEAM_ROW (kex_team_row_get_type ())
G_DECLARE_FINAL_TYPE (KexTeamRow, kex_team_row, KEX, TEAM_ROW, GtkListBoxRow)

GtkWidget *kex_team_row_new (KexParty *party, KexTable *table, KexPartyColors *colors,
                             KexSeat *seat);
