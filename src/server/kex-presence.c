#include "server/kex-presence.h"

#include "server/kex-guest.h"
#include "server/kex-keepers.h"
#include "server/kex-lobby.h"
#include "server/kex-relay.h"
#include "server/kex-roster.h"

static const char *const departure_events[] = {
  [KEX_DEPARTURE_DROPPED] = "dropped",
  [KEX_DEPARTURE_LEFT] = "left",
  [KEX_DEPARTURE_REMOVED] = "removed",
  [KEX_DEPARTURE_BANNED] = "banned",
};

/* The operator finds a player's key here, to name a moderator. */
static void
log_for_operator (const KexComputer *computer, const char *event)
{
  const KexHostPlayer *player = computer->players->pdata[0];
  const KexGuest *guest = computer->guest;

  /* untranslated: a line that programs may read */
  if (computer->server->dedicated)
    g_message ("%s: key %s%s%s, name %s", event, computer->key, guest != NULL ? ", address " : "",
               guest != NULL ? kex_channel_get_peer_address (guest->channel) : "", player->name);
}

static gboolean
is_still_in (const KexHostTable *table, const KexHostSeat *seat)
{
  const guint number = (guint) (seat - kex_host_table_get_seat (table, 1)) + 1;

  return kex_host_table_get_phase (table) == KEX_HOST_PHASE_PLAYING
         && kex_match_get_game (table->match)
                    ->seat_status (kex_match_get_position (table->match), number)
                == KEX_SEAT_IN;
}

gboolean
kex_presence_set_covered (KexHostTable *table, KexHostSeat *seat, gboolean covered)
{
  if (seat->covered == covered)
    return FALSE;

  seat->covered = covered;
  if (is_still_in (table, seat))
    kex_relay_table_event (table, seat, covered ? "covered" : "uncovered");

  /* An offer cannot wait for, or stand for, someone who is not playing. */
  if (covered && table->offer != NULL
      && (table->offer->player == seat->player
          || g_ptr_array_find (table->offer->waiting, seat->player, NULL)))
    kex_host_table_clear_offer (table);
  return TRUE;
}

static void
set_all_covered (KexHostTable *table, const KexComputer *computer, gboolean covered)
{
  for (guint number = 1; number <= table->seats->len; number++)
    if (kex_host_seat_is_of (kex_host_table_get_seat (table, number), computer))
      kex_presence_set_covered (table, kex_host_table_get_seat (table, number), covered);
}

/* Finds the table an opener who is there, or closes it if nobody is. Returns whether it stays. */
static gboolean
settle_table (KexHostTable *table)
{
  g_autoptr (GPtrArray) people = kex_host_table_list_people (table);
  KexHostPlayer *heir = NULL;

  for (guint i = 0; i < people->len && heir == NULL; i++)
    if (!kex_computer_is_gone (((KexHostPlayer *) people->pdata[i])->computer))
      heir = people->pdata[i];

  /* An unfinished match is kept for players who may be back another day. */
  if (heir == NULL && people->len > 0 && kex_host_table_get_phase (table) == KEX_HOST_PHASE_PLAYING)
    heir = people->pdata[0];
  if (heir == NULL)
    {
      kex_lobby_close_table (table);
      return FALSE;
    }

  if (kex_computer_is_gone (table->opener->computer)
      || !kex_host_table_is_visited_by (table, table->opener->computer))
    table->opener = heir;
  kex_lobby_publish_table (table);
  return TRUE;
}

gboolean
kex_presence_leave_table (KexHostTable *table, const KexComputer *computer)
{
  set_all_covered (table, computer, TRUE);
  for (guint i = 0; i < computer->players->len; i++)
    {
      KexHostSeat *seat = kex_host_table_find_seat (table, computer->players->pdata[i]);

      if (seat != NULL && table->started)
        seat->left = TRUE;
      else if (seat != NULL)
        kex_host_table_vacate (table, seat);
      g_ptr_array_remove (table->spectators, computer->players->pdata[i]);
    }
  return settle_table (table);
}

/* A copy, since acting on a table may close it. */
static GPtrArray *
list_tables (const KexComputer *computer)
{
  const GPtrArray *all = computer->server->tables;
  GPtrArray *tables = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (kex_host_table_is_visited_by (all->pdata[i], computer))
      g_ptr_array_add (tables, all->pdata[i]);
  return tables;
}

static void
give_up_on (KexComputer *computer, gboolean keep_seats)
{
  g_autoptr (GPtrArray) tables = list_tables (computer);

  g_clear_handle_id (&computer->absence_timer, g_source_remove);
  computer->restored = FALSE;
  for (guint i = 0; i < tables->len; i++)
    {
      KexHostTable *table = tables->pdata[i];

      if (keep_seats && kex_host_table_get_phase (table) == KEX_HOST_PHASE_PLAYING
          && kex_host_table_seats (table, computer))
        {
          if (table->seats->len > 2)
            set_all_covered (table, computer, TRUE);
          settle_table (table);
        }
      else
        kex_presence_leave_table (table, computer);
    }
  kex_keepers_remove (computer->server, computer->key);
  kex_computer_prune (computer);
}

static void
on_absence_over (gpointer user_data)
{
  KexComputer *computer = user_data;
  KexServer *server = computer->server;

  computer->absence_timer = 0;

  /* A stalled host may itself be the one who is gone. */
  if (server->stalled)
    kex_presence_expect (computer);
  else
    give_up_on (computer, TRUE);
  kex_server_commit (server);
}

void
kex_presence_expect (KexComputer *computer)
{
  computer->absence_timer =
      g_timeout_add_once (KEX_ABSENCE_SECONDS * 1000, on_absence_over, computer);
}

static void
publish_players (const KexComputer *computer, const char *event)
{
  for (guint i = 0; i < computer->players->len; i++)
    {
      kex_lobby_publish_player (computer->players->pdata[i]);
      if (event != NULL)
        kex_relay_party_event (computer->players->pdata[i], event, NULL);
    }
}

static void
publish_tables (const KexComputer *computer)
{
  g_autoptr (GPtrArray) tables = list_tables (computer);

  for (guint i = 0; i < tables->len; i++)
    kex_lobby_publish_table (tables->pdata[i]);
}

void
kex_presence_depart (KexComputer *computer, KexDeparture departure)
{
  log_for_operator (computer, departure_events[departure]);
  publish_players (computer, departure_events[departure]);
  if (departure == KEX_DEPARTURE_DROPPED)
    {
      kex_presence_expect (computer);
      publish_tables (computer);
      return;
    }

  kex_keepers_release (computer->server, computer->key);
  give_up_on (computer, departure == KEX_DEPARTURE_LEFT);
}

void
kex_presence_introduce (KexComputer *computer, guint index, const char *name)
{
  KexHostPlayer *player = kex_computer_find_player (computer, index);
  g_autofree char *old_name = NULL;

  if (player == NULL)
    player = kex_host_player_add (computer, computer->server->next_player++, index, name);
  else if (g_str_equal (player->name, name))
    return;
  else
    {
      old_name = player->name;
      player->name = g_strdup (name);
    }

  kex_lobby_publish_player (player);
  kex_relay_party_event (player, old_name != NULL ? "renamed" : "joined", old_name);
}

static void
send_party (KexComputer *computer)
{
  g_autoptr (GPtrArray) tables = list_tables (computer);

  kex_lobby_send_all (computer);
  kex_relay_send_history (&computer->server->chat, computer->guest);
  kex_relay_send_history (&computer->private_chat, computer->guest);
  for (guint i = 0; i < tables->len; i++)
    kex_relay_send_history (&((KexHostTable *) tables->pdata[i])->chat, computer->guest);
}

/* Friends who were at this computer last time, and left no trace, are forgotten. */
static void
seat_people (KexGuest *guest, JsonArray *people)
{
  KexComputer *computer = guest->computer;
  gboolean listed[KEX_MAX_PEOPLE_PER_KEY] = { FALSE };

  for (guint i = 0; i < kex_array_get_length (people); i++)
    {
      guint index = 0;
      g_autofree char *name = kex_person_parse (kex_array_get_object (people, i), &index);

      if (i == 0)
        guest->first_person = index;
      listed[index] = TRUE;
      kex_presence_introduce (computer, index, name);
    }
  for (guint i = computer->players->len; i > 0; i--)
    if (!listed[((KexHostPlayer *) computer->players->pdata[i - 1])->index])
      kex_host_player_prune (computer->players->pdata[i - 1]);
}

static void
resume_tables (const KexComputer *computer)
{
  g_autoptr (GPtrArray) tables = list_tables (computer);

  for (guint i = 0; i < tables->len; i++)
    {
      set_all_covered (tables->pdata[i], computer, FALSE);
      settle_table (tables->pdata[i]);
    }
}

void
kex_presence_arrive (KexGuest *guest, JsonArray *people)
{
  KexServer *server = guest->server;
  KexComputer *computer = kex_computer_ensure (server, kex_channel_get_peer_key (guest->channel));
  const gboolean was_missed = computer->guest == NULL && !computer->restored;
  g_autoptr (JsonObject) ready = kex_message_new ("ready");

  if (computer->guest != NULL)
    kex_guest_dismiss (computer->guest, "displaced");
  g_clear_handle_id (&computer->absence_timer, g_source_remove);
  computer->restored = FALSE;
  computer->guest = guest;
  guest->computer = computer;

  send_party (computer);
  publish_players (computer, was_missed ? "returned" : NULL);
  seat_people (guest, people);
  resume_tables (computer);
  log_for_operator (computer, "joined");
  if (server->host_is_new && g_str_equal (computer->key, server->key))
    {
      server->host_is_new = FALSE;
      kex_relay_party_event (kex_computer_find_player (computer, guest->first_person), "hosting",
                             NULL);
    }
  kex_guest_send (guest, ready);
}
