#include "ui/boards/kex-board-kinds.h"

#include "games/chain/kex-chain.h"
#include "games/laser/kex-laser.h"
#include "ui/boards/chain/kex-chain-board.h"
#include "ui/boards/laser/kex-laser-board.h"

static const KexBoardKind kinds[] = {
  { &kex_chain_game, kex_chain_board_get_type },
  { &kex_laser_game, kex_laser_board_get_type, { 0x3a8dff, 0x2fcf6f } },
};

const KexBoardKind *
kex_board_kinds_find (const KexGame *game)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].game == game)
      return &kinds[i];

  return NULL;
}
