#include "library/kex-past-standings.h"

#define GROUP_PREFIX "standings "

KexKeyStore *
kex_past_standings_open (const char *folder)
{
  g_return_val_if_fail (folder != NULL, NULL);

  return kex_key_store_new (folder, "standings.ini");
}

/* A key file lists its groups in the order in which they were added. */
static void
trim (GKeyFile *keys, guint kept)
{
  gsize count = 0;
  g_auto (GStrv) groups = g_key_file_get_groups (keys, &count);

  while (count-- > 0)
    if (!g_str_has_prefix (groups[count], GROUP_PREFIX))
      continue;
    else if (kept > 0)
      kept--;
    else
      g_key_file_remove_group (keys, groups[count], NULL);
}

static void
write_row (GKeyFile *keys, const char *group, guint number, const KexScoreRow *row)
{
  g_autofree char *name = g_strdup_printf ("name%u", number);
  g_autofree char *score = g_strdup_printf ("score%u", number);
  int numbers[] = { (int) row->place, (int) row->points, (int) row->wins, (int) row->played };

  g_key_file_set_string (keys, group, name, row->name);
  g_key_file_set_integer_list (keys, group, score, numbers, G_N_ELEMENTS (numbers));
}

static gboolean
read_row (GKeyFile *keys, const char *group, KexScoreboard *board)
{
  g_autofree char *name_key = g_strdup_printf ("name%u", board->rows->len + 1);
  g_autofree char *score_key = g_strdup_printf ("score%u", board->rows->len + 1);
  g_autofree char *name = g_key_file_get_string (keys, group, name_key, NULL);
  gsize count = 0;
  g_autofree int *numbers = g_key_file_get_integer_list (keys, group, score_key, &count, NULL);

  if (name == NULL || numbers == NULL || count < 4)
    return FALSE;

  kex_scoreboard_add (board, &(KexScoreRow){ .place = (guint) numbers[0],
                                             .name = name,
                                             .points = (guint) numbers[1],
                                             .wins = (guint) numbers[2],
                                             .played = (guint) numbers[3] });
  return board->rows->len < KEX_MAX_SCOREBOARD_ROWS;
}

void
kex_past_standings_keep (KexKeyStore *store, const char *id, const KexScoreboard *board)
{
  g_autofree char *escaped = NULL;
  g_autofree char *group = NULL;
  GKeyFile *keys;

  g_return_if_fail (KEX_IS_KEY_STORE (store) && id != NULL && board != NULL);

  keys = kex_key_store_get_keys (store);
  escaped = g_uri_escape_string (id, NULL, FALSE);
  group = g_strconcat (GROUP_PREFIX, escaped, NULL);
  g_key_file_remove_group (keys, group, NULL);
  g_key_file_set_string (keys, group, "party", board->party);
  g_key_file_set_boolean (keys, group, "tournament", board->tournament);
  g_key_file_set_int64 (keys, group, "time", board->time);
  for (guint i = 0; i < board->rows->len; i++)
    write_row (keys, group, i + 1, kex_scoreboard_get (board, i));
  trim (keys, KEX_MAX_PAST_STANDINGS);
  kex_key_store_save (store);
}

GPtrArray *
kex_past_standings_list (KexKeyStore *store)
{
  GKeyFile *keys = kex_key_store_get_keys (store);
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) kex_scoreboard_free);
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (char **group = groups; *group != NULL; group++)
    {
      g_autofree char *party = g_key_file_get_string (keys, *group, "party", NULL);
      KexScoreboard *board;

      if (party == NULL || !g_str_has_prefix (*group, GROUP_PREFIX))
        continue;
      board = kex_scoreboard_new (party, g_key_file_get_boolean (keys, *group, "tournament", NULL),
                                  g_key_file_get_int64 (keys, *group, "time", NULL));
      while (read_row (keys, *group, board))
        continue;
      g_ptr_array_insert (boards, 0, board);
    }
  return boards;
}

void
kex_past_standings_clear (KexKeyStore *store)
{
  g_return_if_fail (KEX_IS_KEY_STORE (store));

  trim (kex_key_store_get_keys (store), 0);
  kex_key_store_save (store);
}
