#include "server/model/kex-seating.h"

#include "server/model/kex-chat-history.h"
#include "server/model/kex-looks.h"
#include "server/model/kex-table-match.h"
#include "server/model/kex-table-teams.h"

#include <glib/gi18n.h>

static gboolean
knows_tables (const KexModelPlayer *player)
{
  return (player->computer->features & KEX_FEATURE_TABLES) != 0;
}

static guint
count_taken (const KexModelTable *table)
{
  return table->seats->len - kex_model_table_count_open (table);
}

static guint
find_last (const KexModelTable *table, KexHolder holder)
{
  guint number = table->seats->len;

  while (number != KEX_NO_SEAT && kex_model_table_get_seat (table, number)->holder != holder)
    number--;
  return number;
}

static KexModelPlayer *
find_player (const GPtrArray *players, guint id)
{
  for (guint i = 0; i < players->len; i++)
    if (((const KexModelPlayer *) players->pdata[i])->id == id)
      return players->pdata[i];
  return NULL;
}

static void
keep_only (KexIdList *list, const GPtrArray *players)
{
  for (guint i = list->length; i > 0; i--)
    if (find_player (players, list->ids[i - 1]) == NULL)
      kex_id_list_remove (list, list->ids[i - 1]);
}

/* The opener keeps a seat longest. */
static guint
find_least_needed (const KexModelTable *table)
{
  const guint last = table->seats->len;

  if (find_last (table, KEX_HOLDER_OPEN) != KEX_NO_SEAT)
    return find_last (table, KEX_HOLDER_OPEN);
  if (find_last (table, KEX_HOLDER_BOT) != KEX_NO_SEAT)
    return find_last (table, KEX_HOLDER_BOT);
  return kex_model_table_get_seat (table, last)->player == table->opener ? last - 1 : last;
}

static void
remove_seat (KexModelTable *table, guint number)
{
  KexModelSeat *seat = kex_model_table_get_seat (table, number);

  for (guint i = 0; seat->team != NULL && i < seat->team->members->len; i++)
    kex_id_list_add (&table->lineup.queue, kex_model_seat_get_id (seat->team->members->pdata[i]));
  if (seat->player != NULL && table->lineup.flexible)
    kex_id_list_add (&table->lineup.queue, seat->player->id);
  kex_model_table_vacate (table, seat);
  g_array_remove_index (table->seats, number - 1);
}

/* An older Kex takes a table with another setup for a new one, and empties its chat. */
static void
resend_chat (const KexModelTable *table)
{
  g_autoptr (GPtrArray) people = kex_model_table_list_people (table);

  for (guint i = 0; table->chat.length > 0 && i < people->len; i++)
    {
      const KexModelPlayer *player = people->pdata[i];

      if (!knows_tables (player))
        kex_changes_add (table->changes, KEX_CHANGE_VISIT, table->id, player->computer->key, NULL);
    }
}

void
kex_seating_change_setup (KexModelTable *table, const KexSetup *setup)
{
  g_return_if_fail (table != NULL && !table->started && setup != NULL);

  while (table->seats->len > setup->seats)
    remove_seat (table, find_least_needed (table));
  g_array_set_size (table->seats, setup->seats);
  if (kex_setup_equal (setup, kex_match_get_setup (table->match)))
    return;

  kex_model_table_replace_match (table, setup);
  resend_chat (table);
}

/* FALSE, with nothing changed, if the game or the board has no room for so many. */
static gboolean
resize (KexModelTable *table, guint seats, guint taken)
{
  KexSetup setup;

  if (!kex_lineup_resize (&table->lineup, kex_match_get_setup (table->match), seats, taken, &setup,
                          NULL))
    return FALSE;

  kex_seating_change_setup (table, &setup);
  return TRUE;
}

static guint
add_seat (KexModelTable *table)
{
  const guint seats = table->seats->len + 1;

  return resize (table, seats, seats) ? seats : KEX_NO_SEAT;
}

/* In a waiting room the bots and the number of seats are as the opener has just set them. */
static guint
find_next_seat (KexModelTable *table, gboolean after_match)
{
  for (guint number = 1; number <= table->seats->len; number++)
    if (kex_model_table_get_seat (table, number)->holder == KEX_HOLDER_OPEN)
      return number;
  if (after_match && find_last (table, KEX_HOLDER_BOT) != KEX_NO_SEAT)
    return find_last (table, KEX_HOLDER_BOT);
  return after_match || table->lineup.flexible ? add_seat (table) : KEX_NO_SEAT;
}

/* Who cannot join a team stays in line. */
static void
fill_teams (KexModelTable *table)
{
  const KexIdList queue = table->lineup.queue;

  for (guint i = 0; i < queue.length; i++)
    kex_model_table_join_smallest_team (table, find_player (table->spectators, queue.ids[i]));
  keep_only (&table->lineup.queue, table->spectators);
}

static void
seat_queue (KexModelTable *table, gboolean after_match)
{
  KexIdList *queue = &table->lineup.queue;
  guint number;

  keep_only (queue, table->spectators);
  if (table->teams->len > 0)
    fill_teams (table);
  while (queue->length > 0 && table->teams->len == 0 && table->lineup.challenged == 0
         && (number = find_next_seat (table, after_match)) != KEX_NO_SEAT)
    {
      kex_model_table_seat_player (table, kex_model_table_get_seat (table, number),
                                   find_player (table->spectators, queue->ids[0]));
      kex_id_list_remove (queue, queue->ids[0]);
    }
}

/* One seat stays open, so that a guest of any version sees room and can sit down. */
static void
keep_spare_seat (KexModelTable *table)
{
  const guint taken = count_taken (table);

  for (guint number = table->seats->len; number != KEX_NO_SEAT; number--)
    if (kex_model_table_get_seat (table, number)->holder == KEX_HOLDER_OPEN)
      g_array_remove_index (table->seats, number - 1);
  if (!resize (table, MAX (taken + 1, 2), taken))
    resize (table, taken, taken);
}

gboolean
kex_seating_can_be_flexible (const KexModelTable *table)
{
  const KexGame *game;

  g_return_val_if_fail (table != NULL, FALSE);

  game = kex_match_get_game (table->match);
  return table->teams->len == 0 && game->min_seats < game->max_seats;
}

gboolean
kex_seating_is_complete (const KexModelTable *table)
{
  g_return_val_if_fail (table != NULL, FALSE);

  return kex_model_table_count_open (table) == 0
         || (table->lineup.flexible && count_taken (table) >= 2);
}

void
kex_seating_start (KexModelTable *table, GRand *rand)
{
  g_return_if_fail (kex_seating_is_complete (table));

  if (table->lineup.flexible)
    resize (table, count_taken (table), count_taken (table));
  table->lineup.challenged = 0;
  kex_model_table_start (table, rand);
}

void
kex_seating_reopen (KexModelTable *table)
{
  g_return_if_fail (kex_model_table_get_phase (table) == KEX_PHASE_OVER);

  kex_model_table_reset (table);
  seat_queue (table, TRUE);
}

void
kex_seating_rematch (KexModelTable *table)
{
  guint revision;

  g_return_if_fail (table != NULL);

  revision = table->revision;
  kex_seating_reopen (table);
  if (kex_seating_is_complete (table))
    kex_seating_start (table, NULL);
  /* Guests see all of that as one change. */
  table->revision = revision + 1;
}

/* Those with a seat at the next match who can say that they are ready, and are still expected. */
static GPtrArray *
list_awaitable (const KexModelTable *table)
{
  GPtrArray *people = kex_model_table_list_people (table);

  for (guint i = people->len; i > 0; i--)
    {
      const KexModelPlayer *player = people->pdata[i - 1];

      if (player->computer->presence < KEX_PRESENCE_AWAY
          || g_ptr_array_find (table->spectators, player, NULL))
        g_ptr_array_remove_index (people, i - 1);
    }
  return people;
}

void
kex_seating_note_ready (KexModelTable *table, const KexModelPlayer *player)
{
  g_autoptr (GPtrArray) people = NULL;
  KexLineup *lineup;

  g_return_if_fail (table != NULL && player != NULL);

  lineup = &table->lineup;
  people = list_awaitable (table);
  for (guint i = 0; i < people->len; i++)
    {
      const KexModelPlayer *other = people->pdata[i];

      if (other->computer == player->computer)
        kex_id_list_remove (&lineup->unready, other->id);
      else if (lineup->rematch_by == 0 && knows_tables (other))
        kex_id_list_add (&lineup->unready, other->id);
    }
  if (lineup->rematch_by == 0)
    lineup->rematch_by = player->id;
  kex_model_table_touch (table);
}

void
kex_seating_tell_older (const KexModelTable *table, const KexModelPlayer *player, const char *text)
{
  g_autoptr (JsonObject) line = NULL;
  gboolean there;

  g_return_if_fail (table != NULL && player != NULL && text != NULL);

  if (knows_tables (player))
    return;

  there = kex_model_table_is_visited_by (table, player->computer);
  line = kex_chat_message_new (there ? "table" : "party", "say", 0, "Kex", text);
  if (there)
    json_object_set_int_member (line, "table", table->id);
  kex_changes_add (table->changes, KEX_CHANGE_NOTICE, 0, player->computer->key, line);
}

void
kex_seating_set_paused (KexModelTable *table, gboolean paused)
{
  g_autoptr (GPtrArray) people = NULL;
  g_autoptr (GHashTable) told = NULL;

  g_return_if_fail (table != NULL);

  if (table->lineup.paused == paused)
    return;

  table->lineup.paused = paused;
  kex_model_table_touch (table);
  people = kex_model_table_list_people (table);
  told = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < people->len; i++)
    if (g_hash_table_add (told, ((const KexModelPlayer *) people->pdata[i])->computer))
      kex_seating_tell_older (table, people->pdata[i],
                              paused ? _ ("The match is paused") : _ ("The match goes on"));
}

static void
settle_over (KexModelTable *table)
{
  g_autoptr (GPtrArray) awaitable = list_awaitable (table);

  table->lineup.paused = FALSE;
  keep_only (&table->lineup.unready, awaitable);
  if (table->lineup.rematch_by != 0 && table->lineup.unready.length == 0)
    kex_seating_rematch (table);
}

static void
settle_waiting (KexModelTable *table)
{
  table->lineup.flexible &= kex_seating_can_be_flexible (table);
  kex_model_table_require_vote_timer (table);
  seat_queue (table, FALSE);
  if (table->lineup.flexible)
    keep_spare_seat (table);
  if (kex_model_table_count_open (table) == 0)
    table->lineup.challenged = 0;
}

static void
settle (KexModelTable *table)
{
  const KexModelPlayer *opener = table->opener;

  keep_only (&table->lineup.queue, table->spectators);
  if (kex_model_table_get_phase (table) == KEX_PHASE_OVER)
    settle_over (table);
  if (kex_model_table_get_phase (table) == KEX_PHASE_WAITING)
    settle_waiting (table);
  /* The table may have passed to someone who could not end a pause. */
  if (opener->computer->presence == KEX_PRESENCE_HERE && !knows_tables (opener))
    kex_seating_set_paused (table, FALSE);
}

void
kex_seating_follow_changes (KexModel *model)
{
  g_autoptr (GPtrArray) changes = NULL;

  g_return_if_fail (model != NULL);

  changes = kex_changes_list (model->changes, KEX_CHANGE_TABLE);
  for (guint i = 0; i < changes->len; i++)
    {
      KexModelTable *table =
          kex_model_find_table (model, ((const KexChange *) changes->pdata[i])->id);

      if (table == NULL || table->tournament != 0)
        continue;
      settle (table);
      kex_looks_give_to_bots (model, table);
    }
}
