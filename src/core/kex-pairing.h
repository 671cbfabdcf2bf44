#pragma once

#include "core/kex-tournament-plan.h"

/* Who plays whom in a round of a tournament: the Swiss system, for tables of any size. */

/* What the rounds so far have given one entrant. */
typedef struct
{
  guint byes;
  guint firsts;                 /* matches in the first seat */
  int lead;                     /* the sum of kex_pairing_measure_lead() over its matches */
  guint8 met[KEX_MAX_ENTRANTS]; /* matches with each of the others, by index */
} KexPairingEntrant;

typedef struct
{
  guint n_seats;
  guint8 entrants[KEX_MAX_TOURNAMENT_TABLE]; /* indices, in turn order */
} KexPairingTable;

typedef struct
{
  guint n_tables;
  KexPairingTable tables[KEX_MAX_ENTRANTS / 2]; /* the leader's first */
  int bye;                                      /* an index, or -1 */
} KexPairing;

/* `entrants` are in order of standing, at least two. Pure: equal input gives equal tables. */
KexPairing kex_pair_round (const KexPairingEntrant *entrants, guint n_entrants, guint table_size);

/* How early a seat moves: from 100 for the first to -100 for the last. */
int kex_pairing_measure_lead (guint seat, guint n_seats);
