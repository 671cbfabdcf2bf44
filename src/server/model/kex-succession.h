#pragma once

#include "net/kex-protocol.h"

/* Who would host next, going by a party's document. */

/* The entries of the willing keepers besides the host: those that have every feature in use, and
 * then the rest, each in order of arrival. */
GPtrArray *kex_succession_list (JsonObject *party);
/* The message `hosts`: where a browser may find the party after this host. */
JsonObject *kex_succession_dup_hosts (JsonObject *party);
