#include "load.h"

#include "games/kex-games.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static const char *server_path;
static char *state_root;
static GRand *dice;

char *
dup_state_folder (const char *name)
{
  return g_build_filename (state_root, name, NULL);
}

Crowd *
start_server (const char *name, guint guests)
{
  g_autofree char *state = dup_state_folder (name);

  return crowd_new (
      (const char *[]){ server_path, "--no-discovery", "--port", "0", "--state-dir", state, NULL },
      guests);
}

guint64
measure_state (const char *name)
{
  g_autoptr (GFile) state = g_file_new_build_filename (state_root, name, NULL);
  guint64 bytes = 0;

  g_file_measure_disk_usage (state, G_FILE_MEASURE_APPARENT_SIZE, NULL, NULL, NULL, &bytes, NULL,
                             NULL, NULL);
  return bytes;
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

Table
open_table (Crowd *crowd, guint first, guint seats, const char *size)
{
  Table table = { .members = (Member **) crowd->members->pdata + first,
                  .seats = seats,
                  .revision = 1 };
  g_autoptr (GString) others = g_string_new (NULL);
  KexSetup setup;

  kex_setup_init (&setup, kex_games_find ("kex"), size, seats, NULL);
  table.match = kex_match_new (&setup);
  for (guint i = 1; i < seats; i++)
    g_string_append (others, ",{'kind':'open'}");

  member_ask (table.members[0], 1,
              "{'type':'open','tag':1,'game':'kex','variant':'%s','shuffle':false,"
              "'seats':[{'kind':'player','person':0}%s]}",
              size, others->str);
  table.id = table.members[0]->table;
  for (guint i = 1; i < seats; i++)
    member_ask (table.members[i], 1, "{'type':'sit','tag':1,'table':%d}", (int) table.id);
  member_ask (table.members[0], 1, "{'type':'start','tag':1,'table':%d}", (int) table.id);
  return table;
}

gint64
play (Table *table)
{
  const KexGame *game = kex_match_get_game (table->match);
  KexMove moves[KEX_MAX_MOVES];
  char text[KEX_MOVE_TEXT_SIZE];
  Member *mover;
  KexMove move;
  gint64 start;

  if (kex_match_is_over (table->match))
    {
      member_ask (table->members[0], 1, "{'type':'rematch','tag':1,'table':%d,'revision':%u}",
                  (int) table->id, table->revision++);
      kex_match_truncate (table->match, 0);
      table->rematches++;
    }

  mover = table->members[(kex_match_get_turn (table->match) - 1 + table->rematches) % table->seats];
  move = moves[g_rand_int (dice) % game->list_moves (kex_match_get_position (table->match), moves)];
  game->format_move (move, text);
  kex_match_append_move (table->match, move, NULL);

  start = g_get_monotonic_time ();
  member_ask (mover, table->seats, "{'type':'move','table':%d,'revision':%u,'move':'%s'}",
              (int) table->id, table->revision++, text);
  return g_get_monotonic_time () - start;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

double
find_median (gint64 *times, gsize count)
{
  const gsize middle = count / 2;

  qsort (times, count, sizeof *times, compare_times);
  return (double) times[middle];
}

void
load_begin (const char *kex_server)
{
  struct rlimit limit;

  getrlimit (RLIMIT_NOFILE, &limit);
  setrlimit (RLIMIT_NOFILE, &(struct rlimit){ limit.rlim_max, limit.rlim_max });
  g_setenv ("LC_ALL", "C", TRUE);
  server_path = kex_server;
  state_root = g_dir_make_tmp ("kex-load-XXXXXX", NULL);
  dice = g_rand_new_with_seed (1);
}

void
load_end (void)
{
  remove_tree (state_root);
  g_free (state_root);
  g_rand_free (dice);
}
