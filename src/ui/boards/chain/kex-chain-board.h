#pragma once

#include "ui/boards/kex-board-private.h"

/* The board of KEX. */

#define KEX_TYPE_CHAIN_BOARD (kex_chain_board_get_type ())
G_DECLARE_FINAL_TYPE (KexChainBoard, kex_chain_board, KEX, CHAIN_BOARD, KexBoard)
