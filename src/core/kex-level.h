#pragma once

#include <glib.h>

/* How well a bot plays. */
typedef enum
{
  KEX_LEVEL_EASY,
  KEX_LEVEL_MEDIUM,
  KEX_LEVEL_HARD,
  KEX_LEVEL_EXTREME,
} KexLevel;

#define KEX_N_LEVELS (KEX_LEVEL_EXTREME + 1)

/* The name in messages, records and options: "easy". */
const char *kex_level_get_id (KexLevel level);
/* Translated. */
const char *kex_level_get_title (KexLevel level);
/* `id` may be NULL. */
gboolean kex_level_parse (const char *id, KexLevel *level);
