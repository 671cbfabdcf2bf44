#include "store/kex-record-file.h"

#include "games/kex-games.h"
#include "store/kex-disk.h"

#include <glib/gi18n.h>

KexRecord *
kex_record_file_read (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  /* One byte too many is enough for the reader to refuse it. */
  const gsize capacity = KEX_MAX_RECORD_BYTES + 1;
  g_autofree char *data = g_malloc (capacity);
  gsize length;

  if (!g_input_stream_read_all (stream, data, capacity, &length, cancellable, error))
    return NULL;
  return kex_record_parse (data, length, kex_games_find, error);
}

KexRecord *
kex_record_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &cause);
  KexRecord *record = NULL;

  if (stream != NULL)
    record = kex_record_file_read (G_INPUT_STREAM (stream), cancellable, &cause);
  if (record == NULL)
    kex_disk_fail_to_open (error, file, cause);
  return record;
}

gboolean
kex_record_file_save (GFile *file, const KexRecord *record, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file) && record != NULL, FALSE);

  g_autofree char *text = kex_record_dup_text (record);
  const gsize length = strlen (text);
  g_autoptr (GError) cause = NULL;

  if (length <= KEX_MAX_RECORD_BYTES)
    return kex_disk_replace (file, text, length, error);

  cause = g_error_new_literal (KEX_RECORD_ERROR, KEX_RECORD_ERROR_TOO_LARGE,
                               _ ("The record would be too large to open again"));
  return kex_disk_fail_to_save (error, file, cause);
}
