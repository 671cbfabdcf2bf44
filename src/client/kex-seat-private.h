#pragma once

#include "client/kex-roster.h"
#include "client/kex-seat.h"

KexSeat *kex_seat_new (guint number);

/* Takes an element of a `table` message's seats. */
void kex_seat_update (KexSeat *self, JsonObject *object, const KexGame *game, KexRoster *roster);

/* Its person has walked away from the table. */
gboolean kex_seat_get_left (KexSeat *self);
void kex_seat_emit_changed (KexSeat *self);
