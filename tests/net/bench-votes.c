/* A vote of 64 at the real kex-server, beside an ordinary table of as many: bench-votes KEX_SERVER
 */

#include "games/kex-games.h"
#include "load.h"

#include <stdlib.h>

#define VOTERS 64
#define CHANGES_OF_MIND 5
#define TURNS 15
/* Between two votes, so that a turn lasts longer than a second. */
#define VOTE_GAP_US 4000

static Table
open_team_table (Crowd *crowd)
{
  Table table = { .members = (Member **) crowd->members->pdata, .seats = VOTERS, .revision = 1 };
  KexSetup setup;

  kex_setup_init (&setup, kex_games_find ("kex"), "16x16", 2, NULL);
  table.match = kex_match_new (&setup);
  member_ask (table.members[VOTERS], 1,
              "{'type':'open','tag':1,'game':'kex','variant':'16x16','shuffle':false,"
              "'seats':[{'kind':'team','mode':'vote'},{'kind':'player'}]}");
  table.id = table.members[VOTERS]->table;
  for (guint i = 0; i < VOTERS; i++)
    member_ask (table.members[i], 1, "{'type':'sit','tag':1,'table':%d,'seat':1}", (int) table.id);
  member_ask (table.members[VOTERS], 1, "{'type':'start','tag':1,'table':%d}", (int) table.id);
  return table;
}

static void
send_move (const Table *table, guint member, guint answers, guint column, guint row)
{
  member_ask (table->members[member], answers,
              "{'type':'move','table':%d,'revision':%u,'move':'%c%u'}", (int) table->id,
              table->revision, 'a' + column, row + 1);
}

static void
listen_for (gint64 microseconds)
{
  const gint64 end = g_get_monotonic_time () + microseconds;

  while (g_get_monotonic_time () < end)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (200);
}

/* Returns the microseconds from the last vote until all had the move. */
static gint64
vote (Table *table, guint turn)
{
  gint64 start;

  /* The last voter holds back, since the move is played once all have voted. */
  for (guint choice = 0; choice <= CHANGES_OF_MIND; choice++)
    for (guint i = 0; i < VOTERS - 1; i++)
      {
        send_move (table, i, 0, turn, (i + choice) % 8);
        listen_for (VOTE_GAP_US);
      }
  start = g_get_monotonic_time ();
  send_move (table, VOTERS - 1, VOTERS + 1, turn, 0);
  table->revision++;
  return g_get_monotonic_time () - start;
}

/* The most messages that the member got within any second. */
static guint
find_peak (const Member *member)
{
  const gint64 *times = (const gint64 *) member->arrivals->data;
  guint peak = 0;

  for (guint first = 0, last = 0; last < member->arrivals->len; last++)
    {
      while (times[last] - times[first] >= G_USEC_PER_SEC)
        first++;
      peak = MAX (peak, last - first + 1);
    }
  return peak;
}

static void
measure (void)
{
  g_autoptr (Crowd) voters = start_server ("voters", 0);
  g_autoptr (Crowd) players = start_server ("players", VOTERS);
  Table ordinary = open_table (players, 0, VOTERS, "16x16"), team;
  gint64 vote_times[TURNS], move_times[TURNS];
  double vote_time, move_time;
  guint peak = 0;

  voters->hello = ",'features':['teams']";
  crowd_grow (voters, VOTERS + 1);
  team = open_team_table (voters);
  listen_for (G_USEC_PER_SEC);
  for (guint i = 0; i <= VOTERS; i++)
    team.members[i]->arrivals = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint turn = 0; turn < TURNS; turn++)
    {
      vote_times[turn] = vote (&team, turn);
      send_move (&team, VOTERS, VOTERS + 1, turn, 15);
      team.revision++;
      listen_for (VOTE_GAP_US);
      move_times[turn] = play (&ordinary);
    }
  for (guint i = 0; i <= VOTERS; i++)
    peak = MAX (peak, find_peak (team.members[i]));

  vote_time = find_median (vote_times, TURNS);
  move_time = find_median (move_times, TURNS);
  g_print ("The most messages to one guest in any second: %u (target 10)\n", peak);
  g_print ("The move after the last of %d votes: %.0f us; an ordinary one: %.0f us; "
           "ratio %.2f (target 2)\n",
           VOTERS, vote_time, move_time, vote_time / move_time);
  kex_match_free (team.match);
  kex_match_free (ordinary.match);
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      g_printerr ("Usage: bench-votes KEX_SERVER\n");
      return EXIT_FAILURE;
    }
  load_begin (argv[1]);
  measure ();
  load_end ();
  return EXIT_SUCCESS;
}
