#pragma once

#include <adwaita.h>

/* Makes a combo row choose a turn timer, among the usual times and `seconds`. */
void kex_timer_row_set_seconds (AdwComboRow *row, guint seconds);
guint kex_timer_row_get_seconds (AdwComboRow *row);

/* "Off", "30 seconds", "2 minutes" */
char *kex_timer_dup_label (guint seconds);
