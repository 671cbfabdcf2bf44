#include "ui/results/kex-tournament-phrases.h"

#include <glib/gi18n.h>

/* More would crowd out the page, and the standings tell the rest. */
#define MAX_OUTLOOKS 4

char *
kex_tournament_dup_headline (KexParty *party)
{
  KexTournament *tournament = kex_party_get_tournament (party);
  const KexEntrant *leader = kex_tournament_get_entrant (tournament, 0);
  const gboolean playing = kex_tournament_get_stage (tournament) == KEX_STAGE_PLAYING;

  if (kex_tournament_get_stage (tournament) == KEX_STAGE_OVER && leader != NULL)
    return g_strdup_printf (_ ("%s Wins the Tournament"),
                            kex_player_get_display_name (leader->player));
  if (kex_tournament_is_at_final (tournament))
    return g_strdup (playing ? _ ("The Final") : _ ("The Final Is Next"));
  return g_strdup_printf (playing ? _ ("Round %u of %u") : _ ("Round %u of %u Is Next"),
                          kex_tournament_get_round (tournament),
                          kex_tournament_get_plan (tournament)->rounds);
}

static char *
dup_with_table (const char *text, KexTable *table)
{
  g_autofree char *where = g_strdup_printf (_ ("Table %u"), kex_table_get_lineup (table)->number);

  return g_strjoin (" · ", text, where, NULL);
}

char *
kex_tournament_dup_table (KexParty *party, KexTable *table)
{
  const guint rounds = kex_tournament_get_plan (kex_party_get_tournament (party))->rounds;
  const guint round = kex_table_get_score (table)->round;
  g_autofree char *when = g_strdup_printf (_ ("Round %u of %u"), round, rounds);

  return round > rounds ? g_strdup (_ ("The Final")) : dup_with_table (when, table);
}

char *
kex_tournament_dup_call (KexParty *party, KexTable *table)
{
  g_return_val_if_fail (KEX_IS_PARTY (party) && kex_table_can_move (table), NULL);

  if (kex_table_get_score (table)->round == 0
      || !kex_tournament_is_shared (kex_party_get_tournament (party)))
    return NULL;

  KexSeat *seat = kex_table_get_seat (table, kex_match_get_turn (kex_table_get_match (table)));
  g_autofree char *who = g_strdup_printf (_ ("%s’s Turn"), kex_seat_get_display_name (seat));

  return dup_with_table (who, table);
}

static gboolean
is_playing (KexParty *party, const KexEntrant *entrant)
{
  KexTable *table = kex_party_find_table (party, entrant->table);

  return table != NULL && kex_table_get_phase (table) == KEX_PHASE_PLAYING;
}

static const char *
describe_next (KexParty *party, const KexEntrant *own)
{
  KexTournament *tournament = kex_party_get_tournament (party);
  const gboolean in_break = kex_tournament_get_stage (tournament) == KEX_STAGE_BREAK;

  if (is_playing (party, own))
    return _ ("Your match is under way.");
  if (own->resting)
    return _ ("You are sitting out.");
  if (in_break && kex_tournament_get_deadline (tournament) == 0)
    return _ ("Waiting for more players.");
  if (kex_tournament_is_at_final (tournament) && !in_break)
    return _ ("The podium comes next.");
  if (kex_tournament_is_at_final (tournament))
    return own->finalist ? _ ("You are in the final!") : _ ("You will watch the final.");
  if (in_break)
    return _ ("You will be taken to your table.");
  if (own->bye)
    return _ ("You have a bye, and get the points of a win.");
  if (own->table != 0
      || kex_tournament_get_round (tournament) == kex_tournament_get_plan (tournament)->rounds)
    return _ ("Waiting for the round to end.");
  return _ ("You play from the next round on.");
}

static void
append_outlook (GString *text, KexParty *party, const KexEntrant *own)
{
  g_string_append (text, describe_next (party, own));
  if (own->played == 0)
    return;

  g_string_append_c (text, ' ');
  g_string_append_printf (text, _ ("Your place: %u. Your points: %u."), own->place, own->points);
}

char *
kex_tournament_dup_outlook (KexParty *party)
{
  KexTournament *tournament = kex_party_get_tournament (party);
  const gboolean several = kex_tournament_is_shared (tournament);
  const KexEntrant *own = kex_tournament_get_local_entrant (tournament, 0);
  GString *text = g_string_new (own == NULL ? _ ("The tournament is full") : NULL);

  for (guint i = 0;
       i < MAX_OUTLOOKS && (own = kex_tournament_get_local_entrant (tournament, i)) != NULL; i++)
    {
      if (several)
        g_string_append_printf (text, "%s%s: ", i > 0 ? "\n" : "",
                                kex_player_get_display_name (own->player));
      append_outlook (text, party, own);
    }
  return g_string_free (text, FALSE);
}

char *
kex_tournament_dup_note (KexParty *party, const KexEntrant *entrant, gboolean brief)
{
  const gboolean running = kex_tournament_is_running (kex_party_get_tournament (party));

  if (entrant->finalist && (running || !brief))
    return g_strdup (C_ ("entrant", "Final"));
  if (!running)
    return NULL;
  if (is_playing (party, entrant))
    return g_strdup_printf (
        brief ? "%u" : _ ("Table %u"),
        kex_table_get_lineup (kex_party_find_table (party, entrant->table))->number);
  if (entrant->bye)
    return g_strdup (C_ ("entrant", "Bye"));
  if (entrant->resting)
    return g_strdup (C_ ("entrant", "Sits out"));
  return kex_player_get_present (entrant->player) ? NULL : g_strdup (C_ ("player", "Away"));
}

const char *
kex_tournament_get_rules (void)
{
  return _ ("You score for everyone you outlast, and the final decides the top places. Ties go to "
            "more wins, then to stronger opponents, then by lot.");
}
