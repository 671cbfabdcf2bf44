#include "library/kex-record-io.h"

#include "core/kex-text.h"
#include "store/kex-record-file.h"

#include <glib/gi18n.h>

#define MAX_NAME_BYTES 80

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  KexRecord *record = G_IS_FILE (source) ? kex_record_file_load (source, cancellable, &error)
                                         : kex_record_file_read (source, cancellable, &error);

  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) kex_record_free);
  else
    g_task_return_error (task, error);
}

void
kex_record_io_open_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_return_if_fail (G_IS_FILE (file));

  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_run_in_thread (task, open_in_thread);
}

void
kex_record_io_read_async (GInputStream *stream, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (G_IS_INPUT_STREAM (stream));

  g_autoptr (GTask) task = g_task_new (stream, cancellable, callback, user_data);

  g_task_run_in_thread (task, open_in_thread);
}

KexRecord *
kex_record_io_open_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (kex_record_file_save (source, data, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
kex_record_io_save_async (GFile *file, const KexRecord *record, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_return_if_fail (G_IS_FILE (file) && record != NULL);

  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, kex_record_copy (record), (GDestroyNotify) kex_record_free);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
kex_record_io_save_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

/* Fit for a USB stick as well. */
static char *
dup_name_part (const KexRecord *record, guint seat)
{
  g_autofree char *name = kex_record_dup_player_name (record, seat);

  return g_strdelimit (kex_text_dup_cut (name, MAX_NAME_BYTES), "/\\:*?\"<>|.", '_');
}

char *
kex_record_io_dup_file_name (const KexRecord *record)
{
  g_return_val_if_fail (record != NULL, NULL);

  const KexSetup *setup = kex_match_get_setup (kex_record_get_match (record));
  g_autoptr (GDateTime) date = kex_record_dup_date (record);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *day = NULL;

  if (kex_record_get_tag (record, KEX_TAG_DATE) == NULL)
    date = g_date_time_new_now_local ();
  day = date != NULL ? g_date_time_format (date, " %F") : g_strdup ("");
  if (setup->seats != 2)
    return g_strconcat (_ (setup->game->title), day, KEX_RECORD_SUFFIX, NULL);

  first = dup_name_part (record, 1);
  second = dup_name_part (record, 2);
  return g_strconcat (first, " - ", second, day, KEX_RECORD_SUFFIX, NULL);
}
