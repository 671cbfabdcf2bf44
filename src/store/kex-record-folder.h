#pragma once

#include "store/kex-summary.h"

#include <gio/gio.h>

/* A folder of ordinary records, each named by its id. All of these block, and only one
 * thread may use a folder. */

GFile *kex_record_folder_dup_file (GFile *folder, const char *id);
/* Of every record, whole or not. */
GStrv kex_record_folder_dup_ids (GFile *folder);

/* Gives a KexSummary for each record, in no order. A record that cannot be read is left where it
 * is; `problem` tells of one such, the first time it is met. */
GPtrArray *kex_record_folder_list (GFile *folder, char **problem);

KexSummary *kex_record_folder_put (GFile *folder, const char *id, const KexRecord *record,
                                   GError **error);
/* Deletes every record whose id begins with `prefix`. */
gboolean kex_record_folder_delete_all (GFile *folder, const char *prefix, GError **error);
gboolean kex_record_folder_delete (GFile *folder, const char *id, GError **error);
