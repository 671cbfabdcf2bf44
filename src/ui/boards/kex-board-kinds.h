#pragma once

#include "core/kex-game.h"

#include <glib-object.h>

/* The list of games, as the boards know them. */
typedef struct
{
  const KexGame *game;
  GType (*get_board_type) (void);
  guint32 colors[2]; /* of the first seats, as 0xRRGGBB, if the game has its own */
} KexBoardKind;

const KexBoardKind *kex_board_kinds_find (const KexGame *game);
