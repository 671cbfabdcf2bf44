#pragma once

#include "ui/boards/kex-board-layout.h"
#include "ui/boards/kex-board.h"
#include "ui/boards/kex-move-animation.h"
#include "ui/boards/kex-scene.h"
#include "ui/boards/kex-threats.h"

/* What the board of a game implements, and what it may call. */

struct _KexBoardClass
{
  GtkWidgetClass parent_class;

  gboolean has_sides;

  void (*get_size) (const KexSetup *setup, int *columns, int *rows);
  KexMarginsFunc get_margins;
  /* Places the board's own children, given where the grid is. Optional. */
  void (*allocate) (KexBoard *self, const GtkAllocation *grid);
  void (*draw) (KexBoard *self, const KexScene *scene);
  KexStageFunc get_stage;

  /* The shown match is another one. */
  void (*load) (KexBoard *self);
  /* Whatever was being chosen no longer can be. */
  void (*interrupt) (KexBoard *self);
  guint (*get_owner) (KexBoard *self, KexSquare square);
  /* "two protons"; NULL if the square is empty. */
  char *(*describe) (KexBoard *self, KexSquare square);
  /* Sets the squares of `threats`, which has only its seat, for the unfinished shown match. */
  void (*find_threats) (KexBoard *self, KexThreats *threats);

  /* Only while a move may be made. What a press starts, `drag` (optional) and `release` finish. */
  gboolean (*press) (KexBoard *self, KexSquare square, guint button);
  void (*drag) (KexBoard *self);
  void (*release) (KexBoard *self, KexSquare square);
  void (*activate) (KexBoard *self, KexSquare square);
  /* Another square is pointed at, or KEX_NO_SQUARE. Returns the name of the cursor for it. */
  const char *(*point) (KexBoard *self, KexSquare square);
};

KexBoardGrid *kex_board_get_grid (KexBoard *self);
const KexThreats *kex_board_get_threats (KexBoard *self);
void kex_board_choose (KexBoard *self, KexMove move);
void kex_board_refuse (KexBoard *self, KexSquare square, const char *reason);
