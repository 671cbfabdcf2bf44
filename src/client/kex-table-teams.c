#include "client/kex-table-teams.h"

#include "client/kex-party-private.h"
#include "client/kex-table-private.h"

static KexTeam *
get_team (KexTable *self, guint seat)
{
  return kex_seat_get_team (kex_table_get_seat (self, seat));
}

gboolean
kex_table_has_teams (KexTable *self)
{
  return kex_table_count_seats (self, KEX_HOLDER_TEAM) > 0;
}

KexTeam *
kex_table_get_own_team (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  for (guint seat = 1; seat <= kex_table_get_setup (self)->seats; seat++)
    if (get_team (self, seat) != NULL && kex_team_find_local (get_team (self, seat)) != NULL)
      return get_team (self, seat);
  return NULL;
}

GPtrArray *
kex_table_dup_holders (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  GPtrArray *holders = g_ptr_array_new ();

  for (guint seat = 1; seat <= kex_table_get_setup (self)->seats; seat++)
    if (get_team (self, seat) != NULL)
      g_ptr_array_extend (holders, (GPtrArray *) kex_team_get_members (get_team (self, seat)), NULL,
                          NULL);
    else
      g_ptr_array_add (holders, kex_table_get_seat (self, seat));
  return holders;
}

KexSeat *
kex_table_find_holder (KexTable *self, KexPlayer *player)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  g_autoptr (GPtrArray) holders = kex_table_dup_holders (self);

  for (guint i = 0; player != NULL && i < holders->len; i++)
    if (kex_seat_get_player (holders->pdata[i]) == player)
      return holders->pdata[i];
  return NULL;
}

const KexVotes *
kex_table_get_votes (KexTable *self, const KexMatch *shown)
{
  const KexVotes *votes;

  g_return_val_if_fail (KEX_IS_TABLE (self) && shown != NULL, NULL);

  votes = kex_table_peek_votes (self);
  return votes->revision >= kex_table_get_revision (self) && kex_votes_are_for (votes, shown)
             ? votes
             : NULL;
}

static guint64
get_bit (KexSeat *member)
{
  return (guint64) 1 << kex_player_get_index (kex_seat_get_player (member));
}

/* The people at one computer vote one after the other. After that, the last can think again. */
static KexSeat *
find_voter (KexTable *self, const KexTeam *team)
{
  const KexVotes *votes = kex_table_get_votes (self, kex_table_get_match (self));
  const GPtrArray *members = kex_team_get_members (team);
  KexSeat *voter = NULL;

  for (guint i = 0; i < members->len; i++)
    {
      if (!kex_seat_get_local (members->pdata[i]) || kex_seat_get_left (members->pdata[i]))
        continue;
      voter = members->pdata[i];
      if (votes == NULL || !(votes->own_voters & get_bit (voter)))
        break;
    }
  return voter;
}

KexSeat *
kex_table_get_actor (KexTable *self, guint seat)
{
  const KexTeam *team;

  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  team = get_team (self, seat);
  if (team == NULL)
    return kex_table_get_seat (self, seat);
  return kex_team_get_mode (team) == KEX_TEAM_VOTE ? find_voter (self, team)
                                                   : kex_team_get_mover (team);
}

void
kex_table_send_vote (KexTable *self, KexMove move)
{
  KexSeat *voter = kex_table_get_actor (self, kex_match_get_turn (kex_table_get_match (self)));
  JsonObject *request;
  char text[KEX_MOVE_TEXT_SIZE];

  g_return_if_fail (voter != NULL);

  request = kex_table_new_request (self, "move");
  kex_table_get_setup (self)->game->format_move (move, text);
  json_object_set_int_member (request, "revision", kex_table_get_revision (self));
  json_object_set_int_member (request, "person",
                              kex_player_get_index (kex_seat_get_player (voter)));
  json_object_set_string_member (request, "move", text);
  kex_table_ask (self, request);
}

static gboolean
has_room (KexTable *self, guint seat)
{
  const KexTeam *team = get_team (self, seat);
  const KexMatch *match = kex_table_get_match (self);

  return team != NULL && kex_team_find_local (team) == NULL
         && kex_team_get_members (team)->len < KEX_MAX_TEAM_MEMBERS
         && (kex_table_get_phase (self) != KEX_PHASE_PLAYING
             || kex_match_get_game (match)->seat_status (kex_match_get_position (match), seat)
                    == KEX_SEAT_IN);
}

gboolean
kex_table_can_join_team (KexTable *self, guint seat)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  if (kex_table_get_local_seat (self) != KEX_NO_SEAT
      && (seat == KEX_NO_SEAT || kex_table_get_phase (self) != KEX_PHASE_WAITING))
    return FALSE;
  for (guint number = 1; number <= kex_table_get_setup (self)->seats; number++)
    if ((seat == KEX_NO_SEAT || seat == number) && has_room (self, number))
      return TRUE;
  return FALSE;
}

void
kex_table_name_team (KexTable *self, const char *name)
{
  JsonObject *request;

  g_return_if_fail (KEX_IS_TABLE (self) && name != NULL);

  request = kex_table_new_request (self, "name-team");
  json_object_set_string_member (request, "name", name);
  kex_table_ask (self, request);
}

KexTeamPlan
kex_table_get_team_plan (KexTable *self)
{
  KexTeamPlan plan = { 0 };

  g_return_val_if_fail (KEX_IS_TABLE (self), plan);

  plan.level = kex_ladder_get_default (kex_table_get_setup (self)->game->ladder);
  for (guint number = 1; number <= kex_table_get_setup (self)->seats; number++)
    {
      KexSeat *seat = kex_table_get_seat (self, number);

      if (kex_seat_get_holder (seat) == KEX_HOLDER_BOT)
        plan.level = kex_seat_get_level (seat);
      if (kex_seat_get_team (seat) == NULL)
        continue;
      plan.teams++;
      plan.mode = kex_team_get_mode (kex_seat_get_team (seat));
    }
  return plan;
}

void
kex_table_set_team_plan (KexTable *self, const KexTeamPlan *plan)
{
  JsonObject *request;

  g_return_if_fail (KEX_IS_TABLE (self) && plan != NULL);

  request = kex_table_new_request (self, "set-teams");
  kex_team_plan_describe (plan, kex_table_get_setup (self)->game, request);
  kex_table_ask (self, request);
}

void
kex_table_add_team_bot (KexTable *self, guint seat)
{
  JsonObject *request;

  g_return_if_fail (KEX_IS_TABLE (self));

  request = kex_table_new_request (self, "add-bot");
  json_object_set_int_member (request, "seat", seat);
  kex_table_ask (self, request);
}

void
kex_table_remove_team_bot (KexTable *self, KexSeat *bot)
{
  JsonObject *request;

  g_return_if_fail (KEX_IS_TABLE (self) && KEX_IS_SEAT (bot));

  request = kex_table_new_request (self, "remove-bot");
  json_object_set_int_member (request, "player", kex_seat_get_holder_id (bot));
  kex_table_ask (self, request);
}
