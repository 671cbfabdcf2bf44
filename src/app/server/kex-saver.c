#include "app/server/kex-saver.h"

#include <glib/gi18n.h>

#define RETRY_SECONDS 2

struct _KexSaver
{
  GObject parent_instance;

  KexServer *server;
  KexJournal *journal;
  guint retry; /* runs while writing fails */
  gboolean has_whole_party;
};

G_DEFINE_FINAL_TYPE (KexSaver, kex_saver, G_TYPE_OBJECT)

typedef struct
{
  KexSaver *saver;
  guint64 serial; /* 0 for a retry */
} Write;

static gboolean retry (gpointer user_data);

static Write *
new_write (KexSaver *self, guint64 serial)
{
  Write *write = g_new (Write, 1);

  *write = (Write){ .saver = g_object_ref (self), .serial = serial };
  return write;
}

static void
on_written (GObject *journal, GAsyncResult *result, gpointer user_data)
{
  g_autofree Write *write = user_data;
  g_autoptr (KexSaver) self = write->saver;
  g_autoptr (GError) error = NULL;
  const gboolean saved = kex_journal_write_finish (KEX_JOURNAL (journal), result, &error);

  if (!saved && self->retry == 0)
    {
      g_warning ("%s", error->message);
      g_warning (_ ("Play goes on, but is not saved until this is put right."));
      self->retry = g_timeout_add_seconds (RETRY_SECONDS, retry, self);
    }
  else if (saved && self->retry != 0)
    {
      g_message (_ ("The party is being saved again."));
      g_clear_handle_id (&self->retry, g_source_remove);
    }

  if (write->serial != 0)
    kex_server_confirm_stored (self->server, write->serial);
}

/* The journal adds whatever it could not write before. */
static gboolean
retry (gpointer user_data)
{
  KexSaver *self = user_data;
  g_autoptr (JsonObject) nothing = json_object_new ();

  kex_journal_write_async (self->journal, nothing, on_written, new_write (self, 0));
  return G_SOURCE_CONTINUE;
}

static void
on_changed (KexSaver *self, JsonObject *documents, guint64 serial)
{
  if (self->has_whole_party)
    kex_journal_write_async (self->journal, documents, on_written, new_write (self, serial));
  else
    kex_journal_replace_async (self->journal, documents, on_written, new_write (self, serial));
  self->has_whole_party = TRUE;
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
  KexSaver *self = g_object_new (KEX_TYPE_SAVER, NULL);

  self->server = g_object_ref (server);
  self->journal = g_object_ref (journal);
  g_signal_connect_object (server, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}
