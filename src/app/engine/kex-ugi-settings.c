#include "app/engine/kex-ugi-settings.h"

#include "app/engine/kex-command.h"
#include "bots/kex-search.h"
#include "games/kex-games.h"

#include <glib/gi18n.h>

#define MAX_DEPTH 1000
#define MOVES_TO_PLAN_FOR 25
#define CLOCK_RESERVE_MS 30

void
kex_ugi_settings_init (KexUgiSettings *self)
{
  *self = (KexUgiSettings){
    .variants = g_hash_table_new_full (NULL, NULL, NULL, g_free),
    .level = g_strdup (kex_level_get_id (KEX_LEVEL_EXTREME)),
    .budget = { KEX_LEVEL_EXTREME, .threads = 1 },
  };
  kex_setup_init (&self->setup, kex_games_get_all ()[0], NULL, 2, NULL);
}

void
kex_ugi_settings_clear (KexUgiSettings *self)
{
  g_clear_pointer (&self->variants, g_hash_table_unref);
  g_clear_pointer (&self->level, g_free);
}

void
kex_ugi_settings_list (void)
{
  const KexGame *const *games = kex_games_get_all ();
  g_autoptr (GString) text = g_string_new (NULL);

  /* untranslated */
  g_string_append_printf (text, "option name Game type combo default %s", games[0]->id);
  for (const KexGame *const *game = games; *game != NULL; game++)
    g_string_append_printf (text, " var %s", (*game)->id);

  for (const KexGame *const *game = games; *game != NULL; game++)
    {
      const gboolean any_size = (*game)->max_side > 0;

      g_string_append_printf (text, "\noption name %s type %s default %s", (*game)->variant_tag,
                              any_size ? "string" : "combo", (*game)->variants[0].id);
      for (const KexVariant *each = (*game)->variants; !any_size && each->id != NULL; each++)
        g_string_append_printf (text, " var %s", each->id);
    }

  /* untranslated */
  g_string_append (text, "\noption name Level type combo default extreme");
  for (KexLevelName name = 0; name < KEX_N_LEVEL_NAMES; name++)
    g_string_append_printf (text, " var %s", kex_level_name_get_id (name));
  for (KexLevel level = 0; level < KEX_N_LEVELS; level++)
    g_string_append_printf (text, " var %s", kex_level_get_id (level));

  /* untranslated */
  g_print ("%s\noption name Threads type spin default 1 min 1 max %d\n"
           "option name Seed type spin default 0 min 0 max %d\n"
           "option name CpuTime type check default false\n",
           text->str, KEX_SEARCH_MAX_THREADS, G_MAXINT32);
}

static gboolean
is_named (const char *name, const char *wanted)
{
  return g_ascii_strcasecmp (name, wanted) == 0;
}

static gboolean
set_number (const char *name, const char *text, gint64 min, gint64 max, guint *setting,
            GError **error)
{
  gint64 number;

  if (!kex_command_parse_number (name, text, min, max, &number, error))
    return FALSE;
  *setting = number;
  return TRUE;
}

static gboolean
set_game (KexUgiSettings *self, const char *id, GError **error)
{
  const KexGame *game = kex_command_find_game (id, error);

  return game != NULL
         && kex_setup_init (&self->setup, game, g_hash_table_lookup (self->variants, game), 2,
                            error)
         && kex_ladder_parse (game->ladder, self->level, &self->budget.level);
}

static gboolean
set_variant (KexUgiSettings *self, const KexGame *game, const char *variant, GError **error)
{
  KexSetup setup;

  if (!kex_setup_init (&setup, game, variant, 2, error))
    return FALSE;

  g_hash_table_insert (self->variants, (gpointer) game, g_strdup (setup.variant));
  if (self->setup.game == game)
    self->setup = setup;
  return TRUE;
}

static gboolean
refuse_value (const char *value, const char *known, GError **error)
{
  return kex_command_refuse (error, _ ("“%s” is not one of: %s"), value, known);
}

static gboolean
set_level (KexUgiSettings *self, const char *text, GError **error)
{
  if (!kex_ladder_parse (self->setup.game->ladder, text, &self->budget.level))
    return refuse_value (text, "easy, medium, hard, extreme, 1–10", error);

  g_free (self->level);
  self->level = g_strdup (text);
  return TRUE;
}

gboolean
kex_ugi_settings_set (KexUgiSettings *self, const char *name, const char *value, GError **error)
{
  if (is_named (name, "Game"))
    return set_game (self, value, error);
  if (is_named (name, "Threads"))
    return set_number (name, value, 1, KEX_SEARCH_MAX_THREADS, &self->budget.threads, error);
  if (is_named (name, "Seed"))
    return set_number (name, value, 0, G_MAXINT32, &self->budget.seed, error);
  if (is_named (name, "Level"))
    return set_level (self, value, error);

  if (is_named (name, "CpuTime"))
    {
      if (!is_named (value, "true") && !is_named (value, "false"))
        return refuse_value (value, "true, false", error);
      self->budget.cpu_time = is_named (value, "true");
      return TRUE;
    }

  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    if (is_named (name, (*game)->variant_tag))
      return set_variant (self, *game, value, error);
  return kex_command_refuse (error, _ ("There is no option “%s”"), name);
}

static guint
plan_time (gint64 left_ms, gint64 increment_ms, gint64 moves)
{
  const gint64 share =
      MIN (left_ms / moves + increment_ms * 3 / 4, left_ms * 3 / 4 - CLOCK_RESERVE_MS);

  return MAX (share, 1);
}

gboolean
kex_ugi_parse_limits (char *const *words, guint seat, KexBudget *budget, GError **error)
{
  enum
  {
    DEPTH,
    NODES,
    MOVETIME,
    MOVES,
    TIME,
    INCREMENT = TIME + 2,
    N_LIMITS = INCREMENT + 2
  };
  /* A clock may have run below zero. */
  static const struct
  {
    const char *name;
    gint64 min, max;
  } limits[N_LIMITS] = {
    { "depth", 1, MAX_DEPTH },        { "nodes", 1, G_MAXINT64 },
    { "movetime", 1, G_MAXINT },      { "movestogo", 1, G_MAXINT },
    { "p1time", G_MININT, G_MAXINT }, { "p2time", G_MININT, G_MAXINT },
    { "p1inc", 0, G_MAXINT },         { "p2inc", 0, G_MAXINT },
  };
  gint64 values[N_LIMITS] = { [MOVES] = MOVES_TO_PLAN_FOR };
  guint given = 0;

  for (; *words != NULL; words++)
    {
      guint i = 0;

      while (i < N_LIMITS && !g_str_equal (*words, limits[i].name))
        i++;
      if (g_str_equal (*words, "infinite"))
        budget->infinite = TRUE;
      else if (i == N_LIMITS)
        return kex_command_refuse (error, _ ("Unexpected argument “%s”"), *words);
      else if (!kex_command_parse_number (limits[i].name, *++words, limits[i].min, limits[i].max,
                                          &values[i], error))
        return FALSE;
      given |= i < N_LIMITS ? 1U << i : 0;
    }

  budget->depth = values[DEPTH];
  budget->nodes = values[NODES];
  budget->movetime_ms = values[MOVETIME];
  if (given & 1U << (TIME + seat - 1))
    {
      const guint share =
          plan_time (values[TIME + seat - 1], values[INCREMENT + seat - 1], values[MOVES]);

      budget->movetime_ms = budget->movetime_ms > 0 ? MIN (budget->movetime_ms, share) : share;
    }
  else if (given >= 1U << MOVES)
    return kex_command_refuse (error, _ ("The clock of the seat to move is missing"));
  return TRUE;
}
