#pragma once

#include "ui/table/kex-table-view.h"

/* Calls the player to any table of the session: the sounds for their turn and for a win, and the
 * one "Your Turn" notification, which goes when the move is made or this is dropped.
 *
 * Signals:
 *   changed ()   kex_turn_alert_get_waiting() may have a new answer */
#define KEX_TYPE_TURN_ALERT (kex_turn_alert_get_type ())
G_DECLARE_FINAL_TYPE (KexTurnAlert, kex_turn_alert, KEX, TURN_ALERT, GObject)

KexTurnAlert *kex_turn_alert_new (KexSession *session);

/* The one table that has a board, or NULL. Its turn comes only once the board has caught up. */
void kex_turn_alert_set_view (KexTurnAlert *self, KexTableView *view);
/* A table out of sight that waits for this computer's move or answer, the most urgent; or NULL. */
KexTable *kex_turn_alert_get_waiting (KexTurnAlert *self);
