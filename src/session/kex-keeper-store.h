#pragma once

#include "failover/kex-keeper.h"
#include "library/kex-library.h"
#include "server/kex-server.h"

/* Writes a keeper to the library, and tells the network only of what is on disk. Nothing is written
 * until the keeper's party has an id, nor after this is disposed of. */
#define KEX_TYPE_KEEPER_STORE (kex_keeper_store_get_type ())
G_DECLARE_FINAL_TYPE (KexKeeperStore, kex_keeper_store, KEX, KEEPER_STORE, GObject)

/* Borrows `keeper`. */
KexKeeperStore *kex_keeper_store_new (KexLibrary *library, KexKeeper *keeper);

void kex_keeper_store_save_notes (KexKeeperStore *self);
void kex_keeper_store_save_replica (KexKeeperStore *self);
/* Writes and syncs the notes. Finish with kex_autosave_write_finish(). */
void kex_keeper_store_sync_notes (KexKeeperStore *self, GAsyncReadyCallback callback,
                                  gpointer user_data);
/* Takes the host's `keep`, and answers `kept` once it is written. FALSE if it is damaged. */
gboolean kex_keeper_store_receive (KexKeeperStore *self, KexChannel *channel, JsonObject *keep);
/* Keeps and confirms the changes of this computer's own server, which has reported none yet. */
void kex_keeper_store_watch_server (KexKeeperStore *self, KexServer *server);
/* Ends provisional hosting, if any, for good. */
void kex_keeper_store_commit (KexKeeperStore *self);

/* The host's last change could not be written. */
gboolean kex_keeper_store_is_failing (KexKeeperStore *self);
