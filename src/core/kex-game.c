#include "core/kex-game.h"

#include "core/kex-text.h"

#include <glib/gi18n.h>

#define DEFAULT_SEATS 2

G_DEFINE_QUARK (kex_game_error_quark, kex_game_error)

static gboolean
read_side (const char **cursor, guint *side)
{
  const char *text = *cursor + strspn (*cursor, " ");
  const gsize digits = strspn (text, "0123456789");

  if (digits == 0 || digits > 4)
    return FALSE;

  *side = (guint) g_ascii_strtoull (text, NULL, 10);
  *cursor = text + digits + strspn (text + digits, " ");
  return TRUE;
}

static gboolean
parse_size (const char *text, guint *width, guint *height)
{
  if (!read_side (&text, width))
    return FALSE;
  if (g_ascii_tolower (*text) != 'x' && !g_str_has_prefix (text, "×"))
    return FALSE;

  text = g_utf8_next_char (text);
  return read_side (&text, height) && *text == '\0';
}

static const KexVariant *
find_preset (const KexGame *game, const char *id)
{
  for (const KexVariant *preset = game->variants; preset->id != NULL; preset++)
    if (g_ascii_strcasecmp (preset->id, id) == 0)
      return preset;
  return NULL;
}

static gboolean
set_size (KexSetup *setup, const char *text, GError **error)
{
  const KexGame *game = setup->game;
  guint width, height;

  if (!parse_size (text, &width, &height) || MIN (width, height) < game->min_side
      || MAX (width, height) > game->max_side)
    {
      g_set_error (error, KEX_GAME_ERROR, KEX_GAME_ERROR_SETUP,
                   _ ("“%s” is not a board size from %u×%u to %u×%u"), text, game->min_side,
                   game->min_side, game->max_side, game->max_side);
      return FALSE;
    }

  g_snprintf (setup->variant, sizeof setup->variant, "%ux%u", width, height);
  return TRUE;
}

static gboolean
set_preset (KexSetup *setup, const char *text, GError **error)
{
  const KexVariant *preset = find_preset (setup->game, text);
  g_autoptr (GString) known = NULL;

  if (preset != NULL)
    {
      g_strlcpy (setup->variant, preset->id, sizeof setup->variant);
      return TRUE;
    }

  known = g_string_new (NULL);
  for (preset = setup->game->variants; preset->id != NULL; preset++)
    g_string_append_printf (known, known->len > 0 ? ", %s" : "%s", preset->id);
  g_set_error (error, KEX_GAME_ERROR, KEX_GAME_ERROR_SETUP, _ ("“%s” is not one of: %s"), text,
               known->str);
  return FALSE;
}

static gboolean
check_seats (const KexSetup *setup, GError **error)
{
  const KexGame *game = setup->game;

  if (setup->seats >= game->min_seats && setup->seats <= game->max_seats)
    return game->check_setup == NULL || game->check_setup (setup, error);

  if (game->min_seats == game->max_seats)
    g_set_error (
        error, KEX_GAME_ERROR, KEX_GAME_ERROR_SETUP,
        ngettext ("%s is played with %u seat", "%s is played with %u seats", game->max_seats),
        _ (game->title), game->max_seats);
  else
    g_set_error (error, KEX_GAME_ERROR, KEX_GAME_ERROR_SETUP,
                 _ ("%s is played with %u to %u seats"), _ (game->title), game->min_seats,
                 game->max_seats);
  return FALSE;
}

gboolean
kex_setup_init (KexSetup *setup, const KexGame *game, const char *variant, guint seats,
                GError **error)
{
  g_autofree char *text =
      kex_text_dup_clean (variant != NULL ? variant : game->variants[0].id, KEX_MAX_NAME_CHARS);

  *setup = (KexSetup){
    .game = game,
    .seats = seats > 0 ? seats : CLAMP (DEFAULT_SEATS, game->min_seats, game->max_seats),
  };
  return (game->max_side > 0 ? set_size (setup, text, error) : set_preset (setup, text, error))
         && check_seats (setup, error);
}

gboolean
kex_setup_equal (const KexSetup *a, const KexSetup *b)
{
  return a->game == b->game && a->seats == b->seats && g_str_equal (a->variant, b->variant);
}

gboolean
kex_setup_get_size (const KexSetup *setup, guint *width, guint *height)
{
  return parse_size (setup->variant, width, height);
}

char *
kex_setup_dup_variant_label (const KexSetup *setup)
{
  guint width, height;

  if (kex_setup_get_size (setup, &width, &height))
    return g_strdup_printf ("%u × %u", width, height);
  return g_strdup (_ (find_preset (setup->game, setup->variant)->label));
}

void
kex_trace_clear (KexTrace *trace)
{
  g_clear_pointer (&trace->steps, g_array_unref);
  *trace = (KexTrace){ 0 };
}
