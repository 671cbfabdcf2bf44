#include "server/requests/kex-match-requests.h"

#include "server/model/kex-table-match.h"
#include "server/requests/kex-team-requests.h"

#include <glib/gi18n.h>

gboolean
kex_handle_move (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  KexModelSeat *seat = kex_model_table_get_seat (table, kex_match_get_turn (table->match));
  const char *text = kex_message_get_string (request->message, "move", "");
  KexAction action;

  if (seat->team != NULL && (seat = kex_request_find_mover (request, seat->team, error)) == NULL)
    return FALSE;
  if (!kex_model_seat_is_of (seat, request->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("It is not your turn"));
  if (!kex_match_parse_action (table->match, text, &action, error))
    return FALSE;
  if (action.kind != KEX_ACTION_MOVE)
    return kex_refuse (error, KEX_REFUSAL_ILLEGAL, _ ("That is not a move"));

  seat->timeouts = 0;
  kex_model_table_set_covered (table, seat, FALSE);
  if (kex_model_table_get_voting_team (table) != NULL)
    kex_request_vote (request, seat, &action);
  else
    kex_model_table_act (table, &action);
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
  if (seat->player == NULL
      || (!kex_model_seat_is_of (seat, request->computer)
          && !(covered && may_cover (request, seat))))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("That is not your seat"));
  if (covered && !seat->covered && !kex_request_charge_notice (request, error))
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
