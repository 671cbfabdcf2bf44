#include "store/kex-record-folder.h"

#include "store/kex-disk.h"
#include "store/kex-record-file.h"

#include <glib/gstdio.h>

/* The index only saves replaying every record. It is checked against the files on each listing, so
 * it may be stale, damaged, of another version or missing, and nothing but time is lost. */
#define INDEX_NAME "index"
#define INDEX_MAGIC "kex-index-3-" G_STRINGIFY (G_BYTE_ORDER) "-"
#define INDEX_HEADER_BYTES 64
/* The id, the file's time and size, and the summary unless the record could not be read. */
#define ENTRY_TYPE "(sxxm" KEX_SUMMARY_VARIANT_TYPE ")"
#define ENTRY_FORMAT "(sxxm@" KEX_SUMMARY_VARIANT_TYPE ")"

typedef struct
{
  GFile *folder;
  GHashTable *old_entries; /* id → GVariant */
  GPtrArray *entries;      /* GVariant */
  gboolean changed;
  char **problem;
} Listing;

GFile *
kex_record_folder_dup_file (GFile *folder, const char *id)
{
  g_autofree char *name = g_strconcat (id, KEX_RECORD_SUFFIX, NULL);

  g_return_val_if_fail (G_IS_FILE (folder), NULL);

  return g_file_get_child (folder, name);
}

GStrv
kex_record_folder_dup_ids (GFile *folder)
{
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  GPtrArray *ids = g_ptr_array_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, KEX_RECORD_SUFFIX) && g_utf8_validate (name, -1, NULL))
      g_ptr_array_add (ids, g_strndup (name, strlen (name) - strlen (KEX_RECORD_SUFFIX)));
  g_ptr_array_add (ids, NULL);
  return (GStrv) g_ptr_array_free (ids, FALSE);
}

static void
format_header (char header[INDEX_HEADER_BYTES], GBytes *body)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, body);

  memset (header, 0, INDEX_HEADER_BYTES);
  g_snprintf (header, INDEX_HEADER_BYTES, INDEX_MAGIC "%s", checksum);
}

static GHashTable *
read_index (GFile *folder)
{
  GHashTable *entries =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
  g_autoptr (GFile) file = g_file_get_child (folder, INDEX_NAME);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GBytes) body = NULL;
  g_autoptr (GVariant) all = NULL;
  char header[INDEX_HEADER_BYTES];

  if (bytes == NULL || g_bytes_get_size (bytes) <= sizeof header)
    return entries;
  body = g_bytes_new_from_bytes (bytes, sizeof header, g_bytes_get_size (bytes) - sizeof header);
  format_header (header, body);
  if (memcmp (header, g_bytes_get_data (bytes, NULL), sizeof header) != 0)
    return entries;

  all = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE ("a" ENTRY_TYPE), body, TRUE));
  for (gsize i = 0; i < g_variant_n_children (all); i++)
    {
      GVariant *entry = g_variant_get_child_value (all, i);
      char *id;

      g_variant_get_child (entry, 0, "s", &id);
      g_hash_table_insert (entries, id, entry);
    }
  return entries;
}

static void
write_index (GFile *folder, GPtrArray *entries)
{
  g_autoptr (GFile) file = g_file_get_child (folder, INDEX_NAME);
  g_autoptr (GVariant) all = g_variant_ref_sink (g_variant_new_array (
      G_VARIANT_TYPE (ENTRY_TYPE), (GVariant *const *) entries->pdata, entries->len));
  g_autoptr (GBytes) body = g_variant_get_data_as_bytes (all);
  g_autoptr (GString) data = g_string_set_size (g_string_new (NULL), INDEX_HEADER_BYTES);

  format_header (data->str, body);
  g_string_append_len (data, g_bytes_get_data (body, NULL), (gssize) g_bytes_get_size (body));
  kex_disk_replace_private (file, data->str, data->len, NULL);
}

static gboolean
stat_record (GFile *folder, const char *id, gint64 *modified, gint64 *size)
{
  g_autofree char *path =
      g_strconcat (g_file_peek_path (folder), G_DIR_SEPARATOR_S, id, KEX_RECORD_SUFFIX, NULL);
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return FALSE;

  *modified = (gint64) status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
  *size = status.st_size;
  return TRUE;
}

static KexSummary *
read_summary (GFile *folder, const char *id, gint64 modified, GError **error)
{
  g_autoptr (GFile) file = kex_record_folder_dup_file (folder, id);
  g_autoptr (KexRecord) record = kex_record_file_load (file, NULL, error);

  return record != NULL ? kex_summary_new (id, modified, record) : NULL;
}

static KexSummary *
list_record (Listing *listing, const char *id)
{
  GVariant *entry = g_hash_table_lookup (listing->old_entries, id);
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (GError) error = NULL;
  gint64 modified, size, old_modified = 0, old_size = -1;
  KexSummary *summary = NULL;
  gboolean same_file;

  if (!stat_record (listing->folder, id, &modified, &size))
    return NULL;
  if (entry != NULL)
    g_variant_get (entry, ENTRY_FORMAT, NULL, &old_modified, &old_size, &stored);
  same_file = modified == old_modified && size == old_size;

  if (same_file && stored != NULL)
    summary = kex_summary_new_from_variant (id, modified, stored);
  if (summary != NULL)
    {
      g_ptr_array_add (listing->entries, g_variant_ref (entry));
      return summary;
    }

  summary = read_summary (listing->folder, id, modified, &error);
  if (summary == NULL && !same_file && *listing->problem == NULL)
    *listing->problem = g_strdup (error->message);

  listing->changed |= summary != NULL || !same_file;
  entry = g_variant_new (ENTRY_FORMAT, id, modified, size,
                         summary != NULL ? kex_summary_to_variant (summary) : NULL);
  g_ptr_array_add (listing->entries, g_variant_ref_sink (entry));
  return summary;
}

GPtrArray *
kex_record_folder_list (GFile *folder, char **problem)
{
  g_return_val_if_fail (G_IS_FILE (folder), NULL);

  g_autoptr (GHashTable) old_entries = read_index (folder);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  g_auto (GStrv) ids = kex_record_folder_dup_ids (folder);
  GPtrArray *summaries = g_ptr_array_new_with_free_func ((GDestroyNotify) kex_summary_free);
  Listing listing = { folder, old_entries, entries, FALSE, problem };

  *problem = NULL;
  for (char **id = ids; *id != NULL; id++)
    {
      KexSummary *summary = list_record (&listing, *id);

      if (summary != NULL)
        g_ptr_array_add (summaries, summary);
    }

  kex_disk_delete_leftovers (folder, KEX_RECORD_SUFFIX);
  if (listing.changed || entries->len != g_hash_table_size (old_entries))
    write_index (folder, entries);
  return summaries;
}

KexSummary *
kex_record_folder_put (GFile *folder, const char *id, const KexRecord *record, GError **error)
{
  g_autoptr (GFile) file = kex_record_folder_dup_file (folder, id);

  if (!kex_disk_make_folder (folder, error) || !kex_record_file_save (file, record, error))
    return NULL;
  return kex_summary_new (id, g_get_real_time (), record);
}

gboolean
kex_record_folder_delete (GFile *folder, const char *id, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (folder), FALSE);

  g_autoptr (GFile) file = kex_record_folder_dup_file (folder, id);

  return kex_disk_delete (file, error);
}

gboolean
kex_record_folder_delete_all (GFile *folder, const char *prefix, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (folder), FALSE);

  g_auto (GStrv) ids = kex_record_folder_dup_ids (folder);
  g_autoptr (GFile) index = g_file_get_child (folder, INDEX_NAME);

  for (char **id = ids; *id != NULL; id++)
    if (g_str_has_prefix (*id, prefix) && !kex_record_folder_delete (folder, *id, error))
      return FALSE;
  /* It has the players' names. */
  return kex_disk_delete (index, error);
}
