#pragma once

#include "ui/model/kex-party-colors.h"

#include <gtk/gtk.h>

/* A table in the lobby, to join, watch or return to. */
#define KEX_TYPE_TABLE_ROW (kex_table_row_get_type ())
G_DECLARE_FINAL_TYPE (KexTableRow, kex_table_row, KEX, TABLE_ROW, GtkListBoxRow)

GtkWidget *kex_table_row_new (KexParty *party, KexTable *table, KexPartyColors *colors);
