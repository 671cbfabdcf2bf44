#pragma once

#include <gtk/gtk.h>

/* One square of a board, for the keyboard's focus and for screen readers. It draws nothing.
 *
 * Signals:
 *   activated ()   by assistive technology */

#define KEX_TYPE_BOARD_CELL (kex_board_cell_get_type ())
G_DECLARE_FINAL_TYPE (KexBoardCell, kex_board_cell, KEX, BOARD_CELL, GtkWidget)

/* "c4, two protons, Ada": GTK 4.8 tells nobody a cell's row or column, so the label has to. */
const char *kex_board_cell_get_label (KexBoardCell *self);
void kex_board_cell_set_label (KexBoardCell *self, const char *label);
