#include "server/kex-connections.h"

#include "server/kex-admission.h"
#include "server/kex-qr-message.h"
#include "server/model/kex-presence.h"
#include "server/requests/kex-dispatch.h"

#include <glib/gi18n.h>

struct KexConnections
{
  KexModel *model;
  KexGuests *guests;

  KexCommitHook commit;
  KexAdmission *admission;
  GHashTable *absences; /* by key */
  char *screen_code;    /* with which the big screens came in */
};

typedef struct
{
  KexConnections *connections;
  char *key;
  guint timer;
} Absence;

static void
absence_free (Absence *absence)
{
  g_source_remove (absence->timer);
  g_free (absence->key);
  g_free (absence);
}

static gboolean
on_absence_over (gpointer user_data)
{
  Absence *absence = user_data;
  KexConnections *self = absence->connections;
  KexComputer *computer = kex_players_find_computer (self->model->players, absence->key);

  /* A stalled host may itself be the one who is gone. */
  if (self->model->stalled)
    return G_SOURCE_CONTINUE;

  if (computer->browser && computer->presence == KEX_PRESENCE_AWAY)
    {
      kex_presence_fall_asleep (self->model, computer);
      absence->timer = g_timeout_add ((KEX_BROWSER_ABSENCE_SECONDS - KEX_ABSENCE_SECONDS) * 1000,
                                      on_absence_over, absence);
    }
  else
    {
      kex_presence_expire (self->model, computer);
      g_hash_table_remove (self->absences, absence->key);
    }
  kex_commit_hook_call (self->commit);
  return G_SOURCE_REMOVE;
}

static void
expect (KexConnections *self, const char *key)
{
  Absence *absence = g_new (Absence, 1);

  *absence = (Absence){ .connections = self, .key = g_strdup (key) };
  absence->timer = g_timeout_add (KEX_ABSENCE_SECONDS * 1000, on_absence_over, absence);
  g_hash_table_replace (self->absences, absence->key, absence);
}

void
kex_connections_expect_all (KexConnections *self)
{
  const GPtrArray *players = kex_players_get_all (self->model->players);

  for (guint i = 0; i < players->len; i++)
    {
      const KexComputer *computer = ((const KexModelPlayer *) players->pdata[i])->computer;

      if (computer->presence != KEX_PRESENCE_GONE)
        expect (self, computer->key);
    }
}

/* The operator finds a player's key here, to name a moderator. `address` is optional. */
static void
log_for_operator (const KexConnections *self, const char *event, const char *key,
                  const char *address, const char *name)
{
  /* untranslated: a line that programs may read */
  if (self->model->dedicated)
    g_message ("%s: key %s%s%s, name %s", event, key, address != NULL ? ", address " : "",
               address != NULL ? address : "", name);
}

static void
follow_departure (KexConnections *self, const char *key, KexDeparture departure, const char *name)
{
  KexGuest *guest = kex_guests_find (self->guests, key);

  log_for_operator (self, kex_departure_get_word (departure), key, NULL, name);
  if (guest != NULL)
    kex_guests_drop (self->guests, guest, kex_departure_get_word (departure));
  if (departure == KEX_DEPARTURE_DROPPED)
    {
      expect (self, key);
      kex_keepers_note_absent (self->model->keepers, key);
    }
  else
    {
      g_hash_table_remove (self->absences, key);
      kex_keepers_release (self->model->keepers, key);
    }
}

/* Nobody misses a screen, so nothing is kept for it. */
static void
drop_screen (KexConnections *self, KexGuest *guest, const char *reason)
{
  KexComputer *computer = kex_guest_get_computer (guest);

  kex_guests_drop (self->guests, guest, reason);
  kex_players_remove_computer (self->model->players, computer);
}

static void
drop_screens_of_old_code (KexConnections *self)
{
  g_autoptr (GPtrArray) guests = NULL;

  if (self->screen_code == NULL
      || g_str_equal (self->screen_code, kex_access_get_code (self->model->access)))
    return;

  g_clear_pointer (&self->screen_code, g_free);
  guests = kex_guests_list (self->guests);
  for (guint i = 0; i < guests->len; i++)
    if (kex_guest_get_computer (guests->pdata[i])->screen)
      {
        /* A new password has admitted all who were connected. */
        kex_access_revoke (self->model->access, kex_guest_get_key (guests->pdata[i]), FALSE);
        drop_screen (self, guests->pdata[i], "wrong-code");
      }
}

void
kex_connections_follow_changes (KexConnections *self)
{
  g_autoptr (GPtrArray) departures = kex_changes_list (self->model->changes, KEX_CHANGE_DEPARTURE);
  g_autoptr (GPtrArray) offers = kex_changes_list (self->model->changes, KEX_CHANGE_KEEPER);

  for (guint i = 0; i < departures->len; i++)
    {
      const KexChange *change = departures->pdata[i];

      follow_departure (self, change->key, change->id,
                        kex_message_get_string (change->message, "name", ""));
    }
  for (guint i = 0; i < offers->len; i++)
    {
      const KexChange *change = offers->pdata[i];
      KexGuest *guest = kex_guests_find (self->guests, change->key);

      if (guest != NULL)
        kex_keepers_update (self->model->keepers, change->key, change->message,
                            kex_channel_get_peer_address (kex_guest_get_channel (guest)));
    }
  drop_screens_of_old_code (self);
}

static void
part (KexConnections *self, KexGuest *guest, const char *reason, KexDeparture departure)
{
  KexComputer *computer = kex_guest_get_computer (guest);

  if (computer->screen)
    {
      drop_screen (self, guest, reason);
      return;
    }

  kex_guests_drop (self->guests, guest, reason);
  kex_presence_depart (self->model, computer, departure);
}

void
kex_connections_lose (KexConnections *self, KexGuest *guest, const char *reason)
{
  g_return_if_fail (guest != NULL);

  part (self, guest, reason, KEX_DEPARTURE_DROPPED);
}

static void
serve (KexConnections *self, KexGuest *guest, JsonObject *message)
{
  const char *key = kex_guest_get_key (guest);
  g_autoptr (JsonObject) reply = NULL;
  const gboolean done = kex_dispatch (self->model, kex_guest_get_computer (guest), message, &reply);

  if (!done && self->model->stalled)
    kex_channel_send (kex_guest_get_channel (guest), reply);
  else if (reply != NULL)
    kex_changes_add (self->model->changes, KEX_CHANGE_REPLY, 0, key, reply);

  /* A legal move does not count against the rate: the rules bound those, and programs play faster
   * than any rate that suits people. */
  if (!(done && kex_message_is (message, "move")) && !g_str_equal (key, self->model->host)
      && !kex_guest_charge_request (guest))
    kex_connections_lose (self, guest, "flooding");
}

/* The answer waits like any other, so the lease is on disk before the deputy relies on it. */
static void
answer_lease (KexConnections *self, KexGuest *guest)
{
  const char *key = kex_guest_get_key (guest);
  const KexModelKeeper *deputy = kex_keepers_find_deputy (self->model->keepers, key);
  g_autoptr (GPtrArray) cut_off =
      deputy != NULL ? kex_guests_list_cut_off (self->guests, deputy) : NULL;
  const gboolean granted = cut_off != NULL && cut_off->len == 0;
  g_autoptr (JsonObject) reply = kex_message_new ("lease");

  if (granted)
    kex_keepers_grant_lease (self->model->keepers, deputy);
  json_object_set_boolean_member (reply, "granted", granted);
  kex_changes_add (self->model->changes, KEX_CHANGE_REPLY, 0, key, reply);
  if (!kex_guest_charge_request (guest))
    kex_connections_lose (self, guest, "flooding");
}

static void
on_guest (KexGuest *guest, JsonObject *message, gpointer user_data)
{
  KexConnections *self = user_data;

  if (message == NULL)
    kex_connections_lose (self, guest, NULL);
  else if (kex_message_is (message, "kept"))
    kex_keepers_note_kept (self->model->keepers, kex_guest_get_key (guest),
                           kex_message_get_int (message, "serial", 0));
  else if (kex_message_is (message, "lease"))
    answer_lease (self, guest);
  else if (kex_message_is (message, "bye"))
    part (self, guest, NULL, KEX_DEPARTURE_LEFT);
  else
    serve (self, guest, message);
  kex_commit_hook_call (self->commit);
}

/* A keeper has the features of its `hello`, unless its offer names others. */
static JsonObject *
get_keeper_offer (JsonObject *hello)
{
  JsonObject *offer = kex_message_get_object (hello, "keeper");
  JsonArray *features = kex_message_get_array (hello, "features");

  if (offer != NULL && !json_object_has_member (offer, "features"))
    json_object_set_array_member (offer, "features",
                                  features != NULL ? json_array_ref (features) : json_array_new ());
  return offer;
}

static void
welcome_screen (KexConnections *self, KexComputer *computer, JsonObject *hello)
{
  const char *code = kex_access_get_code (self->model->access);
  const char *address = kex_message_get_string (hello, "address", NULL);
  g_autoptr (JsonObject) qr = address != NULL ? kex_qr_message_new (address, code) : NULL;

  computer->presence = KEX_PRESENCE_HERE;
  if (self->screen_code == NULL)
    self->screen_code = g_strdup (code);
  kex_changes_add (self->model->changes, KEX_CHANGE_ARRIVAL, 0, computer->key, NULL);
  kex_changes_add (self->model->changes, KEX_CHANGE_PREVIEWS, TRUE, computer->key, NULL);
  if (qr != NULL)
    kex_changes_add (self->model->changes, KEX_CHANGE_REPLY, 0, computer->key, qr);
}

static void
on_admitted (KexChannel *channel, JsonObject *hello, gpointer user_data)
{
  KexConnections *self = user_data;
  const char *key = kex_channel_get_peer_key (channel);
  KexComputer *computer = kex_players_ensure_computer (self->model->players, key);
  KexGuest *former = kex_guests_find (self->guests, key);
  g_autoptr (JsonObject) ready = kex_message_new ("ready");

  if (former != NULL)
    kex_guests_drop (self->guests, former, "displaced");
  g_hash_table_remove (self->absences, key);
  computer->browser = kex_channel_is_browser (channel);
  computer->screen = kex_message_get_bool (hello, "screen", FALSE);
  computer->features = kex_read_features (hello);
  kex_guests_add (self->guests, channel, computer, on_guest, self);

  if (computer->screen)
    welcome_screen (self, computer, hello);
  else
    kex_presence_arrive (self->model, computer, kex_message_get_array (hello, "people"));
  kex_changes_add (self->model->changes, KEX_CHANGE_REPLY, 0, key, ready);
  kex_keepers_enrol (self->model->keepers, key, computer->browser ? NULL : get_keeper_offer (hello),
                     kex_channel_get_peer_address (channel));
  log_for_operator (self, "joined", key, kex_channel_get_peer_address (channel),
                    computer->screen
                        ? _ ("Big Screen")
                        : ((const KexModelPlayer *) computer->players->pdata[0])->name);
  kex_commit_hook_call (self->commit);
}

void
kex_connections_accept (KexConnections *self, KexChannel *channel, JsonObject *first)
{
  kex_admission_begin (self->admission, channel, first);
}

KexConnections *
kex_connections_new (KexModel *model, KexGuests *guests, KexCommitHook commit)
{
  KexConnections *self = g_new (KexConnections, 1);

  *self = (KexConnections){ .model = model, .guests = guests, .commit = commit };
  self->admission = kex_admission_new (model, on_admitted, self);
  self->absences =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) absence_free);
  return self;
}

void
kex_connections_free (KexConnections *self, JsonObject *bye)
{
  kex_admission_free (self->admission, bye);
  g_hash_table_unref (self->absences);
  g_free (self->screen_code);
  g_free (self);
}
