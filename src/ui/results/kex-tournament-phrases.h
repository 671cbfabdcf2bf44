#pragma once

#include "client/kex-tournament.h"

/* What the window says about a tournament: translated plain text. */

/* "Round 2 of 3", "The Final Is Next", "Ada Wins the Tournament" */
char *kex_tournament_dup_headline (KexParty *party);
/* What comes next for the profile's owner. */
char *kex_tournament_dup_outlook (KexParty *party);
/* A word or two on where an entrant is, or NULL. */
char *kex_tournament_dup_note (KexParty *party, const KexEntrant *entrant);
/* How points are given and ties broken. */
const char *kex_tournament_get_rules (void);
