#pragma once

#include "server/kex-host-table.h"

/* Sees to it that somebody moves: it asks the bots, and runs the turn timer. */

KexReferee *kex_referee_new (KexHostTable *table);
void kex_referee_free (KexReferee *self);

/* Starts or stops the bot or the timer, as the table now needs. Harmless if nothing changed. */
void kex_referee_update (KexReferee *self);
/* Neither bot nor timer may act before the boards have had this long to show the last action. */
void kex_referee_hold (KexReferee *self, guint show_ms);
/* Adds `clock_ms` while the timer runs. */
void kex_referee_describe_clock (const KexReferee *self, JsonObject *message);
