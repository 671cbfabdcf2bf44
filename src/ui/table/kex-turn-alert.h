#pragma once

#include "ui/table/kex-table-view.h"

/* Calls the player back to a table: the sounds for their turn and for a win, and the one "Your
 * Turn" notification, which goes when the move is made or this is dropped. */
#define KEX_TYPE_TURN_ALERT (kex_turn_alert_get_type ())
G_DECLARE_FINAL_TYPE (KexTurnAlert, kex_turn_alert, KEX, TURN_ALERT, GObject)

KexTurnAlert *kex_turn_alert_new (KexTableView *view);
