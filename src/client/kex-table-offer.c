/* The offer of a draw or an undo that is pending at a table: making one, and answering. */

#include "client/kex-table-private.h"
#include "client/kex-table-teams.h"

struct KexTableOffer
{
  KexProposal proposal;
  KexPlayer *player;
  gboolean awaited; /* it waits for this computer */
  gboolean within_team;
  KexProposal last_own; /* the last that this computer made */
};

KexTableOffer *
kex_table_offer_new (void)
{
  return g_new0 (KexTableOffer, 1);
}

void
kex_table_offer_free (KexTableOffer *self)
{
  g_clear_object (&self->player);
  g_free (self);
}

void
kex_table_offer_update (KexTableOffer *self, JsonObject *object, KexRoster *roster)
{
  self->proposal = MAX (kex_read_word (object, "kind", kex_proposal_words), KEX_PROPOSAL_NONE);
  self->awaited = kex_roster_any_is_local (roster, kex_message_get_array (object, "waiting"));
  self->within_team = kex_message_get_bool (object, "within_team", FALSE);
  g_set_object (&self->player, kex_roster_find (roster, kex_read_count (object, "player")));
  if (self->player != NULL && !kex_player_get_local (self->player))
    self->last_own = KEX_PROPOSAL_NONE;
}

void
kex_table_note_declined (KexTable *self, KexPlayer *decliner)
{
  const KexProposal proposal = kex_table_peek_offer (self)->last_own;

  kex_table_peek_offer (self)->last_own = KEX_PROPOSAL_NONE;
  if (proposal != KEX_PROPOSAL_NONE && (decliner == NULL || !kex_player_get_local (decliner)))
    g_signal_emit_by_name (self, "declined", proposal);
}

KexSeat *
kex_table_get_offerer (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), NULL);

  return kex_table_find_holder (self, kex_table_peek_offer (self)->player);
}

gboolean
kex_table_get_offer_within_team (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return kex_table_peek_offer (self)->within_team;
}

KexProposal
kex_table_get_offer (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), KEX_PROPOSAL_NONE);

  KexSeat *member = kex_table_get_offer_within_team (self) ? kex_table_get_offerer (self) : NULL;

  /* What another team is making up its mind about is none of this computer's business. */
  if (member != NULL
      && !kex_seat_get_local (kex_table_get_seat (self, kex_seat_get_number (member))))
    return KEX_PROPOSAL_NONE;
  return kex_table_peek_offer (self)->proposal;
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

  if (!kex_table_is_online (self) || !kex_table_get_joined (self)
      || kex_table_get_offer (self) != KEX_PROPOSAL_NONE)
    return FALSE;
  if (proposal == KEX_PROPOSAL_UNDO)
    return kex_table_get_score (self)->round == 0 && has_acted (self)
           && (kex_table_is_playing (self) || kex_table_is_all_local (self));
  return proposal == KEX_PROPOSAL_DRAW && kex_table_is_playing (self)
         && kex_table_get_setup (self)->game->draw != NULL
         && kex_table_get_local_seat (self) != KEX_NO_SEAT;
}

void
kex_table_offer (KexTable *self, KexProposal proposal)
{
  JsonObject *request;

  g_return_if_fail (KEX_IS_TABLE (self) && proposal != KEX_PROPOSAL_NONE);

  kex_table_peek_offer (self)->last_own = proposal;
  request = kex_table_new_request (self, "offer");
  json_object_set_string_member (request, "kind", kex_proposal_words[proposal]);
  kex_table_ask (self, request);
}

gboolean
kex_table_can_answer (KexTable *self)
{
  g_return_val_if_fail (KEX_IS_TABLE (self), FALSE);

  return kex_table_is_online (self) && kex_table_get_offer (self) != KEX_PROPOSAL_NONE
         && kex_table_peek_offer (self)->awaited;
}

void
kex_table_answer (KexTable *self, gboolean accept)
{
  g_return_if_fail (KEX_IS_TABLE (self));

  JsonObject *request = kex_table_new_request (self, "answer");

  json_object_set_boolean_member (request, "accept", accept);
  kex_table_ask (self, request);
}
