#include "server/requests/kex-seating-requests.h"

#include "games/kex-games.h"
#include "server/model/kex-seating.h"
#include "server/requests/kex-table-requests.h"

#include <glib/gi18n.h>

/* What the request leaves out stays as it is, as far as the game allows. */
static gboolean
parse_setup (const KexRequest *request, const KexLineup *lineup, KexSetup *setup, GError **error)
{
  const KexSetup *old = kex_match_get_setup (request->table->match);
  const KexGame *game =
      kex_games_find (kex_message_get_string (request->message, "game", old->game->id));
  const char *variant =
      kex_message_get_string (request->message, "variant", game == old->game ? old->variant : NULL);
  gint64 seats;
  KexSetup board;

  if (game == NULL)
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST,
                       _ ("A table needs a known game and its seats"));
  if (!kex_setup_init (&board, game, variant, 0, error))
    return FALSE;

  seats = CLAMP (old->seats, game->min_seats, game->max_seats);
  if (!lineup->flexible)
    seats = kex_message_get_int (request->message, "table_size", seats);
  if (seats < 1 || seats > KEX_MAX_SEATS)
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("The table size is out of range"));

  while (lineup->flexible && seats > game->min_seats
         && !kex_lineup_resize (lineup, &board, (guint) seats, (guint) seats, setup, NULL))
    seats--;
  return kex_lineup_resize (lineup, &board, (guint) seats, (guint) seats, setup, error);
}

gboolean
kex_handle_configure (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  JsonObject *message = request->message;
  const gint64 turn_seconds = kex_message_get_int (message, "turn_seconds", table->turn_seconds);
  KexLineup wanted = {
    .flexible = kex_message_get_bool (message, "flexible",
                                      table->lineup.flexible
                                          && !json_object_has_member (message, "table_size")),
    .auto_board = kex_message_get_bool (message, "auto_board",
                                        table->lineup.auto_board
                                            && !json_object_has_member (message, "variant")),
  };
  KexSetup setup;

  if (turn_seconds < 0 || turn_seconds > KEX_MAX_TURN_SECONDS)
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("The turn timer is out of range"));
  /* Its teams decide how many seats a table has. */
  if (table->teams->len > 0)
    {
      json_object_remove_member (message, "table_size");
      wanted.flexible = FALSE;
    }
  if (!parse_setup (request, &wanted, &setup, error))
    return FALSE;

  if (table->started)
    kex_seating_reopen (table);
  table->lineup.flexible = wanted.flexible;
  table->lineup.auto_board = wanted.auto_board;
  table->turn_seconds = (guint) turn_seconds;
  table->hints = kex_message_get_bool (message, "hints", table->hints);
  table->shuffle = kex_message_get_bool (message, "shuffle", table->shuffle);
  kex_seating_change_setup (table, &setup);
  kex_model_table_touch (table);
  return TRUE;
}

gboolean
kex_handle_play_next (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;

  if (!kex_message_get_bool (request->message, "wanted", TRUE))
    kex_id_list_remove (&table->lineup.queue, request->player->id);
  else if (kex_model_table_find_seat (table, request->player) != NULL)
    return kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("A player can have only one seat"));
  else if (!kex_id_list_add (&table->lineup.queue, request->player->id))
    return kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("Every seat is taken"));
  else if (kex_handle_watch (request, error))
    kex_model_table_add_spectator (table, request->player);

  kex_model_table_touch (table);
  return TRUE;
}

gboolean
kex_handle_rematch (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  const gboolean runs = kex_model_table_is_run_by (table, request->computer);
  const gboolean force = kex_message_get_bool (request->message, "force", FALSE);

  if (!runs && !kex_model_table_seats (table, request->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("You have no seat at this table"));
  if (!runs && force)
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED,
                       _ ("Only the player who opened the table can do that"));

  /* An older Kex that runs the table has no other way to start without the rest. */
  if (force || (runs && !(request->computer->features & KEX_FEATURE_TABLES)))
    {
      kex_seating_rematch (table);
      return TRUE;
    }

  kex_seating_note_ready (table, request->player);
  if (table->lineup.unready.length > 0)
    kex_seating_tell_older (table, request->player,
                            _ ("The rematch starts when the others are ready"));
  return TRUE;
}

gboolean
kex_handle_pause (KexRequest *request, GError **error)
{
  const gboolean paused = kex_message_get_bool (request->message, "paused", TRUE);
  const KexComputer *opener = request->table->opener->computer;

  if (paused && !(opener->features & KEX_FEATURE_TABLES))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("It needs a newer version of Kex"));

  kex_seating_set_paused (request->table, paused);
  return TRUE;
}

gboolean
kex_handle_challenge (KexRequest *request, GError **error)
{
  const KexModelPlayer *rival = kex_request_find_player (request, "to", error);
  JsonArray *seats;
  g_autofree char *text = NULL;

  if (rival == NULL)
    return FALSE;
  if (rival->computer == request->computer || rival->computer->presence == KEX_PRESENCE_GONE)
    return kex_refuse (error, KEX_REFUSAL_NO_PLAYER, _ ("That player is not in the party"));

  /* It is an `open` whose seats are given. */
  seats = json_array_new ();
  for (KexHolder holder = KEX_HOLDER_OPEN; holder <= KEX_HOLDER_PERSON; holder++)
    {
      JsonObject *seat = json_object_new ();

      json_object_set_string_member (seat, "kind", kex_holder_words[holder]);
      json_array_add_object_element (seats, seat);
    }
  json_object_set_array_member (request->message, "seats", seats);
  json_object_set_boolean_member (request->message, "flexible", FALSE);
  if (!kex_request_charge_chat (request, error) || !kex_handle_open (request, error))
    return FALSE;

  request->table->lineup.challenged = rival->id;
  text = g_strdup_printf (_ ("%s challenges you. To accept, sit down at their table."),
                          request->player->name);
  kex_seating_tell_older (request->table, rival, text);
  return TRUE;
}

gboolean
kex_handle_decline (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  const KexModelSeat rival = {
    .player = kex_players_find (request->model->players, table->lineup.challenged),
  };

  if (rival.player == NULL || rival.player->computer != request->computer)
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("There is no offer to answer"));

  table->lineup.challenged = 0;
  kex_model_table_touch (table);
  kex_model_table_announce (table, &rival, "declined");
  return TRUE;
}
