#include "server/kex-proceedings.h"

#include "server/kex-documents.h"
#include "server/kex-lobby.h"
#include "server/kex-referee.h"
#include "server/kex-relay.h"
#include "server/kex-roster.h"

/* Each step of redo keeps a whole match, so only the latest steps are kept. */
#define MAX_REDO_STEPS 256

static void
adjust (guint *count, int by)
{
  *count = (guint) MAX ((gint64) *count + by, 0);
}

/* Enters a finished match in the standings, or with `by` -1 takes it out again. */
static void
tally (KexHostTable *table, int by)
{
  const KexResult result = kex_match_get_result (table->match);

  if (!table->counted || result.outcome == KEX_OUTCOME_NONE)
    return;

  for (guint seat = 1; seat <= table->seats->len; seat++)
    {
      KexHostPlayer *player = kex_host_table_get_seat (table, seat)->player;

      if (player == NULL)
        continue;
      adjust (&player->played, by);
      if (result.outcome == KEX_OUTCOME_DRAW)
        adjust (&player->draws, by);
      else if (result.winner == seat)
        adjust (&player->wins, by);
      kex_lobby_publish_standings (player);
    }
}

static void
publish_revision (KexHostTable *table)
{
  table->revision++;
  kex_host_table_clear_offer (table);
  kex_referee_hold (table->referee, 0);
  kex_lobby_publish_table (table);
}

static void
shuffle_seats (KexHostTable *table)
{
  for (guint last = table->seats->len; last > 1; last--)
    {
      KexHostSeat *a = kex_host_table_get_seat (table, last);
      KexHostSeat *b = kex_host_table_get_seat (
          table, g_rand_int_range (table->server->rand, 1, (int) last + 1));
      const KexHostSeat held = *a;

      *a = *b;
      *b = held;
    }
}

void
kex_proceedings_start (KexHostTable *table)
{
  const gboolean fresh = kex_match_get_length (table->match) == 0;

  if (table->shuffle && fresh)
    shuffle_seats (table);
  table->started = TRUE;
  table->counted = fresh && table->seats->len > 1;
  publish_revision (table);
}

static void
send_action (KexHostTable *table, const KexAction *action)
{
  g_autoptr (JsonObject) message = kex_message_new ("action");
  g_autoptr (GBytes) line = NULL;
  char text[KEX_MOVE_TEXT_SIZE];
  char hash[KEX_HASH_SIZE];

  kex_action_format (action, kex_match_get_game (table->match), text);
  kex_match_format_hash (table->match, hash);
  json_object_set_int_member (message, "table", table->id);
  json_object_set_int_member (message, "revision", table->revision);
  json_object_set_int_member (message, "seat", action->seat);
  json_object_set_string_member (message, "action", text);
  json_object_set_string_member (message, "hash", hash);
  kex_referee_describe_clock (table->referee, message);

  line = kex_message_encode (message);
  kex_lobby_send_to_table (table, line);
}

/* Acting instead of answering declines; and who plays on no longer wants their undo. */
static gboolean
settle_offer (KexHostTable *table, const KexHostSeat *actor)
{
  const KexHostOffer *offer = table->offer;

  if (offer == NULL)
    return FALSE;

  if (actor != NULL && g_ptr_array_find (offer->waiting, actor->player, NULL))
    kex_relay_table_event (table, actor, "declined");
  else if (!kex_match_is_over (table->match)
           && !(offer->kind == KEX_HOST_OFFER_UNDO
                && kex_host_seat_is_of (actor, offer->player->computer)))
    return FALSE;

  kex_host_table_clear_offer (table);
  return TRUE;
}

void
kex_proceedings_act (KexHostTable *table, const KexAction *action)
{
  g_auto (KexTrace) trace = { 0 };
  gboolean table_changed = table->undone != NULL;

  kex_match_append (table->match, action, &trace);
  table->revision++;
  kex_host_table_clear_undone (table);
  kex_documents_touch_table (table);
  kex_referee_hold (table->referee, trace.show_ms);
  kex_referee_update (table->referee);
  send_action (table, action);

  table_changed |= settle_offer (table, kex_host_table_get_seat (table, action->seat));
  if (table_changed || kex_match_is_over (table->match))
    kex_lobby_publish_table (table);
  tally (table, 1);
}

void
kex_proceedings_undo (KexHostTable *table, guint length)
{
  GSList *oldest_kept;

  tally (table, -1);
  table->undone = g_slist_prepend (table->undone, kex_match_copy (table->match));
  oldest_kept = g_slist_nth (table->undone, MAX_REDO_STEPS - 1);
  if (oldest_kept != NULL)
    g_clear_slist (&oldest_kept->next, (GDestroyNotify) kex_match_free);

  kex_match_truncate (table->match, length);
  publish_revision (table);
}

void
kex_proceedings_redo (KexHostTable *table)
{
  kex_match_free (table->match);
  table->match = table->undone->data;
  table->undone = g_slist_delete_link (table->undone, table->undone);
  publish_revision (table);
  tally (table, 1);
}

void
kex_proceedings_rematch (KexHostTable *table)
{
  const KexSetup setup = *kex_match_get_setup (table->match);
  const KexHostSeat first = *kex_host_table_get_seat (table, 1);

  g_array_remove_index (table->seats, 0);
  g_array_append_val (table->seats, first);
  for (guint number = 1; number <= setup.seats; number++)
    {
      KexHostSeat *seat = kex_host_table_get_seat (table, number);

      seat->covered = FALSE;
      if (seat->player != NULL && (seat->left || kex_computer_is_gone (seat->player->computer)))
        *seat = (KexHostSeat){ .occupant = KEX_OCCUPANT_NOBODY };
    }

  kex_host_table_clear_undone (table);
  kex_match_free (table->match);
  g_free (table->match_id);
  table->match = kex_match_new (&setup);
  table->match_id = g_uuid_string_random ();
  table->shuffle = FALSE;
  table->started = FALSE;

  if (kex_host_table_count_open (table) == 0)
    kex_proceedings_start (table);
  else
    publish_revision (table);
}
