#include "server/model/kex-presence.h"

#include "server/model/kex-looks.h"
#include "server/model/kex-table-teams.h"

const char *
kex_departure_get_word (KexDeparture departure)
{
  static const char *const words[] = { "dropped", "left", "removed", "banned" };

  g_return_val_if_fail (departure < G_N_ELEMENTS (words), NULL);

  return words[departure];
}

static void
set_all_covered (KexModelTable *table, const KexComputer *computer, gboolean covered)
{
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (table);

  for (guint i = 0; i < holders->len; i++)
    if (kex_model_seat_is_of (holders->pdata[i], computer))
      kex_model_table_set_covered (table, holders->pdata[i], covered);
}

/* To run a table. A short absence costs nothing. */
static KexPresence
get_claim (const KexModelPlayer *player)
{
  return MIN (player->computer->presence, KEX_PRESENCE_AWAY);
}

/* Finds the table an opener who is there, or closes it if nobody is. */
static void
settle_table (KexModel *model, KexModelTable *table)
{
  g_autoptr (GPtrArray) people = kex_model_table_list_people (table);
  KexModelPlayer *heir = NULL;

  for (guint i = 0; i < people->len; i++)
    if (heir == NULL || get_claim (people->pdata[i]) > get_claim (heir))
      heir = people->pdata[i];

  /* An unfinished match is kept for players who may be back another day. */
  if (heir == NULL
      || (get_claim (heir) == KEX_PRESENCE_GONE
          && kex_model_table_get_phase (table) != KEX_PHASE_PLAYING))
    {
      kex_model_close_table (model, table);
      return;
    }

  if (!kex_model_table_is_deserted (table))
    table->abandoned = 0;
  else if (model->dedicated && get_claim (heir) == KEX_PRESENCE_GONE && table->abandoned == 0)
    table->abandoned = g_get_real_time () / G_USEC_PER_SEC;

  if (get_claim (table->opener) < get_claim (heir)
      || !kex_model_table_is_visited_by (table, table->opener->computer))
    table->opener = heir;
  kex_model_table_touch (table);
}

void
kex_presence_close_abandoned (KexModel *model)
{
  const gint64 limit = (g_get_real_time () - KEX_ABANDONED_DAYS * G_TIME_SPAN_DAY) / G_USEC_PER_SEC;
  const GPtrArray *players = kex_players_get_all (model->players);

  for (guint i = model->tables->len; i > 0; i--)
    {
      KexModelTable *table = model->tables->pdata[i - 1];

      if (table->abandoned != 0 && table->abandoned <= limit && kex_model_table_is_deserted (table))
        kex_model_close_table (model, table);
    }
  for (guint i = players->len; i > 0; i--)
    if (((const KexModelPlayer *) players->pdata[i - 1])->computer->presence == KEX_PRESENCE_GONE)
      kex_model_prune_player (model, players->pdata[i - 1]);
}

void
kex_presence_leave_table (KexModel *model, KexModelTable *table, const KexComputer *computer)
{
  set_all_covered (table, computer, TRUE);
  for (guint i = 0; i < computer->players->len; i++)
    {
      KexModelSeat *seat = kex_model_table_find_seat (table, computer->players->pdata[i]);

      if (seat != NULL && seat->member_of != NULL)
        kex_model_team_withdraw_vote (seat->member_of, seat->player);
      if (seat != NULL && table->started)
        seat->left = TRUE;
      else if (seat != NULL)
        kex_model_table_vacate (table, seat);
      g_ptr_array_remove (table->spectators, computer->players->pdata[i]);
    }
  settle_table (model, table);
}

static gboolean
is_in_team (const KexModelTable *table, const KexComputer *computer)
{
  return kex_model_table_find_own_team (table, computer->players->pdata[0]) != NULL;
}

static void
stop_waiting_for (KexModel *model, KexModelTable *table, const KexComputer *computer)
{
  if ((table->seats->len > 2 || is_in_team (table, computer))
      && kex_model_table_get_phase (table) == KEX_PHASE_PLAYING)
    set_all_covered (table, computer, TRUE);
  settle_table (model, table);
}

void
kex_presence_fall_asleep (KexModel *model, KexComputer *computer)
{
  g_autoptr (GPtrArray) tables = kex_model_list_tables (model, computer);

  g_return_if_fail (computer->presence == KEX_PRESENCE_AWAY);

  computer->presence = KEX_PRESENCE_ASLEEP;
  for (guint i = 0; i < tables->len; i++)
    stop_waiting_for (model, tables->pdata[i], computer);
}

static void
give_up_on (KexModel *model, KexComputer *computer, gboolean keep_seats)
{
  g_autoptr (GPtrArray) tables = kex_model_list_tables (model, computer);

  computer->presence = KEX_PRESENCE_GONE;
  computer->missed = TRUE;
  for (guint i = 0; i < computer->players->len; i++)
    kex_changes_note (model->changes, KEX_CHANGE_PLAYER,
                      ((const KexModelPlayer *) computer->players->pdata[i])->id);
  for (guint i = 0; i < tables->len; i++)
    {
      KexModelTable *table = tables->pdata[i];

      if (keep_seats && kex_model_table_get_phase (table) == KEX_PHASE_PLAYING
          && kex_model_table_seats (table, computer))
        stop_waiting_for (model, table, computer);
      else
        kex_presence_leave_table (model, table, computer);
    }
  for (guint i = computer->players->len; i > 0; i--)
    kex_model_prune_player (model, computer->players->pdata[i - 1]);
  kex_model_update_features (model);
}

void
kex_presence_expire (KexModel *model, KexComputer *computer)
{
  g_return_if_fail (computer->presence != KEX_PRESENCE_HERE);

  for (guint i = 0; computer->browser && i < computer->players->len; i++)
    kex_model_player_announce (computer->players->pdata[i], "dropped", NULL);
  give_up_on (model, computer, TRUE);
}

/* `event` is optional. */
static void
set_presence (KexModel *model, KexComputer *computer, KexPresence presence, const char *event)
{
  g_autoptr (GPtrArray) tables = kex_model_list_tables (model, computer);

  computer->presence = presence;
  for (guint i = 0; i < computer->players->len; i++)
    {
      const KexModelPlayer *player = computer->players->pdata[i];

      kex_changes_note (model->changes, KEX_CHANGE_PLAYER, player->id);
      if (event != NULL)
        kex_model_player_announce (player, event, NULL);
    }
  for (guint i = 0; i < tables->len; i++)
    kex_model_table_touch (tables->pdata[i]);
}

void
kex_presence_depart (KexModel *model, KexComputer *computer, KexDeparture departure)
{
  /* Phones drop whenever their screens lock, so the chat hears only of one that stays away. */
  const gboolean quiet = computer->browser && departure == KEX_DEPARTURE_DROPPED;
  g_autoptr (JsonObject) who = json_object_new ();

  kex_model_player_describe (computer->players->pdata[0], who);
  kex_changes_add (model->changes, KEX_CHANGE_DEPARTURE, departure, computer->key, who);
  set_presence (model, computer, KEX_PRESENCE_AWAY,
                quiet ? NULL : kex_departure_get_word (departure));
  computer->missed = !quiet;
  if (departure != KEX_DEPARTURE_DROPPED)
    give_up_on (model, computer, departure == KEX_DEPARTURE_LEFT);
}

void
kex_presence_introduce (KexModel *model, KexComputer *computer, guint index, const char *name)
{
  KexModelPlayer *player = kex_computer_find_player (computer, index);
  g_autofree char *old_name = NULL;

  if (player == NULL)
    player = kex_players_add (model->players, computer, model->next_player++, index,
                              kex_looks_choose (model), name);
  else if (g_str_equal (player->name, name))
    return;
  else
    {
      old_name = player->name;
      player->name = g_strdup (name);
      kex_changes_note (model->changes, KEX_CHANGE_PLAYER, player->id);
    }
  kex_model_player_announce (player, old_name != NULL ? "renamed" : "joined", old_name);
}

/* Friends who were at this computer last time, and left no trace, are forgotten. */
static void
introduce_people (KexModel *model, KexComputer *computer, JsonArray *people)
{
  gboolean listed[KEX_MAX_PEOPLE_PER_KEY] = { FALSE };

  for (guint i = 0; i < kex_array_get_length (people); i++)
    {
      guint index = 0;
      g_autofree char *name = kex_person_parse (kex_array_get_object (people, i), &index);

      if (i == 0)
        computer->first_person = index;
      listed[index] = TRUE;
      kex_presence_introduce (model, computer, index, name);
    }
  for (guint i = computer->players->len; i > 0; i--)
    if (!listed[((KexModelPlayer *) computer->players->pdata[i - 1])->index])
      kex_model_prune_player (model, computer->players->pdata[i - 1]);
}

void
kex_presence_arrive (KexModel *model, KexComputer *computer, JsonArray *people)
{
  g_autoptr (GPtrArray) tables = kex_model_list_tables (model, computer);

  g_return_if_fail (kex_array_get_length (people) > 0);

  kex_changes_add (model->changes, KEX_CHANGE_ARRIVAL, 0, computer->key, NULL);
  set_presence (model, computer, KEX_PRESENCE_HERE, computer->missed ? "returned" : NULL);
  computer->missed = FALSE;
  introduce_people (model, computer, people);
  kex_model_update_features (model);
  for (guint i = 0; i < tables->len; i++)
    {
      set_all_covered (tables->pdata[i], computer, FALSE);
      settle_table (model, tables->pdata[i]);
    }

  if (model->host_is_new && g_str_equal (computer->key, model->host))
    {
      model->host_is_new = FALSE;
      kex_model_player_announce (kex_computer_find_player (computer, computer->first_person),
                                 "hosting", NULL);
    }
}
