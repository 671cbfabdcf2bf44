#pragma once

#include "ui/model/kex-party-colors.h"
#include "ui/table/kex-table-view.h"

/* The player list of a table, and who is watching. It keeps the seat to move in sight. */
#define KEX_TYPE_SEAT_LIST (kex_seat_list_get_type ())
G_DECLARE_FINAL_TYPE (KexSeatList, kex_seat_list, KEX, SEAT_LIST, AdwBin)

GtkWidget *kex_seat_list_new (KexTableView *view, KexPartyColors *colors);
