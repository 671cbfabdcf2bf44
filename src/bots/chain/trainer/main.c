#include "bots/chain/duel/kex-duel-tree.h"
#include "bots/chain/trainer/kex-training.h"

#include <gio/gio.h>
#include <locale.h>

/* A tool for developers, so every text here is untranslated. */

#define N_REPORTS 20
#define LAST_RATE_SHARE 0.02

static int n_matches = 100000;
static int seed = 1;
static int visits = 100;
static int horizon = KEX_DUEL_HORIZON;
static int large;
static int replays = 1;
static double lambda = 0.7;
static double rate = 0.002;
static gboolean crowd;
static char *start_path;

static const GOptionEntry entries[] = {
  { "crowd", 0, 0, G_OPTION_ARG_NONE, &crowd, "Train for three seats or more, not for two" },
  { "from", 0, 0, G_OPTION_ARG_FILENAME, &start_path, "Go on from these weights", "FILE" },
  { "horizon", 0, 0, G_OPTION_ARG_INT, &horizon,
    "Search widely in so many last moves of a duel (10)", "COUNT" },
  { "lambda", 0, 0, G_OPTION_ARG_DOUBLE, &lambda, "The lambda of TD(lambda) (0.7)", "NUMBER" },
  { "large", 0, 0, G_OPTION_ARG_INT, &large, "Play so many on boards above 8×8 (0)", "PERCENT" },
  { "matches", 0, 0, G_OPTION_ARG_INT, &n_matches, "How many matches to play (100000)", "COUNT" },
  { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &rate, "The learning rate at the start (0.002)", "NUMBER" },
  { "replays", 0, 0, G_OPTION_ARG_INT, &replays, "Learn so often from each position (1)", "COUNT" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Decides every random choice (1)", "NUMBER" },
  { "visits", 0, 0, G_OPTION_ARG_INT, &visits, "Search each move of a duel so long (100)",
    "COUNT" },
  { NULL },
};

static gpointer
load (const KexCourse *course, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);

  return bytes != NULL ? kex_weights_new_from_bytes (course->format, bytes, error) : NULL;
}

static gboolean
save (const KexCourse *course, gconstpointer pupil, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = kex_weights_to_bytes (course->format, course->get_weights (pupil));

  return g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), error);
}

static gboolean
teach (const KexCourse *course, gpointer pupil, const char *path, GError **error)
{
  guint64 n_moves = 0;

  for (int played = 1; played <= n_matches; played++)
    {
      const double left = 1 - ((double) played / n_matches);

      n_moves += course->play (pupil, (float) (rate * MAX (left, LAST_RATE_SHARE)));
      if (played % MAX (n_matches / N_REPORTS, 1) != 0 && played < n_matches)
        continue;

      g_print ("%d matches, %" G_GUINT64_FORMAT " moves, error %.4f\n", played, n_moves,
               course->take_error (pupil));
      if (!save (course, pupil, path, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
train (const KexCourse *course, const char *path, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) seed);
  const KexTraining training = { (guint) replays, (guint) visits, (guint) horizon,
                                 (guint) large,   (float) lambda, rand };
  gpointer start = start_path != NULL ? load (course, start_path, error) : NULL, pupil;
  gboolean taught;

  if (start_path != NULL && start == NULL)
    return FALSE;

  pupil = course->start (&training, start);
  g_aligned_free (start);
  taught = teach (course, pupil, path, error);
  course->free (pupil);
  return taught;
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

  g_option_context_set_summary (context, "Trains the KEX bot's networks by self-play.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if (argc != 2)
    return refuse (error, "Name one file for the weights");
  if (MIN (MIN (horizon, n_matches), replays) < 1 || MIN (visits, large) < 0 || !(rate > 0)
      || !(lambda >= 0 && lambda <= 1))
    return refuse (error, "Needed: --horizon, --matches, --replays and --rate above 0, "
                          "--large and --visits from 0, --lambda 0 to 1");
  return train (crowd ? &kex_crowd_course : &kex_duel_course, argv[1], error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  setlocale (LC_CTYPE, "");
  if (run (argc, argv, &error))
    return EXIT_SUCCESS;

  g_printerr ("kex-train: %s\n", error->message);
  return EXIT_FAILURE;
}
