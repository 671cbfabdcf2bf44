/* Lets bots play each other, and prints the puzzles that arise: see docs/puzzles.md. */

#include "app/engine/kex-command.h"
#include "bots/kex-bot.h"
#include "bots/kex-mate.h"
#include "games/chain/kex-chain.h"
#include "review/puzzles/kex-puzzle.h"

#define MAX_SOLUTIONS 3
#define MIN_LEGAL_MOVES 6
#define MAX_LOG 160
#define ID_DIGITS 8

/* How many puzzles of each length, in parts of --scale. */
static const guint shares[KEX_MAX_MATE + 1] = { 0, 6, 8, 7, 3 };
static const char *const chain_sizes[] = { "5x5", "6x6", "6x6", "7x7", "6x9", "8x8" };

typedef struct
{
  guint rating;
  char *line;
} Entry;

typedef struct
{
  const KexGame *game;
  GRand *rand;
  guint wanted[KEX_MAX_MATE + 1];
  GHashTable *ids;
  GArray *entries;
} Generator;

static const char *
pick_variant (Generator *self)
{
  int count = 1;

  if (self->game == &kex_chain_game)
    return chain_sizes[g_rand_int_range (self->rand, 0, G_N_ELEMENTS (chain_sizes))];

  while (self->game->variants[count].id != NULL)
    count++;
  return self->game->variants[g_rand_int_range (self->rand, 0, count)].id;
}

static KexMatch *
play_match (Generator *self)
{
  const KexLevel level = g_rand_int_range (self->rand, KEX_LEVEL_3, KEX_LEVEL_5 + 1);
  KexMatch *match;
  KexSetup setup;

  kex_setup_init (&setup, self->game, pick_variant (self), 2, NULL);
  match = kex_match_new (&setup);
  while (!kex_match_is_over (match))
    {
      const KexQuestion question = { match, { level, g_rand_int (self->rand), .threads = 1 } };

      kex_match_append_move (match, kex_bot_think (&question).move, NULL);
    }
  return match;
}

/* After a repetition, the defender might draw by another, which the proof does not look at. */
static gboolean
has_repeated (const KexMatch *match)
{
  guint length;
  const guint64 *keys = kex_match_get_history (match, &length);

  for (guint i = 0; i < length; i++)
    for (guint j = 0; j < i; j++)
      if (keys[i] == keys[j])
        return TRUE;
  return FALSE;
}

static gboolean
sets_off (const KexPosition *position, KexMove move, KexMove cell)
{
  KexPosition after = *position;
  g_auto (KexTrace) trace = { 0 };

  kex_chain_game.apply (&after, move, &trace);
  for (guint i = 0; trace.steps != NULL && i < trace.steps->len; i++)
    {
      const KexChainGrid *grid = &g_array_index (trace.steps, KexChainWave, i).before;

      if (grid->cells[cell].count >= kex_chain_grid_get_critical_mass (grid, cell))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_one_solution (const KexGame *game, const KexPosition *position, guint length)
{
  const guint allowed = game == &kex_chain_game ? MAX_SOLUTIONS : 1;
  KexMove moves[MAX_SOLUTIONS + 1];
  const guint count = kex_mate_list (game, position, length, moves, allowed + 1, NULL);

  for (guint i = 0; i < count; i++)
    for (guint j = 0; j < count; j++)
      if (count > allowed || (i != j && !sets_off (position, moves[i], moves[j])))
        return FALSE;
  return TRUE;
}

/* NULL if the defender ends the match, which would make a poor last move. */
static char *
dup_solution (const KexMatch *question, guint length)
{
  const KexGame *game = kex_match_get_game (question);
  g_autoptr (KexMatch) line = kex_match_new_from_position (kex_match_get_setup (question),
                                                           kex_match_get_position (question));

  for (guint left = length; left > 0 && !kex_match_is_over (line); left--)
    {
      KexMove move;

      kex_mate_find (game, kex_match_get_position (line), left, &move, NULL);
      kex_match_append_move (line, move, NULL);
      if (left > 1)
        {
          kex_mate_defend (game, kex_match_get_position (line), left - 1, &move, NULL);
          kex_match_append_move (line, move, NULL);
        }
    }
  return kex_match_get_length (line) == (2 * length) - 1 ? kex_match_dup_log (line) : NULL;
}

static KexTrace
trace_move (const KexGame *game, const KexPosition *position, KexMove move)
{
  KexPosition after = *position;
  KexTrace trace = { 0 };

  game->apply (&after, move, &trace);
  g_clear_pointer (&trace.steps, g_array_unref);
  return trace;
}

/* A win is harder to see the longer it is, the more there is to choose from, and the more other
 * moves look better: those that set off more at once. */
static guint
estimate_rating (const KexGame *game, const KexPosition *position, guint length)
{
  KexMove moves[KEX_MAX_MOVES], first;
  const guint count = game->list_moves (position, moves);
  guint forcing = 0, louder = 0;
  KexTrace solution;

  kex_mate_find (game, position, length, &first, NULL);
  solution = trace_move (game, position, first);
  for (guint i = 0; i < count; i++)
    {
      const guint impact = trace_move (game, position, moves[i]).impact;

      forcing += impact > 0;
      louder += impact > solution.impact;
    }
  return (400 * length) + (3 * MIN (count, 60)) + (20 * MIN (forcing, 10)) + (40 * MIN (louder, 5))
         + (solution.impact == 0 ? 150 : 0);
}

static gboolean
add_puzzle (Generator *self, const KexMatch *match, guint length)
{
  const KexPosition *position = kex_match_get_position (match);
  KexMove moves[KEX_MAX_MOVES];
  g_autofree char *solution = NULL;
  g_autofree char *log = NULL;
  char id[KEX_HASH_SIZE];
  Entry entry;

  kex_match_format_hash (match, id);
  id[ID_DIGITS] = '\0';
  if (g_hash_table_contains (self->ids, id) || has_repeated (match)
      || self->game->list_moves (position, moves) < MIN_LEGAL_MOVES
      || !has_one_solution (self->game, position, length)
      || (solution = dup_solution (match, length)) == NULL)
    return FALSE;

  log = kex_match_dup_log (match);
  entry.rating = estimate_rating (self->game, position, length);
  entry.line = g_strdup_printf ("%s\t%s\t%u\t%s\t%s\t%u", id, kex_match_get_setup (match)->variant,
                                length, log, solution, entry.rating);
  g_array_append_val (self->entries, entry);
  g_hash_table_add (self->ids, g_strdup (id));
  g_printerr ("%u: win in %u\n", self->entries->len, length);
  self->wanted[length]--;
  return TRUE;
}

/* The longest win for which puzzles are still wanted. */
static guint
get_limit (const Generator *self)
{
  guint limit = KEX_MAX_MATE;

  while (limit > 0 && self->wanted[limit] == 0)
    limit--;
  return limit;
}

/* Goes back through the winner's turns for as long as each was already a forced win, and takes the
 * earliest that makes a puzzle. One puzzle a match keeps them unlike each other. */
static void
search_match (Generator *self, KexMatch *match)
{
  const guint winner = kex_match_get_result (match).winner;
  g_autoptr (GPtrArray) won = g_ptr_array_new_with_free_func ((GDestroyNotify) kex_match_free);
  guint lengths[MAX_LOG];

  for (guint ply = kex_match_get_length (match); ply-- > 0;)
    {
      kex_match_truncate (match, ply);
      if (kex_match_get_turn (match) != winner)
        continue;

      lengths[won->len] =
          kex_mate_find (self->game, kex_match_get_position (match), get_limit (self), NULL, NULL);
      if (lengths[won->len] == 0)
        break;
      g_ptr_array_add (won, kex_match_copy (match));
    }

  for (guint i = won->len; i-- > 0;)
    if (self->wanted[lengths[i]] > 0 && add_puzzle (self, won->pdata[i], lengths[i]))
      break;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return (int) ((const Entry *) a)->rating - (int) ((const Entry *) b)->rating;
}

static void
generate (const KexGame *game, guint32 seed, guint scale, guint longest)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Generator self = { game, rand, { 0 }, ids, entries };

  for (guint length = 1; length <= longest; length++)
    self.wanted[length] = shares[length] * scale;
  while (get_limit (&self) > 0)
    {
      g_autoptr (KexMatch) match = play_match (&self);

      if (kex_match_get_result (match).outcome == KEX_OUTCOME_WIN
          && kex_match_get_length (match) <= MAX_LOG)
        search_match (&self, match);
    }

  g_array_sort (entries, compare_entries);
  g_print ("%s\n", KEX_PUZZLE_FILE_HEADER);
  for (guint i = 0; i < entries->len; i++)
    {
      g_autofree char *line = g_array_index (entries, Entry, i).line;

      g_print ("%s\n", line);
    }
}

int
main (int argc, char **argv)
{
  int seed = 1, scale = 10, longest = KEX_MAX_MATE;
  /* untranslated */
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "The seed of all chance (1)", "N" },
    { "scale", 0, 0, G_OPTION_ARG_INT, &scale, "Make 24 puzzles for each of N (10)", "N" },
    { "longest", 0, 0, G_OPTION_ARG_INT, &longest, "Leave out wins of more moves (4)", "N" },
    { NULL },
  };
  g_auto (GStrv) args = g_strdupv (argv);
  g_autoptr (GError) error = NULL;
  KexSetup setup;

  if (!kex_command_parse (&args, NULL, NULL, entries, &setup, &error)
      || !kex_command_check_range ("--scale", scale, 1, 100, &error)
      || !kex_command_check_range ("--longest", longest, 1, KEX_MAX_MATE, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }
  generate (setup.game, seed, scale, longest);
  return EXIT_SUCCESS;
}
