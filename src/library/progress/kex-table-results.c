#include "library/progress/kex-table-results.h"

typedef struct
{
  KexProgress *progress;
  char *match_id;
  guint length; /* of its log, when last seen */
} Watch;

static guint
find_own_seat (KexProgress *self, KexTable *table)
{
  for (guint number = 1; number <= kex_table_get_setup (table)->seats; number++)
    {
      KexSeat *seat = kex_table_get_seat (table, number);

      if (g_strcmp0 (kex_seat_get_identity (seat), kex_progress_get_owner (self)) == 0)
        return number;
    }
  return KEX_NO_SEAT;
}

static gboolean
is_preset (const KexSetup *setup)
{
  for (const KexVariant *variant = setup->game->variants; variant->id != NULL; variant++)
    if (g_str_equal (variant->id, setup->variant))
      return TRUE;
  return FALSE;
}

gboolean
kex_progress_is_duel (KexProgress *self, KexTable *table, KexLevel *level)
{
  g_return_val_if_fail (KEX_IS_TABLE (table), FALSE);

  const KexSetup *setup = kex_table_get_setup (table);
  const guint own = find_own_seat (self, table);

  if (own == KEX_NO_SEAT || setup->seats != 2 || kex_table_count_seats (table, KEX_HOLDER_BOT) != 1
      || !is_preset (setup))
    return FALSE;

  if (level != NULL)
    *level = kex_seat_get_level (kex_table_get_seat (table, own == 1 ? 2 : 1));
  return TRUE;
}

KexScore
kex_progress_get_score (KexProgress *self, KexTable *table)
{
  g_return_val_if_fail (KEX_IS_TABLE (table), KEX_SCORE_DRAW);

  const KexResult result = kex_match_get_result (kex_table_get_match (table));

  if (result.outcome != KEX_OUTCOME_WIN)
    return KEX_SCORE_DRAW;
  return result.winner == find_own_seat (self, table) ? KEX_SCORE_WIN : KEX_SCORE_LOSS;
}

/* When a third player wins, neither of the two has beaten the other. */
static void
add_friendly (KexProgress *self, KexTable *table)
{
  const KexSetup *setup = kex_table_get_setup (table);
  const guint winner = kex_match_get_result (kex_table_get_match (table)).winner;
  const KexScore score = kex_progress_get_score (self, table);
  const guint own = find_own_seat (self, table);
  KexFriendlyResult results[KEX_MAX_SEATS];
  guint count = 0;

  for (guint seat = 1; seat <= setup->seats; seat++)
    {
      KexPlayer *player = kex_seat_get_player (kex_table_get_seat (table, seat));

      if (player != NULL && seat != own && (score != KEX_SCORE_LOSS || seat == winner))
        results[count++] = (KexFriendlyResult){ kex_player_get_identity (player),
                                                kex_player_get_name (player), score };
    }
  if (count > 0)
    kex_progress_add_friendly (self, kex_table_get_match_id (table), setup->game, results, count);
}

static void
follow_duel (Watch *self, KexTable *table, KexLevel level)
{
  const KexMatch *match = kex_table_get_match (table);
  const char *match_id = kex_table_get_match_id (table);
  const guint length = kex_match_get_length (match);
  const gboolean undone = g_strcmp0 (match_id, self->match_id) == 0 && length < self->length;

  if (undone
      || kex_seat_get_covered (kex_table_get_seat (table, find_own_seat (self->progress, table))))
    kex_progress_note_help (self->progress, match_id);
  else if (length == 0)
    kex_progress_note_start (self->progress, match_id);

  g_free (self->match_id);
  self->match_id = g_strdup (match_id);
  self->length = length;
  if (kex_match_is_over (match))
    kex_progress_add_duel (self->progress, match_id, kex_match_get_game (match), level,
                           kex_progress_get_score (self->progress, table));
}

static void
follow (KexTable *table, Watch *self)
{
  KexLevel level;

  if (!kex_table_get_joined (table) || kex_table_get_phase (table) == KEX_PHASE_WAITING
      || find_own_seat (self->progress, table) == KEX_NO_SEAT)
    return;

  if (kex_progress_is_duel (self->progress, table, &level))
    follow_duel (self, table, level);
  else if (kex_match_is_over (kex_table_get_match (table)))
    add_friendly (self->progress, table);
}

static void
free_watch (gpointer data, GClosure *closure)
{
  Watch *self = data;

  g_object_unref (self->progress);
  g_free (self->match_id);
  g_free (self);
}

void
kex_progress_watch_table (KexProgress *self, KexTable *table)
{
  Watch *watch;

  g_return_if_fail (KEX_IS_PROGRESS (self) && KEX_IS_TABLE (table));

  watch = g_new0 (Watch, 1);
  watch->progress = g_object_ref (self);
  g_signal_connect_data (table, "changed", G_CALLBACK (follow), watch, free_watch, 0);
}
