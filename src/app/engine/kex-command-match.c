#include "app/engine/kex-command.h"
#include "app/engine/kex-contestant.h"
#include "bots/kex-search.h"

#include <glib/gi18n.h>
#include <math.h>
#include <unistd.h>

#define Z_95 1.959964
#define MAX_OPENING 1000
#define PROGRESS_LINES 20

typedef struct
{
  KexSetup setup;
  KexBudget budget;
  int games, opening, seed;
  gboolean log;
  GPtrArray *contestants;
  guint wins, draws, losses, moves; /* of the first contestant */
} Series;

/* Moves that set nothing off, where there are any, leave the match for the contestants to decide.
 */
static gboolean
append_quiet_move (KexMatch *match, GRand *rand)
{
  const KexGame *game = kex_match_get_game (match);
  KexMove moves[KEX_MAX_MOVES];

  for (int count = (int) game->list_moves (kex_match_get_position (match), moves); count > 0;
       count--)
    {
      const int index = g_rand_int_range (rand, 0, count);
      KexPosition after = *kex_match_get_position (match);
      g_auto (KexTrace) trace = { 0 };

      game->apply (&after, moves[index], &trace);
      if (trace.impact == 0)
        {
          kex_match_append_move (match, moves[index], NULL);
          return TRUE;
        }
      moves[index] = moves[count - 1];
    }
  return FALSE;
}

static KexMatch *
make_opening (const Series *self, GRand *rand)
{
  KexMatch *match = kex_match_new (&self->setup);

  for (int i = 0; i < self->opening && append_quiet_move (match, rand);)
    i++;
  return match;
}

/* The contestants sit in order from `first_seat`, and the last one fills the seats left over. */
static gboolean
play (Series *self, KexMatch *match, guint first_seat, GRand *rand, GError **error)
{
  const guint seats = self->setup.seats;

  for (guint i = 0; i < self->contestants->len; i++)
    if (!kex_contestant_begin_match (self->contestants->pdata[i], g_rand_int (rand), error))
      return FALSE;

  while (!kex_match_is_over (match))
    {
      const guint place = (kex_match_get_turn (match) + seats - first_seat) % seats;
      KexMove move;

      if (!kex_contestant_choose (self->contestants->pdata[MIN (place, self->contestants->len - 1)],
                                  match, &move, error))
        return FALSE;
      kex_match_append_move (match, move, NULL);
    }
  return TRUE;
}

static void
count_result (Series *self, const KexMatch *match, guint first_seat)
{
  const KexResult result = kex_match_get_result (match);
  const gboolean drawn = result.outcome == KEX_OUTCOME_DRAW;
  const gboolean won = !drawn && result.winner == first_seat;
  const guint games = self->games;
  guint played;

  self->wins += won;
  self->draws += drawn;
  self->losses += !won && !drawn;
  self->moves += kex_match_get_length (match);
  played = self->wins + self->draws + self->losses;

  if (self->log)
    {
      g_autofree char *log = kex_match_dup_log (match);

      g_print ("seat %u %s: %s\n", first_seat, won ? "won" : drawn ? "drew" : "lost", log);
    }
  if (isatty (STDERR_FILENO) || played % MAX (games / PROGRESS_LINES, 1) == 0 || played == games)
    g_printerr ("%u/%u: +%u =%u -%u%c", played, games, self->wins, self->draws, self->losses,
                isatty (STDERR_FILENO) && !self->log && played < games ? '\r' : '\n');
}

/* Each opening is played once from every seat. */
static gboolean
play_series (Series *self, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (self->seed);
  g_autoptr (KexMatch) opening = NULL;

  for (int i = 0; i < self->games; i++)
    {
      const guint first_seat = i % self->setup.seats + 1;
      g_autoptr (KexMatch) match = NULL;

      if (first_seat == 1)
        {
          g_clear_pointer (&opening, kex_match_free);
          opening = make_opening (self, rand);
        }
      match = kex_match_copy (opening);
      if (!play (self, match, first_seat, rand, error))
        return FALSE;
      count_result (self, match, first_seat);
    }
  return TRUE;
}

/* Wilson's interval, which stays honest near 0% and 100%. */
static void
print_score (const Series *self)
{
  const double games = self->games;
  const double score = (self->wins + self->draws / 2.0) / games;
  const double prior = Z_95 * Z_95 / games;
  const double middle = (score + prior / 2) / (1 + prior);
  const double error = sqrt (prior * score * (1 - score) + prior * prior / 4) / (1 + prior);

  g_print ("games: %d (+%u =%u -%u)\nmean length: %.0f\n", self->games, self->wins, self->draws,
           self->losses, self->moves / games);
  g_print ("score: %.1f%% +/- %.1f (95%% interval: %.1f%% to %.1f%%)\n", 100 * score, 100 * error,
           100 * fmax (middle - error, 0), 100 * fmin (middle + error, 1));
}

static gboolean
parse_options (Series *self, GStrv *args, GError **error)
{
  int depth = 0, movetime_ms = 0, threads = 1;
  gint64 nodes = 0;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &self->games, _ ("How many games to play (100)"), "N" },
    { "opening", 0, 0, G_OPTION_ARG_INT, &self->opening,
      _ ("Random moves that begin each game (4)"), "N" },
    { "movetime", 0, 0, G_OPTION_ARG_INT, &movetime_ms, _ ("Milliseconds for each move"), "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT64, &nodes, _ ("Nodes for each move"), "N" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &depth, _ ("Depth for each move"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &threads, _ ("Threads for each move (1)"), "N" },
    { "cpu-time", 0, 0, G_OPTION_ARG_NONE, &self->budget.cpu_time,
      _ ("Count processor time, which is fair on a busy computer"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_INT, &self->seed, _ ("The seed of the openings and the bots (1)"),
      "N" },
    { "log", 0, 0, G_OPTION_ARG_NONE, &self->log, _ ("Print the moves of each game"), NULL },
    { NULL },
  };

  if (!kex_command_parse (
          args, _ ("CONTESTANT CONTESTANT…"),
          _ ("Play bots against each other and print the first one’s score.\n"
             "A contestant is a level from 1 to 10, one of easy, medium, hard and extreme,\n"
             "or the command of a UGI program.\n"
             "To give one its own limits or options, add for example @movetime=100,Hash=64."),
          entries, &self->setup, error))
    return FALSE;

  self->budget.depth = depth;
  self->budget.nodes = nodes;
  self->budget.movetime_ms = movetime_ms;
  self->budget.threads = threads;
  return kex_command_check_range ("--games", self->games, 1, G_MAXINT, error)
         && kex_command_check_range ("--opening", self->opening, 0, MAX_OPENING, error)
         && kex_command_check_range ("--movetime", movetime_ms, 0, G_MAXINT, error)
         && kex_command_check_range ("--nodes", nodes, 0, G_MAXINT64, error)
         && kex_command_check_range ("--depth", depth, 0, G_MAXINT, error)
         && kex_command_check_range ("--threads", threads, 1, KEX_SEARCH_MAX_THREADS, error);
}

gboolean
kex_command_match (GStrv *args, GError **error)
{
  g_autoptr (GPtrArray) contestants =
      g_ptr_array_new_with_free_func ((GDestroyNotify) kex_contestant_free);
  Series self = { .games = 100, .opening = 4, .seed = 1, .contestants = contestants };
  guint count;

  if (!parse_options (&self, args, error))
    return FALSE;

  count = g_strv_length (*args) - 1;
  if (count < 2 || count > self.setup.seats)
    return kex_command_refuse (
        error, _ ("Name at least two contestants, and no more than there are seats"));

  for (guint i = 1; i <= count; i++)
    {
      KexContestant *contestant = kex_contestant_new ((*args)[i], &self.setup, &self.budget, error);

      if (contestant == NULL)
        return FALSE;
      g_ptr_array_add (contestants, contestant);
    }

  if (!play_series (&self, error))
    return FALSE;
  print_score (&self);
  return TRUE;
}
