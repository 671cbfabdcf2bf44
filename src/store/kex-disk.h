#pragma once

#include <gio/gio.h>

/* Blocking steps that everything in the store shares. Errors name the file and the cause. */

/* Makes it and its parents, for this user alone. */
gboolean kex_disk_make_folder (GFile *folder, GError **error);
/* The file is either all new or as it was, even after a power cut. */
gboolean kex_disk_replace (GFile *file, const char *data, gsize length, GError **error);
/* The same, and a new file is for this user's eyes only. */
gboolean kex_disk_replace_private (GFile *file, const char *data, gsize length, GError **error);
/* Deletes the temporary files that a kill left while files ending in `suffix` were replaced. */
void kex_disk_delete_leftovers (GFile *folder, const char *suffix);
/* A file that does not exist counts as deleted. */
gboolean kex_disk_delete (GFile *file, GError **error);
/* Keeps a damaged file under a new name that nothing reads, and gives a message that says so. The
 * file also stays under its old name until that is replaced. */
char *kex_disk_set_aside (GFile *file, GError **error);

/* These keep the domain and code of `cause`, and return FALSE. */
gboolean kex_disk_fail_to_open (GError **error, GFile *file, const GError *cause);
gboolean kex_disk_fail_to_save (GError **error, GFile *file, const GError *cause);
/* For a file whose version is higher than this program's. */
gboolean kex_disk_fail_as_newer (GError **error, GFile *file);
GError *kex_disk_error_from_errno (void);
