#pragma once

#include "client/kex-party.h"
#include "session/kex-node.h"

/* Where friends can reach a node's party, best first, whether it is hosted here or elsewhere. None
 * is ever NULL. `typed` (optional) is the HOST:PORT by which a person named the present host. */

GStrv kex_links_dup_addresses (KexNode *node, const char *typed);
GStrv kex_links_dup_invitations (KexNode *node, const char *typed);
GStrv kex_links_dup_for_browsers (KexNode *node, const char *typed, KexParty *party);
