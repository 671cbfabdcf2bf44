#include "games/chain/kex-chain-threats.h"

#include "games/chain/kex-chain-kernel.h"

static gboolean
may_explode (const KexPosition *position, const KexChainGrid *board, KexMove cell)
{
  const KexChainCell content = board->cells[cell];

  return content.owner != KEX_NO_SEAT
         && content.count + 1U == kex_chain_grid_get_critical_mass (board, cell)
         && kex_chain_game.seat_status (position, content.owner) == KEX_SEAT_IN;
}

void
kex_chain_find_threats (const KexPosition *position, guint seat,
                        gboolean threatened[KEX_CHAIN_MAX_CELLS])
{
  KexChainGrid before = { 0 }, after = { 0 };

  g_return_if_fail (position != NULL && seat != KEX_NO_SEAT);

  kex_chain_read_grid (position, &before);
  for (KexMove move = 0; move < KEX_CHAIN_MAX_CELLS; move++)
    {
      KexPosition next;

      if (before.cells[move].owner == seat || !may_explode (position, &before, move))
        continue;

      next = *position;
      ((KexChainHead *) &next)->turn = before.cells[move].owner;
      kex_chain_game.apply (&next, move, NULL);
      kex_chain_read_grid (&next, &after);
      for (KexMove cell = 0; cell < KEX_CHAIN_MAX_CELLS; cell++)
        threatened[cell] |= before.cells[cell].owner == seat && after.cells[cell].owner != seat;
    }
}
