#pragma once

#include "ui/boards/kex-palette.h"

#include <gtk/gtk.h>

/* How a board speaks: to screen readers, and in a bubble that goes away by itself. */

#define KEX_TYPE_BOARD_VOICE (kex_board_voice_get_type ())
G_DECLARE_FINAL_TYPE (KexBoardVoice, kex_board_voice, KEX, BOARD_VOICE, GtkWidget)

/* For screen readers only. */
void kex_board_voice_announce (KexBoardVoice *self, const char *text);
/* Says who made the last few of these KexPlayedMove, and what came of each. */
void kex_board_voice_announce_moves (KexBoardVoice *self, const KexGame *game, KexPalette *palette,
                                     const GArray *moves);
/* Shows the text next to `cell`, and announces it. */
void kex_board_voice_explain (KexBoardVoice *self, GtkWidget *cell, const char *text);
void kex_board_voice_hide (KexBoardVoice *self);
