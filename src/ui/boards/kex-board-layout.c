#include "ui/boards/kex-board-layout.h"

#include "ui/boards/kex-rim.h"

#define MIN_CELL 8
#define MIN_PASSIVE_CELL 2
#define NATURAL_CELL 56
#define MAX_CELL 260

static int
get_min_cell (KexBoardLayout self)
{
  return self.passive ? MIN_PASSIVE_CELL : MIN_CELL;
}

static int
measure_with_cell (KexBoardLayout self, GtkOrientation orientation, int cell)
{
  const graphene_size_t size = kex_board_layout_get_frame (self, cell).size;

  return (int) (orientation == GTK_ORIENTATION_HORIZONTAL ? size.width : size.height)
         + (2 * KEX_RIM_HALO);
}

void
kex_board_layout_measure (KexBoardLayout self, GtkOrientation orientation, int *minimum,
                          int *natural)
{
  *minimum = measure_with_cell (self, orientation, get_min_cell (self));
  *natural = self.passive ? *minimum : measure_with_cell (self, orientation, NATURAL_CELL);
}

GtkAllocation
kex_board_layout_place_grid (KexBoardLayout self, int width, int height)
{
  int cell = MAX_CELL;

  while (cell > get_min_cell (self)
         && (measure_with_cell (self, GTK_ORIENTATION_HORIZONTAL, cell) > width
             || measure_with_cell (self, GTK_ORIENTATION_VERTICAL, cell) > height))
    cell--;

  return (GtkAllocation){ (width - (cell * self.columns)) / 2, (height - (cell * self.rows)) / 2,
                          cell * self.columns, cell * self.rows };
}

graphene_rect_t
kex_board_layout_get_frame (KexBoardLayout self, int cell)
{
  int x = 0;
  int y = 0;

  self.get_margins (cell, &x, &y);
  return GRAPHENE_RECT_INIT (-x, -y, (self.columns * cell) + (2 * x), (self.rows * cell) + (2 * y));
}
