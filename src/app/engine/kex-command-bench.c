#include "app/engine/kex-command.h"
#include "bots/kex-bot.h"
#include "games/kex-games.h"

#include <glib/gi18n.h>
#include <time.h>

#define VARIANTS 3
#define POSITIONS 3
#define MOVES_BETWEEN 8
#define NODES_BETWEEN 2000
#define DEFAULT_NODES 200000

typedef struct
{
  GCancellable *cancellable;
  guint64 enough;
} Watch;

typedef struct
{
  guint positions;
  guint depths;
  guint64 nodes;
  double seconds;
} Tally;

static double
get_cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

/* Stopping only between depths makes the count depend on every detail of the search. */
static void
stop_when_enough (const KexThought *thought, gpointer user_data)
{
  const Watch *watch = user_data;

  if (thought->nodes >= watch->enough)
    g_cancellable_cancel (watch->cancellable);
}

static void
measure (const KexMatch *match, guint nodes, guint movetime_ms, Tally *tally)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Watch watch = { cancellable, nodes };
  const KexQuestion question = {
    .match = match,
    .budget = { KEX_LEVEL_EXTREME, .movetime_ms = movetime_ms, .cpu_time = TRUE,
                .infinite = movetime_ms == 0, .threads = 1 },
    .cancellable = cancellable,
    .progress = movetime_ms == 0 ? stop_when_enough : NULL,
    .user_data = &watch,
  };
  const double started = get_cpu_seconds ();
  const KexThought thought = kex_bot_think (&question);

  tally->seconds += get_cpu_seconds () - started;
  tally->nodes += thought.nodes;
  tally->depths += thought.depth;
  tally->positions++;
}

static void
play_on (KexMatch *match)
{
  const KexQuestion question = { match,
                                 { KEX_LEVEL_EXTREME, .nodes = NODES_BETWEEN, .threads = 1 } };

  for (guint i = 0; i < MOVES_BETWEEN && !kex_match_is_over (match); i++)
    kex_match_append_move (match, kex_bot_think (&question).move, NULL);
}

static Tally
measure_game (const KexGame *game, guint nodes, guint movetime_ms)
{
  Tally tally = { 0 };

  for (guint i = 0; i < VARIANTS && game->variants[i].id != NULL; i++)
    {
      g_autoptr (KexMatch) match = NULL;
      KexSetup setup;

      kex_setup_init (&setup, game, game->variants[i].id, 0, NULL);
      match = kex_match_new (&setup);
      for (guint j = 0; j < POSITIONS && !kex_match_is_over (match); j++, play_on (match))
        measure (match, nodes, movetime_ms, &tally);
    }
  return tally;
}

gboolean
kex_command_bench (GStrv *args, GError **error)
{
  int nodes = DEFAULT_NODES, movetime_ms = 0;
  g_autofree char *id = NULL;
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &id, _ ("The game: kex or laser"), _ ("GAME") },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes,
      _ ("Search each position for at least this many nodes"), "N" },
    { "movetime", 0, 0, G_OPTION_ARG_INT, &movetime_ms,
      _ ("Search each position for this many milliseconds instead"), "N" },
    { NULL },
  };
  guint64 total = 0;

  if (!kex_command_parse (args, NULL,
                          _ ("Search fixed positions and print the nodes and the speed"), entries,
                          NULL, error)
      || !kex_command_check_range ("--nodes", nodes, 1, G_MAXINT, error)
      || !kex_command_check_range ("--movetime", movetime_ms, 0, G_MAXINT, error)
      || (id != NULL && kex_command_find_game (id, error) == NULL))
    return FALSE;

  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    if (id == NULL || kex_games_find (id) == *game)
      {
        const Tally tally = measure_game (*game, nodes, movetime_ms);

        g_print ("%s: positions %u, depth %.1f, nodes %" G_GUINT64_FORMAT ", nps %.0f\n",
                 (*game)->id, tally.positions, (double) tally.depths / tally.positions, tally.nodes,
                 (double) tally.nodes / MAX (tally.seconds, 1e-6));
        total += tally.nodes;
      }
  g_print ("nodes: %" G_GUINT64_FORMAT "\n", total);
  return TRUE;
}
