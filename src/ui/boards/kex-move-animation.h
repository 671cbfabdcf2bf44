#pragma once

#include "ui/boards/kex-playback.h"
#include "ui/boards/kex-sound-player.h"

#include <gtk/gtk.h>

/* Runs a KexPlayback on the frames of a widget.
 *
 * Signals:
 *   played (const GArray *moves)      these KexPlayedMove have just been shown to their end
 *   sound (KexSound sound)            once for each stage of a move
 *   changed (gboolean shown_changed)  the shown match, or whether a move is being played; it comes
 *                                     last, so its handlers may call back in */

#define KEX_TYPE_MOVE_ANIMATION (kex_move_animation_get_type ())
G_DECLARE_FINAL_TYPE (KexMoveAnimation, kex_move_animation, KEX, MOVE_ANIMATION, GObject)

/* Numbers the stages of a move from 1. */
typedef guint (*KexStageFunc) (const KexPlayedMove *move, double elapsed_ms, KexSound *sound);

/* `widget` owns it, and must call kex_move_animation_stop() as it is disposed of. */
KexMoveAnimation *kex_move_animation_new (GtkWidget *widget, KexStageFunc get_stage);
void kex_move_animation_stop (KexMoveAnimation *self);

const KexPlayback *kex_move_animation_get_playback (KexMoveAnimation *self);
/* From 0 to 1 in the moments after a move was shown. */
double kex_move_animation_get_settled (KexMoveAnimation *self);
double kex_move_animation_get_speed (KexMoveAnimation *self);
void kex_move_animation_set_speed (KexMoveAnimation *self, double speed);
void kex_move_animation_set_hurried (KexMoveAnimation *self, gboolean hurried);

/* As kex_board_show(). */
void kex_move_animation_show (KexMoveAnimation *self, const KexMatch *match, gboolean animate);
/* Whether that call would change nothing. */
gboolean kex_move_animation_is_showing (KexMoveAnimation *self, const KexMatch *match,
                                        gboolean animate);
void kex_move_animation_skip (KexMoveAnimation *self);
