#include "app/engine/kex-ugi.h"

#include "app/engine/kex-command.h"
#include "app/engine/kex-line-reader.h"
#include "app/engine/kex-ugi-settings.h"
#include "core/kex-text.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef struct
{
  const char *name;
  KexThinkFunc think;
  KexUgiSettings settings;
  KexMatch *match; /* constant while there is a thread */
  gboolean quitting;

  GThread *thread;
  KexQuestion question;
  KexThought thought;
  gint64 started_us;
} Engine;

/* Each line is one g_print(), which keeps the two threads' lines apart and flushes. */

static void
print_info (const KexThought *thought, gpointer user_data)
{
  const Engine *self = user_data;
  const gint64 elapsed_us = g_get_monotonic_time () - self->started_us;
  const int mate_moves = (thought->mate + (thought->mate > 0 ? 1 : -1)) / 2;
  char move[KEX_MOVE_TEXT_SIZE];

  kex_match_get_game (self->match)->format_move (thought->move, move);
  g_print ("info depth %u score %s %d time %" G_GINT64_FORMAT " nodes %" G_GUINT64_FORMAT
           " nps %.0f pv %s\n",
           thought->depth, thought->mate != 0 ? "mate" : "cp",
           thought->mate != 0 ? mate_moves : thought->score, elapsed_us / 1000, thought->nodes,
           (double) thought->nodes * G_USEC_PER_SEC / (double) MAX (elapsed_us, 1), move);
}

static void
print_best_move (const Engine *self)
{
  char move[KEX_MOVE_TEXT_SIZE];

  kex_match_get_game (self->match)->format_move (self->thought.move, move);
  g_print ("bestmove %s\n", move);
}

static gpointer
think_on_thread (gpointer data)
{
  Engine *self = data;

  self->thought = self->think (&self->question);
  if (!self->question.budget.infinite)
    print_best_move (self);
  return NULL;
}

static gboolean
is_endless (const Engine *self)
{
  return self->thread != NULL && self->question.budget.infinite;
}

/* An endless search answers only now, even if it ran out of things to search. */
static void
end_search (Engine *self, gboolean at_once)
{
  if (self->thread == NULL)
    return;

  if (at_once)
    g_cancellable_cancel (self->question.cancellable);
  g_clear_pointer (&self->thread, g_thread_join);
  g_clear_object (&self->question.cancellable);
  if (self->question.budget.infinite)
    print_best_move (self);
}

/* Before a change. Waiting, rather than refusing, lets a script send its lines all at once. */
static gboolean
await_search (Engine *self, GError **error)
{
  if (is_endless (self))
    return kex_command_refuse (error, _ ("A search is running; send “stop” first"));
  end_search (self, FALSE);
  return TRUE;
}

static void
replace_match (Engine *self, KexMatch *match)
{
  g_clear_pointer (&self->match, kex_match_free);
  self->match = match;
}

static gboolean
refuse_form (const char *form, GError **error)
{
  /* Translators: %s is the form of a command. */
  return kex_command_refuse (error, _ ("Expected: %s"), form);
}

/* Joins the words up to `keyword`, and moves past that. */
static char *
take_until (char ***words, const char *keyword)
{
  GString *text = g_string_new (NULL);

  for (; **words != NULL && !g_str_equal (**words, keyword); ++*words)
    g_string_append_printf (text, text->len > 0 ? " %s" : "%s", **words);
  *words += **words != NULL;
  return g_string_free (text, FALSE);
}

static gboolean
on_ugi (Engine *self, char **words, GError **error)
{
  g_print ("id name %s\n", self->name);
  kex_ugi_settings_list ();
  g_print ("ugiok\n");
  return TRUE;
}

static gboolean
on_isready (Engine *self, char **words, GError **error)
{
  g_print ("readyok\n");
  return TRUE;
}

static gboolean
on_setoption (Engine *self, char **words, GError **error)
{
  const KexSetup before = self->settings.setup;
  g_autofree char *stray = take_until (&words, "name");
  g_autofree char *name = take_until (&words, "value");
  g_autofree char *value = g_strjoinv (" ", words);

  if (*stray != '\0' || *name == '\0' || *value == '\0')
    return refuse_form ("setoption name NAME value VALUE", error); /* untranslated */
  if (!await_search (self, error) || !kex_ugi_settings_set (&self->settings, name, value, error))
    return FALSE;

  if (!kex_setup_equal (&before, &self->settings.setup))
    replace_match (self, kex_match_new (&self->settings.setup));
  return TRUE;
}

static gboolean
on_uginewgame (Engine *self, char **words, GError **error)
{
  if (!await_search (self, error))
    return FALSE;

  replace_match (self, kex_match_new (&self->settings.setup));
  return TRUE;
}

static KexMatch *
make_start (const KexSetup *chosen, const char *text, GError **error)
{
  KexSetup setup = { .game = chosen->game };
  KexPosition position = { 0 };

  if (g_str_equal (text, "startpos"))
    return kex_match_new (chosen);

  if (!g_str_has_prefix (text, "fen "))
    refuse_form ("position startpos|fen POSITION [moves MOVE…]", error);
  else if (!chosen->game->parse_position (text + strlen ("fen "), &setup, &position, error))
    return NULL;
  else if (setup.seats != 2)
    kex_command_refuse (error, _ ("UGI is for two seats"));
  else
    return kex_match_new_from_position (&setup, &position);
  return NULL;
}

static gboolean
on_position (Engine *self, char **words, GError **error)
{
  g_autofree char *start = take_until (&words, "moves");
  g_autoptr (KexMatch) match = make_start (&self->settings.setup, start, error);

  if (match == NULL)
    return FALSE;

  for (; *words != NULL; words++)
    if (!kex_match_play (match, *words, NULL, error))
      {
        g_prefix_error (error, _ ("Action %u: "), kex_match_get_length (match) + 1);
        return FALSE;
      }

  if (!await_search (self, error))
    return FALSE;
  replace_match (self, g_steal_pointer (&match));
  return TRUE;
}

static gboolean
on_go (Engine *self, char **words, GError **error)
{
  KexBudget budget = self->settings.budget;

  if (kex_match_is_over (self->match))
    return kex_command_refuse (error, _ ("The match is already over"));
  if (!kex_ugi_parse_limits (words, kex_match_get_turn (self->match), &budget, error)
      || !await_search (self, error))
    return FALSE;

  self->question = (KexQuestion){ self->match, budget, g_cancellable_new (), print_info, self };
  self->started_us = g_get_monotonic_time ();
  self->thread = g_thread_new ("kex-search", think_on_thread, self);
  return TRUE;
}

static gboolean
on_stop (Engine *self, char **words, GError **error)
{
  end_search (self, TRUE);
  return TRUE;
}

static gboolean
on_quit (Engine *self, char **words, GError **error)
{
  self->quitting = TRUE;
  return TRUE;
}

static gboolean
is_first_to_move (const KexMatch *match)
{
  const guint length = kex_match_get_length (match);

  if (kex_match_is_over (match) && length > 0)
    return kex_match_get_action (match, length - 1)->seat == 2;
  return kex_match_get_turn (match) == 1;
}

static const char *
get_answer (const KexMatch *match, const char *question)
{
  const KexResult result = kex_match_get_result (match);

  if (g_str_equal (question, "gameover"))
    return kex_match_is_over (match) ? "true" : "false";
  if (g_str_equal (question, "p1turn"))
    return is_first_to_move (match) ? "true" : "false";
  if (!g_str_equal (question, "result"))
    return NULL;
  if (result.outcome == KEX_OUTCOME_WIN)
    return result.winner == 1 ? "p1win" : "p2win";
  return result.outcome == KEX_OUTCOME_DRAW ? "draw" : "none";
}

static gboolean
on_query (Engine *self, char **words, GError **error)
{
  const char *answer = g_strv_length (words) == 1 ? get_answer (self->match, words[0]) : NULL;

  if (answer == NULL)
    return refuse_form ("query gameover|p1turn|result", error);
  g_print ("response %s\n", answer);
  return TRUE;
}

static gboolean
obey (Engine *self, char **words, GError **error)
{
  static const struct
  {
    const char *name;
    gboolean (*run) (Engine *self, char **words, GError **error);
    gboolean has_arguments;
  } commands[] = {
    { "ugi", on_ugi },
    { "isready", on_isready },
    { "setoption", on_setoption, TRUE },
    { "uginewgame", on_uginewgame },
    { "position", on_position, TRUE },
    { "go", on_go, TRUE },
    { "stop", on_stop },
    { "query", on_query, TRUE },
    { "quit", on_quit },
  };

  if (words[0] == NULL)
    return TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (words[0], commands[i].name))
      return commands[i].has_arguments || words[1] == NULL
                 ? commands[i].run (self, words + 1, error)
                 : refuse_form (commands[i].name, error);
  return kex_command_refuse (error, _ ("There is no command “%s”"), words[0]);
}

void
kex_ugi_serve (const char *name, KexThinkFunc think)
{
  g_autoptr (KexLineReader) input = kex_line_reader_new (STDIN_FILENO);
  Engine self = { name, think };

  kex_ugi_settings_init (&self.settings);
  self.match = kex_match_new (&self.settings.setup);

  while (!self.quitting)
    {
      g_autoptr (GError) error = NULL;
      g_auto (GStrv) words = kex_line_reader_read_words (input, KEX_NO_DEADLINE, &error);

      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CLOSED))
        break;
      if (words == NULL || !obey (&self, words, &error))
        {
          g_autofree char *cause = kex_text_dup_clean (error->message, KEX_MAX_CHAT_CHARS);

          g_print ("info string error: %s\n", cause); /* untranslated */
        }
    }

  end_search (&self, self.quitting || is_endless (&self));
  kex_match_free (self.match);
  kex_ugi_settings_clear (&self.settings);
}
