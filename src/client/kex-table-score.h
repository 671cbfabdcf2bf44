#pragma once

#include "core/kex-places.h"
#include "net/kex-protocol.h"

/* What a table's match counts for. The host sends it to the lobby too. */
typedef struct
{
  guint round;          /* of the tournament that it belongs to, or 0 */
  gboolean skipping;    /* bots are playing it out: show their moves without animation */
  gboolean adjudicated; /* its round was ended early, so the host decided it */

  /* Once the match is over, and if the host has the feature `placings`; else all zero */
  KexPlaces places;
  guint matches; /* in the series at this table, this one included */
  guint wins[KEX_MAX_SEATS + 1];
  guint points[KEX_MAX_SEATS + 1];
} KexTableScore;

/* From a `table` message. */
void kex_table_score_read (KexTableScore *self, JsonObject *message, guint n_seats);
