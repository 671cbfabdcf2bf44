#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* A party on this network, with a button to join it. */
#define KEX_TYPE_NEARBY_ROW (kex_nearby_row_get_type ())
G_DECLARE_FINAL_TYPE (KexNearbyRow, kex_nearby_row, KEX, NEARBY_ROW, AdwActionRow)

GtkWidget *kex_nearby_row_new (KexNearbyParty *party);
