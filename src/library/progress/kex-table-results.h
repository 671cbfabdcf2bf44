#pragma once

#include "client/kex-table.h"
#include "library/progress/kex-progress.h"

/* From now on, the results of the profile's owner at that table go into their progress. */
void kex_progress_watch_table (KexProgress *self, KexTable *table);

/* Whether the owner plays one bot there, on a preset board. Others can be won by rote, so they say
 * nothing of skill. `level` is optional. */
gboolean kex_progress_is_duel (KexProgress *self, KexTable *table, KexLevel *level);
/* Of a finished match in which the owner has a seat. */
KexScore kex_progress_get_score (KexProgress *self, KexTable *table);
