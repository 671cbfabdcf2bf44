#pragma once

#include "core/record/kex-record.h"

#include <gio/gio.h>

/* These block, and their errors name the file if there is one. */

/* Neither reads much more than a record may hold, so they are safe on any file or pipe. */
KexRecord *kex_record_file_read (GInputStream *stream, GCancellable *cancellable, GError **error);
KexRecord *kex_record_file_load (GFile *file, GCancellable *cancellable, GError **error);
/* A failure leaves the old file as it was. */
gboolean kex_record_file_save (GFile *file, const KexRecord *record, GError **error);
