#include "server/requests/kex-match-requests.h"

#include "server/model/kex-table-match.h"

#include <glib/gi18n.h>

static const KexAction draw_action = { .kind = KEX_ACTION_DRAW };

gboolean
kex_handle_move (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  KexModelSeat *seat = kex_model_table_get_seat (table, kex_match_get_turn (table->match));
  const char *text = kex_message_get_string (request->message, "move", "");
  KexAction action;

  if (!kex_model_seat_is_of (seat, request->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("It is not your turn"));
  if (!kex_match_parse_action (table->match, text, &action, error))
    return FALSE;
  if (action.kind != KEX_ACTION_MOVE)
    return kex_refuse (error, KEX_REFUSAL_ILLEGAL, _ ("That is not a move"));

  seat->timeouts = 0;
  kex_model_table_set_covered (table, seat, FALSE);
  kex_model_table_act (table, &action);
  return TRUE;
}

gboolean
kex_handle_resign (KexRequest *request, GError **error)
{
  const gint64 seat = kex_message_get_int (request->message, "seat", 0);
  KexAction action = { .kind = KEX_ACTION_RESIGN, .seat = (guint) seat };
  char text[KEX_MOVE_TEXT_SIZE];

  if (!kex_model_seat_is_of (kex_model_table_get_seat (request->table, seat), request->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("That is not your seat"));

  kex_action_format (&action, kex_match_get_game (request->table->match), text);
  if (!kex_match_parse_action (request->table->match, text, &action, error))
    return FALSE;

  kex_model_table_act (request->table, &action);
  return TRUE;
}

/* The acting player's seat, or else this computer's first. */
static guint
find_own_seat (const KexRequest *request)
{
  guint own = KEX_NO_SEAT;

  for (guint number = request->table->seats->len; number >= 1; number--)
    {
      const KexModelSeat *seat = kex_model_table_get_seat (request->table, number);

      if (!kex_model_seat_is_of (seat, request->computer))
        continue;
      own = number;
      if (seat->player == request->player)
        break;
    }
  return own;
}

static gboolean
find_undo_length (const KexRequest *request, guint *length, GError **error)
{
  const KexModelTable *table = request->table;

  for (*length = kex_match_get_length (table->match); *length > 0;)
    {
      const KexAction *action = kex_match_get_action (table->match, --*length);

      if (kex_model_seat_is_of (kex_model_table_get_seat (table, action->seat), request->computer))
        return TRUE;
    }
  return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("You have no move to undo"));
}

/* A result belongs to everyone who played for it, so nobody's absence counts as assent. */
static gboolean
check_all_can_answer (const KexModelTable *table, GError **error)
{
  for (guint number = 1; kex_match_is_over (table->match) && number <= table->seats->len; number++)
    {
      const KexModelSeat *seat = kex_model_table_get_seat (table, number);

      if (seat->player != NULL && !kex_model_seat_has_say (seat))
        return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("The match is already over"));
    }
  return TRUE;
}

/* What puts a line into other people's chat is as limited as chat. */
static gboolean
charge_notice (const KexRequest *request, GError **error)
{
  return request->computer->moderator
         || !kex_model_table_is_shared (request->table, request->computer)
         || kex_request_charge_chat (request, error);
}

/* A bot takes a draw only when it is behind. */
static const KexModelSeat *
find_unwilling_bot (const KexModelTable *table, guint offering_seat)
{
  const KexGame *game = kex_match_get_game (table->match);
  const KexPosition *position = kex_match_get_position (table->match);

  for (guint number = 1; number <= table->seats->len; number++)
    {
      const KexModelSeat *seat = kex_model_table_get_seat (table, number);

      if (number != offering_seat && !kex_model_seat_has_say (seat)
          && game->material (position, number) >= game->material (position, offering_seat))
        return seat;
    }
  return NULL;
}

static GPtrArray *
list_deciders (const KexRequest *request)
{
  GPtrArray *deciders = g_ptr_array_new ();

  for (guint number = 1; number <= request->table->seats->len; number++)
    {
      const KexModelSeat *seat = kex_model_table_get_seat (request->table, number);

      if (kex_model_seat_has_say (seat) && seat->player->computer != request->computer)
        g_ptr_array_add (deciders, seat->player);
    }
  return deciders;
}

/* Carries the offer out once nobody is left to answer it. */
static void
advance_offer (KexModelTable *table)
{
  const KexModelOffer *offer = table->offer;

  if (offer->waiting->len > 0)
    kex_model_table_touch (table);
  else if (offer->kind == KEX_PROPOSAL_DRAW)
    kex_model_table_act (table, &draw_action);
  else
    {
      if (kex_model_table_is_shared (table, offer->player->computer))
        kex_model_table_announce (table, kex_model_table_find_seat (table, offer->player),
                                  "undone");
      kex_model_table_undo (table, offer->length);
    }
}

gboolean
kex_handle_offer (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  const char *kind = kex_message_get_string (request->message, "kind", "");
  const guint own_seat = find_own_seat (request);
  KexModelOffer offer = { .player = kex_model_table_get_seat (table, own_seat)->player };

  if (table->offer != NULL)
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("An offer is waiting for an answer"));
  if (!charge_notice (request, error))
    return FALSE;

  if (g_str_equal (kind, "undo"))
    {
      offer.kind = KEX_PROPOSAL_UNDO;
      if (!check_all_can_answer (table, error) || !find_undo_length (request, &offer.length, error))
        return FALSE;
    }
  else if (g_str_equal (kind, "draw"))
    {
      const KexModelSeat *unwilling = find_unwilling_bot (table, own_seat);
      KexAction action;

      offer.kind = KEX_PROPOSAL_DRAW;
      if (!kex_match_parse_action (table->match, kind, &action, error))
        return FALSE;
      if (unwilling != NULL)
        {
          kex_model_table_announce (table, unwilling, "declined");
          return TRUE;
        }
    }
  else
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("Only a draw or an undo can be offered"));

  offer.waiting = list_deciders (request);
  table->offer = g_memdup2 (&offer, sizeof offer);
  advance_offer (table);
  return TRUE;
}

gboolean
kex_handle_answer (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  const KexModelOffer *offer = table->offer;
  const gboolean accept = kex_message_get_bool (request->message, "accept", FALSE);
  gboolean asked = FALSE;

  for (guint i = 0; offer != NULL && i < request->computer->players->len; i++)
    asked |= g_ptr_array_remove (offer->waiting, request->computer->players->pdata[i]);
  if (!asked && (offer == NULL || accept || offer->player->computer != request->computer))
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("There is no offer to answer"));

  if (accept)
    {
      advance_offer (table);
      return TRUE;
    }

  if (asked)
    kex_model_table_announce (table, kex_model_table_get_seat (table, find_own_seat (request)),
                              "declined");
  kex_model_table_clear_offer (table);
  return TRUE;
}

gboolean
kex_handle_redo (KexRequest *request, GError **error)
{
  if (request->table->undone == NULL
      || kex_model_table_is_shared (request->table, request->computer))
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("There is nothing to redo"));

  kex_model_table_redo (request->table);
  return TRUE;
}

static gboolean
may_cover (const KexRequest *request, const KexModelSeat *seat)
{
  return kex_model_table_is_run_by (request->table, request->computer)
         || (seat->player->computer->presence != KEX_PRESENCE_HERE
             && kex_model_table_seats (request->table, request->computer));
}

gboolean
kex_handle_cover (KexRequest *request, GError **error)
{
  const gboolean covered = kex_message_get_bool (request->message, "covered", TRUE);
  KexModelSeat *seat = kex_request_find_seat (request, error);

  if (seat == NULL)
    return FALSE;
  if (!kex_model_seat_is_of (seat, request->computer)
      && !(covered && seat->player != NULL && may_cover (request, seat)))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("That is not your seat"));
  if (covered && !seat->covered && !charge_notice (request, error))
    return FALSE;

  kex_model_table_set_covered (request->table, seat, covered);
  return TRUE;
}

static gboolean
has_only_bots_left (const KexModelTable *table)
{
  const KexGame *game = kex_match_get_game (table->match);

  for (guint number = 1; number <= table->seats->len; number++)
    if (kex_model_table_get_seat (table, number)->holder != KEX_HOLDER_BOT
        && game->seat_status (kex_match_get_position (table->match), number) == KEX_SEAT_IN)
      return FALSE;
  return TRUE;
}

gboolean
kex_handle_skip (KexRequest *request, GError **error)
{
  if (!has_only_bots_left (request->table))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED,
                       _ ("Others are still playing at this table"));

  request->table->skipping = TRUE;
  kex_model_table_touch (request->table);
  return TRUE;
}
