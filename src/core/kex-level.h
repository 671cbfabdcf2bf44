#pragma once

#include <glib.h>

/* How well a bot plays. */
typedef enum
{
  KEX_LEVEL_1,
  KEX_LEVEL_2,
  KEX_LEVEL_3,
  KEX_LEVEL_4,
  KEX_LEVEL_5,
  KEX_LEVEL_6,
  KEX_LEVEL_7,
  KEX_LEVEL_8,
  KEX_LEVEL_9,
  KEX_LEVEL_10,
  KEX_LEVEL_EXTREME = KEX_LEVEL_10,
} KexLevel;

#define KEX_N_LEVELS (KEX_LEVEL_10 + 1)

/* Four levels have a name too, which is all that an older Kex knows. */
typedef enum
{
  KEX_LEVEL_NAME_EASY,
  KEX_LEVEL_NAME_MEDIUM,
  KEX_LEVEL_NAME_HARD,
  KEX_LEVEL_NAME_EXTREME,
} KexLevelName;

#define KEX_N_LEVEL_NAMES (KEX_LEVEL_NAME_EXTREME + 1)

/* One game's levels. */
typedef struct
{
  KexLevel named[KEX_N_LEVEL_NAMES];
  guint ratings[KEX_N_LEVELS]; /* on Elo's scale, from the ladder in docs/performance.md */
} KexLadder;

/* From 1 to 10. */
guint kex_level_get_number (KexLevel level);
/* That number as text, for options and settings. */
const char *kex_level_get_id (KexLevel level);
/* "easy" */
const char *kex_level_name_get_id (KexLevelName name);

/* Reads a number, or a name in any letter case. `text` may be NULL. */
gboolean kex_ladder_parse (const KexLadder *self, const char *text, KexLevel *level);
/* The reverse: the level's name if it has one, since an older Kex can read that; else its number.
 */
const char *kex_ladder_get_id (const KexLadder *self, KexLevel level);
/* `medium`, for a bot whose level nobody chose. */
KexLevel kex_ladder_get_default (const KexLadder *self);
/* The named level that is nearest in strength, and its name. */
KexLevel kex_ladder_get_nearest_named (const KexLadder *self, KexLevel level);
KexLevelName kex_ladder_get_nearest_name (const KexLadder *self, KexLevel level);
