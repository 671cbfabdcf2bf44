#pragma once

#include "client/kex-table.h"

#include <adwaita.h>

/* Who is in a seat's team, and a button to join it. It is hidden while no team holds the seat. */
#define KEX_TYPE_TEAM_MEMBERS (kex_team_members_get_type ())
G_DECLARE_FINAL_TYPE (KexTeamMembers, kex_team_members, KEX, TEAM_MEMBERS, AdwBin)

/* A `brief` one has only as many names as fit a few lines. */
GtkWidget *kex_team_members_new (KexTable *table, KexSeat *seat, gboolean brief);
