#pragma once

#include "games/chain/kex-chain.h"

/* Sets, by move, each cell of `seat` that some other seat could capture if it were to move now. */
void kex_chain_find_threats (const KexPosition *position, guint seat,
                             gboolean threatened[KEX_CHAIN_MAX_CELLS]);
