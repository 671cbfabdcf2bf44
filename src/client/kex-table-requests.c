/* What this computer may ask of a table, and the asking. */

#include "client/kex-party-private.h"
#include "client/kex-seating.h"
#include "client/kex-table-private.h"
#include "client/kex-table-teams.h"

#include <glib/gi18n.h>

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
  if (kex_table_get_party (self) != NULL)
    kex_party_ask (kex_table_get_party (self), request);
  json_object_unref (request);
}

static void
name_person (JsonObject *request, KexPlayer *player)
{
  json_object_set_int_member (request, "person",
                              player != NULL ? kex_player_get_index (player) : 0);
}

static gboolean
is_online (KexTable *self)
{
  return kex_party_check_connected (kex_table_get_party (self), NULL);
}

static gboolean
is_playing (KexTable *self)
{
  return is_online (self) && kex_table_get_joined (self)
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

static gboolean
acts_here (KexTable *self)
{
  KexSeat *actor = kex_table_get_actor (self, kex_match_get_turn (kex_table_get_match (self)));

  return actor != NULL && kex_seat_get_local (actor);
}

static gboolean
is_voting (KexTable *self)
{
  const KexTeam *team = kex_seat_get_team (
      kex_table_get_seat (self, kex_match_get_turn (kex_table_get_match (self))));

  return team != NULL && kex_team_get_mode (team) == KEX_TEAM_VOTE;
}

/* Why no move can be made now, or NULL. */
static const char *
find_obstacle (KexTable *self)
{
  if (kex_table_get_phase (self) == KEX_PHASE_WAITING)
    return _ ("The match has not started yet");
  if (!is_playing (self))
    return _ ("The match is already over");
  if (kex_table_get_lineup (self)->paused)
    return _ ("The match is paused");
  if (!kex_table_get_in_step (self))
    return _ ("Waiting for the host to send the board");
  if (kex_table_get_pending_move (self) != NULL)
    return _ ("Your move is on its way");
  if (!acts_here (self))
    return _ ("It is not your turn");
  return NULL;
}

gboolean
kex_table_can_move (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return is_playing (self) && find_obstacle (self) == NULL;
}

gboolean
kex_table_move (KexTable *self, const char *move, GError **error)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  const char *obstacle = find_obstacle (self);
  KexMove parsed;

  if (!kex_party_check_connected (kex_table_get_party (self), error))
    return FALSE;
  if (obstacle != NULL)
    {
      g_set_error_literal (error, KEX_PARTY_ERROR, KEX_PARTY_ERROR_REFUSED, obstacle);
      return FALSE;
    }
  if (!kex_table_get_setup (self)->game->parse_move (
          kex_match_get_position (kex_table_get_match (self)), move, &parsed, error))
    return FALSE;

  if (is_voting (self))
    kex_table_send_vote (self, parsed);
  else
    kex_table_send_move (self, parsed);
  return TRUE;
}

gboolean
kex_table_can_resign (KexTable *self, guint seat)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return is_playing (self) && kex_table_get_setup (self)->seats > 1 && is_in (self, seat)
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

  if (!is_playing (self) || !is_in (self, seat))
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

static gboolean
is_remote (KexSeat *seat)
{
  return kex_seat_get_holder (seat) == KEX_HOLDER_PERSON && !kex_seat_get_local (seat);
}

static gboolean
is_all_local (KexTable *self)
{
  for (guint number = 1; number <= kex_table_get_setup (self)->seats; number++)
    {
      KexSeat *seat = kex_table_get_seat (self, number);
      const KexTeam *team = kex_seat_get_team (seat);

      if (is_remote (seat))
        return FALSE;
      for (guint i = 0; team != NULL && i < kex_team_get_members (team)->len; i++)
        if (is_remote (kex_team_get_members (team)->pdata[i]))
          return FALSE;
    }
  return TRUE;
}

static gboolean
has_acted (KexTable *self)
{
  for (guint i = kex_match_get_length (kex_table_get_match (self)); i-- > 0;)
    {
      const guint seat = kex_match_get_action (kex_table_get_match (self), i)->seat;

      if (seat != KEX_NO_SEAT && kex_seat_get_local (kex_table_get_seat (self, seat)))
        return TRUE;
    }
  return FALSE;
}

gboolean
kex_table_can_offer (KexTable *self, KexProposal proposal)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  if (!is_online (self) || !kex_table_get_joined (self)
      || kex_table_get_offer (self) != KEX_PROPOSAL_NONE)
    return FALSE;
  if (proposal == KEX_PROPOSAL_UNDO)
    return kex_table_get_score (self)->round == 0 && has_acted (self)
           && (is_playing (self) || is_all_local (self));
  return proposal == KEX_PROPOSAL_DRAW && is_playing (self)
         && kex_table_get_setup (self)->game->draw != NULL
         && kex_table_get_local_seat (self) != KEX_NO_SEAT;
}

void
kex_table_offer (KexTable *self, KexProposal proposal)
{
  JsonObject *request;

  g_return_if_fail (proposal != KEX_PROPOSAL_NONE);

  kex_table_note_offered (self, proposal);
  request = kex_table_new_request (self, "offer");
  json_object_set_string_member (request, "kind", kex_proposal_words[proposal]);
  kex_table_ask (self, request);
}

gboolean
kex_table_can_answer (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return is_online (self) && kex_table_get_offer (self) != KEX_PROPOSAL_NONE
         && kex_table_get_awaited (self);
}

void
kex_table_answer (KexTable *self, gboolean accept)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  JsonObject *request = kex_table_new_request (self, "answer");

  json_object_set_boolean_member (request, "accept", accept);
  kex_table_ask (self, request);
}

gboolean
kex_table_can_redo (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return is_online (self) && kex_table_get_redoable (self)
         && kex_table_get_local_seat (self) != KEX_NO_SEAT && is_all_local (self);
}

void
kex_table_redo (KexTable *self)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  kex_table_ask (self, kex_table_new_request (self, "redo"));
}

gboolean
kex_table_can_skip (KexTable *self)
{
  const KexMatch *match;

  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  if (!is_online (self) || !is_playing (self) || kex_table_get_score (self)->skipping
      || kex_table_get_local_seat (self) == KEX_NO_SEAT
      || !kex_party_host_has (kex_table_get_party (self), KEX_FEATURE_PLACINGS))
    return FALSE;

  match = kex_table_get_match (self);
  for (guint seat = 1; seat <= kex_table_get_setup (self)->seats; seat++)
    if (kex_seat_get_holder (kex_table_get_seat (self, seat)) != KEX_HOLDER_BOT
        && kex_match_get_game (match)->seat_status (kex_match_get_position (match), seat)
               == KEX_SEAT_IN)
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

  return is_online (self) && kex_table_get_phase (self) == KEX_PHASE_OVER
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
