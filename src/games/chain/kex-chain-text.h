#pragma once

#include "games/chain/kex-chain.h"

/* KEX's notation; each function is the member of KexGame with the same name. */

gboolean kex_chain_parse_move (const KexPosition *position, const char *text, KexMove *move,
                               GError **error);
void kex_chain_format_move (KexMove move, char text[KEX_MOVE_TEXT_SIZE]);
char *kex_chain_dup_board_text (const KexPosition *position);
char *kex_chain_dup_position_text (const KexPosition *position);
gboolean kex_chain_parse_position (const char *text, KexSetup *setup, KexPosition *position,
                                   GError **error);

/* One cell as board text has it. */
void kex_chain_append_cell (GString *text, KexChainCell cell);
