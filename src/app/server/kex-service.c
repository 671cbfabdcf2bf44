#include "app/server/kex-service.h"

#include "app/server/kex-moderators.h"
#include "host/kex-host.h"

#include <glib/gi18n.h>

#define KEY_FILE "key.pem"
#define FAREWELL_MS 1000

struct _KexService
{
  GObject parent_instance;

  KexJournal *journal;
  KexHost *host;
  KexModerators *moderators;
  guint farewell;
};

G_DEFINE_FINAL_TYPE (KexService, kex_service, G_TYPE_OBJECT)

static void
log_listing (KexHost *host)
{
  const KexDiscoveryState state = kex_host_get_listing (host);
  const char *trouble = kex_discovery_state_explain (state);

  if (state != KEX_DISCOVERY_STARTING)
    g_message ("%s",
               trouble != NULL ? trouble : _ ("The party is announced on the local network."));
}

static void
log_invite_links (KexHost *host)
{
  for (const char *const *link = kex_host_get_invite_links (host); *link != NULL; link++)
    g_message (_ ("Hosting “%s” on port %u. Invite link: %s"),
               kex_server_get_name (kex_host_get_server (host)), kex_host_get_port (host), *link);
}

static void
log_browser_links (KexHost *host)
{
  for (const char *const *link = kex_host_get_browser_links (host); *link != NULL; link++)
    g_message (g_str_has_prefix (*link, "https:") ? _ ("Link for browsers: %s")
                                                  : _ ("Link for browsers, not encrypted: %s"),
               *link);
}

static void
log_port_mapping (KexHost *host)
{
  KexPortMapper *mapper = kex_host_get_port_mapper (host);

  if (mapper == NULL)
    return;
  g_message ("%s", kex_port_mapper_get_status (mapper));
  for (const char *const *link = kex_port_mapper_get_links (mapper); *link != NULL; link++)
    g_message (_ ("Invite link for the internet: %s"), *link);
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
new_server (const KexOptions *options, KexModerators *moderators, const char *key,
            JsonObject *documents, GError **error)
{
  g_auto (GStrv) keys = kex_moderators_dup_keys (moderators, options->moderators);
  KexServerConfig config = {
    .name = options->name,
    .key = key,
    .moderators = (const char *const *) keys,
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
  g_autoptr (KexIdentity) identity = NULL;
  g_autoptr (KexServer) server = NULL;

  /* First, because it locks the folder. */
  self->journal = kex_journal_new (options->state_dir);
  documents = kex_journal_load (self->journal, &damage, error);
  if (damage != NULL)
    g_warning ("%s", damage);

  identity = documents != NULL ? kex_identity_load (key_path, error) : NULL;
  if (identity == NULL)
    return FALSE;
  self->moderators = kex_moderators_new (options->state_dir);
  server =
      new_server (options, self->moderators, kex_identity_get_key (identity), documents, error);
  if (server == NULL)
    return FALSE;

  self->host = kex_host_new (identity);
  kex_host_serve (self->host, server, self->journal);
  set_password (server, options->password);
  return TRUE;
}

static void
kex_service_dispose (GObject *object)
{
  KexService *self = KEX_SERVICE (object);

  g_clear_object (&self->host);
  g_clear_object (&self->moderators);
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

  g_signal_connect (self->host, "notify::listing", G_CALLBACK (log_listing), NULL);
  g_signal_connect (self->host, "notify::invite-links", G_CALLBACK (log_invite_links), NULL);
  g_signal_connect (self->host, "notify::port-mapper", G_CALLBACK (log_port_mapping), NULL);
  kex_host_set_announced (self->host, options->discovery);
  kex_host_set_serves_browsers (self->host, options->browsers);
  kex_host_set_outside_browsers (self->host, options->outside_browsers);
  kex_host_set_public_url (self->host, options->public_url);
  kex_host_set_trusted_proxies (self->host, options->trusted_proxies);
  if (!kex_host_listen (self->host, options->port, KEX_PORT_EXACT, error))
    return NULL;

  /* Only now, so that the log begins with the invite link. */
  g_signal_connect (self->host, "notify::browser-links", G_CALLBACK (log_browser_links), NULL);
  log_browser_links (self->host);
  kex_moderators_serve (self->moderators, kex_host_get_server (self->host));
  kex_host_set_maps_port (self->host, options->map_port);
  return g_steal_pointer (&self);
}

static void
end_farewell (gpointer user_data)
{
  KEX_SERVICE (user_data)->farewell = 0;
}

static gboolean
has_guests (KexService *self)
{
  g_autoptr (GPtrArray) guests = kex_host_dup_guests (self->host);

  return guests->len > 0;
}

void
kex_service_stop (KexService *self)
{
  g_return_if_fail (KEX_IS_SERVICE (self));

  kex_host_stop_listening (self->host);
  kex_server_stop (kex_host_get_server (self->host), FALSE);

  self->farewell = g_timeout_add_once (FAREWELL_MS, end_farewell, self);
  while (has_guests (self) && self->farewell != 0)
    g_main_context_iteration (NULL, TRUE);
  g_clear_handle_id (&self->farewell, g_source_remove);
}
