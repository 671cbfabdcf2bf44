#pragma once

#include "core/kex-match.h"
#include "ui/boards/kex-palette.h"
#include "ui/boards/kex-sound-player.h"

#include <gtk/gtk.h>

/* Shows a match and lets a person choose moves. It only watches: it never plays a move itself, and
 * the match it shows lags behind the real one while a chain or a beam is being played.
 *
 * Signals:
 *   shown-changed ()                 kex_board_get_shown() has advanced or jumped
 *   move-chosen (const char *move)   a legal move of the active seat, as text; the board then
 *                                    takes no other until the next kex_board_show() or
 *                                    kex_board_set_active_seat()
 *   refused (const char *reason)     why a click did nothing, translated; plain text
 *   sound (KexSound sound)           at most one for each wave
 *
 * Properties: palette, active-seat, highlighted-seat, own-seat, flipped, beam-preview, speed; and,
 * read-only, animating and pointed-seat. The speed is from 0.25 to 8, and no move takes longer than
 * KEX_MAX_SHOW_MS at any. */

#define KEX_TYPE_BOARD (kex_board_get_type ())
G_DECLARE_DERIVABLE_TYPE (KexBoard, kex_board, KEX, BOARD, GtkWidget)

/* A board shows matches of one game only, of any setup. */
KexBoard *kex_board_new (const KexGame *game);
/* A picture that moves: it takes no input, says nothing, and fits any room. */
KexBoard *kex_board_new_passive (const KexGame *game);

/* Copies `match`. With `animate`, whatever extends the log given last is played; in every other
 * case the board jumps there at once. A board that cannot be seen always jumps. */
void kex_board_show (KexBoard *self, const KexMatch *match, gboolean animate);
/* The match without the moves that are still being played; NULL before the first kex_board_show().
 * Good until the next shown-changed. */
const KexMatch *kex_board_get_shown (KexBoard *self);
gboolean kex_board_get_animating (KexBoard *self);
void kex_board_skip (KexBoard *self);
/* Plays at no less than the normal speed, which is all that a turn timer waits for. */
void kex_board_set_hurried (KexBoard *self, gboolean hurried);
/* Has screen readers say it. */
void kex_board_announce (KexBoard *self, const char *text);

/* A new board has a palette of its own, with the game's default colours. */
KexPalette *kex_board_get_palette (KexBoard *self);
void kex_board_set_palette (KexBoard *self, KexPalette *palette);

/* The seat that the person at this computer may move for, or KEX_NO_SEAT. Moves are taken only when
 * it is also that seat's turn in the shown match and nothing is being played. */
guint kex_board_get_active_seat (KexBoard *self);
void kex_board_set_active_seat (KexBoard *self, guint seat);

/* Marks a move of the last match given, until the board shows another position. NULL clears it. */
void kex_board_set_hint (KexBoard *self, const KexMove *move);

/* Marks what that seat could lose to the next move, and draws its enemy's beam; KEX_NO_SEAT for
 * neither. */
void kex_board_set_threatened_seat (KexBoard *self, guint seat);
/* Names the marked squares, for screen readers. */
char *kex_board_dup_threats (KexBoard *self);

/* The owner of the cell under the pointer or the keyboard cursor, or KEX_NO_SEAT. */
guint kex_board_get_pointed_seat (KexBoard *self);
/* Makes one seat's cells stand out; KEX_NO_SEAT for none. */
void kex_board_set_highlighted_seat (KexBoard *self, guint seat);

/* Whether the seats face each other and shoot, so that the next three calls mean something. */
gboolean kex_board_has_sides (KexBoard *self);
/* Turns the board so that this seat's side is nearest, or furthest when flipped. */
void kex_board_set_own_seat (KexBoard *self, guint seat);
gboolean kex_board_get_flipped (KexBoard *self);
void kex_board_set_flipped (KexBoard *self, gboolean flipped);
