#pragma once

#include <glib.h>

/* Glickman's rating system Glicko-2, on the familiar scale of Elo's. */

typedef struct
{
  double rating;
  double deviation;  /* how far off the rating may be */
  double volatility; /* how fast the player's skill changes */
} KexRating;

typedef struct
{
  double rating, deviation; /* of the opponent */
  double score;             /* 1 for a win, 0.5 for a draw, 0 for a loss */
} KexRatedGame;

/* One rating period, with at least one game. */
void kex_rating_update (KexRating *self, const KexRatedGame *games, guint n_games);
/* Periods without a game make the rating less sure, up to `max_deviation`. */
void kex_rating_age (KexRating *self, double periods, double max_deviation);
