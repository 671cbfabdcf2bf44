/* What this computer may ask of a table, and the asking. */

#include "client/kex-party-private.h"
#include "client/kex-seating.h"
#include "client/kex-table-private.h"
#include "client/kex-table-teams.h"

static JsonObject *
new_seat_request (KexTable *self, const char *type, guint seat)
{
  JsonObject *request = kex_table_new_request (self, type);

  if (seat != KEX_NO_SEAT)
    json_object_set_int_member (request, "seat", seat);
  return request;
}

void
kex_table_ask (KexTable *self, JsonObject *request)
{
  kex_party_ask (kex_table_get_party (self), request);
}

static void
name_person (JsonObject *request, KexPlayer *player)
{
  json_object_set_int_member (request, "person",
                              player != NULL ? kex_player_get_index (player) : 0);
}

gboolean
kex_table_is_online (KexTable *self)
{
  return kex_party_check_connected (kex_table_get_party (self), NULL);
}

gboolean
kex_table_is_playing (KexTable *self)
{
  return kex_table_is_online (self) && kex_table_get_joined (self)
         && kex_table_get_phase (self) == KEX_PHASE_PLAYING
         && !kex_match_is_over (kex_table_get_match (self));
}

static gboolean
is_in (KexTable *self, guint seat)
{
  return seat >= 1 && seat <= kex_table_get_setup (self)->seats
         && kex_table_get_setup (self)->game->seat_status (
                kex_match_get_position (kex_table_get_match (self)), seat)
                == KEX_SEAT_IN;
}

void
kex_table_sit (KexTable *self, guint seat, KexPlayer *player)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  JsonObject *request = new_seat_request (self, "sit", seat);

  name_person (request, player);
  kex_table_ask (self, request);
}

void
kex_table_stand (KexTable *self, guint seat)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  JsonObject *request = kex_table_new_request (self, "stand");

  name_person (request, kex_seat_get_player (kex_table_get_seat (self, seat)));
  kex_table_ask (self, request);
}

void
kex_table_set_bot (KexTable *self, guint seat, KexLevel level)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  JsonObject *request = new_seat_request (self, "set-seat", seat);

  json_object_set_string_member (request, "kind", "bot");
  kex_write_level (request, kex_table_get_setup (self)->game, level);
  kex_table_ask (self, request);
}

void
kex_table_set_open (KexTable *self, guint seat)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  JsonObject *request = new_seat_request (self, "set-seat", seat);

  json_object_set_string_member (request, "kind", "open");
  kex_table_ask (self, request);
}

void
kex_table_fill (KexTable *self, KexLevel level)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  for (guint seat = 1; seat <= kex_table_get_setup (self)->seats; seat++)
    if (kex_seat_get_holder (kex_table_get_seat (self, seat)) == KEX_HOLDER_OPEN)
      kex_table_set_bot (self, seat, level);
}

void
kex_table_start (KexTable *self)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  kex_table_ask (self, kex_table_new_request (self, "start"));
}

void
kex_table_watch (KexTable *self)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  kex_table_ask (self, kex_table_new_request (self, "watch"));
}

void
kex_table_leave (KexTable *self)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  kex_table_ask (self, kex_table_new_request (self, "leave"));
}

void
kex_table_close (KexTable *self)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  kex_table_ask (self, kex_table_new_request (self, "close"));
}

gboolean
kex_table_can_resign (KexTable *self, guint seat)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return kex_table_is_playing (self) && kex_table_get_setup (self)->seats > 1 && is_in (self, seat)
         && kex_seat_get_local (kex_table_get_seat (self, seat));
}

void
kex_table_resign (KexTable *self, guint seat)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  kex_table_ask (self, new_seat_request (self, "resign", seat));
}

gboolean
kex_table_can_cover (KexTable *self, guint seat)
{
  KexSeat *place;

  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  if (!kex_table_is_playing (self) || !is_in (self, seat))
    return FALSE;

  place = kex_table_get_seat (self, seat);
  if (kex_seat_get_holder (place) != KEX_HOLDER_PERSON || kex_seat_get_covered (place)
      || kex_seat_get_local (place))
    return FALSE;
  /* Someone may be connected and still have walked off, which is for the manager to judge. */
  return kex_table_get_managed (self)
         || (kex_seat_get_away (place) && kex_table_get_local_seat (self) != KEX_NO_SEAT);
}

static void
set_covered (KexTable *self, guint seat, gboolean covered)
{
  JsonObject *request = new_seat_request (self, "cover", seat);

  json_object_set_boolean_member (request, "covered", covered);
  kex_table_ask (self, request);
}

void
kex_table_cover (KexTable *self, guint seat)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  set_covered (self, seat, TRUE);
}

void
kex_table_take_back (KexTable *self, guint seat)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  set_covered (self, seat, FALSE);
}

gboolean
kex_table_is_all_local (KexTable *self)
{
  g_autoptr (GPtrArray) holders = kex_table_dup_holders (self);

  for (guint i = 0; i < holders->len; i++)
    if (kex_seat_get_player (holders->pdata[i]) != NULL && !kex_seat_get_local (holders->pdata[i]))
      return FALSE;
  return TRUE;
}

gboolean
kex_table_can_skip (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  if (!kex_table_is_playing (self) || kex_table_get_score (self)->skipping
      || kex_table_get_local_seat (self) == KEX_NO_SEAT
      || !kex_party_host_has (kex_table_get_party (self), KEX_FEATURE_PLACINGS))
    return FALSE;

  for (guint seat = 1; seat <= kex_table_get_setup (self)->seats; seat++)
    if (kex_seat_get_holder (kex_table_get_seat (self, seat)) != KEX_HOLDER_BOT
        && is_in (self, seat))
      return FALSE;
  return TRUE;
}

void
kex_table_skip (KexTable *self)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  kex_table_ask (self, kex_table_new_request (self, "skip"));
}

gboolean
kex_table_can_rematch (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return kex_table_is_online (self) && kex_table_get_phase (self) == KEX_PHASE_OVER
         && !kex_table_get_ready (self) && kex_table_get_score (self)->round == 0
         && (kex_table_get_local_seat (self) != KEX_NO_SEAT || kex_table_get_managed (self));
}

void
kex_table_rematch (KexTable *self)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  JsonObject *request = kex_table_new_request (self, "rematch");

  json_object_set_int_member (request, "revision", kex_table_get_revision (self));
  kex_table_ask (self, request);
}
