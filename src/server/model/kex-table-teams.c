#include "server/model/kex-table-teams.h"

#include "server/model/kex-table-match.h"

static gboolean
has_number (const KexModelTable *table, guint number)
{
  for (guint i = 0; i < table->teams->len; i++)
    if (((const KexModelTeam *) table->teams->pdata[i])->number == number)
      return TRUE;
  return FALSE;
}

KexModelTeam *
kex_model_table_seat_team (KexModelTable *table, KexModelSeat *seat, KexTeamMode mode,
                           guint *next_id)
{
  guint number = 1;

  g_return_val_if_fail (table != NULL && seat != NULL && seat->member_of == NULL, NULL);

  kex_model_table_vacate (table, seat);
  while (has_number (table, number))
    number++;
  seat->holder = KEX_HOLDER_TEAM;
  seat->team = kex_model_team_new (mode, number, (*next_id)++);
  g_ptr_array_add (table->teams, seat->team);
  kex_model_table_require_vote_timer (table);
  return seat->team;
}

void
kex_model_table_join_team (KexModelTable *table, KexModelTeam *team, KexModelPlayer *player)
{
  KexModelSeat *former;

  g_return_if_fail (table != NULL && team != NULL && player != NULL);

  former = kex_model_table_find_seat (table, player);
  if (former != NULL)
    kex_model_table_vacate (table, former);
  kex_model_table_seat_player (table, kex_model_team_add_member (team), player);
}

KexModelTeam *
kex_model_table_find_smallest_team (const KexModelTable *table)
{
  KexModelTeam *smallest = NULL;

  g_return_val_if_fail (table != NULL, NULL);

  for (guint number = 1; number <= table->seats->len; number++)
    {
      const KexModelSeat *seat = kex_model_table_get_seat (table, number);
      KexModelTeam *team = seat->team;

      if (team != NULL && team->members->len < KEX_MAX_TEAM_MEMBERS
          && !kex_model_table_is_out (table, seat)
          && (smallest == NULL || team->members->len < smallest->members->len))
        smallest = team;
    }
  return smallest;
}

gboolean
kex_model_table_join_smallest_team (KexModelTable *table, KexModelPlayer *player)
{
  KexModelTeam *team = kex_model_table_find_smallest_team (table);

  if (team == NULL || !(player->computer->features & KEX_FEATURE_TEAMS))
    return FALSE;

  kex_model_table_join_team (table, team, player);
  return TRUE;
}

KexModelTeam *
kex_model_table_find_own_team (const KexModelTable *table, const KexModelPlayer *player)
{
  const KexModelSeat *seat;

  g_return_val_if_fail (table != NULL && player != NULL, NULL);

  seat = kex_model_table_find_seat (table, player);
  if (seat != NULL && seat->member_of != NULL && !seat->left)
    return seat->member_of;
  for (guint i = 0; i < table->teams->len; i++)
    if (kex_model_team_find_member (table->teams->pdata[i], player->computer) != NULL)
      return table->teams->pdata[i];
  return NULL;
}

KexModelTeam *
kex_model_table_get_voting_team (const KexModelTable *table)
{
  KexModelTeam *team;

  g_return_val_if_fail (table != NULL, NULL);

  if (kex_model_table_get_phase (table) != KEX_PHASE_PLAYING)
    return NULL;
  team = kex_model_table_get_seat (table, kex_match_get_turn (table->match))->team;
  return team != NULL && team->mode == KEX_TEAM_VOTE ? team : NULL;
}

void
kex_model_table_play_vote (KexModelTable *table)
{
  const KexModelTeam *team = kex_model_table_get_voting_team (table);
  g_autoptr (GPtrArray) moves = NULL;
  KexAction action;

  g_return_if_fail (team != NULL && team->votes->len > 0);

  moves = kex_model_team_rank_moves (team);
  if (!kex_match_parse_action (table->match, moves->pdata[0], &action, NULL))
    g_return_if_reached ();
  kex_model_table_act (table, &action);
}

void
kex_model_table_require_vote_timer (KexModelTable *table)
{
  g_return_if_fail (table != NULL);

  for (guint i = 0; i < table->teams->len; i++)
    if (((const KexModelTeam *) table->teams->pdata[i])->mode == KEX_TEAM_VOTE
        && table->turn_seconds == 0)
      table->turn_seconds = KEX_DEFAULT_VOTE_SECONDS;
}

void
kex_model_table_prune_teams (KexModelTable *table)
{
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (table);

  for (guint i = 0; i < holders->len; i++)
    {
      KexModelSeat *member = holders->pdata[i];

      if (member->member_of != NULL && member->player != NULL
          && (member->left || member->player->computer->presence == KEX_PRESENCE_GONE))
        kex_model_team_remove_member (member->member_of, member);
    }
}

static void
drop_illegal_votes (const KexModelTable *table, KexModelTeam *team)
{
  KexAction action;

  for (guint i = team->votes->len; i-- > 0;)
    if (!kex_match_parse_action (table->match, g_array_index (team->votes, KexVote, i).move,
                                 &action, NULL))
      g_array_remove_index (team->votes, i);
}

/* The team that took turns to make this move, or NULL. */
static KexModelTeam *
find_rotating_team (const KexModelTable *table, const KexAction *action)
{
  KexModelTeam *team =
      action->kind == KEX_ACTION_MOVE ? kex_model_table_get_seat (table, action->seat)->team : NULL;

  return team != NULL && team->mode == KEX_TEAM_TURNS ? team : NULL;
}

void
kex_model_table_advance_teams (KexModelTable *table, const KexAction *action)
{
  const KexModelTeam *voting = kex_model_table_get_voting_team (table);
  KexModelTeam *rotating = find_rotating_team (table, action);

  /* Another seat's resignation does not end a vote. */
  for (guint i = 0; i < table->teams->len; i++)
    if (action->kind == KEX_ACTION_RESIGN && voting != NULL && table->teams->pdata[i] == voting)
      drop_illegal_votes (table, table->teams->pdata[i]);
    else
      kex_model_team_clear_votes (table->teams->pdata[i]);

  if (rotating != NULL && rotating->members->len > 1)
    {
      kex_model_team_rotate (rotating);
      kex_model_table_touch (table);
    }
}

void
kex_model_table_rewind_teams (KexModelTable *table, guint length)
{
  g_return_if_fail (table != NULL);

  for (guint i = length; i < kex_match_get_length (table->match); i++)
    {
      KexModelTeam *team = find_rotating_team (table, kex_match_get_action (table->match, i));

      if (team != NULL)
        kex_model_team_rotate_back (team);
    }
}

void
kex_model_table_replay_teams (KexModelTable *table, const KexMatch *longer)
{
  g_return_if_fail (table != NULL && longer != NULL);

  for (guint i = kex_match_get_length (table->match); i < kex_match_get_length (longer); i++)
    {
      KexModelTeam *team = find_rotating_team (table, kex_match_get_action (longer, i));

      if (team != NULL)
        kex_model_team_rotate (team);
    }
}

void
kex_model_table_clear_votes (KexModelTable *table)
{
  g_return_if_fail (table != NULL);

  for (guint i = 0; i < table->teams->len; i++)
    kex_model_team_clear_votes (table->teams->pdata[i]);
}
