#pragma once

#include "ui/boards/kex-board-private.h"

/* The board of KEX. */

#define KEX_TYPE_CHAIN_VIEW (kex_chain_view_get_type ())
G_DECLARE_FINAL_TYPE (KexChainView, kex_chain_view, KEX, CHAIN_VIEW, KexBoard)
