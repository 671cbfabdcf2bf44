#include "server/kex-admission.h"

#include "net/kex-party-code.h"
#include "server/kex-guests.h"
#include "server/requests/kex-fields.h"

#define HELLO_FIELDS "people party keeper features code secret screen address" /* untranslated */
#define ADDRESS_GUESS_INTERVAL (KEX_ADDRESS_GUESS_SECONDS * G_TIME_SPAN_SECOND)
#define PARTY_GUESS_INTERVAL (KEX_PARTY_GUESS_SECONDS * G_TIME_SPAN_SECOND)

struct KexAdmission
{
  KexModel *model;
  KexAdmittedFunc admitted;
  gpointer user_data;
  GHashTable *handshakes;         /* a set */
  GHashTable *guesses_by_address; /* KexRate */
  KexRate guesses;
};

typedef struct
{
  KexAdmission *admission;
  KexChannel *channel;
  JsonObject *hello;
  JsonObject *challenge;
  guint timer;
} Handshake;

static void
handshake_free (Handshake *handshake)
{
  g_signal_handlers_disconnect_by_data (handshake->channel, handshake);
  g_clear_handle_id (&handshake->timer, g_source_remove);
  g_clear_pointer (&handshake->hello, json_object_unref);
  g_clear_pointer (&handshake->challenge, json_object_unref);
  g_object_unref (handshake->channel);
  g_free (handshake);
}

/* `bye` is optional. */
static void
hang_up (Handshake *handshake, JsonObject *bye)
{
  if (bye != NULL)
    kex_channel_send (handshake->channel, bye);
  kex_channel_close (handshake->channel);
  g_hash_table_remove (handshake->admission->handshakes, handshake);
}

static void
dismiss (Handshake *handshake, const char *reason)
{
  g_autoptr (JsonObject) bye = kex_bye_new (reason);

  hang_up (handshake, bye);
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
count_newcomers (const KexModel *model, const char *key, JsonArray *people)
{
  const KexComputer *computer = kex_players_find_computer (model->players, key);
  guint count = 0;

  for (guint i = 0; i < kex_array_get_length (people); i++)
    {
      const gint64 index = kex_message_get_int (kex_array_get_object (people, i), "index", -1);

      count += computer == NULL || kex_computer_find_player (computer, index) == NULL;
    }
  return count;
}

/* Making room may forget this very computer's players, so they are counted twice. */
static gboolean
find_room (KexModel *model, const char *key, JsonArray *people)
{
  return kex_model_make_room (model, count_newcomers (model, key, people))
         && kex_players_get_all (model->players)->len + count_newcomers (model, key, people)
                <= KEX_MAX_PLAYERS;
}

static void
name_party (const KexModel *model, JsonObject *message)
{
  json_object_set_int_member (message, "protocol", KEX_PROTOCOL_VERSION);
  json_object_set_string_member (message, "party", model->id);
  json_object_set_int_member (message, "epoch", model->epoch);
}

/* Not held back: the keeper's answer that follows may be what ends a stall. */
static void
send_welcome (const KexModel *model, KexChannel *channel, const char *signature)
{
  g_autoptr (JsonObject) welcome = kex_message_new ("welcome");

  name_party (model, welcome);
  json_object_set_string_member (welcome, "name", model->name);
  json_object_set_string_member (welcome, "host", model->host);
  json_object_set_string_member (welcome, "key", kex_channel_get_peer_key (channel));
  kex_model_describe_invitation (model, welcome);
  json_object_set_boolean_member (welcome, "dedicated", model->dedicated);
  json_object_set_boolean_member (welcome, "password",
                                  kex_access_get_verifier (model->access) != NULL);
  if (signature != NULL)
    json_object_set_string_member (welcome, "signature", signature);
  kex_channel_send (channel, welcome);
}

static void
admit (Handshake *handshake, const char *signature)
{
  KexAdmission *self = handshake->admission;
  g_autoptr (KexChannel) channel = g_object_ref (handshake->channel);
  g_autoptr (JsonObject) hello = json_object_ref (handshake->hello);
  const char *key = kex_channel_get_peer_key (channel);
  const gboolean screen = kex_message_get_bool (hello, "screen", FALSE);

  if (kex_access_is_banned (self->model->access, key))
    dismiss (handshake, "banned");
  else if (screen && kex_players_find_computer (self->model->players, key) != NULL
           && !kex_players_find_computer (self->model->players, key)->screen)
    dismiss (handshake, "malformed");
  else if (!screen && !find_room (self->model, key, kex_message_get_array (hello, "people")))
    dismiss (handshake, "full");
  else
    {
      g_hash_table_remove (self->handshakes, handshake);
      /* A screen needs the code every time, so a new code is the way to be rid of one. */
      if (!screen)
        kex_access_admit (self->model->access, key, kex_channel_is_browser (channel));
      send_welcome (self->model, channel, signature);
      self->admitted (channel, hello, self->user_data);
    }
}

static gboolean
is_full_again (gpointer address, gpointer rate, gpointer user_data)
{
  return ((const KexRate *) rate)->full_at <= g_get_monotonic_time ();
}

static gboolean
may_guess (const KexAdmission *self, const char *address)
{
  const KexRate *rate = g_hash_table_lookup (self->guesses_by_address, address);

  return (rate == NULL || kex_rate_allows (rate, KEX_ADDRESS_GUESS_BURST, ADDRESS_GUESS_INTERVAL))
         && kex_rate_allows (&self->guesses, KEX_PARTY_GUESS_BURST, PARTY_GUESS_INTERVAL);
}

static void
note_wrong_guess (KexAdmission *self, const char *address)
{
  KexRate *rate;

  g_hash_table_foreach_remove (self->guesses_by_address, is_full_again, NULL);
  rate = g_hash_table_lookup (self->guesses_by_address, address);
  if (rate == NULL)
    {
      rate = g_new0 (KexRate, 1);
      g_hash_table_insert (self->guesses_by_address, g_strdup (address), rate);
    }
  kex_rate_charge (rate, ADDRESS_GUESS_INTERVAL);
  kex_rate_charge (&self->guesses, PARTY_GUESS_INTERVAL);
}

static void
handle_proof (Handshake *handshake, JsonObject *message)
{
  KexAdmission *self = handshake->admission;
  const KexVerifier *verifier = kex_access_get_verifier (self->model->access);
  const char *address = kex_channel_get_peer_address (handshake->channel);
  g_autofree char *signature = NULL;

  if (!may_guess (self, address))
    {
      dismiss (handshake, "too-many-guesses");
      return;
    }

  if (verifier != NULL)
    signature = kex_verifier_check (verifier, handshake->challenge, handshake->channel,
                                    kex_message_get_string (message, "proof", NULL));
  if (signature != NULL)
    admit (handshake, signature);
  else
    {
      note_wrong_guess (self, address);
      dismiss (handshake, "wrong-password");
    }
}

/* The code stands in for the password. A browser that is in keeps its place when it is renewed. */
static void
handle_browser (Handshake *handshake)
{
  KexAdmission *self = handshake->admission;
  const KexAccess *access = self->model->access;
  const char *address = kex_channel_get_peer_address (handshake->channel);
  const char *code = kex_message_get_string (handshake->hello, "code", NULL);
  g_autofree char *key =
      kex_key_from_browser_secret (kex_message_get_string (handshake->hello, "secret", NULL));

  if (key == NULL || !(self->model->offered & KEX_FEATURE_BROWSERS))
    {
      dismiss (handshake, key == NULL ? "malformed" : "no-browsers");
      return;
    }

  kex_channel_set_browser_key (handshake->channel, key);
  if (kex_access_is_admitted (access, key) || kex_access_is_banned (access, key)
      || (may_guess (self, address) && kex_party_code_matches (kex_access_get_code (access), code)))
    admit (handshake, NULL);
  else if (!may_guess (self, address))
    dismiss (handshake, "too-many-guesses");
  else
    {
      note_wrong_guess (self, address);
      dismiss (handshake, "wrong-code");
    }
}

static gboolean
says_who_comes (JsonObject *hello, gboolean browser)
{
  JsonArray *people = kex_message_get_array (hello, "people");

  if (kex_message_get_bool (hello, "screen", FALSE))
    return browser && kex_array_get_length (people) == 0;
  return are_people_valid (people);
}

static const char *
find_objection (const KexModel *model, JsonObject *hello, gboolean browser)
{
  if (kex_message_get_int (hello, "protocol", 0) != KEX_PROTOCOL_VERSION)
    return "version";
  if (kex_fields_check (hello, HELLO_FIELDS) != NULL || !says_who_comes (hello, browser))
    return "malformed";
  if (!g_str_equal (kex_message_get_string (hello, "party", model->id), model->id))
    return "other-party";
  return NULL;
}

static void
handle_hello (Handshake *handshake, JsonObject *hello)
{
  const KexModel *model = handshake->admission->model;
  const KexVerifier *verifier = kex_access_get_verifier (model->access);
  const char *key = kex_channel_get_peer_key (handshake->channel);
  const char *objection =
      find_objection (model, hello, kex_channel_is_browser (handshake->channel));

  handshake->hello = json_object_ref (hello);
  if (objection != NULL)
    dismiss (handshake, objection);
  else if (kex_channel_is_browser (handshake->channel))
    handle_browser (handshake);
  else if (verifier == NULL || g_str_equal (key, model->host)
           || kex_access_is_admitted (model->access, key)
           || kex_access_is_banned (model->access, key))
    admit (handshake, NULL);
  else
    {
      handshake->challenge = kex_verifier_new_challenge (verifier);
      name_party (model, handshake->challenge);
      kex_channel_send (handshake->channel, handshake->challenge);
    }
}

static void
on_message (Handshake *handshake, JsonObject *message)
{
  if (handshake->hello == NULL && kex_message_is (message, "hello"))
    handle_hello (handshake, message);
  else if (handshake->challenge != NULL && kex_message_is (message, "proof"))
    handle_proof (handshake, message);
  else
    dismiss (handshake, "malformed");
}

static void
on_closed (Handshake *handshake)
{
  hang_up (handshake, NULL);
}

static void
on_timeout (gpointer user_data)
{
  Handshake *handshake = user_data;

  handshake->timer = 0;
  dismiss (handshake, "malformed");
}

void
kex_admission_begin (KexAdmission *self, KexChannel *channel, JsonObject *first)
{
  Handshake *handshake = g_new0 (Handshake, 1);

  handshake->admission = self;
  handshake->channel = g_object_ref (channel);
  handshake->timer = g_timeout_add_once (KEX_HANDSHAKE_SECONDS * 1000, on_timeout, handshake);
  g_signal_connect_swapped (channel, "message", G_CALLBACK (on_message), handshake);
  g_signal_connect_swapped (channel, "closed", G_CALLBACK (on_closed), handshake);
  g_hash_table_add (self->handshakes, handshake);

  if (first != NULL)
    on_message (handshake, first);
}

KexAdmission *
kex_admission_new (KexModel *model, KexAdmittedFunc admitted, gpointer user_data)
{
  KexAdmission *self = g_new (KexAdmission, 1);

  *self = (KexAdmission){
    .model = model,
    .admitted = admitted,
    .user_data = user_data,
    .handshakes = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) handshake_free, NULL),
    .guesses_by_address = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
  };
  return self;
}

void
kex_admission_free (KexAdmission *self, JsonObject *bye)
{
  g_autoptr (GList) handshakes = g_hash_table_get_keys (self->handshakes);

  for (const GList *link = handshakes; link != NULL; link = link->next)
    hang_up (link->data, bye);
  g_hash_table_unref (self->handshakes);
  g_hash_table_unref (self->guesses_by_address);
  g_free (self);
}
