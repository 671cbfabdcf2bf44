#include "core/kex-places.h"

static gboolean
is_in (const KexMatch *match, guint seat)
{
  const KexResult result = kex_match_get_result (match);

  if (result.outcome == KEX_OUTCOME_WIN)
    return seat == result.winner;
  return kex_match_get_game (match)->seat_status (kex_match_get_position (match), seat)
         == KEX_SEAT_IN;
}

static guint
count_in (const KexMatch *match)
{
  guint count = 0;

  for (guint seat = 1; seat <= kex_match_get_setup (match)->seats; seat++)
    count += is_in (match, seat);
  return count;
}

static KexMatch *
copy_start (const KexMatch *match)
{
  KexMatch *start = kex_match_copy (match);

  kex_match_truncate (start, 0);
  return start;
}

KexPlaces
kex_match_find_places (const KexMatch *self)
{
  g_autoptr (KexMatch) replay = NULL;
  KexPlaces places = { 0 };
  guint unplaced, survivors;

  g_return_val_if_fail (self != NULL, places);

  unplaced = places.n_seats = kex_match_get_setup (self)->seats;
  survivors = count_in (self);
  replay = copy_start (self);
  for (guint i = 0; unplaced > survivors && i < kex_match_get_length (self); i++)
    {
      kex_match_append (replay, kex_match_get_action (self, i), NULL);
      if (count_in (replay) == unplaced)
        continue;

      unplaced = count_in (replay);
      for (guint seat = 1; seat <= places.n_seats; seat++)
        if (places.of_seat[seat] == 0 && !is_in (replay, seat))
          places.of_seat[seat] = (guint8) (unplaced + 1);
    }

  for (guint seat = 1; kex_match_is_over (self) && seat <= places.n_seats; seat++)
    places.of_seat[seat] = MAX (places.of_seat[seat], 1);
  return places;
}

KexBiggestMove
kex_match_find_biggest_move (const KexMatch *self)
{
  g_autoptr (KexMatch) replay = NULL;
  KexBiggestMove biggest = { KEX_NO_SEAT, 0 };

  g_return_val_if_fail (self != NULL, biggest);

  replay = copy_start (self);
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
