#pragma once

#include "client/kex-table.h"

/* What there is to say where teams play. Each returns NULL where it has nothing to add. */

/* Whose turn it is in `shown`, if a team is to move. */
char *kex_team_phrases_dup_turn (KexTable *table, const KexMatch *shown);
/* How many have voted, and which move leads if this computer knows. */
char *kex_team_phrases_dup_votes (KexTable *table, const KexMatch *shown);
/* The offer that a team is still making up its mind about. */
char *kex_team_phrases_dup_proposal (KexTable *table);
