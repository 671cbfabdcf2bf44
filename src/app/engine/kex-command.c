#include "app/engine/kex-command.h"

#include "games/kex-games.h"

#include <glib/gi18n.h>

gboolean
kex_command_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);
  return FALSE;
}

static gboolean
refuse_number (const char *name, gint64 min, gint64 max, GError **error)
{
  /* Translators: %s is the name of an option, such as “--depth”. */
  return kex_command_refuse (error, _ ("%s needs a number from %lld to %lld"), name,
                             (long long) min, (long long) max);
}

gboolean
kex_command_check_range (const char *name, gint64 value, gint64 min, gint64 max, GError **error)
{
  return (value >= min && value <= max) || refuse_number (name, min, max, error);
}

gboolean
kex_command_parse_number (const char *name, const char *text, gint64 min, gint64 max,
                          gint64 *number, GError **error)
{
  return (text != NULL && g_ascii_string_to_signed (text, 10, min, max, number, NULL))
         || refuse_number (name, min, max, error);
}

const KexGame *
kex_command_find_game (const char *id, GError **error)
{
  const KexGame *found = kex_games_find (id);
  g_autoptr (GString) known = NULL;

  if (found != NULL)
    return found;

  known = g_string_new (NULL);
  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    g_string_append_printf (known, known->len > 0 ? ", %s" : "%s", (*game)->id);
  kex_command_refuse (error, _ ("“%s” is not one of: %s"), id, known->str);
  return NULL;
}

static const KexGame *
find_game_with_tag (const char *tag)
{
  const KexGame *const *game = kex_games_get_all ();

  while (tag != NULL && game[1] != NULL && g_ascii_strcasecmp ((*game)->variant_tag, tag) != 0)
    game++;
  return *game;
}

static gboolean
make_setup (KexSetup *setup, const char *id, const char *size, const char *layout,
            const char *seats, GError **error)
{
  const char *tag = size != NULL ? "size" : layout != NULL ? "layout" : NULL;
  const KexGame *game = id != NULL ? kex_command_find_game (id, error) : find_game_with_tag (tag);
  gint64 count = 0;

  if (game == NULL
      || (seats != NULL
          && !kex_command_parse_number ("--seats", seats, 1, KEX_MAX_SEATS, &count, error)))
    return FALSE;
  if (size != NULL && layout != NULL)
    return kex_command_refuse (error, _ ("Give either --size or --layout"));
  if (tag != NULL && g_ascii_strcasecmp (game->variant_tag, tag) != 0)
    /* Translators: a game’s name, then the name of an option. */
    return kex_command_refuse (error, _ ("%s has no --%s"), _ (game->title), tag);
  return kex_setup_init (setup, game, size != NULL ? size : layout, count, error);
}

gboolean
kex_command_parse (GStrv *args, const char *parameters, const char *summary,
                   const GOptionEntry *entries, KexSetup *setup, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (parameters);
  g_autofree char *game = NULL;
  g_autofree char *size = NULL;
  g_autofree char *layout = NULL;
  g_autofree char *seats = NULL;
  const GOptionEntry setup_entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &game, _ ("The game: kex or laser"), _ ("GAME") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, _ ("The board of KEX, such as 8x8"), _ ("SIZE") },
    { "layout", 0, 0, G_OPTION_ARG_STRING, &layout,
      _ ("The layout of Laser Battle, such as classic"), _ ("LAYOUT") },
    { "seats", 0, 0, G_OPTION_ARG_STRING, &seats, _ ("The number of seats"), "N" },
    { NULL },
  };

  g_option_context_set_summary (context, summary);
  if (setup != NULL)
    g_option_context_add_main_entries (context, setup_entries, NULL);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, NULL);

  if (!g_option_context_parse_strv (context, args, error))
    return FALSE;
  if (parameters == NULL && (*args)[1] != NULL)
    return kex_command_refuse (error, _ ("Unexpected argument “%s”"), (*args)[1]);
  return setup == NULL || make_setup (setup, game, size, layout, seats, error);
}
