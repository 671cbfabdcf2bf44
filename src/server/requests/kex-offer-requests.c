#include "server/requests/kex-offer-requests.h"

#include "server/model/kex-model-team.h"
#include "server/model/kex-table-match.h"

#include <glib/gi18n.h>

typedef enum
{
  VERDICT_OPEN,
  VERDICT_YES,
  VERDICT_NO,
} Verdict;

/* The acting player's seat or place in a team, or else this computer's first. */
static const KexModelSeat *
find_own_holder (const KexRequest *request)
{
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (request->table);
  const KexModelSeat *own = NULL;

  for (guint i = holders->len; i-- > 0 && (own == NULL || own->player != request->player);)
    if (kex_model_seat_is_of (holders->pdata[i], request->computer))
      own = holders->pdata[i];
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
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (table);

  for (guint i = 0; kex_match_is_over (table->match) && i < holders->len; i++)
    {
      const KexModelSeat *holder = holders->pdata[i];

      if (holder->player != NULL && !kex_model_seat_has_say (holder))
        return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("The match is already over"));
    }
  return TRUE;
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

/* Puts the offer to the offering player's own team, or to everyone else. */
static void
ask (const KexModelTable *table, const KexModelTeam *own, gboolean within)
{
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (table);
  const KexModelOffer *offer = table->offer;

  for (guint i = 0; i < holders->len; i++)
    {
      const KexModelSeat *holder = holders->pdata[i];

      if (kex_model_seat_has_say (holder) && (own != NULL && holder->member_of == own) == within)
        g_ptr_array_add (holder->player->computer == offer->player->computer ? offer->agreed
                                                                             : offer->waiting,
                         holder->player);
    }
}

static guint
count_members (const KexModelTeam *team, GPtrArray *players)
{
  guint count = 0;

  for (guint i = 0; i < team->members->len; i++)
    if (g_ptr_array_find (players, ((const KexModelSeat *) team->members->pdata[i])->player, NULL))
      count++;
  return count;
}

/* A team agrees once most of those who were asked do, and its others need not answer then. */
static Verdict
settle_team (const KexModelOffer *offer, const KexModelTeam *team)
{
  const guint yes = count_members (team, offer->agreed);
  const guint no = count_members (team, offer->refused);
  const guint asked = yes + no + count_members (team, offer->waiting);

  if (asked > 0 && 2 * yes <= asked)
    return 2 * no >= asked ? VERDICT_NO : VERDICT_OPEN;

  for (guint i = 0; i < team->members->len; i++)
    g_ptr_array_remove (offer->waiting, ((const KexModelSeat *) team->members->pdata[i])->player);
  return VERDICT_YES;
}

/* Returns the seat of a team that has declined, or NULL. */
static const KexModelSeat *
settle_teams (const KexModelTable *table)
{
  for (guint i = 0; i < table->teams->len; i++)
    if (settle_team (table->offer, table->teams->pdata[i]) == VERDICT_NO)
      return kex_model_table_find_team (table, table->teams->pdata[i]);
  return NULL;
}

/* Once its own seat is behind the offer. Returns a seat that declines at once, or NULL. */
static const KexModelSeat *
ask_other_seats (const KexModelTable *table, const KexModelSeat *own)
{
  KexModelOffer *offer = table->offer;

  offer->backed = TRUE;
  if (offer->kind != KEX_PROPOSAL_RESIGN)
    ask (table, own->member_of, FALSE);
  if (offer->kind == KEX_PROPOSAL_DRAW)
    return find_unwilling_bot (table, kex_model_table_get_number (table, own));
  return NULL;
}

static void
carry_out (KexModelTable *table, const KexModelSeat *own)
{
  const KexAction resignation = { .kind = KEX_ACTION_RESIGN,
                                  .seat = kex_model_table_get_number (table, own) };
  const KexAction draw = { .kind = KEX_ACTION_DRAW };
  const KexProposal kind = table->offer->kind;
  const guint length = table->offer->length;

  kex_model_table_clear_offer (table);
  if (kind != KEX_PROPOSAL_UNDO)
    {
      kex_model_table_act (table, kind == KEX_PROPOSAL_DRAW ? &draw : &resignation);
      return;
    }
  if (kex_model_table_is_shared (table, own->player->computer))
    kex_model_table_announce (table, own, "undone");
  kex_model_table_undo (table, length);
}

/* Carries the offer out once nobody is left to answer it. */
static void
advance_offer (KexModelTable *table)
{
  const KexModelOffer *offer = table->offer;
  const KexModelSeat *own = kex_model_table_find_seat (table, offer->player);
  const KexModelSeat *decliner = settle_teams (table);

  if (decliner == NULL && !offer->backed && offer->waiting->len == 0)
    decliner = ask_other_seats (table, own);
  if (decliner == NULL)
    decliner = settle_teams (table);

  if (decliner != NULL)
    {
      kex_model_table_announce (table, decliner, "declined");
      kex_model_table_clear_offer (table);
    }
  else if (offer->waiting->len > 0)
    kex_model_table_touch (table);
  else
    carry_out (table, own);
}

static void
open_offer (KexModelTable *table, KexProposal kind, const KexModelSeat *own, guint length)
{
  table->offer = g_new (KexModelOffer, 1);
  *table->offer = (KexModelOffer){
    .kind = kind,
    .player = own->player,
    .length = length,
    .waiting = g_ptr_array_new (),
    .agreed = g_ptr_array_new (),
    .refused = g_ptr_array_new (),
  };
  ask (table, own->member_of, TRUE);
  advance_offer (table);
}

/* Returns the last of the computer's players whom the offer was waiting for, or NULL. A player
 * with a seat of their own comes before any member of a team. */
static const KexModelSeat *
note_answer (const KexRequest *request, gboolean accept)
{
  const KexModelOffer *offer = request->table->offer;
  const KexModelSeat *asked = NULL;

  for (guint i = 0; offer != NULL && i < request->computer->players->len; i++)
    {
      KexModelPlayer *player = request->computer->players->pdata[i];

      if (!g_ptr_array_remove (offer->waiting, player))
        continue;
      g_ptr_array_add (accept ? offer->agreed : offer->refused, player);
      if (asked == NULL || asked->member_of != NULL)
        asked = kex_model_table_find_seat (request->table, player);
    }
  return asked;
}

/* With an offer open: to propose what a teammate has proposed is to agree to it. */
static gboolean
second_offer (const KexRequest *request, KexProposal kind, GError **error)
{
  const KexModelOffer *offer = request->table->offer;

  if (offer->backed || offer->kind != kind || note_answer (request, TRUE) == NULL)
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("An offer is waiting for an answer"));

  advance_offer (request->table);
  return TRUE;
}

static gboolean
has_majority (const KexModelTeam *team, const KexComputer *computer)
{
  int lead = 0;

  for (guint i = 0; i < team->members->len; i++)
    if (kex_model_seat_has_say (team->members->pdata[i]))
      lead += kex_model_seat_is_of (team->members->pdata[i], computer) ? 1 : -1;
  return lead > 0;
}

gboolean
kex_handle_resign (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  const gint64 number = kex_message_get_int (request->message, "seat", 0);
  const KexModelSeat *seat = kex_model_table_get_seat (table, number);
  KexAction action = { .kind = KEX_ACTION_RESIGN, .seat = (guint) number };
  char text[KEX_MOVE_TEXT_SIZE];

  if (!kex_model_seat_is_of (seat, request->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("That is not your seat"));

  kex_action_format (&action, kex_match_get_game (table->match), text);
  if (!kex_match_parse_action (table->match, text, &action, error))
    return FALSE;

  if (seat->team == NULL || has_majority (seat->team, request->computer))
    kex_model_table_act (table, &action);
  else if (table->offer != NULL)
    return second_offer (request, KEX_PROPOSAL_RESIGN, error);
  else if (kex_request_charge_notice (request, error))
    open_offer (table, KEX_PROPOSAL_RESIGN,
                kex_model_team_find_member (seat->team, request->computer), 0);
  else
    return FALSE;
  return TRUE;
}

gboolean
kex_handle_offer (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  const int kind = kex_read_word (request->message, "kind", kex_proposal_words);
  guint length = 0;
  KexAction draw;

  if (kind != KEX_PROPOSAL_DRAW && kind != KEX_PROPOSAL_UNDO)
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("Only a draw or an undo can be offered"));
  if (table->offer != NULL)
    return second_offer (request, kind, error);
  if (!kex_request_charge_notice (request, error))
    return FALSE;
  if (kind == KEX_PROPOSAL_DRAW
          ? !kex_match_parse_action (table->match, "draw", &draw, error)
          : !check_all_can_answer (table, error) || !find_undo_length (request, &length, error))
    return FALSE;

  open_offer (table, kind, find_own_holder (request), length);
  return TRUE;
}

gboolean
kex_handle_answer (KexRequest *request, GError **error)
{
  KexModelTable *table = request->table;
  const KexModelOffer *offer = table->offer;
  const gboolean accept = kex_message_get_bool (request->message, "accept", FALSE);
  const KexModelSeat *asked = note_answer (request, accept);

  if (asked == NULL && (offer == NULL || accept || offer->player->computer != request->computer))
    return kex_refuse (error, KEX_REFUSAL_WRONG_STATE, _ ("There is no offer to answer"));

  if (asked != NULL && (accept || asked->member_of != NULL))
    {
      advance_offer (table);
      return TRUE;
    }

  if (asked != NULL)
    kex_model_table_announce (table, asked, "declined");
  kex_model_table_clear_offer (table);
  return TRUE;
}
