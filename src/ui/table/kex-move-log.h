#pragma once

#include "ui/table/kex-table-view.h"

/* The last moves shown, in words, latest first. It stands where a network game has its chat. */
#define KEX_TYPE_MOVE_LOG (kex_move_log_get_type ())
G_DECLARE_FINAL_TYPE (KexMoveLog, kex_move_log, KEX, MOVE_LOG, AdwBin)

GtkWidget *kex_move_log_new (KexTableView *view);
