#pragma once

#include "server/model/kex-model-keeper.h"

/* Who would host next. `keepers` is of KexModelKeeper, and `party` is the party's document. */

/* The entries of those who are listed, in the order in which they would claim the party. */
JsonArray *kex_succession_list (const GPtrArray *keepers, JsonObject *party);
/* The first in line of those whom the most can reach, if that is a majority; else NULL. */
const KexModelKeeper *kex_succession_choose (const GPtrArray *keepers, JsonObject *party);
/* The message `hosts`: where a browser may find the party after this host. */
JsonObject *kex_succession_dup_hosts (JsonObject *party);
