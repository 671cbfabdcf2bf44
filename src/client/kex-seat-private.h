#pragma once

#include "client/kex-roster.h"
#include "client/kex-seat.h"

KexSeat *kex_seat_new (guint number);

/* Takes an element of a `table` message's seats. A table's only bot needs no number. */
void kex_seat_update (KexSeat *self, JsonObject *object, const KexGame *game, KexRoster *roster,
                      gboolean only_bot);

/* Its person has walked away from the table. */
gboolean kex_seat_get_left (KexSeat *self);
/* The party's id of the bot that holds it, else 0. */
guint kex_seat_get_bot_id (KexSeat *self);
