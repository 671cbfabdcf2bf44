#pragma once

#include "ui/boards/kex-animator.h"
#include "ui/boards/kex-board-private.h"
#include "ui/boards/kex-board-voice.h"

/* Shared by the two halves of KexBoard: kex-board.c shows, and kex-board-input.c listens. */
typedef struct
{
  const KexGame *game;
  KexPalette *palette;
  KexBoardGrid *grid;
  KexBoardVoice *voice;
  KexCanvas canvas;
  GtkAllocation grid_box;

  KexPlayback playback;
  KexAnimator animator;
  double speed;
  double settling_ms; /* still to go */
  guint stage;        /* whose sound was played last */
  gboolean animating; /* as last notified */

  guint active_seat, pointed_seat, highlighted_seat, own_seat;
  gboolean flipped, beam_preview;
  gboolean has_hint;
  KexMove hint;
  gboolean proposed; /* a move was chosen, and nothing has been heard of it yet */
  KexSquare clicked;
  guint swallowed; /* the time of the last click that was not taken as a move */
} KexBoardPrivate;

KexBoardPrivate *kex_board_get_state (KexBoard *self);

void kex_board_input_class_init (KexBoardClass *klass);
void kex_board_input_init (KexBoard *self);
gboolean kex_board_may_move (KexBoard *self);
void kex_board_update_labels (KexBoard *self);
/* After anything that changes who may move, or what is under the pointer. */
void kex_board_update_input (KexBoard *self);
