#pragma once

#include "ui/boards/kex-board-cell.h"

/* The squares of a board as people reach them: by pointer, touch, keyboard and screen reader. It
 * draws nothing, and never mirrors for right-to-left languages.
 *
 * Signals:
 *   pressed (guint button, guint time) -> gboolean   on the pointed square; TRUE to follow it up
 *   dragged ()                                       the pointer has moved since such a press
 *   released (gboolean cancelled)
 *   activated (guint time)                           the cursor's square, without a pointer
 *   pointed ()                                       kex_board_grid_get_pointed() has changed */

/* y × KEX_SQUARE_STRIDE + x, with x from the west and y from the south. */
typedef int KexSquare;

#define KEX_NO_SQUARE (-1)
#define KEX_SQUARE_STRIDE 16
#define KEX_SQUARE(x, y) ((KexSquare) (((y) *KEX_SQUARE_STRIDE) + (x)))
#define KEX_SQUARE_X(square) ((square) % KEX_SQUARE_STRIDE)
#define KEX_SQUARE_Y(square) ((square) / KEX_SQUARE_STRIDE)

#define KEX_TYPE_BOARD_GRID (kex_board_grid_get_type ())
G_DECLARE_FINAL_TYPE (KexBoardGrid, kex_board_grid, KEX, BOARD_GRID, GtkWidget)

/* Before its first size. It is then hidden and has no cells, and only says where squares lie. */
void kex_board_grid_set_passive (KexBoardGrid *self);
void kex_board_grid_set_size (KexBoardGrid *self, int columns, int rows);
int kex_board_grid_get_columns (KexBoardGrid *self);
int kex_board_grid_get_rows (KexBoardGrid *self);
/* Turned, north is at the bottom. */
void kex_board_grid_set_turned (KexBoardGrid *self, gboolean turned);
gboolean kex_board_grid_get_turned (KexBoardGrid *self);

KexBoardCell *kex_board_grid_get_cell (KexBoardGrid *self, KexSquare square);
/* The centre of a square, which may lie off the board, in cells from the top left corner. */
graphene_point_t kex_board_grid_locate (KexBoardGrid *self, double x, double y);
graphene_point_t kex_board_grid_locate_square (KexBoardGrid *self, KexSquare square);

/* Under the pointer or the keyboard's cursor, whichever was used last. */
KexSquare kex_board_grid_get_pointed (KexBoardGrid *self);
/* In cells from the top left corner. */
graphene_point_t kex_board_grid_get_pointer (KexBoardGrid *self);
KexSquare kex_board_grid_get_cursor (KexBoardGrid *self);
gboolean kex_board_grid_shows_cursor (KexBoardGrid *self);
