#include "store/kex-archive.h"

#define PARTIES_FOLDER "parties"
#define KEY_DIGITS 16

static char *
dup_key (const char *text)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strndup (hash, KEY_DIGITS);
}

char *
kex_archive_dup_party_key (const char *party_id)
{
  g_return_val_if_fail (party_id != NULL, NULL);

  return dup_key (party_id);
}

char *
kex_archive_dup_match_id (const char *party_key, const char *match_name)
{
  g_autofree char *key = dup_key (match_name);

  g_return_val_if_fail (party_key != NULL, NULL);

  return g_strconcat (party_key, "-", key, NULL);
}

char *
kex_archive_dup_party_key_of (const char *match_id)
{
  g_return_val_if_fail (match_id != NULL, NULL);

  if (strspn (match_id, "0123456789abcdef") != KEY_DIGITS || match_id[KEY_DIGITS] != '-')
    return NULL;
  return g_strndup (match_id, KEY_DIGITS);
}

GFile *
kex_archive_dup_section (GFile *profile, KexArchiveSection section)
{
  g_return_val_if_fail (G_IS_FILE (profile), NULL);

  return g_file_get_child (profile, section == KEX_ARCHIVE_HISTORY ? "history" : "unfinished");
}

KexJournal *
kex_archive_dup_journal (GFile *profile, const char *party_key)
{
  g_return_val_if_fail (G_IS_FILE (profile) && party_key != NULL, NULL);

  g_autofree char *folder =
      g_build_filename (g_file_peek_path (profile), PARTIES_FOLDER, party_key, NULL);

  return kex_journal_new (folder);
}

KexSummary *
kex_archive_put (GFile *profile, const char *match_id, const KexRecord *record, gboolean *moved,
                 GError **error)
{
  g_return_val_if_fail (G_IS_FILE (profile) && match_id != NULL && record != NULL, NULL);

  const gboolean over = kex_match_is_over (kex_record_get_match (record));
  g_autoptr (GFile) history = kex_archive_dup_section (profile, KEX_ARCHIVE_HISTORY);
  g_autoptr (GFile) unfinished = kex_archive_dup_section (profile, KEX_ARCHIVE_UNFINISHED);
  g_autoptr (GFile) old = kex_record_folder_dup_file (over ? unfinished : history, match_id);
  KexSummary *summary =
      kex_record_folder_put (over ? history : unfinished, match_id, record, error);

  *moved = summary != NULL && g_file_delete (old, NULL, NULL);
  return summary;
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  const gint64 x = (*(const KexSummary *const *) a)->modified;
  const gint64 y = (*(const KexSummary *const *) b)->modified;

  return (x < y) - (x > y);
}

GPtrArray *
kex_archive_list_unfinished (GFile *profile, char **problem)
{
  g_return_val_if_fail (G_IS_FILE (profile), NULL);

  g_autoptr (GFile) section = kex_archive_dup_section (profile, KEX_ARCHIVE_UNFINISHED);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *summaries = kex_record_folder_list (section, problem);

  g_ptr_array_sort (summaries, compare_latest_first);
  for (guint i = 0; i < summaries->len;)
    {
      const KexSummary *summary = g_ptr_array_index (summaries, i);
      char *party_key = kex_archive_dup_party_key_of (summary->id);

      if (party_key != NULL && g_hash_table_add (seen, party_key))
        i++;
      else
        g_ptr_array_remove_index (summaries, i);
    }
  return summaries;
}

GStrv
kex_archive_dup_spent_parties (GFile *profile)
{
  g_return_val_if_fail (G_IS_FILE (profile), NULL);

  g_autoptr (GFile) section = kex_archive_dup_section (profile, KEX_ARCHIVE_UNFINISHED);
  g_autoptr (GFile) parties = g_file_get_child (profile, PARTIES_FOLDER);
  g_autoptr (GDir) folder = g_dir_open (g_file_peek_path (parties), 0, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) probe = g_dir_open (g_file_peek_path (section), 0, &error);
  g_autoptr (GStrvBuilder) spent = g_strv_builder_new ();
  g_auto (GStrv) needed = kex_record_folder_dup_ids (section);
  const char *name;

  /* A section that cannot be read is not an empty one. */
  if (probe == NULL && !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return g_strv_builder_end (spent);

  for (char **id = needed; *id != NULL; id++)
    (*id)[strcspn (*id, "-")] = '\0';
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (!g_strv_contains ((const char *const *) needed, name))
      g_strv_builder_add (spent, name);
  return g_strv_builder_end (spent);
}
