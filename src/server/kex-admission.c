#include "server/kex-admission.h"

#include "core/kex-limits.h"
#include "server/kex-documents.h"
#include "server/kex-guest.h"
#include "server/kex-keepers.h"
#include "server/kex-presence.h"
#include "server/kex-roster.h"

#define ADDRESS_GUESS_INTERVAL (KEX_ADDRESS_GUESS_SECONDS * G_TIME_SPAN_SECOND)
#define PARTY_GUESS_INTERVAL (KEX_PARTY_GUESS_SECONDS * G_TIME_SPAN_SECOND)

static gboolean
has_key (GPtrArray *keys, const char *key)
{
  return g_ptr_array_find_with_equal_func (keys, key, g_str_equal, NULL);
}

static void
add_key (KexServer *server, GPtrArray *keys, const char *key)
{
  if (has_key (keys, key))
    return;

  if (keys->len >= KEX_MAX_REMEMBERED_KEYS)
    g_ptr_array_remove_index (keys, 0);
  g_ptr_array_add (keys, g_strdup (key));
  kex_documents_touch (server, KEX_DOCUMENT_KEYS);
}

void
kex_admission_revoke (KexServer *server, const char *key, gboolean ban)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (server->admitted, key, g_str_equal, &index))
    g_ptr_array_remove_index (server->admitted, index);
  if (ban)
    add_key (server, server->banned, key);
  kex_documents_touch (server, KEX_DOCUMENT_KEYS);
}

void
kex_admission_pardon (KexServer *server)
{
  g_ptr_array_set_size (server->banned, 0);
  kex_documents_touch (server, KEX_DOCUMENT_KEYS);
}

void
kex_admission_reset (KexServer *server)
{
  g_ptr_array_set_size (server->admitted, 0);
  kex_documents_touch (server, KEX_DOCUMENT_KEYS);

  for (guint i = 0; i < server->players->len && server->verifier != NULL; i++)
    {
      const KexComputer *computer = ((const KexHostPlayer *) server->players->pdata[i])->computer;

      if (computer->guest != NULL)
        add_key (server, server->admitted, computer->key);
    }
}

static gboolean
are_people_valid (JsonArray *people)
{
  const guint count = kex_array_get_length (people);

  for (guint i = 0; i < count; i++)
    {
      guint index;
      g_autofree char *name = kex_person_parse (kex_array_get_object (people, i), &index);

      if (name == NULL)
        return FALSE;
    }
  return count > 0 && count <= KEX_MAX_PEOPLE_PER_KEY;
}

/* A computer that is still in the party always finds room for the players it had. */
static guint
count_newcomers (const KexGuest *guest, JsonArray *people)
{
  const KexComputer *computer =
      g_hash_table_lookup (guest->server->computers, kex_channel_get_peer_key (guest->channel));
  guint count = 0;

  for (guint i = 0; i < kex_array_get_length (people); i++)
    {
      const gint64 index = kex_message_get_int (kex_array_get_object (people, i), "index", -1);

      count += computer == NULL || kex_computer_find_player (computer, index) == NULL;
    }
  return count;
}

static void
name_party (const KexServer *server, JsonObject *message)
{
  json_object_set_int_member (message, "protocol", KEX_PROTOCOL_VERSION);
  json_object_set_string_member (message, "party", server->id);
  json_object_set_int_member (message, "epoch", server->epoch);
}

/* Not held back: the keeper's answer that follows may be what ends a stall. */
static void
send_welcome (KexGuest *guest, const char *signature)
{
  const KexServer *server = guest->server;
  g_autoptr (JsonObject) welcome = kex_message_new ("welcome");

  name_party (server, welcome);
  json_object_set_string_member (welcome, "name", server->name);
  json_object_set_string_member (welcome, "host", server->key);
  json_object_set_boolean_member (welcome, "dedicated", server->dedicated);
  json_object_set_boolean_member (welcome, "password", server->verifier != NULL);
  if (signature != NULL)
    json_object_set_string_member (welcome, "signature", signature);
  kex_channel_send (guest->channel, welcome);
}

static void
admit (KexGuest *guest, const char *signature)
{
  KexServer *server = guest->server;
  const char *key = kex_channel_get_peer_key (guest->channel);
  g_autoptr (JsonObject) hello = g_steal_pointer (&guest->hello);
  JsonArray *people = kex_message_get_array (hello, "people");

  if (has_key (server->banned, key))
    {
      kex_guest_dismiss (guest, "banned");
      return;
    }
  /* Making room may forget this very computer's players, so they are counted twice. */
  if (!kex_roster_make_room (server, count_newcomers (guest, people))
      || server->players->len + count_newcomers (guest, people) > KEX_MAX_PLAYERS)
    {
      kex_guest_dismiss (guest, "full");
      return;
    }

  g_clear_handle_id (&guest->handshake_timer, g_source_remove);
  g_clear_pointer (&guest->challenge, json_object_unref);
  if (server->verifier != NULL)
    add_key (server, server->admitted, key);

  send_welcome (guest, signature);
  kex_presence_arrive (guest, people);
  kex_keepers_enrol (guest->computer, kex_message_get_object (hello, "keeper"));
}

static gboolean
is_full_again (gpointer address, gpointer rate, gpointer user_data)
{
  return ((const KexRate *) rate)->full_at <= g_get_monotonic_time ();
}

static void
note_wrong_guess (KexServer *server, const char *address)
{
  KexRate *rate;

  g_hash_table_foreach_remove (server->guesses_by_address, is_full_again, NULL);
  rate = g_hash_table_lookup (server->guesses_by_address, address);
  if (rate == NULL)
    {
      rate = g_new0 (KexRate, 1);
      g_hash_table_insert (server->guesses_by_address, g_strdup (address), rate);
    }
  kex_rate_charge (rate, ADDRESS_GUESS_INTERVAL);
  kex_rate_charge (&server->guesses, PARTY_GUESS_INTERVAL);
}

static void
handle_proof (KexGuest *guest, JsonObject *message)
{
  KexServer *server = guest->server;
  const char *address = kex_channel_get_peer_address (guest->channel);
  const KexRate *rate = g_hash_table_lookup (server->guesses_by_address, address);
  g_autofree char *signature = NULL;

  if ((rate != NULL && !kex_rate_allows (rate, KEX_ADDRESS_GUESS_BURST, ADDRESS_GUESS_INTERVAL))
      || !kex_rate_allows (&server->guesses, KEX_PARTY_GUESS_BURST, PARTY_GUESS_INTERVAL))
    {
      kex_guest_dismiss (guest, "too-many-guesses");
      return;
    }

  if (server->verifier != NULL)
    signature = kex_verifier_check (server->verifier, guest->challenge, guest->channel,
                                    kex_message_get_string (message, "proof", NULL));
  if (signature != NULL)
    admit (guest, signature);
  else
    {
      note_wrong_guess (server, address);
      kex_guest_dismiss (guest, "wrong-password");
    }
}

static const char *
find_objection (const KexServer *server, JsonObject *hello)
{
  if (kex_message_get_int (hello, "protocol", 0) != KEX_PROTOCOL_VERSION)
    return "version";
  if (!are_people_valid (kex_message_get_array (hello, "people")))
    return "malformed";
  if (!g_str_equal (kex_message_get_string (hello, "party", server->id), server->id))
    return "other-party";
  return NULL;
}

static void
handle_hello (KexGuest *guest, JsonObject *hello)
{
  KexServer *server = guest->server;
  const char *key = kex_channel_get_peer_key (guest->channel);
  const char *objection = find_objection (server, hello);

  if (objection != NULL)
    {
      kex_guest_dismiss (guest, objection);
      return;
    }

  guest->hello = json_object_ref (hello);
  if (server->verifier == NULL || g_str_equal (key, server->key) || has_key (server->admitted, key)
      || has_key (server->banned, key))
    {
      admit (guest, NULL);
      return;
    }

  guest->challenge = kex_verifier_new_challenge (server->verifier);
  name_party (server, guest->challenge);
  kex_channel_send (guest->channel, guest->challenge);
}

void
kex_admission_handle (KexGuest *guest, JsonObject *message)
{
  if (guest->hello == NULL && kex_message_is (message, "hello"))
    handle_hello (guest, message);
  else if (guest->challenge != NULL && kex_message_is (message, "proof"))
    handle_proof (guest, message);
  else
    kex_guest_dismiss (guest, "malformed");
}
