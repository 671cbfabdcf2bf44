#pragma once

#include "ui/boards/kex-board-grid.h"
#include "ui/boards/kex-board-voice.h"
#include "ui/boards/kex-board.h"

/* A board's controller: it decides whether a click or a key may choose a move, and passes those
 * that may to the game's board. */
typedef struct KexBoardInput KexBoardInput;

/* The board owns it, and `voice`. */
KexBoardInput *kex_board_input_new (KexBoard *board, KexBoardVoice *voice);
void kex_board_input_free (KexBoardInput *self);

gboolean kex_board_input_may_move (KexBoardInput *self);
/* While a chosen move has not been heard of, no other is taken. */
void kex_board_input_set_proposed (KexBoardInput *self, gboolean proposed);
guint kex_board_input_get_pointed_seat (KexBoardInput *self);
/* After anything that changes who may move, or what is under the pointer. */
void kex_board_input_update (KexBoardInput *self);
/* Names each square for screen readers and tooltips. */
void kex_board_input_update_labels (KexBoardInput *self);
