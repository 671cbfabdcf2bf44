#pragma once

#include "games/chain/kex-chain.h"

/* KEX for guests without rules; each function is the member of KexGame with the same name. */

void kex_chain_view_position (const KexPosition *position, GVariantBuilder *view);
void kex_chain_view_moves (const KexPosition *position, const KexMove *moves, guint n_moves,
                           GVariantBuilder *view);
void kex_chain_view_trace (const KexPosition *before, KexMove move, const KexPosition *after,
                           const KexTrace *trace, GVariantBuilder *last);
