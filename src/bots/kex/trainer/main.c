#include "bots/kex/trainer/kex-self-play.h"

#include <gio/gio.h>

/* A tool for developers, so every text here is untranslated. */

#define N_REPORTS 20
#define LAST_RATE_SHARE 0.02

static int n_matches = 100000;
static int seed = 1;
static int depth;
static int replays = 1;
static double lambda = 0.7;
static double rate = 0.002;
static gboolean crowd;
static char *start_path;

static const GOptionEntry entries[] = {
  { "crowd", 0, 0, G_OPTION_ARG_NONE, &crowd, "Train for three seats or more, not for two" },
  { "depth", 0, 0, G_OPTION_ARG_INT, &depth, "Search each move of a duel so deep (0)", "PLIES" },
  { "from", 0, 0, G_OPTION_ARG_FILENAME, &start_path, "Go on from these weights", "FILE" },
  { "lambda", 0, 0, G_OPTION_ARG_DOUBLE, &lambda, "The lambda of TD(lambda) (0.7)", "NUMBER" },
  { "matches", 0, 0, G_OPTION_ARG_INT, &n_matches, "How many matches to play (100000)", "COUNT" },
  { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &rate, "The learning rate at the start (0.002)", "NUMBER" },
  { "replays", 0, 0, G_OPTION_ARG_INT, &replays, "Learn so often from each position (1)", "COUNT" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Decides every random choice (1)", "NUMBER" },
  { NULL },
};

static KexChainNetwork *
load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);

  return bytes != NULL ? kex_chain_network_new_from_bytes (bytes, error) : NULL;
}

static gboolean
save (const KexChainNetwork *network, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = kex_chain_network_to_bytes (network);

  return g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), error);
}

static gboolean
train (const KexChainNetwork *start, const char *path, GError **error)
{
  const KexSelfPlay self_play = { crowd, (guint) depth, (float) lambda };
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) seed);
  g_autoptr (KexLearner) learner = kex_learner_new (start, (guint) replays, rand);
  guint64 n_moves = 0;

  for (int played = 1; played <= n_matches; played++)
    {
      const double left = 1 - ((double) played / n_matches);

      kex_learner_set_rate (learner, (float) (rate * MAX (left, LAST_RATE_SHARE)));
      n_moves += kex_self_play_run (&self_play, learner, rand);
      if (played % MAX (n_matches / N_REPORTS, 1) != 0 && played < n_matches)
        continue;

      g_print ("%d matches, %" G_GUINT64_FORMAT " moves, error %.4f\n", played, n_moves,
               kex_learner_take_error (learner));
      if (!save (kex_learner_get_network (learner), path, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, cause);
  return FALSE;
}

static gboolean
run (int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("OUTPUT");
  g_autoptr (KexChainNetwork) start = NULL;

  g_option_context_set_summary (context, "Trains the KEX bot's network by self-play.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if (argc != 2)
    return refuse (error, "Name one file for the weights");
  if (MIN (n_matches, replays) < 1 || depth < 0 || !(rate > 0) || !(lambda >= 0 && lambda <= 1))
    return refuse (error, "Needed: --matches, --replays and --rate above 0, "
                          "--depth from 0, --lambda 0 to 1");
  if (crowd && depth > 0)
    return refuse (error, "--depth is for duels only");
  if (start_path != NULL)
    start = load (start_path, error);

  return (start_path == NULL || start != NULL) && train (start, argv[1], error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (run (argc, argv, &error))
    return EXIT_SUCCESS;

  g_printerr ("kex-train: %s\n", error->message);
  return EXIT_FAILURE;
}
