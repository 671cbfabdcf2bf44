#include "server/model/kex-table-json.h"

#include "games/kex-games.h"
#include "server/model/kex-table-match.h"
#include "server/model/kex-team-json.h"
#include "store/kex-patch.h"

#include <glib/gi18n.h>

static JsonArray *
list_ids (const GPtrArray *players)
{
  JsonArray *ids = json_array_new ();

  for (guint i = 0; i < players->len; i++)
    json_array_add_int_element (ids, ((const KexModelPlayer *) players->pdata[i])->id);
  return ids;
}

static JsonObject *
describe_seat (const KexGame *game, const KexModelSeat *seat)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "kind", kex_holder_words[seat->holder]);
  if (seat->holder == KEX_HOLDER_PERSON)
    {
      json_object_set_int_member (object, "id", seat->player->id);
      json_object_set_boolean_member (object, "covered", seat->covered);
      json_object_set_boolean_member (object, "left", seat->left);
    }
  else if (seat->holder == KEX_HOLDER_BOT)
    {
      json_object_set_int_member (object, "id", seat->bot_id);
      json_object_set_int_member (object, "number", seat->bot_number);
      json_object_set_int_member (object, "look", seat->bot_look);
      kex_write_level (object, game, seat->level);
    }
  else if (seat->holder == KEX_HOLDER_TEAM)
    {
      JsonArray *members = json_array_new ();

      for (guint i = 0; i < seat->team->members->len; i++)
        json_array_add_object_element (members,
                                       describe_seat (game, seat->team->members->pdata[i]));
      kex_team_json_describe (seat->team, object);
      json_object_set_array_member (object, "members", members);
    }
  return object;
}

static JsonObject *
describe_offer (const KexModelOffer *offer)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "kind", kex_proposal_words[offer->kind]);
  json_object_set_int_member (object, "player", offer->player->id);
  json_object_set_array_member (object, "waiting", list_ids (offer->waiting));
  if (!offer->backed)
    json_object_set_boolean_member (object, "within_team", TRUE);
  return object;
}

static void
describe (const KexModelTable *table, gboolean with_log, JsonObject *object)
{
  const KexSetup *setup = kex_match_get_setup (table->match);
  JsonArray *seats = json_array_sized_new (setup->seats);

  for (guint seat = 1; seat <= setup->seats; seat++)
    json_array_add_object_element (
        seats, describe_seat (setup->game, kex_model_table_get_seat (table, seat)));

  json_object_set_int_member (object, "id", table->id);
  json_object_set_int_member (object, "opener", table->opener->id);
  json_object_set_string_member (object, "game", setup->game->id);
  json_object_set_string_member (object, "variant", setup->variant);
  json_object_set_array_member (object, "seats", seats);
  json_object_set_array_member (object, "spectators", list_ids (table->spectators));
  json_object_set_int_member (object, "turn_seconds", table->turn_seconds);
  json_object_set_boolean_member (object, "hints", table->hints);
  json_object_set_boolean_member (object, "shuffle", table->shuffle);
  json_object_set_string_member (object, "state",
                                 kex_phase_words[kex_model_table_get_phase (table)]);
  json_object_set_string_member (object, "match", table->match_id);
  json_object_set_int_member (object, "revision", table->revision);
  kex_lineup_write (&table->lineup, object);
  if (table->tournament != 0)
    {
      json_object_set_int_member (object, "tournament", table->tournament);
      json_object_set_int_member (object, "round", table->round);
    }
  if (table->adjudicated)
    json_object_set_boolean_member (object, "adjudicated", TRUE);
  if (with_log)
    {
      g_autofree char *log = kex_match_dup_log (table->match);

      json_object_set_string_member (object, "log", log);
    }
}

JsonObject *
kex_table_json_dup_message (const KexModelTable *table, gboolean with_log)
{
  JsonObject *message = kex_message_new ("table");

  describe (table, with_log, message);
  if (table->offer != NULL)
    json_object_set_object_member (message, "offer", describe_offer (table->offer));
  json_object_set_boolean_member (message, "redo", table->undone != NULL);
  if (table->skipping)
    json_object_set_boolean_member (message, "skipping", TRUE);
  if (kex_model_table_get_phase (table) == KEX_PHASE_OVER)
    {
      g_autoptr (KexModelResult) result = kex_model_table_dup_result (table);

      kex_results_describe (table->results, result, message);
    }
  return message;
}

static const KexAction *
format_last_action (const KexMatch *match, char text[KEX_MOVE_TEXT_SIZE])
{
  const KexAction *action = kex_match_get_action (match, kex_match_get_length (match) - 1);

  kex_action_format (action, kex_match_get_game (match), text);
  return action;
}

JsonArray *
kex_table_json_dup_patch (const KexModelTable *table)
{
  JsonArray *patch = json_array_sized_new (2);
  char text[1 + KEX_MOVE_TEXT_SIZE] = " ";

  format_last_action (table->match, kex_match_get_length (table->match) > 1 ? text + 1 : text);
  kex_patch_add_raise (patch, "revision", table->revision - 1);
  kex_patch_add_append (patch, "log", text);
  return patch;
}

JsonObject *
kex_table_json_dup_action (const KexModelTable *table)
{
  JsonObject *message = kex_message_new ("action");
  char text[KEX_MOVE_TEXT_SIZE];
  char hash[KEX_HASH_SIZE];
  const KexAction *action = format_last_action (table->match, text);

  kex_match_format_hash (table->match, hash);
  json_object_set_int_member (message, "table", table->id);
  json_object_set_int_member (message, "revision", table->revision);
  json_object_set_int_member (message, "seat", action->seat);
  json_object_set_string_member (message, "action", text);
  json_object_set_string_member (message, "hash", hash);
  return message;
}

JsonObject *
kex_table_json_dup_document (const KexModelTable *table)
{
  JsonObject *document = json_object_new ();

  describe (table, TRUE, document);
  json_object_set_boolean_member (document, "counted", table->counted);
  if (table->teams->len > 0)
    kex_write_features (document, KEX_FEATURE_TEAMS);
  if (table->abandoned != 0)
    json_object_set_int_member (document, "abandoned", table->abandoned);
  return document;
}

KexModelTable *
kex_table_json_parse_setup (JsonObject *object, GError **error)
{
  const gint64 turn_seconds = kex_message_get_int (object, "turn_seconds", 0);
  KexModelTable *table;
  KexMatch *match;
  KexSetup setup;

  if (turn_seconds < 0 || turn_seconds > KEX_MAX_TURN_SECONDS)
    {
      g_set_error_literal (error, KEX_GAME_ERROR, KEX_GAME_ERROR_SETUP,
                           _ ("The turn timer is out of range"));
      return NULL;
    }
  if (!kex_read_setup (object, kex_games_find, &setup, error))
    return NULL;
  match = kex_match_new_from_log (&setup, kex_message_get_string (object, "log", ""), error);
  if (match == NULL)
    return NULL;

  table = kex_model_table_new (match);
  table->turn_seconds = (guint) turn_seconds;
  table->hints = kex_message_get_bool (object, "hints", FALSE);
  table->shuffle = kex_message_get_bool (object, "shuffle", TRUE);
  /* A match that goes on from a log keeps its seats. */
  table->lineup.flexible =
      kex_match_get_length (match) == 0 && kex_message_get_bool (object, "flexible", FALSE);
  table->lineup.auto_board = kex_message_get_bool (object, "auto_board", FALSE);
  return table;
}

/* A seat whose holder cannot be read goes to a bot, so that the others keep their match. */
static void
restore_seat (KexModel *model, KexModelTable *table, KexModelSeat *seat, JsonObject *object)
{
  const int holder = kex_read_word (object, "kind", kex_holder_words);
  const guint id = kex_read_count (object, "id");
  KexModelPlayer *player = kex_players_find (model->players, id);
  KexLevel level;

  if (holder == KEX_HOLDER_OPEN && !table->started && seat->member_of == NULL)
    return;

  if (holder == KEX_HOLDER_PERSON && player != NULL
      && kex_model_table_find_seat (table, player) == NULL)
    {
      kex_model_table_seat_player (table, seat, player);
      seat->left = table->started && kex_message_get_bool (object, "left", FALSE);
      seat->covered = seat->left || kex_message_get_bool (object, "covered", FALSE);
      return;
    }

  kex_read_level (object, kex_match_get_game (table->match), &level);
  kex_model_table_seat_bot (table, seat, level, &model->next_player);
  if (holder == KEX_HOLDER_BOT && id != 0 && player == NULL)
    {
      seat->bot_id = id;
      seat->bot_number = CLAMP (kex_read_count (object, "number"), 1, KEX_MAX_SEATS);
      seat->bot_look = MIN (kex_read_count (object, "look"), KEX_MAX_SEATS);
    }
}

static void
restore_team (KexModel *model, KexModelTable *table, KexModelSeat *seat, JsonObject *object)
{
  JsonArray *members = kex_message_get_array (object, "members");
  KexModelTeam *team = kex_team_json_restore (table, seat, object, &model->next_player);

  for (guint i = 0; i < MIN (kex_array_get_length (members), KEX_MAX_TEAM_MEMBERS); i++)
    {
      KexModelSeat *member = kex_model_team_add_member (team);

      restore_seat (model, table, member, kex_array_get_object (members, i));
      if (member->holder == KEX_HOLDER_BOT && team->mode == KEX_TEAM_VOTE)
        kex_model_team_remove_member (team, member);
    }
}

static void
restore_people (KexModel *model, KexModelTable *table, JsonObject *document)
{
  JsonArray *seats = kex_message_get_array (document, "seats");
  JsonArray *spectators = kex_message_get_array (document, "spectators");

  for (guint i = 0; i < kex_array_get_length (spectators); i++)
    {
      KexModelPlayer *player =
          kex_players_find (model->players, kex_array_get_int (spectators, i, 0));

      if (player != NULL)
        kex_model_table_add_spectator (table, player);
    }
  for (guint i = 0; i < table->seats->len; i++)
    {
      KexModelSeat *seat = kex_model_table_get_seat (table, i + 1);
      JsonObject *object = kex_array_get_object (seats, i);

      if (kex_read_word (object, "kind", kex_holder_words) == KEX_HOLDER_TEAM)
        restore_team (model, table, seat, object);
      else
        restore_seat (model, table, seat, object);
    }
}

gboolean
kex_table_json_restore (KexModel *model, JsonObject *document, GError **error)
{
  g_autoptr (KexModelTable) table = kex_table_json_parse_setup (document, error);
  g_autoptr (GPtrArray) people = NULL;
  const char *match_id = kex_message_get_string (document, "match", "");

  if (table == NULL)
    return FALSE;

  table->id = kex_read_count (document, "id");
  table->revision = kex_read_count (document, "revision");
  table->started = kex_read_word (document, "state", kex_phase_words) != KEX_PHASE_WAITING;
  table->counted = kex_message_get_bool (document, "counted", FALSE);
  table->tournament = kex_read_count (document, "tournament");
  table->round = kex_read_count (document, "round");
  table->adjudicated = kex_message_get_bool (document, "adjudicated", FALSE);
  table->abandoned = MAX (kex_message_get_int (document, "abandoned", 0), 0);
  kex_lineup_read (&table->lineup, document);
  if (g_uuid_string_is_valid (match_id))
    {
      g_free (table->match_id);
      table->match_id = g_strdup (match_id);
    }
  restore_people (model, table, document);

  people = kex_model_table_list_people (table);
  if (table->id == 0 || people->len == 0 || kex_model_find_table (model, table->id) != NULL
      || model->tables->len >= KEX_MAX_TABLES)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("Its number or its players are missing"));
      return FALSE;
    }

  table->opener = kex_players_find (model->players, kex_message_get_int (document, "opener", 0));
  if (table->opener == NULL)
    table->opener = people->pdata[0];
  kex_model_add_table (model, g_steal_pointer (&table));
  return TRUE;
}
