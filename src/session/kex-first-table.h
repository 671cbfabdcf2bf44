#pragma once

#include "client/kex-party.h"
#include "core/record/kex-record.h"
#include "library/kex-saved-match.h"

/* Where a session goes once it is in its party. */

/* The plan for going on from a record, as kex_session_play_record() describes it. */
void kex_plan_init_from_record (KexPlan *plan, const KexRecord *record, const char *own_identity,
                                gboolean against_bots);
/* If there is just one table, sits down at it, or else watches it. */
void kex_party_join_only_table (KexParty *party);
/* Makes that match's table the current one, if this computer is still at it. */
void kex_party_return_to_match (KexParty *party, const char *party_id, KexSavedMatch *saved);
