#pragma once

#include "core/kex-match.h"

/* How each seat of a match came out. Seats are placed in the order in which they went out, and
 * those that one move put out share the better place. */
typedef struct
{
  guint n_seats;
  guint8 of_seat[KEX_MAX_SEATS + 1]; /* from 1; 0 for a seat that is still in */
} KexPlaces;

/* The move that set off the most. */
typedef struct
{
  guint seat; /* KEX_NO_SEAT if no move set off anything */
  guint impact;
} KexBiggestMove;

KexPlaces kex_match_find_places (const KexMatch *self);
/* This replays the match. */
KexBiggestMove kex_match_find_biggest_move (const KexMatch *self);

/* The rest is for a finished match. */

/* Two for each seat that this one outlasted, and one for each that shares its place. */
guint kex_places_count_points (const KexPlaces *self, guint seat);
/* KEX_NO_SEAT for a draw. */
guint kex_places_get_winner (const KexPlaces *self);
