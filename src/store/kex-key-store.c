#include "store/kex-key-store.h"

#include "store/kex-disk.h"
#include "store/kex-worker.h"

#define GROUP "Kex"
#define VERSION_KEY "Version"
#define VERSION 1

struct _KexKeyStore
{
  GObject parent_instance;

  GFile *file;
  GKeyFile *keys;
  gboolean read_only;
  KexWorker *worker;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (KexKeyStore, kex_key_store, G_TYPE_OBJECT)

static guint failed_signal;

static void
on_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error)
      && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (user_data, failed_signal, 0, error->message);
}

static gboolean
read_keys (KexKeyStore *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *message = NULL;
  int version = 0;

  if (g_key_file_load_from_file (self->keys, g_file_peek_path (self->file), G_KEY_FILE_NONE,
                                 &cause))
    version = g_key_file_get_integer (self->keys, GROUP, VERSION_KEY, NULL);
  if (version == VERSION || g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return TRUE;

  self->read_only = TRUE;
  if (cause != NULL && cause->domain == G_FILE_ERROR)
    return kex_disk_fail_to_open (error, self->file, cause);
  if (version > VERSION)
    return kex_disk_fail_as_newer (error, self->file);

  /* What stands above the damage has been read, and is kept. */
  message = kex_disk_set_aside (self->file, error);
  if (message != NULL)
    {
      self->read_only = FALSE;
      kex_key_store_save (self);
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
    }
  return FALSE;
}

static void
report_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_error (task, g_error_copy (data));
}

KexKeyStore *
kex_key_store_new (const char *folder, const char *name)
{
  KexKeyStore *self = g_object_new (KEX_TYPE_KEY_STORE, NULL);
  g_autoptr (GTask) task = NULL;
  GError *error = NULL;

  g_return_val_if_fail (folder != NULL, NULL);

  self->file = g_file_new_build_filename (folder, name, NULL);
  if (!read_keys (self, &error))
    {
      task = g_task_new (NULL, self->cancellable, on_done, self);
      g_task_set_task_data (task, error, (GDestroyNotify) g_error_free);
      kex_worker_run (self->worker, task, report_in_thread);
    }
  return self;
}

GKeyFile *
kex_key_store_get_keys (KexKeyStore *self)
{
  g_return_val_if_fail (KEX_IS_KEY_STORE (self), NULL);

  return self->keys;
}

typedef struct
{
  GFile *file;
  char *text;
} Saving;

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->file);
  g_free (saving->text);
  g_free (saving);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  g_autoptr (GFile) folder = g_file_get_parent (saving->file);
  GError *error = NULL;

  if (kex_disk_make_folder (folder, &error)
      && kex_disk_replace_private (saving->file, saving->text, strlen (saving->text), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
kex_key_store_save (KexKeyStore *self)
{
  g_autoptr (GTask) task = NULL;
  Saving *saving;

  g_return_if_fail (KEX_IS_KEY_STORE (self));

  if (self->read_only)
    return;

  g_key_file_set_integer (self->keys, GROUP, VERSION_KEY, VERSION);
  saving = g_new (Saving, 1);
  *saving = (Saving){ g_object_ref (self->file), g_key_file_to_data (self->keys, NULL, NULL) };

  task = g_task_new (NULL, self->cancellable, on_done, self);
  g_task_set_task_data (task, saving, saving_free);
  kex_worker_run (self->worker, task, save_in_thread);
}

void
kex_key_store_flush (KexKeyStore *self)
{
  g_return_if_fail (KEX_IS_KEY_STORE (self));

  kex_worker_wait (self->worker);
}

static void
kex_key_store_finalize (GObject *object)
{
  KexKeyStore *self = KEX_KEY_STORE (object);

  kex_worker_free (self->worker);
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_key_file_unref (self->keys);
  g_object_unref (self->file);

  G_OBJECT_CLASS (kex_key_store_parent_class)->finalize (object);
}

static void
kex_key_store_class_init (KexKeyStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_key_store_finalize;

  failed_signal = g_signal_new ("failed", KEX_TYPE_KEY_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
kex_key_store_init (KexKeyStore *self)
{
  self->keys = g_key_file_new ();
  self->worker = kex_worker_new ();
  self->cancellable = g_cancellable_new ();
  g_key_file_set_integer (self->keys, GROUP, VERSION_KEY, VERSION);
}
