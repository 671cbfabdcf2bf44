#include "app/engine/kex-ugi-program.h"

#include "app/engine/kex-line-reader.h"

#include <glib-unix.h>
#include <stdio.h>
#include <sys/wait.h>

/* On top of any time that it was given: enough for a busy machine, or a search bounded by depth. */
#define PATIENCE_US (120 * G_TIME_SPAN_SECOND)
#define QUIT_US (2 * G_TIME_SPAN_SECOND)

struct KexUgiProgram
{
  GPid pid;
  FILE *input;
  int output;
  KexLineReader *reader;
  GHashTable *options; /* lower-case names */
};

/* A program that has ended is noticed when its answer is read. */
G_GNUC_PRINTF (2, 3)
static void
say (KexUgiProgram *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  vfprintf (self->input, format, args);
  va_end (args);
  fputc ('\n', self->input);
  fflush (self->input);
}

static void
note_option (KexUgiProgram *self, GStrv words)
{
  g_autofree char *line = g_strjoinv (" ", words);
  const char *prefix = "option name ", *type = strstr (line, " type ");

  if (g_str_has_prefix (line, prefix) && type != NULL && type > line + strlen (prefix))
    g_hash_table_add (self->options, g_ascii_strdown (line + strlen (prefix),
                                                      type - line - (gssize) strlen (prefix)));
}

/* Returns the first line that begins with that word. */
static GStrv
await (KexUgiProgram *self, const char *word, gint64 timeout_us, GError **error)
{
  const gint64 deadline = g_get_monotonic_time () + timeout_us;

  for (;;)
    {
      g_auto (GStrv) words = kex_line_reader_read_words (self->reader, deadline, error);

      if (words == NULL || g_strcmp0 (words[0], word) == 0)
        return g_steal_pointer (&words);
      if (g_strcmp0 (words[0], "option") == 0)
        note_option (self, words);
    }
}

static gboolean
converse (KexUgiProgram *self, const char *command, const char *answer, GError **error)
{
  g_auto (GStrv) words = NULL;

  say (self, "%s", command);
  words = await (self, answer, PATIENCE_US, error);
  return words != NULL;
}

KexUgiProgram *
kex_ugi_program_new (const char *command_line, GError **error)
{
  g_autoptr (KexUgiProgram) self = NULL;
  g_auto (GStrv) argv = NULL;
  int input, output;
  GPid pid;

  signal (SIGPIPE, SIG_IGN);
  if (!g_shell_parse_argv (command_line, NULL, &argv, error)
      || !g_spawn_async_with_pipes (
          NULL, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES,
          NULL, NULL, &pid, &input, &output, NULL, error))
    return NULL;

  self = g_new (KexUgiProgram, 1);
  *self = (KexUgiProgram){ pid, fdopen (input, "w"), output, kex_line_reader_new (output),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  return converse (self, "ugi", "ugiok", error) ? g_steal_pointer (&self) : NULL;
}

void
kex_ugi_program_free (KexUgiProgram *self)
{
  say (self, "quit");
  fclose (self->input);
  /* No line is an empty word, so this reads until the program ends. */
  g_strfreev (await (self, "", QUIT_US, NULL));
  kill (self->pid, SIGKILL);
  waitpid (self->pid, NULL, 0);

  close (self->output);
  kex_line_reader_free (self->reader);
  g_hash_table_unref (self->options);
  g_free (self);
}

gboolean
kex_ugi_program_has_option (const KexUgiProgram *self, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_hash_table_contains (self->options, lower);
}

void
kex_ugi_program_set_option (KexUgiProgram *self, const char *name, const char *value)
{
  if (kex_ugi_program_has_option (self, name))
    say (self, "setoption name %s value %s", name, value);
}

gboolean
kex_ugi_program_begin_match (KexUgiProgram *self, GError **error)
{
  say (self, "uginewgame");
  return converse (self, "isready", "readyok", error);
}

gboolean
kex_ugi_program_choose (KexUgiProgram *self, const KexMatch *match, const KexBudget *budget,
                        KexMove *move, GError **error)
{
  g_autofree char *log = kex_match_dup_log (match);
  g_autoptr (GString) go = g_string_new ("go");
  g_autofree char *text = NULL;
  g_auto (GStrv) words = NULL;

  if (budget->depth > 0)
    g_string_append_printf (go, " depth %u", budget->depth);
  if (budget->nodes > 0)
    g_string_append_printf (go, " nodes %" G_GUINT64_FORMAT, budget->nodes);
  if (budget->movetime_ms > 0)
    g_string_append_printf (go, " movetime %u", budget->movetime_ms);

  say (self, "position startpos%s%s\n%s", *log != '\0' ? " moves " : "", log, go->str);
  words =
      await (self, "bestmove", PATIENCE_US + budget->movetime_ms * G_TIME_SPAN_MILLISECOND, error);
  if (words == NULL)
    return FALSE;

  text = g_ascii_strdown (words[1] != NULL ? words[1] : "", -1);
  if (kex_match_get_game (match)->parse_move (kex_match_get_position (match), text, move, error))
    return TRUE;
  g_prefix_error (error, "bestmove %s: ", text);
  return FALSE;
}
