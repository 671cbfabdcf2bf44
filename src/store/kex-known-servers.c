#include "store/kex-known-servers.h"

#include "core/kex-limits.h"
#include "core/kex-text.h"
#include "store/kex-key-store.h"

#define GROUP_PREFIX "Server"

struct _KexKnownServers
{
  GObject parent_instance;

  KexKeyStore *store;
  GPtrArray *servers; /* KexKnownServer, latest first */
};

G_DEFINE_FINAL_TYPE (KexKnownServers, kex_known_servers, G_TYPE_OBJECT)

static guint failed_signal;

static void
server_free (KexKnownServer *server)
{
  g_free (server->host);
  g_free (server->fingerprint);
  g_free (server->name);
  g_free (server);
}

/* A scope, as in fe80::1%eth0, is no part of the address. */
static GInetAddress *
parse_address (const char *host)
{
  g_autofree char *bare = g_strndup (host, strcspn (host, "%"));

  if (g_ascii_strncasecmp (bare, "::ffff:", strlen ("::ffff:")) == 0 && strchr (bare, '.') != NULL)
    return g_inet_address_new_from_string (bare + strlen ("::ffff:"));
  return g_inet_address_new_from_string (bare);
}

/* One text for every way of typing a host. */
static char *
dup_canonical (const char *host)
{
  g_autoptr (GInetAddress) address = parse_address (host);
  char *name;

  if (address != NULL)
    return g_inet_address_to_string (address);

  name = g_hostname_to_ascii (host);
  if (name == NULL)
    return g_strdup (host);
  if (g_str_has_suffix (name, "."))
    name[strlen (name) - 1] = '\0';
  return name;
}

static gboolean
changes_hands (const char *host)
{
  g_autoptr (GInetAddress) address = parse_address (host);

  if (address == NULL)
    return FALSE;
  /* GLib's "site-local" covers the private IPv4 ranges, but not IPv6's fc00::/7. */
  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6
      && (g_inet_address_to_bytes (address)[0] & 0xFE) == 0xFC)
    return TRUE;
  return g_inet_address_get_is_site_local (address) || g_inet_address_get_is_link_local (address)
         || g_inet_address_get_is_loopback (address);
}

static KexKnownServer *
find (KexKnownServers *self, const char *host, guint16 port)
{
  g_autofree char *wanted = dup_canonical (host);

  for (guint i = 0; i < self->servers->len; i++)
    {
      KexKnownServer *server = g_ptr_array_index (self->servers, i);
      g_autofree char *known = dup_canonical (server->host);

      if (server->port == port && g_str_equal (known, wanted))
        return server;
    }
  return NULL;
}

static KexKnownServer *
server_new (const char *host, guint16 port, const char *fingerprint, const char *name)
{
  KexKnownServer *server = g_new (KexKnownServer, 1);

  *server = (KexKnownServer){
    .host = g_strdup (host),
    .port = port,
    .fingerprint = g_strdup (fingerprint),
    .name = kex_text_dup_clean (name != NULL ? name : "", KEX_MAX_PARTY_NAME_CHARS),
  };
  return server;
}

static void
load (KexKnownServers *self)
{
  GKeyFile *keys = kex_key_store_get_keys (self->store);
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (char **group = groups; *group != NULL; group++)
    {
      g_autofree char *host = g_key_file_get_string (keys, *group, "Host", NULL);
      g_autofree char *fingerprint = g_key_file_get_string (keys, *group, "Fingerprint", NULL);
      g_autofree char *name = g_key_file_get_string (keys, *group, "Name", NULL);
      const int port = g_key_file_get_integer (keys, *group, "Port", NULL);

      if (host != NULL && fingerprint != NULL && port > 0 && port <= G_MAXUINT16)
        g_ptr_array_add (self->servers, server_new (host, (guint16) port, fingerprint, name));
    }
}

static void
save (KexKnownServers *self)
{
  GKeyFile *keys = kex_key_store_get_keys (self->store);
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (char **group = groups; *group != NULL; group++)
    if (g_str_has_prefix (*group, GROUP_PREFIX))
      g_key_file_remove_group (keys, *group, NULL);

  for (guint i = 0; i < self->servers->len; i++)
    {
      const KexKnownServer *server = g_ptr_array_index (self->servers, i);
      g_autofree char *group = g_strdup_printf (GROUP_PREFIX "%u", i + 1);

      g_key_file_set_string (keys, group, "Host", server->host);
      g_key_file_set_integer (keys, group, "Port", server->port);
      g_key_file_set_string (keys, group, "Fingerprint", server->fingerprint);
      g_key_file_set_string (keys, group, "Name", server->name);
    }
  kex_key_store_save (self->store);
}

static void
on_failed (KexKnownServers *self, const char *message)
{
  g_signal_emit (self, failed_signal, 0, message);
}

KexKnownServers *
kex_known_servers_new (const char *folder)
{
  KexKnownServers *self = g_object_new (KEX_TYPE_KNOWN_SERVERS, NULL);

  g_return_val_if_fail (folder != NULL, NULL);

  self->store = kex_key_store_new (folder, "servers.ini");
  g_signal_connect_swapped (self->store, "failed", G_CALLBACK (on_failed), self);
  load (self);
  return self;
}

const char *
kex_known_servers_get_pin (KexKnownServers *self, const char *host, guint16 port)
{
  g_return_val_if_fail (KEX_IS_KNOWN_SERVERS (self) && host != NULL, NULL);

  const KexKnownServer *server = find (self, host, port);

  return server != NULL && !changes_hands (host) ? server->fingerprint : NULL;
}

void
kex_known_servers_remember (KexKnownServers *self, const char *host, guint16 port,
                            const char *fingerprint, const char *name)
{
  g_return_if_fail (KEX_IS_KNOWN_SERVERS (self) && host != NULL);

  /* Made first, as the arguments may belong to the entry that it replaces. */
  KexKnownServer *server = server_new (host, port, fingerprint, name);

  g_ptr_array_remove (self->servers, find (self, host, port));
  g_ptr_array_insert (self->servers, 0, server);
  save (self);
}

void
kex_known_servers_forget (KexKnownServers *self, const char *host, guint16 port)
{
  g_return_if_fail (KEX_IS_KNOWN_SERVERS (self) && host != NULL);

  if (g_ptr_array_remove (self->servers, find (self, host, port)))
    save (self);
}

const KexKnownServer *
kex_known_servers_get_recent (KexKnownServers *self, guint index)
{
  g_return_val_if_fail (KEX_IS_KNOWN_SERVERS (self), NULL);

  return index < self->servers->len ? g_ptr_array_index (self->servers, index) : NULL;
}

static void
kex_known_servers_finalize (GObject *object)
{
  KexKnownServers *self = KEX_KNOWN_SERVERS (object);

  g_object_unref (self->store);
  g_ptr_array_unref (self->servers);

  G_OBJECT_CLASS (kex_known_servers_parent_class)->finalize (object);
}

static void
kex_known_servers_class_init (KexKnownServersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_known_servers_finalize;

  failed_signal = g_signal_new ("failed", KEX_TYPE_KNOWN_SERVERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
kex_known_servers_init (KexKnownServers *self)
{
  self->servers = g_ptr_array_new_with_free_func ((GDestroyNotify) server_free);
}
