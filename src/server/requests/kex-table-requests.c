#include "server/requests/kex-table-requests.h"

#include "server/model/kex-presence.h"
#include "server/model/kex-seating.h"
#include "server/model/kex-table-json.h"
#include "server/requests/kex-team-requests.h"
#include "server/requests/kex-team-setup-requests.h"

#include <glib/gi18n.h>

static gboolean
parse_level (const KexModelTable *table, JsonObject *object, KexLevel *level, GError **error)
{
  return kex_read_level (object, kex_match_get_game (table->match), level)
         || kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such level"));
}

/* Makes the seat open or a bot's, as `object` says. */
static gboolean
assign_seat (KexModel *model, KexModelTable *table, KexModelSeat *seat, JsonObject *object,
             GError **error)
{
  const char *kind = kex_message_get_string (object, "kind", "");
  KexLevel level;

  if (g_str_equal (kind, "open"))
    kex_model_table_vacate (table, seat);
  else if (!g_str_equal (kind, "bot"))
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such kind of seat"));
  else if (parse_level (table, object, &level, error))
    kex_model_table_seat_bot (table, seat, level, &model->next_player);
  else
    return FALSE;
  return TRUE;
}

static gboolean
check_unseated (const KexModelTable *table, const KexModelPlayer *player, GError **error)
{
  return kex_model_table_find_seat (table, player) == NULL
         || kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("A player can have only one seat"));
}

static gboolean
plan_seat (const KexRequest *request, KexModelTable *table, KexModelSeat *seat, JsonObject *plan,
           GError **error)
{
  KexModelPlayer *player;

  if (!g_str_equal (kex_message_get_string (plan, "kind", ""), "player"))
    return assign_seat (request->model, table, seat, plan, error);

  player = kex_computer_find_player (request->computer,
                                     kex_message_get_int (plan, "person", request->player->index));
  if (player == NULL)
    return kex_refuse (error, KEX_REFUSAL_NO_PLAYER, _ ("That player is not in the party"));
  if (!check_unseated (table, player, error))
    return FALSE;

  kex_model_table_seat_player (table, seat, player);
  return TRUE;
}

static gboolean
check_full (const KexModelTable *table, GError **error)
{
  return kex_seating_is_complete (table)
         || kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("A seat is still open"));
}

static gboolean
plan_holder (const KexRequest *request, KexModelTable *table, KexModelSeat *seat, JsonObject *plan,
             GError **error)
{
  JsonArray *members = kex_message_get_array (plan, "members");
  KexModelTeam *team;

  if (kex_read_word (plan, "kind", kex_holder_words) != KEX_HOLDER_TEAM)
    return plan_seat (request, table, seat, plan, error);

  team = kex_request_plan_team (request, table, seat, plan, error);
  for (guint i = 0; team != NULL && i < kex_array_get_length (members); i++)
    if (!plan_seat (request, table, kex_model_team_add_member (team),
                    kex_array_get_object (members, i), error))
      return FALSE;
  return team != NULL;
}

static gboolean
is_abandoned (const KexModelTable *table)
{
  return table->opener->computer->presence == KEX_PRESENCE_GONE
         && kex_model_table_is_deserted (table);
}

/* In a full party, the oldest table that everyone has abandoned makes way. */
static gboolean
make_room (const KexRequest *request, GError **error)
{
  const GPtrArray *tables = request->model->tables;
  guint own = 0;

  for (guint i = 0; i < tables->len; i++)
    own += ((const KexModelTable *) tables->pdata[i])->opener->computer == request->computer;
  if (own >= KEX_MAX_TABLES_PER_KEY)
    return kex_refuse (error, KEX_REFUSAL_LIMIT, _ ("Leave one of your tables first"));

  for (guint i = 0; i < tables->len && tables->len >= KEX_MAX_TABLES; i++)
    if (is_abandoned (tables->pdata[i]))
      kex_model_close_table (request->model, tables->pdata[i]);
  return tables->len < KEX_MAX_TABLES
         || kex_refuse (error, KEX_REFUSAL_LIMIT, _ ("The party has no room for another table"));
}

gboolean
kex_handle_open (KexRequest *request, GError **error)
{
  g_autoptr (KexModelTable) table = kex_table_json_parse_setup (request->message, error);
  JsonArray *plans = kex_message_get_array (request->message, "seats");
  const gboolean start = kex_message_get_bool (request->message, "start", FALSE);

  if (table == NULL)
    return FALSE;

  for (guint i = 0; i < table->seats->len; i++)
    if (!plan_holder (request, table, kex_model_table_get_seat (table, i + 1),
                      kex_array_get_object (plans, i), error))
      return FALSE;
  if (kex_message_get_int (request->message, "teams", 0) != 0
      && !kex_request_arrange_teams (request, table, error))
    return FALSE;
  table->lineup.flexible &= kex_seating_can_be_flexible (table);
  if ((start && !check_full (table, error)) || !make_room (request, error))
    return FALSE;

  table->id = request->model->next_table;
  table->opener = request->player;
  if (!kex_model_table_seats (table, request->computer))
    kex_model_table_add_spectator (table, request->player);

  request->table = g_steal_pointer (&table);
  kex_model_add_table (request->model, request->table);
  if (start)
    kex_seating_start (request->table, request->model->rand);
  return TRUE;
}

static KexModelSeat *
find_open_seat (const KexRequest *request, GError **error)
{
  /* Of two who reach for the one spare seat of a flexible table, the second gets the next. */
  const gint64 wanted = request->table->lineup.flexible
                            ? KEX_NO_SEAT
                            : kex_message_get_int (request->message, "seat", KEX_NO_SEAT);

  for (guint number = 1; number <= request->table->seats->len; number++)
    {
      KexModelSeat *seat = kex_model_table_get_seat (request->table, number);

      if (seat->holder == KEX_HOLDER_OPEN && (wanted == KEX_NO_SEAT || wanted == number))
        return seat;
    }
  kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("That seat is no longer free"));
  return NULL;
}

static void
note_for_computer (const KexRequest *request, KexChangeKind kind)
{
  kex_changes_add (request->model->changes, kind, request->table->id, request->computer->key, NULL);
}

static gboolean
check_unreserved (const KexRequest *request, GError **error)
{
  const KexModelPlayer *rival =
      kex_players_find (request->model->players, request->table->lineup.challenged);

  return rival == NULL || rival->computer == request->computer
         || rival->computer->presence != KEX_PRESENCE_HERE
         || request->table->opener->computer == request->computer
         || kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("That seat is no longer free"));
}

/* A challenge that is accepted needs no more clicks. */
static void
settle_challenge (const KexRequest *request)
{
  KexModelTable *table = request->table;

  if (table->lineup.challenged != request->player->id)
    return;

  table->lineup.challenged = 0;
  if (kex_seating_is_complete (table))
    kex_seating_start (table, request->model->rand);
}

/* The team in the seat that was asked for. Without one, open seats come first. */
static KexModelTeam *
find_wanted_team (const KexRequest *request)
{
  const KexModelTable *table = request->table;
  const KexModelSeat *seat =
      kex_model_table_get_seat (table, kex_message_get_int (request->message, "seat", 0));
  const KexModelSeat *own = kex_model_table_find_seat (table, request->player);

  if (json_object_has_member (request->message, "seat"))
    return seat != NULL ? seat->team : NULL;
  if (own != NULL)
    return own->member_of;
  return kex_model_table_count_open (table) == 0 ? kex_model_table_find_smallest_team (table)
                                                 : NULL;
}

static gboolean
take_open_seat (const KexRequest *request, GError **error)
{
  KexModelSeat *seat = find_open_seat (request, error);

  if (seat == NULL || !check_unseated (request->table, request->player, error)
      || !check_unreserved (request, error))
    return FALSE;

  kex_model_table_seat_player (request->table, seat, request->player);
  settle_challenge (request);
  return TRUE;
}

gboolean
kex_handle_sit (KexRequest *request, GError **error)
{
  const gboolean was_visiting = kex_model_table_is_visited_by (request->table, request->computer);
  KexModelTeam *team = find_wanted_team (request);

  if (team == NULL && request->table->started)
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("That match has already started"));
  if (team != NULL ? !kex_request_join_team (request, team, error)
                   : !take_open_seat (request, error))
    return FALSE;

  /* A new member has a chat to catch up on. */
  if (!was_visiting || team != NULL)
    note_for_computer (request, KEX_CHANGE_VISIT);
  return TRUE;
}

gboolean
kex_handle_stand (KexRequest *request, GError **error)
{
  KexModelSeat *seat = kex_model_table_find_seat (request->table, request->player);

  if (seat == NULL)
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("You have no seat at this table"));

  kex_model_table_vacate (request->table, seat);
  return TRUE;
}

gboolean
kex_handle_set_seat (KexRequest *request, GError **error)
{
  KexModelSeat *seat = kex_request_find_seat (request, error);

  return seat != NULL
         && assign_seat (request->model, request->table, seat, request->message, error);
}

gboolean
kex_handle_start (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  const gboolean fill = json_object_has_member (request->message, "level")
                        || json_object_has_member (request->message, "strength");
  KexLevel level;

  if (!parse_level (table, request->message, &level, error)
      || (!fill && !check_full (table, error)))
    return FALSE;

  for (guint number = 1; !kex_seating_is_complete (table) && number <= table->seats->len; number++)
    if (kex_model_table_get_seat (table, number)->holder == KEX_HOLDER_OPEN)
      kex_model_table_seat_bot (table, kex_model_table_get_seat (table, number), level,
                                &request->model->next_player);
  kex_seating_start (table, request->model->rand);
  return TRUE;
}

gboolean
kex_handle_watch (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  const gboolean was_visiting = kex_model_table_is_visited_by (table, request->computer);

  for (guint i = 0; i < request->computer->players->len; i++)
    {
      KexModelSeat *seat = kex_model_table_find_seat (table, request->computer->players->pdata[i]);

      if (seat != NULL && seat->left)
        {
          kex_model_table_set_covered (table, seat, FALSE);
          seat->left = FALSE;
        }
    }
  if (!kex_model_table_seats (table, request->computer))
    kex_model_table_add_spectator (table, request->player);

  kex_model_table_touch (table);
  if (!was_visiting)
    {
      note_for_computer (request, KEX_CHANGE_VISIT);
      kex_request_explain_teams (request);
    }
  return TRUE;
}

gboolean
kex_handle_leave (KexRequest *request, GError **error)
{
  if (!kex_request_check_visitor (request, error))
    return FALSE;

  /* The lobby of a dedicated server hears of it only later. */
  if (request->model->dedicated)
    note_for_computer (request, KEX_CHANGE_FETCH);
  kex_presence_leave_table (request->model, request->table, request->computer);
  return TRUE;
}

gboolean
kex_handle_close (KexRequest *request, GError **error)
{
  if (kex_model_table_get_phase (request->table) == KEX_PHASE_PLAYING
      && kex_model_table_is_shared (request->table, request->computer)
      && !request->computer->moderator)
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED,
                       _ ("Others are still playing at this table"));

  kex_model_close_table (request->model, request->table);
  return TRUE;
}

gboolean
kex_handle_fetch (KexRequest *request, GError **error)
{
  note_for_computer (request, KEX_CHANGE_FETCH);
  return TRUE;
}
