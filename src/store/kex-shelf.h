#pragma once

#include "store/kex-summary.h"

#include <gio/gio.h>

/* A shelf is a folder of ordinary records, each named by its id. All of these block, and only one
 * thread may use a shelf. */

GFile *kex_shelf_dup_file (GFile *shelf, const char *id);
/* Of every record, whole or not. */
GStrv kex_shelf_dup_ids (GFile *shelf);

/* Gives a KexSummary for each record, in no order. A record that cannot be read is left where it
 * is; `problem` tells of one such, the first time it is met. */
GPtrArray *kex_shelf_list (GFile *shelf, char **problem);

KexSummary *kex_shelf_put (GFile *shelf, const char *id, const KexRecord *record, GError **error);
/* Deletes every record whose id begins with `prefix`. */
gboolean kex_shelf_delete_all (GFile *shelf, const char *prefix, GError **error);
gboolean kex_shelf_delete (GFile *shelf, const char *id, GError **error);
