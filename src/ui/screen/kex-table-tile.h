#pragma once

#include "ui/screen/kex-live-board.h"

/* One table on the big screen: its number, its board, whose turn it is, and who plays. */
#define KEX_TYPE_TABLE_TILE (kex_table_tile_get_type ())
G_DECLARE_FINAL_TYPE (KexTableTile, kex_table_tile, KEX, TABLE_TILE, GtkButton)

KexTableTile *kex_table_tile_new (KexParty *party, KexTable *table, KexPartyColors *colors);

KexTable *kex_table_tile_get_table (KexTableTile *self);
KexLiveBoard *kex_table_tile_get_board (KexTableTile *self);
/* A large one has the room to list the seats beside the board. */
void kex_table_tile_set_large (KexTableTile *self, gboolean large);
