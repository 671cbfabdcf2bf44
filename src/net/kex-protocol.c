#include "net/kex-protocol.h"

#include <glib/gi18n.h>

#define MAX_COUNT (1 << 30)

const char *const kex_phase_words[] = { "waiting", "playing", "over", NULL };
const char *const kex_holder_words[] = { "open", "player", "bot", "team", NULL };
const char *const kex_team_mode_words[] = { "turns", "vote", NULL };
const char *const kex_proposal_words[] = { "", "draw", "undo", "resign", NULL };
const char *const kex_feature_words[] = { "patches", "browsers", "views",       "leases",
                                          "levels",  "placings", "tournaments", "previews",
                                          "tables",  "teams",    NULL };

guint
kex_read_count (JsonObject *object, const char *name)
{
  const gint64 count = kex_message_get_int (object, name, 0);

  return count > 0 && count <= MAX_COUNT ? (guint) count : 0;
}

int
kex_read_word (JsonObject *object, const char *name, const char *const *words)
{
  const char *word = kex_message_get_string (object, name, "");

  g_return_val_if_fail (words != NULL, -1);

  for (int i = 0; words[i] != NULL; i++)
    if (g_str_equal (word, words[i]))
      return i;
  return -1;
}

void
kex_write_strings (JsonObject *object, const char *name, char *const *strings)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; strings[i] != NULL; i++)
    json_array_add_string_element (array, strings[i]);
  json_object_set_array_member (object, name, array);
}

gboolean
kex_read_setup (JsonObject *object, KexGameLookup find_game, KexSetup *setup, GError **error)
{
  const guint seats = kex_array_get_length (kex_message_get_array (object, "seats"));
  const KexGame *game;

  g_return_val_if_fail (find_game != NULL && setup != NULL, FALSE);

  game = find_game (kex_message_get_string (object, "game", NULL));
  if (game == NULL || seats == 0)
    {
      g_set_error_literal (error, KEX_GAME_ERROR, KEX_GAME_ERROR_SETUP,
                           _ ("A table needs a known game and its seats"));
      return FALSE;
    }
  return kex_setup_init (setup, game, kex_message_get_string (object, "variant", NULL), seats,
                         error);
}

gboolean
kex_read_level (JsonObject *object, const KexGame *game, KexLevel *level)
{
  const guint strength = kex_read_count (object, "strength");

  g_return_val_if_fail (game != NULL && level != NULL, FALSE);

  *level = kex_ladder_get_default (game->ladder);
  if (object == NULL || !json_object_has_member (object, "strength"))
    return kex_ladder_parse (game->ladder, kex_message_get_string (object, "level", "medium"),
                             level);
  if (strength < 1 || strength > KEX_N_LEVELS)
    return FALSE;

  *level = strength - 1;
  return TRUE;
}

void
kex_write_level (JsonObject *object, const KexGame *game, KexLevel level)
{
  g_return_if_fail (object != NULL && game != NULL);

  json_object_set_string_member (
      object, "level", kex_level_name_get_id (kex_ladder_get_nearest_name (game->ladder, level)));
  json_object_set_int_member (object, "strength", kex_level_get_number (level));
}

static gboolean
has_feature (JsonObject *object, const char *word)
{
  JsonArray *words = kex_message_get_array (object, "features");

  for (guint i = 0; i < kex_array_get_length (words); i++)
    if (g_str_equal (kex_array_get_string (words, i, ""), word))
      return TRUE;
  return FALSE;
}

KexFeatures
kex_read_features (JsonObject *object)
{
  KexFeatures features = KEX_FEATURES_NONE;

  for (guint bit = 0; kex_feature_words[bit] != NULL; bit++)
    if (has_feature (object, kex_feature_words[bit]))
      features |= 1U << bit;
  return features;
}

void
kex_write_features (JsonObject *object, KexFeatures features)
{
  JsonArray *words;

  g_return_if_fail (object != NULL);

  words = json_array_new ();
  for (guint bit = 0; kex_feature_words[bit] != NULL; bit++)
    if (features & (1U << bit))
      json_array_add_string_element (words, kex_feature_words[bit]);
  json_object_set_array_member (object, "features", words);
}

gboolean
kex_features_cover (JsonObject *offered, JsonObject *needed)
{
  JsonArray *words = kex_message_get_array (needed, "features");

  for (guint i = 0; i < kex_array_get_length (words); i++)
    if (!has_feature (offered, kex_array_get_string (words, i, "")))
      return FALSE;
  return TRUE;
}
