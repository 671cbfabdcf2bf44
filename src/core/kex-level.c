#include "core/kex-level.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *title;
} levels[KEX_N_LEVELS] = {
  [KEX_LEVEL_EASY] = { "easy", N_ ("Easy") },
  [KEX_LEVEL_MEDIUM] = { "medium", N_ ("Medium") },
  [KEX_LEVEL_HARD] = { "hard", N_ ("Hard") },
  [KEX_LEVEL_EXTREME] = { "extreme", N_ ("Extreme") },
};

const char *
kex_level_get_id (KexLevel level)
{
  return levels[level].id;
}

const char *
kex_level_get_title (KexLevel level)
{
  return _ (levels[level].title);
}

gboolean
kex_level_parse (const char *id, KexLevel *level)
{
  for (KexLevel each = 0; id != NULL && each < KEX_N_LEVELS; each++)
    if (g_ascii_strcasecmp (id, levels[each].id) == 0)
      {
        *level = each;
        return TRUE;
      }
  return FALSE;
}
