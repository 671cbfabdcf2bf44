#include "library/progress/kex-progress.h"

#include "core/kex-text.h"
#include "games/kex-games.h"
#include "library/progress/kex-progress-log.h"
#include "net/kex-protocol.h"

struct _KexProgress
{
  GObject parent_instance;

  char *owner;
  KexProgressLog *log;
  GHashTable *skills; /* by game */
  GHashTable *steps;  /* KexRatingStep by the name of a match's entry */
};

G_DEFINE_FINAL_TYPE (KexProgress, kex_progress, G_TYPE_OBJECT)
static G_DEFINE_QUARK (kex_progress, progress);

static const char *const score_words[] = { "loss", "draw", "win", NULL };

static guint changed_signal;
static guint failed_signal;

static void
read_duel (KexProgress *self, KexSkill *skill, JsonObject *entry)
{
  const int score = kex_read_word (entry, "score", score_words);
  const gboolean rated = kex_message_get_bool (entry, "rated", FALSE);
  const guint number = kex_read_count (entry, "level");
  const int before = kex_rating_curve_get_rating (&skill->matches);
  KexRatingStep step;

  if (score < 0 || number < 1 || number > KEX_N_LEVELS)
    return;

  step.first_win = score == KEX_SCORE_WIN && !kex_skill_has_beaten (skill, number - 1);
  kex_skill_add_duel (skill, kex_message_get_int (entry, "time", 0), number - 1, score, rated);
  step.rating = kex_rating_curve_get_rating (&skill->matches);
  step.change = step.rating - before;
  if (rated)
    g_hash_table_insert (self->steps, g_strdup (kex_message_get_string (entry, "name", "")),
                         g_memdup2 (&step, sizeof step));
}

static void
read_friendly (KexSkill *skill, JsonObject *entry)
{
  JsonArray *friends = kex_message_get_array (entry, "friends");

  for (guint i = 0; i < kex_array_get_length (friends); i++)
    {
      JsonObject *friend = kex_array_get_object (friends, i);
      const int score = kex_read_word (friend, "score", score_words);
      g_autofree char *name =
          kex_text_dup_clean (kex_message_get_string (friend, "name", ""), KEX_MAX_NAME_CHARS);

      if (score >= 0)
        kex_skill_add_friendly (skill, kex_message_get_string (friend, "id", ""), name, score);
    }
}

static void
read_puzzle (KexSkill *skill, JsonObject *entry)
{
  const int score = kex_read_word (entry, "score", score_words);

  if (score >= 0)
    kex_skill_add_puzzle (skill, kex_message_get_int (entry, "time", 0),
                          kex_message_get_string (entry, "puzzle", ""),
                          MIN (kex_read_count (entry, "rating"), 4000), score);
}

static void
read_entry (KexProgress *self, JsonObject *entry)
{
  const KexGame *game = kex_games_find (kex_message_get_string (entry, "game", NULL));
  KexSkill *skill = g_hash_table_lookup (self->skills, game);

  if (skill != NULL && kex_message_is (entry, "duel"))
    read_duel (self, skill, entry);
  else if (skill != NULL && kex_message_is (entry, "friendly"))
    read_friendly (skill, entry);
  else if (skill != NULL && kex_message_is (entry, "puzzle"))
    read_puzzle (skill, entry);
}

static void
read_log (KexProgress *self)
{
  g_autoptr (GPtrArray) entries = kex_progress_log_list (self->log);

  g_hash_table_remove_all (self->steps);
  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    g_hash_table_insert (self->skills, (gpointer) *game, kex_skill_new (*game));
  for (guint i = 0; i < entries->len; i++)
    read_entry (self, entries->pdata[i]);
  g_signal_emit (self, changed_signal, 0);
}

static void
emit_failed (gpointer emitter, const char *message)
{
  g_signal_emit_by_name (emitter, "failed", message);
}

KexProgress *
kex_progress_new (const char *folder, const char *owner)
{
  KexProgress *self;

  g_return_val_if_fail (folder != NULL && owner != NULL, NULL);

  self = g_object_new (KEX_TYPE_PROGRESS, NULL);
  self->owner = g_strdup (owner);
  self->log = kex_progress_log_new (folder);
  g_signal_connect_object (self->log, "loaded", G_CALLBACK (read_log), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->log, "failed", G_CALLBACK (emit_failed), self, G_CONNECT_SWAPPED);
  read_log (self);
  return self;
}

KexProgress *
kex_progress_get_for_profile (KexProfile *profile)
{
  KexProgress *self;

  g_return_val_if_fail (KEX_IS_PROFILE (profile), NULL);

  self = g_object_get_qdata (G_OBJECT (profile), progress_quark ());
  if (self != NULL)
    return self;

  self = kex_progress_new (kex_profile_get_folder (profile),
                           kex_profile_get_player_identity (profile));
  g_object_set_qdata_full (G_OBJECT (profile), progress_quark (), self, g_object_unref);
  g_signal_connect_object (self, "failed", G_CALLBACK (emit_failed),
                           kex_profile_get_library (profile), G_CONNECT_SWAPPED);
  return self;
}

const char *
kex_progress_get_owner (KexProgress *self)
{
  g_return_val_if_fail (KEX_IS_PROGRESS (self), NULL);

  return self->owner;
}

gboolean
kex_progress_is_loaded (KexProgress *self)
{
  g_return_val_if_fail (KEX_IS_PROGRESS (self), FALSE);

  return kex_progress_log_is_loaded (self->log);
}

const KexSkill *
kex_progress_get_skill (KexProgress *self, const KexGame *game)
{
  g_return_val_if_fail (KEX_IS_PROGRESS (self) && game != NULL, NULL);

  return g_hash_table_lookup (self->skills, game);
}

static char *
dup_name (const char *kind, const char *id)
{
  return g_strconcat (kind, ":", id, NULL);
}

static void
add_result (KexProgress *self, const char *name, JsonObject *entry)
{
  if (!kex_progress_log_add (self->log, name, entry))
    return;

  read_entry (self, entry);
  g_signal_emit (self, changed_signal, 0);
}

static JsonObject *
new_result (const char *type, const KexGame *game)
{
  JsonObject *entry = kex_message_new (type);

  json_object_set_string_member (entry, "game", game->id);
  return entry;
}

static void
add_mark (KexProgress *self, const char *kind, const char *match_id)
{
  g_autofree char *name = dup_name (kind, match_id);
  g_autoptr (JsonObject) entry = kex_message_new (kind);

  kex_progress_log_add (self->log, name, entry);
}

void
kex_progress_note_start (KexProgress *self, const char *match_id)
{
  g_return_if_fail (KEX_IS_PROGRESS (self) && match_id != NULL);

  add_mark (self, "start", match_id);
}

void
kex_progress_note_help (KexProgress *self, const char *match_id)
{
  g_return_if_fail (KEX_IS_PROGRESS (self) && match_id != NULL);

  add_mark (self, "help", match_id);
}

gboolean
kex_progress_had_help (KexProgress *self, const char *match_id)
{
  g_return_val_if_fail (KEX_IS_PROGRESS (self) && match_id != NULL, FALSE);

  g_autofree char *name = dup_name ("help", match_id);

  return kex_progress_log_has (self->log, name);
}

void
kex_progress_add_duel (KexProgress *self, const char *match_id, const KexGame *game, KexLevel level,
                       KexScore score)
{
  g_return_if_fail (KEX_IS_PROGRESS (self) && match_id != NULL && game != NULL);
  g_return_if_fail (score < KEX_N_SCORES);

  g_autofree char *name = dup_name ("match", match_id);
  g_autofree char *start = dup_name ("start", match_id);
  g_autoptr (JsonObject) entry = new_result ("duel", game);

  json_object_set_int_member (entry, "level", kex_level_get_number (level));
  json_object_set_string_member (entry, "score", score_words[score]);
  json_object_set_boolean_member (entry, "rated",
                                  kex_progress_log_has (self->log, start)
                                      && !kex_progress_had_help (self, match_id));
  add_result (self, name, entry);
  kex_progress_log_remove (self->log, start);
}

void
kex_progress_add_friendly (KexProgress *self, const char *match_id, const KexGame *game,
                           const KexFriendlyResult *results, guint n_results)
{
  g_return_if_fail (KEX_IS_PROGRESS (self) && match_id != NULL && game != NULL);

  g_autofree char *name = dup_name ("match", match_id);
  g_autoptr (JsonObject) entry = new_result ("friendly", game);
  JsonArray *friends = json_array_new ();

  for (const KexFriendlyResult *result = results; result < results + n_results; result++)
    {
      JsonObject *friend = json_object_new ();

      json_object_set_string_member (friend, "id", result->identity);
      json_object_set_string_member (friend, "name", result->name);
      json_object_set_string_member (friend, "score", score_words[result->score]);
      json_array_add_object_element (friends, friend);
    }
  json_object_set_array_member (entry, "friends", friends);
  add_result (self, name, entry);
}

const KexRatingStep *
kex_progress_get_step (KexProgress *self, const char *match_id)
{
  g_return_val_if_fail (KEX_IS_PROGRESS (self) && match_id != NULL, NULL);

  g_autofree char *name = dup_name ("match", match_id);

  return g_hash_table_lookup (self->steps, name);
}

void
kex_progress_add_puzzle (KexProgress *self, const GDate *day, const KexGame *game, const char *id,
                         guint rating, KexScore score)
{
  g_return_if_fail (KEX_IS_PROGRESS (self) && g_date_valid (day) && game != NULL && id != NULL);
  g_return_if_fail (score < KEX_N_SCORES);

  g_autofree char *name = g_strdup_printf ("puzzle:%s:%u", id, g_date_get_julian (day));
  g_autoptr (JsonObject) entry = new_result ("puzzle", game);

  json_object_set_string_member (entry, "puzzle", id);
  json_object_set_int_member (entry, "rating", rating);
  json_object_set_string_member (entry, "score", score_words[score]);
  add_result (self, name, entry);
}

static char *
dup_daily_name (const GDate *day)
{
  return g_strdup_printf ("daily:%u", g_date_get_julian (day));
}

void
kex_progress_add_daily (KexProgress *self, const GDate *day)
{
  g_return_if_fail (KEX_IS_PROGRESS (self) && g_date_valid (day));

  g_autofree char *name = dup_daily_name (day);
  g_autoptr (JsonObject) entry = kex_message_new ("daily");

  add_result (self, name, entry);
}

gboolean
kex_progress_has_daily (KexProgress *self, const GDate *day)
{
  g_return_val_if_fail (KEX_IS_PROGRESS (self) && g_date_valid (day), FALSE);

  g_autofree char *name = dup_daily_name (day);

  return kex_progress_log_has (self->log, name);
}

guint
kex_progress_count_streak (KexProgress *self, const GDate *today)
{
  guint days = kex_progress_has_daily (self, today);
  GDate day = *today;

  for (g_date_subtract_days (&day, 1); kex_progress_has_daily (self, &day); days++)
    g_date_subtract_days (&day, 1);
  return days;
}

static void
kex_progress_finalize (GObject *object)
{
  KexProgress *self = KEX_PROGRESS (object);

  g_free (self->owner);
  g_object_unref (self->log);
  g_hash_table_unref (self->skills);
  g_hash_table_unref (self->steps);

  G_OBJECT_CLASS (kex_progress_parent_class)->finalize (object);
}

static void
kex_progress_class_init (KexProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_progress_finalize;

  changed_signal = g_signal_new ("changed", KEX_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", KEX_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
kex_progress_init (KexProgress *self)
{
  self->skills = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) kex_skill_free);
  self->steps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}
