#include "server/kex-server.h"

#include "core/kex-seed.h"
#include "server/kex-commit.h"
#include "server/model/kex-documents.h"
#include "server/model/kex-presence.h"

#define SWEEP_SECONDS 3600

struct _KexServer
{
  GObject parent_instance;

  KexModel *model;
  gboolean wait_for_storage;
  GString *damage;
  guint n_players;
  guint n_free_seats;
  guint pending_commit;
  guint sweep;

  /* NULL once it has stopped */
  KexOutbox *outbox;
  KexGuests *guests;

  KexConnections *connections;
  KexCommit *commit;
};

G_DEFINE_FINAL_TYPE (KexServer, kex_server, G_TYPE_OBJECT)

typedef enum
{
  PROP_N_PLAYERS = 1,
  PROP_N_FREE_SEATS,
  PROP_STALLED,
  PROP_CODE,
  N_PROPS,
} Property;

typedef enum
{
  SIGNAL_CHANGED,
  SIGNAL_MODERATOR_ADDED,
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

/* A move alone changes no count, and should not cost a walk through the whole party. */
static gboolean
may_change_counts (const KexChanges *changes)
{
  const KexChange *change;

  for (guint i = 0; (change = kex_changes_get (changes, i)) != NULL; i++)
    if (change->kind != KEX_CHANGE_ACTION && change->kind != KEX_CHANGE_REPLY)
      return TRUE;
  return FALSE;
}

static void
update_counts (KexServer *self)
{
  const GPtrArray *all = kex_players_get_all (self->model->players);
  const GPtrArray *tables = self->model->tables;
  guint players = 0, free_seats = 0;

  for (guint i = 0; i < all->len; i++)
    players += ((const KexModelPlayer *) all->pdata[i])->computer->presence == KEX_PRESENCE_HERE;
  for (guint i = 0; i < tables->len; i++)
    if (!((const KexModelTable *) tables->pdata[i])->started)
      free_seats += kex_model_table_count_open (tables->pdata[i]);

  set_count (self, PROP_N_PLAYERS, &self->n_players, players);
  set_count (self, PROP_N_FREE_SEATS, &self->n_free_seats, free_seats);
}

/* Handlers run last, on a consistent server, since they may stop it or let go of it. */
static void
commit (gpointer user_data)
{
  g_autoptr (KexServer) self = g_object_ref (user_data);
  const gboolean was_stalled = self->model->stalled;
  g_autofree char *moderator = g_steal_pointer (&self->model->new_moderator);
  const gboolean new_code = kex_changes_has (self->model->changes, KEX_CHANGE_CODE, 0);
  const gboolean recount = may_change_counts (self->model->changes);
  g_autoptr (JsonObject) documents = kex_commit_run (self->commit);

  g_clear_handle_id (&self->pending_commit, g_source_remove);
  g_object_freeze_notify (G_OBJECT (self));
  if (self->model->stalled != was_stalled)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STALLED]);
  if (new_code)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CODE]);
  if (documents != NULL && recount)
    update_counts (self);
  if (documents != NULL)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0, documents, self->model->serial);
  if (moderator != NULL)
    g_signal_emit (self, signals[SIGNAL_MODERATOR_ADDED], 0, moderator);
  g_object_thaw_notify (G_OBJECT (self));
}

static gboolean
sweep (gpointer user_data)
{
  KexServer *self = user_data;

  kex_presence_close_abandoned (self->model);
  commit (self);
  return G_SOURCE_CONTINUE;
}

/* For changes that the owner makes, which may not have connected to "changed" yet. */
static void
commit_soon (KexServer *self)
{
  if (self->pending_commit == 0 && self->commit != NULL)
    self->pending_commit = g_idle_add_once (commit, self);
}

/* `bye` is optional. */
static void
shut_down (KexServer *self, JsonObject *bye)
{
  if (self->commit == NULL)
    return;

  g_clear_handle_id (&self->pending_commit, g_source_remove);
  g_clear_handle_id (&self->sweep, g_source_remove);
  g_clear_pointer (&self->commit, kex_commit_free);
  kex_connections_free (g_steal_pointer (&self->connections), bye);

  kex_guests_free (g_steal_pointer (&self->guests), bye);
  g_clear_pointer (&self->outbox, kex_outbox_free);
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

  g_string_free (self->damage, TRUE);
  g_clear_pointer (&self->model, kex_model_free);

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
      g_value_set_boolean (value, self->model->stalled);
      break;
    case PROP_CODE:
      g_value_set_string (value, kex_access_get_code (self->model->access));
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
  properties[PROP_CODE] = g_param_spec_string ("code", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_MODERATOR_ADDED] =
      g_signal_new ("moderator-added", KEX_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", KEX_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                    2, JSON_TYPE_OBJECT | G_SIGNAL_TYPE_STATIC_SCOPE, G_TYPE_UINT64);
}

static void
kex_server_init (KexServer *self)
{
  self->damage = g_string_new (NULL);
}

KexServer *
kex_server_new (const KexServerConfig *config)
{
  KexCommitHook hook = { .func = commit };
  KexServer *self;

  g_return_val_if_fail (config != NULL && config->key != NULL, NULL);

  hook.user_data = self = g_object_new (KEX_TYPE_SERVER, NULL);
  self->model = kex_model_new (config->key, config->moderators, config->dedicated,
                               config->seed != 0 ? config->seed : kex_seed_pick ());

  self->wait_for_storage = config->wait_for_storage;
  self->outbox = kex_outbox_new ();
  self->guests = kex_guests_new (self->outbox);

  self->connections = kex_connections_new (self->model, self->guests, hook);
  self->commit = kex_commit_new (self->model, self->outbox, self->guests, self->connections, hook);
  if (config->dedicated)
    self->sweep = g_timeout_add_seconds (SWEEP_SECONDS, sweep, self);
  kex_server_confirm_stored (self, 0);
  kex_server_set_name (self, config->name != NULL ? config->name : "");
  return self;
}

KexServer *
kex_server_new_from_documents (const KexServerConfig *config, JsonObject *documents, guint epoch,
                               GError **error)
{
  JsonObject *party = kex_message_get_object (documents, KEX_DOCUMENT_PARTY);
  g_autoptr (KexServer) self = NULL;

  g_return_val_if_fail (config != NULL && documents != NULL, NULL);

  self = kex_server_new (config);
  if (!kex_documents_restore (self->model, documents, self->damage, error))
    return NULL;

  if (!config->dedicated)
    self->model->epoch = MAX (self->model->epoch + 1, epoch);
  kex_keepers_restore (self->model->keepers, party, config->appointed);
  self->model->stalled = kex_keepers_assess (self->model->keepers).stalled;
  kex_connections_expect_all (self->connections);
  return g_steal_pointer (&self);
}

const char *
kex_server_get_damage (KexServer *self)
{
  g_return_val_if_fail (KEX_IS_SERVER (self), NULL);

  return self->damage->len > 0 ? self->damage->str : NULL;
}

const char *
kex_server_get_party_id (KexServer *self)
{
  g_return_val_if_fail (KEX_IS_SERVER (self), NULL);

  return self->model->id;
}

const char *
kex_server_get_name (KexServer *self)
{
  g_return_val_if_fail (KEX_IS_SERVER (self), NULL);

  return self->model->name;
}

guint
kex_server_get_epoch (KexServer *self)
{
  g_return_val_if_fail (KEX_IS_SERVER (self), 0);

  return self->model->epoch;
}

guint
kex_server_get_n_players (KexServer *self)
{
  g_return_val_if_fail (KEX_IS_SERVER (self), 0);

  return self->n_players;
}

guint
kex_server_get_n_free_seats (KexServer *self)
{
  g_return_val_if_fail (KEX_IS_SERVER (self), 0);

  return self->n_free_seats;
}

gboolean
kex_server_get_stalled (KexServer *self)
{
  g_return_val_if_fail (KEX_IS_SERVER (self), FALSE);

  return self->model->stalled;
}

KexVerifier *
kex_server_get_verifier (KexServer *self)
{
  g_return_val_if_fail (KEX_IS_SERVER (self), NULL);

  return kex_access_get_verifier (self->model->access);
}

gboolean
kex_server_has_password (KexServer *self)
{
  return kex_server_get_verifier (self) != NULL;
}

void
kex_server_set_name (KexServer *self, const char *name)
{
  g_return_if_fail (KEX_IS_SERVER (self) && name != NULL);

  kex_model_set_name (self->model, name);
  commit_soon (self);
}

/* A phone whose screen is off has not left. */
static void
admit_sleeping_browsers (KexModel *model)
{
  const GPtrArray *players = kex_players_get_all (model->players);

  for (guint i = 0; i < players->len; i++)
    {
      const KexComputer *computer = ((const KexModelPlayer *) players->pdata[i])->computer;

      if (computer->browser && computer->presence != KEX_PRESENCE_GONE)
        kex_access_admit (model->access, computer->key, TRUE);
    }
}

void
kex_server_set_verifier (KexServer *self, KexVerifier *verifier)
{
  g_autoptr (GPtrArray) guests = NULL;

  g_return_if_fail (KEX_IS_SERVER (self) && self->commit != NULL);

  if (verifier == kex_server_get_verifier (self))
    return;

  if (verifier != NULL)
    kex_server_renew_code (self);
  kex_access_set_verifier (self->model->access, verifier);
  kex_access_revoke_all (self->model->access);
  guests = kex_guests_list (self->guests);
  for (guint i = 0; i < guests->len; i++)
    kex_access_admit (self->model->access, kex_guest_get_key (guests->pdata[i]),
                      kex_guest_get_computer (guests->pdata[i])->browser);
  admit_sleeping_browsers (self->model);
  commit_soon (self);
}

void
kex_server_set_verifier_for_newcomers (KexServer *self, KexVerifier *verifier)
{
  const GPtrArray *players;
  gboolean was_open;

  g_return_if_fail (KEX_IS_SERVER (self) && verifier != NULL);

  players = kex_players_get_all (self->model->players);
  was_open = !kex_server_has_password (self);
  kex_access_set_verifier (self->model->access, verifier);
  for (guint i = 0; was_open && i < players->len; i++)
    {
      const KexComputer *computer = ((const KexModelPlayer *) players->pdata[i])->computer;

      if (!computer->browser && !kex_access_is_banned (self->model->access, computer->key))
        kex_access_admit (self->model->access, computer->key, FALSE);
    }
  commit_soon (self);
}

void
kex_server_set_moderator_secret (KexServer *self, const char *secret)
{
  g_return_if_fail (KEX_IS_SERVER (self) && secret != NULL);

  g_free (self->model->secret_hash);
  self->model->secret_hash = kex_model_hash_secret (secret);
}

const char *
kex_server_get_code (KexServer *self)
{
  g_return_val_if_fail (KEX_IS_SERVER (self), NULL);

  return kex_access_get_code (self->model->access);
}

void
kex_server_renew_code (KexServer *self)
{
  g_return_if_fail (KEX_IS_SERVER (self));

  kex_access_set_code (self->model->access, NULL);
  commit_soon (self);
}

void
kex_server_set_serves_browsers (KexServer *self, gboolean serves)
{
  const KexFeatures offered = KEX_HOST_FEATURES & ~(serves ? 0 : KEX_FEATURE_BROWSERS);
  g_autoptr (GPtrArray) guests = NULL;

  g_return_if_fail (KEX_IS_SERVER (self) && self->commit != NULL);

  if (offered == self->model->offered)
    return;

  self->model->offered = offered;
  guests = kex_guests_list (self->guests);
  for (guint i = 0; i < guests->len; i++)
    if (kex_guest_get_computer (guests->pdata[i])->browser)
      kex_connections_lose (self->connections, guests->pdata[i], "no-browsers");
  kex_changes_note (self->model->changes, KEX_CHANGE_CODE, 0);

  /* A departure cannot wait, or its computer might be back before it is acted on. */
  if (guests->len > 0)
    commit (self);
}

void
kex_server_set_public_url (KexServer *self, const char *url)
{
  g_return_if_fail (KEX_IS_SERVER (self));

  g_free (self->model->url);
  self->model->url = g_strdup (url);
  kex_changes_note (self->model->changes, KEX_CHANGE_CODE, 0);
  commit_soon (self);
}

void
kex_server_add_guest (KexServer *self, KexChannel *channel, JsonObject *first)
{
  g_return_if_fail (KEX_IS_SERVER (self) && self->commit != NULL);
  g_return_if_fail (KEX_IS_CHANNEL (channel));

  kex_connections_accept (self->connections, channel, first);
}

void
kex_server_confirm_stored (KexServer *self, guint64 serial)
{
  g_return_if_fail (KEX_IS_SERVER (self));

  if (self->wait_for_storage && self->commit != NULL)
    kex_commit_set_stored (self->commit, serial);
}

void
kex_server_set_storage_failed (KexServer *self, gboolean failed)
{
  g_return_if_fail (KEX_IS_SERVER (self));

  if (self->model->storage_failed == !!failed || self->commit == NULL)
    return;

  self->model->storage_failed = !!failed;
  commit (self);
}

void
kex_server_drop_absent_keepers (KexServer *self)
{
  g_return_if_fail (KEX_IS_SERVER (self) && self->commit != NULL);

  kex_keepers_remove_absent (self->model->keepers);
  commit (self);
}

/* Returns the `bye` for those who can follow, or NULL if there is no successor. */
static JsonObject *
abdicate (KexServer *self)
{
  g_autoptr (JsonObject) party = kex_documents_dup_party (self->model);
  const KexModelKeeper *successor = kex_keepers_abdicate (self->model->keepers, party);
  g_autoptr (GPtrArray) cut_off = NULL;
  JsonObject *bye;

  if (successor == NULL)
    return NULL;

  json_object_unref (kex_commit_run (self->commit));
  cut_off = kex_guests_list_cut_off (self->guests, successor);
  for (guint i = 0; i < cut_off->len; i++)
    kex_guests_drop (self->guests, cut_off->pdata[i], "closed");

  bye = kex_bye_new ("handover");
  json_object_set_string_member (bye, "successor", successor->key);
  return bye;
}

gboolean
kex_server_stop (KexServer *self, gboolean hand_over)
{
  g_return_val_if_fail (KEX_IS_SERVER (self), FALSE);

  g_autoptr (JsonObject) handover =
      hand_over && self->commit != NULL && !self->model->stalled ? abdicate (self) : NULL;
  g_autoptr (JsonObject) end = kex_bye_new (self->model->dedicated ? "restarting" : "closed");

  shut_down (self, handover != NULL ? handover : end);
  return handover != NULL;
}
