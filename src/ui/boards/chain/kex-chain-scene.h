#pragma once

#include "games/chain/kex-chain.h"
#include "ui/boards/kex-scene.h"

/* `board` is that of the scene's position. */
void kex_chain_scene_draw (const KexScene *scene, const KexChainGrid *board);

/* The wave that is running so long into a move, counted from 1, and how far it has come; 0 while
 * the proton is being placed. */
guint kex_chain_scene_find_wave (const KexTrace *trace, double elapsed_ms, double *t);
