#include "server/requests/kex-dispatch.h"

#include "server/requests/kex-chat-requests.h"
#include "server/requests/kex-fields.h"
#include "server/requests/kex-match-requests.h"
#include "server/requests/kex-offer-requests.h"
#include "server/requests/kex-player-requests.h"
#include "server/requests/kex-seating-requests.h"
#include "server/requests/kex-table-requests.h"
#include "server/requests/kex-team-requests.h"
#include "server/requests/kex-team-setup-requests.h"
#include "server/requests/kex-tournament-requests.h"

#include <glib/gi18n.h>

#define COMMON_FIELDS "tag person"

#define WAITING (1 << KEX_PHASE_WAITING)
#define PLAYING (1 << KEX_PHASE_PLAYING)
#define OVER (1 << KEX_PHASE_OVER)
#define STARTED (PLAYING | OVER)
#define ANY_PHASE (WAITING | STARTED)

typedef enum
{
  NEEDS_NOTHING = 0,
  NEEDS_MODERATOR = 1 << 0,
  NEEDS_RUNNER = 1 << 1,
  NEEDS_SEAT = 1 << 2,
  NEEDS_REVISION = 1 << 3,
  NEEDS_NO_PAUSE = 1 << 4,
} Needs;

typedef struct
{
  const char *type;
  gboolean (*handle) (KexRequest *request, GError **error);
  guint phases; /* a bit for each KexPhase; 0 if the request is not about a table */
  Needs needs;
  const char *fields; /* besides COMMON_FIELDS */
} Handler;

/* untranslated: the names of fields */
static const Handler handlers[] = {
  { "move", kex_handle_move, PLAYING, NEEDS_REVISION | NEEDS_NO_PAUSE, "table revision move" },
  { "resign", kex_handle_resign, PLAYING, NEEDS_SEAT, "table seat" },
  { "offer", kex_handle_offer, STARTED, NEEDS_SEAT, "table kind" },
  { "answer", kex_handle_answer, STARTED, NEEDS_SEAT, "table accept" },
  { "redo", kex_handle_redo, PLAYING, NEEDS_SEAT, "table" },
  { "rematch", kex_handle_rematch, OVER, NEEDS_REVISION, "table revision force" },
  { "configure", kex_handle_configure, WAITING | OVER, NEEDS_RUNNER,
    "table game variant table_size flexible auto_board turn_seconds hints shuffle" },
  { "play-next", kex_handle_play_next, ANY_PHASE, NEEDS_NOTHING, "table wanted" },
  { "pause", kex_handle_pause, PLAYING, NEEDS_RUNNER, "table paused" },
  { "challenge", kex_handle_challenge, 0, NEEDS_NOTHING, "to game variant turn_seconds hints" },
  { "decline", kex_handle_decline, WAITING, NEEDS_NOTHING, "table" },
  { "cover", kex_handle_cover, PLAYING, NEEDS_NOTHING, "table seat covered" },
  { "skip", kex_handle_skip, PLAYING, NEEDS_SEAT, "table" },
  { "open", kex_handle_open, 0, NEEDS_NOTHING,
    "game variant seats turn_seconds hints shuffle start log flexible auto_board teams mode level "
    "strength" },
  { "sit", kex_handle_sit, ANY_PHASE, NEEDS_NOTHING, "table seat" },
  { "stand", kex_handle_stand, WAITING, NEEDS_SEAT, "table" },
  { "set-seat", kex_handle_set_seat, WAITING, NEEDS_RUNNER, "table seat kind level strength" },
  { "start", kex_handle_start, WAITING, NEEDS_RUNNER, "table level strength" },
  { "watch", kex_handle_watch, ANY_PHASE, NEEDS_NOTHING, "table" },
  { "leave", kex_handle_leave, ANY_PHASE, NEEDS_NOTHING, "table" },
  { "close", kex_handle_close, ANY_PHASE, NEEDS_RUNNER, "table" },
  { "fetch", kex_handle_fetch, ANY_PHASE, NEEDS_NOTHING, "table" },
  { "set-teams", kex_handle_set_teams, WAITING | OVER, NEEDS_RUNNER,
    "table teams mode level strength" },
  { "name-team", kex_handle_name_team, ANY_PHASE, NEEDS_SEAT, "table name" },
  { "add-bot", kex_handle_add_bot, WAITING, NEEDS_RUNNER, "table seat level strength" },
  { "remove-bot", kex_handle_remove_bot, WAITING, NEEDS_RUNNER, "table player" },
  { "start-tournament", kex_handle_start_tournament, 0, NEEDS_NOTHING,
    "game variant table_size rounds turn_seconds" },
  { "start-round", kex_handle_start_round, 0, NEEDS_NOTHING, "round" },
  { "end-round", kex_handle_end_round, 0, NEEDS_NOTHING, "round" },
  { "end-tournament", kex_handle_end_tournament, 0, NEEDS_NOTHING, "" },
  { "sit-out", kex_handle_sit_out, 0, NEEDS_NOTHING, "resting" },
  { "reset-standings", kex_handle_reset_standings, 0, NEEDS_MODERATOR, "" },
  { "chat", kex_handle_chat, 0, NEEDS_NOTHING, "scope text emote table to" },
  { "person", kex_handle_person, 0, NEEDS_NOTHING, "index name" },
  { "keeper", kex_handle_keeper, 0, NEEDS_NOTHING, "willing port addresses features" },
  { "previews", kex_handle_previews, 0, NEEDS_NOTHING, "wanted" },
  { "moderate", kex_handle_moderate, 0, NEEDS_NOTHING, "secret" },
  { "remove", kex_handle_remove, 0, NEEDS_MODERATOR, "player ban" },
  { "pardon", kex_handle_pardon, 0, NEEDS_MODERATOR, "" },
  { "renew-code", kex_handle_renew_code, 0, NEEDS_MODERATOR, "" },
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
  [KEX_REFUSAL_TOO_OLD] = "too-old",
  [KEX_REFUSAL_PAUSED] = "paused",
};

static const char *
explain_phase (KexPhase phase)
{
  if (phase == KEX_PHASE_WAITING)
    return _ ("The match has not started");
  return phase == KEX_PHASE_OVER ? _ ("The match is already over") : _ ("The match is under way");
}

static gboolean
check_table (KexRequest *self, const Handler *handler, GError **error)
{
  KexPhase phase;

  if (!kex_request_find_table (self, error) || !kex_request_check_tournament_rules (self, error))
    return FALSE;

  if ((handler->needs & NEEDS_RUNNER) && !kex_model_table_is_run_by (self->table, self->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED,
                       _ ("Only the player who opened the table can do that"));
  if ((handler->needs & NEEDS_SEAT) && !kex_model_table_seats (self->table, self->computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("You have no seat at this table"));
  if ((handler->needs & NEEDS_REVISION)
      && kex_message_get_int (self->message, "revision", -1) != self->table->revision)
    return kex_refuse (error, KEX_REFUSAL_STALE, _ ("The match has moved on"));
  if ((handler->needs & NEEDS_NO_PAUSE) && self->table->lineup.paused)
    return kex_refuse (error, KEX_REFUSAL_PAUSED, _ ("The match is paused"));

  phase = kex_model_table_get_phase (self->table);
  return (handler->phases & (1U << phase))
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
check_fields (JsonObject *message, const char *names, GError **error)
{
  const char *wrong = kex_fields_check (message, names);

  if (wrong != NULL)
    g_set_error (error, KEX_REFUSAL, KEX_REFUSAL_BAD_REQUEST,
                 _ ("The field “%s” has the wrong type"), wrong);
  return wrong == NULL;
}

static gboolean
dispatch (KexRequest *self, const Handler *handler, GError **error)
{
  if (handler == NULL)
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("The host does not know that request"));
  if (!check_fields (self->message, COMMON_FIELDS, error)
      || !check_fields (self->message, handler->fields, error))
    return FALSE;
  if (self->model->stalled && handler->handle != kex_handle_keeper
      && handler->handle != kex_handle_previews)
    return kex_refuse (error, KEX_REFUSAL_STALLED,
                       self->model->storage_failed ? _ ("The host cannot save the party just now")
                                                   : _ ("The party is waiting for its players"));
  if (self->player == NULL)
    return kex_refuse (error, KEX_REFUSAL_NO_PLAYER, _ ("That player is not in the party"));
  if ((handler->needs & NEEDS_MODERATOR) && !self->computer->moderator)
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

static JsonObject *
new_error (JsonObject *request, const GError *error)
{
  JsonObject *reply = kex_message_new ("error");

  echo_number (request, reply, "tag");
  echo_number (request, reply, "table");
  json_object_set_string_member (reply, "request", kex_message_get_string (request, "type", ""));
  json_object_set_string_member (reply, "code", refusal_codes[classify (error)]);
  json_object_set_string_member (reply, "text", error->message);
  return reply;
}

static JsonObject *
new_ok (const KexRequest *request)
{
  JsonObject *reply = kex_message_new ("ok");

  echo_number (request->message, reply, "tag");
  if (request->table != NULL
      && (kex_message_is (request->message, "open")
          || kex_message_is (request->message, "challenge")))
    json_object_set_int_member (reply, "table", request->table->id);
  return reply;
}

gboolean
kex_dispatch (KexModel *model, KexComputer *computer, JsonObject *message, JsonObject **reply)
{
  KexRequest request = { .model = model, .computer = computer, .message = message };
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (computer != NULL && computer->presence == KEX_PRESENCE_HERE, FALSE);

  request.player = kex_computer_find_player (
      computer, kex_message_get_int (message, "person", computer->first_person));
  if (!dispatch (&request, find_handler (message), &error))
    *reply = new_error (message, error);
  else if (json_object_has_member (message, "tag"))
    *reply = new_ok (&request);
  return error == NULL;
}
