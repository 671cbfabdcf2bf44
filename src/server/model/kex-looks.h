#pragma once

#include "server/model/kex-model.h"

/* Gives out looks, so that no two in the party have the same while there are enough. */

/* For a newcomer. */
guint kex_looks_choose (const KexModel *model);
/* Gives one to each bot in a seat that has none, or that somebody has come to the table with. */
void kex_looks_give_to_bots (const KexModel *model, KexModelTable *table);
