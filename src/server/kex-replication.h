#pragma once

#include "server/kex-guests.h"

/* Sends the keepers the model's changes, which `documents` has with patches, and a whole copy to
 * whoever has none. */
void kex_replication_send (const KexModel *model, const KexGuests *guests, JsonObject *documents);
