#include "app/server/kex-service.h"

#include "app/server/kex-saver.h"
#include "net/discovery/kex-announcer.h"
#include "net/kex-address.h"
#include "net/kex-listener.h"
#include "net/kex-password.h"

#include <glib/gi18n.h>

#define KEY_FILE "key.pem"
#define FAREWELL_MS 1000

struct _KexService
{
  GObject parent_instance;

  KexJournal *journal;
  KexIdentity *identity;
  KexServer *server;
  KexSaver *saver;
  KexListener *listener;
  KexAnnouncer *announcer;
  guint n_channels;
  guint farewell;
};

G_DEFINE_FINAL_TYPE (KexService, kex_service, G_TYPE_OBJECT)

static void
on_channel_closed (KexService *self)
{
  self->n_channels--;
}

static void
on_channel (KexService *self, KexChannel *channel)
{
  self->n_channels++;
  g_signal_connect_object (channel, "closed", G_CALLBACK (on_channel_closed), self,
                           G_CONNECT_SWAPPED);
  kex_server_add_guest (self->server, channel, NULL);
}

static void
announce (KexService *self)
{
  if (self->announcer == NULL)
    return;

  kex_announcer_update (self->announcer,
                        &(KexAnnouncement){
                            .name = kex_server_get_name (self->server),
                            .party_id = kex_server_get_party_id (self->server),
                            .key = kex_identity_get_key (self->identity),
                            .epoch = kex_server_get_epoch (self->server),
                            .players = kex_server_get_n_players (self->server),
                            .free_seats = kex_server_get_n_free_seats (self->server),
                            .port = kex_listener_get_port (self->listener),
                            .needs_password = kex_server_has_password (self->server),
                        });
}

static void
log_discovery (KexAnnouncer *announcer)
{
  const char *trouble = kex_discovery_state_explain (kex_announcer_get_state (announcer));

  g_message ("%s", trouble != NULL ? trouble : _ ("The party is announced on the local network."));
}

static void
start_announcing (KexService *self)
{
  self->announcer = kex_announcer_new ();
  g_signal_connect (self->announcer, "state-changed", G_CALLBACK (log_discovery), NULL);
  g_signal_connect_object (self->server, "notify", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  announce (self);
}

/* A new verifier would make every admitted guest type the same password again. */
static void
set_password (KexServer *server, const char *password)
{
  const KexVerifier *saved = kex_server_get_verifier (server);

  if (password == NULL)
    kex_server_set_verifier (server, NULL);
  else if (saved == NULL || !kex_verifier_matches (saved, password))
    {
      g_autoptr (KexVerifier) verifier = kex_verifier_new (password);

      kex_server_set_verifier (server, verifier);
    }
}

static KexServer *
new_server (const KexOptions *options, const char *key, JsonObject *documents, GError **error)
{
  KexServerConfig config = {
    .name = options->name,
    .key = key,
    .moderators = (const char *const *) options->moderators,
    .dedicated = TRUE,
    .wait_for_storage = TRUE,
  };
  g_autoptr (GError) cause = NULL;
  KexServer *server;

  if (json_object_get_size (documents) == 0)
    {
      config.name = options->name != NULL ? options->name : g_get_host_name ();
      return kex_server_new (&config);
    }

  server = kex_server_new_from_documents (&config, documents, 0, &cause);
  if (server == NULL)
    g_set_error (error, cause->domain, cause->code,
                 /* Translators: a folder, then the reason */
                 _ ("The party in “%s” cannot be resumed: %s. To begin a new one, move the file "
                    "“journal” out of that folder."),
                 options->state_dir, cause->message);
  else if (kex_server_get_damage (server) != NULL)
    g_warning ("%s", kex_server_get_damage (server));
  return server;
}

static gboolean
open_party (KexService *self, const KexOptions *options, GError **error)
{
  g_autofree char *key_path = g_build_filename (options->state_dir, KEY_FILE, NULL);
  g_autofree char *damage = NULL;
  g_autoptr (JsonObject) documents = NULL;

  /* First, because it locks the folder. */
  self->journal = kex_journal_new (options->state_dir);
  documents = kex_journal_load (self->journal, &damage, error);
  if (damage != NULL)
    g_warning ("%s", damage);

  self->identity = documents != NULL ? kex_identity_load (key_path, error) : NULL;
  if (self->identity == NULL)
    return FALSE;
  self->server = new_server (options, kex_identity_get_key (self->identity), documents, error);
  if (self->server == NULL)
    return FALSE;

  self->saver = kex_saver_new (self->server, self->journal);
  set_password (self->server, options->password);
  return TRUE;
}

static void
log_invitation (KexService *self)
{
  const guint16 port = kex_listener_get_port (self->listener);
  g_auto (GStrv) addresses = kex_address_list_own ();
  g_autofree char *link =
      kex_address_format_link (addresses[0], port, kex_identity_get_key (self->identity));

  g_message (_ ("Hosting “%s” on port %u. Invite link: %s"), kex_server_get_name (self->server),
             port, link);
}

static void
kex_service_dispose (GObject *object)
{
  KexService *self = KEX_SERVICE (object);

  g_clear_object (&self->announcer);
  g_clear_object (&self->listener);
  g_clear_object (&self->saver);
  g_clear_object (&self->server);
  g_clear_object (&self->identity);
  if (self->journal != NULL)
    kex_journal_close (self->journal);
  g_clear_object (&self->journal);

  G_OBJECT_CLASS (kex_service_parent_class)->dispose (object);
}

static void
kex_service_class_init (KexServiceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_service_dispose;
}

static void
kex_service_init (KexService *self)
{
}

KexService *
kex_service_new (const KexOptions *options, GError **error)
{
  g_autoptr (KexService) self = g_object_new (KEX_TYPE_SERVICE, NULL);

  if (!open_party (self, options, error))
    return NULL;
  self->listener = kex_listener_new (self->identity, options->port, KEX_PORT_EXACT, error);
  if (self->listener == NULL)
    return NULL;

  g_signal_connect_swapped (self->listener, "channel", G_CALLBACK (on_channel), self);
  if (options->discovery)
    start_announcing (self);
  log_invitation (self);
  return g_steal_pointer (&self);
}

static void
end_farewell (gpointer user_data)
{
  KEX_SERVICE (user_data)->farewell = 0;
}

void
kex_service_stop (KexService *self)
{
  g_return_if_fail (KEX_IS_SERVICE (self));

  g_clear_object (&self->announcer);
  g_clear_object (&self->listener);
  kex_server_stop (self->server, FALSE);

  self->farewell = g_timeout_add_once (FAREWELL_MS, end_farewell, self);
  while (self->n_channels > 0 && self->farewell != 0)
    g_main_context_iteration (NULL, TRUE);
  g_clear_handle_id (&self->farewell, g_source_remove);
}
