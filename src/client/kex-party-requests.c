/* What this computer asks of the party as a whole, and who sits at this computer. */

#include "client/kex-party-private.h"
#include "client/kex-table-private.h"
#include "client/kex-table-teams.h"
#include "client/kex-values.h"
#include "core/kex-text.h"

#include <glib/gi18n.h>

#define N_FRIENDS (KEX_MAX_PEOPLE_PER_KEY - 1)

/* A set of indices of people. */
typedef guint64 People;

G_STATIC_ASSERT (KEX_MAX_PEOPLE_PER_KEY <= 64 && KEX_MAX_SEATS <= KEX_MAX_PEOPLE_PER_KEY);

static JsonObject *
describe_person (KexParty *self, guint index, JsonObject *object)
{
  json_object_set_int_member (object, "index", index);
  json_object_set_string_member (object, "name", kex_party_get_person (self, index));
  return object;
}

JsonObject *
kex_party_new_hello (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  JsonObject *hello = kex_message_new ("hello");
  JsonArray *people = json_array_new ();

  for (guint i = 0; i < KEX_MAX_PEOPLE_PER_KEY; i++)
    if (kex_party_get_person (self, i) != NULL)
      json_array_add_object_element (people, describe_person (self, i, json_object_new ()));
  json_object_set_int_member (hello, "protocol", KEX_PROTOCOL_VERSION);
  json_object_set_array_member (hello, "people", people);
  return hello;
}

static void
name_person (KexParty *self, guint index, const char *name)
{
  g_autofree char *clean = kex_text_dup_clean (name, KEX_MAX_NAME_CHARS);

  if (*clean == '\0')
    return;

  kex_party_set_person (self, index, clean);
  kex_party_send (self, describe_person (self, index, kex_message_new ("person")));
}

void
kex_party_set_own_name (KexParty *self, const char *name)
{
  g_return_if_fail (KEX_IS_PARTY (self));

  if (!g_str_equal (kex_party_get_person (self, 0), name))
    name_person (self, 0, name);
}

void
kex_party_rename (KexParty *self, KexPlayer *player, const char *name)
{
  g_return_if_fail (KEX_IS_PARTY (self) && kex_player_get_local (player) && name != NULL);

  name_person (self, kex_player_get_index (player), name);
}

static gboolean
includes (People people, guint index)
{
  return ((people >> index) & 1) != 0;
}

static const char *
get_person (KexParty *party, guint index)
{
  return party != NULL ? kex_party_get_person (party, index) : NULL;
}

/* A friend's index follows from the name where it can, so that other parties, and the colours
 * that were chosen in them, know the friend again. */
static guint
choose_index (KexParty *self, const char *name, People taken)
{
  const guint first = g_str_hash (name) % N_FRIENDS;
  guint spare = 0;

  for (guint i = 0; i < KEX_MAX_PEOPLE_PER_KEY; i++)
    if (!includes (taken, i) && g_strcmp0 (get_person (self, i), name) == 0)
      return i;

  for (guint step = 0; step < N_FRIENDS; step++)
    {
      const guint index = 1 + ((first + step) % N_FRIENDS);

      if (includes (taken, index))
        continue;
      if (get_person (self, index) == NULL)
        return index;
      spare = index;
    }
  return spare;
}

guint
kex_party_foresee_index (KexParty *self, const KexPlan *plan, guint seat)
{
  People taken = 0;
  guint index = 0;

  g_return_val_if_fail (plan != NULL && seat <= plan->setup.seats, 0);

  for (const KexPlanSeat *planned = plan->seats; planned < plan->seats + seat; planned++)
    if (planned->holder == KEX_HOLDER_PERSON)
      {
        index = *planned->name != '\0' ? choose_index (self, planned->name, taken) : 0;
        taken |= (People) 1 << index;
      }
  return index;
}

/* Returns the index of a person of that name who is not yet `taken`, and takes it. */
static guint
bring_person (KexParty *self, const char *name, guint seat, People *taken)
{
  g_autofree char *numbered = g_strdup_printf (_ ("Player %u"), seat);
  guint index = 0;

  if (*name != '\0' || includes (*taken, 0))
    index = choose_index (self, *name != '\0' ? name : numbered, *taken);
  if (index != 0)
    name_person (self, index, *name != '\0' ? name : numbered);
  *taken |= (People) 1 << index;
  return index;
}

static JsonArray *
describe_seats (KexParty *self, const KexPlan *plan)
{
  JsonArray *seats = json_array_new ();
  People taken = 0;

  for (guint i = 0; i < plan->setup.seats; i++)
    {
      const KexPlanSeat *planned = &plan->seats[i];
      JsonObject *seat = json_object_new ();

      json_object_set_string_member (seat, "kind", kex_holder_words[planned->holder]);
      if (planned->holder == KEX_HOLDER_BOT)
        kex_write_level (seat, plan->setup.game, planned->level);
      if (planned->holder == KEX_HOLDER_PERSON)
        json_object_set_int_member (seat, "person",
                                    bring_person (self, planned->name, i + 1, &taken));
      json_array_add_object_element (seats, seat);
    }
  return seats;
}

void
kex_party_open_table_from (KexParty *self, const KexPlan *plan, const KexMatch *match)
{
  g_return_if_fail (KEX_IS_PARTY (self) && plan != NULL);

  JsonObject *request = kex_message_new ("open");
  g_autofree char *log = match != NULL ? kex_match_dup_log (match) : NULL;

  kex_plan_describe (&plan->setup, &plan->options, request);
  json_object_set_array_member (request, "seats", describe_seats (self, plan));
  json_object_set_boolean_member (request, "shuffle", plan->options.shuffle && match == NULL);
  json_object_set_boolean_member (request, "start",
                                  kex_plan_count (plan, KEX_HOLDER_OPEN) == 0
                                      && !plan->options.flexible && plan->teams.teams == 0);
  if (plan->teams.teams > 0)
    kex_team_plan_describe (&plan->teams, plan->setup.game, request);
  if (log != NULL)
    json_object_set_string_member (request, "log", log);
  kex_party_ask (self, request);
}

void
kex_party_open_table (KexParty *self, const KexPlan *plan)
{
  g_return_if_fail (KEX_IS_PARTY (self));

  kex_party_open_table_from (self, plan, NULL);
}

void
kex_party_seat_friend (KexParty *self, KexTable *table, guint seat, const char *name)
{
  g_return_if_fail (KEX_IS_PARTY (self) && KEX_IS_TABLE (table) && name != NULL);

  JsonObject *request = kex_table_new_request (table, "sit");
  g_autofree char *clean = kex_text_dup_clean (name, KEX_MAX_NAME_CHARS);
  const GPtrArray *players = kex_roster_get_all (kex_party_get_roster (self));
  People taken = 1;

  for (guint i = 0; i < players->len; i++)
    if (kex_player_get_local (players->pdata[i])
        && kex_table_find_holder (table, players->pdata[i]) != NULL)
      taken |= (People) 1 << kex_player_get_index (players->pdata[i]);
  if (seat != KEX_NO_SEAT)
    json_object_set_int_member (request, "seat", seat);
  json_object_set_int_member (request, "person", bring_person (self, clean, MAX (seat, 2), &taken));
  kex_party_ask (self, request);
}

void
kex_party_remove (KexParty *self, KexPlayer *player, gboolean ban)
{
  g_return_if_fail (KEX_IS_PARTY (self) && KEX_IS_PLAYER (player));

  JsonObject *request = kex_message_new ("remove");

  json_object_set_int_member (request, "player", kex_player_get_id (player));
  json_object_set_boolean_member (request, "ban", ban);
  kex_party_ask (self, request);
}

void
kex_party_renew_code (KexParty *self)
{
  g_return_if_fail (KEX_IS_PARTY (self));

  kex_party_ask (self, kex_message_new ("renew-code"));
}

void
kex_party_pardon (KexParty *self)
{
  g_return_if_fail (KEX_IS_PARTY (self));

  kex_party_ask (self, kex_message_new ("pardon"));
}

void
kex_party_reset_standings (KexParty *self)
{
  g_return_if_fail (KEX_IS_PARTY (self));

  kex_party_ask (self, kex_message_new ("reset-standings"));
}
