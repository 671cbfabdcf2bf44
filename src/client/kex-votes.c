#include "client/kex-votes.h"

#include "client/kex-values.h"

#include <glib/gi18n.h>

static void
read_move (KexVotes *self, JsonObject *entry, KexRoster *roster)
{
  JsonArray *players = kex_message_get_array (entry, "players");
  const char *text = kex_message_get_string (entry, "move", "");
  KexVotedMove *move = &self->moves[self->n_moves];

  if (strlen (text) >= sizeof move->move || !g_str_is_ascii (text))
    return;

  self->n_moves++;
  g_strlcpy (move->move, text, sizeof move->move);
  move->count = MIN (kex_read_count (entry, "count"), KEX_MAX_TEAM_MEMBERS);
  for (guint i = 0; i < MIN (kex_array_get_length (players), KEX_MAX_TEAM_MEMBERS); i++)
    {
      KexPlayer *player = kex_roster_find (roster, kex_array_get_int (players, i, 0));

      if (player == NULL || !kex_player_get_local (player))
        continue;
      move->own = TRUE;
      self->own_voters |= (guint64) 1 << kex_player_get_index (player);
    }
}

void
kex_votes_read (KexVotes *self, JsonObject *message, KexRoster *roster)
{
  JsonArray *moves = kex_message_get_array (message, "votes");

  g_return_if_fail (self != NULL);

  *self = (KexVotes){
    .revision = kex_read_count (message, "revision"),
    .ply = kex_read_count (message, "ply"),
    .seat = kex_read_count (message, "seat"),
    .voted = MIN (kex_read_count (message, "voted"), KEX_MAX_TEAM_MEMBERS),
    .voters = MIN (kex_read_count (message, "voters"), KEX_MAX_TEAM_MEMBERS),
    .is_public = kex_message_get_bool (message, "public", FALSE),
  };
  for (guint i = 0; i < MIN (kex_array_get_length (moves), KEX_MAX_TEAM_MEMBERS); i++)
    read_move (self, kex_array_get_object (moves, i), roster);
}

gboolean
kex_votes_are_for (const KexVotes *self, const KexMatch *match)
{
  g_return_val_if_fail (self != NULL && match != NULL, FALSE);

  return self->seat != KEX_NO_SEAT && self->seat == kex_match_get_turn (match)
         && self->ply == kex_match_get_length (match);
}

char *
kex_votes_dup_count (const KexVotes *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_strdup_printf (ngettext ("%u of %u has voted", "%u of %u have voted", self->voted),
                          self->voted, self->voters);
}
