#include "core/kex-places.h"

#include "core/kex-match-private.h"

KexPlaces
kex_match_find_places (const KexMatch *self)
{
  KexPlaces places = { 0 };

  g_return_val_if_fail (self != NULL, places);

  places.n_seats = kex_match_get_setup (self)->seats;
  for (guint seat = 1; seat <= places.n_seats; seat++)
    {
      const guint place = kex_match_get_exit_place (self, seat);

      places.of_seat[seat] = (guint8) (place == 0 && kex_match_is_over (self) ? 1 : place);
    }
  return places;
}

KexBiggestMove
kex_match_find_biggest_move (const KexMatch *self)
{
  g_autoptr (KexMatch) replay = NULL;
  KexBiggestMove biggest = { KEX_NO_SEAT, 0 };

  g_return_val_if_fail (self != NULL, biggest);

  replay = kex_match_copy (self);
  kex_match_truncate (replay, 0);
  for (guint i = 0; i < kex_match_get_length (self); i++)
    {
      const KexAction *action = kex_match_get_action (self, i);
      g_auto (KexTrace) trace = { 0 };

      kex_match_append (replay, action, &trace);
      if (trace.impact > biggest.impact)
        biggest = (KexBiggestMove){ action->seat, trace.impact };
    }
  return biggest;
}

guint
kex_places_count_points (const KexPlaces *self, guint seat)
{
  guint points = 0;

  g_return_val_if_fail (self != NULL && seat >= 1 && seat <= self->n_seats, 0);

  for (guint other = 1; other <= self->n_seats; other++)
    if (self->of_seat[other] > self->of_seat[seat])
      points += 2;
    else if (other != seat && self->of_seat[other] == self->of_seat[seat])
      points++;
  return points;
}

guint
kex_places_get_winner (const KexPlaces *self)
{
  guint winner = KEX_NO_SEAT, firsts = 0;

  g_return_val_if_fail (self != NULL, KEX_NO_SEAT);

  for (guint seat = 1; seat <= self->n_seats; seat++)
    if (self->of_seat[seat] == 1)
      {
        winner = seat;
        firsts++;
      }
  return firsts == 1 ? winner : KEX_NO_SEAT;
}
