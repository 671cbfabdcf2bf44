#include "core/kex-text.h"
#include "server/kex-admission.h"
#include "server/kex-documents.h"
#include "server/kex-guest.h"
#include "server/kex-keepers.h"
#include "server/kex-lobby.h"
#include "server/kex-referee.h"
#include "server/kex-relay.h"
#include "server/kex-roster.h"

G_DEFINE_FINAL_TYPE (KexServer, kex_server, G_TYPE_OBJECT)

typedef enum
{
  PROP_N_PLAYERS = 1,
  PROP_N_FREE_SEATS,
  PROP_STALLED,
  N_PROPS,
} Property;

typedef enum
{
  SIGNAL_CHANGED,
  N_SIGNALS,
} Signal;

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
set_count (KexServer *self, Property property, guint *count, guint value)
{
  if (*count == value)
    return;

  *count = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
update_counts (KexServer *self)
{
  guint players = 0, free_seats = 0;

  for (guint i = 0; i < self->players->len; i++)
    players += ((const KexHostPlayer *) self->players->pdata[i])->computer->guest != NULL;
  for (guint i = 0; i < self->tables->len; i++)
    if (!((const KexHostTable *) self->tables->pdata[i])->started)
      free_seats += kex_host_table_count_open (self->tables->pdata[i]);

  set_count (self, PROP_N_PLAYERS, &self->n_players, players);
  set_count (self, PROP_N_FREE_SEATS, &self->n_free_seats, free_seats);
}

/* Sent past the outbox, which is what is stuck. */
static void
tell_of_stall (KexServer *self)
{
  g_autoptr (JsonObject) message = kex_message_new ("stalled");
  GHashTableIter iter;
  gpointer value;

  json_object_set_boolean_member (message, "stalled", self->stalled);
  g_hash_table_iter_init (&iter, self->guests);
  while (g_hash_table_iter_next (&iter, &value, NULL))
    {
      KexGuest *guest = value;

      if (guest->computer != NULL && guest->told_of_stall != self->stalled)
        {
          guest->told_of_stall = self->stalled;
          kex_channel_send (guest->channel, message);
        }
    }
}

static void
update_stall (KexServer *self)
{
  const gboolean was_stalled = self->stalled;

  self->stalled = kex_keepers_assess (self).stalled;
  if (self->stalled || was_stalled)
    tell_of_stall (self);
  if (self->stalled == was_stalled)
    return;

  for (guint i = 0; i < self->tables->len; i++)
    kex_lobby_publish_table (self->tables->pdata[i]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STALLED]);
}

/* A keeper that stays connected but never answers would hold up the party without a word. */
static void
on_watchdog (gpointer user_data)
{
  KexServer *self = user_data;

  self->watchdog = 0;
  if (!self->stalled && kex_keepers_assess (self).serial < self->watched_serial)
    kex_keepers_drop_laggards (self, self->watched_serial);
  kex_server_commit (self);
}

static void
send_what_is_safe (KexServer *self)
{
  const guint64 kept = MIN (kex_keepers_assess (self).serial, self->serial);

  kex_outbox_release (self->outbox, self->wait_for_storage ? MIN (kept, self->stored) : kept);

  if (self->stalled || kept >= self->watched_serial)
    g_clear_handle_id (&self->watchdog, g_source_remove);
  if (!self->stalled && kept < self->serial && self->watchdog == 0)
    {
      self->watched_serial = self->serial;
      self->watchdog = g_timeout_add_once (KEX_HANDSHAKE_SECONDS * 1000, on_watchdog, self);
    }
}

/* Returns the changed documents, if there are any. */
static JsonObject *
seal_change (KexServer *self)
{
  JsonObject *documents = NULL;

  if (g_hash_table_size (self->dirty) > 0)
    {
      self->serial++;
      documents = kex_documents_take_changes (self);
      kex_keepers_send (self, documents);
    }
  kex_outbox_seal (self->outbox, self->serial);
  return documents;
}

void
kex_server_commit (KexServer *self)
{
  g_autoptr (KexServer) held = NULL;
  g_autoptr (JsonObject) documents = NULL;

  if (self->stopped)
    return;

  /* Handlers run last, on a consistent server, since they may stop it or let go of it. */
  held = g_object_ref (self);
  g_object_freeze_notify (G_OBJECT (self));
  g_clear_handle_id (&self->pending_commit, g_source_remove);
  update_stall (self);
  documents = seal_change (self);
  send_what_is_safe (self);

  if (documents != NULL)
    {
      update_counts (self);
      g_signal_emit (self, signals[SIGNAL_CHANGED], 0, documents, self->serial);
    }
  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_pending_commit (gpointer user_data)
{
  KexServer *self = user_data;

  self->pending_commit = 0;
  kex_server_commit (self);
}

/* For changes that the owner makes, which may not have connected to "changed" yet. */
static void
commit_soon (KexServer *self)
{
  if (self->pending_commit == 0 && !self->stopped)
    self->pending_commit = g_idle_add_once (on_pending_commit, self);
}

/* `bye` may be NULL. */
static void
shut_down (KexServer *self, JsonObject *bye)
{
  g_autoptr (GList) guests = g_hash_table_get_keys (self->guests);

  self->stopped = TRUE;
  for (const GList *link = guests; link != NULL; link = link->next)
    {
      if (bye != NULL)
        kex_channel_send (((KexGuest *) link->data)->channel, bye);
      kex_guest_drop (link->data);
    }

  g_clear_handle_id (&self->pending_commit, g_source_remove);
  g_clear_handle_id (&self->lobby_timer, g_source_remove);
  g_clear_handle_id (&self->watchdog, g_source_remove);
  g_ptr_array_set_size (self->tables, 0);
  g_ptr_array_set_size (self->players, 0);
  g_hash_table_remove_all (self->computers);
}

static void
kex_server_dispose (GObject *object)
{
  shut_down (KEX_SERVER (object), NULL);

  G_OBJECT_CLASS (kex_server_parent_class)->dispose (object);
}

static void
kex_server_finalize (GObject *object)
{
  KexServer *self = KEX_SERVER (object);

  if (self->damage != NULL)
    g_string_free (self->damage, TRUE);
  g_clear_pointer (&self->verifier, kex_verifier_unref);
  g_clear_pointer (&self->keepers, g_ptr_array_unref);
  g_clear_pointer (&self->former_quorums, g_ptr_array_unref);
  g_clear_pointer (&self->rand, g_rand_free);
  kex_relay_clear_history (&self->chat);
  kex_outbox_free (self->outbox);
  g_hash_table_unref (self->dirty);
  g_ptr_array_unref (self->tables);
  g_ptr_array_unref (self->players);
  g_hash_table_unref (self->computers);
  g_hash_table_unref (self->guests);
  g_hash_table_unref (self->guesses_by_address);
  g_ptr_array_unref (self->banned);
  g_ptr_array_unref (self->admitted);
  g_strfreev (self->moderators);
  g_free (self->key);
  g_free (self->name);
  g_free (self->id);

  G_OBJECT_CLASS (kex_server_parent_class)->finalize (object);
}

static void
kex_server_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KexServer *self = KEX_SERVER (object);

  switch ((Property) id)
    {
    case PROP_N_PLAYERS:
      g_value_set_uint (value, self->n_players);
      break;
    case PROP_N_FREE_SEATS:
      g_value_set_uint (value, self->n_free_seats);
      break;
    case PROP_STALLED:
      g_value_set_boolean (value, self->stalled);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
kex_server_class_init (KexServerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = kex_server_dispose;
  object_class->finalize = kex_server_finalize;
  object_class->get_property = kex_server_get_property;

  properties[PROP_N_PLAYERS] = g_param_spec_uint ("n-players", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_N_FREE_SEATS] =
      g_param_spec_uint ("n-free-seats", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_STALLED] = g_param_spec_boolean ("stalled", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", KEX_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                    2, JSON_TYPE_OBJECT | G_SIGNAL_TYPE_STATIC_SCOPE, G_TYPE_UINT64);
}

static void
kex_server_init (KexServer *self)
{
  self->id = g_uuid_string_random ();
  self->epoch = 1;
  self->next_player = 1;
  self->next_table = 1;
  self->admitted = g_ptr_array_new_with_free_func (g_free);
  self->banned = g_ptr_array_new_with_free_func (g_free);
  self->guesses_by_address = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->guests = g_hash_table_new (NULL, NULL);
  self->computers =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) kex_computer_free);
  self->players = g_ptr_array_new_with_free_func ((GDestroyNotify) kex_host_player_free);
  self->tables = g_ptr_array_new_with_free_func ((GDestroyNotify) kex_host_table_free);
  self->outbox = kex_outbox_new ();
  self->dirty = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

KexServer *
kex_server_new (const KexServerConfig *config)
{
  KexServer *self = g_object_new (KEX_TYPE_SERVER, NULL);

  self->key = g_strdup (config->key);
  self->moderators =
      config->moderators != NULL ? g_strdupv ((GStrv) config->moderators) : g_new0 (char *, 1);
  self->dedicated = config->dedicated;
  self->wait_for_storage = config->wait_for_storage;
  self->rand = g_rand_new_with_seed (config->seed != 0 ? config->seed : g_random_int ());
  kex_keepers_init (self);
  kex_server_set_name (self, config->name != NULL ? config->name : "");
  kex_documents_touch_all (self);
  return self;
}

KexServer *
kex_server_new_from_documents (const KexServerConfig *config, JsonObject *documents, guint epoch,
                               GError **error)
{
  g_autoptr (KexServer) self = kex_server_new (config);

  if (!kex_documents_restore (self, documents, error))
    return NULL;

  if (!self->dedicated)
    self->epoch = MAX (self->epoch + 1, epoch);
  self->stalled = kex_keepers_assess (self).stalled;
  kex_documents_touch_all (self);
  return g_steal_pointer (&self);
}

const char *
kex_server_get_damage (KexServer *self)
{
  return self->damage != NULL ? self->damage->str : NULL;
}

const char *
kex_server_get_party_id (KexServer *self)
{
  return self->id;
}

const char *
kex_server_get_name (KexServer *self)
{
  return self->name;
}

guint
kex_server_get_epoch (KexServer *self)
{
  return self->epoch;
}

guint
kex_server_get_n_players (KexServer *self)
{
  return self->n_players;
}

guint
kex_server_get_n_free_seats (KexServer *self)
{
  return self->n_free_seats;
}

gboolean
kex_server_get_stalled (KexServer *self)
{
  return self->stalled;
}

gboolean
kex_server_has_password (KexServer *self)
{
  return self->verifier != NULL;
}

void
kex_server_set_name (KexServer *self, const char *name)
{
  char *clean = kex_text_dup_clean (name, KEX_MAX_PARTY_NAME_CHARS);

  g_free (self->name);
  self->name = clean;
  kex_documents_touch (self, KEX_DOCUMENT_PARTY);
  commit_soon (self);
}

void
kex_server_set_verifier (KexServer *self, KexVerifier *verifier)
{
  g_clear_pointer (&self->verifier, kex_verifier_unref);
  self->verifier = verifier != NULL ? kex_verifier_ref (verifier) : NULL;
  kex_admission_reset (self);
  kex_documents_touch (self, KEX_DOCUMENT_PARTY);
  commit_soon (self);
}

KexVerifier *
kex_server_get_verifier (KexServer *self)
{
  return self->verifier;
}

void
kex_server_add_guest (KexServer *self, KexChannel *channel, JsonObject *first)
{
  g_return_if_fail (!self->stopped);

  kex_guest_accept (self, channel, first);
}

void
kex_server_confirm_stored (KexServer *self, guint64 serial)
{
  self->stored = MAX (self->stored, serial);
  if (!self->stopped)
    send_what_is_safe (self);
}

void
kex_server_drop_absent_keepers (KexServer *self)
{
  kex_keepers_remove_absent (self);
  kex_server_commit (self);
}

gboolean
kex_server_stop (KexServer *self, gboolean hand_over)
{
  const char *successor = hand_over && !self->stalled ? kex_keepers_abdicate (self) : NULL;
  g_autoptr (JsonObject) bye = NULL;

  if (successor != NULL)
    {
      g_autoptr (JsonObject) documents = seal_change (self);

      bye = kex_bye_new ("handover");
      json_object_set_string_member (bye, "successor", successor);
    }
  else
    bye = kex_bye_new (self->dedicated ? "restarting" : "closed");

  shut_down (self, bye);
  return successor != NULL;
}
