#include "server/kex-request.h"

#include "server/kex-guest.h"
#include "server/kex-keepers.h"
#include "server/kex-match-requests.h"
#include "server/kex-player-requests.h"
#include "server/kex-presence.h"
#include "server/kex-relay.h"
#include "server/kex-roster.h"
#include "server/kex-table-requests.h"

#include <glib/gi18n.h>

#define ANY_PHASE (KEX_HOST_PHASE_WAITING | KEX_HOST_PHASE_PLAYING | KEX_HOST_PHASE_OVER)
#define STARTED (KEX_HOST_PHASE_PLAYING | KEX_HOST_PHASE_OVER)

typedef enum
{
  NEEDS_NOTHING = 0,
  NEEDS_MODERATOR = 1 << 0,
  NEEDS_RUNNER = 1 << 1,
  NEEDS_SEAT = 1 << 2,
  NEEDS_REVISION = 1 << 3,
} Needs;

typedef struct
{
  const char *type;
  gboolean (*handle) (KexRequest *request, GError **error);
  guint phases; /* KexHostPhase bits; 0 if the request is not about a table */
  Needs needs;
} Handler;

static const Handler handlers[] = {
  { "move", kex_handle_move, KEX_HOST_PHASE_PLAYING, NEEDS_REVISION },
  { "resign", kex_handle_resign, KEX_HOST_PHASE_PLAYING, NEEDS_SEAT },
  { "offer", kex_handle_offer, STARTED, NEEDS_SEAT },
  { "answer", kex_handle_answer, STARTED, NEEDS_SEAT },
  { "redo", kex_handle_redo, KEX_HOST_PHASE_PLAYING, NEEDS_SEAT },
  { "rematch", kex_handle_rematch, KEX_HOST_PHASE_OVER, NEEDS_REVISION },
  { "cover", kex_handle_cover, KEX_HOST_PHASE_PLAYING, NEEDS_NOTHING },
  { "open", kex_handle_open, 0, NEEDS_NOTHING },
  { "sit", kex_handle_sit, KEX_HOST_PHASE_WAITING, NEEDS_NOTHING },
  { "stand", kex_handle_stand, KEX_HOST_PHASE_WAITING, NEEDS_SEAT },
  { "set-seat", kex_handle_set_seat, KEX_HOST_PHASE_WAITING, NEEDS_RUNNER },
  { "start", kex_handle_start, KEX_HOST_PHASE_WAITING, NEEDS_RUNNER },
  { "watch", kex_handle_watch, ANY_PHASE, NEEDS_NOTHING },
  { "leave", kex_handle_leave, ANY_PHASE, NEEDS_NOTHING },
  { "close", kex_handle_close, ANY_PHASE, NEEDS_RUNNER },
  { "fetch", kex_handle_fetch, ANY_PHASE, NEEDS_NOTHING },
  { "chat", kex_relay_handle_chat, 0, NEEDS_NOTHING },
  { "person", kex_handle_person, 0, NEEDS_NOTHING },
  { "keeper", kex_handle_keeper, 0, NEEDS_NOTHING },
  { "remove", kex_handle_remove, 0, NEEDS_MODERATOR },
  { "pardon", kex_handle_pardon, 0, NEEDS_MODERATOR },
};

static const char *const refusal_codes[] = {
  [KEX_REFUSAL_BAD_REQUEST] = "bad-request",
  [KEX_REFUSAL_NO_TABLE] = "no-table",
  [KEX_REFUSAL_NO_PLAYER] = "no-player",
  [KEX_REFUSAL_NOT_ALLOWED] = "not-allowed",
  [KEX_REFUSAL_WRONG_STATE] = "wrong-state",
  [KEX_REFUSAL_STALE] = "stale",
  [KEX_REFUSAL_ILLEGAL] = "illegal",
  [KEX_REFUSAL_NO_SEAT] = "no-seat",
  [KEX_REFUSAL_LIMIT] = "limit",
  [KEX_REFUSAL_STALLED] = "stalled",
};

G_DEFINE_QUARK (kex_refusal_quark, kex_refusal)

gboolean
kex_refuse (GError **error, KexRefusal refusal, const char *text)
{
  g_set_error_literal (error, KEX_REFUSAL, (int) refusal, text);
  return FALSE;
}

gboolean
kex_request_find_table (KexRequest *self, GError **error)
{
  self->table = kex_host_table_find (self->server, kex_message_get_int (self->message, "table", 0));
  return self->table != NULL || kex_refuse (error, KEX_REFUSAL_NO_TABLE, _ ("That table is gone"));
}

KexHostPlayer *
kex_request_find_player (const KexRequest *self, const char *field, GError **error)
{
  KexHostPlayer *player =
      kex_host_player_find (self->server, kex_message_get_int (self->message, field, 0));

  if (player == NULL)
    kex_refuse (error, KEX_REFUSAL_NO_PLAYER, _ ("That player is not in the party"));
  return player;
}

KexHostSeat *
kex_request_find_seat (const KexRequest *self, GError **error)
{
  KexHostSeat *seat =
      kex_host_table_get_seat (self->table, kex_message_get_int (self->message, "seat", 0));

  if (seat == NULL)
    kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such seat"));
  return seat;
}

gboolean
kex_request_check_visitor (const KexRequest *self, GError **error)
{
  return kex_host_table_is_visited_by (self->table, self->computer)
         || kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("You are not at this table"));
}

gboolean
kex_request_charge_chat (const KexRequest *self, GError **error)
{
  return kex_rate_take (&self->computer->chat_rate, KEX_CHAT_BURST, KEX_CHAT_PER_SECOND)
         || kex_refuse (error, KEX_REFUSAL_LIMIT, _ ("Too many messages at once: wait a moment"));
}

static const char *
explain_phase (KexHostPhase phase)
{
  if (phase == KEX_HOST_PHASE_WAITING)
    return _ ("The match has not started");
  return phase == KEX_HOST_PHASE_OVER ? _ ("The match is already over")
                                      : _ ("The match is under way");
}

static gboolean
check_table (KexRequest *self, const Handler *handler, GError **error)
{
  KexHostPhase phase;

  if (!kex_request_find_table (self, error))
    return FALSE;

  if ((handler->needs & NEEDS_RUNNER) && !kex_host_table_is_run_by (self->table, self->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED,
                       _ ("Only the player who opened the table can do that"));
  if ((handler->needs & NEEDS_SEAT) && !kex_host_table_seats (self->table, self->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("You have no seat at this table"));
  if ((handler->needs & NEEDS_REVISION)
      && kex_message_get_int (self->message, "revision", -1) != self->table->revision)
    return kex_refuse (error, KEX_REFUSAL_STALE, _ ("The match has moved on"));

  phase = kex_host_table_get_phase (self->table);
  return (handler->phases & phase)
         || kex_refuse (error, KEX_REFUSAL_WRONG_STATE, explain_phase (phase));
}

static const Handler *
find_handler (JsonObject *message)
{
  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (kex_message_is (message, handlers[i].type))
      return &handlers[i];
  return NULL;
}

static gboolean
dispatch (KexRequest *self, const Handler *handler, GError **error)
{
  if (handler == NULL)
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("The host does not know that request"));
  if (self->server->stalled && handler->handle != kex_handle_keeper)
    return kex_refuse (error, KEX_REFUSAL_STALLED, _ ("The party is waiting for its players"));
  if (self->player == NULL)
    return kex_refuse (error, KEX_REFUSAL_NO_PLAYER, _ ("That player is not in the party"));
  if ((handler->needs & NEEDS_MODERATOR) && !kex_computer_is_moderator (self->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("Only a moderator can do that"));

  return (handler->phases == 0 || check_table (self, handler, error))
         && handler->handle (self, error);
}

static void
echo_number (JsonObject *request, JsonObject *reply, const char *field)
{
  const gint64 number = kex_message_get_int (request, field, G_MININT64);

  if (number != G_MININT64)
    json_object_set_int_member (reply, field, number);
}

static KexRefusal
classify (const GError *error)
{
  if (error->domain == KEX_REFUSAL)
    return (KexRefusal) error->code;
  return error->code == KEX_GAME_ERROR_SETUP ? KEX_REFUSAL_BAD_REQUEST : KEX_REFUSAL_ILLEGAL;
}

static void
send_error (KexGuest *guest, JsonObject *request, const GError *error)
{
  g_autoptr (JsonObject) reply = kex_message_new ("error");

  echo_number (request, reply, "tag");
  echo_number (request, reply, "table");
  json_object_set_string_member (reply, "request", kex_message_get_string (request, "type", ""));
  json_object_set_string_member (reply, "code", refusal_codes[classify (error)]);
  json_object_set_string_member (reply, "text", error->message);

  if (guest->server->stalled)
    kex_channel_send (guest->channel, reply);
  else
    kex_guest_send (guest, reply);
}

static void
send_ok (const KexRequest *self)
{
  g_autoptr (JsonObject) reply = kex_message_new ("ok");

  echo_number (self->message, reply, "tag");
  if (kex_message_is (self->message, "open"))
    json_object_set_int_member (reply, "table", self->table->id);
  kex_guest_send (self->computer->guest, reply);
}

/* Returns whether the request counts against the guest's rate. A legal move never does: the rules
 * bound those, and programs play faster than any rate that suits people. */
static gboolean
serve (KexGuest *guest, JsonObject *message)
{
  const gint64 person = kex_message_get_int (message, "person", guest->first_person);
  KexRequest request = {
    .server = guest->server,
    .computer = guest->computer,
    .message = message,
    .player = kex_computer_find_player (guest->computer, person),
  };
  g_autoptr (GError) error = NULL;

  if (!dispatch (&request, find_handler (message), &error))
    {
      send_error (guest, message, error);
      return TRUE;
    }

  if (json_object_has_member (message, "tag"))
    send_ok (&request);
  return !kex_message_is (message, "move");
}

void
kex_request_handle (KexGuest *guest, JsonObject *message)
{
  KexComputer *computer = guest->computer;

  if (kex_message_is (message, "kept"))
    kex_keepers_note_kept (computer, kex_message_get_int (message, "serial", 0));
  else if (kex_message_is (message, "bye"))
    {
      kex_guest_drop (guest);
      kex_presence_depart (computer, KEX_DEPARTURE_LEFT);
    }
  else if (serve (guest, message) && !g_str_equal (computer->key, guest->server->key)
           && !kex_rate_take (&guest->requests, KEX_REQUEST_BURST, KEX_REQUESTS_PER_SECOND))
    {
      kex_guest_dismiss (guest, "flooding");
      kex_presence_depart (computer, KEX_DEPARTURE_DROPPED);
    }
}
