#include "store/kex-disk.h"

#include "core/kex-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_PATH_CHARS 300

static char *
dup_label (GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);

  return kex_text_dup_clean (name, MAX_PATH_CHARS);
}

/* GLib's own messages repeat the path, or name a temporary file. */
static const char *
explain (const GError *cause)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NO_SPACE)
      || g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOSPC))
    return _ ("The disk is full");
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
      || g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return _ ("There is no such file or folder");
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED)
      || g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_ACCES))
    return _ ("Permission was denied");
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY)
      || g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_ISDIR))
    return _ ("It is a folder");
  return cause->message;
}

gboolean
kex_disk_fail_to_open (GError **error, GFile *file, const GError *cause)
{
  g_autofree char *label = dup_label (file);

  g_set_error (error, cause->domain, cause->code, _ ("Could not open “%s”. %s"), label,
               explain (cause));
  return FALSE;
}

gboolean
kex_disk_fail_to_save (GError **error, GFile *file, const GError *cause)
{
  g_autofree char *label = dup_label (file);

  g_set_error (error, cause->domain, cause->code, _ ("Could not save “%s”. %s"), label,
               explain (cause));
  return FALSE;
}

gboolean
kex_disk_fail_as_newer (GError **error, GFile *file)
{
  g_autoptr (GError) cause = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                                  _ ("It was written by a newer Kex"));

  return kex_disk_fail_to_open (error, file, cause);
}

GError *
kex_disk_error_from_errno (void)
{
  const int number = errno;

  return g_error_new_literal (G_IO_ERROR, (int) g_io_error_from_errno (number),
                              g_strerror (number));
}

gboolean
kex_disk_make_folder (GFile *folder, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (g_mkdir_with_parents (g_file_peek_path (folder), 0700) == 0)
    return TRUE;

  cause = kex_disk_error_from_errno ();
  return kex_disk_fail_to_save (error, folder, cause);
}

/* GIO writes in place when a file is new, linked, or cannot be given a temporary twin, so it only
 * gets what GLib's rename cannot do: remote files, devices and pipes. */
static gboolean
replace (GFile *file, const char *data, gsize length, mode_t mode, GError **error)
{
  const char *path = g_file_is_native (file) ? g_file_peek_path (file) : NULL;
  g_autofree char *target = path != NULL ? realpath (path, NULL) : NULL;
  g_autoptr (GError) cause = NULL;
  GStatBuf old = { .st_mode = S_IFREG | mode };

  if (target != NULL)
    g_stat (target, &old);

  if (path != NULL && S_ISREG (old.st_mode))
    g_file_set_contents_full (target != NULL ? target : path, data, (gssize) length,
                              G_FILE_SET_CONTENTS_CONSISTENT, (int) (old.st_mode & 0777), &cause);
  else
    g_file_replace_contents (file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                             &cause);
  return cause == NULL || kex_disk_fail_to_save (error, file, cause);
}

gboolean
kex_disk_replace (GFile *file, const char *data, gsize length, GError **error)
{
  return replace (file, data, length, 0666, error);
}

gboolean
kex_disk_replace_private (GFile *file, const char *data, gsize length, GError **error)
{
  return replace (file, data, length, 0600, error);
}

/* GLib ends a temporary name in a dot and six random capitals or digits. */
void
kex_disk_delete_leftovers (GFile *folder, const char *suffix)
{
  g_autoptr (GDir) names = g_dir_open (g_file_peek_path (folder), 0, NULL);
  const char *name;

  while (names != NULL && (name = g_dir_read_name (names)) != NULL)
    {
      const char *dot = strrchr (name, '.');
      g_autofree char *stem = NULL;
      g_autofree char *path = NULL;

      if (dot == NULL || strlen (dot) != strlen (".XXXXXX") || strpbrk (dot, G_CSET_a_2_z) != NULL)
        continue;
      stem = g_strndup (name, (gsize) (dot - name));
      path = g_build_filename (g_file_peek_path (folder), name, NULL);
      if (g_str_has_suffix (stem, suffix))
        g_unlink (path);
    }
}

gboolean
kex_disk_delete (GFile *file, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *label = NULL;

  if (g_unlink (g_file_peek_path (file)) == 0 || errno == ENOENT)
    return TRUE;

  cause = kex_disk_error_from_errno ();
  label = dup_label (file);
  g_set_error (error, cause->domain, cause->code, _ ("Could not delete “%s”. %s"), label,
               explain (cause));
  return FALSE;
}

char *
kex_disk_set_aside (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *aside =
      g_strdup_printf ("%s.damaged-%" G_GINT64_FORMAT, path, g_get_real_time ());
  g_autoptr (GFile) copy = g_file_new_for_path (aside);
  g_autofree char *label = dup_label (copy);
  g_autoptr (GError) cause = NULL;

  /* A link needs no room, but not every file system has them. */
  if (link (path, aside) != 0
      && !g_file_copy (file, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, &cause))
    {
      kex_disk_fail_to_save (error, copy, cause);
      return NULL;
    }
  return g_strdup_printf (_ ("A damaged file was set aside as “%s”"), label);
}
