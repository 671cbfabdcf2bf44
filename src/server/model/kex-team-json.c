#include "server/model/kex-team-json.h"

#include "server/model/kex-table-teams.h"

void
kex_team_json_describe (const KexModelTeam *team, JsonObject *seat)
{
  g_return_if_fail (team != NULL && seat != NULL);

  json_object_set_int_member (seat, "id", team->id);
  json_object_set_int_member (seat, "number", team->number);
  json_object_set_string_member (seat, "mode", kex_team_mode_words[team->mode]);
  if (team->name != NULL)
    json_object_set_string_member (seat, "name", team->name);
  if (team->mode != KEX_TEAM_TURNS)
    return;

  json_object_set_int_member (seat, "rotation", team->next);
  if (kex_model_team_get_mover (team) != NULL)
    json_object_set_int_member (seat, "mover",
                                kex_model_seat_get_id (kex_model_team_get_mover (team)));
}

KexModelTeam *
kex_team_json_restore (KexModelTable *table, KexModelSeat *seat, JsonObject *object, guint *next_id)
{
  const int mode = kex_read_word (object, "mode", kex_team_mode_words);
  KexModelTeam *team = kex_model_table_seat_team (table, seat, MAX (mode, KEX_TEAM_TURNS), next_id);

  if (kex_read_count (object, "id") != 0)
    team->id = kex_read_count (object, "id");
  team->number = CLAMP (kex_read_count (object, "number"), 1, KEX_MAX_SEATS);
  team->next = MIN (kex_read_count (object, "rotation"), KEX_MAX_TEAM_MEMBERS);
  kex_model_team_set_name (team, kex_message_get_string (object, "name", ""));
  return team;
}

/* The mover, else the first who has not left, else the first; NULL for an empty team. */
static JsonObject *
find_face (JsonObject *team)
{
  JsonArray *members = kex_message_get_array (team, "members");
  JsonObject *face = kex_array_get_object (members, 0);

  for (guint i = kex_array_get_length (members); i-- > 0;)
    {
      JsonObject *member = kex_array_get_object (members, i);

      if (kex_read_count (member, "id") == kex_read_count (team, "mover"))
        return member;
      if (!kex_message_get_bool (member, "left", FALSE))
        face = member;
    }
  return face;
}

static JsonObject *
dup_plain_seat (JsonObject *team, gboolean waiting, JsonArray *spectators)
{
  JsonArray *members = kex_message_get_array (team, "members");
  JsonObject *face = find_face (team);

  for (guint i = 0; i < kex_array_get_length (members); i++)
    {
      JsonObject *member = kex_array_get_object (members, i);

      if (member != face && !kex_message_get_bool (member, "left", TRUE))
        json_array_add_int_element (spectators, kex_read_count (member, "id"));
    }
  if (face != NULL)
    return json_object_ref (face);

  face = json_object_new ();
  json_object_set_string_member (face, "kind",
                                 kex_holder_words[waiting ? KEX_HOLDER_OPEN : KEX_HOLDER_BOT]);
  json_object_set_int_member (face, "id", kex_read_count (team, "id"));
  json_object_set_int_member (face, "number", kex_read_count (team, "number"));
  return face;
}

static void
copy_member (JsonObject *object, const char *name, JsonNode *node, gpointer copy)
{
  json_object_set_member (copy, name, json_node_copy (node));
}

GBytes *
kex_team_json_encode_plain (JsonObject *message)
{
  const gboolean waiting = kex_read_word (message, "state", kex_phase_words) == KEX_PHASE_WAITING;
  JsonArray *seats = kex_message_get_array (message, "seats");
  JsonArray *spectators = kex_message_get_array (message, "spectators");
  g_autoptr (JsonArray) plain_seats = json_array_new ();
  g_autoptr (JsonArray) plain_spectators = json_array_new ();
  g_autoptr (JsonObject) plain = json_object_new ();

  g_return_val_if_fail (kex_message_is (message, "table"), NULL);

  for (guint i = 0; i < kex_array_get_length (spectators); i++)
    json_array_add_int_element (plain_spectators, kex_array_get_int (spectators, i, 0));
  for (guint i = 0; i < kex_array_get_length (seats); i++)
    {
      JsonObject *seat = kex_array_get_object (seats, i);

      json_array_add_object_element (
          plain_seats, kex_read_word (seat, "kind", kex_holder_words) == KEX_HOLDER_TEAM
                           ? dup_plain_seat (seat, waiting, plain_spectators)
                           : json_object_ref (seat));
    }
  json_object_foreach_member (message, copy_member, plain);
  json_object_set_array_member (plain, "seats", json_array_ref (plain_seats));
  json_object_set_array_member (plain, "spectators", json_array_ref (plain_spectators));
  return kex_message_encode (plain);
}
