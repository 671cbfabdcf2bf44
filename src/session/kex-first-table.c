#include "session/kex-first-table.h"

#include "client/kex-party-connection.h"
#include "client/kex-seating.h"
#include "client/kex-table-teams.h"

void
kex_plan_init_from_record (KexPlan *plan, const KexRecord *record, const char *own_identity,
                           gboolean against_bots)
{
  const KexMatch *match;

  g_return_if_fail (plan != NULL && record != NULL);

  match = kex_record_get_match (record);
  kex_plan_init (plan, kex_match_get_setup (match));
  for (guint seat = 1; seat <= plan->setup.seats; seat++)
    {
      g_autofree char *name = kex_record_dup_player_name (record, seat);
      KexLevel level = kex_ladder_get_default (plan->setup.game->ladder);
      const gboolean was_bot = kex_record_get_bot (record, seat, &level);

      if (against_bots ? seat != MAX (kex_match_get_turn (match), 1) : was_bot)
        kex_plan_set_bot (plan, seat, level);
      else if (against_bots
               || g_strcmp0 (kex_record_get_player_id (record, seat), own_identity) == 0)
        kex_plan_set_person (plan, seat, NULL);
      else
        kex_plan_set_person (plan, seat, name);
    }
}

void
kex_party_join_only_table (KexParty *party)
{
  GListModel *tables = kex_party_get_tables (party);
  g_autoptr (KexTable) table = g_list_model_get_item (tables, 0);

  if (g_list_model_get_n_items (tables) != 1 || kex_table_get_joined (table))
    return;

  if ((kex_table_get_phase (table) == KEX_PHASE_WAITING
       && kex_table_count_seats (table, KEX_HOLDER_OPEN) > 0)
      || kex_table_can_join_team (table, KEX_NO_SEAT))
    kex_table_sit (table, KEX_NO_SEAT, NULL);
  else if (kex_table_get_lineup (table)->flexible && kex_table_can_play_next (table))
    kex_table_set_plays_next (table, TRUE);
  else
    kex_table_watch (table);
}

void
kex_party_return_to_match (KexParty *party, const char *party_id, KexSavedMatch *saved)
{
  GListModel *tables = kex_party_get_tables (party);

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++)
    {
      g_autoptr (KexTable) table = g_list_model_get_item (tables, i);

      if (kex_table_get_joined (table)
          && kex_saved_match_is (saved, party_id, kex_table_get_match_id (table)))
        kex_party_come_to_table (party, table);
    }
}
