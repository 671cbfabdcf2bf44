#pragma once

#include <gtk/gtk.h>

/* How large a board's cells are in the room that it has. They are square, and of whole pixels. */

/* The room around the grid, in pixels, for cells of the given size. */
typedef void (*KexMarginsFunc) (int cell, int *horizontal, int *vertical);

typedef struct
{
  int columns, rows;
  KexMarginsFunc get_margins;
  gboolean passive; /* nobody needs to hit a cell, so it may be tiny */
} KexBoardLayout;

void kex_board_layout_measure (KexBoardLayout self, GtkOrientation orientation, int *minimum,
                               int *natural);
/* The largest grid that fits, centred. */
GtkAllocation kex_board_layout_place_grid (KexBoardLayout self, int width, int height);
/* The grid with its margins, from the grid's corner. */
graphene_rect_t kex_board_layout_get_frame (KexBoardLayout self, int cell);
