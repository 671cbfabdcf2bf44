#pragma once

#include "ui/table/kex-table-view.h"

/* Says whose turn it is, and counts down the turn timer. */
#define KEX_TYPE_TURN_TITLE (kex_turn_title_get_type ())
G_DECLARE_FINAL_TYPE (KexTurnTitle, kex_turn_title, KEX, TURN_TITLE, AdwBin)

GtkWidget *kex_turn_title_new (KexTableView *view);
