#include "server/requests/kex-team-requests.h"

#include "server/model/kex-chat-history.h"

#include <glib/gi18n.h>

static gboolean
knows_teams (const KexRequest *request)
{
  return (request->computer->features & KEX_FEATURE_TEAMS) != 0;
}

gboolean
kex_request_check_teams (const KexRequest *request, GError **error)
{
  return knows_teams (request)
         || kex_refuse (error, KEX_REFUSAL_TOO_OLD,
                        _ ("You need a newer Kex to join a team, but you can watch"));
}

/* As a line that someone says, since an older Kex shows no kind of event that it does not know. */
void
kex_request_explain_teams (const KexRequest *request)
{
  const gint64 now = g_get_real_time ();
  g_autoptr (JsonObject) line = NULL;

  if (knows_teams (request) || request->table->teams->len == 0)
    return;

  line = kex_chat_message_new ("table", "say", 0, "Kex",
                               _ ("Teams play at this table, and you see one member of each in its "
                                  "seat. You need a newer Kex to join a team."));
  json_object_set_int_member (line, "table", request->table->id);
  json_object_set_int_member (line, "id", now);
  json_object_set_int_member (line, "time", now / G_USEC_PER_SEC);
  kex_changes_add (request->model->changes, KEX_CHANGE_REPLY, 0, request->computer->key, line);
}

KexModelTeam *
kex_request_find_own_team (const KexRequest *request, GError **error)
{
  KexModelTeam *team = kex_model_table_find_own_team (request->table, request->player);

  if (team == NULL)
    kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("You are not in a team at this table"));
  return team;
}

gboolean
kex_handle_name_team (KexRequest *request, GError **error)
{
  KexModelTeam *team = kex_request_find_own_team (request, error);

  if (team == NULL || !kex_request_charge_chat (request, error))
    return FALSE;

  kex_model_team_set_name (team, kex_message_get_string (request->message, "name", ""));
  kex_model_table_touch (request->table);
  return TRUE;
}

/* In a match a computer stays on its side, or a second name would show it the other's votes. */
static gboolean
check_side (const KexRequest *request, const KexModelTeam *team, GError **error)
{
  const GPtrArray *players = request->computer->players;
  gboolean belongs = FALSE, opposes = FALSE;

  if (!request->table->started)
    return TRUE;

  for (guint i = 0; i < players->len; i++)
    {
      const KexModelSeat *seat = kex_model_table_find_seat (request->table, players->pdata[i]);

      if (seat != NULL && seat->member_of != team && players->pdata[i] == request->player)
        return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("Nobody changes sides in a match"));
      belongs |= seat != NULL && seat->member_of == team;
      opposes |= seat != NULL && seat->member_of != team;
    }
  if (opposes && !belongs)
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("Nobody changes sides in a match"));
  return !kex_model_table_is_out (request->table, kex_model_table_find_team (request->table, team))
         || kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("That team is out"));
}

gboolean
kex_request_join_team (const KexRequest *request, KexModelTeam *team, GError **error)
{
  KexModelSeat *own = kex_model_table_find_seat (request->table, request->player);

  if (!kex_request_check_teams (request, error) || !check_side (request, team, error))
    return FALSE;

  if (own != NULL && own->member_of == team)
    {
      own->left = own->covered = FALSE;
      kex_model_table_touch (request->table);
    }
  else if (team->members->len >= KEX_MAX_TEAM_MEMBERS)
    return kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("That team is full"));
  else
    kex_model_table_join_team (request->table, team, request->player);
  return TRUE;
}

static KexModelSeat *
find_voter (const KexRequest *request, const KexModelTeam *team)
{
  KexModelSeat *own = kex_model_table_find_seat (request->table, request->player);

  if (own != NULL && own->member_of == team && !own->left)
    return own;
  return json_object_has_member (request->message, "person")
             ? NULL
             : kex_model_team_find_member (team, request->computer);
}

KexModelSeat *
kex_request_find_mover (const KexRequest *request, const KexModelTeam *team, GError **error)
{
  KexModelSeat *member =
      team->mode == KEX_TEAM_VOTE ? find_voter (request, team) : kex_model_team_get_mover (team);

  if (!kex_model_seat_is_of (member, request->computer))
    kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("It is not your turn"));
  else if (team->closed)
    kex_refuse (error, KEX_REFUSAL_STALE, _ ("The match has moved on"));
  else
    return member;
  return NULL;
}

void
kex_request_vote (const KexRequest *request, const KexModelSeat *member, const KexAction *action)
{
  KexModelTable *table = request->table;
  char move[KEX_MOVE_TEXT_SIZE];

  g_return_if_fail (member->member_of == kex_model_table_get_voting_team (table));

  kex_action_format (action, kex_match_get_game (table->match), move);
  kex_model_team_vote (member->member_of, member->player, move);
  if (kex_model_team_has_voted (member->member_of))
    kex_model_table_play_vote (table);
  else
    kex_changes_note (table->changes, KEX_CHANGE_VOTES, table->id);
}
