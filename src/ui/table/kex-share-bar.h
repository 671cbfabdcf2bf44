#pragma once

#include "ui/table/kex-table-view.h"

/* How much of the shown board a seat has, beside the seat that has most. */
#define KEX_TYPE_SHARE_BAR (kex_share_bar_get_type ())
G_DECLARE_FINAL_TYPE (KexShareBar, kex_share_bar, KEX, SHARE_BAR, GtkWidget)

/* With KEX_NO_SEAT, every seat's share, end to end. */
GtkWidget *kex_share_bar_new (KexTableView *view, guint seat);
