#pragma once

#include "review/kex-review.h"
#include "ui/boards/kex-board.h"

/* Where in a match the review is, which is a number of actions: the caption, the graphs and the
 * slider. It keeps the board at that position, and can play on by itself.
 *
 * Signals:
 *   moved ()
 *   playing-changed () */
#define KEX_TYPE_TIMELINE (kex_timeline_get_type ())
G_DECLARE_FINAL_TYPE (KexTimeline, kex_timeline, KEX, TIMELINE, GtkBox)

/* Once. It goes to the end of the match. */
void kex_timeline_set_review (KexTimeline *self, KexReview *review, KexBoard *board);

guint kex_timeline_get_position (KexTimeline *self);
/* A single step forward is animated. */
void kex_timeline_seek (KexTimeline *self, guint position);
/* Plays on up to that position; 0 pauses. So does any other move along the timeline. */
void kex_timeline_play_until (KexTimeline *self, guint position);
gboolean kex_timeline_is_playing (KexTimeline *self);
