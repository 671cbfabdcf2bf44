#include "library/progress/kex-glicko.h"

#include <math.h>

/* Rating points in one unit of Glicko-2's own scale. */
#define SCALE (400 / G_LN10)
/* How freely the volatility may change. */
#define TAU 0.5
#define TOLERANCE 1e-6

/* What a period's games say, on Glicko-2's scale. */
typedef struct
{
  double prior_variance;
  double variance;    /* of the rating, going by the games alone */
  double improvement; /* the change of rating that the games alone suggest */
  double log_volatility;
} Evidence;

static double
square (double x)
{
  return x * x;
}

/* Zero at the likeliest logarithm of the squared volatility. */
static double
get_slope (const Evidence *self, double x)
{
  const double total = self->prior_variance + self->variance + exp (x);

  return (exp (x) * (square (self->improvement) - total) / (2 * square (total)))
         - ((x - self->log_volatility) / square (TAU));
}

static double
find_other_bound (const Evidence *self)
{
  const double excess = square (self->improvement) - self->prior_variance - self->variance;
  double bound = self->log_volatility - TAU;

  if (excess > 0)
    return log (excess);

  while (get_slope (self, bound) < 0)
    bound -= TAU;
  return bound;
}

/* Regula falsi, in its Illinois form. */
static double
find_volatility (const Evidence *self)
{
  double a = self->log_volatility, b = find_other_bound (self);
  double at_a = get_slope (self, a), at_b = get_slope (self, b);

  while (fabs (b - a) > TOLERANCE)
    {
      const double c = a + ((a - b) * at_a / (at_b - at_a));
      const double at_c = get_slope (self, c);

      if (at_c * at_b <= 0)
        {
          a = b;
          at_a = at_b;
        }
      else
        at_a /= 2;
      b = c;
      at_b = at_c;
    }
  return exp (a / 2);
}

void
kex_rating_update (KexRating *self, const KexRatedGame *games, guint n_games)
{
  double information = 0, surprise = 0, variance;
  Evidence evidence;

  g_return_if_fail (self != NULL && games != NULL && n_games > 0);

  for (const KexRatedGame *game = games; game < games + n_games; game++)
    {
      const double weight = 1 / sqrt (1 + (3 * square (game->deviation / SCALE / G_PI)));
      const double expected = 1 / (1 + exp (weight * (game->rating - self->rating) / SCALE));

      information += square (weight) * expected * (1 - expected);
      surprise += weight * (game->score - expected);
    }

  evidence = (Evidence){ square (self->deviation / SCALE), 1 / information, surprise / information,
                         log (square (self->volatility)) };
  self->volatility = find_volatility (&evidence);
  variance = 1 / ((1 / (evidence.prior_variance + square (self->volatility))) + information);
  self->rating += SCALE * variance * surprise;
  self->deviation = SCALE * sqrt (variance);
}

void
kex_rating_age (KexRating *self, double periods, double max_deviation)
{
  g_return_if_fail (self != NULL && periods >= 0);

  self->deviation = sqrt (square (self->deviation) + (periods * square (SCALE * self->volatility)));
  self->deviation = MIN (self->deviation, max_deviation);
}
