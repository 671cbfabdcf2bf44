#pragma once

#include <gtk/gtk.h>

/* One match in the history. Its buttons activate `history.review` and `history.delete` with its
 * position in the list. */

#define KEX_TYPE_HISTORY_ROW (kex_history_row_get_type ())
G_DECLARE_FINAL_TYPE (KexHistoryRow, kex_history_row, KEX, HISTORY_ROW, GtkBox)

/* For a list of KexSavedMatch. */
GtkListItemFactory *kex_history_row_new_factory (void);
