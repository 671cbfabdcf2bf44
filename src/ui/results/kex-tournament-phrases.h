#pragma once

#include "client/kex-tournament.h"

/* What the window says about a tournament: translated plain text. */

/* "Round 2 of 3", "The Final Is Next", "Ada Wins the Tournament" */
char *kex_tournament_dup_headline (KexParty *party);
/* "Round 2 of 3 · Table 4", "The Final" */
char *kex_tournament_dup_table (KexParty *party, KexTable *table);
/* "Kim’s Turn · Table 4", for a move that is due. NULL where “you” would be clear. */
char *kex_tournament_dup_call (KexParty *party, KexTable *table);
/* What comes next for the people at this computer, a line for each. */
char *kex_tournament_dup_outlook (KexParty *party);
/* A word or two on where an entrant is, or NULL. A `brief` one has a table's bare number. */
char *kex_tournament_dup_note (KexParty *party, const KexEntrant *entrant, gboolean brief);
/* How points are given and ties broken. */
const char *kex_tournament_get_rules (void);
