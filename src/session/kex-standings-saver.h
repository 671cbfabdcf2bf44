#pragma once

#include "client/kex-party.h"
#include "failover/kex-keeper.h"
#include "store/kex-key-store.h"

/* Keeps a party's standings, and its tournament's, among the past ones, until it is disposed of. */
#define KEX_TYPE_STANDINGS_SAVER (kex_standings_saver_get_type ())
G_DECLARE_FINAL_TYPE (KexStandingsSaver, kex_standings_saver, KEX, STANDINGS_SAVER, GObject)

/* `party` has no player yet. Borrows `keeper`, for the party's id and kind. */
KexStandingsSaver *kex_standings_saver_new (KexKeyStore *store, KexParty *party, KexKeeper *keeper);
