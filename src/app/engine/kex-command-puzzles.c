#include "app/engine/kex-command.h"
#include "games/kex-games.h"
#include "review/puzzles/kex-puzzle.h"

#include <glib/gi18n.h>

gboolean
kex_command_puzzles (GStrv *args, GError **error)
{
  g_autofree char *id = NULL;
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &id, _ ("The game: kex or laser"), _ ("GAME") },
    { NULL },
  };
  const KexPuzzle *puzzles;
  const KexGame *game;
  guint count;

  if (!kex_command_parse (
          args, NULL,
          _ ("Print the puzzles, the easiest first, with tabs between: id, variant,\n"
             "moves to the win, the actions that lead to it, and a solution."),
          entries, NULL, error))
    return FALSE;

  game = id != NULL ? kex_command_find_game (id, error) : kex_games_get_all ()[0];
  if (game == NULL)
    return FALSE;

  puzzles = kex_puzzles_get_all (game, &count);
  for (const KexPuzzle *each = puzzles; each < puzzles + count; each++)
    g_print ("%s\t%s\t%u\t%s\t%s\n", each->id, each->setup.variant, each->moves, each->log,
             each->solution);
  return TRUE;
}
