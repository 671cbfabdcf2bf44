#include "ui/boards/kex-board-kinds.h"

#include "games/kex/kex-chain.h"
#include "ui/boards/kex/kex-chain-view.h"

static const KexBoardKind kinds[] = {
  { &kex_chain_game, kex_chain_view_get_type },
};

const KexBoardKind *
kex_board_kinds_find (const KexGame *game)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].game == game)
      return &kinds[i];

  return NULL;
}
