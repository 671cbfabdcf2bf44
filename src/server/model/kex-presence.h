#pragma once

#include "server/model/kex-model.h"

/* What it means for players, seats and tables when a computer comes and goes. */

typedef enum
{
  KEX_DEPARTURE_DROPPED,
  KEX_DEPARTURE_LEFT,
  KEX_DEPARTURE_REMOVED,
  KEX_DEPARTURE_BANNED,
} KexDeparture;

/* As the chat calls it. */
const char *kex_departure_get_word (KexDeparture departure);

/* `people` has been checked, and there is room for them. */
void kex_presence_arrive (KexModel *model, KexComputer *computer, JsonArray *people);
/* Adds a player, or renames one. */
void kex_presence_introduce (KexModel *model, KexComputer *computer, guint index, const char *name);
/* Unless it dropped, the computer may be freed. */
void kex_presence_depart (KexModel *model, KexComputer *computer, KexDeparture departure);
/* For a computer that has been away too long. It may be freed. */
void kex_presence_expire (KexModel *model, KexComputer *computer);
/* For a browser before that: it keeps its seats, but nobody waits for it any more. */
void kex_presence_fall_asleep (KexModel *model, KexComputer *computer);

/* This may close the table. */
void kex_presence_leave_table (KexModel *model, KexModelTable *table, const KexComputer *computer);

/* Closes the tables that nobody has been at for KEX_ABANDONED_DAYS, and forgets their players. */
void kex_presence_close_abandoned (KexModel *model);
