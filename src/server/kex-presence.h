#pragma once

#include "server/kex-host-table.h"

/* What it means for players, seats and tables when a computer comes and goes. */

typedef enum
{
  KEX_DEPARTURE_DROPPED,
  KEX_DEPARTURE_LEFT,
  KEX_DEPARTURE_REMOVED,
  KEX_DEPARTURE_BANNED,
} KexDeparture;

/* Attaches an admitted guest to its computer, and tells it of the party. `people` is checked. */
void kex_presence_arrive (KexGuest *guest, JsonArray *people);
/* Adds a player, or renames one. */
void kex_presence_introduce (KexComputer *computer, guint index, const char *name);
/* After its guest has been dropped. The computer may be freed. */
void kex_presence_depart (KexComputer *computer, KexDeparture departure);
/* Starts the time for which a computer that is away keeps everything. */
void kex_presence_expect (KexComputer *computer);

/* Returns FALSE if that closed the table. */
gboolean kex_presence_leave_table (KexHostTable *table, const KexComputer *computer);
/* Returns whether that is a change, which the caller publishes. */
gboolean kex_presence_set_covered (KexHostTable *table, KexHostSeat *seat, gboolean covered);
