#include "host/kex-saver.h"

#include <glib/gi18n.h>

#define RETRY_MS 1000

struct _KexSaver
{
  GObject parent_instance;

  KexServer *server;
  KexJournal *journal;
  guint64 written; /* the last change that the journal was given; 0 before the first */
  guint64 syncing; /* the last that the sync under way covers; 0 if there is none */
  guint retry;
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (KexSaver, kex_saver, G_TYPE_OBJECT)

static void start_sync (gpointer user_data);

static void
set_failure (KexSaver *self, const GError *error)
{
  if (self->failing == (error != NULL))
    return;

  self->failing = error != NULL;
  if (self->failing)
    g_warning ("%s. %s", error->message, _ ("The party waits until this is put right."));
  else
    g_message (_ ("The party is being saved again."));
  kex_server_set_storage_failed (self->server, self->failing);
}

static void
on_synced (GObject *journal, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KexSaver) self = user_data;
  g_autoptr (GError) error = NULL;
  const guint64 serial = self->syncing;

  kex_journal_write_finish (KEX_JOURNAL (journal), result, &error);
  if (self->server == NULL)
    return;

  self->syncing = 0;
  if (error != NULL)
    self->retry = g_timeout_add_once (RETRY_MS, start_sync, self);
  else if (self->written > serial)
    start_sync (self);

  if (error == NULL)
    kex_server_confirm_stored (self->server, serial);
  set_failure (self, error);
}

/* One at a time, so that all the changes that came in meanwhile share the next. */
static void
start_sync (gpointer user_data)
{
  KexSaver *self = user_data;

  self->retry = 0;
  self->syncing = self->written;
  kex_journal_sync_async (self->journal, on_synced, g_object_ref (self));
}

static void
on_changed (KexSaver *self, JsonObject *documents, guint64 serial)
{
  if (self->written != 0)
    kex_journal_write_async (self->journal, documents, NULL, NULL);
  else
    kex_journal_replace_async (self->journal, documents, NULL, NULL);
  self->written = serial;
  if (self->syncing == 0 && self->retry == 0)
    start_sync (self);
}

static void
kex_saver_dispose (GObject *object)
{
  KexSaver *self = KEX_SAVER (object);

  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_object (&self->server);
  g_clear_object (&self->journal);

  G_OBJECT_CLASS (kex_saver_parent_class)->dispose (object);
}

static void
kex_saver_class_init (KexSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_saver_dispose;
}

static void
kex_saver_init (KexSaver *self)
{
}

KexSaver *
kex_saver_new (KexServer *server, KexJournal *journal)
{
  KexSaver *self;

  g_return_val_if_fail (KEX_IS_SERVER (server), NULL);
  g_return_val_if_fail (KEX_IS_JOURNAL (journal), NULL);

  self = g_object_new (KEX_TYPE_SAVER, NULL);
  self->server = g_object_ref (server);
  self->journal = g_object_ref (journal);
  g_signal_connect_object (server, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}
