#pragma once

#include "client/kex-party.h"
#include "failover/kex-keeper.h"
#include "library/kex-library.h"

/* Keeps the matches that are played at this computer in the library, until it is disposed of. */
#define KEX_TYPE_MATCH_SAVER (kex_match_saver_get_type ())
G_DECLARE_FINAL_TYPE (KexMatchSaver, kex_match_saver, KEX, MATCH_SAVER, GObject)

/* `party` has no table yet. Borrows `keeper`, for the party's id and kind. */
KexMatchSaver *kex_match_saver_new (KexLibrary *library, KexParty *party, KexKeeper *keeper);
/* For a party that there is no going back to. */
void kex_match_saver_drop_unfinished (KexMatchSaver *self);

/* The table's match with its players. `party_name` is NULL for a local game. */
KexRecord *kex_record_new_for_table (KexTable *table, const char *party_name);
