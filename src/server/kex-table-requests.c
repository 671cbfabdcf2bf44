#include "server/kex-table-requests.h"

#include "server/kex-lobby.h"
#include "server/kex-presence.h"
#include "server/kex-proceedings.h"
#include "server/kex-relay.h"
#include "server/kex-roster.h"
#include "server/kex-table-json.h"

#include <glib/gi18n.h>

static gboolean
parse_level (JsonObject *object, KexLevel *level, GError **error)
{
  return kex_level_parse (kex_message_get_string (object, "level", "medium"), level)
         || kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such level"));
}

/* Makes the seat open or a bot's, as `object` says. */
static gboolean
assign_seat (KexHostTable *table, KexHostSeat *seat, JsonObject *object, GError **error)
{
  const char *kind = kex_message_get_string (object, "kind", "");
  KexLevel level;

  if (g_str_equal (kind, "open"))
    kex_host_table_vacate (table, seat);
  else if (!g_str_equal (kind, "bot"))
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such kind of seat"));
  else if (parse_level (object, &level, error))
    kex_host_table_seat_bot (table, seat, level);
  else
    return FALSE;
  return TRUE;
}

static gboolean
check_unseated (const KexHostTable *table, const KexHostPlayer *player, GError **error)
{
  return kex_host_table_find_seat (table, player) == NULL
         || kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("A player can have only one seat"));
}

static gboolean
plan_seat (const KexRequest *request, KexHostTable *table, KexHostSeat *seat, JsonObject *plan,
           GError **error)
{
  KexHostPlayer *player;

  if (!g_str_equal (kex_message_get_string (plan, "kind", ""), "player"))
    return assign_seat (table, seat, plan, error);

  player = kex_computer_find_player (request->computer,
                                     kex_message_get_int (plan, "person", request->player->index));
  if (player == NULL)
    return kex_refuse (error, KEX_REFUSAL_NO_PLAYER, _ ("That player is not in the party"));
  if (!check_unseated (table, player, error))
    return FALSE;

  kex_host_table_seat_player (table, seat, player);
  return TRUE;
}

static gboolean
check_full (const KexHostTable *table, GError **error)
{
  return kex_host_table_count_open (table) == 0
         || kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("A seat is still open"));
}

static gboolean
is_abandoned (const KexHostTable *table)
{
  return kex_computer_is_gone (table->opener->computer) && kex_host_table_is_deserted (table);
}

/* In a full party, the oldest table that everyone has abandoned makes way. */
static gboolean
make_room (const KexRequest *request, GError **error)
{
  const GPtrArray *tables = request->server->tables;
  guint own = 0;

  for (guint i = 0; i < tables->len; i++)
    own += ((const KexHostTable *) tables->pdata[i])->opener->computer == request->computer;
  if (own >= KEX_MAX_TABLES_PER_KEY)
    return kex_refuse (error, KEX_REFUSAL_LIMIT, _ ("Leave one of your tables first"));

  for (guint i = 0; i < tables->len && tables->len >= KEX_MAX_TABLES; i++)
    if (is_abandoned (tables->pdata[i]))
      kex_lobby_close_table (tables->pdata[i]);
  return tables->len < KEX_MAX_TABLES
         || kex_refuse (error, KEX_REFUSAL_LIMIT, _ ("The party has no room for another table"));
}

gboolean
kex_handle_open (KexRequest *request, GError **error)
{
  g_autoptr (KexHostTable) table =
      kex_table_json_parse_setup (request->server, request->message, error);
  JsonArray *plans = kex_message_get_array (request->message, "seats");
  const gboolean start = kex_message_get_bool (request->message, "start", FALSE);

  if (table == NULL)
    return FALSE;

  for (guint i = 0; i < table->seats->len; i++)
    if (!plan_seat (request, table, kex_host_table_get_seat (table, i + 1),
                    kex_array_get_object (plans, i), error))
      return FALSE;
  if ((start && !check_full (table, error)) || !make_room (request, error))
    return FALSE;

  table->id = request->server->next_table++;
  table->opener = request->player;
  if (!kex_host_table_seats (table, request->computer))
    kex_host_table_add_spectator (table, request->player);

  request->table = g_steal_pointer (&table);
  g_ptr_array_add (request->server->tables, request->table);
  if (start)
    kex_proceedings_start (request->table);
  else
    kex_lobby_publish_table (request->table);
  return TRUE;
}

static KexHostSeat *
find_open_seat (const KexRequest *request, GError **error)
{
  const gint64 wanted = kex_message_get_int (request->message, "seat", KEX_NO_SEAT);

  for (guint number = 1; number <= request->table->seats->len; number++)
    {
      KexHostSeat *seat = kex_host_table_get_seat (request->table, number);

      if (seat->occupant == KEX_OCCUPANT_NOBODY && (wanted == KEX_NO_SEAT || wanted == number))
        return seat;
    }
  kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("That seat is no longer free"));
  return NULL;
}

static void
publish_arrival (const KexRequest *request, gboolean was_visiting)
{
  kex_lobby_publish_table (request->table);
  if (!was_visiting)
    kex_relay_send_history (&request->table->chat, request->computer->guest);
}

gboolean
kex_handle_sit (KexRequest *request, GError **error)
{
  const gboolean was_visiting = kex_host_table_is_visited_by (request->table, request->computer);
  KexHostSeat *seat = find_open_seat (request, error);

  if (seat == NULL || !check_unseated (request->table, request->player, error))
    return FALSE;

  kex_host_table_seat_player (request->table, seat, request->player);
  publish_arrival (request, was_visiting);
  return TRUE;
}

gboolean
kex_handle_stand (KexRequest *request, GError **error)
{
  KexHostSeat *seat = kex_host_table_find_seat (request->table, request->player);

  if (seat == NULL)
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("You have no seat at this table"));

  kex_host_table_vacate (request->table, seat);
  kex_lobby_publish_table (request->table);
  return TRUE;
}

gboolean
kex_handle_set_seat (KexRequest *request, GError **error)
{
  KexHostSeat *seat = kex_request_find_seat (request, error);

  if (seat == NULL || !assign_seat (request->table, seat, request->message, error))
    return FALSE;

  kex_lobby_publish_table (request->table);
  return TRUE;
}

gboolean
kex_handle_start (KexRequest *request, GError **error)
{
  KexHostTable *table = request->table;
  KexLevel level = KEX_LEVEL_MEDIUM;

  if (json_object_has_member (request->message, "level")
          ? !parse_level (request->message, &level, error)
          : !check_full (table, error))
    return FALSE;

  for (guint number = 1; number <= table->seats->len; number++)
    if (kex_host_table_get_seat (table, number)->occupant == KEX_OCCUPANT_NOBODY)
      kex_host_table_seat_bot (table, kex_host_table_get_seat (table, number), level);
  kex_proceedings_start (table);
  return TRUE;
}

gboolean
kex_handle_watch (KexRequest *request, GError **error)
{
  KexHostTable *table = request->table;
  const gboolean was_visiting = kex_host_table_is_visited_by (table, request->computer);

  for (guint i = 0; i < request->computer->players->len; i++)
    {
      KexHostSeat *seat = kex_host_table_find_seat (table, request->computer->players->pdata[i]);

      if (seat != NULL && seat->left)
        {
          kex_presence_set_covered (table, seat, FALSE);
          seat->left = FALSE;
        }
    }
  if (!kex_host_table_seats (table, request->computer))
    kex_host_table_add_spectator (table, request->player);

  publish_arrival (request, was_visiting);
  return TRUE;
}

gboolean
kex_handle_leave (KexRequest *request, GError **error)
{
  if (!kex_request_check_visitor (request, error))
    return FALSE;

  if (kex_presence_leave_table (request->table, request->computer) && request->table->stale)
    kex_lobby_send_table (request->table, request->computer);
  return TRUE;
}

gboolean
kex_handle_close (KexRequest *request, GError **error)
{
  if (kex_host_table_get_phase (request->table) == KEX_HOST_PHASE_PLAYING
      && kex_host_table_is_shared (request->table, request->computer)
      && !kex_computer_is_moderator (request->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED,
                       _ ("Others are still playing at this table"));

  kex_lobby_close_table (request->table);
  return TRUE;
}

gboolean
kex_handle_fetch (KexRequest *request, GError **error)
{
  kex_lobby_send_table (request->table, request->computer);
  return TRUE;
}
