#pragma once

#include "ui/model/kex-party-colors.h"
#include "ui/table/kex-table-view.h"

/* A line of the player list. */
#define KEX_TYPE_SEAT_ROW (kex_seat_row_get_type ())
G_DECLARE_FINAL_TYPE (KexSeatRow, kex_seat_row, KEX, SEAT_ROW, GtkListBoxRow)

GtkWidget *kex_seat_row_new (KexTableView *view, KexPartyColors *colors, KexSeat *seat);
