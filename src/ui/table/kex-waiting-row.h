#pragma once

#include "session/kex-session.h"
#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* A seat at a table that has not started, with whatever this computer may do about it. */
#define KEX_TYPE_WAITING_ROW (kex_waiting_row_get_type ())
G_DECLARE_FINAL_TYPE (KexWaitingRow, kex_waiting_row, KEX, WAITING_ROW, GtkListBoxRow)

GtkWidget *kex_waiting_row_new (KexParty *party, KexPartyColors *colors);
/* `table` is the one that the colours follow. */
void kex_waiting_row_set_seat (KexWaitingRow *self, KexTable *table, KexSeat *seat);
