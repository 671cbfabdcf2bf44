#pragma once

#include "store/kex-journal.h"
#include "store/kex-record-folder.h"

/* Where in a profile's folder its matches and parties are kept, and how a match moves from the
 * unfinished ones to the history. A match's id begins with the key of its party. */

typedef enum
{
  KEX_ARCHIVE_UNFINISHED,
  KEX_ARCHIVE_HISTORY,
} KexArchiveSection;

/* Ids from outside may be any text, so file names are made from their hashes. */
char *kex_archive_dup_party_key (const char *party_id);
char *kex_archive_dup_match_id (const char *party_key, const char *match_name);
/* NULL for an id that was not made here. */
char *kex_archive_dup_party_key_of (const char *match_id);

GFile *kex_archive_dup_section (GFile *profile, KexArchiveSection section);
KexJournal *kex_archive_dup_journal (GFile *profile, const char *party_key);

/* The rest block. */

/* Takes the match off the other section once it is safely on its own, and says if it was there. */
KexSummary *kex_archive_put (GFile *profile, const char *match_id, const KexRecord *record,
                             gboolean *moved, GError **error);
/* The latest unfinished match of each party, latest first. `problem` is as for
 * kex_record_folder_list(). */
GPtrArray *kex_archive_list_unfinished (GFile *profile, char **problem);
/* The keys of parties whose state no unfinished match needs. */
GStrv kex_archive_dup_spent_parties (GFile *profile);
