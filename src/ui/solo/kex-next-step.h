#pragma once

#include "session/kex-session.h"

#include <gtk/gtk.h>

/* The part of a result card that is about the player: what the match did to their rating, and the
 * level or the board to try next. */
#define KEX_TYPE_NEXT_STEP (kex_next_step_get_type ())
G_DECLARE_FINAL_TYPE (KexNextStep, kex_next_step, KEX, NEXT_STEP, GtkBox)

void kex_next_step_show (KexNextStep *self, KexSession *session, KexTable *table);
gboolean kex_next_step_has_offer (KexNextStep *self);
/* A level beaten for the first time, or a perfect score. */
gboolean kex_next_step_is_feat (KexNextStep *self);
