#pragma once

#include "server/kex-server.h"
#include "store/kex-journal.h"

/* Syncs each change of a server to the journal, and only then lets the server tell of it. While
 * that fails the party is stalled, and the saver keeps trying until it is disposed of. */
#define KEX_TYPE_SAVER (kex_saver_get_type ())
G_DECLARE_FINAL_TYPE (KexSaver, kex_saver, KEX, SAVER, GObject)

/* `server` must not have reported a change yet. */
KexSaver *kex_saver_new (KexServer *server, KexJournal *journal);
