#include "core/kex-level.h"

static const char *const ids[KEX_N_LEVELS] = { "1", "2", "3", "4", "5", "6", "7", "8", "9", "10" };
static const char *const names[KEX_N_LEVEL_NAMES] = { "easy", "medium", "hard", "extreme" };

guint
kex_level_get_number (KexLevel level)
{
  return level + 1;
}

const char *
kex_level_get_id (KexLevel level)
{
  g_return_val_if_fail (level < KEX_N_LEVELS, NULL);

  return ids[level];
}

const char *
kex_level_name_get_id (KexLevelName name)
{
  g_return_val_if_fail (name < KEX_N_LEVEL_NAMES, NULL);

  return names[name];
}

gboolean
kex_ladder_parse (const KexLadder *self, const char *text, KexLevel *level)
{
  g_return_val_if_fail (self != NULL && level != NULL, FALSE);

  for (KexLevel each = 0; text != NULL && each < KEX_N_LEVELS; each++)
    if (g_str_equal (text, ids[each]))
      {
        *level = each;
        return TRUE;
      }
  for (KexLevelName name = 0; text != NULL && name < KEX_N_LEVEL_NAMES; name++)
    if (g_ascii_strcasecmp (text, names[name]) == 0)
      {
        *level = self->named[name];
        return TRUE;
      }
  return FALSE;
}

static int
get_distance (const KexLadder *self, KexLevel level, KexLevelName name)
{
  return ABS ((int) self->ratings[level] - (int) self->ratings[self->named[name]]);
}

KexLevelName
kex_ladder_get_nearest_name (const KexLadder *self, KexLevel level)
{
  KexLevelName nearest = KEX_LEVEL_NAME_EASY;

  g_return_val_if_fail (self != NULL && level < KEX_N_LEVELS, nearest);

  for (KexLevelName name = 0; name < KEX_N_LEVEL_NAMES; name++)
    if (get_distance (self, level, name) < get_distance (self, level, nearest))
      nearest = name;
  return nearest;
}

KexLevel
kex_ladder_get_nearest_named (const KexLadder *self, KexLevel level)
{
  g_return_val_if_fail (self != NULL, level);

  return self->named[kex_ladder_get_nearest_name (self, level)];
}

const char *
kex_ladder_get_id (const KexLadder *self, KexLevel level)
{
  return kex_ladder_get_nearest_named (self, level) == level
             ? kex_level_name_get_id (kex_ladder_get_nearest_name (self, level))
             : kex_level_get_id (level);
}

KexLevel
kex_ladder_get_default (const KexLadder *self)
{
  g_return_val_if_fail (self != NULL, KEX_LEVEL_1);

  return self->named[KEX_LEVEL_NAME_MEDIUM];
}
