#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* Named JSON entries that never change once they are added. They are kept in two journals, and each
 * is mended from the other, so damage to one file loses nothing.
 *
 * Signals:
 *   loaded ()                      the stored entries have been read
 *   failed (const char *message)   a full disk or a damaged file, as plain text */
#define KEX_TYPE_PROGRESS_LOG (kex_progress_log_get_type ())
G_DECLARE_FINAL_TYPE (KexProgressLog, kex_progress_log, KEX, PROGRESS_LOG, GObject)

/* Starts reading. `folder` is the profile's. */
KexProgressLog *kex_progress_log_new (const char *folder);
gboolean kex_progress_log_is_loaded (KexProgressLog *self);

gboolean kex_progress_log_has (KexProgressLog *self, const char *name);
/* Stamps the entry with its `format`, `name` and `time`, and adds it unless the name is taken. */
gboolean kex_progress_log_add (KexProgressLog *self, const char *name, JsonObject *entry);
void kex_progress_log_remove (KexProgressLog *self, const char *name);
/* Of borrowed JsonObject, the oldest first, without those of a newer format. */
GPtrArray *kex_progress_log_list (KexProgressLog *self);
