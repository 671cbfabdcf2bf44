#pragma once

#include "core/record/kex-record.h"

#include <gio/gio.h>

/* Records on their way in and out: files and the clipboard. Errors are ready to show as plain
 * text. To copy a record, use kex_record_dup_text(). */

void kex_record_io_open_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);
/* For pasted or dropped text, as from gdk_clipboard_read_async(). Stops at the size limit. */
void kex_record_io_read_async (GInputStream *stream, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
/* Finishes either. */
KexRecord *kex_record_io_open_finish (GAsyncResult *result, GError **error);

void kex_record_io_save_async (GFile *file, const KexRecord *record, GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean kex_record_io_save_finish (GAsyncResult *result, GError **error);

/* A name to offer in Save As: "Ada - Grace 2025-03-01.kex". */
char *kex_record_io_dup_file_name (const KexRecord *record);
