#include "client/kex-table-score.h"

static guint
read_element (JsonArray *array, guint seat, guint most)
{
  const gint64 number = kex_array_get_int (array, seat - 1, 0);

  return (guint) CLAMP (number, 0, most);
}

void
kex_table_score_read (KexTableScore *self, JsonObject *message, guint n_seats)
{
  JsonArray *places = kex_message_get_array (message, "places");
  JsonObject *series = kex_message_get_object (message, "series");

  g_return_if_fail (self != NULL && n_seats <= KEX_MAX_SEATS);

  *self = (KexTableScore){
    .round = kex_read_count (message, "round"),
    .skipping = kex_message_get_bool (message, "skipping", FALSE),
    .adjudicated = kex_message_get_bool (message, "adjudicated", FALSE),
    .places.n_seats = places != NULL ? n_seats : 0,
    .matches = kex_read_count (series, "matches"),
  };
  for (guint seat = 1; seat <= n_seats; seat++)
    {
      self->places.of_seat[seat] = (guint8) read_element (places, seat, n_seats);
      self->wins[seat] = read_element (kex_message_get_array (series, "wins"), seat, G_MAXINT);
      self->points[seat] = read_element (kex_message_get_array (series, "points"), seat, G_MAXINT);
    }
}
