#include "ui/teams/kex-team-phrases.h"

#include "client/kex-table-teams.h"

#include <glib/gi18n.h>

static guint
count_local (KexTable *table)
{
  g_autoptr (GPtrArray) holders = kex_table_dup_holders (table);
  guint count = 0;

  for (guint i = 0; i < holders->len; i++)
    count += kex_seat_get_local (holders->pdata[i]) ? 1 : 0;
  return count;
}

static char *
dup_own_vote (const KexVotes *votes)
{
  for (guint i = 0; votes != NULL && i < votes->n_moves; i++)
    if (votes->moves[i].own)
      /* Translators: %s is a move, such as “c4”. */
      return g_strdup_printf (_ ("You Voted for %s"), votes->moves[i].move);
  return g_strdup (_ ("Your Vote"));
}

char *
kex_team_phrases_dup_turn (KexTable *table, const KexMatch *shown)
{
  g_return_val_if_fail (KEX_IS_TABLE (table) && shown != NULL, NULL);

  const guint turn = kex_match_get_turn (shown);
  const KexTeam *team = turn != KEX_NO_SEAT && turn <= kex_table_get_setup (table)->seats
                            ? kex_seat_get_team (kex_table_get_seat (table, turn))
                            : NULL;
  KexSeat *actor = NULL;

  if (team == NULL)
    return NULL;

  /* While a move is being shown, the table already names the member after. */
  if (kex_match_get_length (shown) == kex_match_get_length (kex_table_get_match (table)))
    actor = kex_table_get_actor (table, turn);
  if (actor == NULL || !kex_seat_get_local (actor) || count_local (table) > 1)
    return g_strdup_printf (_ ("%s’s Turn"), actor != NULL ? kex_seat_get_display_name (actor)
                                                           : kex_team_get_name (team));
  if (kex_team_get_mode (team) == KEX_TEAM_VOTE)
    return dup_own_vote (kex_table_get_votes (table, shown));
  return g_strdup (_ ("Your Turn"));
}

char *
kex_team_phrases_dup_votes (KexTable *table, const KexMatch *shown)
{
  const KexVotes *votes = kex_table_get_votes (table, shown);
  g_autofree char *count = votes != NULL ? kex_votes_dup_count (votes) : NULL;

  if (votes == NULL || votes->n_moves == 0)
    return g_steal_pointer (&count);
  /* Translators: “3 of 5 have voted”, and a move such as “c4”. */
  return g_strdup_printf (_ ("%s · %s leads"), count, votes->moves[0].move);
}

char *
kex_team_phrases_dup_proposal (KexTable *table)
{
  g_return_val_if_fail (KEX_IS_TABLE (table), NULL);

  KexSeat *offerer = kex_table_get_offerer (table);

  if (offerer == NULL || !kex_table_get_offer_within_team (table))
    return NULL;
  if (!kex_table_can_answer (table))
    return g_strdup (_ ("Waiting for most of the team to agree"));
  if (kex_table_get_offer (table) == KEX_PROPOSAL_RESIGN)
    return g_strdup_printf (_ ("%s wants your team to resign"),
                            kex_seat_get_display_name (offerer));
  return g_strdup_printf (kex_table_get_offer (table) == KEX_PROPOSAL_DRAW
                              ? _ ("%s wants your team to offer a draw")
                              : _ ("%s wants your team to ask for an undo"),
                          kex_seat_get_display_name (offerer));
}
