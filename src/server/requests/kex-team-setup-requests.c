#include "server/requests/kex-team-setup-requests.h"

#include "server/model/kex-seating.h"
#include "server/requests/kex-team-requests.h"

#include <glib/gi18n.h>

typedef struct
{
  guint teams;
  KexTeamMode mode;
  KexLevel level;
  KexSetup setup;
} Arrangement;

static gboolean
check_mode (int mode, GError **error)
{
  return mode >= 0
         || kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("A team takes turns or votes"));
}

static gboolean
check_takes_bots (int mode, GError **error)
{
  return mode == KEX_TEAM_TURNS
         || kex_refuse (error, KEX_REFUSAL_BAD_REQUEST,
                        _ ("A bot can only be in a team that takes turns"));
}

static gboolean
check_members (JsonArray *members, int mode, GError **error)
{
  if (kex_array_get_length (members) > KEX_MAX_TEAM_MEMBERS)
    return kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("That team is full"));

  for (guint i = 0; i < kex_array_get_length (members); i++)
    {
      const int holder =
          kex_read_word (kex_array_get_object (members, i), "kind", kex_holder_words);

      if (holder != KEX_HOLDER_PERSON && holder != KEX_HOLDER_BOT)
        return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such kind of seat"));
      if (holder == KEX_HOLDER_BOT && !check_takes_bots (mode, error))
        return FALSE;
    }
  return TRUE;
}

KexModelTeam *
kex_request_plan_team (const KexRequest *request, KexModelTable *table, KexModelSeat *seat,
                       JsonObject *plan, GError **error)
{
  const int mode = kex_read_word (plan, "mode", kex_team_mode_words);
  KexModelTeam *team;

  if (!kex_request_check_teams (request, error) || !check_mode (mode, error)
      || !check_members (kex_message_get_array (plan, "members"), mode, error))
    return NULL;

  team = kex_model_table_seat_team (table, seat, mode, &request->model->next_player);
  kex_model_team_set_name (team, kex_message_get_string (plan, "name", ""));
  return team;
}

/* Everybody with a seat now watches, and is first in line for one. */
static void
unseat_all (KexModelTable *table)
{
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (table);
  const KexIdList waiting = table->lineup.queue;

  table->lineup.queue.length = 0;
  for (guint i = 0; i < holders->len; i++)
    if (((const KexModelSeat *) holders->pdata[i])->player != NULL)
      kex_id_list_add (&table->lineup.queue,
                       ((const KexModelSeat *) holders->pdata[i])->player->id);
  for (guint i = 0; i < waiting.length; i++)
    kex_id_list_add (&table->lineup.queue, waiting.ids[i]);
  for (guint number = 1; number <= table->seats->len; number++)
    kex_model_table_vacate (table, kex_model_table_get_seat (table, number));
}

static void
seat_teams (const KexRequest *request, KexModelTable *table, const Arrangement *wanted)
{
  guint *next_id = &request->model->next_player;

  for (guint number = 1; number <= wanted->teams; number++)
    kex_model_table_seat_team (table, kex_model_table_get_seat (table, number), wanted->mode,
                               next_id);
  if (wanted->teams == 1)
    kex_model_table_seat_bot (table, kex_model_table_get_seat (table, 2), wanted->level, next_id);
}

/* The line holds only so many, and teams hold more. Bots stay where they can take turns. */
static void
deal (const KexRequest *request, KexModelTable *table, const GArray *holders, gboolean with_bots)
{
  for (guint i = 0; i < holders->len; i++)
    {
      const KexModelSeat *holder = &g_array_index (holders, KexModelSeat, i);
      KexModelTeam *team = kex_model_table_find_smallest_team (table);

      if (holder->player != NULL)
        kex_model_table_join_smallest_team (table, holder->player);
      else if (holder->holder == KEX_HOLDER_BOT && with_bots && team != NULL)
        kex_model_table_seat_bot (table, kex_model_team_add_member (team), holder->level,
                                  &request->model->next_player);
    }
}

static GArray *
copy_holders (const KexModelTable *table)
{
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (table);
  GArray *copies = g_array_new (FALSE, FALSE, sizeof (KexModelSeat));

  for (guint i = 0; i < holders->len; i++)
    g_array_append_vals (copies, holders->pdata[i], 1);
  return copies;
}

static gboolean
parse_arrangement (const KexRequest *request, const KexSetup *old, Arrangement *wanted,
                   GError **error)
{
  const gint64 teams = kex_message_get_int (request->message, "teams", -1);
  const int mode = json_object_has_member (request->message, "mode")
                       ? kex_read_word (request->message, "mode", kex_team_mode_words)
                       : KEX_TEAM_TURNS;

  if (teams < 0 || teams > KEX_MAX_TEAMS)
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("The table size is out of range"));
  if (!kex_read_level (request->message, old->game, &wanted->level))
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such level"));

  wanted->teams = (guint) teams;
  wanted->mode = MAX (mode, KEX_TEAM_TURNS);
  return kex_request_check_teams (request, error) && check_mode (mode, error)
         && kex_setup_init (&wanted->setup, old->game, old->variant, MAX (wanted->teams, 2), error);
}

/* As many teams as before keep their names and their people. */
static void
adjust (KexModelTable *table, const Arrangement *wanted)
{
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (table);

  for (guint i = 0; i < table->teams->len; i++)
    ((KexModelTeam *) table->teams->pdata[i])->mode = wanted->mode;
  for (guint i = 0; i < holders->len; i++)
    {
      KexModelSeat *bot = holders->pdata[i];

      if (bot->holder == KEX_HOLDER_BOT && bot->member_of == NULL)
        bot->level = wanted->level;
      else if (bot->holder == KEX_HOLDER_BOT && wanted->mode == KEX_TEAM_VOTE)
        kex_model_table_vacate (table, bot);
    }
  kex_model_table_touch (table);
}

static void
rearrange (const KexRequest *request, KexModelTable *table, const Arrangement *wanted)
{
  g_autoptr (GArray) holders = copy_holders (table);
  const gboolean with_bots =
      wanted->teams > 1 && wanted->mode == KEX_TEAM_TURNS && table->teams->len != 1;

  unseat_all (table);
  kex_seating_change_setup (table, &wanted->setup);
  table->lineup.flexible = wanted->teams == 0;
  table->lineup.challenged = 0;
  seat_teams (request, table, wanted);
  deal (request, table, holders, with_bots);
}

gboolean
kex_request_arrange_teams (const KexRequest *request, KexModelTable *table, GError **error)
{
  Arrangement wanted = { 0 };

  if (!parse_arrangement (request, kex_match_get_setup (table->match), &wanted, error))
    return FALSE;

  if (table->started)
    kex_seating_reopen (table);
  if (wanted.teams != table->teams->len)
    rearrange (request, table, &wanted);
  else if (wanted.teams > 0)
    adjust (table, &wanted);
  return TRUE;
}

gboolean
kex_handle_set_teams (KexRequest *request, GError **error)
{
  return kex_request_arrange_teams (request, request->table, error);
}

gboolean
kex_handle_add_bot (KexRequest *request, GError **error)
{
  const KexModelSeat *seat = kex_request_find_seat (request, error);
  KexLevel level;

  if (seat == NULL || !check_takes_bots (seat->team != NULL ? (int) seat->team->mode : -1, error))
    return FALSE;
  g_assert (seat->team != NULL);
  if (!kex_read_level (request->message, kex_match_get_game (request->table->match), &level))
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such level"));
  if (seat->team->members->len >= KEX_MAX_TEAM_MEMBERS)
    return kex_refuse (error, KEX_REFUSAL_NO_SEAT, _ ("That team is full"));

  kex_model_table_seat_bot (request->table, kex_model_team_add_member (seat->team), level,
                            &request->model->next_player);
  return TRUE;
}

gboolean
kex_handle_remove_bot (KexRequest *request, GError **error)
{
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (request->table);

  for (guint i = 0; i < holders->len; i++)
    {
      KexModelSeat *bot = holders->pdata[i];

      if (bot->member_of != NULL && bot->holder == KEX_HOLDER_BOT
          && bot->bot_id == kex_read_count (request->message, "player"))
        {
          kex_model_table_vacate (request->table, bot);
          return TRUE;
        }
    }
  return kex_refuse (error, KEX_REFUSAL_NO_PLAYER, _ ("That player is not in the party"));
}
