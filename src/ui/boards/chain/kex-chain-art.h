#pragma once

#include "ui/boards/kex-canvas.h"

/* The sprites of the KEX board. Each takes the colour and symbol of the seat it belongs to. */

typedef enum
{
  KEX_CHAIN_TILE = 1 << 0,
  KEX_CHAIN_PROTONS = 1 << 1,
  KEX_CHAIN_MARK = 1 << 2, /* a folded corner, by which players find their own cells */
  KEX_CHAIN_WHOLE_CELL = KEX_CHAIN_TILE | KEX_CHAIN_PROTONS,
} KexChainLayers;

#define KEX_CHAIN_FLASH_LEVELS 4

GdkRGBA kex_chain_art_panel (const KexLook *look);

KexSprite kex_chain_art_cell (GdkRGBA color, guint seat, guint count, guint mass,
                              KexChainLayers layers);
/* An empty cell lit by its explosion; the level runs down to 1. */
KexSprite kex_chain_art_flash (GdkRGBA color, guint level);
/* A proton in flight, with or without a tail. Directions are quarter turns clockwise from east. */
KexSprite kex_chain_art_comet (GdkRGBA color, guint seat, guint direction);
KexSprite kex_chain_art_proton (GdkRGBA color, guint seat);
