#include "review/puzzles/kex-puzzle.h"

#include "games/kex-games.h"
#include "kex-puzzle-resources.h"

/* A prime above any collection's size, so that its multiples reach every puzzle before one repeats.
 */
#define DAILY_STRIDE 7919

enum
{
  COLUMN_ID,
  COLUMN_VARIANT,
  COLUMN_MOVES,
  COLUMN_LOG,
  COLUMN_SOLUTION,
  COLUMN_RATING,
  N_COLUMNS
};

static const guint grade_floors[] = {
  [KEX_GRADE_TRIVIAL] = 0,
  [KEX_GRADE_EASY] = 800,
  [KEX_GRADE_MEDIUM] = 1300,
  [KEX_GRADE_HARD] = 1800,
};

static guint
read_number (const char *text)
{
  return (guint) g_ascii_strtoull (text, NULL, 10);
}

static KexPuzzle
read_puzzle (const KexGame *game, const char *line)
{
  g_auto (GStrv) columns = g_strsplit (line, "\t", -1);
  KexPuzzle puzzle;

  if (g_strv_length (columns) != N_COLUMNS
      || !kex_setup_init (&puzzle.setup, game, columns[COLUMN_VARIANT], 2, NULL))
    g_error ("Not a puzzle: %s", line);

  puzzle.id = g_intern_string (columns[COLUMN_ID]);
  puzzle.moves = read_number (columns[COLUMN_MOVES]);
  puzzle.log = g_intern_string (columns[COLUMN_LOG]);
  puzzle.solution = g_intern_string (columns[COLUMN_SOLUTION]);
  puzzle.rating = read_number (columns[COLUMN_RATING]);
  return puzzle;
}

static GArray *
read_collection (const KexGame *game)
{
  g_autofree char *path = g_strconcat ("/kex-puzzles/", game->id, ".tsv", NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (kex_puzzle_get_resource (), path, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (bytes != NULL ? g_bytes_get_data (bytes, NULL) : "", "\n", -1);
  GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (KexPuzzle));

  if (g_strcmp0 (lines[0], KEX_PUZZLE_FILE_HEADER) != 0)
    g_error ("%s holds no puzzles", path);

  for (char **line = lines + 1; *line != NULL && **line != '\0'; line++)
    {
      const KexPuzzle puzzle = read_puzzle (game, *line);

      g_array_append_val (puzzles, puzzle);
    }
  return puzzles;
}

const KexPuzzle *
kex_puzzles_get_all (const KexGame *game, guint *count)
{
  static GData *collections;
  GArray *puzzles;

  g_return_val_if_fail (game != NULL && count != NULL, NULL);

  puzzles = g_datalist_get_data (&collections, game->id);
  if (puzzles == NULL)
    {
      puzzles = read_collection (game);
      g_datalist_set_data (&collections, game->id, puzzles);
    }
  *count = puzzles->len;
  return (const KexPuzzle *) puzzles->data;
}

const KexPuzzle *
kex_puzzles_get_daily (const GDate *date)
{
  const KexGame *const *games = kex_games_get_all ();
  const KexPuzzle *puzzles;
  guint n_games = 1, first = 0, count;
  guint64 day;

  g_return_val_if_fail (g_date_valid (date), NULL);

  while (games[n_games] != NULL)
    n_games++;
  day = g_date_get_julian (date);
  puzzles = kex_puzzles_get_all (games[day % n_games], &count);
  while (first + 1 < count && kex_puzzle_get_grade (&puzzles[first]) == KEX_GRADE_TRIVIAL)
    first++;
  while (first + 1 < count && kex_puzzle_get_grade (&puzzles[count - 1]) == KEX_GRADE_HARD)
    count--;
  return &puzzles[first + (day / n_games * DAILY_STRIDE % (count - first))];
}

KexGrade
kex_puzzle_get_grade (const KexPuzzle *self)
{
  KexGrade grade = KEX_GRADE_HARD;

  g_return_val_if_fail (self != NULL, grade);

  while (self->rating < grade_floors[grade])
    grade--;
  return grade;
}

KexMatch *
kex_puzzle_new_match (const KexPuzzle *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return kex_match_new_from_log (&self->setup, self->log, NULL);
}
