#include "server/model/kex-table-match.h"

#include "server/model/kex-table-teams.h"

/* Each step of redo keeps a whole match, so only the latest steps are kept. */
#define MAX_REDO_STEPS 256

KexModelResult *
kex_model_table_dup_result (const KexModelTable *table)
{
  const KexPlaces places = kex_match_find_places (table->match);
  KexModelResult *result = kex_model_result_new (table->id, table->match_id, &places);

  result->tournament = table->tournament;
  result->round = table->round;
  for (guint number = 1; number <= table->seats->len; number++)
    {
      const KexModelSeat *seat = kex_model_table_get_seat (table, number);

      kex_model_result_add_holder (result, number, kex_model_seat_get_id (seat));
      for (guint i = 0; seat->team != NULL && i < seat->team->members->len; i++)
        kex_model_result_add_holder (result, number,
                                     kex_model_seat_get_id (seat->team->members->pdata[i]));
    }
  return result;
}

static gboolean
has_result (const KexModelTable *table)
{
  return table->counted && kex_match_is_over (table->match);
}

static void
log_result (KexModelTable *table)
{
  if (has_result (table))
    kex_results_append (table->results, kex_model_table_dup_result (table));
}

static void
retract_result (KexModelTable *table)
{
  g_autoptr (KexModelResult) result =
      has_result (table) ? kex_model_table_dup_result (table) : NULL;

  if (result != NULL)
    kex_results_retract (table->results, result);
}

static void
raise_revision (KexModelTable *table)
{
  table->revision++;
  kex_model_table_clear_offer (table);
  kex_model_table_clear_votes (table);
  table->show_ms = 0;
  table->skipping = FALSE;
  table->lineup.rematch_by = 0;
  table->lineup.unready.length = 0;
  kex_model_table_touch (table);
}

static void
shuffle_seats (KexModelTable *table, GRand *rand)
{
  for (guint last = table->seats->len; last > 1; last--)
    {
      KexModelSeat *a = kex_model_table_get_seat (table, last);
      KexModelSeat *b =
          kex_model_table_get_seat (table, g_rand_int_range (rand, 1, (int) last + 1));
      const KexModelSeat held = *a;

      *a = *b;
      *b = held;
    }
}

static void
cover_sleepers (KexModelTable *table)
{
  for (guint number = 1; table->seats->len > 2 && number <= table->seats->len; number++)
    {
      KexModelSeat *seat = kex_model_table_get_seat (table, number);

      if (seat->player != NULL && seat->player->computer->presence == KEX_PRESENCE_ASLEEP)
        kex_model_table_set_covered (table, seat, TRUE);
    }
}

void
kex_model_table_start (KexModelTable *table, GRand *rand)
{
  const gboolean fresh = kex_match_get_length (table->match) == 0;

  g_return_if_fail (!table->started && kex_model_table_count_open (table) == 0);

  if (table->shuffle && fresh)
    shuffle_seats (table, rand);
  table->started = TRUE;
  table->counted = fresh && table->seats->len > 1;
  kex_model_table_require_vote_timer (table);
  cover_sleepers (table);
  raise_revision (table);
}

static gboolean
is_awaited (const KexModelTable *table, const KexModelSeat *seat)
{
  const GPtrArray *waiting = table->offer->waiting;

  for (guint i = 0; i < waiting->len; i++)
    if (kex_model_table_get_number (table, kex_model_table_find_seat (table, waiting->pdata[i]))
        == kex_model_table_get_number (table, seat))
      return TRUE;
  return FALSE;
}

static gboolean
is_moot (const KexModelTable *table, const KexModelOffer *offer)
{
  return kex_match_is_over (table->match)
         || (offer->kind == KEX_PROPOSAL_RESIGN
             && kex_model_table_is_out (table, kex_model_table_find_seat (table, offer->player)));
}

/* Acting instead of answering declines; and who plays on no longer wants their undo. */
static void
settle_offer (KexModelTable *table, const KexModelSeat *actor)
{
  const KexModelOffer *offer = table->offer;

  if (offer == NULL)
    return;

  if (actor != NULL && is_awaited (table, actor))
    kex_model_table_announce (table, actor, "declined");
  else if (!is_moot (table, offer)
           && !(offer->kind == KEX_PROPOSAL_UNDO
                && kex_model_seat_is_of (actor, offer->player->computer)))
    return;

  kex_model_table_clear_offer (table);
}

void
kex_model_table_act (KexModelTable *table, const KexAction *action)
{
  g_auto (KexTrace) trace = { 0 };

  g_return_if_fail (kex_model_table_get_phase (table) == KEX_PHASE_PLAYING);
  g_return_if_fail (!kex_changes_has (table->changes, KEX_CHANGE_ACTION, table->id));

  kex_match_append (table->match, action, &trace);
  table->revision++;
  table->show_ms = table->skipping ? 0 : trace.show_ms;
  kex_changes_note (table->changes, KEX_CHANGE_ACTION, table->id);
  if (table->undone != NULL || kex_match_is_over (table->match))
    kex_model_table_touch (table);

  kex_model_table_clear_undone (table);
  kex_model_table_advance_teams (table, action);
  settle_offer (table, kex_model_table_get_seat (table, action->seat));
  log_result (table);
}

/* Of those with equally little, the earliest seat, which has had the most moves. */
static KexAction
find_verdict (const KexMatch *match)
{
  const KexGame *game = kex_match_get_game (match);
  const KexPosition *position = kex_match_get_position (match);
  KexAction verdict = { .kind = KEX_ACTION_RESIGN };
  guint least = G_MAXUINT, most = 0;

  for (guint seat = 1; seat <= kex_match_get_setup (match)->seats; seat++)
    {
      const guint material = game->material (position, seat);

      if (game->seat_status (position, seat) != KEX_SEAT_IN)
        continue;
      if (material < least)
        verdict.seat = seat;
      least = MIN (least, material);
      most = MAX (most, material);
    }
  return least == most && game->draw != NULL ? (KexAction){ .kind = KEX_ACTION_DRAW } : verdict;
}

void
kex_model_table_adjudicate (KexModelTable *table)
{
  g_return_if_fail (kex_model_table_get_phase (table) == KEX_PHASE_PLAYING);

  while (!kex_match_is_over (table->match))
    {
      const KexAction verdict = find_verdict (table->match);

      kex_match_append (table->match, &verdict, NULL);
    }
  table->adjudicated = TRUE;
  raise_revision (table);
  log_result (table);
}

void
kex_model_table_undo (KexModelTable *table, guint length)
{
  GSList *oldest_kept;

  g_return_if_fail (length < kex_match_get_length (table->match));

  retract_result (table);
  table->undone = g_slist_prepend (table->undone, kex_match_copy (table->match));
  oldest_kept = g_slist_nth (table->undone, MAX_REDO_STEPS - 1);
  if (oldest_kept != NULL)
    g_clear_slist (&oldest_kept->next, (GDestroyNotify) kex_match_free);

  kex_model_table_rewind_teams (table, length);
  kex_match_truncate (table->match, length);
  raise_revision (table);
}

void
kex_model_table_redo (KexModelTable *table)
{
  g_return_if_fail (table->undone != NULL);

  kex_model_table_replay_teams (table, table->undone->data);
  kex_match_free (table->match);
  table->match = table->undone->data;
  table->undone = g_slist_delete_link (table->undone, table->undone);
  raise_revision (table);
  log_result (table);
}

void
kex_model_table_replace_match (KexModelTable *table, const KexSetup *setup)
{
  g_return_if_fail (setup->seats == table->seats->len);

  kex_model_table_clear_undone (table);
  kex_match_free (table->match);
  g_free (table->match_id);
  table->match = kex_match_new (setup);
  table->match_id = g_uuid_string_random ();
  table->started = FALSE;
  raise_revision (table);
}

void
kex_model_table_reset (KexModelTable *table)
{
  const KexSetup setup = *kex_match_get_setup (table->match);
  const KexModelSeat first = *kex_model_table_get_seat (table, 1);

  g_array_remove_index (table->seats, 0);
  g_array_append_val (table->seats, first);
  kex_model_table_prune_teams (table);
  for (guint number = 1; number <= setup.seats; number++)
    {
      KexModelSeat *seat = kex_model_table_get_seat (table, number);

      seat->covered = FALSE;
      if (seat->player != NULL
          && (seat->left || seat->player->computer->presence == KEX_PRESENCE_GONE))
        *seat = (KexModelSeat){ .holder = KEX_HOLDER_OPEN };
    }

  table->shuffle = FALSE;
  kex_model_table_replace_match (table, &setup);
}
