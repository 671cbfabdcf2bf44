#include "config.h"

#include "app/engine/kex-command.h"
#include "app/engine/kex-ugi.h"
#include "app/kex-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

#define PROGRAM "kex-engine"

static const struct
{
  const char *name;
  KexCommandFunc run;
} commands[] = {
  { "perft", kex_command_perft },     { "replay", kex_command_replay },
  { "bench", kex_command_bench },     { "match", kex_command_match },
  { "puzzles", kex_command_puzzles },
};

static gboolean
run_without_command (GStrv *args, GError **error)
{
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, _ ("Print the version"), NULL },
    { NULL },
  };

  if (!kex_command_parse (args, _ ("[COMMAND]"),
                          _ ("With no command, speak the Universal Game Interface (UGI).\n\n"
                             "Commands, each with its own --help:\n"
                             "  perft    Count the move sequences of a given length\n"
                             "  replay   Check a record and print how it ends\n"
                             "  bench    Search fixed positions and print the nodes and the speed\n"
                             "  match    Play bots against each other\n"
                             "  puzzles  Print the puzzles of a game"),
                          entries, NULL, error))
    return FALSE;
  if ((*args)[1] != NULL)
    return kex_command_refuse (error, _ ("There is no command “%s”"), (*args)[1]);

  if (version)
    g_print ("%s %s\n", PROGRAM, KEX_VERSION);
  else
    kex_ugi_serve ("Kex " KEX_VERSION, kex_bot_think);
  return TRUE;
}

int
main (int argc, char **argv)
{
  KexCommandFunc run = run_without_command;
  g_autofree char *name = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) args = NULL;

  kex_locale_init ();
  /* Other programs read the numbers. */
  setlocale (LC_NUMERIC, "C");
  for (guint i = 0; argc > 1 && i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i].name))
      {
        run = commands[i].run;
        name = g_strconcat (PROGRAM " ", commands[i].name, NULL);
      }

  g_set_prgname (name != NULL ? name : PROGRAM);
  args = g_strdupv (argv + (name != NULL));
  if (run (&args, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s: %s\n", PROGRAM, error->message);
  return EXIT_FAILURE;
}
