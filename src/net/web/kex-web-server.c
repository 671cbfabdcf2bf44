#include "net/web/kex-web-server.h"

#include "core/kex-limits.h"
#include "net/kex-poll-source.h"
#include "net/web/kex-http.h"
#include "net/web/kex-web-channel.h"

#include <fcntl.h>
#include <gio/gnetworking.h>
#include <glib/gi18n.h>

#define REQUEST_TICKS (KEX_HANDSHAKE_SECONDS * KEX_TICKS_PER_SECOND)

/* One HTTP connection, until libmicrohttpd closes it. */
typedef struct
{
  KexWebServer *server;
  KexTicket *ticket;
  GInetAddress *peer;
  GInetAddress *visitor; /* the peer, or whom a trusted proxy named */
  guint ticks;           /* since the last answer was sent */
  int fd;
  gboolean is_proxy;
  gboolean is_local;
  gboolean is_started; /* libmicrohttpd will say when it closes `fd` */
} Client;

struct _KexWebServer
{
  GObject parent_instance;

  /* These three are made for the first browser. */
  struct MHD_Daemon *daemon;
  KexPollSource *watch;
  KexWebFiles *files;

  GHashTable *clients;  /* by descriptor */
  GHashTable *channels; /* each living channel, unowned, to the least access that allows it */
  GPtrArray *proxies;
  KexBrowserAccess access;
};

G_DEFINE_FINAL_TYPE (KexWebServer, kex_web_server, G_TYPE_OBJECT)

static guint channel_signal;

static void
client_free (gpointer data)
{
  Client *client = data;

  g_clear_pointer (&client->ticket, kex_ticket_free);
  g_object_unref (client->peer);
  g_object_unref (client->visitor);
  g_free (client);
}

static Client *
get_client (KexHttpRequest *request)
{
  return MHD_get_connection_info (request, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static KexBrowserAccess
get_needed_access (const Client *client)
{
  return client->is_local || client->is_proxy ? KEX_BROWSERS_LOCAL : KEX_BROWSERS_ANY;
}

static void
on_channel_gone (gpointer data, GObject *channel)
{
  g_hash_table_remove (KEX_WEB_SERVER (data)->channels, channel);
}

static void
offer_channel (const Client *client, KexChannel *channel)
{
  KexWebServer *self = client->server;

  g_hash_table_insert (self->channels, channel, GUINT_TO_POINTER (get_needed_access (client)));
  g_object_weak_ref (G_OBJECT (channel), on_channel_gone, self);
  g_signal_emit (self, channel_signal, 0, channel);
}

/* The channel gets a descriptor of its own, so that it can outlive the daemon, and the daemon can
 * free its buffer. */
static void
on_upgraded (gpointer data, KexHttpRequest *request, gpointer request_data, const char *rest,
             gsize rest_length, MHD_socket socket, struct MHD_UpgradeResponseHandle *handle)
{
  Client *client = data;
  const gboolean is_full = kex_ticket_is_refused (client->ticket);
  const int fd = fcntl (socket, F_DUPFD_CLOEXEC, 0);
  g_autoptr (GBytes) early = g_bytes_new (rest, rest_length);
  g_autofree char *address = g_inet_address_to_string (client->visitor);
  g_autoptr (KexChannel) channel =
      fd >= 0 ? kex_web_channel_new (fd, g_steal_pointer (&client->ticket), address, early) : NULL;

  client->ticks = 0;
  MHD_upgrade_action (handle, MHD_UPGRADE_ACTION_CLOSE);
  /* The daemon lets go in its next run, and does not ask for one. */
  kex_poll_source_wake (client->server->watch);
  if (channel == NULL)
    return;

  if (client->server->access < get_needed_access (client))
    kex_web_channel_refuse (KEX_WEB_CHANNEL (channel), "no-browsers");
  else if (is_full)
    kex_web_channel_refuse (KEX_WEB_CHANNEL (channel), "full");
  else
    offer_channel (client, channel);
}

/* A proxy that listens on both families writes an IPv4 visitor as ::ffff:a.b.c.d. */
static GInetAddress *
parse_forwarded (const char *text)
{
  const gboolean is_mapped = g_str_has_prefix (text, "::ffff:") && strchr (text, '.') != NULL;

  return g_inet_address_new_from_string (is_mapped ? text + strlen ("::ffff:") : text);
}

/* Each proxy appends whom it heard from. Anything before the last untrusted entry is the visitor's
 * own claim. */
static void
find_visitor (Client *client, KexHttpRequest *request)
{
  g_auto (GStrv) hops = kex_http_list_header (request, "X-Forwarded-For");

  g_set_object (&client->visitor, client->peer);
  for (guint i = g_strv_length (hops);
       i > 0 && kex_web_server_trusts (client->server, client->visitor); i--)
    {
      g_autoptr (GInetAddress) hop = parse_forwarded (hops[i - 1]);

      if (hop == NULL)
        break;
      g_set_object (&client->visitor, hop);
    }
  client->ticket = kex_ticket_exchange (client->ticket, client->visitor);
}

/* An answer at this point makes libmicrohttpd read no further. */
static enum MHD_Result
check_headers (Client *client, KexHttpRequest *request, const char *method)
{
  const KexBrowserAccess access = client->server->access;

  if (client->is_proxy && client->ticket != NULL)
    find_visitor (client, request);
  if (client->ticket == NULL)
    return MHD_NO;

  if (access == KEX_BROWSERS_NONE)
    return kex_http_refuse (request, MHD_HTTP_FORBIDDEN,
                            _ ("This computer is not letting browsers join a game."));
  if (access < get_needed_access (client))
    return kex_http_refuse (request, MHD_HTTP_FORBIDDEN,
                            _ ("A browser can join this game only from the host’s own network. "
                               "Connect to the same Wi-Fi, and try again."));
  if (!g_str_equal (method, MHD_HTTP_METHOD_GET) && !g_str_equal (method, MHD_HTTP_METHOD_HEAD))
    return kex_http_refuse (request, MHD_HTTP_METHOD_NOT_ALLOWED,
                            _ ("Pages can only be fetched here."));
  if (kex_http_has_body (request))
    return kex_http_refuse (request, MHD_HTTP_CONTENT_TOO_LARGE,
                            _ ("Pages can only be fetched here."));
  return MHD_YES;
}

static enum MHD_Result
answer (Client *client, KexHttpRequest *request, const char *method, const char *path)
{
  const KexWebFile *file;

  /* A page cannot see why a handshake failed, so even a full host accepts it, to say `bye`. */
  if (g_str_equal (path, "/ws") && g_str_equal (method, MHD_HTTP_METHOD_GET))
    return kex_http_accept_websocket (request, on_upgraded, client);
  if (kex_ticket_is_refused (client->ticket))
    return kex_http_refuse (request, MHD_HTTP_SERVICE_UNAVAILABLE,
                            _ ("The host has too many connections. Try again in a moment."));

  file = kex_web_files_get (client->server->files, path);
  if (file == NULL)
    return kex_http_refuse (request, MHD_HTTP_NOT_FOUND, _ ("There is no such page."));
  return kex_http_send_file (request, file);
}

/* Called when the headers have come, and again at the end of the request. */
static enum MHD_Result
on_request (gpointer data, KexHttpRequest *request, const char *path, const char *method,
            const char *version, const char *body, gsize *body_size, gpointer *request_data)
{
  Client *client = get_client (request);

  if (*request_data != NULL)
    return *body_size == 0 ? answer (client, request, method, path) : MHD_NO;

  *request_data = client;
  return check_headers (client, request, method);
}

static void
on_answered (gpointer data, KexHttpRequest *request, gpointer *request_data,
             enum MHD_RequestTerminationCode code)
{
  get_client (request)->ticks = 0;
}

static void
on_connection (gpointer data, KexHttpRequest *request, gpointer *context,
               enum MHD_ConnectionNotificationCode code)
{
  const KexWebServer *self = data;
  Client *client = *context;

  if (code == MHD_CONNECTION_NOTIFY_STARTED)
    {
      const int fd =
          MHD_get_connection_info (request, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;

      *context = client = g_hash_table_lookup (self->clients, GINT_TO_POINTER (fd));
      client->is_started = TRUE;
    }
  else
    g_hash_table_remove (self->clients, GINT_TO_POINTER (client->fd));
}

static void
on_ready (gpointer owner, GIOCondition condition)
{
  g_autoptr (KexWebServer) self = g_object_ref (owner);
  MHD_UNSIGNED_LONG_LONG wait;

  MHD_run (self->daemon);
  /* It has no timeouts of its own, so this can only mean that work is left. */
  if (MHD_get_timeout (self->daemon, &wait) == MHD_YES)
    kex_poll_source_wake (self->watch);
}

/* libmicrohttpd's own timeout counts only silence, and so never ends a request that drips in. */
static gboolean
enforce_deadline (gpointer key, gpointer value, gpointer user_data)
{
  Client *client = value;

  if (++client->ticks <= REQUEST_TICKS)
    return FALSE;
  if (client->is_started)
    shutdown (client->fd, SHUT_RDWR);
  return !client->is_started;
}

static void
on_tick (gpointer owner)
{
  g_hash_table_foreach_remove (KEX_WEB_SERVER (owner)->clients, enforce_deadline, NULL);
}

static gboolean
start_daemon (KexWebServer *self)
{
  static const KexPollSourceFuncs funcs = { .ready = on_ready, .tick = on_tick };
  struct MHD_Daemon *daemon = MHD_start_daemon (
      MHD_USE_NO_LISTEN_SOCKET | MHD_USE_EPOLL | MHD_ALLOW_UPGRADE, 0, NULL, NULL, on_request, self,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, (gsize) KEX_MAX_HTTP_REQUEST_BYTES,
      MHD_OPTION_CONNECTION_LIMIT, G_MAXUINT, MHD_OPTION_NOTIFY_COMPLETED, on_answered, self,
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, self, MHD_OPTION_END);

  if (daemon == NULL)
    return FALSE;

  self->watch = kex_poll_source_new (
      MHD_get_daemon_info (daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, &funcs, self);
  if (self->watch == NULL)
    {
      MHD_stop_daemon (daemon);
      return FALSE;
    }
  self->daemon = daemon;
  self->files = kex_web_files_new ();
  return TRUE;
}

static void
forget_channel (gpointer channel, gpointer value, gpointer self)
{
  g_object_weak_unref (channel, on_channel_gone, self);
}

static void
kex_web_server_finalize (GObject *object)
{
  KexWebServer *self = KEX_WEB_SERVER (object);

  g_clear_pointer (&self->watch, kex_poll_source_free);
  g_clear_pointer (&self->daemon, MHD_stop_daemon);
  g_clear_pointer (&self->files, kex_web_files_free);
  g_clear_pointer (&self->proxies, g_ptr_array_unref);
  g_hash_table_foreach (self->channels, forget_channel, self);
  g_hash_table_unref (self->channels);
  g_hash_table_unref (self->clients);

  G_OBJECT_CLASS (kex_web_server_parent_class)->finalize (object);
}

static void
kex_web_server_class_init (KexWebServerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_web_server_finalize;

  channel_signal = g_signal_new ("channel", KEX_TYPE_WEB_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, KEX_TYPE_CHANNEL);
}

static void
kex_web_server_init (KexWebServer *self)
{
  self->clients = g_hash_table_new_full (NULL, NULL, NULL, client_free);
  self->channels = g_hash_table_new (NULL, NULL);
}

KexWebServer *
kex_web_server_new (void)
{
  return g_object_new (KEX_TYPE_WEB_SERVER, NULL);
}

static void
refuse_unless_allowed (gpointer channel, gpointer needed, gpointer self)
{
  if (KEX_WEB_SERVER (self)->access < GPOINTER_TO_UINT (needed))
    kex_web_channel_refuse (channel, "no-browsers");
}

void
kex_web_server_set_access (KexWebServer *self, KexBrowserAccess access)
{
  g_return_if_fail (KEX_IS_WEB_SERVER (self));

  self->access = access;
  g_hash_table_foreach (self->channels, refuse_unless_allowed, self);
}

void
kex_web_server_set_trusted_proxies (KexWebServer *self, GPtrArray *masks)
{
  g_autoptr (GPtrArray) before = NULL;

  g_return_if_fail (KEX_IS_WEB_SERVER (self));

  before = self->proxies;
  self->proxies = masks != NULL ? g_ptr_array_ref (masks) : NULL;
}

gboolean
kex_web_server_trusts (KexWebServer *self, GInetAddress *address)
{
  g_return_val_if_fail (KEX_IS_WEB_SERVER (self), FALSE);

  for (guint i = 0; self->proxies != NULL && i < self->proxies->len; i++)
    if (g_inet_address_mask_matches (g_ptr_array_index (self->proxies, i), address))
      return TRUE;
  return FALSE;
}

void
kex_web_server_add (KexWebServer *self, GSocket *socket, GInetAddress *address, KexTicket *ticket)
{
  /* libmicrohttpd wants an address, but only for limits that are kept here instead. */
  static const struct sockaddr_in anybody = { .sin_family = AF_INET };
  g_autoptr (KexTicket) owned = ticket;
  Client *client;
  int fd;

  g_return_if_fail (KEX_IS_WEB_SERVER (self));
  g_return_if_fail (G_IS_SOCKET (socket) && G_IS_INET_ADDRESS (address) && ticket != NULL);

  if (self->daemon == NULL && !start_daemon (self))
    return;
  fd = fcntl (g_socket_get_fd (socket), F_DUPFD_CLOEXEC, 0);
  if (fd < 0)
    return;

  client = g_new (Client, 1);
  *client = (Client){
    .server = self,
    .ticket = g_steal_pointer (&owned),
    .peer = g_object_ref (address),
    .visitor = g_object_ref (address),
    .fd = fd,
    .is_proxy = kex_web_server_trusts (self, address),
    .is_local = kex_is_on_own_network (address),
  };
  g_hash_table_insert (self->clients, GINT_TO_POINTER (fd), client);
  if (MHD_add_connection (self->daemon, fd, (const struct sockaddr *) &anybody, sizeof anybody))
    kex_poll_source_wake (self->watch);
  else
    g_hash_table_remove (self->clients, GINT_TO_POINTER (fd));
}
