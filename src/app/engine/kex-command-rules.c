#include "app/engine/kex-command.h"
#include "store/kex-record-file.h"

#include <glib/gi18n.h>

#define MAX_PERFT_DEPTH 64

gboolean
kex_command_perft (GStrv *args, GError **error)
{
  int depth = -1;
  const GOptionEntry entries[] = {
    { "depth", 0, 0, G_OPTION_ARG_INT, &depth, _ ("The length of the sequences"), "N" },
    { NULL },
  };
  KexPosition position = { 0 };
  KexSetup setup;

  if (!kex_command_parse (args, NULL, _ ("Count the move sequences of a given length"), entries,
                          &setup, error)
      || !kex_command_check_range ("--depth", depth, 0, MAX_PERFT_DEPTH, error))
    return FALSE;

  setup.game->start (&setup, &position);
  g_print ("%" G_GUINT64_FORMAT "\n", setup.game->perft (&position, depth));
  return TRUE;
}

static void
print_end (const KexMatch *match)
{
  const KexGame *game = kex_match_get_game (match);
  const KexResult result = kex_match_get_result (match);
  g_autofree char *board = game->dup_board_text (kex_match_get_position (match));

  g_print ("board: %s\n", board);
  if (result.outcome == KEX_OUTCOME_NONE)
    g_print ("turn: %u\nresult: none\n", kex_match_get_turn (match));
  else if (result.outcome == KEX_OUTCOME_WIN)
    g_print ("turn: -\nresult: winner %u\n", result.winner);
  else if (result.outcome == KEX_OUTCOME_DRAW)
    g_print ("turn: -\nresult: draw\n");
  else
    g_print ("turn: -\nresult: %s %u\n", game->solved_word, result.score);
}

gboolean
kex_command_replay (GStrv *args, GError **error)
{
  g_autoptr (KexRecord) record = NULL;
  g_autoptr (GFile) file = NULL;
  g_autofree char *warning = NULL;

  if (!kex_command_parse (args, _ ("FILE"), _ ("Check a record and print how it ends"), NULL, NULL,
                          error))
    return FALSE;
  if (g_strv_length (*args) != 2)
    return kex_command_refuse (error, _ ("Name one file to replay"));

  file = g_file_new_for_path (g_str_equal ((*args)[1], "-") ? "/dev/stdin" : (*args)[1]);
  record = kex_record_file_load (file, NULL, error);
  if (record == NULL)
    return FALSE;

  warning = kex_record_dup_warning (record);
  if (warning != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), warning);
  print_end (kex_record_get_match (record));
  return TRUE;
}
