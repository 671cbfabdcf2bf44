#include "session/kex-keeper-store.h"

#include "library/kex-autosave.h"

struct _KexKeeperStore
{
  GObject parent_instance;

  KexLibrary *library; /* NULL once disposed of */
  KexKeeper *keeper;
  KexAutosave *autosave;
  gboolean server_is_new; /* its next change has all the documents */
  gboolean failing;
};

typedef struct
{
  KexKeeperStore *store;
  KexChannel *channel;
  JsonObject *message;
} Reply;

typedef struct
{
  KexServer *server;
  guint64 serial;
} Receipt;

G_DEFINE_FINAL_TYPE (KexKeeperStore, kex_keeper_store, G_TYPE_OBJECT)

static void
kex_keeper_store_dispose (GObject *object)
{
  g_clear_object (&KEX_KEEPER_STORE (object)->autosave);
  g_clear_object (&KEX_KEEPER_STORE (object)->library);

  G_OBJECT_CLASS (kex_keeper_store_parent_class)->dispose (object);
}

static void
kex_keeper_store_class_init (KexKeeperStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_keeper_store_dispose;
}

static void
kex_keeper_store_init (KexKeeperStore *self)
{
}

KexKeeperStore *
kex_keeper_store_new (KexLibrary *library, KexKeeper *keeper)
{
  KexKeeperStore *self;

  g_return_val_if_fail (KEX_IS_LIBRARY (library) && keeper != NULL, NULL);

  self = g_object_new (KEX_TYPE_KEEPER_STORE, NULL);
  self->library = g_object_ref (library);
  self->keeper = keeper;
  return self;
}

static gboolean
open_autosave (KexKeeperStore *self)
{
  if (self->autosave == NULL && self->library != NULL
      && kex_keeper_get_party_id (self->keeper) != NULL)
    self->autosave = kex_autosave_new (self->library, kex_keeper_get_party_id (self->keeper));
  return self->autosave != NULL;
}

/* `change` is NULL if the replica was replaced. The autosave is open. */
static void
save_change (KexKeeperStore *self, JsonObject *change, GAsyncReadyCallback callback,
             gpointer user_data)
{
  g_autoptr (JsonObject) batch = kex_keeper_dup_batch (self->keeper, change);

  if (change != NULL)
    kex_autosave_write_state (self->autosave, batch, callback, user_data);
  else
    kex_autosave_replace_state (self->autosave, batch, callback, user_data);
}

static Reply *
reply_new (KexKeeperStore *self, KexChannel *channel, JsonObject *message)
{
  const Reply reply = { g_object_ref (self), g_object_ref (channel), json_object_ref (message) };

  return g_memdup2 (&reply, sizeof reply);
}

static void
reply_if_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Reply *reply = user_data;

  reply->store->failing = !kex_autosave_write_finish (result);
  if (!reply->store->failing)
    kex_channel_send (reply->channel, reply->message);
  json_object_unref (reply->message);
  g_object_unref (reply->channel);
  g_object_unref (reply->store);
}

void
kex_keeper_store_save_notes (KexKeeperStore *self)
{
  g_autoptr (JsonObject) batch = NULL;

  g_return_if_fail (KEX_IS_KEEPER_STORE (self));

  if (!open_autosave (self))
    return;
  batch = kex_keeper_dup_notes (self->keeper);
  kex_autosave_write_state (self->autosave, batch, NULL, NULL);
}

void
kex_keeper_store_save_replica (KexKeeperStore *self)
{
  g_return_if_fail (KEX_IS_KEEPER_STORE (self));

  if (open_autosave (self))
    save_change (self, NULL, NULL, NULL);
}

void
kex_keeper_store_sync_notes (KexKeeperStore *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (KEX_IS_KEEPER_STORE (self) && self->autosave != NULL);

  kex_keeper_store_save_notes (self);
  kex_autosave_sync (self->autosave, callback, user_data);
}

gboolean
kex_keeper_store_receive (KexKeeperStore *self, KexChannel *channel, JsonObject *keep)
{
  g_autoptr (JsonObject) kept = kex_message_new ("kept");
  g_autoptr (JsonObject) change = NULL;
  KexReplica *replica;
  KexKeepResult result;

  g_return_val_if_fail (KEX_IS_KEEPER_STORE (self) && self->autosave != NULL, FALSE);

  replica = kex_keeper_get_replica (self->keeper);
  result = kex_replica_receive (replica, keep, &change);
  if (result == KEX_KEEP_PARTIAL)
    return TRUE;
  if (result == KEX_KEEP_REFUSED
      || !g_str_equal (kex_replica_get_party_id (replica), kex_keeper_get_party_id (self->keeper)))
    return FALSE;

  kex_keeper_set_voted_epoch (self->keeper, kex_replica_get_progress (replica).epoch);
  kex_keeper_set_departed (self->keeper, FALSE);
  json_object_set_int_member (kept, "serial", kex_message_get_int (keep, "serial", 0));
  save_change (self, change, reply_if_written, reply_new (self, channel, kept));
  return TRUE;
}

/* Written or not: the host's full disk is reported to its owner, and does not stop the party. */
static void
confirm (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Receipt *receipt = user_data;

  kex_server_confirm_stored (receipt->server, receipt->serial);
  g_object_unref (receipt->server);
}

static void
on_server_changed (KexKeeperStore *self, JsonObject *documents, guint64 serial, KexServer *server)
{
  const gboolean is_provisional = kex_keeper_is_provisional (self->keeper);
  JsonObject *change = self->server_is_new ? NULL : documents;

  kex_replica_apply (kex_keeper_get_replica (self->keeper), documents, self->server_is_new);
  self->server_is_new = FALSE;
  if (!is_provisional)
    kex_keeper_set_departed (self->keeper, FALSE);

  /* With nobody else to see a move, it need not wait for the disk. */
  if (!is_provisional && kex_keeper_get_kind (self->keeper) != KEX_PARTY_KIND_LOCAL)
    {
      const Receipt receipt = { g_object_ref (server), serial };

      save_change (self, change, confirm, g_memdup2 (&receipt, sizeof receipt));
      return;
    }
  if (!is_provisional)
    save_change (self, change, NULL, NULL);
  kex_server_confirm_stored (server, serial);
}

void
kex_keeper_store_watch_server (KexKeeperStore *self, KexServer *server)
{
  g_return_if_fail (KEX_IS_KEEPER_STORE (self) && self->autosave != NULL);

  self->server_is_new = TRUE;
  g_signal_connect_object (server, "changed", G_CALLBACK (on_server_changed), self,
                           G_CONNECT_SWAPPED);
}

void
kex_keeper_store_commit (KexKeeperStore *self)
{
  g_return_if_fail (KEX_IS_KEEPER_STORE (self));

  if (self->library == NULL || !kex_keeper_is_provisional (self->keeper))
    return;

  kex_keeper_end_provisional (self->keeper, FALSE);
  kex_keeper_set_departed (self->keeper, FALSE);
  kex_keeper_store_save_replica (self);
}

gboolean
kex_keeper_store_is_failing (KexKeeperStore *self)
{
  g_return_val_if_fail (KEX_IS_KEEPER_STORE (self), FALSE);

  return self->failing;
}
