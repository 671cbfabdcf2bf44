#include "server/kex-table-json.h"

#include "games/kex-games.h"
#include "server/kex-documents.h"
#include "server/kex-referee.h"
#include "server/kex-request.h"
#include "server/kex-roster.h"

#include <glib/gi18n.h>

static JsonArray *
list_ids (const GPtrArray *players)
{
  JsonArray *ids = json_array_new ();

  for (guint i = 0; i < players->len; i++)
    json_array_add_int_element (ids, ((const KexHostPlayer *) players->pdata[i])->id);
  return ids;
}

static JsonObject *
describe_seat (const KexHostSeat *seat)
{
  JsonObject *object = json_object_new ();

  switch (seat->occupant)
    {
    case KEX_OCCUPANT_NOBODY:
      json_object_set_string_member (object, "kind", "open");
      break;
    case KEX_OCCUPANT_PLAYER:
      json_object_set_string_member (object, "kind", "player");
      json_object_set_int_member (object, "id", seat->player->id);
      json_object_set_boolean_member (object, "covered", seat->covered);
      json_object_set_boolean_member (object, "left", seat->left);
      break;
    case KEX_OCCUPANT_BOT:
      json_object_set_string_member (object, "kind", "bot");
      json_object_set_int_member (object, "id", seat->bot_id);
      json_object_set_int_member (object, "number", seat->bot_number);
      json_object_set_string_member (object, "level", kex_level_get_id (seat->level));
      break;
    }
  return object;
}

static JsonObject *
describe_offer (const KexHostOffer *offer)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "kind",
                                 offer->kind == KEX_HOST_OFFER_DRAW ? "draw" : "undo");
  json_object_set_int_member (object, "player", offer->player->id);
  json_object_set_array_member (object, "waiting", list_ids (offer->waiting));
  return object;
}

static const char *
get_state_name (const KexHostTable *table)
{
  const KexHostPhase phase = kex_host_table_get_phase (table);

  if (phase == KEX_HOST_PHASE_WAITING)
    return "waiting";
  return phase == KEX_HOST_PHASE_PLAYING ? "playing" : "over";
}

static void
describe (const KexHostTable *table, gboolean with_log, JsonObject *object)
{
  const KexSetup *setup = kex_match_get_setup (table->match);
  JsonArray *seats = json_array_sized_new (setup->seats);

  for (guint seat = 1; seat <= setup->seats; seat++)
    json_array_add_object_element (seats, describe_seat (kex_host_table_get_seat (table, seat)));

  json_object_set_int_member (object, "id", table->id);
  json_object_set_int_member (object, "opener", table->opener->id);
  json_object_set_string_member (object, "game", setup->game->id);
  json_object_set_string_member (object, "variant", setup->variant);
  json_object_set_array_member (object, "seats", seats);
  json_object_set_array_member (object, "spectators", list_ids (table->spectators));
  json_object_set_int_member (object, "turn_seconds", table->turn_seconds);
  json_object_set_boolean_member (object, "hints", table->hints);
  json_object_set_boolean_member (object, "shuffle", table->shuffle);
  json_object_set_string_member (object, "state", get_state_name (table));
  json_object_set_string_member (object, "match", table->match_id);
  json_object_set_int_member (object, "revision", table->revision);
  if (with_log)
    {
      g_autofree char *log = kex_match_dup_log (table->match);

      json_object_set_string_member (object, "log", log);
    }
}

GBytes *
kex_table_json_encode (const KexHostTable *table, gboolean with_log)
{
  g_autoptr (JsonObject) message = kex_message_new ("table");

  describe (table, with_log, message);
  kex_referee_describe_clock (table->referee, message);
  if (table->offer != NULL)
    json_object_set_object_member (message, "offer", describe_offer (table->offer));
  json_object_set_boolean_member (message, "redo", table->undone != NULL);
  return kex_message_encode (message);
}

JsonObject *
kex_table_json_dup_document (const KexHostTable *table)
{
  JsonObject *document = json_object_new ();

  describe (table, TRUE, document);
  json_object_set_boolean_member (document, "counted", table->counted);
  return document;
}

static KexMatch *
parse_match (JsonObject *object, GError **error)
{
  const KexGame *game = kex_games_find (kex_message_get_string (object, "game", NULL));
  const guint seats = kex_array_get_length (kex_message_get_array (object, "seats"));
  KexSetup setup;

  if (game == NULL || seats == 0)
    {
      kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("A table needs a known game and its seats"));
      return NULL;
    }
  if (!kex_setup_init (&setup, game, kex_message_get_string (object, "variant", NULL), seats,
                       error))
    return NULL;
  return kex_match_new_from_log (&setup, kex_message_get_string (object, "log", ""), error);
}

KexHostTable *
kex_table_json_parse_setup (KexServer *server, JsonObject *object, GError **error)
{
  const gint64 turn_seconds = kex_message_get_int (object, "turn_seconds", 0);
  KexHostTable *table;
  KexMatch *match;

  if (turn_seconds < 0 || turn_seconds > KEX_MAX_TURN_SECONDS)
    {
      kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("The turn timer is out of range"));
      return NULL;
    }
  match = parse_match (object, error);
  if (match == NULL)
    return NULL;

  table = kex_host_table_new (server, match);
  table->turn_seconds = (guint) turn_seconds;
  table->hints = kex_message_get_bool (object, "hints", FALSE);
  table->shuffle = kex_message_get_bool (object, "shuffle", TRUE);
  return table;
}

/* A seat whose holder cannot be read goes to a bot, so that the others keep their match. */
static void
restore_seat (KexHostTable *table, KexHostSeat *seat, JsonObject *object)
{
  const char *kind = kex_message_get_string (object, "kind", "");
  const guint id = kex_document_get_count (object, "id");
  KexHostPlayer *player = kex_host_player_find (table->server, id);
  KexLevel level = KEX_LEVEL_MEDIUM;

  if (g_str_equal (kind, "open") && !table->started)
    return;

  if (g_str_equal (kind, "player") && player != NULL
      && kex_host_table_find_seat (table, player) == NULL)
    {
      kex_host_table_seat_player (table, seat, player);
      seat->left = table->started && kex_message_get_bool (object, "left", FALSE);
      seat->covered = seat->left || kex_message_get_bool (object, "covered", FALSE);
      return;
    }

  kex_level_parse (kex_message_get_string (object, "level", NULL), &level);
  kex_host_table_seat_bot (table, seat, level);
  if (g_str_equal (kind, "bot") && id != 0 && player == NULL)
    {
      seat->bot_id = id;
      seat->bot_number = CLAMP (kex_document_get_count (object, "number"), 1, KEX_MAX_SEATS);
    }
}

static void
restore_people (KexHostTable *table, JsonObject *document)
{
  JsonArray *seats = kex_message_get_array (document, "seats");
  JsonArray *spectators = kex_message_get_array (document, "spectators");

  for (guint i = 0; i < kex_array_get_length (spectators); i++)
    {
      KexHostPlayer *player =
          kex_host_player_find (table->server, kex_array_get_int (spectators, i, 0));

      if (player != NULL)
        kex_host_table_add_spectator (table, player);
    }
  for (guint i = 0; i < table->seats->len; i++)
    restore_seat (table, kex_host_table_get_seat (table, i + 1), kex_array_get_object (seats, i));
}

KexHostTable *
kex_table_json_restore (KexServer *server, JsonObject *document, GError **error)
{
  g_autoptr (KexHostTable) table = kex_table_json_parse_setup (server, document, error);
  g_autoptr (GPtrArray) people = NULL;
  const char *match_id = kex_message_get_string (document, "match", "");

  if (table == NULL)
    return NULL;

  table->id = kex_document_get_count (document, "id");
  table->revision = kex_document_get_count (document, "revision");
  table->started = !g_str_equal (kex_message_get_string (document, "state", ""), "waiting");
  table->counted = kex_message_get_bool (document, "counted", FALSE);
  if (g_uuid_string_is_valid (match_id))
    {
      g_free (table->match_id);
      table->match_id = g_strdup (match_id);
    }
  restore_people (table, document);

  people = kex_host_table_list_people (table);
  if (table->id == 0 || people->len == 0 || kex_host_table_find (server, table->id) != NULL
      || server->tables->len >= KEX_MAX_TABLES)
    {
      kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("Its number or its players are missing"));
      return NULL;
    }

  table->opener = kex_host_player_find (server, kex_message_get_int (document, "opener", 0));
  if (table->opener == NULL)
    table->opener = people->pdata[0];
  return g_steal_pointer (&table);
}
