#include "ui/results/kex-tournament-phrases.h"

#include <glib/gi18n.h>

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

char *
kex_tournament_dup_outlook (KexParty *party)
{
  const KexEntrant *own = kex_tournament_get_own_entrant (kex_party_get_tournament (party));
  g_autofree char *standing = NULL;

  if (own == NULL)
    return g_strdup (_ ("The tournament is full"));
  if (own->played > 0)
    standing = g_strdup_printf (_ ("Your place: %u. Your points: %u."), own->place, own->points);
  return g_strjoin (" ", describe_next (party, own), standing, NULL);
}

char *
kex_tournament_dup_note (KexParty *party, const KexEntrant *entrant)
{
  if (entrant->finalist)
    return g_strdup (C_ ("entrant", "Final"));
  if (!kex_tournament_is_running (kex_party_get_tournament (party)))
    return NULL;
  if (is_playing (party, entrant))
    return g_strdup_printf (
        _ ("Table %u"),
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
