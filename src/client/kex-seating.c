#include "client/kex-seating.h"

#include "client/kex-party-private.h"
#include "client/kex-table-private.h"
#include "client/kex-table-teams.h"

static gboolean
is_offered (KexTable *self)
{
  KexParty *party = kex_table_get_party (self);

  return kex_party_check_connected (party, NULL) && kex_party_host_has (party, KEX_FEATURE_TABLES)
         && kex_table_get_score (self)->round == 0;
}

static void
ask_with_flag (KexTable *self, const char *type, const char *name, gboolean value)
{
  JsonObject *request = kex_table_new_request (self, type);

  json_object_set_boolean_member (request, name, value);
  kex_table_ask (self, request);
}

gboolean
kex_table_is_complete (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  const guint open = kex_table_count_seats (self, KEX_HOLDER_OPEN);

  return open == 0
         || (kex_table_get_lineup (self)->flexible
             && kex_table_get_setup (self)->seats - open >= 2);
}

gboolean
kex_table_can_configure (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return is_offered (self) && kex_table_get_managed (self)
         && kex_table_get_phase (self) != KEX_PHASE_PLAYING;
}

void
kex_table_configure (KexTable *self, const KexSetup *setup, const KexPlanOptions *options)
{
  g_return_if_fail (KEX_IS_TABLE (self) && setup != NULL && options != NULL);

  JsonObject *request = kex_table_new_request (self, "configure");

  kex_plan_describe (setup, options, request);
  json_object_set_int_member (request, "table_size", setup->seats);
  kex_table_ask (self, request);
}

static gboolean
has_room_next (KexTable *self)
{
  const KexSetup *setup = kex_table_get_setup (self);
  const KexLineup *lineup = kex_table_get_lineup (self);
  guint needed = lineup->queue.length + 1;
  KexSetup next;

  for (guint number = 1; number <= setup->seats; number++)
    {
      KexSeat *seat = kex_table_get_seat (self, number);

      needed += kex_seat_get_holder (seat) != KEX_HOLDER_BOT && !kex_seat_get_left (seat);
    }
  return needed <= setup->seats || kex_lineup_resize (lineup, setup, needed, needed, &next, NULL);
}

gboolean
kex_table_can_play_next (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  /* A team can be joined at once. */
  return is_offered (self) && !kex_table_has_teams (self)
         && kex_table_get_local_seat (self) == KEX_NO_SEAT
         && kex_table_count_seats (self, KEX_HOLDER_OPEN) == 0 && !kex_table_get_plays_next (self)
         && has_room_next (self);
}

gboolean
kex_table_get_plays_next (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  KexParty *party = kex_table_get_party (self);
  KexPlayer *me = party != NULL ? kex_party_get_me (party) : NULL;

  return me != NULL
         && kex_id_list_has (&kex_table_get_lineup (self)->queue, kex_player_get_id (me));
}

void
kex_table_set_plays_next (KexTable *self, gboolean wanted)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  ask_with_flag (self, "play-next", "wanted", wanted);
}

gboolean
kex_table_get_ready (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  const KexLineup *lineup = kex_table_get_lineup (self);
  KexParty *party = kex_table_get_party (self);

  for (guint i = 0; party != NULL && i < lineup->unready.length; i++)
    {
      KexPlayer *player = kex_party_find_player (party, lineup->unready.ids[i]);

      if (player != NULL && kex_player_get_local (player))
        return FALSE;
    }
  return lineup->rematch_by != 0;
}

gboolean
kex_table_can_force_rematch (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return is_offered (self) && kex_table_get_managed (self) && kex_table_get_ready (self);
}

void
kex_table_force_rematch (KexTable *self)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  JsonObject *request = kex_table_new_request (self, "rematch");

  json_object_set_int_member (request, "revision", kex_table_get_revision (self));
  json_object_set_boolean_member (request, "force", TRUE);
  kex_table_ask (self, request);
}

gboolean
kex_table_can_pause (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return is_offered (self) && kex_table_get_managed (self)
         && kex_table_get_phase (self) == KEX_PHASE_PLAYING;
}

void
kex_table_set_paused (KexTable *self, gboolean paused)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  ask_with_flag (self, "pause", "paused", paused);
}

gboolean
kex_party_can_challenge (KexParty *self, KexPlayer *rival)
{
  g_return_val_if_fail (KEX_IS_PARTY (self) && KEX_IS_PLAYER (rival), FALSE);

  return kex_party_host_has (self, KEX_FEATURE_TABLES) && kex_player_get_present (rival)
         && !kex_player_get_local (rival);
}

void
kex_party_challenge (KexParty *self, KexPlayer *rival, const KexGame *game)
{
  g_return_if_fail (KEX_IS_PARTY (self) && KEX_IS_PLAYER (rival) && game != NULL);

  JsonObject *request = kex_message_new ("challenge");

  json_object_set_int_member (request, "to", kex_player_get_id (rival));
  json_object_set_string_member (request, "game", game->id);
  kex_party_ask (self, request);
}

KexPlayer *
kex_table_get_challenged (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  KexParty *party = kex_table_get_party (self);
  KexPlayer *rival =
      party != NULL ? kex_party_find_player (party, kex_table_get_lineup (self)->challenged) : NULL;

  return rival != NULL && kex_player_get_present (rival) ? rival : NULL;
}

void
kex_table_decline_challenge (KexTable *self)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  kex_table_ask (self, kex_table_new_request (self, "decline"));
}

KexTable *
kex_party_find_challenge (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  const GPtrArray *tables = kex_table_list_get_all (kex_party_get_table_list (self));

  for (guint i = 0; i < tables->len; i++)
    {
      KexPlayer *rival = kex_table_get_challenged (tables->pdata[i]);
      KexPlayer *opener = kex_table_get_opener (tables->pdata[i]);

      if (rival != NULL && kex_player_get_local (rival) && opener != NULL
          && !kex_player_get_muted (opener))
        return tables->pdata[i];
    }
  return NULL;
}
